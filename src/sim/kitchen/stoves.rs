//! Cooking: lighting a stove, its pot's protection and burning, and emptying it.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Action, Clock, Hold, KitchenEvent, Lying, Rules, Thing,
    alarm::Timers,
    command::{Attempt, Attempts},
    things::{AllHands, Surfaces},
};
use crate::{
    content::{Cell, FoodId, Item, MAX_MATCH_SECONDS, TICKS_PER_SECOND, Ticks, Tile},
    seats::{SeatId, TeamId},
};

/// A time that never passes: twice the longest match.
const NEVER: Ticks = 2 * MAX_MATCH_SECONDS * TICKS_PER_SECOND;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

pub(super) fn spawn(rules: Res<Rules>, mut commands: Commands) {
    // Spawned in the order that a frame lists them, so that it has nothing to sort.
    for &cell in rules.map.layout.stations(Tile::Stove).iter().collect::<BTreeSet<_>>() {
        commands.spawn((Stove { cell, pot: None }, Hold::nobody(cell)));
    }
}

pub(super) fn light(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    things: Query<(Entity, &Lying)>,
    mut stoves: Query<(&mut Stove, &Hold)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let book = &rules.content.cookbook;
    for (&Attempt { chef, talent, .. }, cell) in attempts.at_cells(Action::Light) {
        let is_ready = |(stove, hold): &(Mut<Stove>, &Hold)| {
            stove.cell == cell && stove.pot.is_none() && hold.may_light(chef.team(), clock.now)
        };
        let pile = || things.iter().filter(|(_, lying)| lying.cell == cell);
        let foods: Vec<_> =
            pile().filter_map(|(entity, lying)| Some((entity, lying.thing.food()?))).collect();
        let Some((mut stove, _)) = stoves.iter_mut().find(is_ready).filter(|_| !foods.is_empty())
        else {
            continue;
        };
        let condiments = pile().filter(|(_, lying)| lying.thing == Thing::Item(Item::Condiment));
        let condiment = condiments.min_by_key(|(_, lying)| lying.serial).map(|(entity, _)| entity);
        let kinds: BTreeSet<FoodId> = foods.iter().map(|&(_, food)| food).collect();
        let makes = match condiment {
            Some(_) => book.hot_pot.made_from(&kinds, rules.hot_pot_kinds(talent)),
            None => book.made_from(Tile::Stove, &kinds).unwrap_or(FoodId::DARK),
        };
        for entity in foods.iter().map(|&(entity, _)| entity).chain(condiment) {
            commands.entity(entity).despawn();
        }
        stove.pot = Some(Pot::new(chef, makes, clock.now, &rules));
        events.write(KitchenEvent::Lit { chef, cell, portions: foods.len() });
    }
}

pub(super) fn empty(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    mut stoves: Query<&mut Stove>,
    mut hands: AllHands,
    mut surfaces: Surfaces,
) {
    for (&Attempt { chef, from, .. }, cell) in attempts.at_cells(Action::EmptyPot) {
        if let Some(mut stove) = stoves.iter_mut().find(|stove| stove.cell == cell)
            && let Some(pot) = stove.pot.take_if(|pot| pot.is_open_to(chef.team(), clock.now))
        {
            let food = pot.contents(clock.now);
            let is_dark = [food, pot.makes].contains(&FoodId::DARK);
            surfaces.events.write(KitchenEvent::Emptied {
                chef,
                food,
                cell,
                lit_by: pot.by,
                is_dark,
            });
            if let Some(held) = hands.of(chef).hold(Thing::Food(food)) {
                surfaces.lay(held, surfaces.allowed_spot(chef, cell, from), Some(chef));
            }
        }
    }
}

/// Sends an event for each pot that has just finished, or just burnt.
pub(super) fn announce(
    mut timers: Timers,
    clock: Res<Clock>,
    stoves: Query<&Stove>,
    mut events: MessageWriter<KitchenEvent>,
) {
    let pots = stoves.iter().filter_map(|stove| Some((stove.cell, stove.pot?)));
    let mut turning: Vec<_> =
        pots.filter(|(_, pot)| timers.is_now(pot.done_at) | timers.is_now(pot.burnt_at)).collect();
    turning.sort_unstable_by_key(|&(cell, _)| cell);
    for (cell, pot) in turning {
        let (lit_by, food) = (pot.by, pot.makes);
        events.write(match pot.doneness(clock.now) {
            Doneness::Burnt => KitchenEvent::Burnt { lit_by, cell },
            _ => KitchenEvent::Cooked { food, cell },
        });
    }
}
