//! Chariots, rocks and geese, and the marks that warn of what is coming.

use bevy::prelude::*;

use super::{
    CELL_SIZE, ShownKitchen, cell_to_world,
    space::{Depth, TILE, nudged, turned_to},
    things::{Sprites, ThingSprite},
    to_world,
};
use crate::{
    content::{Direction, TICKS_PER_SECOND, Tile},
    sim::kitchen::{Chariot, Goose, Mood, Peril, Threat},
    view::Art,
};

/// How long a rock is seen falling, in ticks, and from how many cells up.
const FALL: (f32, f32) = (40.0, 5.0);

pub(super) fn add_hazards(shown: &ShownKitchen, sprites: &mut Sprites) {
    let frame = shown.frame();
    frame.threats(shown.rules()).for_each(|threat| add_warning(shown, threat, sprites));
    frame.mechanics.chariots.iter().for_each(|&chariot| add_chariot(shown, chariot, sprites));
    frame.mechanics.geese.iter().for_each(|goose| add_goose(shown, goose, sprites));
}

/// One of two drawings, which take turns at that many a second.
fn gait(shown: &ShownKitchen, rate: u32, drawings: [&'static str; 2]) -> &'static str {
    drawings[(shown.frame().clock.now * rate / TICKS_PER_SECOND) as usize % 2]
}

fn facing(transform: Transform, is_leftwards: bool) -> Transform {
    transform.with_scale(Vec3::new(if is_leftwards { -1.0 } else { 1.0 }, 1.0, 1.0))
}

fn add_warning(shown: &ShownKitchen, Threat { peril, cell, at }: Threat, sprites: &mut Sprites) {
    let (map, position, left) = (&shown.rules().map, cell_to_world(cell), at as f32 - shown.time());
    let is_close = left < map.mechanics.warning as f32 / 2.0;
    let flat = nudged(Depth::Shadows.at(position), Vec3::Z * 2.0);
    let throbbing =
        |transform: Transform| transform.with_scale(Vec3::splat(0.92 + 0.08 * (left / 3.0).sin()));
    let (name, transform) = match peril {
        Peril::Gangplank => return,
        Peril::Chariot => (
            "circus/warning",
            flat.with_rotation(turned_to(
                map.layout.tile(cell).direction().unwrap_or(Direction::East),
            )),
        ),
        Peril::Goose => {
            ("fixture/honk", throbbing(Depth::Air.at(position + Vec2::new(-20.0, 24.0))))
        }
        Peril::Rock => {
            if left < FALL.0 {
                let height = (0.5 + FALL.1 * left.max(0.0) / FALL.0) * CELL_SIZE;
                let rock = Art::new("pompeii/rock_falling", TILE).with_height(2 * TILE);
                sprites.insert(
                    ThingSprite::Rock(cell),
                    (rock, Depth::Air.at(position + Vec2::Y * height)),
                );
            }
            (
                "pompeii/rock_target",
                throbbing(flat).mul_transform(Transform::from_scale(Vec3::splat(1.3))),
            )
        }
        Peril::Phase => {
            match map.layout_after(shown.frame().mechanics.terrain.phase.into()).tile(cell) {
                Tile::Lava => (if is_close { "pompeii/crack_2" } else { "pompeii/crack_1" }, flat),
                Tile::Water | Tile::Wet => ("fixture/splash", throbbing(flat)),
                Tile::Wall | Tile::Table => ("effect/blocked", throbbing(flat)),
                _ => return,
            }
        }
    };
    sprites.insert(ThingSprite::Warning(cell, peril as u8), (Art::new(name, TILE), transform));
}

/// A chariot is seen while it drives, and at its start while it is warned of.
fn add_chariot(shown: &ShownKitchen, chariot: Chariot, sprites: &mut Sprites) {
    let (map, now) = (&shown.rules().map, shown.frame().clock.now);
    let is_waiting = (now..=now + map.mechanics.warning).contains(&chariot.leaves_at);
    let Some((position, step)) =
        chariot.place(if is_waiting { chariot.leaves_at } else { now }, map)
    else {
        return;
    };
    let before =
        chariot.place(shown.previous().clock.now, map).map(|(position, _)| to_world(position));
    // On its way north or south, it faces the way that it will turn.
    let ahead = (now..)
        .step_by(8)
        .map_while(|tick| chariot.place(tick, map))
        .map(|(_, step)| step.x)
        .find(|&x| x != 0);
    let transform = nudged(
        Depth::Standing.at(shown.blend(before, to_world(position))),
        Vec3::new(0.0, 24.0, 0.07),
    );
    let art = Art::new(
        gait(shown, if is_waiting { 3 } else { 10 }, ["circus/chariot_a", "circus/chariot_b"]),
        160,
    )
    .with_height(105);
    sprites.insert(
        ThingSprite::Chariot(chariot.track),
        (art, facing(transform, ahead.unwrap_or(step.x) < 0)),
    );
}

fn add_goose(shown: &ShownKitchen, goose: &Goose, sprites: &mut Sprites) {
    let [before, position] =
        [shown.previous(), shown.frame()].map(|frame| to_world(goose.position(frame.clock.now)));
    let heading = goose.quarry().unwrap_or(goose.nest);
    let is_leftwards =
        if goose.to.x == goose.from.x { heading.x < goose.to.x } else { goose.to.x < goose.from.x };
    let name = match goose.mood {
        Mood::Fleeing => gait(shown, 10, ["fixture/goose_run_a", "fixture/goose_run_b"]),
        _ => gait(
            shown,
            if goose.from == goose.to { 1 } else { 6 },
            ["fixture/goose_walk_a", "fixture/goose_walk_b"],
        ),
    };
    let transform =
        nudged(Depth::Standing.at(shown.blend(Some(before), position)), Vec3::new(0.0, 10.0, 0.05));
    sprites.insert(
        ThingSprite::Goose(goose.nest),
        (Art::new(name, 76), facing(transform, is_leftwards)),
    );
    if let Some(food) = goose.food {
        let beak = Vec3::new(if is_leftwards { -38.0 } else { 38.0 }, 8.0, 0.001);
        sprites.insert(
            ThingSprite::Loot(goose.nest),
            (Art::food(food, 36, &shown.rules().content), nudged(transform, beak)),
        );
    }
}
