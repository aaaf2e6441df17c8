//! A narrow column of glosses, beside whatever they explain.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::badges;
use crate::{
    content::duel::Gloss,
    ui::kit::{Canvas, TextStyle},
    view::palette::{INK, MARBLE, QUIET},
};

const HEADING: f32 = 22.0;
const GAP: f32 = 6.0;
const PADDING: f32 = 10.0;

/// Glosses that have been fitted to a rectangle.
struct Column<'a> {
    style: TextStyle,
    /// As many as fit, each with its height.
    rows: Vec<(&'a Gloss, f32)>,
}

impl<'a> Column<'a> {
    /// Takes the largest text at which all of them fit, or else the smallest.
    fn new(canvas: &Canvas, glosses: &'a [Gloss], room: Rect) -> Self {
        let at = |size: f32| {
            let style =
                TextStyle::new(size, QUIET).left().within(room.width()).rows(usize::MAX).tight();
            let mut left = room.height() + GAP;
            let rows = glosses.iter().map(|gloss| {
                let text =
                    if gloss.text.is_empty() { 0.0 } else { canvas.measure(&gloss.text, style).y };
                (gloss, HEADING + text)
            });
            let fits = |&(_, height): &(&Gloss, f32)| {
                left -= height + GAP;
                left >= 0.0
            };
            Self { style, rows: rows.take_while(fits).collect() }
        };
        let mut columns = [14.0, 13.0].into_iter().map(at);
        columns.find(|column| column.rows.len() == glosses.len()).unwrap_or_else(|| at(12.0))
    }

    fn draw(&self, canvas: &Canvas, mut corner: Pos2, width: f32) {
        for &(gloss, height) in &self.rows {
            badges::thumbnail(canvas, &gloss.icon, 20.0, corner + vec2(10.0, 10.0));
            let heading = TextStyle::new(15.0, INK).left().within(width - 25.0);
            canvas.write(&gloss.heading, heading, corner + vec2(25.0, 10.0));
            canvas.write(&gloss.text, self.style, corner + vec2(0.0, (HEADING + height) / 2.0));
            corner.y += height + GAP;
        }
    }
}

/// Draws as many of the `glosses` as fit in `rect`.
pub(in crate::ui) fn draw(canvas: &Canvas, glosses: &[Gloss], rect: Rect) {
    Column::new(canvas, glosses, rect).draw(canvas, rect.min, rect.width());
}

/// Like [`draw`], on a panel that hangs from the top of `room` and is no taller than it needs to be.
pub(in crate::ui) fn draw_panel(canvas: &Canvas, glosses: &[Gloss], room: Rect) {
    let inside = room.shrink(PADDING);
    let column = Column::new(canvas, glosses, inside);
    if !column.rows.is_empty() {
        let height: f32 = column.rows.iter().map(|(_, height)| height + GAP).sum();
        canvas.panel(room.with_max_y(inside.top() + height + PADDING), MARBLE);
        column.draw(canvas, inside.min, inside.width());
    }
}
