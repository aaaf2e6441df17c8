//! Spectacle: the arena in real time, with everybody playing at once at 60 ticks a second.

use bevy::math::DVec2;
use rand::{SeedableRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    Dice, Fate, Gladiator, Runner, RunnerCommand, Tell, checksum, inside, running, scoring, tells,
};
use crate::content::{MAX_NUMBER, SpectacleTuning, Ticks};

/// Where players start, as shares of the arena's side. They are shuffled for each round.
const STARTS: [[f64; 2]; 8] = [
    [0.5, 0.25],
    [0.68, 0.32],
    [0.75, 0.5],
    [0.68, 0.68],
    [0.5, 0.75],
    [0.32, 0.68],
    [0.25, 0.5],
    [0.32, 0.32],
];

/// What a player starts a Spectacle with. There are up to eight players.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RunnerSetup {
    pub helmets: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundPhase {
    /// The gladiator is hidden, and everybody runs.
    Countdown,
    Reveal(Gladiator),
    Over,
}

/// A game of Spectacle. Nothing public gives the hidden gladiator away, so bots are given it whole.
#[derive(Clone, Debug)]
pub struct Spectacle {
    tuning: SpectacleTuning,
    dice: Dice,
    hidden: Gladiator,
    tells: Vec<(Ticks, Tell)>,
    runners: Vec<Runner>,
    /// The current round, from 1.
    round: u32,
    act: RoundPhase,
    /// The time since the current [`RoundPhase`] began.
    ticks: Ticks,
}

/// All that can be seen of a Spectacle at one moment, as a replay stores it.
pub struct SpectacleFrame {
    pub(crate) tells: Vec<(Ticks, Tell)>,
    pub(crate) runners: Vec<Runner>,
    pub(crate) round: u32,
    pub(crate) act: RoundPhase,
    pub(crate) ticks: Ticks,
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
        self.runners.len() == runners
            && self.runners.iter().all(is_runner)
            && self.tells.iter().all(is_tell)
            && !matches!(self.act, RoundPhase::Reveal(gladiator) if !is_near(gladiator.at))
    }
}

impl Spectacle {
    pub fn new(tuning: SpectacleTuning, entries: &[RunnerSetup], seed: u64) -> Self {
        let runner = |entry: &RunnerSetup| Runner {
            at: DVec2::ZERO,
            facing: DVec2::X,
            is_moving: false,
            favour: 0,
            helmets: entry.helmets,
            kills: 0,
            deaths: 0,
            winded_for: 0,
            lunge: None,
            fate: None,
        };
        let mut spectacle = Self {
            tuning,
            dice: Dice::seed_from_u64(seed),
            hidden: Gladiator { at: DVec2::ZERO, attacks: false },
            tells: Vec::new(),
            runners: entries.iter().take(STARTS.len()).map(runner).collect(),
            round: 0,
            act: RoundPhase::Countdown,
            ticks: 0,
        };
        spectacle.begin_round();
        spectacle
    }

    /// A game that looks like `frame`, for display.
    pub fn showing(tuning: SpectacleTuning, frame: SpectacleFrame) -> Self {
        let SpectacleFrame { tells, runners, round, act, ticks } = frame;
        Self { tells, runners, round, act, ticks, ..Self::new(tuning, &[], 0) }
    }

    pub fn frame(&self) -> SpectacleFrame {
        let Self { ref runners, round, act, ticks, .. } = *self;
        SpectacleFrame { tells: self.tells().to_vec(), runners: runners.clone(), round, act, ticks }
    }

    /// A digest of the whole state, the same on every platform.
    pub fn checksum(&self) -> u64 {
        let runners = self.runners.iter().flat_map(|runner| {
            let Runner { facing, helmets, kills, deaths, winded_for, lunge, .. } = *runner;
            let lunge =
                lunge.map(|lunge| (lunge.way, [lunge.ticks_left, lunge.is_willing.into(), 0, 0]));
            [(facing, [helmets, kills, deaths, winded_for])].into_iter().chain(lunge)
        });
        let is_countdown = self.act == RoundPhase::Countdown;
        let own = (
            self.hidden.at,
            [self.hidden.attacks.into(), self.round, self.ticks, is_countdown.into()],
        );
        self.frame_checksum() ^ checksum(runners.chain([own]), &self.dice)
    }

    /// A digest of the runners' places and favour, and the dice, which is what replays of format 1 hold.
    pub fn frame_checksum(&self) -> u64 {
        checksum(self.runners.iter().map(|runner| (runner.at, runner.favour)), &self.dice)
    }

    pub fn tuning(&self) -> &SpectacleTuning {
        &self.tuning
    }

    pub fn runners(&self) -> &[Runner] {
        &self.runners
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn act(&self) -> RoundPhase {
        self.act
    }

    /// The time since the current [`RoundPhase`] began.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// How many times this round's favour counts.
    pub fn stakes(&self) -> i32 {
        if self.round >= self.tuning.ring.rounds { self.tuning.last_round_times } else { 1 }
    }

    /// The tells so far in this round, oldest first, each with its tick in the countdown.
    pub fn tells(&self) -> &[(Ticks, Tell)] {
        &self.tells[..self
            .tells
            .partition_point(|&(tick, _)| self.act != RoundPhase::Countdown || tick <= self.ticks)]
    }

    /// Plays a tick, with a [`RunnerCommand`] for each runner.
    pub fn step(&mut self, commands: &[RunnerCommand]) {
        self.ticks += 1;
        match self.act {
            RoundPhase::Countdown => {
                running::step(&mut self.runners, commands, &self.tuning);
                if self.ticks >= self.tuning.countdown {
                    let times = self.stakes();
                    scoring::score_round(&mut self.runners, self.hidden, &self.tuning, times);
                    (self.act, self.ticks) = (RoundPhase::Reveal(self.hidden), 0);
                }
            }
            RoundPhase::Reveal(_) if self.ticks < self.tuning.reveal => {}
            RoundPhase::Reveal(_) if self.round < self.tuning.ring.rounds => self.begin_round(),
            RoundPhase::Reveal(_) | RoundPhase::Over => self.act = RoundPhase::Over,
        }
    }

    /// Changes the tuning in mid-game. This round's tells stay, since they were drawn as it began.
    pub fn retune(&mut self, tuning: SpectacleTuning) {
        self.tuning = tuning;
        self.hidden.at = inside(self.hidden.at, &tuning.ring);
    }

    fn begin_round(&mut self) {
        let gladiator = Gladiator::hide(&self.tuning.ring, &mut self.dice);
        self.stage(gladiator);
        let mut starts = STARTS;
        starts.shuffle(&mut self.dice);
        for (runner, start) in self.runners.iter_mut().zip(starts) {
            (runner.at, runner.fate, runner.winded_for) =
                (DVec2::from(start) * self.tuning.ring.size, None, 0);
        }
        (self.round, self.act, self.ticks) = (self.round + 1, RoundPhase::Countdown, 0);
    }

    /// Hides this gladiator, and draws his tells. A scenario may call it to choose the gladiator.
    pub fn stage(&mut self, gladiator: Gladiator) {
        self.hidden = gladiator;
        self.tells = tells::draw(gladiator, &self.tuning, &mut self.dice);
    }

    /// Moves a runner by hand, for a scenario.
    pub fn stage_runner(&mut self, seat: usize, at: DVec2) {
        self.runners[seat].at = at;
    }
}
