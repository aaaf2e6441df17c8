//! A plain picture of a match at one tick: all that the view, the HUD and the bots ever get.

use std::collections::BTreeSet;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Abilities, Body, Clock, Flight, FoodPoint, Glue, Hands, Hold, Lying, MechanicsFrame, Order,
    Score, Stove, Thing, Trap,
    effects::{SpeedBuff, StrengthBuff, Stunned},
    mechanics::MechanicsSnapshot,
};
use crate::{
    content::{Cell, FoodId, Item, Talent, Ticks},
    seats::{SeatId, TeamId},
};

/// Each list is sorted by its members' stable ids, so things and orders are oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub clock: Clock,
    pub scores: Vec<Score>,
    pub orders: Vec<Order>,
    pub chefs: Vec<Chef>,
    pub stoves: Vec<Stove>,
    /// Only those in force.
    pub holds: Vec<Hold>,
    pub food_points: Vec<FoodPoint>,
    pub lying: Vec<Lying>,
    pub flights: Vec<Flight>,
    pub glue: Vec<Glue>,
    /// Never drawn during a match, since the screen is shared.
    pub traps: Vec<Trap>,
    pub mechanics: MechanicsFrame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chef {
    pub id: SeatId,
    pub body: Body,
    pub hands: Hands,
    pub talent: Talent,
    pub abilities: Abilities,
    pub speed_buff_until: Option<Ticks>,
    pub strength_buff_until: Option<Ticks>,
    pub stunned_until: Option<Ticks>,
}

impl Frame {
    pub fn chef(&self, id: SeatId) -> Option<&Chef> {
        self.chefs.iter().find(|chef| chef.id == id)
    }

    /// Where every chef but this one is.
    pub fn positions_besides(&self, id: SeatId) -> impl Iterator<Item = IVec2> + Clone {
        self.chefs.iter().filter(move |chef| chef.id != id).map(|chef| chef.body.position)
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
        self.orders.iter().any(|order| dish.is(order.dish))
    }

    /// Whether a Condiment lies in a cell, so that a stove there would make hot pot.
    pub fn is_seasoned(&self, cell: Cell) -> bool {
        self.pile(cell).any(|lying| lying.thing == Thing::Item(Item::Condiment))
    }

    /// The team that holds a stove under the house rules.
    pub fn holder(&self, stove: Cell) -> Option<TeamId> {
        self.hold(stove)?.holder(self.clock.now)
    }

    fn hold(&self, stove: Cell) -> Option<&Hold> {
        self.holds.iter().find(|hold| hold.cell == stove)
    }

    pub fn may_load(&self, team: TeamId, stove: Cell) -> bool {
        self.hold(stove).is_none_or(|hold| hold.may_load(team, self.clock.now))
    }

    pub fn may_light(&self, team: TeamId, stove: Cell) -> bool {
        self.hold(stove).is_none_or(|hold| hold.may_light(team, self.clock.now))
    }
}

#[derive(QueryData)]
pub(super) struct ChefParts {
    id: &'static SeatId,
    body: &'static Body,
    hands: &'static Hands,
    talent: &'static Talent,
    abilities: &'static Abilities,
    speed_buff: Option<&'static SpeedBuff>,
    strength_buff: Option<&'static StrengthBuff>,
    stunned: Option<&'static Stunned>,
}

impl ChefPartsItem<'_, '_> {
    pub fn chef(&self) -> Chef {
        Chef {
            id: *self.id,
            body: *self.body,
            hands: *self.hands,
            talent: *self.talent,
            abilities: *self.abilities,
            speed_buff_until: self.speed_buff.map(|buff| **buff),
            strength_buff_until: self.strength_buff.map(|buff| **buff),
            stunned_until: self.stunned.map(|stun| **stun),
        }
    }
}

/// What can change in a tick in which nothing happens.
#[derive(SystemParam)]
pub(super) struct Movers<'w, 's> {
    clock: Res<'w, Clock>,
    chefs: Query<'w, 's, ChefParts>,
    flights: Query<'w, 's, &'static Flight>,
}

impl Movers<'_, '_> {
    pub fn update(&self, frame: &mut Frame) {
        frame.clock = *self.clock;
        refill(&mut frame.chefs, self.chefs.iter().map(|parts| parts.chef()), |chef| chef.id);
        refill(&mut frame.flights, self.flights.iter().copied(), |flight| flight.serial);
    }
}

#[derive(SystemParam)]
pub(super) struct Snapshot<'w, 's> {
    clock: Res<'w, Clock>,
    scores: Query<'w, 's, &'static Score>,
    orders: Query<'w, 's, &'static Order>,
    chefs: Query<'w, 's, ChefParts>,
    stoves: Query<'w, 's, &'static Stove>,
    food_points: Query<'w, 's, &'static FoodPoint>,
    lying: Query<'w, 's, &'static Lying>,
    flights: Query<'w, 's, &'static Flight>,
    holds: Query<'w, 's, &'static Hold>,
    glue: Query<'w, 's, &'static Glue>,
    traps: Query<'w, 's, &'static Trap>,
    mechanics: MechanicsSnapshot<'w, 's>,
}

impl Snapshot<'_, '_> {
    pub fn frame(&self) -> Frame {
        let chefs = self.chefs.iter().map(|parts| parts.chef());
        let holds = self.holds.iter().filter(|hold| hold.is_in_force(self.clock.now));
        Frame {
            clock: *self.clock,
            scores: sorted(self.scores.iter().copied(), |score| score.team),
            orders: sorted(self.orders.iter().copied(), |order| order.serial),
            chefs: sorted(chefs, |chef| chef.id),
            stoves: sorted(self.stoves.iter().copied(), |stove| stove.cell),
            food_points: sorted(self.food_points.iter().copied(), |point| point.cell),
            lying: sorted(self.lying.iter().copied(), |lying| lying.serial),
            flights: sorted(self.flights.iter().copied(), |flight| flight.serial),
            holds: sorted(holds.copied(), |hold| hold.cell),
            glue: sorted(self.glue.iter().copied(), |patch| patch.serial),
            traps: sorted(self.traps.iter().copied(), |trap| trap.cell),
            mechanics: self.mechanics.frame(),
        }
    }
}

/// The `items` in order. For a few, this is much quicker than a query's own sorting.
pub(super) fn sorted<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut list = Vec::with_capacity(items.size_hint().0);
    refill(&mut list, items, key);
    list
}

fn refill<T, K: Ord>(list: &mut Vec<T>, items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) {
    list.clear();
    // A query is much quicker to fold than to step through.
    items.for_each(|item| list.push(item));
    list.sort_unstable_by_key(key);
}
