//! One `normal` bot carrying out its errand.

use super::{errand::Errand, situation::Situation, steering::Steering};
use crate::{
    content::{Direction, TICKS_PER_SECOND, Ticks},
    sim::kitchen::{Chef, ChefCommand},
};

const RETHINK_EVERY: Ticks = TICKS_PER_SECOND / 3;

#[derive(Default)]
pub(super) struct Cook {
    /// Kept after it is done, until the next plan: it says what the food in hand is for.
    pub errand: Option<Errand>,
    rethink_at: Ticks,
    rest_until: Ticks,
    steering: Steering,
}

impl Cook {
    pub fn is_resting(&self, now: Ticks) -> bool {
        now < self.rest_until
    }

    /// A bot plans now and then, and always once more just before it acts.
    pub fn wants_plan(&self, me: &Chef, situation: &Situation) -> bool {
        let can_finish = |errand: Errand| errand.finish(me.body.cell(), situation).is_some();
        situation.now() >= self.rethink_at || self.errand.is_some_and(can_finish)
    }

    pub fn assign(&mut self, errand: Errand, now: Ticks) {
        self.errand = Some(errand);
        self.rethink_at = now + RETHINK_EVERY;
    }

    pub fn command(&mut self, me: &Chef, situation: &Situation) -> ChefCommand {
        let (Some(errand), here) = (self.errand, me.body.cell()) else {
            return ChefCommand::default();
        };
        if let Some(command) = errand.finish(here, situation) {
            self.rest_until = situation.now() + situation.tuning().reaction_time;
            self.rethink_at = self.rest_until;
            self.steering = Steering::default();
            return command;
        }
        if errand.is_in_reach(here, situation) {
            return ChefCommand {
                face: Direction::of(here.to(errand.at)),
                ..ChefCommand::default()
            };
        }
        ChefCommand {
            walk: self.steering.towards(errand.at, me, situation),
            ..ChefCommand::default()
        }
    }
}
