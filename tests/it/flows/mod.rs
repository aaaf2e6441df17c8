//! Playing the whole app through its devices, with no window.

mod controls;
mod devices;
mod live_edits;
mod menus;
mod whole_match;
