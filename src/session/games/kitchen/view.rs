//! What the screens draw of a kitchen match.

use bevy::prelude::*;

use super::MatchStats;
use crate::{
    bots::external::Failure,
    content::{FoodId, TICKS_PER_SECOND, Ticks},
    input::kitchen::Controller,
    matches::KitchenMatch,
    seats::{SEATS, SeatId},
    sim::kitchen::{Frame, Order, Rules, Serial},
};

/// What there is to show of the running match, the last one or a replay. Outside the session it can only be read.
#[derive(Resource)]
pub struct KitchenView {
    pub(in crate::session) rules: Rules,
    pub(in crate::session) frame: Frame,
    pub(in crate::session) previous: Frame,
    pub(in crate::session) stats: MatchStats,
    pub(in crate::session) controllers: [Controller; SEATS],
    pub(in crate::session) working_on: [Option<FoodId>; SEATS],
    /// The order whose ticket each person is pointing at.
    pub(in crate::session) pointed: [Option<Serial>; SEATS],
    failures: Vec<Failure>,
    /// How many bots get a pane on a large map, when no person plays.
    pub(in crate::session) followed: usize,
    /// The ticks left before the match begins.
    pub(in crate::session) countdown: Ticks,
    /// In a co-operative match, the scores to reach, lowest first.
    pub(in crate::session) goals: Vec<i32>,
}

impl KitchenView {
    /// The time before the whistle in which each second is counted aloud.
    pub const LAST_COUNT: Ticks = 5 * TICKS_PER_SECOND;

    pub(in crate::session) fn new(rules: Rules, previous: Frame, frame: Frame) -> Self {
        Self {
            rules,
            frame,
            previous,
            stats: default(),
            controllers: default(),
            working_on: default(),
            pointed: default(),
            failures: Vec::new(),
            followed: 1,
            countdown: 0,
            goals: Vec::new(),
        }
    }

    pub(in crate::session) fn of(kitchen_match: &KitchenMatch) -> Self {
        Self::new(
            kitchen_match.rules().clone(),
            kitchen_match.frame().clone(),
            kitchen_match.frame().clone(),
        )
    }

    pub(in crate::session) fn follow(&mut self, kitchen_match: &KitchenMatch) {
        self.previous = std::mem::replace(&mut self.frame, kitchen_match.frame().clone());
        for chef in &self.frame.chefs {
            self.working_on[chef.id.index()] = kitchen_match.working_on(chef.id);
        }
        for failure in kitchen_match.failures() {
            if !self.failures.contains(failure) {
                warn!("{failure}");
                self.failures.push(failure.clone());
            }
        }
    }

    pub fn countdown(&self) -> Option<Ticks> {
        (self.countdown > 0).then_some(self.countdown)
    }

    pub fn goals(&self) -> &[i32] {
        &self.goals
    }

    pub fn followed(&self) -> usize {
        self.followed
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The dish that a bot is working towards.
    pub fn working_on(&self, chef: SeatId) -> Option<FoodId> {
        self.working_on[chef.index()]
    }

    /// The open order whose ticket that chef is pointing at.
    pub fn pointed_at(&self, chef: SeatId) -> Option<&Order> {
        self.frame.orders.iter().find(|order| Some(order.serial) == self.pointed[chef.index()])
    }

    /// Why each program that has been stopped was, earliest first.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// The frame before the present one, to interpolate from.
    pub fn previous(&self) -> &Frame {
        &self.previous
    }

    pub fn stats(&self) -> &MatchStats {
        &self.stats
    }

    pub fn controller(&self, chef: SeatId) -> &Controller {
        &self.controllers[chef.index()]
    }
}

/// [`KitchenView`] has been replaced by that of another match.
#[derive(Message)]
pub struct MatchStarted;
