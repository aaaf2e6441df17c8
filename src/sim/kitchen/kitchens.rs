//! A `World` of matches, and the usual one that holds a single match.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    All, BySeat, ChefCommands, Chefs, Clock, Dash, Dice, Events, Flight, Frame, Glue, KitchenEvent,
    Lying, Order, Rock, Rules, Setup, Terrain, Trap,
    alarm::Alarm,
    blows::StunImmune,
    boards::{self, Chopping},
    chariots,
    checksum::Secrets,
    chefs,
    command::Attempts,
    encounters::Encounters,
    food_points,
    frame::{Movers, Snapshot},
    gangplanks, geese, holds,
    movement::{Pushing, Stride},
    orders::LastOrder,
    parts::IsAwake,
    reload, stoves,
    things::Serials,
    tick::Tick,
    wet::Momentum,
};
use crate::content::Ticks;

/// A match's place among its [`Kitchens`].
#[derive(Component)]
#[require(IsAwake, ChefCommands, Attempts, Events, Encounters, Serials, LastOrder)]
#[require(All<Order>, All<Lying>, All<Flight>, All<Glue>, All<Trap>, All<Rock>, All<Dash>)]
#[require(BySeat<Stride>, BySeat<Pushing>, BySeat<Momentum>)]
#[require(BySeat<Option<StunImmune>>, BySeat<Option<Chopping>>)]
struct Number(usize);

/// Matches that differ only in their seeds and their commands, and keep one time.
///
/// Each system runs once for them all, so a tick of each costs far less than in a `World` of its own.
pub struct Kitchens {
    world: World,
    setup: Setup,
    matches: Vec<Entity>,
    tick: Tick,
    inputs: QueryState<(&'static Number, &'static mut ChefCommands)>,
    events: QueryState<&'static mut Events>,
    movers: QueryState<Movers>,
    snapshots: QueryState<(&'static Number, Snapshot)>,
    secrets: QueryState<Secrets>,
}

impl Kitchens {
    /// Begins `count` matches, at least one, with seeds from that of the `setup` up.
    pub fn new(setup: Setup, count: usize) -> Self {
        let mut world = World::new();
        let matches: Vec<Entity> =
            (0..count).map(|index| world.spawn(opening(&setup, index)).id()).collect();
        let mut tick = Tick::new(&setup.rules, &mut world);
        tick.open(&mut world);
        Self {
            inputs: world.query(),
            events: world.query(),
            movers: world.query(),
            snapshots: world.query(),
            secrets: world.query(),
            world,
            setup,
            matches,
            tick,
        }
    }

    /// Begins them all afresh, with seeds from this one up.
    pub fn restart(&mut self, seed: u64) {
        self.setup.seed = seed;
        for entity in &self.matches {
            self.world.despawn(*entity);
        }
        for (index, entity) in self.matches.iter_mut().enumerate() {
            *entity = self.world.spawn(opening(&self.setup, index)).id();
        }
        self.tick.open(&mut self.world);
    }

    /// Plays one tick, with each match's `commands`. After the last tick, nothing happens.
    pub fn step(&mut self, commands: &[ChefCommands]) {
        self.play(commands);
        self.events.iter_mut(&mut self.world).for_each(|mut events| events.clear());
    }

