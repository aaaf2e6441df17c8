//! Taking things and putting them down.

use bevy::prelude::*;

use super::{
    Action, Clock, FoodPoint, KitchenEvent, Lying, Rules, Thing,
    command::Attempts,
    things::{AllHands, Surfaces},
};
use crate::content::Tile;

pub(super) fn take(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    things: Query<(Entity, &Lying)>,
    mut food_points: Query<&mut FoodPoint>,
    mut hands: AllHands,
    mut surfaces: Surfaces,
) {
    // Despawning waits for the end of this system, and two chefs may reach for one thing.
    let mut gone = Vec::new();
    for attempt in attempts.iter() {
        let cell = match (attempt.action, attempt.target) {
            (Action::Take, Some(faced)) => faced,
            (Action::TakeUnderfoot, _) => attempt.from,
            _ => continue,
        };
        let taken = match rules.map.layout.tile(cell) {
            Tile::FoodPoint => food_points
                .iter_mut()
                .find(|point| point.cell == cell)
                .and_then(|mut point| point.harvest(clock.now).map(Thing::Food)),
            _ => things
                .iter()
                .filter(|(entity, lying)| lying.cell == cell && !gone.contains(entity))
                .max_by_key(|(_, lying)| lying.serial)
                .map(|(entity, lying)| {
                    gone.push(entity);
                    surfaces.commands.entity(entity).despawn();
                    lying.thing
                }),
        };
        let (Some(thing), chef) = (taken, attempt.chef) else {
            continue;
        };
        surfaces.events.write(KitchenEvent::Took { chef, thing, cell });
        if let Some(dropped) = hands.of(chef).hold(thing) {
            surfaces.lay(dropped, attempt.from, Some(chef));
        }
    }
}

pub(super) fn put(attempts: Res<Attempts>, mut hands: AllHands, mut surfaces: Surfaces) {
    for attempt in attempts.iter() {
        let chef = attempt.chef;
        let cell = surfaces.site.layout().resting_place(attempt.from, attempt.facing);
        if let Action::Put(slot) = attempt.action
            && !surfaces.is_barred(chef, cell)
            && let Some(thing) = hands.of(chef).release(slot)
        {
            surfaces.events.write(KitchenEvent::Put { chef, thing, cell });
            surfaces.lay(thing, cell, Some(chef));
        }
    }
}
