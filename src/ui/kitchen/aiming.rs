//! The path of a throw that is being aimed, and a Space gate's marker.

use bevy::prelude::{Query, Res};
use bevy_egui::egui::Shape;

use super::Overlay;
use crate::{
    content::{CELL, Cell, Layout, Length},
    session::games::kitchen::KitchenView,
    sim::kitchen::{Chef, Trajectory},
    ui::kit::CanvasParam,
    view::{
        kitchen::{CELL_SIZE, Pane, cell_to_world, to_world},
        palette,
    },
};

const DOT_SPACING: Length = CELL * 18 / 64;

pub(super) fn draw(mut canvas_param: CanvasParam, game: Res<KitchenView>, panes: Query<&Pane>) {
    let (canvas, frame, rules) = (canvas_param.canvas(), game.frame(), game.rules());
    for overlay in Overlay::all(&canvas, &panes) {
        for chef in overlay.pane.role.eyes.iter().filter_map(|&id| frame.chef(id)) {
            let controller = game.controller(chef.id);
            if let Some(distance) = controller.aim(chef, rules) {
                draw_throw(
                    &overlay,
                    Trajectory::new(chef.body.cell(), chef.body.facing, distance),
                    frame.layout(rules),
                );
            }
            if let Some((cell, is_open)) = controller.marker(chef, frame, rules) {
                draw_gate(&overlay, chef, rules.powers(chef.talent).gate_range, cell, is_open);
            }
        }
    }
}

fn frame_cell(overlay: &Overlay, name: &'static str, cell: Cell) {
    overlay.canvas.icon(
        name,
        (CELL_SIZE * overlay.pane.zoom) as u32 + 8,
        overlay.at(cell_to_world(cell)),
    );
}

fn draw_throw(overlay: &Overlay, mut path: Trajectory, layout: &Layout) {
    let canvas = &overlay.canvas;
    frame_cell(overlay, "effect/landing", path.landing(layout));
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

fn draw_gate(overlay: &Overlay, chef: &Chef, range: i32, marker: Cell, is_open: bool) {
    let [from, to] = [chef.body.cell(), marker].map(|cell| overlay.at(cell_to_world(cell)));
    let stroke = (3.0, palette::PURPLE);
    overlay.canvas.painter.circle_stroke(
        from,
        (range as f32 + 0.5) * CELL_SIZE * overlay.pane.zoom,
        stroke,
    );
    overlay.canvas.painter.extend(Shape::dashed_line(&[from, to], stroke, 8.0, 8.0));
    frame_cell(overlay, if is_open { "effect/portal" } else { "effect/blocked" }, marker);
}
