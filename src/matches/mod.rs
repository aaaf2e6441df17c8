//! Rules and bots together. The window and the command line both play these.

mod classic;
mod cursus;
mod duel;
mod environments;
mod estimate;
mod festival;
mod kitchen;
mod spectacle;
mod together;
mod trial;

pub use classic::ClassicMatch;
pub use cursus::{base_after, climb, cursus_duel};
pub use duel::{Contender, DuelFigures, DuelMatch};
pub use environments::{Environments, Training, TrainingError};
pub use estimate::Estimate;
pub use festival::FestivalMatches;
pub use kitchen::KitchenMatch;
pub use spectacle::SpectacleMatch;
pub use together::{STAR_MATCHES, bots_score, measure_stars, party_of, proven_feast};
pub use trial::{CardTrial, Difference, Judgement, Measure, NamedDeck, Pair, Ruling};
