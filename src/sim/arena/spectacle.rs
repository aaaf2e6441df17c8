//! Spectacle: the arena in real time, with everybody playing at once at 60 ticks a second.

use std::sync::Arc;

use bevy::math::DVec2;
use rand::{SeedableRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    Dice, Gladiator, Lion, Runner, RunnerCommand, SpectacleFrame, Tell, Twist, TwistChoice,
    anywhere, checksum, coins, fire_depth, inside, running, scoring, tells, twists::TwistDeck,
};
use crate::content::{SpectacleRules, SpectacleTuning, Ticks};

/// How many spots a further gladiator tries, to find one far from the others.
const HIDING_TRIES: usize = 4;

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
    /// The twist is announced, and nobody moves yet.
    Announcement,
    /// The gladiator is hidden, and everybody runs.
    Countdown,
    Reveal(Gladiator),
    Over,
}

/// A game of Spectacle. Nothing public gives the hidden gladiator away, so bots are given it whole.
#[derive(Clone, Debug)]
pub struct Spectacle {
    rules: Arc<SpectacleRules>,
    /// The numbers of the current round.
    tuning: SpectacleTuning,
    deck: TwistDeck,
    twist: Twist,
    dice: Dice,
    /// There is at least one.
    hidden: Vec<Gladiator>,
    tells: Vec<(Ticks, Tell)>,
    runners: Vec<Runner>,
    /// The current round, from 1.
    round: u32,
    act: RoundPhase,
    /// The time since the current [`RoundPhase`] began.
    ticks: Ticks,
}

impl Spectacle {
    pub fn new(
        rules: Arc<SpectacleRules>,
        twists: TwistChoice,
        entries: &[RunnerSetup],
        seed: u64,
    ) -> Self {
        let mut spectacle = Self {
            tuning: rules.plain,
            rules,
            deck: TwistDeck::new(twists),
            twist: Twist::default(),
            dice: Dice::seed_from_u64(seed),
            hidden: Vec::new(),
            tells: Vec::new(),
            runners: entries.iter().take(STARTS.len()).copied().map(Runner::new).collect(),
            round: 0,
            act: RoundPhase::Countdown,
            ticks: 0,
        };
        spectacle.begin_round();
        spectacle
    }

    /// A game that looks like `frame`, for display.
    pub fn showing(rules: Arc<SpectacleRules>, frame: SpectacleFrame) -> Self {
        let SpectacleFrame { tells, runners, round, act, ticks, twist } = frame;
        let (twist, blank) =
            (twist.unwrap_or_default(), Self::new(rules, TwistChoice::NONE, &[], 0));
        let mut spectacle = Self { tells, runners, round, act, ticks, twist, ..blank };
        spectacle.take_up_twist();
        spectacle
    }

