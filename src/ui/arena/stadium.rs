//! The stands, the ring and the sand.

use bevy::math::DVec2;
use bevy_egui::egui::{Color32, Pos2, Rect, StrokeKind, Vec2, pos2, vec2};

use crate::{
    ui::kit::{Canvas, TextStyle},
    view::{
        Art,
        palette::{self, INK, MARBLE, QUIET},
    },
};

const RING_RADIUS: u8 = 190;
const TIER: f32 = 62.0;

/// The sand's place on screen, which turns metres into points and back.
#[derive(Clone, Copy)]
pub(super) struct Sand {
    pub rect: Rect,
    size: f64,
}

impl Sand {
    pub fn new(canvas: &Canvas, size: f64) -> Self {
        Self { rect: canvas.area(400.0, 178.0, 480.0, 480.0), size }
    }

    pub fn length(self, metres: f64) -> f32 {
        (metres / self.size) as f32 * self.rect.width()
    }

    pub fn point(self, spot: DVec2) -> Pos2 {
        self.rect.left_bottom() + vec2(self.length(spot.x), -self.length(spot.y))
    }

    pub fn spot(self, point: Pos2) -> DVec2 {
        DVec2::new((point.x - self.rect.left()).into(), (self.rect.bottom() - point.y).into())
            * self.size
            / f64::from(self.rect.width())
    }
}

fn ring(canvas: &Canvas) -> Rect {
    canvas.area(280.0, 130.0, 720.0, 576.0)
}

/// The nearest place to `point` that is inside the ring's wall.
pub(super) fn within_wall(canvas: &Canvas, point: Pos2) -> Pos2 {
    let core = ring(canvas).shrink(RING_RADIUS.into()).clamp(point);
    let outward = point - core;
    core + outward.normalized() * outward.length().min(f32::from(RING_RADIUS) - 26.0)
}

/// Draws the stadium. The crowd's `excitement` is from 0, holding its breath, to 1, on its feet.
pub(super) fn draw(canvas: &Canvas, sand: Sand, excitement: f32) {
    let (painter, ring) = (&canvas.painter, ring(canvas));
    draw_stands(canvas, ring, excitement);
    painter.rect(ring, RING_RADIUS, MARBLE, (3.0, INK), StrokeKind::Inside);
    painter.rect(
        ring.shrink(17.0),
        RING_RADIUS - 17,
        palette::TERRACOTTA,
        (3.0, INK),
        StrokeKind::Inside,
    );
    painter.rect_filled(
        ring.shrink(20.0).with_min_y(ring.top() + 40.0),
        RING_RADIUS - 20,
        palette::MASONRY,
    );
    draw_sand(canvas, sand);

    for way in [-1.0, 1.0] {
        canvas.icon("scenery/brazier", 64, canvas.at(640.0 + 294.0 * way, 300.0));
        for x in [140.0, 200.0] {
            canvas.icon("scenery/banner", 46, canvas.at(640.0 + x * way, 152.0));
        }
    }
    canvas.icon("card/lazy_lion", 76, canvas.at(346.0, 464.0));
    canvas.icon("card/raw_recruit", 76, canvas.at(936.0, 464.0));
    canvas.picture(Art::new("arena/box", 212).with_height(172), canvas.at(640.0, 90.0));
}

fn draw_stands(canvas: &Canvas, ring: Rect, excitement: f32) {
    let screen = canvas.screen();
    let tiers = ((screen.size() - ring.size()).length() / 2.0 / TIER) as u8 + 3;
    let dimmed = |colour: Color32, tier: u8| {
        colour.lerp_to_gamma(palette::BACKDROP, (0.08 + 0.05 * f32::from(tier)).min(0.36))
    };
    canvas.painter.rect_filled(screen.expand(1.0), 0, dimmed(palette::MASONRY, tiers));
    for tier in 0..tiers {
        let step = ring.expand(TIER * f32::from(tier));
        canvas.painter.rect_stroke(
            step,
            u8::MAX,
            (10.0, dimmed(palette::WOOD, tier).gamma_multiply(0.5)),
            StrokeKind::Outside,
        );
    }
    let columns = (screen.width() / 2.0 / 58.0) as i16 + 1;
    for row in 0..=(screen.height() / 56.0) as i16 + 1 {
        for column in -columns..=columns {
            let seat = i32::from(row) * 7 + i32::from(column) * 5 + i32::from(row * column) % 4;
            let centre = pos2(
                screen.center().x + 58.0 * (f32::from(column) + 0.5 * f32::from(row % 2)),
                56.0 * f32::from(row) + (seat % 5) as f32 * 3.0,
            );
            let beyond =
                ring.shrink(RING_RADIUS.into()).distance_to_pos(centre) - f32::from(RING_RADIUS);
            if beyond > 6.0 {
                let hop = (1.0 + 8.0 * excitement)
                    * canvas.wave(3.0 + 6.0 * excitement.round(), seat as f32).abs();
                canvas.tinted_picture(
                    Art::spectator(seat, 58),
                    centre - Vec2::Y * hop,
                    dimmed(MARBLE, (beyond / TIER) as u8),
                );
            }
        }
    }
}

