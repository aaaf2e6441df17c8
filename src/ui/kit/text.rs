//! Text on a canvas.

use std::{f32::consts::TAU, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Pos2, Rect, Vec2,
    emath::TSTransform,
    epaint::{TextShape, text::Glyph},
    text::{LayoutJob, TextWrapping},
};

use super::{Canvas, Layout, Size, face, shapes::OUTLINE};
use crate::view::palette;

/// No text is shrunk below this size. What still does not fit is cut short.
const SMALLEST: f32 = 11.0;

/// The height of an ordinary row, for a size of 1.
const LEADING: f32 = 1.36;
/// The share of its height that a paragraph keeps when room is short.
const SQUEEZED: f32 = 0.75;

/// How to set a piece of text.
#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    colour: Color32,
    anchor: Align2,
    width: f32,
    rows: usize,
    /// If it is set, as many rows as fit in it take the place of `rows`.
    height: Option<f32>,
    is_outlined: bool,
    is_tight: bool,
    smallest: f32,
}

impl TextStyle {
    /// The height of a tight row, for a size of 1.
    pub const TIGHT: f32 = 1.14;

    pub const HEADING: Self = Self::new(42.0, palette::GOLD).outlined();
    /// The name of a row, or the value of a setting.
    pub const NAME: Self = Self::new(22.0, palette::INK);
    pub const LARGE: Self = Self::new(20.0, palette::INK);
    pub const BODY: Self = Self::new(18.0, palette::INK);
    pub const SMALL: Self = Self::new(16.0, palette::INK);
    pub const NOTE: Self = Self::new(14.0, palette::QUIET);

    /// One row, centred on its position.
    pub const fn new(size: f32, colour: Color32) -> Self {
        Self {
            size,
            colour,
            anchor: Align2::CENTER_CENTER,
            width: f32::INFINITY,
            rows: 1,
            height: None,
            is_outlined: false,
            is_tight: false,
            smallest: SMALLEST,
        }
    }

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub const fn left(self) -> Self {
        Self { anchor: Align2::LEFT_CENTER, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: Align2::RIGHT_CENTER, ..self }
    }

    pub const fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }

    /// Shrinks to fit `width`.
    pub const fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Does not shrink after all.
    pub const fn never_smaller(self) -> Self {
        Self { smallest: self.size, ..self }
    }

    /// Sets the rows closer together, and starts one at each line break.
    pub const fn tight(self) -> Self {
        Self { is_tight: true, ..self }
    }

    /// Wraps onto as many as `rows` before it shrinks.
    pub const fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    /// Wraps onto as many rows as fit `rect` before it shrinks.
    pub fn filling(self, rect: Rect) -> Self {
        Self { height: Some(rect.height()), ..self.within(rect.width()) }
    }

    fn rows_at(self, size: f32) -> usize {
        // Letters leave a little of their row empty, which may overhang.
        const OVERHANG: f32 = 0.25;
        let leading = if self.is_tight { Self::TIGHT } else { LEADING };
        let fitting = |height: f32| (height / (size * leading) + OVERHANG).max(1.0) as usize;
        self.height.map_or(self.rows, fitting)
    }
}

