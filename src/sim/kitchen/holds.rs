//! The house rules about whose stove it is.

use std::collections::BTreeSet;

use bevy::ecs::query::QueryData;

use super::{All, Awake, Clock, Events, KitchenEvent, Lying, Rules, Stove, alarm::Timers};
use crate::{
    content::{Cell, Cookbook, FoodId, Ticks, Tile},
    seats::{TEAMS, TeamId},
};

/// Which teams may use a stove. Each time is the first tick at which the hold or ban is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hold {
    pub cell: Cell,
    pub(crate) team: TeamId,
    pub(crate) until: Ticks,
    pub(crate) banned_until: [Ticks; TEAMS],
}

impl Hold {
    pub fn holder(&self, now: Ticks) -> Option<TeamId> {
        (now < self.until).then_some(self.team)
    }

    pub fn may_load(&self, team: TeamId, now: Ticks) -> bool {
        self.holder(now).is_none_or(|holder| holder == team)
    }

    pub fn may_light(&self, team: TeamId, now: Ticks) -> bool {
        self.may_load(team, now) && now >= self.banned_until[team.index()]
    }

    pub(super) fn is_in_force(&self, now: Ticks) -> bool {
        now < self.lapses_at()
    }

    fn lapses_at(&self) -> Ticks {
        self.banned_until.into_iter().fold(self.until, Ticks::max)
    }

    fn grant(&mut self, team: TeamId, until: Ticks, now: Ticks) {
        if self.may_load(team, now) {
            (self.team, self.until) = (team, until.max(self.until));
        }
    }
}

pub(super) fn none(stoves: &[Stove]) -> All<Hold> {
    let free = |stove: &Stove| Hold {
        cell: stove.cell,
        team: TeamId(0),
        until: 0,
        banned_until: [0; TEAMS],
    };
    stoves.iter().map(free).collect()
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct HeldStoves {
    things: &'static All<Lying>,
    stoves: &'static All<Stove>,
    holds: &'static mut All<Hold>,
}

/// Grants, renews and withdraws stoves, by what has been done to them in this tick.
pub(super) fn update(mut kitchens: Awake<(&Clock, &Rules, &Events, HeldStoves)>) {
    kitchens.each(|(clock, rules, events, HeldStovesItem { things, stoves, mut holds })| {
        for &event in events.iter() {
            let cell = event.cell().filter(|&cell| rules.map.layout.tile(cell) == Tile::Stove);
            let Some(index) =
                cell.and_then(|cell| stoves.iter().position(|stove| stove.cell == cell))
            else {
                continue;
            };
            let (stove, hold, house, now) =
                (&stoves[index], &mut holds[index], rules.house(), clock.now);
            match event {
                KitchenEvent::Put { chef, thing, cell }
                | KitchenEvent::Landed { chef, thing, cell, .. } => {
                    let pile = things.iter().filter(|lying| lying.cell == cell);
                    let load: Vec<FoodId> = pile.filter_map(|lying| lying.thing.food()).collect();
                    let is_first = load.len() == 1 && hold.holder(now).is_none();
                    if thing.food().is_some_and(|food| {
                        is_first || is_progress(food, &load, &rules.content.cookbook)
                    }) {
                        hold.grant(chef.team(), now + house.stove_hold, now);
                    }
                }
                // Otherwise a rival could take the stove from under a pot, by putting something on it.
                KitchenEvent::Lit { chef, .. } if house.stove_hold > 0 => {
                    (hold.team, hold.until) =
                        (chef.team(), stove.pot.map_or(now, |pot| pot.open_at));
                }
                KitchenEvent::Emptied { cell, lit_by, is_dark, food, .. } => {
                    // There is time to put an intermediate back, or to go on with what lies there.
                    let book = &rules.content.cookbook;
                    let is_step = book.food(food).dish.is_none() && !food.is_worthless();
                    let goes_on = is_step || things.iter().any(|lying| lying.cell == cell);
                    hold.until = hold.until.min(now + if goes_on { house.stove_hold } else { 0 });
                    if is_dark {
                        hold.banned_until[lit_by.team().index()] = now + house.dark_dish_ban;
                    }
                }
                _ => {}
            }
        }
    });
}

/// Whether `food`, which is now part of `load`, is a new kind in it that fits a recipe.
fn is_progress(food: FoodId, load: &[FoodId], book: &Cookbook) -> bool {
    let kinds: BTreeSet<FoodId> = load.iter().copied().collect();
    let is_new = load.iter().filter(|&&kind| kind == food).count() == 1;
    let fits = || {
        book.forecasts(Tile::Stove, &kinds, book.ids()).next().is_some()
            || book.hot_pot.counted(&kinds) == kinds.len()
    };
    is_new && fits()
}

/// A hold needs no change to run out, but frames must stop showing it then.
pub(super) fn lapse(mut kitchens: Awake<(Timers, &All<Hold>)>) {
    kitchens.each(|(mut timers, holds)| {
        for hold in holds.iter() {
            timers.is_due(hold.lapses_at());
        }
    });
}
