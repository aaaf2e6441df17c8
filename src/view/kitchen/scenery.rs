//! What never changes in a match: the floor, the walls, and the Rome around them.

use bevy::prelude::*;

use super::{
    CELL_SIZE, MatchEntity, ViewSystems, cell_to_world,
    space::{Depth, TILE, nudged},
};
use crate::{
    content::{Cell, Direction, Layout, Tile},
    session::games::kitchen::KitchenView,
    sim::kitchen::KitchenEvent,
    view::{Art, palette},
};

const OUTLINE: f32 = 3.0;
const CHEER_SECONDS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (lay_floor, raise_walls, decorate, seat_crowd).in_set(ViewSystems::Build),
            stir_crowd.in_set(ViewSystems::Animate),
        ),
    );
}

/// Whether a cell is drawn as wall. A serving point is let into any wall that it touches.
fn is_masonry(layout: &Layout, cell: Cell) -> bool {
    let is_wall = |cell: Cell| layout.tile(cell) == Tile::Wall;
    let touches_wall = || Direction::STRAIGHT.into_iter().any(|way| is_wall(cell.step(way)));
    is_wall(cell) || (layout.tile(cell) == Tile::ServingPoint && touches_wall())
}

fn patch(colour: Color, size: Vec2, transform: Transform) -> impl Bundle {
    (MatchEntity, Sprite::from_color(colour, size), transform)
}

/// The middle of the map, in world units.
fn middle(layout: &Layout) -> Vec2 {
    layout.size().as_vec2() * Vec2::new(0.5, -0.5) * CELL_SIZE
}

fn lay_floor(game: Res<KitchenView>, mut commands: Commands) {
    let layout = &game.rules().map.layout;
    let size = layout.size().as_vec2() * CELL_SIZE + 2.0 * OUTLINE;
    commands.spawn(patch(palette::color(palette::INK), size, Depth::Backing.at(middle(layout))));
    commands.spawn((MatchEntity, Art::new("scenery/mosaic", 230), Depth::Inlay.at(middle(layout))));

    let shadow = palette::color(palette::SHADE).with_alpha(0.3);
    for cell in layout.cells() {
        let position = cell_to_world(cell);
        if !is_masonry(layout, cell) {
            commands.spawn((
                MatchEntity,
                Art::new("kitchen/floor", TILE),
                Depth::Floor.at(position),
            ));
        }
        let below = cell.step(Direction::South);
        if !matches!(layout.tile(cell), Tile::Floor | Tile::Bin) && layout.is_floor(below) {
            let foot = position + Vec2::new(3.0, -CELL_SIZE / 2.0);
            commands.spawn(patch(shadow, Vec2::new(CELL_SIZE, 14.0), Depth::Shadows.at(foot)));
        }
    }
}

fn raise_walls(game: Res<KitchenView>, mut commands: Commands) {
    let layout = &game.rules().map.layout;
    for cell in layout.cells().filter(|&cell| is_masonry(layout, cell)) {
        let position = cell_to_world(cell);
        let shows_face =
            cell.y == layout.size().y - 1 || !is_masonry(layout, cell.step(Direction::South));
        let name = if shows_face { "kitchen/wall" } else { "kitchen/wall_top" };
        commands.spawn((MatchEntity, Art::new(name, TILE), Depth::Walls.at(position)));

        // The drawing of the face has its own ink at the bottom.
        for way in [Direction::North, Direction::East, Direction::West] {
            if !is_masonry(layout, cell.step(way)) {
                let outward = way.vector().as_vec2() * Vec2::new(1.0, -1.0);
                let size = CELL_SIZE - outward.abs() * (CELL_SIZE - OUTLINE);
                let edge = position + outward * (CELL_SIZE - OUTLINE) / 2.0;
                commands.spawn(patch(palette::color(palette::INK), size, Depth::WallTrim.at(edge)));
            }
        }
    }
}

/// Adds pillars at the corners, banners beside serving points, and greenery here and there.
fn decorate(game: Res<KitchenView>, mut commands: Commands) {
    let layout = &game.rules().map.layout;
    let last = layout.size() - 1;
    for cell in layout.cells().filter(|&cell| layout.tile(cell) == Tile::Wall) {
        let mut place = |art: Art, lift: Vec3| {
            commands.spawn((
                MatchEntity,
                art,
                nudged(Depth::WallTrim.at(cell_to_world(cell)), lift),
            ));
        };
        let is_corner = [0, last.x].contains(&cell.x) && [0, last.y].contains(&cell.y);
        let flanks_hatch = [-2, 2]
            .into_iter()
            .any(|x| layout.tile(cell.offset(IVec2::new(x, 0))) == Tile::ServingPoint);
        if is_corner {
            let ornament = if cell.y == 0 { "scenery/brazier" } else { "scenery/shrub" };
            place(Art::new("scenery/pillar", TILE), Vec3::Z);
            place(Art::new(ornament, 56), Vec3::new(0.0, 12.0, 2.0));
        } else if flanks_hatch && layout.is_floor(cell.step(Direction::South)) {
            place(Art::new("scenery/banner", 56), Vec3::new(0.0, -4.0, 1.0));
        } else if cell == Cell::new(last.x, last.y / 3) {
            place(Art::new("scenery/goose", 56), Vec3::Z);
        } else if (cell.x * 5 + cell.y * 3) % 13 == 2 {
            place(Art::new("scenery/vine", 60), Vec3::new(0.0, 12.0, 1.0));
        }
    }
}

#[derive(Component)]
struct Spectator {
    seat: Vec3,
}

/// Spawns the spectators, along the middle of the bottom wall.
fn seat_crowd(game: Res<KitchenView>, mut commands: Commands) {
    const SPACING: f32 = 48.0;
    let layout = &game.rules().map.layout;
    let row = layout.size().y - 1;
    let each_side = layout.size().x * 2 / 5;
    for place in -each_side..=each_side {
        let x = middle(layout).x + place as f32 * SPACING;
        let cell_at = |x: f32| Cell::new((x / CELL_SIZE) as i32, row);
        if [x - SPACING / 2.0, x + SPACING / 2.0]
            .iter()
            .all(|&x| layout.tile(cell_at(x)) == Tile::Wall)
        {
            let position = Vec2::new(x, cell_to_world(cell_at(x)).y - 8.0);
            let transform = nudged(Depth::WallTrim.at(position), Vec3::Z * 3.0);
            let art = Art::spectator(place, 54);
            commands.spawn((
                MatchEntity,
                art,
                transform,
                Spectator { seat: transform.translation },
            ));
        }
    }
}

/// Makes the crowd sway, and jump for each dish that is served.
fn stir_crowd(
    time: Res<Time>,
    mut events: MessageReader<KitchenEvent>,
    mut cheer: Local<f32>,
    mut crowd: Query<(&Spectator, &mut Transform)>,
) {
    let served = events.read().filter(|event| matches!(event, KitchenEvent::Served { .. })).count();
    *cheer = if served > 0 { 1.0 } else { (*cheer - time.delta_secs() / CHEER_SECONDS).max(0.0) };
    for (Spectator { seat }, mut transform) in &mut crowd {
        let beat = |rate: f32| (time.elapsed_secs() * rate + seat.x).sin().abs();
        transform.translation.y = seat.y + 2.0 * beat(1.5) + 12.0 * *cheer * beat(9.0);
    }
}
