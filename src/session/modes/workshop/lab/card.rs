//! The study of one card.

use rayon::prelude::*;

use super::{Plan, Progress};
use crate::{
    content::Content,
    matches::{CardTrial, Judgement, Pair},
};

/// Plays the `plan`'s seeds with and without `card`, in the ready-made `deck` or else in each.
pub(super) fn judge(
    content: &Content,
    plan: &Plan,
    (card, deck): (&str, Option<&str>),
    progress: &Progress,
) -> Option<Judgement> {
    let set = &content.cards;
    let deck = match deck {
        Some(deck) => Some(CardTrial::ready_made(set).find(|(id, _)| id == deck)?),
        None => None,
    };
    let trial = CardTrial::new(set, set.known_card(card)?, deck, plan.level, CardTrial::COPIES)?;
    let play = |seed| progress.count(|| Some(trial.play(seed, drop)));
    let pairs: Vec<Pair> = plan.seeds().filter_map(play).collect();
    (!pairs.is_empty()).then(|| trial.judge(&pairs))
}
