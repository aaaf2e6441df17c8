//! Cooking: lighting a stove, its pot's protection and burning, and emptying it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Action, ChefId, Clock, KitchenEvent, Lying, Rules, TeamId, Thing,
    command::Attempts,
    things::{AllHands, Surfaces},
};
use crate::content::{Cell, FoodId, Ticks, Tile};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stove {
    pub cell: Cell,
    pub pot: Option<Pot>,
}

/// A lit stove's contents. Its times are fixed when it is lit, so a reload leaves it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pot {
    pub by: ChefId,
    /// What it gives if it is emptied in time.
    pub makes: FoodId,
    pub lit_at: Ticks,
    pub done_at: Ticks,
    /// The first tick at which a rival may empty it.
    pub open_at: Ticks,
    /// The first tick at which it is burnt.
    pub burnt_at: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doneness {
    Cooking,
    Done,
    Burnt,
}

impl Pot {
    fn new(by: ChefId, kinds: &BTreeSet<FoodId>, now: Ticks, rules: &Rules) -> Self {
        let (cookbook, tuning) = (&rules.content.cookbook, rules.content.tuning.stoves);
        let makes = cookbook.made_from(kinds).unwrap_or(FoodId::DARK);
        let recipe = cookbook.food(makes).recipe.as_ref();
        let cook_time = recipe.map_or(tuning.dark_dish_time, |recipe| recipe.cook_time);
        Self {
            by,
            makes,
            lit_at: now,
            done_at: now + cook_time,
            open_at: now + tuning.protection.of(cook_time),
            burnt_at: now + tuning.burning.of(cook_time) + 1,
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

    /// What comes out if it is emptied now.
    pub fn contents(&self, now: Ticks) -> FoodId {
        match self.doneness(now) {
            Doneness::Cooking => FoodId::DARK,
            Doneness::Done => self.makes,
            Doneness::Burnt => FoodId::BURNT,
        }
    }

    pub fn is_protected(&self, now: Ticks) -> bool {
        now < self.open_at
    }

    pub fn is_open_to(&self, team: TeamId, now: Ticks) -> bool {
        team == self.by.team() || !self.is_protected(now)
    }
}

pub(super) fn spawn(rules: Res<Rules>, mut commands: Commands) {
    for &cell in rules.map.layout.stations(Tile::Stove) {
        commands.spawn(Stove { cell, pot: None });
    }
}

pub(super) fn light(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    things: Query<(Entity, &Lying)>,
    mut stoves: Query<&mut Stove>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    for (chef, cell) in attempts.at_cells(Action::Light) {
        let Some(mut stove) =
            stoves.iter_mut().find(|stove| stove.cell == cell && stove.pot.is_none())
        else {
            continue;
        };
        let (mut kinds, mut portions) = (BTreeSet::new(), 0);
        for (entity, lying) in things.iter().filter(|(_, lying)| lying.cell == cell) {
            if let Thing::Food(food) = lying.thing {
                commands.entity(entity).despawn();
                kinds.insert(food);
                portions += 1;
            }
        }
        if portions > 0 {
            stove.pot = Some(Pot::new(chef, &kinds, clock.now, &rules));
            events.write(KitchenEvent::Lit { chef, cell, portions });
        }
    }
}

pub(super) fn empty(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    mut stoves: Query<&mut Stove>,
    mut hands: AllHands,
    mut surfaces: Surfaces,
) {
    for (chef, cell) in attempts.at_cells(Action::EmptyPot) {
        if let Some(mut stove) = stoves.iter_mut().find(|stove| stove.cell == cell)
            && let Some(pot) = stove.pot.take_if(|pot| pot.is_open_to(chef.team(), clock.now))
        {
            let food = pot.contents(clock.now);
            surfaces.events.write(KitchenEvent::Emptied { chef, food, cell });
            if let Some(held) = hands.of(chef).hold(Thing::Food(food)) {
                surfaces.lay(held, cell, Some(chef));
            }
        }
    }
}

/// Tells of each pot that has just finished, or just burnt.
pub(super) fn announce(
    clock: Res<Clock>,
    stoves: Query<&Stove>,
    mut events: MessageWriter<KitchenEvent>,
) {
    let pots = stoves.iter().filter_map(|stove| Some((stove.cell, stove.pot?)));
    let mut turning: Vec<_> =
        pots.filter(|(_, pot)| [pot.done_at, pot.burnt_at].contains(&clock.now)).collect();
    turning.sort_unstable_by_key(|&(cell, _)| cell);
    for (cell, pot) in turning {
        let (team, food) = (pot.by.team(), pot.makes);
        events.write(match pot.doneness(clock.now) {
            Doneness::Burnt => KitchenEvent::Burnt { team, cell },
            _ => KitchenEvent::Cooked { food, cell },
        });
    }
}
