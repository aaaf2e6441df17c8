//! Each team's score, and its place.

use bevy::prelude::*;
use serde::Serialize;

use crate::{seats::TeamId, sim::ranking};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Score {
    pub team: TeamId,
    /// The team's points, which may be below zero.
    pub points: i32,
    pub served: u32,
}

impl Score {
    pub(super) fn new(team: TeamId) -> Self {
        Self { team, points: 0, served: 0 }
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
