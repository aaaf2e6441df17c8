//! The Rome that a map gets when it names no look: a mosaic, pillars, greenery and a crowd.

use bevy::prelude::*;

use super::{
    CELL_SIZE, MatchEntity, ViewSystems, cell_to_world,
    scenery::Lively,
    space::{Depth, TILE, nudged},
};
use crate::{
    content::{Cell, Direction, Layout, Motion, Tile},
    session::games::kitchen::KitchenView,
    view::Art,
};

pub(super) fn plugin(app: &mut App) {
    let has_no_look = |game: Res<KitchenView>| game.rules().map.dressing.look.is_none();
    app.add_systems(
        Update,
        (decorate, seat_crowd)
            .run_if(resource_exists::<KitchenView>.and_then(has_no_look))
            .in_set(ViewSystems::Build),
    );
}

/// The middle of the map, in world units.
fn middle(layout: &Layout) -> Vec2 {
    layout.size().as_vec2() * Vec2::new(0.5, -0.5) * CELL_SIZE
}

/// Adds pillars at the corners, banners beside serving points, and greenery here and there.
fn decorate(game: Res<KitchenView>, mut commands: Commands) {
    let layout = &game.rules().map.layout;
    let last = layout.size() - 1;
    commands.spawn((
        MatchEntity,
        Art::new("scenery/mosaic", 230),
        nudged(Depth::Floor.at(middle(layout)), Vec3::Z * 20.0),
    ));
    let is_wall =
        |cell: &Cell| game.rules().map.layouts().all(|phase| phase.tile(*cell) == Tile::Wall);
    for cell in layout.cells().filter(is_wall) {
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
            commands.spawn((MatchEntity, art, transform, Lively::new(Motion::Cheer, transform)));
        }
    }
}
