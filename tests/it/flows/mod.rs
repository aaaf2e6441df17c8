//! Playing the whole app through its devices, with no window.

mod controls;
mod deck_builder;
mod devices;
mod duel;
mod items;
mod live_edits;
mod menus;
mod panes;
mod whole_match;
