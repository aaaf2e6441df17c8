//! One kitchen match of a study. Each team has another talent, dealt by the seed.

use std::sync::Arc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{Facet, Findings, Tally};
use crate::{
    bots::BotLevel,
    content::{Content, Grid, TICKS_PER_SECOND, Talent},
    matches::KitchenMatch,
    seats::PAIR,
    sim::kitchen::{ChefCommands, KitchenEvent, Order, Rules, Setup},
};

/// Plays one match between bots. Gives up with `None` as soon as `is_wanted` returns `false`.
pub(super) fn play(
    content: &Arc<Content>,
    map: &str,
    level: BotLevel,
    seed: u64,
    is_wanted: impl Fn() -> bool,
) -> Option<Findings> {
    let map = content.maps.get(map)?;
    let mut talents = Talent::ALL[1..].to_vec();
    talents.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!seed));
    let setup = Setup {
        rules: Rules::new(content.clone(), map.clone()),
        chefs: map.pairs(),
        talents: std::array::from_fn(|seat| talents[seat / PAIR]),
        length: map.pace.match_length,
        seed,
    };
    let mut kitchen_match =
        KitchenMatch::new(setup, map.pairs().into_iter().map(|chef| (chef, level)).collect());

    let mut findings = Findings { matches: 1, map: Some(map.clone()), ..Findings::default() };
    let mut visits = Grid::filled(map.layout.size(), 0);
    let mut open: Vec<Order> = Vec::new();
    while !kitchen_match.frame().clock.is_over() {
        is_wanted().then_some(())?;
        open.clone_from(&kitchen_match.frame().orders);
        let (events, frame) = (kitchen_match.step(ChefCommands::default()), kitchen_match.frame());
        frame.chefs.iter().for_each(|chef| visits[chef.body.cell()] += 1);
        let is_served = |order: &&Order| {
            let fills_it = |event: &KitchenEvent| matches!(event, KitchenEvent::Served { dish, .. } if dish.is(order.dish));
            events.iter().any(fills_it) && !frame.orders.contains(order)
        };
        for order in open.iter().filter(is_served) {
            findings.lengths.note((frame.clock.now - order.placed_at) / TICKS_PER_SECOND);
        }
    }

    findings.visits =
        visits.cells().map(|cell| (cell, visits[cell])).filter(|&(_, ticks)| ticks > 0).collect();
    let scores = &kitchen_match.frame().scores;
    let best = scores.iter().map(|score| score.points).max()?;
    let winners = scores.iter().filter(|score| score.points == best).count();
    for score in scores {
        let (team, result) = (score.team.index(), Tally::once(score.points == best, winners));
        findings.credit(Facet::Talent, talents[team].name(), result);
        findings.credit(Facet::Seat, &format!("team_{}", team + 1), result);
        findings.scores.note(score.points);
    }
    Some(findings)
}
