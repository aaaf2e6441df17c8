//! Where the chefs spent their time.

use bevy_egui::egui::{Mesh, Sense, Ui, vec2};

use super::plots::sides;
use crate::{
    session::modes::workshop::lab::Results,
    ui::{
        map_picture,
        workshop::{WorkshopUi, widgets::note},
    },
    view::palette,
};

/// Draws the heat maps. Before and after share one scale.
pub(super) fn draw(ui: &mut Ui, workshop_ui: &WorkshopUi, results: &Results) {
    note(ui, &workshop_ui.text.get("plot-heat-help"));
    let sides = sides(workshop_ui, results);
    let most = sides
        .iter()
        .flat_map(|(.., findings)| findings.visits.values())
        .max()
        .map_or(1.0, |&most| most as f32);
    let size = vec2(ui.available_width(), ui.available_height() / sides.len() as f32 - 44.0);
    for (name, _, findings) in &sides {
        let Some(map) = &findings.map else { continue };
        ui.label(name);
        let shape = map.layout.size().as_vec2();
        let (room, _) = ui.allocate_exact_size(
            vec2(size.x, size.y.min(size.x * shape.y / shape.x)),
            Sense::hover(),
        );
        let plan =
            map_picture::draw_plan(&workshop_ui.canvas_in(ui), map, &map.layout, room.shrink(3.0));
        let mut heat = Mesh::default();
        for (&cell, &ticks) in &findings.visits {
            // The curve keeps a few crowded cells from washing out the paths between them.
            let warmth = (ticks as f32 / most).powf(0.7);
            let colour = match warmth < 0.5 {
                true => palette::FLOOR.lerp_to_gamma(palette::MOTIVATION, 2.0 * warmth),
                false => palette::MOTIVATION.lerp_to_gamma(palette::PURPLE, 2.0 * warmth - 1.0),
            };
            heat.add_colored_rect(plan.square(cell), colour);
        }
        ui.painter().add(heat);
    }
}
