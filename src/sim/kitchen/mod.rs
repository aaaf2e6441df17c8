//! A kitchen match: a `World` of its own, stepped by small systems in one fixed order.
//!
//! Commands go in; a [`Frame`] and [`KitchenEvent`]s come out. The same [`Setup`] and the same
//! commands give the same match on any machine.

mod abilities;
mod alarm;
mod blows;
mod boards;
mod channels;
mod chariots;
mod checksum;
mod chefs;
mod clock;
mod command;
mod dashes;
mod effects;
mod encounters;
mod event;
mod flight;
mod food_points;
mod frame;
mod gangplanks;
mod gate;
mod geese;
mod glue;
mod handling;
mod holds;
mod items;
mod mechanics;
mod movement;
mod orders;
mod passages;
mod reload;
mod rocks;
mod rules;
mod score;
mod sight;
mod staging;
mod stoves;
mod terrain;
mod things;
mod tick;
mod tips;
mod trajectory;
mod traps;
mod wet;

use bevy::{
    ecs::system::{RunSystemOnce, SystemState},
    prelude::*,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use abilities::Abilities;
pub use boards::Board;
pub use chariots::Chariot;
pub use chefs::Body;
pub use clock::Clock;
pub use command::{Action, ChefCommand, ChefCommands};
pub use dashes::Dash;
pub use event::KitchenEvent;
pub use flight::Flight;
pub use food_points::FoodPoint;
pub use frame::{Chef, Frame};
pub use gangplanks::Gangplank;
pub use gate::gate_exit;
pub use geese::{Goose, Mood};
pub use glue::Glue;
pub use holds::Hold;
pub use mechanics::{MechanicsFrame, Peril, Threat};
pub use movement::has_room_at;
pub use orders::Order;
pub use rocks::Rock;
pub use rules::{Aids, Rules};
pub use score::Score;
pub use sight::Sight;
pub use staging::Staging;
pub use stoves::{Doneness, Pot, Stove};
pub use terrain::Terrain;
pub use things::{Hands, Lying, Serial, Slot, Thing};
pub use trajectory::Trajectory;
pub use traps::Trap;

use crate::{
    content::{Talent, Ticks},
    seats::{SEATS, SeatId},
};
use alarm::Alarm;
use tick::Tick;

/// Goes up whenever the same set-up and commands would play out differently, so that a replay can tell.
pub const RULES_VERSION: u32 = 1;

/// Everything that decides a match, apart from the commands.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    /// The seats that are filled. The map must have room for them: see [`Map::misfit`](crate::content::Map::misfit).
    pub chefs: Vec<SeatId>,
    pub talents: [Talent; SEATS],
    pub length: Ticks,
    pub seed: u64,
}

/// The match's only source of chance.
#[derive(Resource, Clone, Deref, DerefMut)]
struct Dice(Xoshiro256PlusPlus);

pub struct Kitchen {
    world: World,
    tick: Tick,
    snapshot: SystemState<frame::Snapshot<'static, 'static>>,
    movers: SystemState<frame::Movers<'static, 'static>>,
}

impl Kitchen {
    pub fn new(setup: Setup) -> Self {
        let (mut world, tick) = (World::new(), Tick::new(&setup.rules));
        world.insert_resource(setup.rules);
        world.insert_resource(Clock::new(setup.length));
        world.insert_resource(Dice(Xoshiro256PlusPlus::seed_from_u64(setup.seed)));
        world.insert_resource(Alarm::next_tick(0));
        world.init_resource::<Messages<KitchenEvent>>();
        world.init_resource::<ChefCommands>();
        world.init_resource::<Terrain>();
        world.init_resource::<encounters::Encounters>();
        world.init_resource::<movement::Strides>();
        world.init_resource::<command::Attempts>();
        world.init_resource::<things::Serials>();
        world.init_resource::<orders::LastOrder>();

        let chefs: Vec<_> =
            setup.chefs.iter().map(|&chef| (chef, setup.talents[chef.index()])).collect();
        let opening = (
            chefs::spawn.with_input(chefs),
            stoves::spawn,
            food_points::spawn,
            boards::spawn,
            gangplanks::spawn,
            chariots::spawn,
            geese::spawn,
            orders::open,
            abilities::refresh,
        );
        tick::in_order(opening).run(&mut world);

        let (snapshot, movers) = (SystemState::new(&mut world), SystemState::new(&mut world));
        Self { world, tick, snapshot, movers }
    }

    /// Plays one tick, and returns what happened in it. After the last tick, nothing does.
    pub fn step(&mut self, commands: &ChefCommands) -> Vec<KitchenEvent> {
        if !self.clock().is_over() {
            *self.world.resource_mut::<ChefCommands>() = *commands;
            self.tick.run(&mut self.world);
        }
        let mut events = self.world.resource_mut::<Messages<KitchenEvent>>();
        events.drain().collect()
    }

    pub fn rules(&self) -> &Rules {
        self.world.resource()
    }

    pub fn clock(&self) -> Clock {
        *self.world.resource()
    }

    /// The state that the next commands will act on.
    pub fn frame(&mut self) -> Frame {
        let snapshot = self.snapshot.get(&self.world);
        snapshot.expect("a match keeps its resources").frame()
    }

    /// Makes an earlier `frame` of this match what [`Kitchen::frame`] would give, and more quickly.
    /// Returns whether anything but chefs and flights may have changed.
    pub fn update(&mut self, frame: &mut Frame) -> bool {
        let is_stale = frame.clock.now < self.world.resource::<Alarm>().quiet_since;
        if is_stale {
            *frame = self.frame();
        } else {
            self.movers.get(&self.world).expect("a match keeps its resources").update(frame);
        }
        is_stale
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
        self.world.insert_resource(Alarm::next_tick(self.clock().now));
    }
}
