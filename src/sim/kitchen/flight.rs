//! Throwing, flying, and being caught or landing.

use super::{
    Action, All, Awake, Chef, Chefs, KitchenEvent, Rules, Serial, Slot, Thing, Trajectory,
    command::Attempts, things::Surfaces,
};
use crate::{content::Cell, seats::SeatId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

pub(super) fn throw(mut kitchens: Awake<(&Attempts, &mut Chefs, &mut All<Flight>, Surfaces)>) {
    kitchens.each(|(attempts, mut chefs, mut flights, mut surfaces)| {
        for attempt in attempts.iter() {
            let chef = attempt.chef;
            if let Action::Throw { slot, distance } = attempt.action
                && let Some(thing) = chefs[chef].hands.release(slot)
            {
                let distance = distance.clamp(0, chefs[chef].abilities.throw_range);
                let trajectory = Trajectory::new(attempt.from, attempt.facing, distance);
                flights.push(Flight {
                    serial: surfaces.serials.issue(),
                    thing,
                    by: chef,
                    trajectory,
                });
                surfaces.events.push(KitchenEvent::Threw { chef, thing });
            }
        }
    });
}

pub(super) fn fly(mut kitchens: Awake<(&mut All<Flight>, &mut Chefs, Surfaces)>) {
    kitchens.each(|(mut flights, mut chefs, mut surfaces)| {
        flights.retain_mut(|&mut Flight { thing, by, ref mut trajectory, .. }| {
            let (rules, layout) = (surfaces.site.rules, surfaces.site.layout());
            trajectory.advance(layout, rules.content.tuning.throws.speed, |at| {
                surfaces.events.push(KitchenEvent::Bounced { at });
            });
            if !trajectory.has_ended() {
                return true;
            }
            let (cell, length) = (trajectory.landing(layout), trajectory.length);
            let catcher = chefs.iter_mut().find(|chef| chef.catches(by, thing.slot(), cell, rules));
            if let Some(&mut Chef { id: chef, ref mut hands, .. }) = catcher {
                let _nothing = hands.hold(thing);
                surfaces.events.push(KitchenEvent::Caught { chef, thing, thrower: by, length });
            } else {
                let cell = surfaces.allowed_spot(by, cell, trajectory.origin);
                surfaces.events.push(KitchenEvent::Landed { chef: by, thing, cell, length });
                surfaces.lay(thing, cell, Some(by));
            }
            false
        });
    });
}
