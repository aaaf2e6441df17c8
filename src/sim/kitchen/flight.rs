//! Throwing, flying, and being caught or landing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Action, Body, Chef, ChefId, Hands, KitchenEvent, Rules, Serial, Slot, Thing, Trajectory,
    command::Attempts,
    things::{AllHands, Surfaces},
};
use crate::content::Cell;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Flight {
    pub serial: Serial,
    pub thing: Thing,
    pub by: ChefId,
    pub trajectory: Trajectory,
}

impl Chef {
    /// Whether this chef catches what `thrower` throws from that slot, if it ends in `cell`.
    pub fn catches(&self, thrower: ChefId, slot: Slot, cell: Cell, rules: &Rules) -> bool {
        let is_teammate = self.id.team() == thrower.team() && self.id != thrower;
        let distance = (self.body.position - cell.centre()).abs().max_element();
        is_teammate
            && distance <= rules.content.tuning.throws.catch_reach
            && self.hands.get(slot).is_none()
    }
}

pub(super) fn throw(
    attempts: Res<Attempts>,
    rules: Res<Rules>,
    mut hands: AllHands,
    mut surfaces: Surfaces,
) {
    for attempt in attempts.iter() {
        let chef = attempt.chef;
        if let Action::Throw { slot, distance } = attempt.action
            && let Some(thing) = hands.of(chef).release(slot)
        {
            let distance = distance.clamp(0, rules.content.tuning.throws.range);
            let serial = surfaces.serials.issue();
            surfaces.commands.spawn(Flight {
                serial,
                thing,
                by: chef,
                trajectory: Trajectory::new(attempt.from, attempt.facing, distance),
            });
            surfaces.events.write(KitchenEvent::Threw { chef, thing });
        }
    }
}

pub(super) fn fly(
    rules: Res<Rules>,
    mut flights: Query<(Entity, &mut Flight)>,
    mut chefs: Query<(&ChefId, &Body, &mut Hands)>,
    mut surfaces: Surfaces,
) {
    let (layout, tuning) = (&rules.map.layout, rules.content.tuning.throws);
    let mut flights: Vec<_> = flights.iter_mut().collect();
    flights.sort_unstable_by_key(|(_, flight)| flight.serial);
    for (entity, mut flight) in flights {
        flight.trajectory.advance(layout, tuning.speed, |at| {
            surfaces.events.write(KitchenEvent::Bounced { at });
        });
        if !flight.trajectory.has_ended() {
            continue;
        }
        surfaces.commands.entity(entity).despawn();

        let Flight { thing, by, .. } = *flight;
        let cell = flight.trajectory.landing(layout);
        let catcher = chefs.iter_mut().find(|(id, body, hands)| {
            let (id, body, hands) = (**id, **body, **hands);
            Chef { id, body, hands }.catches(by, thing.slot(), cell, &rules)
        });
        if let Some((&chef, _, mut hands)) = catcher {
            let _nothing = hands.hold(thing);
            surfaces.events.write(KitchenEvent::Caught { chef, thing });
        } else {
            surfaces.events.write(KitchenEvent::Landed { thing, cell });
            surfaces.lay(thing, cell, Some(by));
        }
    }
}
