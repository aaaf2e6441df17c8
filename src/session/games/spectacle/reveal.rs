//! The staging of a reveal: first the gladiator, and then each runner's fate in turn.

use super::SpectacleView;
use crate::{
    content::TICKS_PER_SECOND,
    sim::arena::{Fate, RoundPhase},
};

/// The shares of a reveal that have passed when the gladiator is out, and when the last fate shows.
const ENTRANCE: f32 = 0.14;
const LAST_FATE: f32 = 0.5;

impl SpectacleView {
    /// The seconds since the present phase began.
    pub fn seconds(&self) -> f32 {
        self.spectacle.ticks() as f32 / TICKS_PER_SECOND as f32
    }

    fn reveal_progress(&self) -> f32 {
        match self.spectacle.act() {
            RoundPhase::Announcement | RoundPhase::Countdown => 0.0,
            RoundPhase::Reveal(_) => {
                self.spectacle.ticks() as f32 / self.spectacle.tuning().reveal as f32
            }
            RoundPhase::Over => 1.0,
        }
    }

    /// How far the gladiators have come out of the sand, from 0 to 1.
    pub fn entrance(&self) -> f32 {
        (self.reveal_progress() / ENTRANCE).min(1.0)
    }

    /// A runner's fate, once it is due, with the seconds since. The farthest from a gladiator learn theirs first.
    pub fn shown_fate(&self, runner: usize) -> Option<(Fate, f32)> {
        let (runners, gladiators) = (self.spectacle.runners(), self.spectacle.revealed());
        let away = |index: usize| {
            gladiators
                .iter()
                .map(|gladiator| gladiator.distance(runners[index].at))
                .fold(f64::INFINITY, f64::min)
        };
        let turn = (0..runners.len()).filter(|&other| away(other) > away(runner)).count();
        let due = ENTRANCE + (LAST_FATE - ENTRANCE) * (turn + 1) as f32 / runners.len() as f32;
        let length = self.spectacle.tuning().reveal as f32 / TICKS_PER_SECOND as f32;
        let age = (self.reveal_progress() - due) * length;
        runners[runner].fate.filter(|_| age >= 0.0).map(|fate| (fate, age))
    }

    /// Whether every fate has been shown.
    pub fn is_told(&self) -> bool {
        self.reveal_progress() >= LAST_FATE
    }

    /// A runner's favour, without a fate that is still to be shown.
    pub fn shown_favour(&self, runner: usize) -> i32 {
        let own = &self.spectacle.runners()[runner];
        own.favour - own.fate.filter(|_| self.shown_fate(runner).is_none()).map_or(0, Fate::favour)
    }
}
