//! A trial's verdict. `docs/measurements.md` has the figures that its limits come from.

use std::cmp::Ordering;

use super::{CardTrial, Difference, Judgement, Measure};
use crate::content::keywords;

/// With fewer pairs, a run of equal results would pass for certainty.
const FEWEST_PAIRS: usize = 50;
/// A card that is felt in a smaller share of the duels does nothing. It is above 0, since a bot
/// may play even a useless card by a fluke.
const LEAST_FELT: f64 = 0.02;
/// How many points each copy of a fair card may move the percentage of wins. Most shipped cards
/// stay within it even in decks that were not made for them, and a blank character or object does not.
const WINS_PER_COPY: f64 = 4.0;
/// The share by which a fair card may change a duel's length. It lies between the most that a legal
/// shipped place does, a third, and the least that six times the damage does, over a half.
const LENGTH_SHARE: f64 = 0.4;

keywords! {
    pub enum Ruling: "ruling" {
        Unsure = "unsure",
        Idle = "idle",
        Weak = "weak",
        Fair = "fair",
        Strong = "strong",
        /// It makes duels far longer or shorter.
        Warping = "warping",
        /// A place that is even over all decks, but not for each.
        Lopsided = "lopsided",
    }
}

impl Judgement {
    /// How far a fair card may change a measure, either way. The margin is not judged.
    pub fn limit(&self, measure: Measure) -> Option<f64> {
        let copies = self.copies.unwrap_or(CardTrial::COPIES.into());
        match measure {
            Measure::Wins => Some(WINS_PER_COPY * copies as f64),
            Measure::Margin => None,
            Measure::Turns => Some(LENGTH_SHARE * self.difference(measure).without),
        }
    }

    pub fn ruling(&self) -> Ruling {
        let [wins, turns] = [Measure::Wins, Measure::Turns]
            .map(|measure| self.compare(measure, self.difference(measure)));
        let is_beyond = |side: Option<Ordering>| side.is_some_and(Ordering::is_ne);
        let takes_sides = self.copies.is_none()
            && self.decks.iter().any(|&(_, own)| is_beyond(self.compare(Measure::Wins, own)));
        match wins {
            _ if self.pairs < FEWEST_PAIRS => Ruling::Unsure,
            _ if (self.felt as f64) < LEAST_FELT * self.pairs as f64 => Ruling::Idle,
            _ if is_beyond(turns) && self.copies.is_none() => Ruling::Warping,
            Some(Ordering::Less) => Ruling::Weak,
            Some(Ordering::Greater) => Ruling::Strong,
            _ if is_beyond(turns) => Ruling::Warping,
            _ if takes_sides => Ruling::Lopsided,
            Some(Ordering::Equal) if turns.is_some() => Ruling::Fair,
            _ => Ruling::Unsure,
        }
    }

    /// Whether a change is below, within or above the measure's limits. `None` while its interval
    /// reaches more than half a limit into another answer.
    fn compare(&self, measure: Measure, difference: Difference) -> Option<Ordering> {
        let (change, limit) = (difference.change?, self.limit(measure)?);
        let (size, reach) = (change.mean.abs(), change.high - change.mean);
        match size > limit {
            true => (size - reach > 0.5 * limit).then(|| change.mean.total_cmp(&0.0)),
            false => (size + reach < 1.5 * limit).then_some(Ordering::Equal),
        }
    }
}
