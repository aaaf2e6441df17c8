//! What players keep between games. Every file is written atomically, and one that cannot be read is left alone.

mod decks;
mod festivals;
mod files;
mod originals;
mod replays;

pub use decks::{DeckBox, OwnDeck};
pub use festivals::{Archive, Earned, Record, SavedSeat, Standing};
pub use files::new_path;
pub use originals::Original;
pub use replays::{RECENT_REPLAYS, Shelf, Shelved};
