//! The two tracks of each of the arena's games.

mod classic;
mod spectacle;

pub use classic::{ClassicLog, ClassicRecording};
pub use spectacle::{SpectacleLog, SpectacleRecording};
