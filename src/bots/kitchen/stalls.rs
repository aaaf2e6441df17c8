//! Measures how long bots get stuck for.

use bevy::math::IVec2;

use crate::{
    content::{CELL, Ticks},
    seats::SEATS,
    sim::kitchen::{Chef, ChefCommand},
};

/// Measures the longest time that any watched chef kept walking without getting a cell away.
#[derive(Default)]
pub struct StallMeter {
    /// Where each chef's present attempt to get somewhere began, and how long ago.
    attempts: [(IVec2, Ticks); SEATS],
    longest: Ticks,
}

impl StallMeter {
    /// Notes where `chef` is after a tick in which they were given `command`.
    pub fn watch(&mut self, chef: &Chef, command: ChefCommand) {
        let (anchor, ticks) = &mut self.attempts[chef.id.index()];
        let position = chef.body.position;
        if command.walk.is_some()
            && chef.stunned_until.is_none()
            && (position - *anchor).abs().max_element() < CELL
        {
            *ticks += 1;
            self.longest = self.longest.max(*ticks);
        } else {
            (*anchor, *ticks) = (position, 0);
        }
    }

    pub fn longest(&self) -> Ticks {
        self.longest
    }
}
