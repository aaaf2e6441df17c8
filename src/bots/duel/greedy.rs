//! Ranks moves by looking one move ahead.

use super::evaluation::{Judge, MOTIVATION};
use crate::sim::duel::{Action, Duel, Player};

/// A move that gains less than this is not worth making.
const SMALLEST_GAIN: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Evaluation {
    pub action: Action,
    /// The action's gain for each point of motivation that it costs.
    merit: f32,
}

/// The `actions` that gain something on average over `duels`, best first. Each try adds to `steps`.
pub(super) fn rank(
    duels: &[Duel],
    judge: Judge,
    actions: &[Action],
    steps: &mut u32,
) -> Vec<Evaluation> {
    let before: Vec<f32> = duels.iter().map(|duel| judge.advantage(duel)).collect();
    let mut appraise = |action: Action| {
        let (mut gain, mut motivation) = (0.0, 0);
        for (duel, before) in duels.iter().zip(&before) {
            let Ok(price) = duel.check(action) else { continue };
            let mut after = duel.clone();
            after.apply(action).ok()?;
            *steps += 1;
            gain += (judge.advantage(&after) - before) / duels.len() as f32;
            motivation = price.motivation;
        }
        // What is not spent is lost, so nearly any use of it is a gain.
        gain += 0.9 * MOTIVATION * motivation as f32;
        (gain >= SMALLEST_GAIN)
            .then_some(Evaluation { action, merit: gain / (motivation as f32 + 0.5) })
    };
    let mut ranked: Vec<_> =
        distinct(&duels[0], judge.player, actions).filter_map(&mut appraise).collect();
    ranked.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    ranked
}

/// The `actions` worth trying.
/// Leaves out ending the turn, a card's second copy, and most values of a large X.
pub(super) fn distinct(
    duel: &Duel,
    player: Player,
    actions: &[Action],
) -> impl Iterator<Item = Action> {
    let side = duel.side(player);
    let is_first_copy =
        |card: usize| side.hand.get(card).is_some_and(|id| !side.hand[..card].contains(id));
    let is_round = |x: i32| x <= 10 || x % 10 == 0 || x == side.motivation;
    actions.iter().copied().filter(move |&action| match action {
        Action::Summon { card, .. } => is_first_copy(card),
        Action::Play { card, order } => is_first_copy(card) && is_round(order.x),
        Action::Cast { order, .. } => is_round(order.x),
        Action::Move { .. } | Action::Sell { .. } => true,
        Action::Keep | Action::Redraw | Action::EndTurn => false,
    })
}
