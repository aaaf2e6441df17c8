//! Pictures, sounds and text.

pub mod drawing;
pub mod language;
mod placeholders;
mod raster;
pub mod sounds;
pub mod sprites;
pub mod text;
