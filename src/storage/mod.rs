//! What players keep between games. Every file is written atomically, and one that cannot be read is left alone.

mod decks;

pub use decks::{DeckBox, OwnDeck};
