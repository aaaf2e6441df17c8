//! Splits rectangles into rows, columns and grids, whose parts give way when room is short.

use std::{array, ops::Add};

use bevy_egui::egui::{Rangef, Rect, Vec2, lerp};

/// A panel's padding, as a share of its shorter side.
const PADDING_SHARE: f32 = 0.05;
const PADDING: Rangef = Rangef { min: 10.0, max: 20.0 };

/// The height of a row or the width of a column, in points.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    least: f32,
    ideal: f32,
    grows: bool,
}

impl Size {
    /// An equal share of whatever room is left.
    pub const FILL: Self = Self::fixed(0.0).growing();

    pub const NO_GAP: Self = Self::fixed(0.0);
    pub const SMALL_GAP: Self = Self::between(4.0, 7.0);
    pub const GAP: Self = Self::between(7.0, 12.0);
    pub const WIDE_GAP: Self = Self::between(10.0, 20.0);

    pub const SMALL_BUTTON: Self = Self::between(28.0, 34.0);
    pub const BUTTON: Self = Self::between(36.0, 46.0);
    pub const LARGE_BUTTON: Self = Self::between(40.0, 54.0);
    /// The button that a screen leads to.
    pub const MAIN_BUTTON: Self = Self::between(46.0, 64.0);

    pub const BUTTON_WIDTH: Self = Self::between(170.0, 210.0);
    pub const MAIN_BUTTON_WIDTH: Self = Self::between(240.0, 320.0);

    pub const DIALOG_WIDTH: Self = Self::fixed(820.0);
    pub const DIALOG_HEIGHT: Self = Self::fixed(390.0);
    /// One row of small text.
    pub const LINE: Self = Self::between(16.0, 22.0);
    pub const ICON: Self = Self::between(26.0, 34.0);
    /// The coloured top of a panel.
    pub const BAND: Self = Self::between(48.0, 68.0);

    pub const fn fixed(points: f32) -> Self {
        Self::between(points, points)
    }

    /// `ideal` where there is room. Otherwise it and its neighbours each go the same share of the
    /// way to their `least`.
    pub const fn between(least: f32, ideal: f32) -> Self {
        Self { least, ideal, grows: false }
    }

    /// Also takes a share of whatever room is left.
    pub const fn growing(self) -> Self {
        Self { grows: true, ..self }
    }

    /// The size of `count` of these, with a `gap` between each two.
    pub fn repeated(self, count: usize, gap: Self) -> Self {
        (1..count).fold(self, |total, _| total + gap + self)
    }

    /// From its least, for an `ease` of 0, to its ideal, for 1.
    pub(super) fn at(self, ease: f32) -> f32 {
        lerp(self.least..=self.ideal, ease)
    }

    /// How many fit in `room` with a `gap` between each two. It is never zero.
    pub fn count_in(self, room: f32, gap: Self) -> usize {
        (((room + gap.least) / (self.least + gap.least)) as usize).max(1)
    }
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            least: self.least + other.least,
            ideal: self.ideal + other.ideal,
            grows: self.grows || other.grows,
        }
    }
}

/// Ways to divide a rectangle. The parts never leave it, and are centred if none of them grows.
pub trait Layout: Sized {
    /// From top to bottom.
    fn rows<const N: usize>(self, gap: Size, heights: [Size; N]) -> [Rect; N];

    /// From left to right.
    fn columns<const N: usize>(self, gap: Size, widths: [Size; N]) -> [Rect; N];

    fn equal_rows(self, gap: Size, height: Size, count: usize) -> Vec<Rect>;

    fn equal_columns(self, gap: Size, width: Size, count: usize) -> Vec<Rect>;

    /// `count` squares, as large as fit, in centred rows of at most `across`.
    fn grid(self, across: usize, count: usize) -> Vec<Rect>;

    /// What is inside a panel's padding.
    fn padded(self) -> Rect;

    /// A square at each end, and what lies between them.
    fn flanked(self) -> [Rect; 3];

    /// A square at the left, and the rest.
    fn after_square(self, gap: Size) -> [Rect; 2];

    /// A centred part of that width.
    fn narrowed(self, width: Size) -> Rect {
        self.columns(Size::NO_GAP, [width])[0]
    }

    /// A centred part of that height.
    fn shortened(self, height: Size) -> Rect {
        self.rows(Size::NO_GAP, [height])[0]
    }
}

impl Layout for Rect {
    fn rows<const N: usize>(self, gap: Size, heights: [Size; N]) -> [Rect; N] {
        let spans = divide(self.y_range(), gap, &heights);
        array::from_fn(|row| Rect::from_x_y_ranges(self.x_range(), spans[row]))
    }

    fn columns<const N: usize>(self, gap: Size, widths: [Size; N]) -> [Rect; N] {
        let spans = divide(self.x_range(), gap, &widths);
        array::from_fn(|column| Rect::from_x_y_ranges(spans[column], self.y_range()))
    }

    fn equal_rows(self, gap: Size, height: Size, count: usize) -> Vec<Rect> {
        let spans = divide(self.y_range(), gap, &vec![height; count]);
        spans.into_iter().map(|span| Rect::from_x_y_ranges(self.x_range(), span)).collect()
    }

    fn equal_columns(self, gap: Size, width: Size, count: usize) -> Vec<Rect> {
        let spans = divide(self.x_range(), gap, &vec![width; count]);
        spans.into_iter().map(|span| Rect::from_x_y_ranges(span, self.y_range())).collect()
    }

    fn grid(self, across: usize, count: usize) -> Vec<Rect> {
        if count == 0 {
            return Vec::new();
        }
        let down = count.div_ceil(across);
        let room = self.size() / Vec2::new(across.min(count) as f32, down as f32);
        let side = Size::fixed(room.min_elem());
        let rows = self.equal_rows(Size::NO_GAP, side, down).into_iter().enumerate();
        rows.flat_map(|(index, row)| {
            row.equal_columns(Size::NO_GAP, side, across.min(count - index * across))
        })
        .collect()
    }

    fn padded(self) -> Rect {
        self.shrink(PADDING.clamp(self.size().min_elem() * PADDING_SHARE))
    }

    fn flanked(self) -> [Rect; 3] {
        let square = Size::fixed(self.height());
        self.columns(Size::NO_GAP, [square, Size::FILL, square])
    }

    fn after_square(self, gap: Size) -> [Rect; 2] {
        self.columns(gap, [Size::fixed(self.height()), Size::FILL])
    }
}

fn divide(span: Rangef, gap: Size, sizes: &[Size]) -> Vec<Rangef> {
    let Some(total) = sizes.iter().copied().reduce(|total, size| total + gap + size) else {
        return Vec::new();
    };
    let room = span.span().max(0.0);
    let length = |size: Size| {
        if room >= total.ideal {
            size.ideal
        } else if room >= total.least {
            size.at((room - total.least) / (total.ideal - total.least))
        } else {
            size.least * room / total.least
        }
    };
    let spare = (room - total.ideal).max(0.0);
    let growers = sizes.iter().filter(|size| size.grows).count();
    let mut start = span.min + if growers == 0 { spare / 2.0 } else { 0.0 };
    let place = |&size: &Size| {
        let growth = if size.grows { spare / growers as f32 } else { 0.0 };
        let part = Rangef::new(start, start + length(size) + growth);
        start = part.max + length(gap);
        part
    };
    sizes.iter().map(place).collect()
}
