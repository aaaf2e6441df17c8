//! Playing the whole app through its devices, with no window.

mod controls;
mod devices;
mod items;
mod live_edits;
mod menus;
mod panes;
mod whole_match;
