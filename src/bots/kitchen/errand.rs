//! One small job: go to a cell, and do one thing there.

use super::{routes::Approach, situation::Situation};
use crate::{
    content::{Cell, Direction, FoodId},
    sim::kitchen::{Action, Chef, ChefCommand, Doneness, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Errand {
    pub at: Cell,
    pub deed: ErrandAction,
    pub purpose: Option<ErrandGoal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ErrandAction {
    Take,
    Put,
    /// Puts the food down, or throws it from afar.
    Toss,
    PutItem,
    Serve,
    Light,
    EmptyPot,
    Chop,
    Pull,
    /// Walks into the very cell: a plate, or where a goose is.
    Tread,
    Wait,
}

impl ErrandAction {
    pub fn approach<'a>(self, target: Cell, situation: &Situation<'a>) -> &'a Approach {
        match self {
            Self::Toss => situation.routes.by_throw(target, situation.talent),
            _ => situation.routes.by_hand(target),
        }
    }
}

/// What an errand is for, so that a teammate does not run it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ErrandGoal {
    pub dish: FoodId,
    pub station: Option<Cell>,
    /// The recipe part that the bot is bringing to the station.
    pub part: Option<FoodId>,
}

impl Errand {
    /// The command that finishes the errand, if `me` could give it now.
    pub fn finish(&self, me: &Chef, situation: &Situation) -> Option<ChefCommand> {
        let from = me.body.cell();
        if !self.is_in_reach(from, situation) {
            let approach = (self.deed == ErrandAction::Toss).then(|| self.approach(situation))?;
            let &(way, distance) = approach.throws.get(&from)?;
            let throw = ChefCommand::act(way, Action::Throw { slot: Slot::Food, distance });
            return (distance <= me.abilities.throw_range).then_some(throw);
        }
        let frame = situation.frame;
        let action = match self.deed {
            ErrandAction::Take
                if frame.food_point(self.at).is_some_and(|point| point.stock.is_none()) =>
            {
                return None;
            }
            ErrandAction::Take
                if frame.food_point(self.at).is_none() && frame.pile(self.at).next().is_none() =>
            {
                return None;
            }
            ErrandAction::Take if from == self.at => Action::TakeUnderfoot,
            ErrandAction::Take => Action::Take,
            ErrandAction::Put | ErrandAction::Toss => Action::Put(Slot::Food),
            ErrandAction::PutItem => Action::Put(Slot::Item),
            ErrandAction::Serve => Action::Serve,
            ErrandAction::Light => Action::Light,
            ErrandAction::EmptyPot => {
                let pot = frame.stove(self.at)?.pot?;
                let is_early =
                    pot.doneness(situation.now()) == Doneness::Cooking && !pot.makes.is_worthless();
                (!is_early && pot.is_open_to(situation.team, situation.now()))
                    .then_some(Action::EmptyPot)?
            }
            ErrandAction::Chop => Action::Chop,
            ErrandAction::Pull => Action::Pull,
            ErrandAction::Tread | ErrandAction::Wait => return None,
        };
        Some(ChefCommand {
            walk: None,
            face: Direction::of(from.to(self.at)),
            action: Some(action),
        })
    }

    pub fn is_in_reach(&self, from: Cell, situation: &Situation) -> bool {
        from == self.at
            || (from.steps_to(self.at) == 1
                && Direction::of(from.to(self.at))
                    .is_some_and(|way| situation.layout().reach(from, way).is_some()))
    }

    pub fn approach<'a>(&self, situation: &Situation<'a>) -> &'a Approach {
        self.deed.approach(self.at, situation)
    }
}
