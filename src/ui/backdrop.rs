//! The purple hall behind every screen but the kitchen and the arena.

use bevy::prelude::{App, IntoScheduleConfigs, not};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Vec2, pos2, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam},
};
use crate::view::{Art, DESIGN_SIZE, arena::shows_arena, kitchen::shows_kitchen, palette};

const PATTERN_STEP: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    let hall = draw.in_set(UiLayer::Backdrop).run_if(not(shows_kitchen)).run_if(not(shows_arena));
    app.add_systems(EguiPrimaryContextPass, hall);
}

fn draw(mut canvas_param: CanvasParam) {
    let canvas = canvas_param.canvas();
    let screen = canvas.window;
    canvas.painter.rect_filled(screen.expand(1.0), 0, palette::BACKDROP);
    let diamond = palette::BACKDROP.lerp_to_gamma(palette::PURPLE, 0.25);
    for row in 0..=(screen.height() / PATTERN_STEP) as u16 {
        for column in 0..=(screen.width() / PATTERN_STEP) as u16 {
            let centre = pos2(f32::from(column) + 0.5 * f32::from(row % 2), f32::from(row) + 0.5)
                * PATTERN_STEP;
            for way in [Vec2::UP, Vec2::DOWN] {
                canvas.pointer(centre + way * 7.0, way * 7.5, diamond);
            }
        }
    }
}

/// Draws a paved floor with a wall of spectators behind it, and a column each side if they fit.
pub(super) fn arena(canvas: &Canvas) {
    let page = canvas.page_area();
    let (screen, top) = (canvas.screen(), page.bottom() - page.height() / 4.0);
    let dim = palette::MARBLE.lerp_to_gamma(palette::PURPLE, 0.3);
    for seat in 0..=(screen.width() / 54.0) as usize {
        let bob = 3.0 * canvas.wave(3.0, seat as f32 * 1.7);
        let centre = pos2(seat as f32 * 54.0 + 18.0, top - 80.0 + bob);
        canvas.tinted_picture(Art::spectator((seat + seat / 4) as i32, 64), centre, dim);
    }
    canvas.painter.rect_filled(
        Rect::from_x_y_ranges(screen.x_range(), top - 67.0..=screen.bottom()),
        0,
        palette::INK,
    );
    for row in -1..=((screen.bottom() - top) / 64.0) as i16 {
        for column in 0..=(screen.width() / 62.0) as i16 {
            let centre =
                pos2(f32::from(column) * 63.0, top + f32::from(row) * 63.0) + Vec2::splat(31.0);
            canvas.icon(if row < 0 { "kitchen/wall" } else { "kitchen/floor" }, 65, centre);
        }
    }
    if screen.width().round() < DESIGN_SIZE.x {
        return;
    }
    for x in [screen.left() + 70.0, screen.right() - 70.0] {
        canvas.picture(Art::new("scenery/column", 112).with_height(448), pos2(x, top - 190.0));
        canvas.icon("scenery/brazier", 92, pos2(x, top - 190.0) - vec2(0.0, 258.0));
    }
}
