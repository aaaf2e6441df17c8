//! The gladiator and his challengers.

use std::f32::consts::TAU;

use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Vec2, emath::easing, vec2};

use super::stadium::{self, Sand};
use crate::{
    seats::SeatId,
    sim::arena::Gladiator,
    ui::kit::Canvas,
    view::{
        Art, Tint,
        palette::{self, INK, MARBLE},
    },
};

/// Draws a challenger standing at `feet`, in their team's colour, with its shape on their chest.
pub(super) fn challenger(canvas: &Canvas, chef: SeatId, pose: &'static str, side: u32, feet: Pos2) {
    let (team, size) = (palette::team(chef.team()), side as f32);
    canvas.painter.add(Shape::ellipse_filled(feet, vec2(0.4, 0.16) * size, INK));
    canvas.painter.add(Shape::ellipse_filled(feet, vec2(0.36, 0.125) * size, team.colour));
    canvas.picture(Art::new(pose, side).dyed(Tint::Chef(chef)), feet - vec2(0.0, 0.44 * size));
    if pose != "arena/challenger_down" {
        canvas.tinted_picture(
            Art::new(team.mark, side / 6),
            feet - vec2(0.0, 0.2 * size),
            team.contrast,
        );
    }
}

/// Draws the gladiator's reach, grown as far as `progress`, from 0 to 1.
pub(super) fn reach(canvas: &Canvas, sand: Sand, gladiator: Gladiator, metres: f64, progress: f32) {
    const SIDES: u8 = 120;
    let (centre, radius) =
        (sand.point(gladiator.at), sand.length(metres) * easing::cubic_out(progress));
    let colour = if gladiator.attacks { palette::RED } else { palette::LAUREL };
    let rim = |radius: f32| {
        let ways = (0..SIDES).map(|side| Vec2::angled(TAU * f32::from(side) / f32::from(SIDES)));
        ways.map(|way| stadium::within_wall(canvas, centre + way * radius)).collect()
    };
    canvas.painter.add(Shape::convex_polygon(
        rim(radius),
        colour.gamma_multiply(0.4),
        Stroke::NONE,
    ));
    for stroke in [(9.0, INK), (5.0, colour)] {
        canvas.painter.add(Shape::closed_line(rim(radius + 4.5), stroke));
    }
}

/// Draws the gladiator, who bursts from the sand as `progress` goes from 0 to 1.
pub(super) fn gladiator(
    canvas: &Canvas,
    sand: Sand,
    gladiator: Gladiator,
    is_felled: bool,
    side: u32,
    progress: f32,
) {
    let (feet, size) = (sand.point(gladiator.at), side as f32);
    let pose = match (gladiator.attacks, is_felled) {
        (true, _) => "arena/gladiator_attack",
        (false, true) => "arena/gladiator_down",
        (false, false) => "arena/gladiator_rest",
    };
    canvas.zoomed(feet, easing::back_out((2.0 * progress).min(1.0)).max(0.05), || {
        for way in [-1.0, 1.0] {
            canvas.icon("arena/dust", side / 2, feet + vec2(0.32 * size * way, 0.0));
        }
        canvas.icon(pose, side, feet - vec2(0.0, 0.38 * size));
    });
    if gladiator.attacks {
        let angle = std::f32::consts::TAU * easing::cubic_out(progress);
        canvas.tilted(feet, angle, || {
            canvas.icon("arena/slash", side, feet - Vec2::splat(0.42 * size))
        });
    }
    let (mood, fill) = if gladiator.attacks {
        ("mood-attacking", palette::DEEP_RED)
    } else {
        ("mood-resting", palette::DEEP_LAUREL)
    };
    canvas.tag(&canvas.text.get(mood), fill, MARBLE, |tag| {
        Rect::from_center_size(feet + vec2(0.0, 0.3 * size), tag)
    });
}