impl Canvas<'_> {
    /// Writes the Fluent message called `id`.
    pub fn say(&self, id: &str, style: TextStyle, position: Pos2) -> Rect {
        self.write(&self.text.get(id), style, position)
    }

    pub fn write(&self, text: &str, style: TextStyle, position: Pos2) -> Rect {
        let galley = self.set(text, style);
        let rect = style.anchor.anchor_size(position, galley.size());
        // A tight row is cut from below, which would leave its letters low.
        let lift = if style.is_tight { (0.11 * style.size).round() } else { 0.0 };
        let origin = rect.min - galley.rect.min.to_vec2() - Vec2::Y * lift;
        if style.is_outlined {
            let thickness = (style.size / 14.0).clamp(1.5, 5.0);
            // The copies pile up, so in fading text each must fade faster.
            let ink = palette::INK.gamma_multiply(self.painter.opacity().powi(4));
            for step in 0..16 {
                let offset = Vec2::angled(TAU * step as f32 / 16.0) * thickness;
                self.painter.galley(origin + offset, galley.clone(), ink);
            }
        }
        self.painter.galley(origin, galley, style.colour);
        rect
    }

    /// Writes one row in `rect`, smaller if need be.
    pub fn label(&self, text: &str, style: TextStyle, rect: Rect) -> Rect {
        let size = style.size.min((rect.height() / TextStyle::TIGHT).floor().max(style.smallest));
        let style = TextStyle { size, ..style }.within(rect.width());
        self.write(text, style, style.anchor.pos_in_rect(&rect))
    }

    /// Wraps text in `rect`, and shrinks it only once that is full.
    pub fn paragraph(&self, text: &str, style: TextStyle, rect: Rect) -> Rect {
        self.write(text, style.filling(rect), style.anchor.pos_in_rect(&rect))
    }

    /// A [`label`](Self::label) over a smaller and quieter one.
    pub fn captioned(&self, text: &str, style: TextStyle, caption: &str, rect: Rect) {
        let quiet = TextStyle { anchor: style.anchor, ..TextStyle::NOTE };
        let heights = [style, quiet].map(|style| Size::fixed(style.size * TextStyle::TIGHT + 2.0));
        let [upper, lower] = rect.rows(Size::NO_GAP, heights);
        self.label(text, style, upper);
        self.label(caption, quiet, lower);
    }

    /// The height that a [`paragraph`](Self::paragraph) of that `width` asks for.
    pub fn paragraph_height(&self, text: &str, style: TextStyle, width: f32) -> Size {
        let height = self.measure(text, style.within(width).rows(usize::MAX)).y;
        Size::between(height * SQUEEZED, height)
    }

    /// Tells the player of a fault.
    pub fn notice(&self, text: &str, rect: Rect) {
        self.panel(rect, palette::DEEP_RED);
        let [icon, words, _] =
            face(rect).columns(Size::NO_GAP, [Size::fixed(rect.height()), Size::FILL, Size::GAP]);
        self.icon_in("icon/alert", icon.shortened(Size::ICON));
        let style = TextStyle::SMALL.coloured(palette::MARBLE).left().tight();
        self.paragraph(&legible(text), style, words.shrink2(Vec2::Y * OUTLINE));
    }

    /// Whether it can be written whole, with no word split.
    pub fn fits(&self, text: &str, style: TextStyle) -> bool {
        let galley = self.set(text, style);
        !galley.elided && !splits_a_word(&galley)
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> Vec2 {
        self.set(text, style).size()
    }

    fn set(&self, text: &str, style: TextStyle) -> Arc<Galley> {
        let (mut size, mut largest_whole) = (style.size, None);
        loop {
            // Glyphs are drawn at the size at which they are seen, so that a zoom does not blur them.
            let (seen, rows) = (size * self.zoom, style.rows_at(size));
            let font = FontId::proportional(seen);
            let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
            job.break_on_newline = style.is_tight || rows > 1;
            if style.is_tight {
                job.sections
                    .iter_mut()
                    .for_each(|section| section.format.line_height = Some(seen * TextStyle::TIGHT));
            }
            job.halign =
                if style.anchor.x() == Align::Center { Align::Center } else { Align::LEFT };
            job.wrap = TextWrapping {
                max_width: style.width * self.zoom,
                max_rows: rows,
                break_anywhere: rows == 1,
                ..TextWrapping::default()
            };
            let galley = self.painter.layout_job(job);
            if !galley.elided {
                if !splits_a_word(&galley) {
                    return scaled(galley, self.zoom.recip());
                }
                largest_whole.get_or_insert_with(|| galley.clone());
            }
            // A word that is too long at any size, such as an invitation, is split at the largest.
            if size <= style.smallest {
                return scaled(largest_whole.unwrap_or(galley), self.zoom.recip());
            }
            size = (size * 0.93).floor().max(style.smallest);
        }
    }
}

/// Chinese has no letter case, and may be split anywhere.
fn splits_a_word(galley: &Galley) -> bool {
    let is_letter = |glyph: &Glyph| glyph.chr.is_lowercase() || glyph.chr.is_uppercase();
    galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline
            && rows[0].glyphs.last().is_some_and(is_letter)
            && rows[1].glyphs.first().is_some_and(is_letter)
    })
}

fn scaled(galley: Arc<Galley>, scale: f32) -> Arc<Galley> {
    let mut shape = TextShape::new(Pos2::ZERO, galley, Color32::PLACEHOLDER);
    if scale != 1.0 {
        shape.transform(TSTransform::from_scaling(scale));
    }
    shape.galley
}

/// The font sets a backtick as an accent on the letter before it.
pub fn legible(text: &str) -> String {
    text.replace('`', "'")
}
