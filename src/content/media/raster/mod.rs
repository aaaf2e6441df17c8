//! PNG and JPEG images, which may stand wherever a drawing does.

mod jpeg_file;
mod png_file;
mod shrinking;

use std::sync::Arc;

use bevy::math::UVec2;
use resvg::tiny_skia::Pixmap;

use crate::content::read::limits::MAX_IMAGE_SIDE;
use jpeg_file::Orientation;
pub(super) use shrinking::resized;

/// The most pixels that a quick image has, which take about a millisecond to decode.
const QUICK_PIXELS: u32 = 256 * 256;

#[derive(Debug)]
pub(crate) struct Raster {
    bytes: Arc<[u8]>,
    /// The image's size when it is the right way up.
    size: UVec2,
    format: Format,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Png,
    Jpeg(Orientation),
}

impl Raster {
    /// Checks an image, but unpacks no pixel.
    /// Its first bytes give its format, since a downloaded file often has the wrong extension.
    pub fn check(path: &str, bytes: Arc<[u8]>) -> Result<Self, String> {
        let is_jpeg = match *bytes {
            [0xFF, 0xD8, ..] => true,
            [0x89, b'P', b'N', b'G', ..] => false,
            _ => !path.ends_with(".png"),
        };
        let (size, format) = if is_jpeg {
            let (size, orientation) = jpeg_file::check(&bytes)?;
            (size, Format::Jpeg(orientation))
        } else {
            (png_file::check(&bytes)?, Format::Png)
        };
        Ok(Self { bytes, size, format })
    }

    pub fn aspect(&self) -> f32 {
        self.size.x as f32 / self.size.y as f32
    }

    pub fn is_quick(&self) -> bool {
        self.size.element_product() <= QUICK_PIXELS
    }

    pub fn draw(&self, size: UVec2) -> Option<Pixmap> {
        match self.format {
            Format::Png => png_file::draw(&self.bytes, size),
            Format::Jpeg(orientation) => jpeg_file::draw(&self.bytes, orientation, self.size, size),
        }
    }
}

/// An image's size, unless it is past the limit.
fn limited(width: u32, height: u32) -> Result<UVec2, String> {
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(format!(
            "the image is {width} × {height}; the limit is {MAX_IMAGE_SIDE} px a side"
        ));
    }
    Ok(UVec2::new(width, height))
}
