//! Says why a team's program was stopped.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, vec2};

use crate::{
    bots::external::Failure,
    content::{TICKS_PER_SECOND, Ticks},
    session::games::kitchen::KitchenView,
    ui::kit::{Canvas, CanvasParam},
};

const SHOWN_FOR: Ticks = 12 * TICKS_PER_SECOND;

pub(super) fn draw(mut canvas_param: CanvasParam, game: Res<KitchenView>) {
    let (canvas, now) = (canvas_param.canvas(), game.frame().clock.now);
    let fresh = game.failures().iter().filter(|failure| now < failure.tick + SHOWN_FOR);
    for (row, failure) in fresh.enumerate() {
        let foot = canvas.screen().center_bottom() - vec2(82.0, 10.0 + 60.0 * row as f32);
        canvas.notice(
            &describe(&canvas, failure),
            Align2::CENTER_BOTTOM.anchor_size(foot, vec2(1040.0, 56.0)),
        );
    }
}

pub(in crate::ui) fn describe(canvas: &Canvas, failure: &Failure) -> String {
    let team = canvas.text.team_name(failure.team);
    canvas
        .text
        .format("program-failed", [("team", team.into()), ("cause", failure.cause.as_str().into())])
}
