//! What there is to paint with, and how each looks.

use bevy_egui::egui::{Button, Rect, Ui, Vec2, vec2};

use crate::{
    content::{
        TEAMS, Tile,
        schema::{self, Wanted},
    },
    session::workshop::{Brush, Sketch},
    sim::kitchen::TeamId,
    ui::{
        kit::Canvas,
        map_picture,
        workshop::{Bench, widgets::note},
    },
    view::{Art, palette},
};

const SWATCH: f32 = 58.0;

pub(super) fn drawing(tile: Tile) -> &'static str {
    map_picture::looks(tile).1
}

pub(super) fn draw(ui: &mut Ui, bench: &Bench, sketch: &Sketch, chosen: &mut Brush) {
    let stalls = sketch.pools.keys().map(|&sign| Brush::Stall(sign));
    let brushes = Brush::TILES
        .map(|(tile, _)| Brush::Tile(tile))
        .into_iter()
        .chain((0..TEAMS).map(Brush::Start))
        .chain(stalls);
    ui.horizontal_wrapped(|ui| {
        for brush in brushes {
            let button =
                ui.add(Button::new("").selected(brush == *chosen).min_size(Vec2::splat(SWATCH)));
            paint(&bench.canvas_in(ui), sketch, brush, button.rect.shrink(8.0));
            if button.on_hover_text(name(bench, sketch, brush)).clicked() {
                *chosen = brush;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        if let Some(ingredient) =
            bench.picker(ui, &bench.text.get("maps-new-stall"), Wanted::Ingredient, &[])
        {
            let mut stocked = sketch.clone();
            *chosen = stocked.add_stall(&ingredient);
            bench.edit(stocked.into_edit());
        }
        note(ui, &name(bench, sketch, *chosen));
    });
    if let Brush::Stall(sign) = *chosen {
        let pool = sketch.pool_address(sign);
        bench.desk.get(&pool).inspect(|&part| bench.value(ui, &schema::POOL, &pool, part));
    }
}

pub(super) fn name(bench: &Bench, sketch: &Sketch, brush: Brush) -> String {
    match brush {
        Brush::Tile(tile) => bench.text.title("variant", &format!("{tile:?}")),
        Brush::Start(team) => bench
            .text
            .format("brush-start", [("team", bench.canvas.team_name(TeamId(team as u8)).into())]),
        Brush::Stall(sign) => {
            let pool: Vec<String> = sketch
                .pools
                .get(&sign)
                .into_iter()
                .flatten()
                .map(|id| bench.text.title("food", id))
                .collect();
            bench.text.format(
                "brush-stall",
                [("count", pool.len().into()), ("foods", pool.join(", ").into())],
            )
        }
    }
}

pub(super) fn paint(canvas: &Canvas, sketch: &Sketch, brush: Brush, square: Rect) {
    let (side, centre) = (square.width(), square.center());
    match brush {
        Brush::Tile(tile) => canvas.icon(drawing(tile), side.ceil() as u32, centre),
        Brush::Start(team) => {
            canvas.icon(palette::team(TeamId(team as u8)).emblem, (0.8 * side) as u32, centre)
        }
        Brush::Stall(sign) => {
            canvas.icon(drawing(Tile::FoodPoint), side.ceil() as u32, centre);
            let pool = sketch.pools.get(&sign).map_or(&[][..], |pool| &pool[..pool.len().min(3)]);
            for (index, food) in pool.iter().enumerate() {
                let offset =
                    vec2(0.28 * (index as f32 - (pool.len() - 1) as f32 / 2.0), 0.12) * side;
                canvas.picture(
                    Art::named_food(food, (side * if pool.len() > 1 { 0.5 } else { 0.7 }) as u32),
                    centre + offset,
                );
            }
        }
    }
}
