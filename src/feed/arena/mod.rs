//! The feeds of Classic and Spectacle. A hidden gladiator is in neither, so all viewers get the same.

mod classic;
mod spectacle;
pub mod wire;

pub use classic::ClassicRecording;
pub use spectacle::{SpectacleReader, SpectacleRecording, SpectacleWriter};
