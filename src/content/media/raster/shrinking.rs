//! Brings pixels to the size at which they are shown.

use bevy::math::UVec2;
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

/// Averages an image's pixels in blocks as they come, so that it need never be in memory whole.
pub(super) struct Shrinker {
    size: UVec2,
    block: UVec2,
    blocks: UVec2,
    /// The channels of each block, premultiplied and scaled by 255.
    sums: Vec<[u64; 4]>,
}

impl Shrinker {
    /// Prepares to bring an image of the `original` size to `size`.
    pub fn new(original: UVec2, size: UVec2) -> Self {
        let block = (original / size).max(UVec2::ONE);
        let blocks = original / block;
        Self { size, block, blocks, sums: vec![[0; 4]; blocks.element_product() as usize] }
    }

    /// Adds the pixel at `place`, which has one to four channels.
    #[inline]
    pub fn add(&mut self, place: UVec2, pixel: &[u8]) {
        let [red, green, blue, alpha] = match *pixel {
            [grey] => [grey, grey, grey, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, alpha, ..] => [red, green, blue, alpha],
            [] => return,
        };
        // The pixels left over at the right and bottom, less than a block, are dropped.
        let at = place / self.block;
        if at.cmplt(self.blocks).all() {
            let sums = &mut self.sums[(at.y * self.blocks.x + at.x) as usize];
            for (sum, channel) in sums.iter_mut().zip([red, green, blue, 255]) {
                *sum += u64::from(channel) * u64::from(alpha);
            }
        }
    }

    pub fn finish(self) -> Option<Pixmap> {
        let whole = 255 * u64::from(self.block.element_product());
        let means = self.sums.as_flattened().iter().map(|sum| ((sum + whole / 2) / whole) as u8);
        let blocks = IntSize::from_wh(self.blocks.x, self.blocks.y)?;
        resized(&Pixmap::from_vec(means.collect(), blocks)?, self.size)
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
