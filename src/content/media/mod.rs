//! Pictures, sounds and text.

pub mod drawing;
pub mod language;
pub mod message_ids;
mod placeholders;
mod raster;
pub mod sounds;
pub mod sprites;
pub mod text;
