//! One small job: go to a cell, and do one thing there.

use super::situation::Situation;
use crate::{
    content::{Cell, Direction, FoodId},
    sim::kitchen::{Action, ChefCommand, Doneness, Slot, Trajectory},
};

/// Nearer than this, walking is as quick as throwing.
const SHORTEST_THROW: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Errand {
    pub at: Cell,
    pub deed: Deed,
    pub purpose: Option<Purpose>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Take,
    Put,
    /// Put, or throw from afar.
    Toss,
    Serve,
    Light,
    EmptyPot,
    Wait,
}

/// What an errand is for, so that a teammate does not run it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Purpose {
    pub dish: FoodId,
    pub stove: Option<Cell>,
    /// The part that it is bringing to that stove.
    pub part: Option<FoodId>,
}

impl Errand {
    /// The command that finishes it, if a chef in `from` could give that now.
    pub fn finish(&self, from: Cell, situation: &Situation) -> Option<ChefCommand> {
        if !self.is_in_reach(from, situation) {
            return self.throw(from, situation);
        }
        let frame = situation.frame;
        let action = match self.deed {
            Deed::Take if frame.food_point(self.at).is_some_and(|point| point.stock.is_none()) => {
                return None;
            }
            Deed::Take if from == self.at => Action::TakeUnderfoot,
            Deed::Take => Action::Take,
            Deed::Put | Deed::Toss => Action::Put(Slot::Food),
            Deed::Serve => Action::Serve,
            Deed::Light => Action::Light,
            Deed::EmptyPot => {
                let pot = frame.stove(self.at)?.pot?;
                let is_early =
                    pot.doneness(situation.now()) == Doneness::Cooking && !pot.makes.is_worthless();
                (!is_early).then_some(Action::EmptyPot)?
            }
            Deed::Wait => return None,
        };
        Some(ChefCommand {
            walk: None,
            face: Direction::of(from.to(self.at)),
            action: Some(action),
        })
    }

    pub fn is_in_reach(&self, from: Cell, situation: &Situation) -> bool {
        situation.routes.distance(from, self.at) == 0
    }

    fn throw(&self, from: Cell, situation: &Situation) -> Option<ChefCommand> {
        let offset = from.to(self.at);
        let (direction, cells) = (Direction::of(offset)?, offset.abs().max_element());
        if self.deed != Deed::Toss || cells < SHORTEST_THROW || direction.vector() * cells != offset
        {
            return None;
        }
        let distance = situation.rules.content.tuning.throws.range.min(cells * direction.stride());
        let lands =
            Trajectory::new(from, direction, distance).landing(situation.layout()) == self.at;
        let slot = Slot::Food;
        lands.then(|| ChefCommand::act(direction, Action::Throw { slot, distance }))
    }
}
