//! Rules and bots together. The window and the command line both play these.

mod duel;
mod estimate;
mod kitchen;
mod spectacle;

pub use duel::{Contender, DuelMatch};
pub use estimate::Estimate;
pub use kitchen::KitchenMatch;
pub use spectacle::SpectacleMatch;
