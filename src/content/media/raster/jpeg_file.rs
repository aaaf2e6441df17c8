//! Reads JPEG files.

use std::{io::Cursor, panic};

use bevy::math::{UVec2, Vec2Swizzles};
use exif::{In, Tag};
use resvg::tiny_skia::Pixmap;
use zune_jpeg::{
    JpegDecoder, JpegScale,
    zune_core::{colorspace::ColorSpace, options::DecoderOptions},
};

use super::{limited, shrinking::Shrinker};

const END_MARKER: [u8; 2] = [0xFF, 0xD9];

/// How a camera was held, as EXIF numbers it: from 1, which is upright, to 8.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orientation(u32);

impl Orientation {
    /// Reads EXIF data. Without any that makes sense, the image is upright.
    fn read(exif: Option<&Vec<u8>>) -> Self {
        let mut reader = exif::Reader::new();
        let read = |bytes: &Vec<u8>| {
            let fields = reader.continue_on_error(true).read_raw(bytes.clone());
            let fields = fields.or_else(|error| error.distill_partial_result(drop)).ok()?;
            fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
        };
        Self(exif.and_then(read).unwrap_or(1))
    }

    /// A stored size or place, with its axes swapped if the image lies on its side.
    fn turned(self, stored: UVec2) -> UVec2 {
        if matches!(self.0, 5..=8) { stored.yx() } else { stored }
    }

    /// Where a `stored` pixel goes in the upright image of that `size`.
    fn place(self, stored: UVec2, size: UVec2) -> UVec2 {
        let place = self.turned(stored);
        let mirrored = size - UVec2::ONE - place;
        UVec2::new(
            if matches!(self.0, 2 | 3 | 6 | 7) { mirrored.x } else { place.x },
            if matches!(self.0, 3 | 4 | 7 | 8) { mirrored.y } else { place.y },
        )
    }
}

/// Reads the headers, and looks for the file's end. The size is that of the upright image.
pub(super) fn check(bytes: &[u8]) -> Result<(UVec2, Orientation), String> {
    let mut decoder = decoder(bytes, None);
    decoder
        .decode_headers()
        .map_err(|error| format!("bad JPEG: {}", error.to_string().trim().trim_matches('"')))?;
    let size = decoder.dimensions().filter(|&(width, height)| width.min(height) > 0);
    let (width, height) = size.ok_or("bad JPEG: its header gives no size")?;
    let size = limited(width as u32, height as u32)?;
    let orientation = Orientation::read(decoder.exif());

    // A thumbnail among the headers has an end of its own, and a phone may add data after the end.
    let scans = bytes.get(decoder.into_inner().position() as usize..).unwrap_or_default();
    if !scans.windows(2).rev().any(|pair| pair == END_MARKER) {
        return Err("bad JPEG: the file is cut short".into());
    }
    Ok((orientation.turned(size), orientation))
}

/// Decodes an image of the `original` size at the smallest scale that still covers `size`.
pub(super) fn draw(
    bytes: &[u8],
    orientation: Orientation,
    original: UVec2,
    size: UVec2,
) -> Option<Pixmap> {
    let excess = (original / size).min_element() as usize;
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    let scale = scales.into_iter().find(|scale| scale.denominator() <= excess);
    let (pixels, stored, channels) = panic::catch_unwind(|| decode(bytes, scale)).ok()??;

    let upright = orientation.turned(stored);
    let mut shrinker = Shrinker::new(upright, size);
    for (y, row) in (0..stored.y).zip(pixels.chunks_exact(stored.x as usize * channels)) {
        for (x, pixel) in (0..).zip(row.chunks_exact(channels)) {
            shrinker.add(orientation.place(UVec2::new(x, y), upright), pixel);
        }
    }
    shrinker.finish()
}

/// The pixels as they are stored, with their size and their number of channels.
fn decode(bytes: &[u8], scale: Option<JpegScale>) -> Option<(Vec<u8>, UVec2, usize)> {
    let mut decoder = decoder(bytes, scale);
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.output_dimensions()?;
    let channels = decoder.output_colorspace()?.num_components();
    Some((pixels, UVec2::new(width as u32, height as u32), channels))
}

fn decoder(bytes: &[u8], scale: Option<JpegScale>) -> JpegDecoder<Cursor<&[u8]>> {
    // The decoder's own limit is lifted, so that a large image is refused as a large PNG is.
    let options = DecoderOptions::default()
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .set_strict_mode(false)
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .jpeg_set_scale(scale);
    JpegDecoder::new_with_options(Cursor::new(bytes), options)
}
