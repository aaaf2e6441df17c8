//! Duel bots. They know no card by name: they try moves in imagined duels and score the results.

mod evaluation;
mod greedy;
mod search;

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::BotLevel;
use crate::{
    content::duel::{Kind, Setting},
    sim::duel::{Action, Sight},
};

/// A bot that plays duels.
///
/// An `easy` bot makes useful moves, but seldom the best. A `normal` bot makes the move that gains
/// most for its cost. A `hard` bot plays each of its likeliest moves out to the end of the turn,
/// many times.
#[derive(Clone, Debug)]
pub struct DuelBot {
    level: BotLevel,
    dice: Xoshiro256PlusPlus,
}

impl DuelBot {
    pub fn new(level: BotLevel, seed: u64) -> Self {
        Self { level, dice: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    pub fn level(&self) -> BotLevel {
        self.level
    }

    /// Chooses a legal action. The same seed and the same sights always give the same actions.
    pub fn choose(&mut self, sight: Sight) -> Action {
        let actions = sight.legal_actions();
        let is_opening = actions[0] == Action::Keep;
        match self.level {
            BotLevel::Random => {
                *actions.choose(&mut self.dice).expect("a duel that is not over has an action")
            }
            BotLevel::Idle | BotLevel::Easy if is_opening => Action::Keep,
            _ if is_opening => opening(sight),
            _ if actions.len() == 1 => Action::EndTurn,
            BotLevel::Idle => Action::EndTurn,
            BotLevel::Easy => self.any_useful(sight, &actions),
            BotLevel::Normal => {
                self.ranked(sight, &actions, 3).first().map_or(Action::EndTurn, |best| best.action)
            }
            BotLevel::Hard => {
                let ranked = self.ranked(sight, &actions, 2);
                search::best(sight, &ranked, &mut self.dice)
            }
        }
    }

    /// The useful actions, best first, averaged over as many imagined duels as `duels` says.
    fn ranked(
        &mut self,
        sight: Sight,
        actions: &[Action],
        duels: usize,
    ) -> Vec<greedy::Evaluation> {
        let imagined: Vec<_> = (0..duels).map(|_| sight.imagine(self.dice.next_u64())).collect();
        greedy::rank(&imagined, sight.player(), actions, &mut 0)
    }

    fn any_useful(&mut self, sight: Sight, actions: &[Action]) -> Action {
        const ODDS_OF_STOPPING_EARLY: f64 = 0.1;
        let useful = self.ranked(sight, actions, 1);
        let choice = useful
            .choose(&mut self.dice)
            .filter(|_| !self.dice.random_bool(ODDS_OF_STOPPING_EARLY));
        choice.map_or(Action::EndTurn, |appraisal| appraisal.action)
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