    pub fn frame(&self) -> SpectacleFrame {
        let Self { ref runners, round, act, ticks, .. } = *self;
        let twist = (self.twist != Twist::default()).then(|| self.twist.clone());
        SpectacleFrame {
            tells: self.tells().to_vec(),
            runners: runners.clone(),
            round,
            act,
            ticks,
            twist,
        }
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
            self.hidden[0].at,
            [self.hidden[0].attacks.into(), self.round, self.ticks, is_countdown.into()],
        );
        let Twist { lion, coins, .. } = &self.twist;
        let drifts =
            self.runners.iter().map(|runner| runner.drift).filter(|_| self.tuning.slide > 0);
        let places = self.hidden[1..]
            .iter()
            .map(|other| other.at)
            .chain(coins.iter().copied())
            .chain(drifts);
        let twist =
            places.map(|at| (at, [0; 4])).chain(lion.map(|lion| (lion.at, [lion.rests_for; 4])));
        self.frame_checksum() ^ checksum(runners.chain([own]).chain(twist), &self.dice)
    }

    /// A digest of the runners' places and favour, and the dice, which is what replays of format 1 hold.
    pub fn frame_checksum(&self) -> u64 {
        checksum(self.runners.iter().map(|runner| (runner.at, runner.favour)), &self.dice)
    }

    pub fn rules(&self) -> &Arc<SpectacleRules> {
        &self.rules
    }

    pub fn twist(&self) -> &Twist {
        &self.twist
    }

    /// Every gladiator, once they are revealed.
    pub fn revealed(&self) -> Vec<Gladiator> {
        let RoundPhase::Reveal(first) = self.act else { return Vec::new() };
        [&[first], &self.twist.others[..]].concat()
    }

    /// The numbers of the current round.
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
        match self.act {
            RoundPhase::Announcement => &[],
            RoundPhase::Countdown => {
                &self.tells[..self.tells.partition_point(|&(tick, _)| tick <= self.ticks)]
            }
            RoundPhase::Reveal(_) | RoundPhase::Over => &self.tells,
        }
    }

    /// Plays a tick, with a [`RunnerCommand`] for each runner.
    pub fn step(&mut self, commands: &[RunnerCommand]) {
        self.ticks += 1;
        match self.act {
            RoundPhase::Announcement if self.ticks < self.rules.announcement => {}
            RoundPhase::Announcement => (self.act, self.ticks) = (RoundPhase::Countdown, 0),
            RoundPhase::Countdown => self.count_down(commands),
            RoundPhase::Reveal(_) if self.ticks < self.tuning.reveal => {}
            RoundPhase::Reveal(_) if self.round < self.tuning.ring.rounds => self.begin_round(),
            RoundPhase::Reveal(_) | RoundPhase::Over => self.act = RoundPhase::Over,
        }
    }

    /// Plays a tick of running alone, which is all that can be foreseen of a game that is only shown.
    pub fn foresee(&mut self, commands: &[RunnerCommand]) {
        if self.act == RoundPhase::Countdown && self.ticks < self.tuning.countdown {
            self.ticks += 1;
            running::step(&mut self.runners, commands, &self.tuning);
        }
    }

    fn count_down(&mut self, commands: &[RunnerCommand]) {
        let times = self.stakes();
        let Self { tuning, twist, runners, hidden, dice, .. } = self;
        running::step(runners, commands, tuning);
        twist.lion.iter_mut().for_each(|lion| lion.step(runners, tuning));
        twist.coins.extend(coins::throw(self.ticks, hidden[0].at, tuning, dice));
        coins::collect(&mut twist.coins, runners, tuning);
        if self.ticks >= tuning.countdown {
            scoring::score_round(runners, hidden, tuning, times);
            twist.others = hidden[1..].to_vec();
            (self.act, self.ticks) = (RoundPhase::Reveal(hidden[0]), 0);
        }
    }

    /// Changes the rules in mid-game. This round's tells stay, since they were drawn as it began.
    pub fn retune(&mut self, rules: Arc<SpectacleRules>) {
        self.rules = rules;
        self.take_up_twist();
        for gladiator in &mut self.hidden {
            gladiator.at = inside(gladiator.at, &self.tuning.ring);
        }
    }

    fn take_up_twist(&mut self) {
        let twisted = self.twist.id.as_ref().and_then(|id| self.rules.twist(id));
        self.tuning = *twisted.unwrap_or(&self.rules.plain);
    }

    fn begin_round(&mut self) {
        self.round += 1;
        let id = self.deck.deal(self.round, self.twist.id.as_deref(), &self.rules, &mut self.dice);
        let act = if id.is_some() { RoundPhase::Announcement } else { RoundPhase::Countdown };
        (self.act, self.ticks, self.twist) = (act, 0, Twist { id, ..Twist::default() });
        self.take_up_twist();
        self.twist.lion = Lion::loosed(&self.tuning);
        let gladiators = self.hide();
        self.stage(gladiators);
        let mut starts = STARTS;
        starts.shuffle(&mut self.dice);
        for (runner, start) in self.runners.iter_mut().zip(starts) {
            runner.at = DVec2::from(start) * self.tuning.ring.size;
            (runner.fate, runner.winded_for) = (None, 0);
        }
    }

    /// The round's gladiators: of one mood, well apart, and clear of any fire.
    fn hide(&mut self) -> Vec<Gladiator> {
        let (tuning, dice) = (&self.tuning, &mut self.dice);
        let mut hidden = vec![Gladiator::hide(&tuning.ring, dice)];
        for _ in 0..tuning.extra_gladiators {
            let room = |at: DVec2| {
                hidden.iter().map(|other| other.distance(at)).fold(f64::INFINITY, f64::min)
            };
            let spots = [(); HIDING_TRIES].map(|()| anywhere(&tuning.ring, dice));
            let farthest = spots.into_iter().max_by(|&a, &b| room(a).total_cmp(&room(b)));
            hidden.push(Gladiator { at: farthest.unwrap_or_default(), ..hidden[0] });
        }
        for gladiator in &mut hidden {
            gladiator.at =
                gladiator.at * (1.0 - tuning.fire_share) + fire_depth(tuning, tuning.countdown);
        }
        hidden
    }

    /// Hides these gladiators, of whom there is at least one, and draws their tells. A scenario may call it.
    pub fn stage(&mut self, gladiators: Vec<Gladiator>) {
        self.tells = tells::draw(&gladiators, &self.tuning, &mut self.dice);
        self.hidden = gladiators;
    }

    /// Moves a runner by hand, for a scenario.
    pub fn stage_runner(&mut self, seat: usize, at: DVec2) {
        self.runners[seat].at = at;
    }
}
