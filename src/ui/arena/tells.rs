//! The tells on the sand: clues to where the gladiator hides, and to his mood.

use std::ops::Range;

use bevy_egui::egui::{Shape, Vec2, emath::easing, vec2};

use super::stadium::Sand;
use crate::{
    content::TICKS_PER_SECOND,
    sim::arena::{Spectacle, Tell},
    ui::kit::Canvas,
    view::palette,
};

pub(super) fn noise_icon(is_growl: bool) -> &'static str {
    if is_growl { "arena/growl" } else { "arena/snore" }
}

/// Until this many seconds old, a tell is drawn over the players.
pub(super) const FRESH: f32 = 0.6;

/// Draws the tells whose age in seconds is in `ages`. Old ones fade, since newer ones are truer.
pub(super) fn draw(canvas: &Canvas, sand: Sand, show: &Spectacle, ages: Range<f32>) {
    for &(tick, tell) in show.tells() {
        let age = (show.ticks() - tick) as f32 / TICKS_PER_SECOND as f32;
        if !ages.contains(&age) {
            continue;
        }
        let faded = canvas.faded((1.5 - 0.45 * age).clamp(0.2, 1.0));
        let pop = |icon: &'static str, side: u32, centre| {
            canvas.zoomed(centre, easing::back_out((5.0 * age).min(1.0)).max(0.05), || {
                faded.icon(icon, side, centre)
            });
        };
        match tell {
            Tell::Dust(at) => pop("arena/dust", 56, sand.point(at)),
            Tell::Noise { at, is_growl } => pop(noise_icon(is_growl), 46, sand.point(at)),
            Tell::Gaze { from, at } => {
                let outward = if from.x > 0.0 { 1.0 } else { -1.0 };
                let eye = sand.point(from) + vec2(30.0 * outward, 0.0);
                let way: Vec2 = (sand.point(at) - eye).normalized();
                let end = eye + way * 760.0 * easing::cubic_out((2.0 * age).min(1.0));
                let beam = vec![eye, end + way.rot90() * 46.0, end - way.rot90() * 46.0];
                canvas.clipped(sand.rect).painter.add(Shape::convex_polygon(
                    beam,
                    palette::PURPLE.gamma_multiply(0.3),
                    (0.0, palette::PURPLE),
                ));
                canvas.mirrored(outward > 0.0, eye, || canvas.icon("arena/pointer", 64, eye));
            }
        }
    }
}
