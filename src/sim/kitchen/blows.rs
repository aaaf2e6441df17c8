//! Stunning a chef, and scattering what they hold.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use rand::seq::IndexedRandom;

use super::{
    Body, Clock, Dice, Hands, KitchenEvent, Rules, Slot,
    effects::{StunImmune, Stunned},
    things::Surfaces,
};
use crate::{
    content::{Cell, Direction, Ground, Ticks},
    seats::SeatId,
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Victim {
    entity: Entity,
    pub id: &'static SeatId,
    pub body: &'static Body,
    pub hands: &'static mut Hands,
    stunned: Option<&'static Stunned>,
    is_steady: Has<StunImmune>,
}

impl VictimItem<'_, '_> {
    /// Stuns a chef who is not [`StunImmune`]. A new stun never shortens one that is running.
    pub fn stun(&self, until: Ticks, rules: &Rules, commands: &mut Commands) {
        if self.is_steady {
            return;
        }
        let until = self.stunned.map_or(until, |running| until.max(running.0));
        let immunity = rules.house().stun_immunity;
        commands
            .entity(self.entity)
            .insert(Stunned(until))
            .insert_if(StunImmune(until + immunity), || immunity > 0);
    }

    /// Drops what the chef holds on the floor, at most `steps` of walking from `cell`.
    pub fn scatter(&mut self, cell: Cell, steps: u32, dice: &mut Dice, surfaces: &mut Surfaces) {
        let around = floor_around(surfaces.site.ground(), cell, steps);
        for thing in
            [Slot::Food, Slot::Item].into_iter().filter_map(|slot| self.hands.release(slot))
        {
            surfaces.lay(thing, around.choose(&mut **dice).copied().unwrap_or(cell), None);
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

/// Lets a chariot or a rock hit chefs.
#[derive(SystemParam)]
pub(super) struct Blows<'w, 's> {
    chefs: Query<'w, 's, Victim>,
    clock: Res<'w, Clock>,
    dice: ResMut<'w, Dice>,
    pub surfaces: Surfaces<'w, 's>,
}

impl Blows<'_, '_> {
    /// Stuns each chef within reach of `position`, unless they are still getting over another blow.
    pub fn strike(&mut self, position: IVec2) {
        let mechanics = self.surfaces.site.map.mechanics;
        let is_hit = |chef: &VictimItem| {
            (chef.body.position - position).abs().max_element() < mechanics.hit_reach
                && chef.stunned.is_none()
                && !chef.is_steady
        };
        let mut hit: Vec<_> = self.chefs.iter_mut().filter(is_hit).collect();
        hit.sort_unstable_by_key(|chef| *chef.id);
        for mut chef in hit {
            let (surfaces, cell) = (&mut self.surfaces, chef.body.cell());
            surfaces.events.write(KitchenEvent::Struck { chef: *chef.id, cell });
            chef.stun(
                self.clock.after(mechanics.stun_time),
                &surfaces.site,
                &mut surfaces.commands,
            );
            chef.scatter(cell, mechanics.scatter, &mut self.dice, surfaces);
        }
    }
}
