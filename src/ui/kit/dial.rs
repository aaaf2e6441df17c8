//! A widget that left and right turn, so that choosing takes no walking between arrows.

use bevy_egui::egui::{Rect, StrokeKind, vec2};

use super::{Layout, Menu, Size};
use crate::{
    session::Intent,
    view::palette::{GOLD, INK, QUIET},
};

const ARROW_WIDTH: Size = Size::between(10.0, 16.0);

impl Menu<'_> {
    /// Makes the `widget` a dial, with the places that the mouse turns it by. Call it after declaring the widget.
    pub fn turn_by<I: Into<Intent>>(
        &mut self,
        widget: Intent,
        arrows: [Rect; 2],
        turn: impl Fn(i8) -> I,
    ) {
        let turns = [-1, 1].map(|way| turn(way).into());
        self.outline.dials.push((widget, turns));
        for (arrow, intent) in arrows.into_iter().zip(turns) {
            self.mouse_part(arrow, widget, intent);
        }
    }

    /// A flat row between two small arrows. A press asks for `widget`. Returns the room between the arrows.
    pub fn dial<I: Into<Intent>>(
        &mut self,
        rect: Rect,
        widget: impl Into<Intent>,
        turn: impl Fn(i8) -> I,
    ) -> Rect {
        let arrow = Size::fixed(self.canvas.adapt(ARROW_WIDTH));
        let (widget, [before, middle, after]) =
            (widget.into(), rect.columns(Size::NO_GAP, [arrow, Size::FILL, arrow]));
        self.zone(rect, widget);
        self.turn_by(widget, [before, after], turn);
        let is_pointed_at = self.is_pointed_at(|own| own == widget);
        if is_pointed_at {
            self.canvas.painter.rect(rect, 8, GOLD, (2.0, INK), StrokeKind::Inside);
        }
        for (arrow, way) in [(before, -1.0), (after, 1.0)] {
            self.canvas.pointer(
                arrow.center() + vec2(2.0 * way, 0.0),
                vec2(0.38 * arrow.width() * way, 0.0),
                if is_pointed_at { INK } else { QUIET },
            );
        }
        middle
    }
}
