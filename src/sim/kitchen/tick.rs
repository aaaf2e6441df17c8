//! One tick: every system of the kitchen, in order.

use bevy::{
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    abilities, alarm, clock, command,
    effects::{self, SpeedBuff, StrengthBuff, StunImmune, Stunned, wear_off},
    flight, food_points, gate, glue, handling, holds, items, movement, orders, stoves, things,
    traps,
};

/// Its stages are schedules of their own, since even a skipped system costs time, and in most ticks
/// chefs only walk.
pub(super) struct Tick {
    intentions: Schedule,
    actions: Schedule,
    walking: Schedule,
    consequences: Schedule,
    upkeep: Schedule,
}

impl Tick {
    pub fn new() -> Self {
        let hands = (
            orders::serve,
            stoves::empty,
            handling::take,
            handling::put,
            flight::throw,
            stoves::light,
        );
        let item_uses =
            (effects::use_buffs, food_points::fertilize, glue::spill, traps::lay, gate::jump);
        let endings = (
            wear_off::<SpeedBuff>,
            wear_off::<StrengthBuff>,
            wear_off::<Stunned>,
            wear_off::<StunImmune>,
            glue::dry,
            holds::lapse,
            things::spoil,
            orders::expire,
        );
        let beginnings = (
            stoves::announce,
            food_points::restock,
            orders::arrive,
            items::spawn_item,
            items::give_lucky_items,
        );
        Self {
            intentions: in_order(command::gather_attempts),
            actions: in_order((hands.chain(), item_uses.chain())),
            walking: in_order(movement::walk),
            consequences: in_order((traps::spring, flight::fly, holds::update, abilities::refresh)),
            upkeep: in_order((
                alarm::clear,
                endings.chain(),
                beginnings.chain(),
                abilities::refresh,
                alarm::set,
            )),
        }
    }

    /// Hands come before feet, so that an action lands on the cell that the last frame showed.
    pub fn run(&mut self, world: &mut World) {
        self.intentions.run(world);
        if command::is_anybody_acting(world) {
            self.actions.run(world);
        }
        self.walking.run(world);
        if alarm::has_hazards(world) {
            self.consequences.run(world);
        }
        clock::advance(world);
        if alarm::is_ringing(world) {
            self.upkeep.run(world);
        }
    }
}

pub(super) fn in_order<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..default()
    });
    schedule.add_systems(systems.chain());
    schedule
}
