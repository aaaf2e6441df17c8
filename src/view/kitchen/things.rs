//! Loose things: lying in piles, and flying in arcs over their shadows, and spilt on the floor.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    CELL_SIZE, MatchEntity, ShownKitchen, Sighted, ViewSystems, cell_to_world,
    hazards::add_hazards,
    space::{Depth, TILE, nudged},
    to_world,
};
use crate::{
    content::{CELL, Cell, Tile},
    sim::kitchen::{Flight, Serial},
    view::Art,
};

/// The offsets of the first things in a pile. Further things reuse them.
const PILE_SPOTS: [Vec2; 4] =
    [Vec2::new(-11.0, 5.0), Vec2::new(11.0, 3.0), Vec2::new(-7.0, -7.0), Vec2::new(9.0, -9.0)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_things.in_set(ViewSystems::Animate));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ThingSprite {
    Itself(Serial),
    Shadow(Serial),
    Chariot(usize),
    Rock(Cell),
    /// A goose, and what it has in its beak, by its nest.
    Goose(Cell),
    Loot(Cell),
    /// The mark of one kind of peril.
    Warning(Cell, u8),
}

pub(super) type Sprites = HashMap<ThingSprite, (Art, Transform)>;

/// Makes the sprites match the frame: moves those still there, and adds and removes the rest.
fn follow_things(
    shown: ShownKitchen,
    mut existing: Query<(Entity, &ThingSprite, &mut Art, &mut Transform)>,
    mut commands: Commands,
) {
    let mut wanted = Sprites::new();
    add_lying(&shown, &mut wanted);
    add_hazards(&shown, &mut wanted);
    for flight in &shown.frame().flights {
        add_flying(&shown, flight, &mut wanted);
    }
    for patch in &shown.frame().glue {
        let art = Art::new("effect/glue", (2 * patch.reach as u32 + 1) * TILE);
        let transform = nudged(Depth::Shadows.at(cell_to_world(patch.centre)), Vec3::Z * 0.5);
        wanted.insert(ThingSprite::Itself(patch.serial), (art, transform));
    }
    for (entity, key, mut art, mut transform) in &mut existing {
        match wanted.remove(key) {
            Some(wanted) => {
                art.set_if_neq(wanted.0);
                transform.set_if_neq(wanted.1);
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for (key, sprite) in wanted {
        commands.spawn((MatchEntity, Sighted, key, sprite));
    }
}

fn shadow(serial: Serial, ground: Vec2) -> (ThingSprite, (Art, Transform)) {
    let transform = nudged(Depth::Standing.at(ground), Vec3::new(0.0, -17.0, 0.015));
    (ThingSprite::Shadow(serial), (Art::new("effect/shadow", 38).with_height(13), transform))
}

/// How far from the middle of `cell` its channel has carried things, if it has one.
fn drift(shown: &ShownKitchen, cell: Cell) -> Vec2 {
    let (map, frame) = (&shown.rules().map, shown.frame());
    let beat = map.mechanics.drift_time;
    let along =
        (shown.time() - (frame.clock.now - frame.clock.now % beat) as f32) / beat as f32 - 0.5;
    // It comes in from upstream, and leaves downstream.
    let side = map.layout.flow(cell, frame.mechanics.terrain.is_reversed ^ (along < 0.0));
    side.map_or(Vec2::ZERO, |side| to_world(side.vector() * CELL) * along.abs())
}

fn add_lying(shown: &ShownKitchen, sprites: &mut Sprites) {
    let rules = shown.rules();
    let mut piles: HashMap<Cell, Vec<_>> = HashMap::new();
    for lying in &shown.frame().lying {
        piles.entry(lying.cell).or_default().push(lying);
    }
    for (cell, pile) in piles {
        let (ground, tile) =
            (cell_to_world(cell) + drift(shown, cell), shown.frame().layout(rules).tile(cell));
        let height = if tile.stops_feet() && tile.direction().is_none() { 10.0 } else { 0.0 };
        for (index, lying) in pile.iter().enumerate() {
            let (side, spot) = match pile.len() {
                1 if tile != Tile::Stove => (44, Vec2::ZERO),
                1 => (34, Vec2::Y * 4.0),
                _ => (34, PILE_SPOTS[index % PILE_SPOTS.len()]),
            };
            let lift =
                (spot + Vec2::Y * height).extend(0.02 + 0.02 * index as f32 / pile.len() as f32);
            let sprite = (
                Art::thing(lying.thing, side, &rules.content),
                nudged(Depth::Standing.at(ground), lift),
            );
            sprites.insert(ThingSprite::Itself(lying.serial), sprite);
        }
        if !tile.stops_feet() {
            sprites.extend([shadow(pile[0].serial, ground)]);
        } else if tile.direction().is_some() {
            // Foam sets a fish off from the water.
            let foam = (Art::new("effect/foam", 58), nudged(Depth::Shadows.at(ground), Vec3::Z));
            sprites.insert(ThingSprite::Shadow(pile[0].serial), foam);
        }
    }
}

fn add_flying(shown: &ShownKitchen, flight: &Flight, sprites: &mut Sprites) {
    let is_same = |earlier: &&Flight| {
        earlier.serial == flight.serial
            && (earlier.trajectory.position() - flight.trajectory.position()).abs().max_element()
                < 2 * CELL
    };
    let previous = shown.previous().flights.iter().find(is_same);
    let position = |flight: &Flight| to_world(flight.trajectory.position());
    let ground = shown.blend(previous.map(position), position(flight));

    let cells = |length: i32| length as f32 / CELL as f32;
    let (flown, length) =
        (cells(flight.trajectory.flown), cells(flight.trajectory.length).max(0.1));
    let peak = (length * 0.1).min(0.7) * CELL_SIZE;
    let height = 10.0 + 4.0 * peak * (flown / length) * (1.0 - flown / length);
    let transform =
        Depth::Air.at(ground + Vec2::Y * height).with_rotation(Quat::from_rotation_z(-flown));

    sprites.insert(
        ThingSprite::Itself(flight.serial),
        (Art::thing(flight.thing, 44, &shown.rules().content), transform),
    );
    sprites.extend([shadow(flight.serial, ground)]);
}
