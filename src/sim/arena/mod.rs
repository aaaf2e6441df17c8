//! The arena's two games, Classic and Spectacle.
//! Positions are real numbers, in metres, with `y` upwards. See `docs/arena.md`.

mod classic;
mod coins;
mod fire;
mod frame;
mod lion;
mod running;
mod scoring;
mod spectacle;
mod spot;
mod tells;
mod twists;

use std::hash::{Hash, Hasher};

use bevy::math::DVec2;
use rand::{Rng, RngExt, rngs::Xoshiro256PlusPlus as Dice};
use rustc_stable_hash::StableSipHasher128;

pub use classic::{Classic, Round, Tally};
pub use fire::{fire_depth, is_clear_of_fire};
pub use frame::SpectacleFrame;
pub use lion::Lion;
pub use running::{Lunge, Runner, RunnerCommand};
pub use scoring::Fate;
pub use spectacle::{RoundPhase, RunnerSetup, Spectacle};
pub use spot::{BadSpot, read_coordinate, read_spot};
pub use tells::Tell;
pub use twists::{Twist, TwistChoice};

use crate::content::Ring;

/// The version of the arena's rules, which replays check.
/// Raise it whenever the same set-up and commands would play out differently.
pub const RULES_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gladiator {
    pub at: DVec2,
    pub attacks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Escaped,
    Died,
    FelledHim,
}

impl Gladiator {
    fn hide(ring: &Ring, dice: &mut Dice) -> Self {
        Self { at: anywhere(ring, dice), attacks: dice.random_bool(ring.attack_chance) }
    }

    /// The distance to `spot`, rounded to the nanometre so that 2.3 and 0.3 are exactly 2 apart.
    pub fn distance(self, spot: DVec2) -> f64 {
        (self.at.distance(spot) * 1e9).round() / 1e9
    }

    /// The outcome for a player at `spot`. One who is exactly the gladiator's reach away escapes.
    pub fn meets(self, spot: DVec2, ring: &Ring) -> Outcome {
        match (self.distance(spot) < ring.reach, self.attacks) {
            (false, _) => Outcome::Escaped,
            (true, true) => Outcome::Died,
            (true, false) => Outcome::FelledHim,
        }
    }
}

fn anywhere(ring: &Ring, dice: &mut Dice) -> DVec2 {
    DVec2::new(dice.random_range(0.0..=ring.size), dice.random_range(0.0..=ring.size))
}

/// A spot that is up to `error` from `at` along each side. Small errors are likelier.
fn near(at: DVec2, error: f64, ring: &Ring, dice: &mut Dice) -> DVec2 {
    let mut stray = || error * (dice.random::<f64>() - dice.random::<f64>());
    inside(at + DVec2::new(stray(), stray()), ring)
}

fn inside(spot: DVec2, ring: &Ring) -> DVec2 {
    spot.clamp(DVec2::ZERO, DVec2::splat(ring.size))
}

/// A digest of a game's positions, the data that goes with each, and its dice.
fn checksum<T: Hash>(places: impl Iterator<Item = (DVec2, T)>, dice: &Dice) -> u64 {
    let mut hasher = StableSipHasher128::new();
    places.for_each(|(at, rest)| (at.x.to_bits(), at.y.to_bits(), rest).hash(&mut hasher));
    dice.clone().next_u64().hash(&mut hasher);
    Hasher::finish(&hasher)
}
