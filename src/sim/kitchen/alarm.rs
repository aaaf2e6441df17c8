//! Knows when something can next happen, so that a quiet tick costs the same on a map of any size.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Abilities, Body, Clock, KitchenEvent};
use crate::content::{CELL, Cell, Ticks};

/// How often a chef near a [`Hazard`] is checked for having left it behind.
const LOOK_AGAIN: Ticks = 30;

/// Says which of a tick's stages need to run. It only saves work: running them all would give the same match.
#[derive(Resource, Clone)]
pub(super) struct Alarm {
    rings_at: Ticks,
    /// Whether anything is in the air, or a chef is near a hazard.
    has_hazards: bool,
    /// Whether anything is [`InMotion`].
    has_motion: bool,
    /// How many events the tick had before its upkeep began anything.
    earlier_events: usize,
    /// From this tick on, only chefs and what flies have changed.
    pub quiet_since: Ticks,
}

impl Alarm {
    /// An alarm that rings in the tick after `now`, for a match that has just been changed.
    pub fn next_tick(now: Ticks) -> Self {
        Self {
            rings_at: now,
            has_hazards: true,
            has_motion: true,
            earlier_events: 0,
            quiet_since: now + 1,
        }
    }
}

/// How an upkeep system asks the time. Asking about a tick that is still to come wakes the upkeep
/// then, so a timer is listed nowhere else. Whatever starts a timer must write an event.
#[derive(SystemParam)]
pub(super) struct Timers<'w> {
    clock: Res<'w, Clock>,
    alarm: ResMut<'w, Alarm>,
}

impl Timers<'_> {
    /// Whether `tick` has come.
    pub fn is_due(&mut self, tick: Ticks) -> bool {
        let is_due = self.clock.now >= tick;
        if !is_due {
            self.alarm.rings_at = self.alarm.rings_at.min(tick);
        }
        is_due
    }

    /// Whether this very tick is `tick`.
    pub fn is_now(&mut self, tick: Ticks) -> bool {
        self.is_due(tick) && self.clock.now == tick
    }

    /// Whether this tick ends one of the periods that the match is divided into.
    pub fn is_every(&mut self, period: Ticks) -> bool {
        self.is_due((self.clock.now + 1).next_multiple_of(period));
        self.clock.now.is_multiple_of(period)
    }
}

/// A square of cells that acts on chefs who walk into it. While one is near, consequences run in every tick.
#[derive(Component, Clone, Copy)]
pub(super) struct Hazard {
    pub centre: Cell,
    /// How many cells it reaches each way from its centre.
    pub reach: i32,
}

/// Marks what moves by itself. While there is any, consequences run in every tick.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct InMotion;

/// Whether walking and flying could have any consequence in this tick.
pub(super) fn has_hazards(world: &World) -> bool {
    world.resource::<Alarm>().has_hazards || has_events(world)
}

/// Whether anything could be moving by itself in this tick.
pub(super) fn has_motion(world: &World) -> bool {
    world.resource::<Alarm>().has_motion || has_events(world)
}

fn has_events(world: &World) -> bool {
    !world.resource::<Messages<KitchenEvent>>().is_empty()
}

pub(super) fn is_ringing(world: &World) -> bool {
    world.resource::<Clock>().now >= world.resource::<Alarm>().rings_at || has_events(world)
}

/// Begins the upkeep, in which every timer is asked about afresh.
pub(super) fn clear(
    clock: Res<Clock>,
    events: Res<Messages<KitchenEvent>>,
    mut alarm: ResMut<Alarm>,
) {
    (alarm.rings_at, alarm.quiet_since, alarm.earlier_events) =
        (Ticks::MAX, clock.now, events.len());
}

/// Ends the upkeep.
pub(super) fn set(
    mut timers: Timers,
    events: Res<Messages<KitchenEvent>>,
    hazards: Query<&Hazard>,
    in_motion: Query<(), With<InMotion>>,
    chefs: Query<(&Body, &Abilities)>,
) {
    // Anything that would speed a chef up is an event.
    let times = hazards.iter().flat_map(|hazard| {
        chefs.iter().map(move |(body, abilities)| {
            let clear_cells = (body.cell().steps_to(hazard.centre) - hazard.reach - 2).max(0);
            (clear_cells * CELL / abilities.speed) as Ticks
        })
    });
    let (now, safe_for) = (timers.clock.now, times.min().unwrap_or(Ticks::MAX));
    timers.is_due(now.saturating_add(safe_for.max(LOOK_AGAIN)));
    timers.alarm.has_motion = !in_motion.is_empty();
    timers.alarm.has_hazards = timers.alarm.has_motion || safe_for < LOOK_AGAIN;
    // What the upkeep itself began may have a timer that nobody has asked about yet.
    if events.len() > timers.alarm.earlier_events {
        timers.is_due(now + 1);
    }
}
