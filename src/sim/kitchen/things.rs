//! Food and items: in a chef's two slots, or lying in a cell.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{All, Awake, Clock, Events, Hold, KitchenEvent, Rules, alarm::Timers, terrain::Site};
use crate::{
    content::{Cell, Direction, FoodId, Item, Ticks, Tile},
    seats::SeatId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Food(FoodId),
    Item(Item),
}

impl Thing {
    pub fn food(self) -> Option<FoodId> {
        match self {
            Self::Food(food) => Some(food),
            Self::Item(_) => None,
        }
    }

    pub fn slot(self) -> Slot {
        match self {
            Self::Food(_) => Slot::Food,
            Self::Item(_) => Slot::Item,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Food,
    Item,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hands {
    pub food: Option<FoodId>,
    pub item: Option<Item>,
}

impl Hands {
    pub fn get(&self, slot: Slot) -> Option<Thing> {
        match slot {
            Slot::Food => self.food.map(Thing::Food),
            Slot::Item => self.item.map(Thing::Item),
        }
    }

    /// Holds `thing`, and returns what its slot held before.
    #[must_use]
    pub(super) fn hold(&mut self, thing: Thing) -> Option<Thing> {
        match thing {
            Thing::Food(food) => self.food.replace(food).map(Thing::Food),
            Thing::Item(item) => self.item.replace(item).map(Thing::Item),
        }
    }

    pub(super) fn release(&mut self, slot: Slot) -> Option<Thing> {
        match slot {
            Slot::Food => self.food.take().map(Thing::Food),
            Slot::Item => self.item.take().map(Thing::Item),
        }
    }
}

/// The stable id of a loose thing or an order. A later one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Serial(pub u32);

#[derive(Component, Clone, Default, Hash)]
pub(super) struct Serials(u32);

impl Serials {
    pub fn issue(&mut self) -> Serial {
        self.0 += 1;
        self.latest()
    }

    /// Issues none up to `serial` from now on.
    pub fn pass(&mut self, serial: Serial) {
        self.0 = self.0.max(serial.0);
    }

    pub fn latest(&self) -> Serial {
        Serial(self.0)
    }
}

/// A thing at rest on the floor or on a fixture, or afloat in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lying {
    pub serial: Serial,
    pub thing: Thing,
    pub cell: Cell,
    pub since: Ticks,
    /// Who put or threw it here.
    pub by: Option<SeatId>,
}

impl Lying {
    /// The tick at which the thing spoils. Only ingredients on the floor do.
    #[inline]
    pub fn spoils_at(&self, rules: &Rules) -> Option<Ticks> {
        let is_raw = self.thing.food().is_some_and(|food| rules.content.cookbook.is_raw(food));
        let spoils = is_raw && rules.map.layout.is_floor(self.cell);
        spoils.then(|| self.since + rules.aids.stretch(rules.content.tuning.raw_food_life))
    }

    #[inline]
    pub fn is_spoiled(&self, now: Ticks, rules: &Rules) -> bool {
        self.spoils_at(rules).is_some_and(|tick| now >= tick)
    }
}

/// Lets a system leave things in cells, and send events.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Surfaces {
    pub lying: &'static mut All<Lying>,
    pub events: &'static mut Events,
    pub serials: &'static mut Serials,
    pub clock: &'static Clock,
    pub site: Site,
    /// One for each stove, in the same order.
    pub holds: &'static All<Hold>,
}

impl SurfacesItem<'_, '_> {
    /// Whether `cell` is a stove that another team holds.
    pub fn is_barred(&self, chef: SeatId, cell: Cell) -> bool {
        self.holds
            .iter()
            .any(|hold| hold.cell == cell && !hold.may_load(chef.team(), self.clock.now))
    }

    /// `cell`, or if that is barred to `chef`, the floor beside it that is nearest to `side`.
    pub fn allowed_spot(&self, chef: SeatId, cell: Cell, side: Cell) -> Cell {
        if !self.is_barred(chef, cell) {
            return cell;
        }
        let layout = self.site.layout();
        let beside = Direction::ALL.into_iter().filter_map(|way| layout.reach(cell, way));
        let floor =
            beside.filter(|&spot| layout.is_walkable(spot) && !self.site.ground().is_deep(spot));
        floor.min_by_key(|spot| spot.to(side).length_squared()).unwrap_or(side)
    }

    /// Leaves `thing` in `cell`. A bin destroys it, and so do water and lava.
    pub fn lay(&mut self, thing: Thing, cell: Cell, by: Option<SeatId>) {
        if self.site.ground().is_deep(cell) {
            self.events.push(KitchenEvent::Sank { thing, cell });
            return;
        }
        if self.site.layout().tile(cell) == Tile::Bin {
            self.events.push(KitchenEvent::Binned { thing, cell });
            return;
        }
        self.lying.push(Lying {
            serial: self.serials.issue(),
            thing,
            cell,
            since: self.clock.now,
            by,
        });
    }
}

pub(super) fn spoil(mut kitchens: Awake<(Timers, &Rules, &mut All<Lying>, &mut Events)>) {
    kitchens.each(|(mut timers, rules, mut things, mut events)| {
        let is_spoiled =
            |lying: &mut Lying| lying.spoils_at(rules).is_some_and(|tick| timers.is_due(tick));
        let spoiled = things.extract_if(.., is_spoiled);
        let mut spoiled: Vec<_> =
            spoiled.filter_map(|lying| Some((lying.cell, lying.thing.food()?))).collect();
        spoiled.sort_unstable();
        events.extend(spoiled.into_iter().map(|(cell, food)| KitchenEvent::Spoiled { food, cell }));
    });
}
