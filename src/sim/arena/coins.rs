//! The coins that the emperor throws. He aims them at the gladiator, so they are a tell too.

use bevy::math::DVec2;

use super::{Dice, Runner, near};
use crate::content::{SpectacleTuning, Ticks};

/// The share of the countdown over which they fall.
const SHOWER: f64 = 0.8;

/// The coin that lands in this tick of the countdown, if one does.
pub(super) fn throw(
    ticks: Ticks,
    target: DVec2,
    tuning: &SpectacleTuning,
    dice: &mut Dice,
) -> Option<DVec2> {
    let thrown = |ticks: Ticks| {
        let progress = f64::from(ticks) / (SHOWER * f64::from(tuning.countdown));
        (progress.min(1.0) * f64::from(tuning.coins)) as u32
    };
    (thrown(ticks) > thrown(ticks - 1)).then(|| near(target, tuning.coin_error, &tuning.ring, dice))
}

/// Pays whoever stands on a coin. Runners who reach one in the same tick all get it.
pub(super) fn collect(coins: &mut Vec<DVec2>, runners: &mut [Runner], tuning: &SpectacleTuning) {
    coins.retain(|&coin| {
        let finders =
            runners.iter_mut().filter(|runner| runner.at.distance(coin) <= tuning.shoulders);
        finders.map(|runner| runner.favour += tuning.coin_favour).count() == 0
    });
}
