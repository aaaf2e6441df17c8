//! What players keep between games. Every file is written atomically and under a lock, and one
//! that cannot be read, or that another copy of the game has changed, is left alone.

mod crashes;
mod cursus;
mod deck_choice;
mod decks;
mod drafts;
mod festivals;
mod files;
#[cfg(feature = "window")]
mod fonts;
mod lock;
mod originals;
mod packs;
#[cfg(feature = "window")]
mod preferences;
mod profiles;
mod progress;
mod replays;

pub use crashes::Crashes;
pub use cursus::{CursusStore, SavedDuel, SavedRun};
pub use deck_choice::DeckChoice;
pub use decks::{DeckStore, OwnDeck};
pub use drafts::{AbandonedDrafts, Draft, DraftStore, Journal};
pub use festivals::{FestivalRecord, FestivalStore, SavedFestival, SavedSeat};
#[cfg(feature = "window")]
pub use fonts::SystemFont;
pub use lock::FolderLock;
pub use originals::Original;
pub use packs::{PackError, PackStore, write_pack};
#[cfg(feature = "window")]
pub use preferences::{Percent, Preferences, PreferencesFile};
pub use profiles::{Figures, MOST_PROFILES, Profile, ProfileStore};
pub use progress::{Party, PartyId, ProgressStore, Run};
pub use replays::{RECENT_REPLAYS, ReplayStore, StoredReplay};
