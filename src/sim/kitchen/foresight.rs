//! What chefs' next commands will do, worked out from a frame by the kitchen's own systems.
//!
//! Only what follows from the commands happens. Nothing arrives, springs or strikes, since a frame
//! does not tell of that.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    All, Board, BySeat, ChefCommands, Chefs, Clock, Dash, Flight, FoodPoint, Frame, Glue, Hold,
    Kitchen, KitchenEvent, Lying, Order, Rules, Score, Setup, Stove, Terrain, boards::Chopping,
    holds, movement::Pushing, things::Serials, wet::Momentum,
};
use crate::{content::Ticks, seats::SEATS};

/// What a chef's next step depends on, and no frame shows.
#[derive(Clone, Copy, Default)]
pub struct Inertia {
    pushing: [Pushing; SEATS],
    momenta: [Momentum; SEATS],
    strokes: [Option<Chopping>; SEATS],
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Unshown {
    pushing: &'static mut BySeat<Pushing>,
    momenta: &'static mut BySeat<Momentum>,
    strokes: &'static mut BySeat<Option<Chopping>>,
    serials: &'static mut Serials,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Shown {
    clock: &'static mut Clock,
    chefs: &'static mut Chefs,
    terrain: &'static mut Terrain,
    scores: &'static mut All<Score>,
    orders: &'static mut All<Order>,
    stoves: &'static mut All<Stove>,
    holds: &'static mut All<Hold>,
    food_points: &'static mut All<FoodPoint>,
    lying: &'static mut All<Lying>,
    flights: &'static mut All<Flight>,
    glue: &'static mut All<Glue>,
    boards: &'static mut All<Board>,
    dashes: &'static mut All<Dash>,
}

pub struct Foresight {
    kitchen: Kitchen,
    /// The frame that it set out from.
    start: Frame,
}

impl Foresight {
    pub fn new(rules: Rules) -> Self {
        let setup = Setup { rules, chefs: Vec::new(), talents: default(), length: 1, seed: 0 };
        Self { kitchen: Kitchen::foreseeing(setup), start: Frame::default() }
    }

    /// Sets out afresh from `frame`, which may be only what some chefs see.
    pub fn rewind(&mut self, frame: Frame, inertia: Inertia) {
        self.kitchen.intervene(adopt, (frame.clone(), inertia));
        self.start = frame;
    }

    pub fn step(&mut self, commands: &ChefCommands) -> Vec<KitchenEvent> {
        self.kitchen.step(commands)
    }

    /// Moves the clock on to `tick` if it is not yet there, with everybody where they are.
    pub fn skip_to(&mut self, tick: Ticks) {
        if self.kitchen.clock().now < tick {
            self.kitchen.skip_to(tick);
        }
    }

    pub fn inertia(&mut self) -> Inertia {
        self.kitchen.ask(|own: Single<UnshownReadOnly>| Inertia {
            pushing: own.pushing.0,
            momenta: own.momenta.0,
            strokes: own.strokes.0,
        })
    }

    /// What it does not play, such as a goose, is as it was.
    pub fn frame(&mut self) -> Frame {
        let mut frame = self.kitchen.frame();
        let (played, mut mechanics) = (frame.mechanics, self.start.mechanics.clone());
        (mechanics.boards, mechanics.dashes) = (played.boards, played.dashes);
        (frame.mechanics, frame.traps) = (mechanics, self.start.traps.clone());
        frame
    }
}

fn adopt(In((frame, inertia)): In<(Frame, Inertia)>, kitchen: Single<(Shown, Unshown)>) {
    let (mut shown, mut unshown) = kitchen.into_inner();
    let Frame {
        clock,
        scores,
        orders,
        chefs,
        stoves,
        holds,
        food_points,
        lying,
        flights,
        glue,
        mechanics,
        ..
    } = frame;
    *unshown.serials = Serials::default();
    let serials = lying.iter().map(|own| own.serial).chain(flights.iter().map(|own| own.serial));
    serials
        .chain(glue.iter().map(|own| own.serial))
        .for_each(|serial| unshown.serials.pass(serial));
    let in_force = |free: Hold| *holds.iter().find(|hold| hold.cell == free.cell).unwrap_or(&free);
    shown.holds.0 = holds::none(&stoves).0.into_iter().map(in_force).collect();
    (*shown.clock, *shown.terrain) = (clock, mechanics.terrain);
    **shown.chefs = chefs.into_iter().collect();
    (shown.scores.0, shown.orders.0, shown.stoves.0) = (scores, orders, stoves);
    (shown.food_points.0, shown.lying.0, shown.flights.0) = (food_points, lying, flights);
    (shown.glue.0, shown.boards.0, shown.dashes.0) = (glue, mechanics.boards, mechanics.dashes);
    (unshown.pushing.0, unshown.momenta.0) = (inertia.pushing, inertia.momenta);
    unshown.strokes.0 = inertia.strokes;
}
