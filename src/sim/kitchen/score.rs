//! Each team's score, and its place.

use std::hash::{Hash, Hasher};

use serde::Serialize;

use crate::{seats::TeamId, sim::ranking};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub team: TeamId,
    /// The team's points, which may be below zero.
    pub points: i32,
    pub served: u32,
    /// How many orders in a row it has served in their turn. It stays at 0 on a map with no tips.
    pub streak: u32,
}

/// A streak counts only where there is one, so that a match with no tips keeps its digest.
impl Hash for Score {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.team, self.points, self.served).hash(hasher);
        if self.streak > 0 {
            self.streak.hash(hasher);
        }
    }
}

impl Score {
    pub(super) fn new(team: TeamId) -> Self {
        Self { team, points: 0, served: 0, streak: 0 }
    }

    pub(super) fn add(&mut self, points: i32) {
        self.points = self.points.saturating_add(points);
    }

    /// The `scores`, best first, each with its place from 1. Equal scores share a place.
    pub fn ranking(scores: &[Self]) -> Vec<(usize, Self)> {
        ranking(scores, |score| score.points)
            .into_iter()
            .map(|(place, &score)| (place, score))
            .collect()
    }
}
