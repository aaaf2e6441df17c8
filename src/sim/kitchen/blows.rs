//! Stunning a chef, and scattering what they hold.

use bevy::{ecs::query::QueryData, prelude::*};
use rand::seq::IndexedRandom;

use super::{
    Awake, BySeat, Chef, Chefs, Dice, KitchenEvent, Slot, alarm::Timers, things::Surfaces,
};
use crate::{
    content::{Cell, Direction, Ground, Ticks},
    seats::SeatId,
};

/// Keeps a chef from being stunned again before that tick.
#[derive(Clone, Copy, Hash)]
pub(super) struct StunImmune(Ticks);

/// Lets a system stun chefs, and scatter their things.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Blows {
    pub chefs: &'static mut Chefs,
    pub surfaces: Surfaces,
    immunities: &'static mut BySeat<Option<StunImmune>>,
    dice: &'static mut Dice,
}

impl BlowsItem<'_, '_> {
    /// Stuns a chef who is not [`StunImmune`]. A new stun never shortens one that is running.
    pub fn stun(&mut self, chef: SeatId, until: Ticks) {
        if self.immunities[chef].is_some() {
            return;
        }
        let stunned_until = &mut self.chefs[chef].stunned_until;
        let until = *stunned_until.insert(until.max(stunned_until.unwrap_or(0)));
        let immunity = self.surfaces.site.house().stun_immunity;
        self.immunities[chef] = (immunity > 0).then_some(StunImmune(until + immunity));
    }

    /// Drops what a chef holds on the floor, at most `steps` of walking from `cell`.
    pub fn scatter(&mut self, chef: SeatId, cell: Cell, steps: u32) {
        let around = floor_around(self.surfaces.site.ground(), cell, steps);
        let hands = &mut self.chefs[chef].hands;
        for thing in [Slot::Food, Slot::Item].into_iter().filter_map(|slot| hands.release(slot)) {
            self.surfaces.lay(
                thing,
                around.choose(&mut self.dice.0).copied().unwrap_or(cell),
                None,
            );
        }
    }

    /// Hits each chef within reach of `position`, unless they are still getting over another blow.
    pub fn strike(&mut self, position: IVec2) {
        let mechanics = &self.surfaces.site.rules.map.mechanics;
        for chef in self.chefs.ids() {
            let Chef { body, stunned_until, .. } = self.chefs[chef];
            let is_steady = stunned_until.is_some() || self.immunities[chef].is_some();
            if (body.position - position).abs().max_element() < mechanics.hit_reach && !is_steady {
                self.surfaces.events.push(KitchenEvent::Struck { chef, cell: body.cell() });
                self.stun(chef, self.surfaces.clock.after(mechanics.stun_time));
                self.scatter(chef, body.cell(), mechanics.scatter);
            }
        }
    }
}

/// The other floor cells that are at most `steps` of walking from `cell`.
fn floor_around(ground: Ground, cell: Cell, steps: u32) -> Vec<Cell> {
    let mut cells = vec![cell];
    for _ in 0..steps {
        for next in
            cells.clone().into_iter().flat_map(|cell| Direction::STRAIGHT.map(|way| cell.step(way)))
        {
            if ground.is_floor(next) && !cells.contains(&next) {
                cells.push(next);
            }
        }
    }
    cells.split_off(1)
}

pub(super) fn end_immunity(mut kitchens: Awake<(Timers, &mut BySeat<Option<StunImmune>>)>) {
    kitchens.each(|(mut timers, mut immunities)| {
        for immunity in &mut immunities.0 {
            immunity.take_if(|immunity| timers.is_due(immunity.0));
        }
    });
}
