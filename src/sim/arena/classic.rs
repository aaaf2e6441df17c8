//! One person's game of Classic.

use std::ops::Add;

use bevy::math::DVec2;
use rand::SeedableRng;
use serde::Serialize;

use super::{BadSpot, Dice, Gladiator, Outcome, checksum, spot};
use crate::content::Ring;

#[derive(Clone, Debug)]
pub struct Classic {
    ring: Ring,
    dice: Dice,
    /// The gladiator for the next round.
    hidden: Gladiator,
    rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub spot: DVec2,
    pub gladiator: Gladiator,
    pub outcome: Outcome,
}

/// The totals of a game of Classic.
/// The winning round counts as a survivor, so victims and survivors add up to rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub rounds: u32,
    pub victims: u32,
    pub survivors: u32,
}

impl Classic {
    pub fn new(ring: Ring, seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        Self { ring, hidden: Gladiator::hide(&ring, &mut dice), dice, rounds: Vec::new() }
    }

    /// A game with these `rounds` already played, for display.
    pub fn after(ring: Ring, rounds: Vec<Round>) -> Self {
        Self { rounds, ..Self::new(ring, 0) }
    }

    pub fn checksum(&self) -> u64 {
        let rounds = self.rounds.iter().map(|round| (round.gladiator.at, round.outcome as u8));
        checksum(rounds, &self.dice)
    }

    pub fn ring(&self) -> &Ring {
        &self.ring
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn is_over(&self) -> bool {
        self.rounds.len() == self.ring.rounds as usize
            || self.rounds.last().is_some_and(|round| round.outcome == Outcome::FelledHim)
    }

    /// Plays a round, unless the game is over. A bad spot does not use up a round.
    pub fn play(&mut self, spot: DVec2) -> Result<Option<Round>, BadSpot> {
        spot::check(spot.x, &self.ring).and(spot::check(spot.y, &self.ring))?;
        if self.is_over() {
            return Ok(None);
        }
        let gladiator =
            std::mem::replace(&mut self.hidden, Gladiator::hide(&self.ring, &mut self.dice));
        self.rounds.push(Round { spot, gladiator, outcome: gladiator.meets(spot, &self.ring) });
        Ok(self.rounds.last().copied())
    }

    /// Sets the next round's gladiator, for a scenario.
    pub fn stage(&mut self, gladiator: Gladiator) {
        self.hidden = gladiator;
    }

    pub fn tally(&self) -> Tally {
        Tally::of(&self.rounds)
    }
}

impl Tally {
    pub fn of(rounds: &[Round]) -> Self {
        let count = |outcome: Outcome| {
            rounds.iter().filter(|round| round.outcome == outcome).count() as u32
        };
        let (all, victims) = (rounds.len() as u32, count(Outcome::Died));
        Self { wins: count(Outcome::FelledHim), rounds: all, victims, survivors: all - victims }
    }

    /// A ranking key, where higher is better: most wins, then fewest victims, then fewest rounds.
    pub fn merit(self) -> impl Ord + Copy {
        (self.wins, std::cmp::Reverse((self.victims, self.rounds)))
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            rounds: self.rounds + other.rounds,
            victims: self.victims + other.victims,
            survivors: self.survivors + other.survivors,
        }
    }
}
