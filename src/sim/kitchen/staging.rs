//! Sets up a kitchen by hand, outside the rules, so that one rule can be tried by itself.

use bevy::prelude::*;

use super::{Chefs, Kitchen, Thing, orders::OrderPlacer, things::Surfaces};
use crate::{
    content::{Cell, FoodId},
    seats::SeatId,
};

#[derive(Clone, Copy, Debug)]
pub enum Staging {
    /// Puts a chef's centre at a position, which must be clear.
    Stand {
        chef: SeatId,
        position: IVec2,
    },
    Hold {
        chef: SeatId,
        thing: Thing,
    },
    Lay {
        thing: Thing,
        cell: Cell,
    },
    Order {
        dish: FoodId,
    },
}

impl Kitchen {
    pub fn stage(&mut self, staging: Staging) {
        match staging {
            Staging::Stand { chef, position } => self.intervene(stand, (chef, position)),
            Staging::Hold { chef, thing } => self.intervene(hold, (chef, thing)),
            Staging::Lay { thing, cell } => self.intervene(lay, (thing, cell)),
            Staging::Order { dish } => self.intervene(order, dish),
        }
    }
}

fn stand(In((id, position)): In<(SeatId, IVec2)>, mut chefs: Single<&mut Chefs>) {
    if let Some(chef) = chefs.iter_mut().find(|chef| chef.id == id) {
        chef.body.position = position;
    }
}

fn hold(In((id, thing)): In<(SeatId, Thing)>, mut chefs: Single<&mut Chefs>) {
    if let Some(chef) = chefs.iter_mut().find(|chef| chef.id == id) {
        let _replaced = chef.hands.hold(thing);
    }
}

fn lay(In((thing, cell)): In<(Thing, Cell)>, mut surfaces: Single<Surfaces>) {
    surfaces.lay(thing, cell, None);
}

fn order(In(dish): In<FoodId>, mut pad: Single<OrderPlacer>) {
    pad.place(dish);
}
