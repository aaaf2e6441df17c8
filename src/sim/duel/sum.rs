//! A number that remembers how it was worked out.

use smallvec::SmallVec;

use super::Origin;
use crate::content::{MAX_NUMBER, duel::Value};

/// The fixed-point unit in which percentages multiply.
/// It is exact for as many as cards can stack up.
const UNIT: i128 = 10_i128.pow(18);
const WHOLE: i64 = 100 * Value::ONE;
const LARGEST: i64 = MAX_NUMBER as i64 * Value::ONE;

/// A number with its changes: (base + flat changes) × each percentage in turn, rounded once, half
/// up, and never below 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pub base: Value,
    pub terms: TermList,
    /// The percentage of the result that a player's base takes, rounded down.
    /// `None` if no base is hit.
    pub share: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub origin: Origin,
    pub change: Value,
    /// How many times in 100 the term counts. Below 100, it is rolled for each hit.
    pub odds: u8,
}

type TermList = SmallVec<[Term; 2]>;

// The engine depends on smallvec, so turning on its `serde` feature would build all of that again.
impl Sum {
    #[inline]
    pub(super) fn of(base: Value) -> Self {
        Self { base, terms: SmallVec::new(), share: None }
    }

    pub(super) fn add(&mut self, origin: Origin, change: Value) {
        self.add_with_odds(origin, change, 100);
    }

    pub(super) fn add_with_odds(&mut self, origin: Origin, change: Value, odds: u8) {
        if odds > 0 && change.thousandths != 0 {
            self.terms.push(Term { origin, change, odds });
        }
    }

    /// The result, counting only the terms that are certain.
    #[inline]
    pub fn total(&self) -> i32 {
        let whole =
            if self.terms.is_empty() { round(self.base.thousandths) } else { self.modified() };
        self.share.map_or(whole, |share| {
            (i64::from(whole) * i64::from(share) / 100).min(MAX_NUMBER.into()) as i32
        })
    }

    fn modified(&self) -> i32 {
        let (mut flat, mut scale) = (self.base.thousandths, UNIT);
        for Term { change, .. } in self.terms.iter().filter(|term| term.odds == 100) {
            let size = change.thousandths.clamp(-LARGEST, LARGEST);
            if change.is_percent {
                let scaled = scale * i128::from((WHOLE + size).max(0)) / i128::from(WHOLE);
                scale = scaled.min(UNIT * i128::from(LARGEST));
            } else {
                flat = flat.saturating_add(size);
            }
        }
        if scale == UNIT {
            return round(flat);
        }
        let thousandths = i128::from(flat.clamp(0, LARGEST)) * scale / UNIT;
        round(thousandths.min(LARGEST.into()) as i64)
    }
}

/// Rounds thousandths to the nearest whole number from 0 to [`MAX_NUMBER`].
#[inline]
pub(super) fn round(thousandths: i64) -> i32 {
    ((thousandths.clamp(0, LARGEST) + Value::ONE / 2) / Value::ONE) as i32
}
