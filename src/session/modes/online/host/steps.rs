//! Guests' commands, queued so that each is played once, one tick after another.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Guest;
use crate::session::{
    modes::online::protocol::Steps,
    play::{RemoteCommands, Seating},
};

/// With more ticks than this waiting, one in which nobody moves is skipped.
const SPARE: usize = 4;
/// With more than this, so is one in which they only walk.
const LATE: usize = 20;
const MOST_WAITING: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedPreUpdate, command)
        .add_systems(FixedPostUpdate, |mut commands: ResMut<RemoteCommands>| *commands = default());
}

/// A chef whose next step is late stands still, and so ends up where their own machine foresaw.
#[derive(Default)]
pub(super) struct StepQueue {
    waiting: VecDeque<(u32, Steps)>,
    /// The number of the last tick that was taken.
    pub walked: u32,
}

impl StepQueue {
    pub fn add(&mut self, last: u32, ticks: Vec<Steps>) {
        let numbers = (0..ticks.len() as u32).rev().map(|back| last.wrapping_sub(back));
        self.waiting.extend(numbers.zip(ticks));
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
    }

    fn next(&mut self) -> Steps {
        let backlog = self.waiting.len();
        self.waiting.pop_front_if(|(_, steps)| {
            (backlog > SPARE && steps.is_empty())
                || (backlog > LATE && steps.iter().all(|(_, step)| !step.acts()))
        });
        let Some((number, steps)) = self.waiting.pop_front() else { return Steps::new() };
        self.walked = number;
        steps
    }
}

fn command(
    seating: Res<Seating>,
    mut guests: Query<&mut Guest>,
    mut commands: ResMut<RemoteCommands>,
) {
    for mut guest in &mut guests {
        for (seat, step) in guest.steps.next() {
            if guest
                .party
                .iter()
                .any(|own| seating.owner(own.device()).is_some_and(|(own, _)| own == seat))
            {
                (commands.chefs[seat], commands.runners[seat.index()]) =
                    (step.chef(), step.runner());
            }
        }
    }
}
