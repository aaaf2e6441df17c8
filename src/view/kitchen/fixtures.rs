//! The fixtures of the mechanics: gangplanks, levers, plates, sluices, passages and nests.

use bevy::prelude::*;

use super::{
    MatchEntity, ViewSystems, cell_to_world,
    scenery::Lively,
    space::{Depth, TILE, nudged, turned_to},
};
use crate::{
    content::{Cell, Direction, Layout, Motion, Tile},
    session::games::kitchen::KitchenView,
    sim::kitchen::Peril,
    view::Art,
};

/// The shapes by which the ends of a passage are told from those of another.
const PASSAGES: [&str; 3] = ["moon", "diamond", "clover"];

/// The distance between two links of a chain, in world units.
const LINK_SPACING: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn.in_set(ViewSystems::Build), show_states.in_set(ViewSystems::Animate)),
    );
}

/// A fixture whose drawing shows its state.
#[derive(Component)]
#[require(MatchEntity)]
struct Switched(Cell);

fn spawn(game: Res<KitchenView>, mut commands: Commands) {
    let layout = &game.rules().map.layout;
    for cell in layout.cells() {
        let (tile, position) = (layout.tile(cell), cell_to_world(cell));
        let (art, flat) =
            (Art::new(tile.art(), TILE), nudged(Depth::Markings.at(position), Vec3::Z * 10.0));
        match tile {
            Tile::Lever(_) | Tile::Sluice => {
                _ = commands.spawn((Switched(cell), art, Depth::Standing.at(position)))
            }
            Tile::Plate(_) => _ = commands.spawn((Switched(cell), art, flat)),
            Tile::Nest => _ = commands.spawn((MatchEntity, art, flat)),
            Tile::Gangplank(_) => {
                let bank = hinge(cell, layout);
                let sprite = Sprite { flip_x: bank == Direction::East, ..default() };
                let reaches = if sprite.flip_x { Direction::East } else { bank.turned(4) };
                commands.spawn((
                    Switched(cell),
                    art,
                    sprite,
                    flat.with_rotation(turned_to(reaches)),
                ));
            }
            Tile::Passage(number) => {
                let (shape, round) = (
                    PASSAGES[usize::from(number - 1) % PASSAGES.len()],
                    usize::from(number - 1) / PASSAGES.len(),
                );
                let dye = Sprite::from_color(
                    [Color::WHITE, Color::srgb(1.0, 0.7, 0.4), Color::srgb(0.5, 0.9, 1.0)][round],
                    Vec2::ZERO,
                );
                commands.spawn((
                    MatchEntity,
                    Art::new(format!("catacombs/passage_glow_{shape}"), 2 * TILE),
                    flat,
                    Lively::new(Motion::Flicker, flat),
                ));
                let arch = Art::new(format!("catacombs/passage_{shape}"), 96).with_height(80);
                commands.spawn((MatchEntity, arch, dye, nudged(flat, Vec3::new(0.0, 10.0, 1.0))));
            }
            _ => {}
        }
        if let Tile::Lever(number) | Tile::Plate(number) = tile {
            chain(cell, layout.stations(Tile::Gangplank(number)), &mut commands);
        }
    }
}

/// The side of a gangplank on which it is fixed to the bank.
fn hinge(cell: Cell, layout: &Layout) -> Direction {
    let is_bank = |way: &Direction| {
        layout.is_floor(cell.step(*way))
            && layout.tile(cell.step(*way)).kind() != Tile::Gangplank(1)
    };
    [Direction::West, Direction::East, Direction::North, Direction::South]
        .into_iter()
        .find(is_bank)
        .unwrap_or(Direction::West)
}

/// Lays a chain from a lever or a plate to the nearest of its `planks`, and to any other that is as near.
fn chain(control: Cell, planks: &[Cell], commands: &mut Commands) {
    let distance = |plank: &&Cell| control.to(**plank).length_squared();
    let least = planks.iter().map(|plank| distance(&plank)).min();
    for &plank in planks.iter().filter(|plank| Some(distance(plank)) == least) {
        let (from, to) = (cell_to_world(control), cell_to_world(plank));
        let links = (from.distance(to) / LINK_SPACING) as u32;
        for link in 2..links.saturating_sub(1) {
            let transform = nudged(
                Depth::Markings.at(from.lerp(to, link as f32 / links as f32)),
                Vec3::Z * 9.0,
            );
            commands.spawn((MatchEntity, Art::new("fixture/link", 11), transform));
        }
    }
}

fn show_states(game: Res<KitchenView>, mut fixtures: Query<(&Switched, &mut Art)>) {
    let (frame, rules) = (game.frame(), game.rules());
    let (ground, terrain) = (frame.ground(rules), frame.mechanics.terrain);
    let rising: Vec<Cell> = frame
        .threats(rules)
        .filter(|threat| threat.peril == Peril::Gangplank)
        .map(|threat| threat.cell)
        .collect();
    for (&Switched(cell), mut art) in &mut fixtures {
        let name = match ground.layout.tile(cell) {
            Tile::Gangplank(_) if ground.is_raised(cell) => "ostia/gangplank_up",
            Tile::Gangplank(_) if rising.contains(&cell) => "ostia/gangplank_warning",
            Tile::Lever(number) if terrain.raised >> number & 1 == 0 => "fixture/lever_on",
            Tile::Plate(_) if frame.chefs.iter().any(|chef| chef.body.cell() == cell) => {
                "ostia/plate_down"
            }
            Tile::Sluice if terrain.is_reversed => "aqueduct/sluice_reverse",
            tile => tile.art(),
        };
        art.set_if_neq(Art::new(name, TILE));
    }
}