/// Draws the sand, chequered in metres, or in larger steps if that keeps the squares few.
fn draw_sand(canvas: &Canvas, sand: Sand) {
    let step = (sand.size / 10.0).ceil();
    let marks: Vec<f64> = (0..)
        .map(|index| f64::from(index) * step)
        .take_while(|&metres| metres < sand.size)
        .collect();
    canvas.painter.rect_filled(sand.rect, 6, palette::SAND);
    for (column, &x) in marks.iter().enumerate() {
        for &y in marks.iter().skip(column % 2).step_by(2) {
            let square = Rect::from_two_pos(
                sand.point(DVec2::new(x, y)),
                sand.point(DVec2::new(x, y) + step),
            );
            canvas.painter.rect_filled(
                square.intersect(sand.rect),
                0,
                palette::FLOOR.lerp_to_gamma(palette::SAND, 0.2),
            );
        }
        canvas.write(
            &x.to_string(),
            TextStyle::new(13.0, INK),
            sand.point(DVec2::new(x, 0.0)) + vec2(0.0, 13.0),
        );
        if x > 0.0 {
            canvas.write(
                &x.to_string(),
                TextStyle::new(13.0, INK).right(),
                sand.point(DVec2::new(0.0, x)) - vec2(9.0, 0.0),
            );
        }
    }
    canvas.write(
        &metres(canvas, sand.size),
        TextStyle::new(13.0, INK),
        sand.rect.right_bottom() + vec2(-6.0, 13.0),
    );
    canvas.painter.rect_stroke(sand.rect, 6, (3.0, QUIET), StrokeKind::Outside);
}

pub(super) fn metres(canvas: &Canvas, length: f64) -> String {
    canvas.text.format("metres", [("length", ((length * 100.0).round() / 100.0).into())])
}

/// Draws a verdict on a ribbon, with a line beneath it.
pub(super) fn ribbon(canvas: &Canvas, centre: Pos2, verdict: &str, detail: &str, colour: Color32) {
    let style = TextStyle::new(40.0, MARBLE).outlined().within(440.0);
    let rect = Rect::from_center_size(centre, vec2(canvas.measure(verdict, style).x + 70.0, 62.0));
    let tails = rect.expand2(vec2(34.0, -9.0)).translate(vec2(0.0, 14.0));
    canvas.painter.rect(
        tails,
        4,
        colour.lerp_to_gamma(palette::SHADE, 0.4),
        (3.0, INK),
        StrokeKind::Inside,
    );
    canvas.painter.rect(rect, 8, colour, (3.0, INK), StrokeKind::Inside);
    canvas.write(verdict, style, rect.center() - vec2(0.0, 2.0));
    if !detail.is_empty() {
        let style = TextStyle::new(15.0, INK).within(440.0);
        let pill = Rect::from_center_size(
            rect.center_bottom() + vec2(0.0, 8.0),
            vec2(canvas.measure(detail, style).x + 24.0, 26.0),
        );
        canvas.painter.rect(pill, 13, MARBLE, (2.0, INK), StrokeKind::Inside);
        canvas.write(detail, style, pill.center());
    }
}

/// Draws a dark panel of icons, each with a case and what comes of it.
pub(super) fn legend(canvas: &Canvas, rect: Rect, rows: &[(&'static str, String, String)]) {
    canvas.panel(rect, palette::DARK_PANEL);
    let pitch = (rect.height() - 18.0) / rows.len() as f32;
    for (index, (icon, case, result)) in rows.iter().enumerate() {
        let left = rect.min + vec2(48.0, 7.0 + pitch * (index as f32 + 0.5));
        let size = (rect.width() / 19.0).round().clamp(13.0, 17.0);
        let style = |colour| TextStyle::new(size, colour).left().within(rect.width() - 56.0);
        canvas.icon(icon, 28, left - vec2(22.0, 0.0));
        canvas.write(case, style(palette::LABEL), left - vec2(0.0, 0.62 * size));
        canvas.write(result, style(MARBLE), left + vec2(0.0, 0.62 * size));
    }
}

/// Draws a panel with the round's number on its band.
pub(super) fn round_panel(canvas: &Canvas, rect: Rect, round: usize, rounds: u32) {
    let band = canvas.banded_panel(rect, 56.0, palette::PURPLE);
    let heading = canvas.text.format("arena-round", [("round", round.into())]);
    canvas.write(
        &heading,
        TextStyle::new(28.0, MARBLE).left().outlined().within(140.0),
        band.left_center() + vec2(16.0, 0.0),
    );
    let of = canvas.text.format("arena-of", [("rounds", rounds.into())]);
    canvas.write(
        &of,
        TextStyle::new(17.0, palette::LABEL).right().within(60.0),
        band.right_center() + vec2(-14.0, 3.0),
    );
}
