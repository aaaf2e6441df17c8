//! The fire that closes in on the sand.

use bevy::math::DVec2;

use crate::content::{SpectacleTuning, Ticks};

/// How far the fire has come in from each side, in metres, that many `ticks` into the countdown.
pub fn fire_depth(tuning: &SpectacleTuning, ticks: Ticks) -> f64 {
    let progress = (f64::from(ticks) / f64::from(tuning.countdown)).min(1.0);
    tuning.fire_share * progress * tuning.ring.size / 2.0
}

/// Whether a spot will still be sand when the countdown ends.
pub fn is_clear_of_fire(spot: DVec2, tuning: &SpectacleTuning) -> bool {
    let depth = fire_depth(tuning, tuning.countdown);
    spot.min_element() >= depth && spot.max_element() <= tuning.ring.size - depth
}
