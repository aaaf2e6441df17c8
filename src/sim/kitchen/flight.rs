//! Throwing, flying, and being caught or landing.

use bevy::prelude::*;

use super::{
    Abilities, Action, Chef, KitchenEvent, Rules, Serial, Slot, Thing, Trajectory,
    alarm::InMotion,
    command::Attempts,
    frame::ChefParts,
    terrain::Site,
    things::{AllHands, Surfaces},
};
use crate::{content::Cell, seats::SeatId};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(InMotion)]
pub struct Flight {
    pub serial: Serial,
    pub thing: Thing,
    pub by: SeatId,
    pub trajectory: Trajectory,
}

impl Chef {
    /// Whether this chef catches what `thrower` throws from that slot, if it ends in `cell`.
    pub fn catches(&self, thrower: SeatId, slot: Slot, cell: Cell, rules: &Rules) -> bool {
        let is_teammate = self.id.team() == thrower.team() && self.id != thrower;
        let distance = (self.body.position - cell.centre()).abs().max_element();
        is_teammate
            && self.stunned_until.is_none()
            && distance <= rules.content.tuning.throws.catch_reach
            && self.hands.get(slot).is_none()
    }
}

pub(super) fn throw(
    attempts: Res<Attempts>,
    abilities: Query<&Abilities>,
    mut hands: AllHands,
    mut surfaces: Surfaces,
) {
    for attempt in attempts.iter() {
        let chef = attempt.chef;
        if let Action::Throw { slot, distance } = attempt.action
            && let Ok(abilities) = abilities.get(attempt.entity)
            && let Some(thing) = hands.of(chef).release(slot)
        {
            let distance = distance.clamp(0, abilities.throw_range);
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
    site: Site,
    mut flights: Query<(Entity, &mut Flight)>,
    mut chefs: ParamSet<(Query<ChefParts>, AllHands)>,
    mut surfaces: Surfaces,
) {
    let (layout, tuning) = (site.layout(), site.content.tuning.throws);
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

        let Flight { thing, by, trajectory, .. } = *flight;
        let (cell, length) = (trajectory.landing(layout), trajectory.length);
        let catcher = chefs
            .p0()
            .iter()
            .map(|parts| parts.chef())
            .find(|chef| chef.catches(by, thing.slot(), cell, &site));
        if let Some(Chef { id: chef, .. }) = catcher {
            let _nothing = chefs.p1().of(chef).hold(thing);
            surfaces.events.write(KitchenEvent::Caught { chef, thing, thrower: by, length });
        } else {
            let cell = surfaces.allowed_spot(by, cell, trajectory.origin);
            surfaces.events.write(KitchenEvent::Landed { chef: by, thing, cell, length });
            surfaces.lay(thing, cell, Some(by));
        }
    }
}
