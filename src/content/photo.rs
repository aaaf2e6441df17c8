//! PNG images, which a card may have instead of a drawing.

use std::io::Cursor;

use bevy::math::UVec2;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::limits::MAX_IMAGE_SIDE;

/// The largest that a card's picture is ever shown, on a 4K screen.
const KEPT_SIDE: u32 = 1024;

pub(super) fn read(bytes: &[u8]) -> Result<Pixmap, String> {
    let bad = |error: png::DecodingError| format!("bad PNG: {error}");
    let (width, height) =
        png::Decoder::new(Cursor::new(bytes)).read_header_info().map_err(bad)?.size();
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(format!(
            "the image is {width} × {height}; the limit is {MAX_IMAGE_SIDE} px a side"
        ));
    }
    let photo = Pixmap::decode_png(bytes).map_err(bad)?;
    let kept = UVec2::new(width, height) / width.max(height).div_ceil(KEPT_SIDE);
    Ok(resized(&photo, kept.max(UVec2::ONE)))
}

pub(super) fn resized(photo: &Pixmap, size: UVec2) -> Pixmap {
    let own = UVec2::new(photo.width(), photo.height());
    // Shrinking by more than half at once would skip pixels.
    let next = size.max(own / 2);
    let mut result = Pixmap::new(next.x, next.y).expect("the size is not zero");
    let scale = next.as_vec2() / own.as_vec2();
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    result.draw_pixmap(0, 0, photo.as_ref(), &paint, Transform::from_scale(scale.x, scale.y), None);
    if next == size { result } else { resized(&result, size) }
}
