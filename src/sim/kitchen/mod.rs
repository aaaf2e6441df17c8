//! A kitchen match: a `World` of its own, stepped by small systems in one fixed order.
//!
//! Commands go in; a [`Frame`] and [`KitchenEvent`]s come out. The same [`Setup`] and the same
//! commands give the same match on any machine.

mod abilities;
mod chefs;
mod clock;
mod command;
mod effects;
mod event;
mod flight;
mod food_points;
mod frame;
mod gate;
mod glue;
mod handling;
mod holds;
mod items;
mod movement;
mod orders;
mod reload;
mod score;
mod sight;
mod staging;
mod stoves;
mod things;
mod trajectory;
mod traps;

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

pub use abilities::Abilities;
pub use chefs::{Body, ChefId, TeamId};
pub use clock::Clock;
pub use command::{Action, ChefCommand, ChefCommands};
pub use event::KitchenEvent;
pub use flight::Flight;
pub use food_points::FoodPoint;
pub use frame::{Chef, Frame};
pub use gate::gate_exit;
pub use glue::Glue;
pub use holds::Hold;
pub use movement::has_room_at;
pub use orders::Order;
pub use score::Score;
pub use sight::Sight;
pub use staging::Staging;
pub use stoves::{Doneness, Pot, Stove};
pub use things::{Hands, Lying, Serial, Slot, Thing};
pub use trajectory::Trajectory;
pub use traps::Trap;

use crate::content::{CHEFS, Content, HouseRules, Map, Talent, Ticks};
use effects::{SpeedBuff, Steady, StrengthBuff, Stunned, wear_off};

/// What a match is played by. Only [`Kitchen::reload`] changes it.
#[derive(Resource, Clone)]
pub struct Rules {
    pub content: Arc<Content>,
    pub map: Arc<Map>,
    pub has_house_rules: bool,
}

impl Rules {
    /// With the house rules on or off as the map would have them.
    pub fn new(content: Arc<Content>, map: Arc<Map>) -> Self {
        Self { has_house_rules: map.is_party, content, map }
    }

    pub fn house(&self) -> HouseRules {
        if self.has_house_rules { self.map.house_rules } else { HouseRules::default() }
    }

    /// How many kinds count in a hot pot that is lit by a chef of that talent.
    pub fn hot_pot_kinds(&self, talent: Talent) -> u8 {
        match talent {
            Talent::Cook => self.content.talents.cook_hot_pot_kinds,
            _ => self.content.cookbook.hot_pot.most_kinds,
        }
    }
}

/// Everything that decides a match, apart from the commands.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    /// The seats that are filled.
    pub chefs: Vec<ChefId>,
    pub talents: [Talent; CHEFS],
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

        let chefs: Vec<_> =
            setup.chefs.iter().map(|&chef| (chef, setup.talents[chef.index()])).collect();
        let mut opening = ordered_schedule();
        opening.add_systems(
            (
                chefs::spawn.with_input(chefs),
                stoves::spawn,
                food_points::spawn,
                orders::open,
                abilities::refresh,
            )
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
        self.intervene(reload::adopt, rules);
    }

    /// Changes the match between two ticks.
    fn intervene<I: 'static, M>(&mut self, change: impl IntoSystem<In<I>, (), M>, input: I) {
        let changed = self.world.run_system_once_with(change, input);
        let refreshed =
            changed.and_then(|()| self.world.run_system_once::<_, (), _>(abilities::refresh));
        refreshed.expect("a match keeps its resources");
    }
}

/// One tick. Hands come before feet, so that an action lands on the cell that the last frame showed.
fn tick_schedule() -> Schedule {
    let intentions = (effects::ignore_the_stunned, command::gather_attempts);
    let hands =
        (orders::serve, stoves::empty, handling::take, handling::put, flight::throw, stoves::light);
    let item_uses =
        (effects::use_buffs, food_points::fertilize, glue::spill, traps::lay, gate::jump);
    let actions = (hands.chain(), item_uses.chain()).chain().run_if(command::is_anybody_acting);
    let motion = (movement::walk, traps::spring, flight::fly, holds::update);
    let endings = (
        wear_off::<SpeedBuff>,
        wear_off::<StrengthBuff>,
        wear_off::<Stunned>,
        wear_off::<Steady>,
        glue::dry,
        things::spoil,
        orders::expire,
    );
    let beginnings = (
        stoves::announce,
        food_points::restock,
        orders::arrive,
        items::turn_up,
        items::favour_the_lucky,
    );

    let mut schedule = ordered_schedule();
    schedule.add_systems(
        (
            intentions.chain(),
            actions,
            motion.chain(),
            clock::advance,
            endings.chain(),
            beginnings.chain(),
            abilities::refresh,
        )
            .chain(),
    );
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
