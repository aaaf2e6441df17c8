//! Geese, which steal food that is left alone, and drop it when they are hit.

use std::collections::BTreeSet;

use bevy::math::IVec2;

use super::{
    All, Awake, Chefs, Flight, KitchenEvent, Lying, Peril, Thing,
    alarm::Timers,
    terrain::SiteItem,
    things::{Surfaces, SurfacesItem},
};
use crate::content::{Cell, FoodId, Layout, Map, TICKS_PER_SECOND, Ticks, Tile};

/// How often a goose at home looks round for food.
const GLANCE: Ticks = TICKS_PER_SECOND / 2;

/// A goose, on its way from one cell to the next. It decides what to do each time it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goose {
    pub nest: Cell,
    pub from: Cell,
    pub to: Cell,
    pub left_at: Ticks,
    pub arrives_at: Ticks,
    pub mood: Mood,
    pub food: Option<FoodId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    /// It is at its nest, and eats any food that it has.
    Nesting,
    /// It has honked at the food in that cell, and may take it from that tick on.
    Stalking {
        quarry: Cell,
        strikes_at: Ticks,
    },
    Fleeing,
}

impl Goose {
    pub fn position(&self, now: Ticks) -> IVec2 {
        let span = (self.arrives_at - self.left_at).clamp(1, 60 * TICKS_PER_SECOND) as i32;
        let gone = (now.saturating_sub(self.left_at) as i32).min(span);
        self.from.centre() + (self.to.centre() - self.from.centre()) * gone / span
    }

    pub fn quarry(&self) -> Option<Cell> {
        match self.mood {
            Mood::Stalking { quarry, .. } => Some(quarry),
            _ => None,
        }
    }

    pub(super) fn is_up_to_something(&self) -> bool {
        self.food.is_some() || self.quarry().is_some()
    }

    fn go(&mut self, to: Cell, now: Ticks, time: Ticks) {
        (self.from, self.to, self.left_at, self.arrives_at) = (self.to, to, now, now + time);
    }

    fn stay(&mut self, now: Ticks, time: Ticks) {
        self.go(self.to, now, time);
    }

    /// Its next cell on the way to `goal`, if there is a way. It swims as well as it walks.
    fn step_towards(&self, goal: Cell, layout: &Layout) -> Option<Cell> {
        let is_open = |cell: Cell| {
            cell == self.to || layout.is_floor(cell) || layout.tile(cell) == Tile::Water
        };
        layout.spread(&[goal], is_open).find(|&(cell, _)| cell == self.to).map(|(_, next)| next)
    }

    fn head_home(&mut self, now: Ticks, site: &SiteItem) {
        let mechanics = &site.map.mechanics;
        if self.to == self.nest {
            self.mood = Mood::Nesting;
            return self.stay(
                now,
                if self.food.is_some() { mechanics.goose_meal_time } else { mechanics.goose_rest },
            );
        }
        // Where a phase has cut its way home, it flaps straight over.
        let flap = || self.to.offset(self.to.to(self.nest).signum());
        let next = self.step_towards(self.nest, site.layout()).unwrap_or_else(flap);
        self.mood = Mood::Fleeing;
        self.go(next, now, mechanics.goose_run_time);
    }
}

pub(super) fn nesting(map: &Map) -> All<Goose> {
    let goose = |&nest: &Cell| Goose {
        nest,
        from: nest,
        to: nest,
        left_at: 0,
        arrives_at: GLANCE,
        mood: Mood::Nesting,
        food: None,
    };
    BTreeSet::from_iter(map.layout.stations(Tile::Nest)).into_iter().map(goose).collect()
}

/// Gives each goose that has arrived its next step.
pub(super) fn roam(mut kitchens: Awake<(Timers, &mut All<Goose>, &Chefs, Surfaces)>) {
    kitchens.each(|(mut timers, mut geese, chefs, mut surfaces)| {
        let mut claimed: Vec<Cell> = geese.iter().filter_map(Goose::quarry).collect();
        for goose in geese.iter_mut() {
            if timers.is_due(goose.arrives_at) {
                decide(goose, chefs, &mut claimed, &mut surfaces);
                timers.is_due(goose.arrives_at);
            }
        }
    });
}

