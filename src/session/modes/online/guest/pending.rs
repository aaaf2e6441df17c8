//! A guest's own commands that the host has not played yet.

use std::collections::VecDeque;

use super::Visit;
use crate::{
    content::Ticks,
    session::modes::online::protocol::{FURTHEST_AHEAD, Request, Steps, Walk},
};

/// Steps are sent this many ticks at a time, and an action at once.
const TICKS_A_MESSAGE: usize = 2;

/// `S` is whatever else each tick leaves, that no frame shows.
#[derive(Default)]
pub(super) struct Pending<S> {
    /// What the last tick that the host has played left.
    pub confirmed: S,
    ticks: VecDeque<(u32, Steps, S)>,
    unsent: Vec<Steps>,
}

impl<S: Copy> Pending<S> {
    /// With too many unanswered, the host is not listening, and no more are given.
    pub fn has_room(&self) -> bool {
        self.ticks.len() < FURTHEST_AHEAD as usize
    }

    /// `now` is the kitchen's clock as the `steps` were chosen.
    pub fn add(&mut self, mut steps: Steps, now: Option<Ticks>, left: S, visit: &mut Visit) {
        steps.retain(|(_, step)| !step.is_idle());
        let is_urgent = steps.iter().any(|(_, step)| step.acts());
        visit.walked = visit.walked.wrapping_add(1);
        self.unsent.push(steps.clone());
        self.ticks.push_back((visit.walked, steps, left));
        if is_urgent || self.unsent.len() >= TICKS_A_MESSAGE {
            let (ticks, acted_at) = (std::mem::take(&mut self.unsent), now.filter(|_| is_urgent));
            visit.ask(&Request::Walk(Walk { ticks, last: visit.walked, acted_at }));
        }
    }

    /// Forgets the ticks up to that which the host has `walked`.
    pub fn confirm(&mut self, walked: u32) {
        while let Some((_, _, left)) = self.ticks.pop_front_if(|&mut (number, ..)| number <= walked)
        {
            self.confirmed = left;
        }
    }

    /// Each tick's steps, oldest first, with what it left for whoever plays it again to bring up to date.
    pub fn ticks(&mut self) -> impl Iterator<Item = (&Steps, &mut S)> {
        self.ticks.iter_mut().map(|(_, steps, left)| (&*steps, left))
    }
}
