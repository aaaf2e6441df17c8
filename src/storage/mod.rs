//! What players keep between games. Every file is written atomically, and one that cannot be read is left alone.

mod crashes;
mod decks;
mod festivals;
mod files;
mod fonts;
mod originals;
mod preferences;
mod replays;

pub use crashes::Crashes;
pub use decks::{DeckBox, OwnDeck};
pub use festivals::{Archive, Earned, Record, SavedSeat, Standing};
pub use files::new_path;
pub use fonts::SystemFont;
pub use originals::Original;
pub use preferences::{Percent, Preferences, PreferencesFile};
pub use replays::{RECENT_REPLAYS, Shelf, Shelved};
