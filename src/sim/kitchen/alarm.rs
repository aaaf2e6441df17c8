//! Knows when something can next happen, so that a quiet tick costs the same on a map of any size.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Abilities, Body, Clock, Flight, FoodPoint, Glue, KitchenEvent, Lying, Order, Rules, Stove,
    Trap,
    effects::{SpeedBuff, Steady, StrengthBuff, Stunned},
    orders::LastOrder,
};
use crate::content::{CELL, Ticks};

/// How often a chef near a trap or glue is checked for having left it behind.
const LOOK_AGAIN: Ticks = 30;

/// It only saves work: ringing in every tick would give the same match.
#[derive(Resource, Clone)]
pub(super) struct Alarm {
    rings_at: Ticks,
    /// Whether anything is in the air, or a chef is near a trap or glue.
    has_hazards: bool,
    /// From this tick on, nothing has changed but for the chefs, what flies, and holds running out.
    pub quiet_since: Ticks,
}

impl Alarm {
    /// One that rings in the tick after `now`, for a match that has just been changed.
    pub fn next_tick(now: Ticks) -> Self {
        Self { rings_at: now, has_hazards: true, quiet_since: now + 1 }
    }
}

/// Whether walking and flying could have any consequence in this tick.
pub(super) fn has_hazards(world: &World) -> bool {
    world.resource::<Alarm>().has_hazards || has_events(world)
}

fn has_events(world: &World) -> bool {
    !world.resource::<Messages<KitchenEvent>>().is_empty()
}

/// Whatever starts a timer also writes an event.
pub(super) fn is_ringing(world: &World) -> bool {
    world.resource::<Clock>().now >= world.resource::<Alarm>().rings_at || has_events(world)
}

type Effects =
    AnyOf<(&'static SpeedBuff, &'static StrengthBuff, &'static Stunned, &'static Steady)>;

/// Everything that happens by itself at some time.
#[derive(SystemParam)]
pub(super) struct Timers<'w, 's> {
    last_order: Res<'w, LastOrder>,
    effects: Query<'w, 's, Effects>,
    glue: Query<'w, 's, &'static Glue>,
    traps: Query<'w, 's, &'static Trap>,
    flights: Query<'w, 's, &'static Flight>,
    chefs: Query<'w, 's, (&'static Body, &'static Abilities)>,
    things: Query<'w, 's, &'static Lying>,
    orders: Query<'w, 's, &'static Order>,
    stoves: Query<'w, 's, &'static Stove>,
    food_points: Query<'w, 's, &'static FoodPoint>,
}

pub(super) fn set(clock: Res<Clock>, rules: Res<Rules>, timers: Timers, mut alarm: ResMut<Alarm>) {
    let now = clock.now;
    let every = |period: Ticks| (now + 1).next_multiple_of(period);
    let mut rings_at = timers
        .last_order
        .next_due(timers.orders.count(), &rules)
        .min(every(rules.map.pace.item_every))
        .min(every(rules.talents().lucky_every));
    let mut note = |tick: Option<Ticks>| rings_at = tick.map_or(rings_at, |due| due.min(rings_at));

    for (speed, strength, stunned, steady) in &timers.effects {
        note(speed.map(|until| **until));
        note(strength.map(|until| **until));
        note(stunned.map(|until| **until));
        note(steady.map(|until| **until));
    }
    timers.glue.iter().for_each(|patch| note(Some(patch.until)));
    timers.things.iter().for_each(|lying| note(lying.spoils_at(&rules)));
    timers.orders.iter().for_each(|order| note(Some(order.expires_at)));
    timers.stoves.iter().for_each(|stove| note(stove.pot.and_then(|pot| pot.next_turn(now))));
    timers.food_points.iter().for_each(|point| note(point.restocks_at(&rules)));

    let safe_for = timers.time_clear_of_hazards();
    let has_hazards = !timers.flights.is_empty() || safe_for < LOOK_AGAIN;
    note(Some(now.saturating_add(safe_for.max(LOOK_AGAIN))));
    *alarm = Alarm { rings_at, has_hazards, quiet_since: now };
}

impl Timers<'_, '_> {
    /// For how many ticks no chef can walk onto a trap or glue. Anything that would speed one up is an event.
    fn time_clear_of_hazards(&self) -> Ticks {
        let traps = self.traps.iter().map(|trap| (trap.cell, 0));
        let hazards = traps.chain(self.glue.iter().map(|patch| (patch.centre, patch.reach)));
        let times = hazards.flat_map(|(cell, reach)| {
            self.chefs.iter().map(move |(body, abilities)| {
                let clear_cells = (body.cell().steps_to(cell) - reach - 2).max(0);
                (clear_cells * CELL / abilities.speed) as Ticks
            })
        });
        times.min().unwrap_or(Ticks::MAX)
    }
}
