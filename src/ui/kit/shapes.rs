//! Panels, bars, rings and tags.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, CornerRadius, Pos2, Rect, Shape, StrokeKind, Vec2, vec2};

use super::{Canvas, TextStyle};
use crate::view::palette::{self, INK};

pub(super) const OUTLINE: f32 = 3.0;
const PANEL_RADIUS: u8 = 12;
const LIP: f32 = 5.0;

/// The part of a slab above its lip.
pub fn face(slab: Rect) -> Rect {
    slab.with_max_y(slab.bottom() - LIP + 1.0)
}

impl Canvas<'_> {
    pub fn panel(&self, rect: Rect, fill: Color32) {
        self.slab(rect, PANEL_RADIUS, fill);
    }

    /// An inked slab with a shaded bottom lip, over its shadow.
    pub fn slab(&self, rect: Rect, radius: u8, fill: Color32) {
        let painter = &self.painter;
        painter.rect_filled(
            rect.translate(vec2(0.0, LIP)),
            radius,
            palette::SHADOW.gamma_multiply(0.3),
        );
        painter.rect_filled(rect.shrink(1.0), radius, fill.lerp_to_gamma(palette::SHADE, 0.16));
        painter.rect_filled(
            rect.shrink(1.0).with_max_y(rect.bottom() - OUTLINE - LIP),
            radius,
            fill,
        );
        painter.rect_stroke(rect, radius, (OUTLINE, INK), StrokeKind::Inside);
    }

    /// A marble panel with a coloured band across its top, which it returns.
    pub fn banded_panel(&self, rect: Rect, height: f32, colour: Color32) -> Rect {
        self.panel(rect, palette::MARBLE);
        let band = rect.with_max_y(rect.top() + height);
        let corners = CornerRadius { sw: 0, se: 0, ..CornerRadius::same(PANEL_RADIUS) };
        self.painter.rect(band, corners, colour, (OUTLINE, INK), StrokeKind::Inside);
        band
    }

    /// A gold frame around whatever matters most.
    pub fn halo(&self, rect: Rect, radius: u8) {
        self.painter.rect_stroke(rect, radius, (6.0, INK), StrokeKind::Outside);
        self.painter.rect_stroke(rect, radius, (4.0, palette::GOLD), StrokeKind::Outside);
    }

    /// Dims everything that has been drawn so far.
    pub fn veil(&self) {
        self.painter.rect_filled(self.screen(), 0, palette::DARK_PANEL.gamma_multiply(0.75));
    }

    /// A flat, rounded patch of colour on a panel.
    pub fn well(&self, rect: Rect, fill: Color32) {
        self.painter.rect_filled(rect, PANEL_RADIUS, fill);
    }

    pub fn bar(&self, rect: Rect, fraction: f32, colour: Color32) {
        let radius = rect.height() / 2.0;
        self.painter.rect(rect, radius, palette::TROUGH, (2.0, INK), StrokeKind::Inside);
        let inside = rect.shrink(2.0);
        let width = (inside.width() * fraction.min(1.0)).max(inside.height());
        if fraction > 0.0 {
            self.painter.rect_filled(inside.with_max_x(inside.left() + width), radius, colour);
        }
    }

    /// A marble dial whose rim fills clockwise from the top.
    pub fn ring(&self, centre: Pos2, radius: f32, fraction: f32, colour: Color32) {
        const SEGMENTS: u16 = 40;
        let rim = radius * 0.24;
        self.painter.circle(centre, radius - 1.5, palette::TROUGH, (2.5, INK));
        let point = |step: u16| {
            let angle =
                TAU * (fraction.clamp(0.0, 1.0) * f32::from(step) / f32::from(SEGMENTS) - 0.25);
            centre + Vec2::angled(angle) * (radius - 2.0 - rim / 2.0)
        };
        self.painter.line((0..=SEGMENTS).map(point).collect(), (rim, colour));
        self.painter.circle(centre, radius - 3.0 - rim, palette::MARBLE, (1.5, INK));
    }

    /// A word or two on a lozenge. `place` turns the lozenge's size into its rectangle.
    pub fn tag(
        &self,
        text: &str,
        fill: Color32,
        colour: Color32,
        place: impl FnOnce(Vec2) -> Rect,
    ) -> Rect {
        let style = TextStyle::new(13.0, colour).within(200.0);
        let rect = place(vec2(self.measure(text, style).x + 16.0, 23.0));
        self.painter.rect(rect, 12, fill, (2.0, INK), StrokeKind::Inside);
        self.write(text, style, rect.center());
        rect
    }

    /// A small triangle with its tip at `tip`, pointing along `way`, which is also its length.
    pub fn pointer(&self, tip: Pos2, way: Vec2, colour: Color32) {
        let corners = vec![tip, tip - way - way.rot90(), tip - way + way.rot90()];
        self.painter.add(Shape::convex_polygon(corners, colour, (0.0, colour)));
    }
}
