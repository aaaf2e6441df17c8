//! Reads PNG files.

use std::io::Cursor;

use bevy::math::UVec2;
use png::{Decoder, DecodingError, Reader, Transformations};
use resvg::tiny_skia::Pixmap;

use super::{limited, shrinking::Shrinker};

/// Reads the header and every checksum, and returns the image's size.
pub(super) fn check(bytes: &[u8]) -> Result<UVec2, String> {
    let bad = |error: DecodingError| format!("bad PNG: {error}");
    let mut decoder = decoder(bytes);
    let (width, height) = decoder.read_header_info().map_err(bad)?.size();
    let size = limited(width, height)?;
    decoder.read_info().and_then(|mut reader| reader.finish()).map_err(bad)?;
    Ok(size)
}

/// Decodes an image at `size`, one row at a time.
pub(super) fn draw(bytes: &[u8], size: UVec2) -> Option<Pixmap> {
    let mut reader = decoder(bytes).read_info().ok()?;
    let mut shrinker = Shrinker::new(reader.info().size().into(), size);
    let channels = reader.output_color_type().0.samples();
    for (y, first, step) in rows(&reader) {
        let row = reader.next_row().ok()??;
        for (x, pixel) in (first..).step_by(step).zip(row.data().chunks_exact(channels)) {
            shrinker.add(UVec2::new(x, y), pixel);
        }
    }
    shrinker.finish()
}

fn decoder(bytes: &[u8]) -> Decoder<Cursor<&[u8]>> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder
}

/// Each row in file order: its `y`, the `x` of its first pixel, and the step to the next.
fn rows(reader: &Reader<Cursor<&[u8]>>) -> Vec<(u32, u32, usize)> {
    // The passes of an interlaced file, as the first `x` and `y` and then the steps of each.
    const ADAM7: [(u32, u32, usize, usize); 7] = [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ];
    let (width, height) = reader.info().size();
    let passes = if reader.info().interlaced { &ADAM7[..] } else { &[(0, 0, 1, 1)] };
    let passes = passes.iter().filter(|pass| pass.0 < width);
    passes
        .flat_map(|&(x, y, across, down)| (y..height).step_by(down).map(move |y| (y, x, across)))
        .collect()
}
