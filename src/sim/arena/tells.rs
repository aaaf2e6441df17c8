//! Tells: the rough clues to where the hidden gladiator is, and whether he will attack.

use bevy::math::DVec2;
use rand::RngExt;

use super::{Dice, Gladiator, anywhere, inside};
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
    gladiator: Gladiator,
    tuning: &SpectacleTuning,
    dice: &mut Dice,
) -> Vec<(Ticks, Tell)> {
    let ring = &tuning.ring;
    // The difference of two rolls, so that small errors are likelier.
    let near = |error: f64, dice: &mut Dice| {
        let mut stray = || error * (dice.random::<f64>() - dice.random::<f64>());
        inside(gladiator.at + DVec2::new(stray(), stray()), ring)
    };
    let dust_error = |late: f64| {
        tuning.dust_first_error + (tuning.dust_last_error - tuning.dust_first_error) * late
    };
    let spread = |count: u32| (1..=count).map(move |number| f64::from(number) / f64::from(count));

    let mut tells = Vec::new();
    for late in spread(tuning.dust_puffs) {
        let is_lie = dice.random_bool(tuning.dust_lie_chance);
        tells.push((
            late,
            Tell::Dust(if is_lie { anywhere(ring, dice) } else { near(dust_error(late), dice) }),
        ));
    }
    for late in spread(tuning.noises) {
        let is_growl = gladiator.attacks == dice.random_bool(tuning.noise_truth_chance);
        tells.push((late, Tell::Noise { at: near(dust_error(late), dice), is_growl }));
    }
    for (number, late) in spread(tuning.gazes).enumerate() {
        // Gazes come from each side in turn, so that their lines cross.
        let from = DVec2::new(ring.size * (number % 2) as f64, dice.random_range(0.0..=ring.size));
        tells.push((0.4 + 0.4 * late, Tell::Gaze { from, at: near(tuning.gaze_error, dice) }));
    }
    let tick = |late: f64| (late * (1.0 - LAST_MOMENT) * f64::from(tuning.countdown)) as Ticks;
    let mut tells: Vec<_> = tells.into_iter().map(|(late, tell)| (tick(late), tell)).collect();
    tells.sort_by_key(|&(tick, _)| tick);
    tells
}
