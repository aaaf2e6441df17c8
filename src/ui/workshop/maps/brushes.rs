//! What there is to paint with, and how each looks.

use bevy_egui::egui::{Button, Rect, Ui, Vec2, vec2};

use crate::{
    content::{
        Direction, MAX_LINK, Tile,
        schema::{self, Wanted},
    },
    seats::{TEAMS, TeamId},
    session::modes::workshop::{Brush, MapDraft},
    ui::{
        kit::{Canvas, TextStyle},
        workshop::{
            WorkshopUi,
            widgets::{chips, note},
        },
    },
    view::{Art, palette},
};

const SWATCH: f32 = 46.0;

/// Draws the brushes, and the settings of the chosen one. Returns whether one was picked.
pub(super) fn draw(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    draft: &MapDraft,
    chosen: &mut Brush,
) -> bool {
    let (before, mut is_picked) = (*chosen, false);
    // A new brush keeps the number and the direction of the last, so that a lever follows its gangplank.
    let (number, way) =
        (before.tile().number().unwrap_or(1), before.tile().direction().unwrap_or(Direction::East));
    let tiles = Brush::plain().map(|brush| Brush::Tile(brush.tile().numbered(number).facing(way)));
    let stalls = draft.pools.keys().map(|&sign| Brush::Stall(sign));
    ui.horizontal_wrapped(|ui| {
        for brush in tiles.chain((0..TEAMS).map(Brush::Start)).chain(stalls).chain(draft.phased()) {
            let button =
                ui.add(Button::new("").selected(brush == before).min_size(Vec2::splat(SWATCH)));
            paint(&workshop_ui.canvas_in(ui), draft, brush, button.rect.shrink(5.0));
            if button.on_hover_text(name(workshop_ui, draft, brush)).clicked() {
                (*chosen, is_picked) = (brush, true);
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        let ingredient = workshop_ui.picker(
            ui,
            &workshop_ui.text.get("maps-new-stall"),
            Wanted::Ingredient,
            &[],
        );
        if workshop_ui.button(ui, "maps-new-phased") || ingredient.is_some() {
            let mut extended = draft.clone();
            *chosen = match ingredient {
                Some(ingredient) => extended.add_stall(&ingredient),
                None => extended.add_phased(workshop_ui.drafts),
            };
            workshop_ui.edit(extended.into_edit());
            is_picked = true;
        }
        note(ui, &name(workshop_ui, draft, *chosen));
    });
    draw_settings(ui, workshop_ui, draft, chosen);
    is_picked
}

fn draw_settings(ui: &mut Ui, workshop_ui: &WorkshopUi, draft: &MapDraft, brush: &mut Brush) {
    let mut list = |sign: char, shape| {
        let address = draft.list_address(sign);
        workshop_ui
            .drafts
            .get(&address)
            .inspect(|&part| workshop_ui.value(ui, shape, &address, part));
    };
    match brush {
        Brush::Stall(sign) => list(*sign, &schema::POOL),
        Brush::Phased(sign, _) => {
            let sign = *sign;
            list(sign, &schema::PHASED);
            *brush = draft
                .phased()
                .find(|own| matches!(own, Brush::Phased(other, _) if *other == sign))
                .unwrap_or(*brush);
        }
        Brush::Tile(tile) if tile.number().is_some() => {
            let numbered = (1..=MAX_LINK).map(|number| (tile.numbered(number), number.to_string()));
            chips(ui, tile, numbered.collect::<Vec<_>>());
        }
        Brush::Tile(tile) if tile.direction().is_some() => {
            let ways = Direction::STRAIGHT.map(|way| {
                (tile.facing(way), workshop_ui.text.title("variant", &format!("{way:?}")))
            });
            chips(ui, tile, ways);
        }
        _ => {}
    }
}

pub(super) fn name(workshop_ui: &WorkshopUi, draft: &MapDraft, brush: Brush) -> String {
    match brush {
        Brush::Tile(tile) => workshop_ui.text.title("variant", &tile.name()),
        Brush::Phased(..) => workshop_ui.text.title("variant", "Phased"),
        Brush::Start(team) => workshop_ui.text.format(
            "brush-start",
            [("team", workshop_ui.canvas.text.team_name(TeamId(team as u8)).into())],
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
        Brush::Tile(tile) => {
            canvas.icon(tile.art(), side.ceil() as u32, centre);
            if let Some(number) = tile.number() {
                canvas.write(
                    &number.to_string(),
                    TextStyle::new((0.45 * side).round(), palette::MARBLE).outlined(),
                    centre + vec2(0.28, 0.24) * side,
                );
            }
            if let Some(way) = tile.direction() {
                let way = vec2(way.vector().x as f32, way.vector().y as f32);
                canvas.painter.circle(centre, 0.3 * side, palette::MARBLE, (1.5, palette::INK));
                canvas.pointer(centre + way * 0.17 * side, way * 0.26 * side, palette::INK);
            }
        }
        Brush::Phased(sign, tile) => {
            canvas.icon(tile.art(), side.ceil() as u32, centre);
            canvas.icon("icon/hourglass", (0.6 * side) as u32, centre - vec2(0.14 * side, 0.0));
            canvas.write(
                &sign.to_string(),
                TextStyle::new((0.4 * side).round(), palette::MARBLE).outlined(),
                centre + vec2(0.28, 0.24) * side,
            );
        }
        Brush::Start(team) => {
            canvas.icon(palette::team(TeamId(team as u8)).emblem, (0.8 * side) as u32, centre)
        }
        Brush::Stall(sign) => {
            canvas.icon(Tile::FoodPoint.art(), side.ceil() as u32, centre);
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
