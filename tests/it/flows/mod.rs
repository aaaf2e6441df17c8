//! Playing the whole app through its devices, with no window.

mod arena;
mod card_faces;
mod card_lab;
mod controls;
mod cursus;
mod deck_builder;
mod devices;
mod duel;
mod endings;
mod festival;
mod first_release;
mod items;
mod lessons;
mod live_edits;
mod machines;
mod mechanics;
mod menus;
mod monkey;
mod options;
mod packs;
mod panes;
mod people;
#[cfg(unix)]
mod programs;
mod replays;
mod saving;
mod soak;
mod text_fields;
pub mod together;
mod tour;
mod whole_match;
mod workshop;
