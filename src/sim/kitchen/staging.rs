//! Sets up a kitchen by hand, outside the rules, so that one rule can be tried by itself.

use bevy::prelude::*;

use super::{Body, Hands, Kitchen, Thing, orders::OrderPlacer, things::Surfaces};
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
        self.intervene(stage, staging);
    }
}

fn stage(
    In(staging): In<Staging>,
    mut chefs: Query<(&SeatId, &mut Body, &mut Hands)>,
    mut tools: ParamSet<(Surfaces, OrderPlacer)>,
) {
    match staging {
        Staging::Stand { chef, position } => {
            for (_, mut body, _) in chefs.iter_mut().filter(|(id, ..)| **id == chef) {
                body.position = position;
            }
        }
        Staging::Hold { chef, thing } => {
            for (_, _, mut hands) in chefs.iter_mut().filter(|(id, ..)| **id == chef) {
                let _replaced = hands.hold(thing);
            }
        }
        Staging::Lay { thing, cell } => tools.p0().lay(thing, cell, None),
        Staging::Order { dish } => tools.p1().place(dish),
    }
}
