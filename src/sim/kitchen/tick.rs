//! One tick: every system of the kitchen, in order.

use bevy::{
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings, ScheduleConfigs, SingleThreadedExecutor},
        system::ScheduleSystem,
    },
    prelude::*,
};

use super::{
    Clock, Rules, abilities,
    alarm::{self, Signs, SignsItem},
    blows, boards, channels, chariots, command, dashes, effects, encounters, flight, food_points,
    gangplanks, gate, geese, glue, handling, holds, items, movement, orders,
    parts::IsAwake,
    passages, rocks, stoves, terrain, things, tips, traps, wet,
};
use crate::content::{CHANNEL, TRACK, Ticks, Tile};

type Systems = ScheduleConfigs<ScheduleSystem>;

/// Its stages are schedules of their own, since even a skipped system costs time, and in most ticks
/// chefs only walk. For the same reason, a match has the systems of only those mechanics that its map has.
pub(super) struct Tick {
    signs: QueryState<(&'static mut IsAwake, Signs)>,
    opening: Schedule,
    resumption: Schedule,
    intentions: Schedule,
    actions: Schedule,
    dashing: Option<Schedule>,
    walking: Schedule,
    encounters: Option<Schedule>,
    consequences: Schedule,
    clocks: QueryState<&'static mut Clock>,
    upkeep: Schedule,
}

impl Tick {
    pub fn new(rules: &Rules, world: &mut World) -> Self {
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
            .then(has(Tile::Board), boards::rest)
            .then(has_dash, dashes::recover)
            .then(rules.map.has_tips, tips::fine);
        let endings = (
            effects::wear_off,
            blows::end_immunity,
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
            signs: world.query(),
            clocks: world.query(),
            opening: in_order((orders::open, abilities::refresh)),
            resumption: in_order((abilities::refresh, alarm::reset)),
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

    /// Keeps only the systems whose outcome follows from a frame and the commands.
    pub fn foresee(&mut self) {
        let timers = (boards::rest, dashes::recover, effects::wear_off, orders::expire).chain();
        self.encounters = self.encounters.take().map(|_| in_order(passages::lead));
        self.consequences = in_order((flight::fly, holds::update, abilities::refresh));
        self.upkeep = in_order((alarm::clear, timers, abilities::refresh, alarm::set));
    }

    /// Moves the clocks to `tick`, and lets the timers catch up.
    pub fn skip_to(&mut self, tick: Ticks, world: &mut World) {
        self.clocks.iter_mut(world).for_each(|mut clock| clock.now = tick);
        self.wake(world, |_| true);
        self.upkeep.run(world);
    }

    /// Finishes setting up new matches.
    pub fn open(&mut self, world: &mut World) {
        self.wake(world, |_| true);
        self.opening.run(world);
    }

    /// Prepares the next tick of matches that have been changed from outside.
    pub fn resume(&mut self, world: &mut World) {
        self.wake(world, |_| true);
        self.resumption.run(world);
    }

    /// Hands come before feet, so that an action lands on the cell that the last frame showed.
    pub fn run(&mut self, world: &mut World) {
        self.intentions.run(world);
        if self.wake(world, |signs| signs.is_anybody_acting()) {
            self.actions.run(world);
        }
        if self.dashing.is_some()
            && self.wake(world, |signs| signs.has_dashes())
            && let Some(dashing) = &mut self.dashing
        {
            dashing.run(world);
        }
        self.walking.run(world);
        if self.encounters.is_some()
            && self.wake(world, |signs| signs.has_encounters())
            && let Some(encounters) = &mut self.encounters
        {
            encounters.run(world);
        }
        if self.wake(world, |signs| signs.has_hazards()) {
            self.consequences.run(world);
        }
        self.clocks.iter_mut(world).for_each(|mut clock| clock.now += 1);
        if self.wake(world, |signs| signs.is_ringing()) {
            self.upkeep.run(world);
        }
    }

    /// Wakes just those matches that need the next stage, and returns whether there are any.
    fn wake(&mut self, world: &mut World, is_needed: impl Fn(SignsItem) -> bool) -> bool {
        self.signs.iter_mut(world).fold(false, |has_any, (mut is_awake, signs)| {
            is_awake.0 = is_needed(signs);
            has_any | is_awake.0
        })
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

fn in_order<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..default()
    });
    schedule.add_systems(systems.chain());
    schedule
}
