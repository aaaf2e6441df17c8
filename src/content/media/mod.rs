//! Pictures, sounds and text.

pub mod drawing;
pub mod dressing;
pub mod language;
pub mod looks;
pub mod message_ids;
mod placeholders;
mod raster;
pub mod sounds;
pub mod sprites;
pub mod text;
