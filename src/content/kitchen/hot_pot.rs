//! Hot pot, the one dish with no fixed recipe.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::content::{
    Cookbook, Dish, FoodId, Ratio, Ticks,
    read::{limits::MAX_HOT_POT_KINDS, literal::Literal, source::Source},
};

#[derive(Clone, Debug, Default)]
pub struct HotPot {
    /// The ingredients that count towards a hot pot.
    pub parts: Vec<FoodId>,
    pub fewest_kinds: u8,
    /// The most kinds that count, for anybody but a Cook.
    pub most_kinds: u8,
    pub cook_time: Ticks,
    /// The share of a match after which hot pot can be ordered.
    pub orders_from: Ratio,
    points_per_kind: i32,
    doubled_at: i32,
}

impl HotPot {
    /// How many of `kinds` count towards a hot pot.
    pub fn counted(&self, kinds: &BTreeSet<FoodId>) -> usize {
        self.parts.iter().filter(|part| kinds.contains(part)).count()
    }

    /// What `kinds` make with a Condiment.
    /// It is a hot pot of at most `most_kinds`, or a dark dish if too few count.
    pub fn made_from(&self, kinds: &BTreeSet<FoodId>, most_kinds: u8) -> FoodId {
        let counted = self.counted(kinds) as u8;
        if counted < self.fewest_kinds {
            FoodId::DARK
        } else {
            FoodId::hot_pot(counted.min(most_kinds))
        }
    }

    pub fn score(&self, kinds: u8) -> i32 {
        let kinds = i32::from(kinds);
        self.points_per_kind * kinds * (self.doubled_at + kinds) / self.doubled_at
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct HotPotFields<'a> {
    from: Vec<Literal<'a>>,
    fewest_kinds: Literal<'a>,
    most_kinds: Literal<'a>,
    cook_seconds: Literal<'a>,
    points_per_kind: Literal<'a>,
    doubled_at: Literal<'a>,
    order_seconds: Literal<'a>,
    orders_from: Literal<'a>,
}

impl HotPotFields<'_> {
    /// The hot pot's rules, and its [`Dish`], whose score is the least that a hot pot pays.
    pub(crate) fn resolve(&self, source: &Source, book: &Cookbook) -> (HotPot, Dish) {
        if let Some(extra) = self.from.get(MAX_HOT_POT_KINDS as usize) {
            let message =
                format!("found {} kinds; the limit is {MAX_HOT_POT_KINDS}", self.from.len());
            source.fault(extra.text(), message);
        }
        let fewest_kinds = source
            .count(self.fewest_kinds, 1..=(self.from.len() as u32).clamp(1, MAX_HOT_POT_KINDS));
        let hot_pot = HotPot {
            parts: book.resolve(source, &self.from, "raw ingredient", |id| book.is_raw(id)),
            fewest_kinds: fewest_kinds as u8,
            most_kinds: source.count(self.most_kinds, fewest_kinds..=MAX_HOT_POT_KINDS) as u8,
            cook_time: source.seconds(self.cook_seconds, 0.1),
            orders_from: source.ratio(self.orders_from, 0.0..=1.0),
            points_per_kind: source.count(self.points_per_kind, 1..=10_000) as i32,
            doubled_at: source.count(self.doubled_at, 1..=1_000) as i32,
        };
        let terms = Dish {
            score: hot_pot.score(hot_pot.fewest_kinds),
            order_time: source.seconds(self.order_seconds, 1.0),
        };
        (hot_pot, terms)
    }
}
