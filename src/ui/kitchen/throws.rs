//! The path of a throw that is being aimed.

use bevy::prelude::{Query, Res};

use super::Overlay;
use crate::{
    content::{CELL, Length},
    session::Match,
    sim::kitchen::Trajectory,
    ui::kit::Easel,
    view::{
        kitchen::{CELL_SIZE, Pane, cell_to_world, to_world},
        palette,
    },
};

const DOT_SPACING: Length = CELL * 18 / 64;

pub(super) fn draw(mut easel: Easel, game: Res<Match>, panes: Query<&Pane>) {
    let (canvas, rules) = (easel.canvas(), game.rules());
    let layout = &rules.map.layout;
    for overlay in panes.iter().map(|pane| Overlay::new(&canvas, pane)) {
        let canvas = &overlay.canvas;
        for chef in &game.frame().chefs {
            let Some(distance) = game.controller(chef.id).aim(rules) else {
                continue;
            };
            let mut path = Trajectory::new(chef.body.cell(), chef.body.facing, distance);
            let side = (CELL_SIZE * overlay.pane.zoom / 4.0).round() as u32 * 4 + 8;
            canvas.icon("effect/landing", side, overlay.at(cell_to_world(path.landing(layout))));
            while !path.has_ended() {
                path.advance(layout, DOT_SPACING, |at| {
                    canvas.icon("effect/spark", 32, overlay.at(to_world(at)))
                });
                // The first dots would only cover the thrower.
                if path.flown > CELL / 2 {
                    canvas.painter.circle(
                        overlay.at(to_world(path.position())),
                        3.2,
                        palette::MARBLE,
                        (2.0, palette::INK),
                    );
                }
            }
        }
    }
}
