//! One tick: every system of the kitchen, in order.

use bevy::{
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings, ScheduleConfigs, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    Rules, abilities, alarm,
    boards::{self, Chopping},
    channels, chariots, clock, command, dashes,
    effects::{self, SpeedBuff, StrengthBuff, StunImmune, Stunned, wear_off},
    encounters, flight, food_points, gangplanks, gate, geese, glue, handling, holds, items,
    movement, orders, passages, rocks, stoves, terrain, things, tips, traps, wet,
};
use crate::content::{CHANNEL, TRACK, Tile};

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Its stages are schedules of their own, since even a skipped system costs time, and in most ticks
/// chefs only walk. For the same reason, a match has the systems of only those mechanics that its map has.
pub(super) struct Tick {
    intentions: Schedule,
    actions: Schedule,
    dashing: Option<Schedule>,
    walking: Schedule,
    encounters: Option<Schedule>,
    consequences: Schedule,
    upkeep: Schedule,
}

impl Tick {
    pub fn new(rules: &Rules) -> Self {
        let has = |tile: Tile| rules.map.layouts().any(|layout| layout.has(tile));
        let (has_planks, has_phases) = (has(Tile::Gangplank(1)), rules.map.phases.count() > 1);
        let has_dash = rules.has_house_rules;

        let intentions = command::gather_attempts.into_configs().then(has(Tile::Wet), wet::slide);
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
        let actions = (hands.chain(), item_uses.chain())
            .chain()
            .then(has(Tile::Board), boards::chop)
            .then(has(Tile::Sluice), channels::reverse)
            .then(has(Tile::Lever(1)), gangplanks::pull)
            .then(has_dash, dashes::begin);
        let has_encounters =
            [Tile::Passage(1), Tile::Plate(1), TRACK, Tile::Nest].into_iter().any(has);
        let walking = movement::walk.into_configs().then(has_encounters, encounters::notice);
        let encounters = (passages::lead, gangplanks::tread, chariots::run_down, geese::shoo);
        let mechanics = alarm::clear
            .into_configs()
            .then(has_phases, terrain::turn_phase)
            .then(has_planks, gangplanks::swing)
            .then(has_phases || has_planks, (terrain::sweep_chefs, terrain::sweep_things))
            .then(has(CHANNEL), (channels::carry, channels::pour))
            .then(has(TRACK), chariots::dispatch)
            .then(has(Tile::Rockfall), (rocks::loosen, rocks::land))
            .then(has(Tile::Nest), geese::roam)
            .then(has(Tile::Board), wear_off::<Chopping>)
            .then(has_dash, dashes::recover)
            .then(rules.map.has_tips, tips::fine);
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
            intentions: in_order(intentions),
            actions: in_order(actions),
            dashing: has_dash.then(|| in_order((dashes::bump, dashes::rush))),
            walking: in_order(walking),
            encounters: has_encounters.then(|| in_order(encounters)),
            consequences: in_order((traps::spring, flight::fly, holds::update, abilities::refresh)),
            upkeep: in_order((
                mechanics,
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
        if let Some(dashing) = self.dashing.as_mut().filter(|_| alarm::has_motion(world)) {
            dashing.run(world);
        }
        self.walking.run(world);
        if let Some(meetings) = self.encounters.as_mut().filter(|_| encounters::are_possible(world))
        {
            meetings.run(world);
        }
        if alarm::has_hazards(world) {
            self.consequences.run(world);
        }
        clock::advance(world);
        if alarm::is_ringing(world) {
            self.upkeep.run(world);
        }
    }
}

trait Sequence {
    /// These systems, followed by `more` if they are needed.
    fn then<M>(self, is_needed: bool, more: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self;
}

impl Sequence for Systems {
    fn then<M>(self, is_needed: bool, more: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self {
        if is_needed { (self, more.chain()).chain() } else { self }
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
