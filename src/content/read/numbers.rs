//! Reads a file's numbers, each within a range, into the units that the game counts in.

use std::ops::RangeInclusive;

use super::source::{Literal, Source};
use crate::content::{
    CELL, Length, MAX_MATCH_SECONDS, NumberRange, Ratio, TICKS_PER_SECOND, Ticks, excerpt,
};

impl Source<'_> {
    pub fn number(&self, literal: Literal, range: RangeInclusive<f64>, unit: &'static str) -> f64 {
        self.within(literal, NumberRange { range, unit, is_whole: false })
    }

    fn within(&self, literal: Literal, number_range: NumberRange) -> f64 {
        self.number_range(literal.text(), &number_range);
        let NumberRange { range, unit, .. } = number_range;
        let (min, max) = (*range.start(), *range.end());
        match self.value(literal, "a number") {
            Some(number) if range.contains(&number) => return number,
            Some(_) => {
                let found = excerpt(literal.text());
                self.fault(
                    literal.text(),
                    format!(
                        "expected {min} to {}, found {found}",
                        format!("{max} {unit}").trim_end()
                    ),
                );
            }
            None => {}
        }
        min
    }

    pub fn count(&self, literal: Literal, range: RangeInclusive<u32>) -> u32 {
        self.whole(literal, f64::from(*range.start())..=f64::from(*range.end())) as u32
    }

    pub fn integer(&self, literal: Literal, range: RangeInclusive<i32>) -> i32 {
        self.whole(literal, f64::from(*range.start())..=f64::from(*range.end())) as i32
    }

    fn whole(&self, literal: Literal, range: RangeInclusive<f64>) -> f64 {
        let number = self.within(literal, NumberRange { range, unit: "", is_whole: true });
        if number.fract() != 0.0 {
            self.fault(literal.text(), format!("expected a whole number, found {number}"));
        }
        number
    }

    /// Reads a time of at least `min` seconds, as ticks.
    pub fn seconds(&self, literal: Literal, min: f64) -> Ticks {
        let seconds = self.number(literal, min..=f64::from(MAX_MATCH_SECONDS), "seconds");
        (seconds * f64::from(TICKS_PER_SECOND)).round() as Ticks
    }

    pub fn cells(&self, literal: Literal, range: RangeInclusive<f64>) -> Length {
        (self.number(literal, range, "cells") * f64::from(CELL)).round() as Length
    }

    /// Reads a speed in cells a second, as a length for each tick.
    pub fn speed(&self, literal: Literal, range: RangeInclusive<f64>) -> Length {
        let cells = self.number(literal, range, "cells a second");
        (cells * f64::from(CELL) / f64::from(TICKS_PER_SECOND)).round() as Length
    }

    pub fn ratio(&self, literal: Literal, range: RangeInclusive<f64>) -> Ratio {
        let unit = if *range.end() > 1.0 { "times" } else { "" };
        Ratio::new(self.number(literal, range, unit))
    }
}
