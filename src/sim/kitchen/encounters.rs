//! Notices the few ticks in which a chef could meet a passage, a plate, a chariot or a goose.

use bevy::prelude::*;

use super::{Body, Chariot, Clock, Gangplank, Goose, Rules};
use crate::content::{CELL, Tile};

/// Whether the systems of those need to run. Like the alarm, it only saves work.
#[derive(Resource, Clone, Default)]
pub(super) struct Encounters(bool);

pub(super) fn notice(
    clock: Res<Clock>,
    rules: Res<Rules>,
    bodies: Query<&Body>,
    (planks, chariots, geese): (Query<&Gangplank>, Query<&Chariot>, Query<&Goose>),
    mut encounters: ResMut<Encounters>,
) {
    let is_on_link = |body: &Body| {
        matches!(rules.map.layout.tile(body.cell()), Tile::Passage(_) | Tile::Plate(_))
    };
    let is_near_chef = |(position, _): (IVec2, IVec2)| {
        bodies.iter().any(|body| (body.position - position).abs().max_element() < CELL)
    };
    encounters.0 = bodies.iter().any(is_on_link)
        || planks.iter().any(|plank| plank.is_held)
        || geese.iter().any(Goose::is_up_to_something)
        || chariots
            .iter()
            .filter_map(|chariot| chariot.place(clock.now, &rules.map))
            .any(is_near_chef);
}

pub(super) fn are_possible(world: &World) -> bool {
    world.resource::<Encounters>().0
}
