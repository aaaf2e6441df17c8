//! What players keep between games. Every file is written atomically, and one that cannot be read is left alone.

mod decks;
mod festivals;
mod files;

pub use decks::{DeckBox, OwnDeck};
pub use festivals::{Archive, Earned, Record, SavedSeat, Standing};
