//! Who is in the kitchen.

use std::cmp::Ordering;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Abilities, Hands, Rules, Score, movement::Pushing};
use crate::content::{CELL, CHEFS, CHEFS_PER_TEAM, Cell, Direction, TEAMS, Talent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TEAMS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn chefs(self) -> impl Iterator<Item = ChefId> {
        ChefId::all().filter(move |chef| chef.team() == self)
    }
}

/// A seat. Seats are numbered team by team, and keep their numbers when others are empty.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[require(Abilities, Hands, Pushing)]
pub struct ChefId(pub u8);

impl ChefId {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CHEFS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn team(self) -> TeamId {
        TeamId(self.0 / CHEFS_PER_TEAM as u8)
    }
}

/// A square, one cell a side.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Body {
    /// Of its centre.
    pub position: IVec2,
    pub facing: Direction,
    /// How far it moved in the last tick.
    pub velocity: IVec2,
}

impl Body {
    pub fn cell(&self) -> Cell {
        Cell::containing(self.position)
    }

    /// The cell whose corner its centre cut across in the last tick, if it walked diagonally over one.
    pub(super) fn clipped_cell(&self) -> Option<Cell> {
        let (before, now) = (Cell::containing(self.position - self.velocity), self.cell());
        let is_a_walk = self.velocity.abs().max_element() < CELL;
        if !is_a_walk || before.x == now.x || before.y == now.y {
            return None;
        }
        // It crossed first the line that it is now further past, for its speed that way.
        let past = (self.position - (before.centre() + now.centre()) / 2).abs();
        match (past.x * self.velocity.y.abs()).cmp(&(past.y * self.velocity.x.abs())) {
            Ordering::Greater => Some(Cell::new(now.x, before.y)),
            Ordering::Less => Some(Cell::new(before.x, now.y)),
            Ordering::Equal => None,
        }
    }
}

pub(super) fn spawn(
    InMut(chefs): InMut<Vec<(ChefId, Talent)>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    for &(chef, talent) in chefs.iter() {
        let body = Body {
            position: rules.map.starts[chef.index()].centre(),
            facing: Direction::South,
            velocity: IVec2::ZERO,
        };
        commands.spawn((chef, talent, body));
    }
    for team in TeamId::all().filter(|&team| chefs.iter().any(|(chef, _)| chef.team() == team)) {
        commands.spawn(Score::new(team));
    }
}
