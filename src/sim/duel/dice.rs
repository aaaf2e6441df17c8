//! The duel's random numbers.

use std::hash::{Hash, Hasher};

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Placeholder dice, for a duel that is shown but not played.
    pub fn unused() -> Self {
        Self::new(0)
    }

    pub fn luck(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// An index into `weights`, each as likely as its weight.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let mut roll = self.0.random_range(0..weights.iter().sum::<u32>());
        let is_hit = |&weight: &u32| roll.checked_sub(weight).map(|rest| roll = rest).is_none();
        weights.iter().position(is_hit).expect("the roll is below the sum")
    }
}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.clone().luck().hash(hasher);
    }
}

/// Replaces the dice in a preview.
/// It takes every combination of rolls in turn, so that the odds are exact.
#[derive(Default)]
pub(super) struct ForcedRolls {
    /// For each roll so far: the outcome to take, and how many there are.
    rolls: Vec<(usize, usize)>,
    next: usize,
    /// The probability of each outcome taken so far.
    chances: Vec<f64>,
}

impl ForcedRolls {
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        if self.next == self.rolls.len() {
            self.rolls.push((0, weights.len()));
        }
        let (outcome, _) = self.rolls[self.next];
        self.next += 1;
        self.chances.push(f64::from(weights[outcome]) / f64::from(weights.iter().sum::<u32>()));
        outcome
    }

    /// The probability of the combination of rolls just taken.
    pub fn probability(&self) -> f64 {
        self.chances.iter().product()
    }

    /// Moves on to the next combination of rolls, and returns whether there is one.
    pub fn advance(&mut self) -> bool {
        self.next = 0;
        self.chances.clear();
        while self.rolls.pop_if(|(outcome, count)| *outcome + 1 == *count).is_some() {}
        self.rolls.last_mut().map(|(outcome, _)| *outcome += 1).is_some()
    }
}
