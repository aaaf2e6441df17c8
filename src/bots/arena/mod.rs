//! Bots for Spectacle. They read the same tells as people, and have the same one button.

mod reading;

use bevy::math::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::BotLevel;
use crate::{
    content::{SpectacleTuning, TICKS_PER_SECOND, Ticks, keywords},
    sim::arena::{RoundPhase, RunnerCommand, Spectacle, is_clear_of_fire},
};

keywords! {
    #[derive(clap::ValueEnum)]
    pub enum Tactic: "tactic" {
        /// Reads the tells slowly and roughly, and shoves nobody.
        Novice = "novice",
        /// Reads the tells.
        Reader = "reader",
        /// Reads the tells quickly and closely.
        Veteran = "veteran",
        /// Hides in the nearest corner.
        Corner = "corner",
        /// Stands in the centre.
        #[value(alias = "center")]
        Centre = "centre",
        /// Runs from one random spot to another.
        Random = "random",
        /// Stands still.
        Idle = "idle",
    }
}

impl From<BotLevel> for Tactic {
    fn from(level: BotLevel) -> Self {
        match level {
            BotLevel::Idle => Self::Idle,
            BotLevel::Random => Self::Random,
            BotLevel::Easy => Self::Novice,
            BotLevel::Normal => Self::Reader,
            BotLevel::Hard => Self::Veteran,
        }
    }
}

impl Tactic {
    /// How slow and inaccurate this tactic is, as a multiple of [`Tactic::Reader`].
    fn clumsiness(self) -> f64 {
        match self {
            Self::Novice => 3.0,
            Self::Veteran => 0.5,
            _ => 1.0,
        }
    }

    fn reaction(self, tuning: &SpectacleTuning) -> Ticks {
        (f64::from(tuning.bot_reaction) * self.clumsiness()) as Ticks
    }
}

#[derive(Clone, Debug)]
pub struct ArenaBot {
    tactic: Tactic,
    dice: Xoshiro256PlusPlus,
    goal: Option<DVec2>,
    /// Where the bot thinks the gladiator is. `None` unless it expects him to attack.
    danger: Option<DVec2>,
    thinks_in: Ticks,
    /// How many more snores than growls the bot needs this round to believe that he is resting.
    caution: i32,
}

impl ArenaBot {
    pub fn new(tactic: Tactic, seed: u64) -> Self {
        Self {
            tactic,
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            goal: None,
            danger: None,
            thinks_in: 0,
            caution: 0,
        }
    }

    pub fn command(&mut self, seat: usize, spectacle: &Spectacle) -> RunnerCommand {
        let (at, tuning) = (spectacle.runners()[seat].at, spectacle.tuning());
        if spectacle.act() != RoundPhase::Countdown {
            (self.goal, self.danger) = (None, None);
            return RunnerCommand::default();
        }
        if spectacle.ticks() == 0 {
            self.caution = self.dice.random_range(-1..=3);
        }
        self.thinks_in = self.thinks_in.checked_sub(1).unwrap_or_else(|| {
            self.think(at, spectacle);
            let reaction = self.tactic.reaction(tuning);
            self.dice.random_range(reaction / 2..=reaction * 3 / 2)
        });
        let step = tuning.speed / f64::from(TICKS_PER_SECOND);
        // Where it would slide to, if it stopped running now.
        let rest = at + spectacle.runners()[seat].drift * f64::from(tuning.slide);
        let command = RunnerCommand {
            way: self
                .dodge(at, spectacle)
                .or(self.goal)
                .map_or(DVec2::ZERO, |goal| (goal - rest) / step),
            shoves: false,
        };
        self.shove(seat, spectacle).unwrap_or(command)
    }

    fn think(&mut self, at: DVec2, spectacle: &Spectacle) {
        let size = spectacle.tuning().ring.size;
        self.goal = match self.tactic {
            Tactic::Idle => None,
            Tactic::Corner => Some((at / size).round() * size),
            Tactic::Centre => Some(DVec2::splat(size / 2.0)),
            Tactic::Random => Some(DVec2::new(self.dice.random(), self.dice.random()) * size),
            Tactic::Novice | Tactic::Reader | Tactic::Veteran => self.read(at, spectacle),
        };
    }

