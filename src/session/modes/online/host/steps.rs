//! Guests' commands, queued so that each is played once, one tick after another.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Guest;
use crate::{
    content::Ticks,
    session::{
        games::kitchen::KitchenView,
        modes::online::protocol::{FURTHEST_AHEAD, Steps, Walk},
        play::{RemoteCommands, Seating},
    },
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
    waiting: VecDeque<WaitingTick>,
    /// The number of the last tick that was taken.
    pub walked: u32,
}

struct WaitingTick {
    number: u32,
    steps: Steps,
    not_before: Ticks,
}

impl StepQueue {
    pub fn add(&mut self, Walk { ticks, last, acted_at }: Walk) {
        let backs = (0..ticks.len() as u32).rev();
        self.waiting.extend(backs.zip(ticks).map(|(back, steps)| WaitingTick {
            number: last.wrapping_sub(back),
            steps,
            not_before: acted_at.filter(|_| back == 0).unwrap_or(0),
        }));
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
    }

    fn next(&mut self, now: Ticks) -> Steps {
        let backlog = self.waiting.len();
        self.waiting.pop_front_if(|WaitingTick { steps, .. }| {
            (backlog > SPARE && steps.is_empty())
                || (backlog > LATE && steps.iter().all(|(_, step)| !step.acts()))
        });
        // An action for a tick that no guest could foresee is left over from another match.
        let is_due =
            |tick: &mut WaitingTick| !(now + 1..=now + FURTHEST_AHEAD).contains(&tick.not_before);
        let Some(tick) = self.waiting.pop_front_if(is_due) else { return Steps::new() };
        self.walked = tick.number;
        tick.steps
    }
}

fn command(
    (seating, kitchen): (Res<Seating>, Option<Res<KitchenView>>),
    mut guests: Query<&mut Guest>,
    mut commands: ResMut<RemoteCommands>,
) {
    let now = kitchen.map_or(0, |view| view.frame().clock.now);
    for mut guest in &mut guests {
        for (seat, step) in guest.steps.next(now) {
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
