//! A small picture of a map.

use bevy_egui::egui::{Color32, Mesh, Rect, StrokeKind, Vec2, vec2};

use super::kit::Canvas;
use crate::{
    content::{Cell, Direction, Map, Tile},
    seats::SeatId,
    view::palette,
};

/// The smallest cell that gets a drawing, in points. In a smaller one it would be a smudge.
pub(super) const SMALLEST_DRAWING: f32 = 12.0;

/// Where a map has been drawn.
pub(super) struct MapPicture {
    pub rect: Rect,
    pub side: f32,
}

impl MapPicture {
    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.rect.min + vec2(cell.x as f32, cell.y as f32) * self.side,
            Vec2::splat(self.side),
        )
    }
}

/// Draws a map's fixtures, as large as fits `within`.
pub(super) fn draw_plan(canvas: &Canvas, map: &Map, within: Rect) -> MapPicture {
    let layout = &map.layout;
    let cells = vec2(layout.size().x as f32, layout.size().y as f32);
    let side = (within.size() / cells).min_elem();
    let plan = MapPicture { rect: Rect::from_center_size(within.center(), cells * side), side };
    let has_drawing = |cell: &Cell| side >= SMALLEST_DRAWING && layout.tile(*cell).is_station();

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(plan.rect, palette::FLOOR);
    let plain = layout.cells().filter(|cell| !layout.is_floor(*cell) && !has_drawing(cell));
    let plain: Vec<Cell> = plain.collect();
    for run in plain.chunk_by(|&one, &next| {
        one.step(Direction::East) == next && layout.tile(one) == layout.tile(next)
    }) {
        let rect = plan.square(run[0]).union(plan.square(run[run.len() - 1]));
        mesh.add_colored_rect(rect, colour(layout.tile(run[0])));
    }
    canvas.painter.add(mesh);
    canvas.painter.rect_stroke(plan.rect, 2, (3.0, palette::INK), StrokeKind::Outside);
    for cell in layout.cells().filter(has_drawing) {
        match map.pools.get(&cell).map(|pool| &**pool) {
            Some(&[food]) => canvas.food(food, side as u32 + 2, plan.square(cell).center()),
            _ => {
                canvas.icon(layout.tile(cell).art(), side.ceil() as u32, plan.square(cell).center())
            }
        }
    }
    plan
}

/// Draws a map's fixtures and where each team starts, as large as fits `within`.
pub(super) fn draw(canvas: &Canvas, map: &Map, within: Rect) {
    let plan = draw_plan(canvas, map, within);
    for (chef, &start) in SeatId::all().zip(&map.starts) {
        canvas.icon(
            palette::team(chef.team()).emblem,
            plan.side.max(10.0) as u32,
            plan.square(start).center(),
        );
    }
}

pub(super) fn colour(tile: Tile) -> Color32 {
    match tile {
        Tile::Floor => palette::FLOOR,
        Tile::Wall => palette::ROOF,
        Tile::FoodPoint => palette::DEEP_LAUREL,
        Tile::Stove => palette::INK,
        Tile::Bin => palette::QUIET,
        Tile::ServingPoint => palette::PURPLE,
        _ => palette::MARBLE,
    }
}
