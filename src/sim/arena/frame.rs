//! One moment of a Spectacle.

use bevy::math::DVec2;

use super::{Fate, RoundPhase, Runner, Tell, Twist};
use crate::content::{MAX_NUMBER, Ticks};

/// More coins and gladiators than any round can have.
const MOST_PROPS: usize = 100;

/// All that can be seen of a Spectacle at one moment, as a replay stores it.
#[derive(Clone)]
pub struct SpectacleFrame {
    pub(crate) tells: Vec<(Ticks, Tell)>,
    pub(crate) runners: Vec<Runner>,
    pub(crate) round: u32,
    pub(crate) act: RoundPhase,
    pub(crate) ticks: Ticks,
    /// `None` in a round that has nothing of the kind.
    pub(crate) twist: Option<Twist>,
}

impl SpectacleFrame {
    /// Whether a frame from a file is safe to draw, and has the given number of `runners`.
    pub fn is_sound(&self, runners: usize) -> bool {
        let is_near = |at: DVec2| at.abs().cmple(DVec2::splat(MAX_NUMBER.into())).all();
        let is_small = |favour: i32| favour.unsigned_abs() < 100 * MAX_NUMBER;
        let is_tell = |&(tick, tell): &(Ticks, Tell)| {
            (tick <= self.ticks || self.act != RoundPhase::Countdown)
                && match tell {
                    Tell::Dust(at) | Tell::Noise { at, .. } => is_near(at),
                    Tell::Gaze { from, at } => is_near(from) && is_near(at),
                }
        };
        let is_runner = |runner: &Runner| {
            is_near(runner.at)
                && is_small(runner.favour)
                && runner
                    .fate
                    .is_none_or(|fate| fate != Fate::Died(i32::MIN) && is_small(fate.favour()))
        };
        let is_twist = |twist: &Twist| {
            let places =
                twist.others.iter().map(|other| other.at).chain(twist.lion.map(|lion| lion.at));
            twist.coins.len() + twist.others.len() <= MOST_PROPS
                && places.chain(twist.coins.iter().copied()).all(is_near)
        };
        self.runners.len() == runners
            && self.twist.as_ref().is_none_or(is_twist)
            && self.runners.iter().all(is_runner)
            && self.tells.iter().all(is_tell)
            && !matches!(self.act, RoundPhase::Reveal(gladiator) if !is_near(gladiator.at))
    }
}
