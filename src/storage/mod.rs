//! What players keep between games. Every file is written atomically and under a lock, and one
//! that cannot be read, or that another copy of the game has changed, is left alone.

mod crashes;
mod decks;
mod drafts;
mod festivals;
mod files;
mod fonts;
mod lock;
mod originals;
mod preferences;
mod replays;

pub use crashes::Crashes;
pub use decks::{DeckBox, OwnDeck};
pub use drafts::{Draft, DraftStore, Journal, LeftDrafts};
pub use festivals::{Archive, Earned, Record, SavedFestival, SavedSeat, Standing};
pub use fonts::SystemFont;
pub use lock::FolderLock;
pub use originals::Original;
pub use preferences::{Percent, Preferences, PreferencesFile};
pub use replays::{RECENT_REPLAYS, Shelf, Shelved};
