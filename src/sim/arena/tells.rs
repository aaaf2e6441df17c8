//! Tells: the rough clues to where the hidden gladiator is, and whether he will attack.

use bevy::math::DVec2;
use rand::RngExt;

use super::{Dice, Gladiator, anywhere, inside, near};
use crate::content::{SpectacleTuning, Ticks};

/// The share of the countdown that is left after the last tell, for players to act on it.
const LAST_MOMENT: f64 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tell {
    Dust(DVec2),
    /// A spectator at the arena's edge points at where they think the gladiator is.
    Gaze {
        from: DVec2,
        at: DVec2,
    },
    /// A growl, or else a snore.
    Noise {
        at: DVec2,
        is_growl: bool,
    },
}

/// All the tells of a round, each with its time, in order.
pub(super) fn draw(
    gladiators: &[Gladiator],
    tuning: &SpectacleTuning,
    dice: &mut Dice,
) -> Vec<(Ticks, Tell)> {
    let ring = &tuning.ring;
    // A prowler comes from somewhere else, by way of the middle of the sand.
    let origin = |gladiator: &Gladiator, dice: &mut Dice| {
        if tuning.prowl_distance == 0.0 {
            return gladiator.at;
        }
        let middle = near(DVec2::splat(ring.size / 2.0), ring.size / 3.0, ring, dice);
        inside(
            gladiator.at + (middle - gladiator.at).normalize_or(DVec2::X) * tuning.prowl_distance,
            ring,
        )
    };
    let origins: Vec<DVec2> = gladiators.iter().map(|gladiator| origin(gladiator, dice)).collect();
    // The gladiators take the tells in turn.
    let place = |number: usize, late: f64| {
        let (end, origin) =
            (gladiators[number % origins.len()].at, origins[number % origins.len()]);
        end + (origin - end) * (1.0 - late * (1.0 - LAST_MOMENT))
    };
    let dust_error = |late: f64| {
        tuning.dust_first_error + (tuning.dust_last_error - tuning.dust_first_error) * late
    };
    let spread = |count: u32| {
        (1..=count).map(move |number| f64::from(number) / f64::from(count)).enumerate()
    };

    let mut tells = Vec::new();
    for (number, late) in spread(tuning.dust_puffs) {
        let is_lie = dice.random_bool(tuning.dust_lie_chance);
        tells.push((
            late,
            Tell::Dust(if is_lie {
                anywhere(ring, dice)
            } else {
                near(place(number, late), dust_error(late), ring, dice)
            }),
        ));
    }
    for (number, late) in spread(tuning.noises) {
        let is_growl = gladiators[0].attacks == dice.random_bool(tuning.noise_truth_chance);
        tells.push((
            late,
            Tell::Noise { at: near(place(number, late), dust_error(late), ring, dice), is_growl },
        ));
    }
    for (number, late) in spread(tuning.gazes) {
        // Gazes come from each side in turn, so that their lines cross.
        let from = DVec2::new(ring.size * (number % 2) as f64, dice.random_range(0.0..=ring.size));
        let late = 0.4 + 0.4 * late;
        let meant = if tuning.gazes_lie {
            ring.size - place(number / 2, late)
        } else {
            place(number / 2, late)
        };
        tells.push((late, Tell::Gaze { from, at: near(meant, tuning.gaze_error, ring, dice) }));
    }
    let tick = |late: f64| (late * (1.0 - LAST_MOMENT) * f64::from(tuning.countdown)) as Ticks;
    let mut tells: Vec<_> = tells.into_iter().map(|(late, tell)| (tick(late), tell)).collect();
    tells.sort_by_key(|&(tick, _)| tick);
    tells
}
