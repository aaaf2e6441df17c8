//! The results of some matches. They are all counts, so the order of play cannot matter.

use std::{collections::BTreeMap, ops::AddAssign, sync::Arc};

use crate::{
    content::{Cell, Map, keywords},
    matches::Estimate,
};

/// The parts in one win, so that a win shared by up to four is still a whole number of them.
const PARTS_OF_A_WIN: u64 = 12;

keywords! {
    /// What win shares are grouped by.
    pub enum Facet: "facet" {
        Deck = "deck",
        Card = "card",
        Talent = "talent",
        Seat = "seat",
    }
}

#[derive(Clone, Default)]
pub struct Findings {
    pub matches: u32,
    /// The wins and matches of each deck, card, talent or seat, by its id.
    pub shares: BTreeMap<(Facet, String), Tally>,
    /// Each team's points, or in duels the health left in the winner's base.
    pub scores: Histogram,
    /// The seconds that an order waited to be served, or a duel's turns.
    pub lengths: Histogram,
    /// The ticks that chefs spent in each cell of the `map`.
    pub visits: BTreeMap<Cell, u64>,
    pub map: Option<Arc<Map>>,
}

impl Findings {
    pub(super) fn credit(&mut self, facet: Facet, id: &str, result: Tally) {
        *self.shares.entry((facet, id.to_owned())).or_default() += result;
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        self.matches += other.matches;
        add(&mut self.shares, other.shares);
        add(&mut self.scores.0, other.scores.0);
        add(&mut self.lengths.0, other.lengths.0);
        add(&mut self.visits, other.visits);
        self
    }
}

fn add<K: Ord, V: Default + AddAssign>(sum: &mut BTreeMap<K, V>, more: BTreeMap<K, V>) {
    more.into_iter().for_each(|(key, value)| *sum.entry(key).or_default() += value);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u64,
    parts_won: u64,
}

impl Tally {
    /// The tally of one match, whose win that many `winners` share.
    pub(super) fn once(has_won: bool, winners: usize) -> Self {
        Self { played: 1, parts_won: u64::from(has_won) * PARTS_OF_A_WIN / winners as u64 }
    }

    pub fn share(self) -> Estimate {
        Estimate::share(self.parts_won as f64 / PARTS_OF_A_WIN as f64, self.played as f64)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.played += other.played;
        self.parts_won += other.parts_won;
    }
}

/// How often each value occurred.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram(pub BTreeMap<i64, u64>);

impl Histogram {
    pub(super) fn note(&mut self, value: impl Into<i64>) {
        *self.0.entry(value.into()).or_default() += 1;
    }

    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().map(|(&value, &count)| value as f64 * count as f64).sum::<f64>()
            / self.total().max(1) as f64
    }
}
