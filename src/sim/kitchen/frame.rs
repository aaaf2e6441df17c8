//! A plain picture of a match at one tick: all that the view, the HUD and the bots ever get.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Body, ChefId, Clock, Flight, FoodPoint, Hands, Lying, Order, Score, Stove};
use crate::content::{Cell, FoodId};

/// Each list is sorted by its members' stable ids, so things and orders are oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Frame {
    pub clock: Clock,
    pub scores: Vec<Score>,
    pub orders: Vec<Order>,
    pub chefs: Vec<Chef>,
    pub stoves: Vec<Stove>,
    pub food_points: Vec<FoodPoint>,
    pub lying: Vec<Lying>,
    pub flights: Vec<Flight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chef {
    pub id: ChefId,
    pub body: Body,
    pub hands: Hands,
}

impl Frame {
    pub fn chef(&self, id: ChefId) -> Option<&Chef> {
        self.chefs.iter().find(|chef| chef.id == id)
    }

    pub fn stove(&self, cell: Cell) -> Option<&Stove> {
        let index = self.stoves.binary_search_by_key(&cell, |stove| stove.cell);
        index.ok().map(|index| &self.stoves[index])
    }

    pub fn food_point(&self, cell: Cell) -> Option<&FoodPoint> {
        let index = self.food_points.binary_search_by_key(&cell, |point| point.cell);
        index.ok().map(|index| &self.food_points[index])
    }

    /// What lies in a cell, from the bottom of the pile to the top.
    pub fn pile(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &Lying> {
        self.lying.iter().filter(move |lying| lying.cell == cell)
    }

    /// The kinds of food in a cell, as a stove would count them.
    pub fn kinds(&self, cell: Cell) -> BTreeSet<FoodId> {
        self.pile(cell).filter_map(|lying| lying.thing.food()).collect()
    }

    pub fn is_ordered(&self, dish: FoodId) -> bool {
        self.orders.iter().any(|order| order.dish == dish)
    }
}

#[derive(SystemParam)]
pub(super) struct Snapshot<'w, 's> {
    clock: Res<'w, Clock>,
    scores: Query<'w, 's, &'static Score>,
    orders: Query<'w, 's, &'static Order>,
    chefs: Query<'w, 's, (&'static ChefId, &'static Body, &'static Hands)>,
    stoves: Query<'w, 's, &'static Stove>,
    food_points: Query<'w, 's, &'static FoodPoint>,
    lying: Query<'w, 's, &'static Lying>,
    flights: Query<'w, 's, &'static Flight>,
}

impl Snapshot<'_, '_> {
    pub fn frame(&self) -> Frame {
        let chefs = self.chefs.iter().map(|(&id, &body, &hands)| Chef { id, body, hands });
        Frame {
            clock: *self.clock,
            scores: sorted(self.scores.iter().copied(), |score| score.team),
            orders: sorted(self.orders.iter().copied(), |order| order.serial),
            chefs: sorted(chefs, |chef| chef.id),
            stoves: sorted(self.stoves.iter().copied(), |stove| stove.cell),
            food_points: sorted(self.food_points.iter().copied(), |point| point.cell),
            lying: sorted(self.lying.iter().copied(), |lying| lying.serial),
            flights: sorted(self.flights.iter().copied(), |flight| flight.serial),
        }
    }
}

fn sorted<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable_by_key(key);
    items
}