    /// Picks a goal from the tells: on a gladiator if he seems to rest, else just out of reach.
    fn read(&mut self, at: DVec2, spectacle: &Spectacle) -> Option<DVec2> {
        let tuning = spectacle.tuning();
        let size = DVec2::splat(tuning.ring.size);
        let nearest = |spots: &mut dyn Iterator<Item = DVec2>| {
            spots.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
        };
        // Nobody judges a distance exactly.
        let slip = DVec2::new(self.dice.random_range(-0.3..0.3), self.dice.random_range(-0.3..0.3));
        let mut guesses = reading::guesses(spectacle);
        for guess in &mut guesses {
            *guess = guess.clamp(DVec2::ZERO, size) + slip * self.tactic.clumsiness();
        }
        let guess = nearest(&mut guesses.iter().copied())?;
        self.danger = (-reading::menace(spectacle) < self.caution).then_some(guess);

        // Wait at the edge of his reach, watching the tells, until it is time to run in.
        let run_in = (tuning.ring.reach / tuning.speed * f64::from(TICKS_PER_SECOND)) as Ticks
            + 3 * self.tactic.reaction(tuning) / 2
            + tuning.slide;
        if spectacle.ticks() + run_in < tuning.countdown {
            if let Some(coin) = nearest(&mut spectacle.twist().coins.iter().copied()) {
                return Some(coin);
            }
        } else if self.danger.is_none() {
            return Some(guess);
        }
        let radius = tuning.ring.reach + tuning.daring_band_width;
        let ways = [
            at - guess,
            DVec2::X,
            DVec2::NEG_X,
            DVec2::Y,
            DVec2::NEG_Y,
            size / 2.0 - guess,
            DVec2::ONE,
            DVec2::NEG_ONE,
            DVec2::ONE.perp(),
            DVec2::NEG_ONE.perp(),
        ];
        let rim = ways.into_iter().filter_map(|way| Some(guess + way.try_normalize()? * radius));
        let is_safe = |&spot: &DVec2| {
            is_clear_of_fire(spot, tuning)
                && guesses.iter().all(|other| other.distance(spot) > tuning.ring.reach)
        };
        nearest(&mut rim.filter(is_safe))
    }

    /// Where to run from a lion that is close. Near the end, the gladiator matters more.
    fn dodge(&self, at: DVec2, spectacle: &Spectacle) -> Option<DVec2> {
        let (lion, tuning) = (spectacle.twist().lion?, spectacle.tuning());
        let is_wary = matches!(self.tactic, Tactic::Reader | Tactic::Veteran)
            && spectacle.ticks() + TICKS_PER_SECOND < tuning.countdown;
        let (away, inward) = (at - lion.at, tuning.ring.size / 2.0 - at);
        (is_wary && lion.rests_for == 0 && away.length() < 2.0 * tuning.shoulders)
            .then(|| at + away.normalize_or_zero() + inward / tuning.ring.size)
    }

    /// An occasional shove, late in the countdown, at whoever is between the bot and the gladiator
    /// or its goal. Only readers and veterans shove.
    fn shove(&mut self, seat: usize, spectacle: &Spectacle) -> Option<RunnerCommand> {
        const LAST_TICKS: Ticks = TICKS_PER_SECOND * 2 / 3;
        const ODDS_A_TICK: f64 = 0.04;
        let (at, tuning) = (spectacle.runners()[seat].at, spectacle.tuning());
        let toward = (self.danger.or(self.goal)? - at).try_normalize()?;
        let is_time = matches!(self.tactic, Tactic::Reader | Tactic::Veteran)
            && spectacle.ticks() + LAST_TICKS >= tuning.countdown;
        let gaps = spectacle.runners().iter().map(|other| other.at - at);
        let in_the_way = gaps.filter(|gap| {
            gap.length() < 1.3 * tuning.shoulders && gap.normalize_or_zero().dot(toward) > 0.3
        });
        let way = in_the_way.min_by(|a, b| a.length().total_cmp(&b.length()))?;
        (is_time && self.dice.random_bool(ODDS_A_TICK))
            .then_some(RunnerCommand { way: way.normalize(), shoves: true })
    }
}