/// `claimed` are the cells that geese are after.
fn decide(goose: &mut Goose, chefs: &Chefs, claimed: &mut Vec<Cell>, surfaces: &mut SurfacesItem) {
    let SurfacesItem { lying: things, events, clock, site, .. } = surfaces;
    let (now, mechanics, layout) = (clock.now, &site.map.mechanics, site.layout());
    let is_tempting = |lying: &Lying| {
        lying.thing.food().is_some()
            && now >= lying.since + mechanics.goose_patience
            && layout.flow(lying.cell, false).is_none()
            && chefs.iter().all(|chef| chef.body.cell().steps_to(lying.cell) > 1)
    };
    match goose.mood {
        Mood::Nesting if let Some(food) = goose.food => {
            goose.food = None;
            events.push(KitchenEvent::Binned { thing: Thing::Food(food), cell: goose.nest });
            goose.stay(now, mechanics.goose_rest);
        }
        Mood::Nesting => {
            let mut cells: Vec<Cell> =
                things.iter().filter(|lying| is_tempting(lying)).map(|lying| lying.cell).collect();
            cells.retain(|cell| {
                goose.nest.steps_to(*cell) as usize <= mechanics.goose_range
                    && !claimed.contains(cell)
            });
            cells.sort_unstable_by_key(|&cell| (goose.nest.to(cell).length_squared(), cell));
            if let Some(quarry) =
                cells.into_iter().find(|&cell| goose.step_towards(cell, layout).is_some())
            {
                goose.mood = Mood::Stalking { quarry, strikes_at: now + mechanics.warning };
                claimed.push(quarry);
                events.push(KitchenEvent::Warned { peril: Peril::Goose, cell: quarry });
            }
            goose.stay(now, GLANCE);
        }
        Mood::Stalking { quarry, strikes_at } => {
            let prize = things.iter().rposition(|lying| lying.cell == quarry && is_tempting(lying));
            match prize.zip(goose.step_towards(quarry, layout)) {
                None => goose.head_home(now, site),
                Some((_, next)) if next != quarry => goose.go(next, now, mechanics.goose_walk_time),
                Some(_) if now < strikes_at => goose.stay(now, strikes_at - now),
                Some((prize, _)) => {
                    goose.food = things.remove(prize).thing.food();
                    events
                        .extend(goose.food.map(|food| KitchenEvent::Stole { food, cell: quarry }));
                    goose.head_home(now, site);
                }
            }
        }
        Mood::Fleeing => goose.head_home(now, site),
    }
}

/// A goose that is up to something drops its food and runs, if a chef or a throw hits it.
pub(super) fn shoo(mut kitchens: Awake<(&mut All<Goose>, &Chefs, &All<Flight>, Surfaces)>) {
    kitchens.each(|(mut geese, chefs, flights, mut surfaces)| {
        for goose in geese.iter_mut().filter(|goose| goose.is_up_to_something()) {
            let (position, reach) =
                (goose.position(surfaces.clock.now), surfaces.site.map.mechanics.hit_reach);
            let runners = chefs.iter().map(|chef| (chef.id, chef.body.position));
            let throws = flights.iter().map(|flight| (flight.by, flight.trajectory.position()));
            let hits = runners
                .chain(throws)
                .filter(|(_, at)| (*at - position).abs().max_element() < reach);
            let Some(chef) = hits.map(|(chef, _)| chef).min() else { continue };
            let cell = Cell::containing(position);
            if let Some(food) = goose.food.take() {
                surfaces.lay(Thing::Food(food), cell, Some(chef));
            }
            goose.mood = Mood::Fleeing;
            surfaces.events.push(KitchenEvent::Shooed { chef, cell });
        }
    });
}
