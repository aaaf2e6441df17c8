//! Knows when the next timer runs out, so that a quiet tick costs the same on a map of any size.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Clock, FoodPoint, Glue, KitchenEvent, Lying, Order, Rules, Stove,
    effects::{SpeedBuff, Steady, StrengthBuff, Stunned},
    orders::LastOrder,
};
use crate::content::Ticks;

/// It only saves work: ringing in every tick would give the same match.
#[derive(Resource, Clone, Copy)]
pub(super) struct Alarm {
    rings_at: Ticks,
    /// From this tick on, nothing has changed but for the chefs, what flies, and holds running out.
    pub quiet_since: Ticks,
}

impl Alarm {
    /// One that rings in the tick after `now`, for a match that has just been changed.
    pub fn next_tick(now: Ticks) -> Self {
        Self { rings_at: now, quiet_since: now + 1 }
    }
}

/// Whatever starts a timer also writes an event.
pub(super) fn is_ringing(world: &World) -> bool {
    world.resource::<Clock>().now >= world.resource::<Alarm>().rings_at
        || !world.resource::<Messages<KitchenEvent>>().is_empty()
}

type Effects =
    AnyOf<(&'static SpeedBuff, &'static StrengthBuff, &'static Stunned, &'static Steady)>;

/// Everything that happens by itself at some time.
#[derive(SystemParam)]
pub(super) struct Timers<'w, 's> {
    last_order: Res<'w, LastOrder>,
    effects: Query<'w, 's, Effects>,
    glue: Query<'w, 's, &'static Glue>,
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
    *alarm = Alarm { rings_at, quiet_since: now };
}
