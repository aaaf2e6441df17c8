//! Duel bots. They know no card by name: they try moves in imagined duels and score the results.

mod evaluation;
mod greedy;
mod one_trick;
mod search;

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::BotLevel;
use crate::{
    content::{
        cursus::Habit,
        duel::{Kind, Setting},
    },
    sim::duel::{Action, Sight},
};
use evaluation::Judge;

/// The percentage of its moves that an `easy` bot makes on a whim.
const EASY_WHIM: u32 = 55;

/// A bot that plays duels.
///
/// A `normal` bot makes the move that gains most for its cost, and an `easy` one often any that
/// gains something. A `hard` bot plays each of its likeliest moves out to the end of its rival's
/// reply, many times.
#[derive(Clone, Debug)]
pub struct DuelBot {
    level: BotLevel,
    pub habit: Habit,
    dice: Xoshiro256PlusPlus,
}

impl DuelBot {
    pub fn new(level: BotLevel, seed: u64) -> Self {
        Self { level, habit: Habit::default(), dice: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    pub fn level(&self) -> BotLevel {
        self.level
    }

    /// Chooses a legal action. The same seed and the same sights always give the same actions.
    pub fn choose(&mut self, sight: Sight) -> Action {
        if self.level == BotLevel::Random {
            return sight.any_action(&mut self.dice);
        }
        let actions = sight.legal_actions();
        let is_opening = actions[0] == Action::Keep;
        match self.level {
            BotLevel::Idle | BotLevel::Easy if is_opening => Action::Keep,
            _ if is_opening => opening(sight),
            _ if actions.len() == 1 => Action::EndTurn,
            BotLevel::Idle => Action::EndTurn,
            _ if self.habit.is_one_trick => one_trick::choose(sight, &actions),
            _ => self.think(sight, &actions).unwrap_or(Action::EndTurn),
        }
    }

    /// `None` if no move gains anything.
    fn think(&mut self, sight: Sight, actions: &[Action]) -> Option<Action> {
        let whim = self.habit.whim.max(if self.level == BotLevel::Easy { EASY_WHIM } else { 0 });
        let is_on_a_whim = self.dice.random_ratio(whim, 100);
        let judge = Judge::new(sight.player(), self.habit);
        let imagined =
            (0..if is_on_a_whim { 1 } else { 2 }).map(|_| sight.imagine(self.dice.next_u64()));
        let ranked = greedy::rank(&imagined.collect::<Vec<_>>(), judge, actions, &mut 0);
        match self.level {
            _ if is_on_a_whim => ranked.choose(&mut self.dice).map(|any| any.action),
            BotLevel::Hard => search::best(sight, judge, &ranked, &mut self.dice),
            _ => ranked.first().map(|best| best.action),
        }
    }
}

/// Redraws a hand with too few characters to hold the lanes.
fn opening(sight: Sight) -> Action {
    let duel = sight.imagine(0);
    let hand = &duel.side(sight.player()).hand;
    let characters = hand.iter().filter(|&&card| duel.set()[card].kind == Kind::Character).count();
    if characters >= duel.settings().count(Setting::MaxCharacters).min(2) {
        Action::Keep
    } else {
        Action::Redraw
    }
}
