//! The hard bot's search. Its budget is in steps, not time, so that a seed gives the same moves.

use rand::{Rng, rngs::Xoshiro256PlusPlus};

use super::{
    evaluation::advantage,
    greedy::{self, Evaluation},
};
use crate::sim::duel::{Action, Duel, Player, Sight};

/// How many moves are tried for one decision.
const BUDGET: u32 = 1_000;
const MOST_CANDIDATES: usize = 8;

/// The best of `ranked`, found by playing each out in the same imagined duels.
/// The worst are dropped as the evidence grows.
pub(super) fn best(sight: Sight, ranked: &[Evaluation], dice: &mut Xoshiro256PlusPlus) -> Action {
    let mut candidates: Vec<(Action, f32)> = Vec::new();
    for action in ranked.iter().map(|appraisal| appraisal.action) {
        // The same card in another lane is seldom different enough to be a candidate too.
        let is_alike = |&(other, _): &(Action, f32)| matches!((action, other), (Action::Summon { card, .. }, Action::Summon { card: same, .. }) if card == same);
        if candidates.len() < MOST_CANDIDATES && !candidates.iter().any(is_alike) {
            candidates.push((action, 0.0));
        }
    }

    let (mut steps, entered) = (0, candidates.len() as u32);
    while candidates.len() > 1 && steps < BUDGET {
        let imagined = sight.imagine(dice.next_u64());
        for (action, total) in &mut candidates {
            *total += play_out(imagined.clone(), sight.player(), *action, &mut steps);
        }
        candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
        let kept = 2 + entered * BUDGET.saturating_sub(steps) / BUDGET;
        candidates.truncate(kept as usize);
    }
    candidates.first().map_or(Action::EndTurn, |&(action, _)| action)
}

/// The advantage after `action` and the rest of a greedy turn, once the rival's turn has begun.
///
/// The rival's turn is not played: for the same budget, more short play-outs win more duels.
fn play_out(mut duel: Duel, player: Player, action: Action, steps: &mut u32) -> f32 {
    let (turn, limit) = (duel.turn(), *steps + BUDGET);
    let mut next = action;
    while duel.apply(next).is_ok() && duel.turn() == turn && *steps < limit {
        let mut actions = duel.legal_actions();
        actions.retain(|action| !matches!(action, Action::Move { .. } | Action::Sell { .. }));
        let ranked = greedy::rank(std::slice::from_ref(&duel), player, &actions, steps);
        next = ranked.first().map_or(Action::EndTurn, |best| best.action);
    }
    *steps += 1;
    advantage(&duel, player)
}
