//! A small picture of a map.

use bevy_egui::egui::{Color32, Mesh, Rect, StrokeKind, Vec2, vec2};

use super::kit::Canvas;
use crate::{
    content::{Cell, Direction, Layout, Look, Map, Tile},
    seats::SeatId,
    view::palette,
};

/// The smallest cell that gets a drawing, in points. In a smaller one it would be a smudge.
pub(super) const SMALLEST_DRAWING: f32 = 12.0;

const WATER: Color32 = Color32::from_rgb(0x2F, 0xA8, 0xD2);
const LAVA: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x1E);

/// Where a map has been drawn.
pub(super) struct MapPicture {
    pub rect: Rect,
    pub side: f32,
}

impl MapPicture {
    /// The place of a rectangle that is given in cells.
    pub fn area(&self, cells: bevy::math::Rect) -> Rect {
        let [min, max] = [cells.min, cells.max]
            .map(|corner| self.rect.min + vec2(corner.x, corner.y) * self.side);
        Rect::from_min_max(min, max)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.rect.min + vec2(cell.x as f32, cell.y as f32) * self.side,
            Vec2::splat(self.side),
        )
    }
}

/// Draws one of a map's layouts, as large as fits `within`.
pub(super) fn draw_plan(canvas: &Canvas, map: &Map, layout: &Layout, within: Rect) -> MapPicture {
    let look = canvas.content.looks.get(map.dressing.look.as_deref());
    let cells = vec2(layout.size().x as f32, layout.size().y as f32);
    let side = (within.size() / cells).min_elem();
    let plan = MapPicture { rect: Rect::from_center_size(within.center(), cells * side), side };
    let has_drawing = |cell: &Cell| {
        side >= SMALLEST_DRAWING
            && (layout.tile(*cell).is_station() || matches!(layout.tile(*cell), Tile::Passage(_)))
            && layout.flow(*cell, false).is_none()
    };

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(plan.rect, colour(Tile::Floor, look));
    for (prop, copies) in
        map.dressing.scenery.iter().filter_map(|piece| piece.lay_out(canvas.content))
    {
        if let Some([red, green, blue]) = prop.colour
            && let Some(cells) = copies.reduce(|all, copy| all.union(copy))
        {
            mesh.add_colored_rect(
                plan.area(cells).intersect(plan.rect),
                Color32::from_rgb(red, green, blue),
            );
        }
    }
    let plain =
        layout.cells().filter(|cell| layout.tile(*cell) != Tile::Floor && !has_drawing(cell));
    let plain: Vec<Cell> = plain.collect();
    for run in plain.chunk_by(|&one, &next| {
        one.step(Direction::East) == next && layout.tile(one) == layout.tile(next)
    }) {
        let rect = plan.square(run[0]).union(plan.square(run[run.len() - 1]));
        mesh.add_colored_rect(rect, colour(layout.tile(run[0]), look));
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

/// Draws a map's fixtures and where these `chefs` start, as large as fits `within`.
pub(super) fn draw(canvas: &Canvas, map: &Map, chefs: &[SeatId], within: Rect) {
    let plan = draw_plan(canvas, map, &map.layout, within);
    for (chef, start) in map.place(chefs) {
        canvas.icon(
            palette::team(chef.team()).emblem,
            plan.side.max(10.0) as u32,
            plan.square(start).center(),
        );
    }
}

pub(super) fn colour(tile: Tile, look: &Look) -> Color32 {
    let [floor, wall] = look.colours.map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    match tile {
        Tile::Floor => floor,
        Tile::Wall => wall,
        Tile::Water | Tile::Channel(_) => WATER,
        Tile::Wet => floor.lerp_to_gamma(WATER, 0.35),
        Tile::Lava => LAVA,
        Tile::Track(_) => floor.lerp_to_gamma(palette::DEEP_RED, 0.55),
        Tile::Rockfall => floor.lerp_to_gamma(palette::INK, 0.15),
        Tile::Gangplank(_) | Tile::Plate(_) => palette::GOLD,
        Tile::Passage(_) => palette::LABEL,
        Tile::FoodPoint => palette::DEEP_LAUREL,
        Tile::Stove => palette::INK,
        Tile::Bin => palette::QUIET,
        Tile::ServingPoint => palette::PURPLE,
        _ => palette::MARBLE,
    }
}
