//! The seats and teams of every game.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

pub const TEAMS: usize = 4;
pub const SEATS_PER_TEAM: usize = 2;
pub const SEATS: usize = TEAMS * SEATS_PER_TEAM;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TEAMS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn seats(self) -> impl Iterator<Item = SeatId> {
        SeatId::all().filter(move |seat| seat.team() == self)
    }
}

/// A seat. Seats are numbered team by team, and keep their numbers when others are empty.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct SeatId(pub u8);

impl SeatId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SEATS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn team(self) -> TeamId {
        TeamId(self.0 / SEATS_PER_TEAM as u8)
    }
}
