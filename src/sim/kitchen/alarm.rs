//! Knows when something can next happen, so that a quiet tick costs the same on a map of any size.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    All, Awake, Chefs, Clock, Dash, Events, Flight, Glue, Trap, command::Attempts,
    encounters::Encounters,
};
use crate::content::{CELL, Ticks};

/// How often a chef near a trap or glue is checked for having left it behind.
const LOOK_AGAIN: Ticks = 30;

/// Says which of a tick's stages need to run. It only saves work: running them all would give the same match.
#[derive(Component, Clone)]
pub(super) struct Alarm {
    rings_at: Ticks,
    /// Whether anything is in the air, or a chef is near a trap or glue.
    has_hazards: bool,
    /// Whether anybody is dashing, or is carried along by a bump.
    has_dashes: bool,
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
            has_dashes: true,
            earlier_events: 0,
            quiet_since: now + 1,
        }
    }
}

/// How an upkeep system asks the time. Asking about a tick that is still to come wakes the upkeep
/// then, so a timer is listed nowhere else. Whatever starts a timer must write an event.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Timers {
    pub clock: &'static Clock,
    alarm: &'static mut Alarm,
}

impl TimersItem<'_, '_> {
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

/// What tells which stages a match needs.
#[derive(QueryData)]
pub(super) struct Signs {
    clock: &'static Clock,
    alarm: &'static Alarm,
    attempts: &'static Attempts,
    encounters: &'static Encounters,
    events: &'static Events,
}

impl SignsItem<'_, '_> {
    pub fn is_anybody_acting(&self) -> bool {
        !self.attempts.is_empty()
    }

    pub fn has_dashes(&self) -> bool {
        self.alarm.has_dashes | !self.events.is_empty()
    }

    pub fn has_encounters(&self) -> bool {
        self.encounters.0
    }

    /// Whether walking and flying could have any consequence in this tick.
    pub fn has_hazards(&self) -> bool {
        self.alarm.has_hazards | !self.events.is_empty()
    }

    pub fn is_ringing(&self) -> bool {
        (self.clock.now >= self.alarm.rings_at) | !self.events.is_empty()
    }
}

pub(super) fn reset(mut kitchens: Awake<Timers>) {
    kitchens.each(|mut timers| *timers.alarm = Alarm::next_tick(timers.clock.now));
}

/// Begins the upkeep, in which every timer is asked about afresh.
pub(super) fn clear(mut kitchens: Awake<(Timers, &Events)>) {
    kitchens.each(|(TimersItem { clock, mut alarm }, events)| {
        (alarm.rings_at, alarm.quiet_since, alarm.earlier_events) =
            (Ticks::MAX, clock.now, events.len());
    });
}

/// What moves by itself, or acts on chefs who walk into it.
#[derive(QueryData)]
pub(super) struct Restless {
    flights: &'static All<Flight>,
    dashes: &'static All<Dash>,
    traps: &'static All<Trap>,
    glue: &'static All<Glue>,
}

/// Ends the upkeep.
pub(super) fn set(mut kitchens: Awake<(Timers, &Events, &Chefs, Restless)>) {
    kitchens.each(|(mut timers, events, chefs, RestlessItem { flights, dashes, traps, glue })| {
        let hazards = (traps.iter().map(|trap| (trap.cell, 0)))
            .chain(glue.iter().map(|patch| (patch.centre, patch.reach)));
        // Anything that would speed a chef up is an event.
        let times = hazards.flat_map(|(centre, reach)| {
            chefs.iter().map(move |chef| {
                let clear_cells = (chef.body.cell().steps_to(centre) - reach - 2).max(0);
                (clear_cells * CELL / chef.abilities.speed) as Ticks
            })
        });
        let (now, safe_for) = (timers.clock.now, times.min());
        let has_dashes = dashes.iter().any(|dash| now < dash.until);
        if let Some(safe_for) = safe_for {
            timers.is_due(now + safe_for.max(LOOK_AGAIN));
        }
        timers.alarm.has_dashes = has_dashes;
        timers.alarm.has_hazards =
            !flights.is_empty() || safe_for.is_some_and(|time| has_dashes || time < LOOK_AGAIN);
        // What the upkeep itself began may have a timer that nobody has asked about yet.
        if events.len() > timers.alarm.earlier_events {
            timers.is_due(now + 1);
        }
    });
}