    fn play(&mut self, commands: &[ChefCommands]) {
        if !self.clock().is_over() {
            let inputs = self.inputs.iter_mut(&mut self.world);
            inputs.for_each(|(number, mut own)| *own = commands[number.0]);
            self.tick.run(&mut self.world);
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn clock(&self) -> Clock {
        *self.world.get(self.matches[0]).expect(WHOLE)
    }

    /// The state of one match, which its next commands will act on.
    pub fn frame(&mut self, index: usize) -> Frame {
        let mut frame = Frame::default();
        self.fill(index, &mut frame);
        frame
    }

    fn fill(&mut self, index: usize, frame: &mut Frame) {
        self.snapshots.get(&self.world, self.matches[index]).expect(WHOLE).1.fill(frame);
    }

    /// Shows each match, with its index, in a `frame` that is used again for the next.
    pub fn show(&mut self, frame: &mut Frame, mut look: impl FnMut(usize, &Frame)) {
        self.snapshots.iter(&self.world).for_each(|(number, snapshot)| {
            snapshot.fill(frame);
            look(number.0, frame);
        });
    }

    /// Makes an earlier `frame` of one match what [`Kitchens::frame`] would give, and more quickly.
    /// Returns whether anything but chefs and flights may have changed.
    pub fn update(&mut self, index: usize, frame: &mut Frame) -> bool {
        let movers = self.movers.get(&self.world, self.matches[index]).expect(WHOLE);
        let is_stale = !movers.cover(frame);
        if is_stale {
            self.fill(index, frame)
        } else {
            movers.fill(frame)
        }
        is_stale
    }

    /// A digest of one match's whole state: the frame, the dice, and all that no frame shows.
    pub fn checksum(&mut self, index: usize) -> u64 {
        let frame = self.frame(index);
        self.secrets.get(&self.world, self.matches[index]).expect(WHOLE).checksum(&frame)
    }
}

const WHOLE: &str = "a match keeps its components";

/// A match as it begins, but for its first orders.
fn opening(setup: &Setup, index: usize) -> impl Bundle {
    let (map, mut terrain) = (&*setup.rules.map, Terrain::default());
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(setup.seed.wrapping_add(index as u64)));
    let stoves = stoves::cold(map);
    (
        (Number(index), setup.rules.clone(), Clock::new(setup.length), Alarm::next_tick(0)),
        (Chefs::new(setup), chefs::scores(setup)),
        (holds::none(&stoves), stoves, food_points::stocked(map, &mut dice), boards::bare(map)),
        (gangplanks::at_first(map, &mut terrain), chariots::waiting(map), geese::nesting(map)),
        (dice, terrain),
    )
}

/// One match.
pub struct Kitchen(Kitchens);

impl Kitchen {
    pub fn new(setup: Setup) -> Self {
        Self(Kitchens::new(setup, 1))
    }

    /// Plays one tick, and returns what happened in it. After the last tick, nothing does.
    pub fn step(&mut self, commands: &ChefCommands) -> Vec<KitchenEvent> {
        self.0.play(std::slice::from_ref(commands));
        let Kitchens { world, matches, events, .. } = &mut self.0;
        std::mem::take(&mut events.get_mut(world, matches[0]).expect(WHOLE).0)
    }

    pub fn rules(&self) -> &Rules {
        self.0.rules()
    }

    pub fn clock(&self) -> Clock {
        self.0.clock()
    }

    /// The state that the next commands will act on.
    pub fn frame(&mut self) -> Frame {
        self.0.frame(0)
    }

    /// See [`Kitchens::update`].
    pub fn update(&mut self, frame: &mut Frame) -> bool {
        self.0.update(0, frame)
    }

    /// See [`Kitchens::checksum`].
    pub fn checksum(&mut self) -> u64 {
        self.0.checksum(0)
    }

    /// A digest of the dice and of the frame without its mechanics, which is what replays of format 1 hold.
    pub fn frame_checksum(&mut self) -> u64 {
        let frame = self.frame();
        let Kitchens { world, matches, secrets, .. } = &mut self.0;
        secrets.get(world, matches[0]).expect(WHOLE).digest(&frame)
    }

    /// Goes on under new numbers and recipes. The map's layout must be the same.
    pub fn reload(&mut self, rules: Rules) {
        self.0.setup.rules = rules.clone();
        self.intervene(reload::adopt, rules);
    }

    /// A match with only the systems that a [`Foresight`](super::Foresight) plays.
    pub(super) fn foreseeing(setup: Setup) -> Self {
        let mut kitchen = Self::new(setup);
        kitchen.0.tick.foresee();
        kitchen.ask(|mut events: Single<&mut Events>| events.clear());
        kitchen
    }

    pub(super) fn skip_to(&mut self, tick: Ticks) {
        self.0.tick.skip_to(tick, &mut self.0.world);
    }

    pub(super) fn ask<O: 'static, M>(
        &mut self,
        question: impl IntoSystem<(), O, M> + 'static,
    ) -> O {
        self.0.world.run_system_cached(question).expect(WHOLE)
    }

    /// Changes the match between two ticks. What the change would have told of is told in the next.
    pub(super) fn intervene<I: 'static, M>(
        &mut self,
        change: impl IntoSystem<In<I>, (), M> + 'static,
        input: I,
    ) {
        let Kitchens { world, tick, .. } = &mut self.0;
        world.run_system_cached_with(change, input).expect(WHOLE);
        tick.resume(world);
    }
}
