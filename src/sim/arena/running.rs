//! Running, jostling and shoving.

use bevy::math::DVec2;
use serde::{Deserialize, Serialize};

use super::{Fate, RunnerSetup, inside};
use crate::content::{SpectacleTuning, TICKS_PER_SECOND, Ticks};

/// How long a dash or a knock-back takes.
const LUNGE: Ticks = 10;

/// What one player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunnerCommand {
    /// The direction to run in, at full speed if its length is 1 or more.
    pub way: DVec2,
    pub shoves: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Runner {
    pub at: DVec2,
    pub facing: DVec2,
    pub is_moving: bool,
    /// The last step, in metres, which on slippery sand carries on into the next.
    pub drift: DVec2,
    pub favour: i32,
    /// The runner's helmets. Each saves them from one death.
    pub helmets: u32,
    pub kills: u32,
    pub deaths: u32,
    /// The time left until the runner can shove again.
    pub winded_for: Ticks,
    pub(crate) lunge: Option<Lunge>,
    /// What became of the runner this round. `None` until the gladiator is revealed.
    pub fate: Option<Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lunge {
    pub(crate) way: DVec2,
    pub(crate) ticks_left: Ticks,
    pub(crate) is_willing: bool,
}

impl Runner {
    pub(crate) fn new(setup: RunnerSetup) -> Self {
        Self {
            at: DVec2::ZERO,
            facing: DVec2::X,
            is_moving: false,
            drift: DVec2::ZERO,
            favour: 0,
            helmets: setup.helmets,
            kills: 0,
            deaths: 0,
            winded_for: 0,
            lunge: None,
            fate: None,
        }
    }

    pub(super) fn knock(&mut self, way: DVec2) {
        self.lunge = Some(Lunge { way, ticks_left: LUNGE, is_willing: false });
    }

    pub fn is_reeling(&self) -> bool {
        self.lunge.is_some_and(|lunge| !lunge.is_willing)
    }

    pub fn is_dashing(&self) -> bool {
        self.lunge.is_some_and(|lunge| lunge.is_willing)
    }

    fn advance(&mut self, command: RunnerCommand, tuning: &SpectacleTuning) {
        let way =
            if command.way.is_finite() { command.way.clamp_length_max(1.0) } else { DVec2::ZERO };
        self.is_moving = way != DVec2::ZERO;
        self.facing = way.normalize_or(self.facing);
        self.winded_for = self.winded_for.saturating_sub(1);
        if command.shoves && self.winded_for == 0 && self.lunge.is_none() {
            self.lunge = Some(Lunge { way: self.facing, ticks_left: LUNGE, is_willing: true });
            self.winded_for = tuning.shove_every;
        }
        let stride = match &mut self.lunge {
            Some(lunge) => {
                lunge.ticks_left = lunge.ticks_left.saturating_sub(1);
                lunge.way * tuning.shove_distance / f64::from(LUNGE)
            }
            None => way * tuning.speed / f64::from(TICKS_PER_SECOND),
        };
        self.drift = match tuning.slide {
            0 => stride,
            slide => self.drift.lerp(stride, f64::from(slide).recip()),
        };
        self.at += if self.lunge.is_some() { stride } else { self.drift };
        self.lunge.take_if(|lunge| lunge.ticks_left == 0);
    }
}

/// Moves everybody, and then settles their collisions all at once, so that no seat is favoured.
pub(super) fn step(runners: &mut [Runner], commands: &[RunnerCommand], tuning: &SpectacleTuning) {
    for (runner, &command) in runners.iter_mut().zip(commands) {
        runner.advance(command, tuning);
    }
    let before = runners.to_vec();
    for (own, runner) in runners.iter_mut().enumerate() {
        let mut knock = DVec2::ZERO;
        for (seat, other) in before.iter().enumerate().filter(|&(seat, _)| seat != own) {
            let gap = before[own].at - other.at;
            if gap.length() >= tuning.shoulders {
                continue;
            }
            let away =
                gap.normalize_or(DVec2::ONE.normalize() * if own < seat { 1.0 } else { -1.0 });
            runner.at += away * (tuning.shoulders - gap.length()) / 2.0;
            if let Some(lunge) =
                other.lunge.filter(|lunge| lunge.is_willing && lunge.way.dot(away) > 0.0)
            {
                knock += lunge.way + away;
            }
            // A dash ends at whoever it meets.
            runner.lunge.take_if(|lunge| lunge.is_willing && lunge.way.dot(away) < 0.0);
        }
        if let Some(way) = knock.try_normalize() {
            runner.knock(way);
        }
        runner.at = inside(runner.at, &tuning.ring);
    }
}
