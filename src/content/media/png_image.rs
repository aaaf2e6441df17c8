//! PNG images, which a card may have instead of a drawing.

use std::{io::Cursor, sync::Arc};

use bevy::math::UVec2;
use png::{Decoder, DecodingError, Reader, Transformations};
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

use crate::content::read::limits::MAX_IMAGE_SIDE;

/// The most pixels that a quick image has, which take about a millisecond to decode.
const QUICK_PIXELS: u32 = 256 * 256;

#[derive(Debug)]
pub(crate) struct PngImage {
    bytes: Arc<[u8]>,
    size: UVec2,
}

impl PngImage {
    /// Reads the header and every checksum, but unpacks no pixel.
    pub fn check(bytes: Arc<[u8]>) -> Result<Self, String> {
        let bad = |error: DecodingError| format!("bad PNG: {error}");
        let mut decoder = decoder(&bytes);
        let (width, height) = decoder.read_header_info().map_err(bad)?.size();
        if width.max(height) > MAX_IMAGE_SIDE {
            return Err(format!(
                "the image is {width} × {height}; the limit is {MAX_IMAGE_SIDE} px a side"
            ));
        }
        decoder.read_info().and_then(|mut reader| reader.finish()).map_err(bad)?;
        Ok(Self { bytes, size: UVec2::new(width, height) })
    }

    pub fn aspect(&self) -> f32 {
        self.size.x as f32 / self.size.y as f32
    }

    pub fn is_quick(&self) -> bool {
        self.size.element_product() <= QUICK_PIXELS
    }

    /// Decodes the image at `size`, shrinking it row by row so that it is never in memory whole.
    pub fn draw(&self, size: UVec2) -> Option<Pixmap> {
        let mut reader = decoder(&self.bytes).read_info().ok()?;
        let block = (self.size / size).max(UVec2::ONE);
        let blocks = self.size / block;
        let channels = reader.output_color_type().0.samples();
        let mut sums = vec![[0_u64; 4]; blocks.element_product() as usize];
        for (y, first, step) in rows(&reader) {
            let row = reader.next_row().ok()??;
            for (x, pixel) in (first..).step_by(step).zip(row.data().chunks_exact(channels)) {
                // The pixels left over at the right and bottom, less than a block, are dropped.
                let at = UVec2::new(x, y) / block;
                if at.cmplt(blocks).all() {
                    add(&mut sums[(at.y * blocks.x + at.x) as usize], pixel);
                }
            }
        }
        let whole = 255 * u64::from(block.element_product());
        let means = sums.as_flattened().iter().map(|sum| ((sum + whole / 2) / whole) as u8);
        let shrunk = Pixmap::from_vec(means.collect(), IntSize::from_wh(blocks.x, blocks.y)?)?;
        resized(&shrunk, size)
    }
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

/// Adds a pixel of one to four channels to `sum`, premultiplied and scaled by 255.
fn add(sum: &mut [u64; 4], pixel: &[u8]) {
    let [red, green, blue, alpha] = match *pixel {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha, ..] => [red, green, blue, alpha],
        [] => return,
    };
    for (sum, channel) in sum.iter_mut().zip([red, green, blue, 255]) {
        *sum += u64::from(channel) * u64::from(alpha);
    }
}

/// Resizes an image. Shrinking it by more than half skips pixels.
pub(crate) fn resized(image: &Pixmap, size: UVec2) -> Option<Pixmap> {
    let mut result = Pixmap::new(size.x, size.y)?;
    let scale = size.as_vec2() / UVec2::new(image.width(), image.height()).as_vec2();
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    result.draw_pixmap(0, 0, image.as_ref(), &paint, Transform::from_scale(scale.x, scale.y), None);
    Some(result)
}
