//! What there is to paint with, and how each looks.

use bevy_egui::egui::{Button, Rect, Ui, Vec2, vec2};

use crate::{
    content::{
        Tile,
        schema::{self, Wanted},
    },
    seats::{TEAMS, TeamId},
    session::modes::workshop::{Brush, MapDraft},
    ui::{
        kit::Canvas,
        workshop::{WorkshopUi, widgets::note},
    },
    view::{Art, palette},
};

const SWATCH: f32 = 58.0;

pub(super) fn drawing(tile: Tile) -> &'static str {
    tile.art()
}

pub(super) fn draw(ui: &mut Ui, workshop_ui: &WorkshopUi, draft: &MapDraft, chosen: &mut Brush) {
    let stalls = draft.pools.keys().map(|&sign| Brush::Stall(sign));
    let brushes = Brush::plain().chain((0..TEAMS).map(Brush::Start)).chain(stalls);
    ui.horizontal_wrapped(|ui| {
        for brush in brushes {
            let button =
                ui.add(Button::new("").selected(brush == *chosen).min_size(Vec2::splat(SWATCH)));
            paint(&workshop_ui.canvas_in(ui), draft, brush, button.rect.shrink(8.0));
            if button.on_hover_text(name(workshop_ui, draft, brush)).clicked() {
                *chosen = brush;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        if let Some(ingredient) =
            workshop_ui.picker(ui, &workshop_ui.text.get("maps-new-stall"), Wanted::Ingredient, &[])
        {
            let mut stocked = draft.clone();
            *chosen = stocked.add_stall(&ingredient);
            workshop_ui.edit(stocked.into_edit());
        }
        note(ui, &name(workshop_ui, draft, *chosen));
    });
    if let Brush::Stall(sign) = *chosen {
        let pool = draft.pool_address(sign);
        workshop_ui
            .drafts
            .get(&pool)
            .inspect(|&part| workshop_ui.value(ui, &schema::POOL, &pool, part));
    }
}

pub(super) fn name(workshop_ui: &WorkshopUi, draft: &MapDraft, brush: Brush) -> String {
    match brush {
        Brush::Tile(tile) => workshop_ui.text.title("variant", &format!("{tile:?}")),
        Brush::Start(team) => workshop_ui.text.format(
            "brush-start",
            [("team", workshop_ui.canvas.team_name(TeamId(team as u8)).into())],
        ),
        Brush::Stall(sign) => {
            let pool: Vec<String> = draft
                .pools
                .get(&sign)
                .into_iter()
                .flatten()
                .map(|id| workshop_ui.text.title("food", id))
                .collect();
            workshop_ui.text.format(
                "brush-stall",
                [("count", pool.len().into()), ("foods", pool.join(", ").into())],
            )
        }
    }
}

pub(super) fn paint(canvas: &Canvas, draft: &MapDraft, brush: Brush, square: Rect) {
    let (side, centre) = (square.width(), square.center());
    match brush {
        Brush::Tile(tile) => canvas.icon(drawing(tile), side.ceil() as u32, centre),
        Brush::Start(team) => {
            canvas.icon(palette::team(TeamId(team as u8)).emblem, (0.8 * side) as u32, centre)
        }
        Brush::Stall(sign) => {
            canvas.icon(drawing(Tile::FoodPoint), side.ceil() as u32, centre);
            let pool = draft.pools.get(&sign).map_or(&[][..], |pool| &pool[..pool.len().min(3)]);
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
