//! The duel inside the app.

mod bout;

pub use bout::{Bout, Contender};
mod choice;
pub use choice::DeckChoice;
