//! Bots in co-operative kitchens: they set a map's stars, and prove a Feast's kitchen playable.

use std::sync::Arc;

use rayon::prelude::*;

use super::KitchenMatch;
use crate::{
    bots::BotLevel,
    content::{Content, Map, Stars, Talent, Thresholds},
    seats::{PAIR, SEATS, SeatId},
    sim::{
        feast::Feast,
        kitchen::{Rules, Setup},
    },
};

/// The numbers of chefs that stars are measured for.
const MEASURED: [usize; 5] = [2, 3, 4, 6, 8];
/// Those that a Feast's kitchen is proved for. It must be the same kitchen for any party.
const PROVED: [usize; 3] = [2, 4, 8];
/// The usual number of matches at each level and size that stars are set by.
pub const STAR_MATCHES: u64 = 16;
const MOST_DRAFTS: u8 = 24;
/// Stars are set on seeds that `simulate` does not start from.
const FIRST_SEED: u64 = 1_000;

/// The seats of that many `people`, or of bots in their place. One alone gets a teammate.
pub fn party_of(people: usize) -> Vec<SeatId> {
    SeatId::deal(&[people.clamp(PAIR, SEATS)]).expect("there are that many seats")
}

/// What bots of that `level` score in every seat of a one-team match.
pub fn bots_score(setup: Setup, level: BotLevel) -> i32 {
    let seats = setup.chefs.iter().map(|&chef| (chef, level)).collect();
    let mut kitchen_match = KitchenMatch::new(setup, seats);
    kitchen_match.play_out();
    kitchen_match.frame().scores[0].points
}

/// Stars for `map`, from that many `matches` at each level and size. `None` if bots cannot cook there, or eight do not fit.
///
/// The third is a little under a bad day for `hard` bots, and the first well under one for `normal`
/// bots. At a campaign's first stop, the first is under one for `easy` bots too.
pub fn measure_stars(content: &Arc<Content>, map: &Arc<Map>, matches: u64) -> Option<Stars> {
    map.misfit(&party_of(SEATS)).is_none().then_some(())?;
    let is_gentle = content
        .campaigns
        .iter()
        .any(|campaign| campaign.stops[0].kitchens.iter().any(|(id, _)| *id == map.id));
    let row = |chefs: usize| {
        let bad_day = |level: BotLevel| {
            let setup = |seed: u64| {
                Setup::plain(
                    Rules::new(content.clone(), map.clone()),
                    party_of(chefs),
                    FIRST_SEED + seed,
                )
            };
            bad_day(
                &(0..matches)
                    .into_par_iter()
                    .map(|seed| f64::from(bots_score(setup(seed), level)))
                    .collect::<Vec<_>>(),
            )
        };
        let three = 0.9 * bad_day(BotLevel::Hard);
        let easy = if is_gentle { 0.9 * bad_day(BotLevel::Easy) } else { f64::INFINITY };
        let one = (0.4 * three).min(0.75 * bad_day(BotLevel::Normal)).min(easy);
        let thresholds: Thresholds = [one, f64::midpoint(one, three), three]
            .map(|score| 10 * (score / 10.0).max(1.0) as i32);
        thresholds.is_sorted_by(|less, more| less < more).then_some((chefs, thresholds))
    };
    Stars::new(MEASURED.into_iter().map(row).collect::<Option<_>>()?)
}

/// The worst of the `scores`, or three deviations under their mean if that is less.
fn bad_day(scores: &[f64]) -> f64 {
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    let variance =
        scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / scores.len() as f64;
    scores.iter().copied().fold(mean - 3.0 * variance.sqrt(), f64::min)
}

/// The first of `seed`'s kitchens in which `normal` bots finish the first course with points to spare.
pub fn proven_feast(seed: u64, content: &Content) -> Option<Feast> {
    (0..MOST_DRAFTS).filter_map(|attempt| Feast::draft(seed, attempt, content)).find(|feast| {
        let Some(rules) = feast.rules(content) else { return false };
        PROVED.into_iter().all(|chefs| {
            let score = bots_score(
                feast.setup(rules.clone(), party_of(chefs), [Talent::None; SEATS]),
                BotLevel::Normal,
            );
            100 * i64::from(score)
                >= i64::from(feast.target(chefs, content)) * i64::from(content.feast.proof_percent)
        })
    })
}
