//! The lion, which hunts whoever has the most favour.

use bevy::math::DVec2;

use super::Runner;
use crate::content::{SpectacleTuning, TICKS_PER_SECOND, Ticks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lion {
    pub at: DVec2,
    pub facing: DVec2,
    /// The time left before it hunts again, after a bite.
    pub rests_for: Ticks,
}

impl Lion {
    /// The lion at its gate, if the round has one.
    pub(super) fn loosed(tuning: &SpectacleTuning) -> Option<Self> {
        let at = DVec2::new(0.0, tuning.ring.size / 2.0);
        (tuning.lion_speed > 0.0).then_some(Self { at, facing: DVec2::X, rests_for: 0 })
    }

    /// Runs at the nearest of the leaders, and bites whoever it touches.
    pub(super) fn step(&mut self, runners: &mut [Runner], tuning: &SpectacleTuning) {
        if self.rests_for > 0 {
            self.rests_for -= 1;
            return;
        }
        let most = runners.iter().map(|runner| runner.favour).max();
        let leaders = runners.iter().filter(|runner| Some(runner.favour) == most);
        let gaps = leaders.map(|runner| runner.at - self.at);
        let gap = gaps.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
        self.facing = gap.normalize_or(self.facing);
        self.at += gap.clamp_length_max(tuning.lion_speed / f64::from(TICKS_PER_SECOND));
        for runner in
            runners.iter_mut().filter(|runner| runner.at.distance(self.at) <= tuning.shoulders)
        {
            runner.favour -= tuning.lion_cost;
            runner.knock((runner.at - self.at).normalize_or(self.facing));
            self.rests_for = tuning.lion_rest.max(1);
        }
    }
}
