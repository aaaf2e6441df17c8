//! The ribbon and the panels that both of the arena's games have.

use bevy_egui::egui::{Color32, Pos2, Rect, StrokeKind, vec2};

use crate::{
    ui::kit::{Canvas, TextStyle},
    view::palette::{self, INK, MARBLE},
};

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
