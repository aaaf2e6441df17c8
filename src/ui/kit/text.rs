//! Text on a canvas.

use std::{f32::consts::TAU, sync::Arc};

use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Galley, Pos2, Rect, Vec2,
    text::{LayoutJob, TextWrapping},
};

use super::Canvas;
use crate::view::palette;

/// No text is shrunk below this size. What still does not fit is cut short.
const SMALLEST: f32 = 11.0;

/// How to set a piece of text.
#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    colour: Color32,
    anchor: Align2,
    width: f32,
    rows: usize,
    is_outlined: bool,
    is_tight: bool,
    smallest: f32,
}

impl TextStyle {
    /// The height of a tight row, for a size of 1.
    pub const TIGHT: f32 = 1.14;

    /// One row, centred on its position.
    pub const fn new(size: f32, colour: Color32) -> Self {
        Self {
            size,
            colour,
            anchor: Align2::CENTER_CENTER,
            width: f32::INFINITY,
            rows: 1,
            is_outlined: false,
            is_tight: false,
            smallest: SMALLEST,
        }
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

    /// Tells the player of a fault.
    pub fn notice(&self, text: &str, rect: Rect) {
        self.panel(rect, palette::DEEP_RED);
        self.icon("icon/alert", 34, rect.left_center() + Vec2::new(30.0, -2.0));
        let style = TextStyle::new(16.0, palette::MARBLE)
            .left()
            .within(rect.width() - 72.0)
            .rows(2)
            .tight();
        self.write(&legible(text), style, rect.left_center() + Vec2::new(58.0, -2.0));
    }

    /// Whether it can be written whole.
    pub fn fits(&self, text: &str, style: TextStyle) -> bool {
        !self.set(text, style).elided
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> Vec2 {
        self.set(text, style).size()
    }

    fn set(&self, text: &str, style: TextStyle) -> Arc<Galley> {
        let mut size = style.size;
        loop {
            let font = FontId::proportional(size);
            let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
            if style.is_tight {
                job.break_on_newline = true;
                job.sections
                    .iter_mut()
                    .for_each(|section| section.format.line_height = Some(size * TextStyle::TIGHT));
            }
            job.halign =
                if style.anchor.x() == Align::Center { Align::Center } else { Align::LEFT };
            job.wrap = TextWrapping {
                max_width: style.width,
                max_rows: style.rows,
                break_anywhere: style.rows == 1,
                ..TextWrapping::default()
            };
            let galley = self.painter.layout_job(job);
            if !galley.elided || size <= style.smallest {
                return galley;
            }
            size = (size * 0.93).floor().max(style.smallest);
        }
    }
}

/// The font sets a backtick as an accent on the letter before it.
pub fn legible(text: &str) -> String {
    text.replace('`', "'")
}
