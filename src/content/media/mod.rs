//! Pictures, sounds and text.

pub mod drawing;
pub mod language;
pub mod png_image;
pub mod sounds;
pub mod sprites;
pub mod text;
