//! The hard bot's search. Its budget is in steps, not time, so that a seed gives the same moves.

use rand::{Rng, rngs::Xoshiro256PlusPlus};

use super::{
    evaluation::Judge,
    greedy::{self, Evaluation},
};
use crate::sim::duel::{Action, Duel, Sight};

/// How many moves are tried for one decision.
const BUDGET: u32 = 1_500;
const MOST_CANDIDATES: usize = 8;

/// The best of `ranked`, found by playing each out in the same imagined duels.
/// The worst are dropped as the evidence grows.
pub(super) fn best(
    sight: Sight,
    judge: Judge,
    ranked: &[Evaluation],
    dice: &mut Xoshiro256PlusPlus,
) -> Option<Action> {
    let mut candidates: Vec<(Action, f32)> =
        ranked.iter().take(MOST_CANDIDATES).map(|each| (each.action, 0.0)).collect();
    let (mut steps, entered) = (0, candidates.len() as u32);
    while candidates.len() > 1 && steps < BUDGET {
        let imagined = sight.imagine(dice.next_u64());
        for (action, total) in &mut candidates {
            *total += play_out(imagined.clone(), judge, *action, &mut steps);
        }
        candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
        let kept = 2 + entered * BUDGET.saturating_sub(steps) / BUDGET;
        candidates.truncate(kept as usize);
    }
    candidates.first().map(|&(action, _)| action)
}

/// The advantage after `action`, the rest of a greedy turn, and the rival's greedy reply.
///
/// The reply is made with the characters on the table alone, since a guessed hand adds only noise.
fn play_out(mut duel: Duel, judge: Judge, action: Action, steps: &mut u32) -> f32 {
    if duel.apply(action).is_ok() {
        finish_turn(&mut duel, judge, steps, |action| {
            !matches!(action, Action::Move { .. } | Action::Sell { .. })
        });
        finish_turn(&mut duel, judge.of_rival(), steps, |action| {
            matches!(action, Action::Cast { .. })
        });
    }
    *steps += 1;
    judge.advantage(&duel)
}

/// Plays greedily for the `judge`'s side until its turn is over, with the moves that `is_tried` accepts.
fn finish_turn(duel: &mut Duel, judge: Judge, steps: &mut u32, is_tried: fn(&Action) -> bool) {
    let limit = *steps + BUDGET;
    while duel.actor() == Some(judge.player) {
        let mut actions = duel.legal_actions();
        actions.retain(|action| *steps < limit && is_tried(action));
        let ranked = greedy::rank(std::slice::from_ref(duel), judge, &actions, steps);
        let next = ranked.first().map_or(Action::EndTurn, |best| best.action);
        duel.apply(next).expect("it is among the legal actions");
    }
}
