//! Cooking: lighting a stove, its pot's protection and burning, and emptying it.

use std::collections::BTreeSet;

use super::{
    Action, All, Awake, Chefs, Events, Hold, KitchenEvent, Rules, Thing,
    alarm::Timers,
    command::{Attempt, Attempts},
    things::Surfaces,
};
use crate::{
    content::{Cell, FoodId, Item, MAX_MATCH_SECONDS, Map, TICKS_PER_SECOND, Ticks, Tile},
    seats::{SeatId, TeamId},
};

/// A time that never passes: twice the longest match.
const NEVER: Ticks = 2 * MAX_MATCH_SECONDS * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stove {
    pub cell: Cell,
    pub pot: Option<Pot>,
}

/// A lit stove's contents. Its times are fixed when it is lit, so a reload leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pot {
    pub by: SeatId,
    /// The food that the pot gives if it is emptied in time.
    pub makes: FoodId,
    pub lit_at: Ticks,
    pub done_at: Ticks,
    /// The first tick at which a rival may empty the pot.
    pub open_at: Ticks,
    /// The first tick at which the pot is burnt.
    pub burnt_at: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doneness {
    Cooking,
    Done,
    Burnt,
}

impl Pot {
    fn new(by: SeatId, makes: FoodId, now: Ticks, rules: &Rules) -> Self {
        let (tuning, house) = (rules.content.tuning.stoves, rules.house());
        let cook_time = rules.content.cookbook.cook_time(makes).unwrap_or(tuning.dark_dish_time);
        let least_burning = if rules.aids.is_assisted { NEVER } else { house.least_burning };
        Self {
            by,
            makes,
            lit_at: now,
            done_at: now + cook_time,
            open_at: now + tuning.protection.of(cook_time).max(cook_time + house.least_protection),
            burnt_at: now + tuning.burning.of(cook_time).max(cook_time + least_burning) + 1,
        }
    }

    pub fn doneness(&self, now: Ticks) -> Doneness {
        if now < self.done_at {
            Doneness::Cooking
        } else if now < self.burnt_at {
            Doneness::Done
        } else {
            Doneness::Burnt
        }
    }

    /// The food that comes out if the pot is emptied now.
    pub fn contents(&self, now: Ticks) -> FoodId {
        match self.doneness(now) {
            Doneness::Cooking => FoodId::DARK,
            Doneness::Done => self.makes,
            Doneness::Burnt => FoodId::BURNT,
        }
    }

    /// Whether the pot is half-way or more from done to burnt.
    pub fn is_about_to_burn(&self, now: Ticks) -> bool {
        (self.done_at.midpoint(self.burnt_at)..self.burnt_at).contains(&now)
    }

    pub fn is_protected(&self, now: Ticks) -> bool {
        now < self.open_at
    }

    pub fn is_open_to(&self, team: TeamId, now: Ticks) -> bool {
        team == self.by.team() || !self.is_protected(now)
    }
}

pub(super) fn cold(map: &Map) -> All<Stove> {
    let cells = BTreeSet::from_iter(map.layout.stations(Tile::Stove));
    cells.into_iter().map(|&cell| Stove { cell, pot: None }).collect()
}

pub(super) fn light(mut kitchens: Awake<(&Attempts, &mut All<Stove>, Surfaces)>) {
    kitchens.each(|(attempts, mut stoves, mut surfaces)| {
        for (&Attempt { chef, talent, .. }, cell) in attempts.at_cells(Action::Light) {
            let (rules, now) = (surfaces.site.rules, surfaces.clock.now);
            let pile = || surfaces.lying.iter().filter(|lying| lying.cell == cell);
            let foods: Vec<FoodId> = pile().filter_map(|lying| lying.thing.food()).collect();
            let is_ready = |(stove, hold): &(&mut Stove, &Hold)| {
                stove.cell == cell && stove.pot.is_none() && hold.may_light(chef.team(), now)
            };
            let mut stoves = stoves.iter_mut().zip(surfaces.holds.iter());
            let Some((stove, _)) = stoves.find(is_ready).filter(|_| !foods.is_empty()) else {
                continue;
            };
            let condiment =
                pile().find(|lying| lying.thing == Thing::Item(Item::Condiment)).copied();
            let (book, kinds) = (&rules.content.cookbook, foods.iter().copied().collect());
            let makes = match condiment {
                Some(_) => book.hot_pot.made_from(&kinds, rules.hot_pot_kinds(talent)),
                None => book.made_from(Tile::Stove, &kinds).unwrap_or(FoodId::DARK),
            };
            surfaces.lying.retain(|lying| {
                lying.cell != cell || (lying.thing.food().is_none() && Some(*lying) != condiment)
            });
            stove.pot = Some(Pot::new(chef, makes, now, rules));
            surfaces.events.push(KitchenEvent::Lit { chef, cell, portions: foods.len() });
        }
    });
}

pub(super) fn empty(mut kitchens: Awake<(&Attempts, &mut All<Stove>, &mut Chefs, Surfaces)>) {
    kitchens.each(|(attempts, mut stoves, mut chefs, mut surfaces)| {
        for (&Attempt { chef, from, .. }, cell) in attempts.at_cells(Action::EmptyPot) {
            let now = surfaces.clock.now;
            if let Some(stove) = stoves.iter_mut().find(|stove| stove.cell == cell)
                && let Some(pot) = stove.pot.take_if(|pot| pot.is_open_to(chef.team(), now))
            {
                let (food, lit_by) = (pot.contents(now), pot.by);
                let is_dark = [food, pot.makes].contains(&FoodId::DARK);
                surfaces.events.push(KitchenEvent::Emptied { chef, food, cell, lit_by, is_dark });
                if let Some(held) = chefs[chef].hands.hold(Thing::Food(food)) {
                    surfaces.lay(held, surfaces.allowed_spot(chef, cell, from), Some(chef));
                }
            }
        }
    });
}

/// Sends an event for each pot that has just finished, or just burnt.
pub(super) fn announce(mut kitchens: Awake<(Timers, &All<Stove>, &mut Events)>) {
    kitchens.each(|(mut timers, stoves, mut events)| {
        for (cell, pot) in stoves.iter().filter_map(|stove| Some((stove.cell, stove.pot?))) {
            if timers.is_now(pot.done_at) | timers.is_now(pot.burnt_at) {
                events.push(match pot.doneness(timers.clock.now) {
                    Doneness::Burnt => KitchenEvent::Burnt { lit_by: pot.by, cell },
                    _ => KitchenEvent::Cooked { food: pot.makes, cell },
                });
            }
        }
    });
}
