//! The `random` bot.

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::{
    content::{Direction, TICKS_PER_SECOND, Ticks},
    seats::SeatId,
    sim::kitchen::{Action, ChefCommand, Rules, Slot},
};

/// A bot that walks one way for a moment, then tries a random action and picks another way.
pub(super) struct RandomBot {
    pub chef: SeatId,
    heading: Option<Direction>,
    turn_at: Ticks,
}

impl RandomBot {
    pub fn new(chef: SeatId) -> Self {
        Self { chef, heading: None, turn_at: 0 }
    }

    pub fn command(&mut self, now: Ticks, rules: &Rules, dice: &mut impl Rng) -> ChefCommand {
        if let Some(heading) = self.heading.filter(|_| now < self.turn_at) {
            return ChefCommand::walk(heading);
        }
        self.heading = Direction::ALL.choose(dice).copied();
        self.turn_at = now + dice.random_range(1..=TICKS_PER_SECOND);
        let throw = Action::Throw {
            slot: Slot::Food,
            distance: dice.random_range(0..=rules.content.tuning.throws.range),
        };
        let actions = [
            Action::Take,
            Action::TakeUnderfoot,
            Action::Put(Slot::Food),
            Action::Serve,
            Action::Light,
            Action::EmptyPot,
            Action::USE,
            Action::Chop,
            Action::Pull,
            Action::Dash,
            throw,
        ];
        ChefCommand { action: actions.choose(dice).copied(), ..ChefCommand::default() }
    }
}
