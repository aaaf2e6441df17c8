//! A trial's verdict and method in words.

use super::{Judgement, Measure};
use crate::content::{Keyword, Text};

impl Judgement {
    pub fn verdict(&self, text: &Text) -> String {
        text.get(&format!("balance-{}", self.ruling().name()))
    }

    /// What the verdict rests on.
    pub fn reason(&self, text: &Text) -> String {
        let [wins, turns] = [Measure::Wins, Measure::Turns].map(|measure| self.difference(measure));
        let values = [
            ("with", wins.with.round().into()),
            ("without", wins.without.round().into()),
            ("turns_with", turns.with.round().into()),
            ("turns_without", turns.without.round().into()),
            ("kind", if self.copies.is_some() { "card" } else { "place" }.into()),
        ];
        text.format(&format!("balance-{}-why", self.ruling().name()), values)
    }

    /// What was played.
    pub fn method(&self, text: &Text) -> String {
        let felt = (100.0 * self.felt as f64 / self.pairs.max(1) as f64).round();
        let values = [
            ("pairs", self.pairs.into()),
            ("felt", felt.into()),
            ("copies", self.copies.unwrap_or(1).into()),
        ];
        text.format(if self.copies.is_some() { "balance-dealt" } else { "balance-staged" }, values)
    }
}
