//! Mines, traps and bombs, which only a replay shows.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::vec2;

use super::Overlay;
use crate::{
    session::games::kitchen::KitchenView,
    ui::kit::CanvasParam,
    view::{
        Art,
        kitchen::{CELL_SIZE, Pane, cell_to_world},
        palette,
    },
};

/// Draws the traps. A pane that has a chef's sight shows only their own team's.
pub(super) fn draw(mut canvas_param: CanvasParam, game: Res<KitchenView>, panes: Query<&Pane>) {
    let canvas = canvas_param.canvas();
    for overlay in Overlay::all(&canvas, &panes) {
        let radius = (0.4 * CELL_SIZE * overlay.pane.zoom).max(8.0).round();
        let traps = game.frame().traps.iter().filter(|trap| overlay.shows(trap.cell));
        for trap in traps
            .filter(|trap| overlay.pane.role.eyes.iter().all(|eye| eye.team() == trap.by.team()))
        {
            let (team, centre) =
                (palette::team(trap.by.team()), overlay.at(cell_to_world(trap.cell)));
            let canvas = &overlay.canvas;
            canvas.painter.circle(
                centre,
                radius,
                team.colour.gamma_multiply(0.45),
                (2.0, team.colour),
            );
            canvas.picture(Art::item(trap.item, (1.6 * radius) as u32), centre);
            canvas.icon(team.emblem, (0.8 * radius) as u32, centre + vec2(0.75, 0.75) * radius);
        }
    }
}
