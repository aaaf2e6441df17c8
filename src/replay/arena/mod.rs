//! The two tracks of each of the arena's games.

mod classic;
mod spectacle;

pub use classic::{ClassicFilm, ClassicScript};
pub use spectacle::{SpectacleFilm, SpectacleScript};
