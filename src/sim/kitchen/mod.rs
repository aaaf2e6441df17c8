//! A kitchen match: a `World` of its own, stepped by small systems in one fixed order.
//!
//! Commands go in; a [`Frame`] and [`KitchenEvent`]s come out. The same [`Setup`] and the same
//! commands give the same match on any machine.

mod chefs;
mod clock;
mod command;
mod event;
mod flight;
mod food_points;
mod frame;
mod handling;
mod movement;
mod orders;
mod reload;
mod score;
mod staging;
mod stoves;
mod things;
mod trajectory;

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use bevy::{
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
        system::{RunSystemOnce, SystemState},
    },
    prelude::*,
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_stable_hash::StableSipHasher128;

pub use chefs::{Body, ChefId, TeamId};
pub use clock::Clock;
pub use command::{Action, ChefCommand, ChefCommands};
pub use event::KitchenEvent;
pub use flight::Flight;
pub use food_points::FoodPoint;
pub use frame::{Chef, Frame};
pub use orders::Order;
pub use score::Score;
pub use staging::Staging;
pub use stoves::{Doneness, Pot, Stove};
pub use things::{Hands, ItemId, Lying, Serial, Slot, Thing};
pub use trajectory::Trajectory;

use crate::content::{Content, Map, Ticks};

/// What a match is played by. Only [`Kitchen::reload`] changes it.
#[derive(Resource, Clone)]
pub struct Rules {
    pub content: Arc<Content>,
    pub map: Arc<Map>,
}

/// Everything that decides a match, apart from the commands.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    /// The seats that are filled.
    pub chefs: Vec<ChefId>,
    pub length: Ticks,
    pub seed: u64,
}

/// The match's only source of chance.
#[derive(Resource, Clone, Deref, DerefMut)]
struct Dice(Xoshiro256PlusPlus);

pub struct Kitchen {
    world: World,
    schedule: Schedule,
    snapshot: SystemState<frame::Snapshot<'static, 'static>>,
}

impl Kitchen {
    pub fn new(setup: Setup) -> Self {
        let mut world = World::new();
        world.insert_resource(setup.rules);
        world.insert_resource(Clock::new(setup.length));
        world.insert_resource(Dice(Xoshiro256PlusPlus::seed_from_u64(setup.seed)));
        world.init_resource::<Messages<KitchenEvent>>();
        world.init_resource::<ChefCommands>();
        world.init_resource::<command::Attempts>();
        world.init_resource::<things::Serials>();
        world.init_resource::<orders::LastOrder>();

        let mut opening = ordered_schedule();
        opening.add_systems(
            (chefs::spawn.with_input(setup.chefs), stoves::spawn, food_points::spawn, orders::open)
                .chain(),
        );
        opening.run(&mut world);

        Self { snapshot: SystemState::new(&mut world), schedule: tick_schedule(), world }
    }

    /// Plays one tick, and returns what happened in it. After the last tick, nothing does.
    pub fn step(&mut self, commands: &ChefCommands) -> Vec<KitchenEvent> {
        if !self.world.resource::<Clock>().is_over() {
            *self.world.resource_mut::<ChefCommands>() = *commands;
            self.schedule.run(&mut self.world);
        }
        let mut events = self.world.resource_mut::<Messages<KitchenEvent>>();
        events.drain().collect()
    }

    pub fn rules(&self) -> &Rules {
        self.world.resource()
    }

    /// The state that the next commands will act on.
    pub fn frame(&mut self) -> Frame {
        let snapshot = self.snapshot.get(&self.world);
        snapshot.expect("a match keeps its resources").frame()
    }

    /// A digest of the whole state, the same on every platform.
    pub fn checksum(&mut self) -> u64 {
        let mut hasher = StableSipHasher128::new();
        self.frame().hash(&mut hasher);
        self.world.resource::<Dice>().clone().next_u64().hash(&mut hasher);
        Hasher::finish(&hasher)
    }

    /// Goes on under new numbers and recipes. The map's layout must be the same.
    pub fn reload(&mut self, rules: Rules) {
        let reloaded = self.world.run_system_once_with(reload::adopt, rules);
        reloaded.expect("a match keeps its resources");
    }
}

/// One tick. Hands come before feet, so that an action lands on the cell that the last frame showed.
fn tick_schedule() -> Schedule {
    let hands = (
        command::gather_attempts,
        orders::serve,
        stoves::empty,
        handling::take,
        handling::put,
        flight::throw,
        stoves::light,
    );
    let motion = (movement::walk, flight::fly);
    let time = (
        clock::advance,
        stoves::announce,
        food_points::restock,
        things::spoil,
        orders::expire,
        orders::arrive,
    );
    let mut schedule = ordered_schedule();
    schedule.add_systems((hands.chain(), motion.chain(), time.chain()).chain());
    schedule
}

fn ordered_schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..default()
    });
    schedule
}
