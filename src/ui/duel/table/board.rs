//! The table itself: lanes, objects and events.

use bevy_egui::egui::{Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::{TableContext, effects, fighter};
use crate::{
    content::duel::Kind,
    sim::duel::{Fixture, Player},
    ui::{
        duel::badges,
        kit::{Canvas, TextStyle},
    },
    view::{
        Art,
        palette::{self, INK, MARBLE, QUIET},
    },
};

pub(super) fn draw(scene: &TableContext) {
    let TableContext { canvas, layout, duel, .. } = *scene;
    let (sand, strip) = (layout.board().shrink(12.0), layout.strip());
    canvas.slab(layout.board(), 24, palette::TERRACOTTA);
    canvas.painter.rect_filled(sand, 14, palette::FLOOR);
    canvas.painter.rect_filled(
        sand.with_max_y(strip.center().y),
        14,
        palette::FLOOR.lerp_to_gamma(palette::TERRACOTTA, 0.16),
    );
    canvas.painter.rect_filled(
        strip.shrink2(vec2(0.0, 5.0)),
        0,
        palette::FLOOR.lerp_to_gamma(palette::MASONRY, 0.5),
    );
    for key in 0..33 {
        canvas.picture(
            Art::new("effect/meander", 24).with_height(18),
            strip.left_center() + vec2(12.0 + 24.0 * key as f32, 0.0),
        );
    }
    canvas.painter.rect_stroke(sand, 14, (2.5, INK), StrokeKind::Inside);

    for player in Player::BOTH {
        let side = duel.side(player);
        for (lane, occupant) in side.lanes.iter().enumerate() {
            let rect = layout.lane(player, lane);
            vacancy(canvas, rect, "lane-empty");
            if let Some(occupant) = occupant {
                effects::animate(scene, occupant.piece, rect, |canvas| {
                    fighter::draw(scene, canvas, occupant, lane, rect)
                });
            }
        }
        for (rect, fixture) in layout.fixtures(duel, player) {
            match fixture {
                Some(fixture) => draw_fixture(scene, &fixture, rect),
                None => vacancy(canvas, rect, "slot-empty"),
            }
        }
    }
}

fn vacancy(canvas: &Canvas, rect: Rect, label: &str) {
    let (rect, faint) = (rect.shrink(3.0), QUIET.gamma_multiply(0.5));
    canvas.painter.rect_filled(rect, 8, palette::SHADE.gamma_multiply(0.08));
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    canvas.painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, faint), 8.0, 6.0));
    let is_tall = rect.height() > 120.0;
    if rect.width() > 90.0 {
        canvas.say(
            label,
            TextStyle::new(14.0, QUIET).within(rect.width() - 8.0),
            rect.center() + vec2(0.0, if is_tall { 30.0 } else { 0.0 }),
        );
    }
    if is_tall && rect.width() > 60.0 {
        canvas.faded(0.3).icon("icon/laurel", 56, rect.center() - vec2(0.0, 18.0));
    }
}

fn draw_fixture(scene: &TableContext, fixture: &Fixture, rect: Rect) {
    let TableContext { canvas, wording, .. } = *scene;
    let card = &wording.set[fixture.card];
    if card.kind == Kind::Relic {
        let side = rect.width().min(40.0).floor();
        canvas.painter.circle(rect.center(), side / 2.0 - 1.0, palette::LABEL, (1.5, INK));
        return badges::thumbnail(canvas, &card.art, side - 4.0, rect.center());
    }
    let fill =
        if card.kind == Kind::Event { MARBLE.lerp_to_gamma(palette::PURPLE, 0.16) } else { MARBLE };
    canvas.painter.rect(rect, 10, fill, (2.5, INK), StrokeKind::Inside);
    let side = (rect.height().min(rect.width()) - 8.0).clamp(8.0, 38.0).round();
    let has_name = rect.width() > 120.0;
    let picture =
        if has_name { rect.left_center() + vec2(5.0 + side / 2.0, 0.0) } else { rect.center() };
    badges::thumbnail(canvas, &card.art, side, picture);
    if has_name {
        let (left, rows) = (picture.x + side / 2.0 + 3.0, ((rect.height() - 24.0) / 12.5) as usize);
        let width = rect.right() - left - 5.0;
        let text = TextStyle::new(11.0, QUIET).left().within(width).rows(rows.max(1)).tight();
        let summary = wording.paragraph(wording.card_text(fixture.card));
        let rows = if canvas.fits(&summary, text) { rows } else { 0 };
        let height = if rows == 0 { 0.0 } else { canvas.measure(&summary, text).y };
        canvas.write(
            &wording.card(fixture.card),
            TextStyle::new(14.0, INK)
                .left()
                .within(width)
                .rows(if rows == 0 && rect.height() > 36.0 { 2 } else { 1 })
                .tight(),
            pos2(left, rect.center().y - height / 2.0 - 1.0),
        );
        if rows > 0 {
            canvas.write(&summary, text, pos2(left, rect.center().y + 8.0));
        }
    }
    if let Some(turns) = fixture.turns_left {
        let centre = rect.left_top() + vec2(3.0, 6.0);
        canvas.painter.circle(centre, 10.0, palette::PURPLE, (2.0, INK));
        canvas.write(&turns.to_string(), TextStyle::new(13.0, MARBLE), centre);
    }
}
