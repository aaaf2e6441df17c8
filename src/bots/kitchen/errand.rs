//! One small job: go to a cell, and do one thing there.

use super::{routes::Approach, situation::Situation};
use crate::{
    content::{Cell, Direction, FoodId},
    sim::kitchen::{Action, Chef, ChefCommand, Doneness, Slot},
};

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
    PutItem,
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
    /// The command that finishes it, if `me` could give that now.
    pub fn finish(&self, me: &Chef, situation: &Situation) -> Option<ChefCommand> {
        let from = me.body.cell();
        if !self.is_in_reach(from, situation) {
            let &(way, distance) = self.approach(situation).throws.get(&from)?;
            let throw = ChefCommand::act(way, Action::Throw { slot: Slot::Food, distance });
            return (distance <= me.abilities.throw_range).then_some(throw);
        }
        let frame = situation.frame;
        let action = match self.deed {
            Deed::Take if frame.food_point(self.at).is_some_and(|point| point.stock.is_none()) => {
                return None;
            }
            Deed::Take if from == self.at => Action::TakeUnderfoot,
            Deed::Take => Action::Take,
            Deed::Put | Deed::Toss => Action::Put(Slot::Food),
            Deed::PutItem => Action::Put(Slot::Item),
            Deed::Serve => Action::Serve,
            Deed::Light => Action::Light,
            Deed::EmptyPot => {
                let pot = frame.stove(self.at)?.pot?;
                let is_early =
                    pot.doneness(situation.now()) == Doneness::Cooking && !pot.makes.is_worthless();
                (!is_early && pot.is_open_to(situation.team, situation.now()))
                    .then_some(Action::EmptyPot)?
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
        situation.routes.by_hand(self.at).field[from] == 0
    }

    pub fn approach<'a>(&self, situation: &Situation<'a>) -> &'a Approach {
        match self.deed {
            Deed::Toss => situation.routes.by_throw(self.at, situation.talent),
            _ => situation.routes.by_hand(self.at),
        }
    }
}
