//! Who is in the kitchen.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{Abilities, Hands, Rules, Score, movement::Pushing, wet::Momentum};
use crate::{
    content::{CELL, Cell, Direction, Talent},
    seats::{SeatId, TeamId},
};

/// A chef's body: a square, one cell a side.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Abilities, Hands, Momentum, Pushing)]
pub struct Body {
    /// The position of the body's centre.
    pub position: IVec2,
    pub facing: Direction,
    /// How far the body moved in the last tick.
    pub velocity: IVec2,
}

impl Body {
    pub fn cell(&self) -> Cell {
        Cell::containing(self.position)
    }

    /// The cell whose corner the body's centre cut across in the last tick, on a diagonal walk.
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
    InMut(chefs): InMut<Vec<(SeatId, Talent)>>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    let seats: Vec<SeatId> = chefs.iter().map(|&(chef, _)| chef).collect();
    let starts = rules.map.place(&seats);
    for &(chef, talent) in chefs.iter() {
        let Some((_, start)) = starts.iter().find(|(placed, _)| *placed == chef) else { continue };
        let body =
            Body { position: start.centre(), facing: Direction::South, velocity: IVec2::ZERO };
        commands.spawn((chef, talent, body));
    }
    for team in TeamId::all().filter(|&team| chefs.iter().any(|(chef, _)| chef.team() == team)) {
        commands.spawn(Score::new(team));
    }
}
