//! A mean, and how far it can be trusted.

use serde::Serialize;

/// The normal distribution's z for 95% confidence.
const Z: f64 = 1.96;

/// A mean with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// The fewest values that have an [`Estimate::average`].
    pub const FEWEST_VALUES: usize = 12;

    /// The share of `wins` in `count` tries, by Wilson's interval, which holds for few of them and for none lost.
    pub fn share(wins: f64, count: f64) -> Self {
        let mean = wins / count;
        let pull = Z * Z / count;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((mean * (1.0 - mean) + pull / 4.0) / count).sqrt() / (1.0 + pull);
        Self { mean, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }

    /// The mean of at least a dozen values, by Student's interval.
    pub fn average(values: &[f64]) -> Self {
        let (freedom, mean) =
            (values.len() as f64 - 1.0, values.iter().sum::<f64>() / values.len() as f64);
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / freedom;
        // Within 0.01 of Student's t from 11 degrees of freedom on.
        let t = Z + 2.6 / freedom;
        let reach = t * (variance / values.len() as f64).sqrt();
        Self { mean, low: mean - reach, high: mean + reach }
    }
}
