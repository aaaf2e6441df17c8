//! Channels, which carry things along, and the sluices that turn them round.

use bevy::prelude::*;

use super::{
    Action, Clock, FoodPoint, KitchenEvent, Lying, Rules, Terrain, Thing, alarm::Timers,
    command::Attempts, frame::sorted, terrain::Site, things::Surfaces,
};
use crate::content::Tile;

pub(super) fn reverse(
    attempts: Res<Attempts>,
    rules: Res<Rules>,
    mut terrain: ResMut<Terrain>,
    mut events: MessageWriter<KitchenEvent>,
) {
    // Two chefs who pull at once both want it turned, and do not undo each other.
    if let Some((attempt, cell)) = attempts
        .at_cells(Action::Pull)
        .find(|&(_, cell)| rules.map.layout.tile(cell) == Tile::Sluice)
    {
        terrain.is_reversed ^= true;
        events.write(KitchenEvent::Pulled { chef: attempt.chef, cell });
    }
}

/// Moves everything in the water one cell on. At a channel's end it comes to rest if it can, or is lost.
pub(super) fn carry(
    mut timers: Timers,
    site: Site,
    mut things: Query<(Entity, &mut Lying)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    if !timers.is_every(site.map.mechanics.drift_time) {
        return;
    }
    let ground = site.ground();
    for (entity, mut lying) in sorted(things.iter_mut(), |(_, lying)| lying.serial) {
        let Lying { thing, cell, .. } = *lying;
        let Some(way) = ground.layout.flow(cell, site.terrain.is_reversed) else { continue };
        let next = ground.layout.resting_place(cell, way);
        if next == cell || matches!(ground.layout.tile(next), Tile::Bin | Tile::Stove) {
            commands.entity(entity).despawn();
            events.write(KitchenEvent::Sank { thing, cell });
        } else {
            lying.cell = next;
        }
    }
}

/// Drops the stock of each food point at a channel's head into the water.
pub(super) fn pour(
    mut timers: Timers,
    clock: Res<Clock>,
    rules: Res<Rules>,
    mut points: Query<&mut FoodPoint>,
    mut surfaces: Surfaces,
) {
    if !timers.is_every(rules.map.mechanics.drift_time) {
        return;
    }
    for (spout, mouth) in rules.map.layout.spouts(surfaces.site.terrain.is_reversed) {
        let point = points.iter_mut().find(|point| point.cell == spout);
        if let Some(food) = point.and_then(|mut point| point.harvest(clock.now)) {
            surfaces.lay(Thing::Food(food), mouth, None);
        }
    }
}
