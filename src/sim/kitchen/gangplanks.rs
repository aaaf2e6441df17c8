//! Gangplanks, and the timers, levers and plates that lower them.

use bevy::ecs::query::QueryData;

use super::{
    Action, All, Awake, Chefs, Clock, Events, KitchenEvent, Peril, Rules, Terrain, alarm::Timers,
    command::Attempts,
};
use crate::content::{MAX_LINK, Map, Ticks, Tile};

/// All the gangplanks of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gangplank {
    pub number: u8,
    /// Whether somebody stands on one of its plates, which keeps it down.
    pub is_held: bool,
    /// The tick at which it rises, or rose.
    pub down_until: Ticks,
}

impl Gangplank {
    /// Whether a lever or a plate works it, and not a timer.
    pub fn has_controls(&self, map: &Map) -> bool {
        [Tile::Lever, Tile::Plate]
            .iter()
            .any(|tile| !map.layout.stations(tile(self.number)).is_empty())
    }

    /// When it comes down by itself, once it is up. Even one with controls does, so that it shuts nobody out.
    pub fn falls_at(&self, map: &Map) -> Ticks {
        let mechanics = &map.mechanics;
        self.down_until
            + if self.has_controls(map) {
                mechanics.plank_longest_up
            } else {
                mechanics.plank_up_time
            }
    }
}

pub(super) fn at_first(map: &Map, terrain: &mut Terrain) -> All<Gangplank> {
    let numbers =
        (1..=MAX_LINK).filter(|&number| !map.layout.stations(Tile::Gangplank(number)).is_empty());
    let planks = numbers.map(|number| {
        let mut plank = Gangplank { number, is_held: false, down_until: 0 };
        if number % 2 == 1 && !plank.has_controls(map) {
            plank.down_until = map.mechanics.plank_down_time;
        } else {
            terrain.raised |= 1 << number;
        }
        plank
    });
    planks.collect()
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Planks {
    clock: &'static Clock,
    rules: &'static Rules,
    planks: &'static mut All<Gangplank>,
    events: &'static mut Events,
}

/// A lever lowers gangplanks that are up or about to rise, and raises the others, after a warning.
pub(super) fn pull(mut kitchens: Awake<(&Attempts, Planks)>) {
    kitchens.each(|(attempts, PlanksItem { clock, rules, mut planks, mut events })| {
        let mechanics = &rules.map.mechanics;
        for plank in planks.iter_mut() {
            let lever = Tile::Lever(plank.number);
            if let Some((attempt, cell)) = attempts
                .at_cells(Action::Pull)
                .find(|&(_, cell)| rules.map.layout.tile(cell) == lever)
            {
                let is_staying = plank.down_until > clock.after(mechanics.warning);
                plank.down_until =
                    clock.after(if is_staying { mechanics.warning } else { mechanics.lever_time });
                events.push(KitchenEvent::Pulled { chef: attempt.chef, cell });
            }
        }
    });
}

/// Notices chefs stepping onto plates, and off them.
pub(super) fn tread(mut kitchens: Awake<(&Chefs, Planks)>) {
    kitchens.each(|(chefs, PlanksItem { clock, rules, mut planks, mut events })| {
        let map = &rules.map;
        let is_trodden = |number: u8| {
            chefs.iter().any(|chef| map.layout.tile(chef.body.cell()) == Tile::Plate(number))
        };
        for plank in planks.iter_mut().filter(|plank| plank.is_held != is_trodden(plank.number)) {
            plank.is_held ^= true;
            plank.down_until = plank.down_until.max(clock.after(map.mechanics.plate_time));
            events.push(KitchenEvent::Pressed {
                cell: map.layout.stations(Tile::Plate(plank.number))[0],
                is_down: plank.is_held,
            });
        }
    });
}

/// Lowers and raises gangplanks when their time comes, and warns before one rises.
pub(super) fn swing(mut kitchens: Awake<(Timers, &mut Terrain, Planks)>) {
    kitchens.each(
        |(mut timers, mut terrain, PlanksItem { clock, rules, mut planks, mut events })| {
            let map = &rules.map;
            for plank in planks.iter_mut() {
                let (bit, cell) =
                    (1 << plank.number, map.layout.stations(Tile::Gangplank(plank.number))[0]);
                if !plank.is_held {
                    if timers.is_due(plank.falls_at(map)) {
                        plank.down_until = clock.now + map.mechanics.plank_down_time;
                    }
                    if timers.is_now(plank.down_until.saturating_sub(map.mechanics.warning)) {
                        events.push(KitchenEvent::Warned { peril: Peril::Gangplank, cell });
                    }
                }
                let is_down = plank.is_held || !timers.is_due(plank.down_until);
                if is_down != (terrain.raised & bit == 0) {
                    terrain.raised ^= bit;
                    events.push(KitchenEvent::Swung { cell, is_down });
                }
            }
        },
    );
}
