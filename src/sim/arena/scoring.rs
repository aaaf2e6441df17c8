//! What each player gets once the gladiator is revealed.

use bevy::math::DVec2;

use super::{Gladiator, Outcome, Runner, is_clear_of_fire};
use crate::content::SpectacleTuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The runner was too far off to earn favour, or out of reach while the gladiator rested.
    Ignored,
    /// The runner was just out of reach of the attack, and earns this much favour.
    Dared(i32),
    Died(i32),
    /// A helmet saved the runner from death.
    Spared,
    FelledHim(i32),
    Helped(i32),
}

impl Fate {
    /// The favour that this fate brings. It is negative for a death.
    pub fn favour(self) -> i32 {
        match self {
            Self::Ignored | Self::Spared => 0,
            Self::Dared(favour) | Self::FelledHim(favour) | Self::Helped(favour) => favour,
            Self::Died(cost) => -cost,
        }
    }
}

/// Scores a round, with all favour multiplied by `times`.
/// Each runner meets the nearest of the `gladiators`, and those who tie for nearest to one all fell him.
pub(super) fn score_round(
    runners: &mut [Runner],
    gladiators: &[Gladiator],
    tuning: &SpectacleTuning,
    times: i32,
) {
    let met_at = |at: DVec2| {
        let nearest = gladiators.iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        *nearest.expect("a round has a gladiator")
    };
    let places = runners.iter().map(|runner| runner.at).filter(|&at| is_clear_of_fire(at, tuning));
    let places: Vec<DVec2> = places.collect();
    for runner in runners {
        let gladiator = met_at(runner.at);
        let rivals = places.iter().filter(|&&at| met_at(at) == gladiator);
        let nearest = rivals.map(|&at| gladiator.distance(at)).fold(f64::INFINITY, f64::min);
        let distance = gladiator.distance(runner.at);
        let outcome = if is_clear_of_fire(runner.at, tuning) {
            gladiator.meets(runner.at, &tuning.ring)
        } else {
            Outcome::Died
        };
        let is_within =
            |&band: &u32| distance < tuning.ring.reach + f64::from(band) * tuning.daring_band_width;
        let fate = match (outcome, (1..=tuning.daring_bands).filter(is_within).count()) {
            (Outcome::Escaped, bands) if gladiator.attacks && bands > 0 => {
                Fate::Dared(times * bands as i32)
            }
            (Outcome::Escaped, _) => Fate::Ignored,
            (Outcome::Died, _) if runner.helmets > 0 => Fate::Spared,
            (Outcome::Died, _) => Fate::Died(times * tuning.death_cost),
            (Outcome::FelledHim, _) if distance == nearest => {
                Fate::FelledHim(times * tuning.kill_favour)
            }
            (Outcome::FelledHim, _) => Fate::Helped(times * tuning.help_favour),
        };
        runner.favour += fate.favour();
        runner.helmets -= u32::from(fate == Fate::Spared);
        runner.kills += u32::from(matches!(fate, Fate::FelledHim(_)));
        runner.deaths += u32::from(matches!(fate, Fate::Died(_)));
        (runner.fate, runner.lunge, runner.is_moving) = (Some(fate), None, false);
        runner.drift = DVec2::ZERO;
    }
}
