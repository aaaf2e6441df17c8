//! Who is in the kitchen.

use std::{
    cmp::Ordering,
    ops::{Index, IndexMut},
};

use arrayvec::ArrayVec;
use bevy::prelude::*;

use super::{All, Chef, Score, Setup};
use crate::{
    content::{CELL, Cell, Direction},
    seats::{SEATS, SeatId, TeamId},
};

/// A chef's body: a square, one cell a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// A kitchen's chefs, by id.
#[derive(Component, Deref, DerefMut)]
pub(super) struct Chefs(ArrayVec<Chef, SEATS>);

impl Chefs {
    pub fn new(setup: &Setup) -> Self {
        let starts = setup.rules.map.place(&setup.chefs).into_iter();
        let chefs = starts.map(|(id, start)| Chef {
            id,
            body: Body {
                position: start.centre(),
                facing: Direction::South,
                velocity: IVec2::ZERO,
            },
            hands: default(),
            talent: setup.talents[id.index()],
            abilities: default(),
            speed_buff_until: None,
            strength_buff_until: None,
            stunned_until: None,
        });
        let mut chefs: ArrayVec<Chef, SEATS> = chefs.collect();
        chefs.sort_unstable_by_key(|chef| chef.id);
        Self(chefs)
    }

    pub fn ids(&self) -> ArrayVec<SeatId, SEATS> {
        self.iter().map(|chef| chef.id).collect()
    }
}

impl Index<SeatId> for Chefs {
    type Output = Chef;

    fn index(&self, id: SeatId) -> &Chef {
        self.iter().find(|chef| chef.id == id).expect("only a seated chef acts")
    }
}

impl IndexMut<SeatId> for Chefs {
    fn index_mut(&mut self, id: SeatId) -> &mut Chef {
        self.iter_mut().find(|chef| chef.id == id).expect("only a seated chef acts")
    }
}

pub(super) fn scores(setup: &Setup) -> All<Score> {
    let is_playing = |team: &TeamId| setup.chefs.iter().any(|chef| chef.team() == *team);
    TeamId::all().filter(is_playing).map(Score::new).collect()
}

/// Where each of the `chefs` but this one is.
pub(super) fn positions_besides(chefs: &[Chef], id: SeatId) -> impl Iterator<Item = IVec2> + Clone {
    chefs.iter().filter(move |chef| chef.id != id).map(|chef| chef.body.position)
}
