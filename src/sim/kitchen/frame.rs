//! A plain picture of a match at one tick: all that the view, the HUD and the bots ever get.

use std::collections::BTreeSet;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Abilities, All, Body, Chefs, Clock, Flight, FoodPoint, Glue, Hands, Hold, Lying,
    MechanicsFrame, Order, Score, Stove, Thing, Trap, alarm::Alarm, mechanics::MechanicsSnapshot,
};
use crate::{
    content::{Cell, FoodId, Item, Talent, Ticks},
    seats::{SeatId, TeamId},
};

/// Each list is sorted by its members' stable ids, so things and orders are oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
        super::chefs::positions_besides(&self.chefs, id)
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

/// What can change in a tick in which nothing happens.
#[derive(QueryData)]
pub(super) struct Movers {
    clock: &'static Clock,
    alarm: &'static Alarm,
    chefs: &'static Chefs,
    flights: &'static All<Flight>,
}

impl MoversItem<'_, '_> {
    /// Whether nothing else has changed since `frame`.
    pub fn cover(&self, frame: &Frame) -> bool {
        frame.clock.now >= self.alarm.quiet_since
    }

    pub fn fill(&self, frame: &mut Frame) {
        frame.clock = *self.clock;
        copy(self.chefs, &mut frame.chefs);
        copy(self.flights, &mut frame.flights);
    }
}

#[derive(QueryData)]
pub(super) struct Snapshot {
    movers: Movers,
    scores: &'static All<Score>,
    orders: &'static All<Order>,
    stoves: &'static All<Stove>,
    holds: &'static All<Hold>,
    food_points: &'static All<FoodPoint>,
    lying: &'static All<Lying>,
    glue: &'static All<Glue>,
    traps: &'static All<Trap>,
    mechanics: MechanicsSnapshot,
}

impl SnapshotItem<'_, '_> {
    pub fn fill(&self, frame: &mut Frame) {
        self.movers.fill(frame);
        copy(self.scores, &mut frame.scores);
        copy(self.orders, &mut frame.orders);
        copy(self.stoves, &mut frame.stoves);
        copy(self.food_points, &mut frame.food_points);
        copy(self.lying, &mut frame.lying);
        copy(self.glue, &mut frame.glue);
        copy(self.traps, &mut frame.traps);
        frame.holds.clear();
        frame.holds.extend(self.holds.iter().filter(|hold| hold.is_in_force(frame.clock.now)));
        self.mechanics.fill(&mut frame.mechanics);
    }
}

/// Makes `list` the same as `things`. Most lists are empty, and those cost next to nothing.
#[inline]
pub(super) fn copy<T: Copy>(things: &[T], list: &mut Vec<T>) {
    list.clear();
    if !things.is_empty() {
        list.extend_from_slice(things);
    }
}
