//! Dashing: a short burst, which shoves any chef that it runs into.

use bevy::prelude::*;

use super::{
    Action, Body, ChefCommands, Clock, KitchenEvent, Rules,
    alarm::{InMotion, Timers},
    command::Attempts,
    movement::{Stride, Strides},
};
use crate::{
    content::{CELL, Direction, Ticks},
    seats::SeatId,
};

/// A chef who is dashing or has been bumped, until they can dash again.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(InMotion)]
pub struct Dash {
    pub chef: SeatId,
    pub way: Direction,
    /// The first tick at which the chef walks as usual.
    pub until: Ticks,
    pub ready_at: Ticks,
    pub is_bumped: bool,
}

pub(super) fn begin(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    dashes: Query<&Dash>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let (cooldown, until) =
        (rules.house().dash_cooldown, clock.now + rules.map.mechanics.dash_time);
    for attempt in attempts.iter().filter(|attempt| attempt.action == Action::Dash && cooldown > 0)
    {
        let chef = attempt.chef;
        if dashes.iter().all(|dash| dash.chef != chef) {
            commands.spawn(Dash {
                chef,
                way: attempt.facing,
                until,
                ready_at: until + cooldown,
                is_bumped: false,
            });
            events.write(KitchenEvent::Dashed { chef });
        }
    }
}

/// Ends each dash that has run into a chef, who is carried on in its stead.
pub(super) fn bump(
    clock: Res<Clock>,
    rules: Res<Rules>,
    mut dashes: Query<(Entity, &mut Dash)>,
    chefs: Query<(&SeatId, &Body)>,
    mut commands: Commands,
    mut events: MessageWriter<KitchenEvent>,
) {
    let position =
        |chef: SeatId| chefs.iter().find(|(id, _)| **id == chef).map(|(_, body)| body.position);
    let mut bumps = Vec::new();
    for (_, mut dash) in
        dashes.iter_mut().filter(|(_, dash)| clock.now < dash.until && !dash.is_bumped)
    {
        let Some(from) = position(dash.chef) else { continue };
        let ahead = from + dash.way.vector();
        let met = chefs.iter().filter(|(id, body)| {
            **id != dash.chef && (body.position - ahead).abs().max_element() < CELL
        });
        if let Some(chef) = met.map(|(&id, _)| id).min() {
            dash.until = clock.now;
            bumps.push((chef, dash.chef, dash.way));
        }
    }
    bumps.sort_unstable_by_key(|&(chef, by, _)| (chef, by));
    bumps.dedup_by_key(|&mut (chef, ..)| chef);
    for (chef, by, way) in bumps {
        let until = clock.now + rules.map.mechanics.bump_time;
        let shove = Dash { chef, way, until, ready_at: until, is_bumped: true };
        match dashes.iter_mut().find(|(_, dash)| dash.chef == chef) {
            Some((entity, dash)) => {
                _ = commands
                    .entity(entity)
                    .insert(Dash { ready_at: dash.ready_at.max(until), ..shove })
            }
            None => _ = commands.spawn(shove),
        }
        events.write(KitchenEvent::Bumped { chef, by });
    }
}

/// Takes over the feet of each chef who is dashing or bumped.
pub(super) fn rush(
    clock: Res<Clock>,
    rules: Res<Rules>,
    dashes: Query<&Dash>,
    mut commands: ResMut<ChefCommands>,
    mut strides: ResMut<Strides>,
) {
    for dash in dashes.iter().filter(|dash| clock.now < dash.until) {
        commands[dash.chef].walk = Some(dash.way);
        strides[dash.chef.index()] =
            Stride { speed: Some(rules.map.mechanics.dash_speed), ..default() };
    }
}

pub(super) fn recover(
    mut timers: Timers,
    dashes: Query<(Entity, &Dash, Has<InMotion>)>,
    mut commands: Commands,
) {
    for (entity, dash, is_in_motion) in &dashes {
        if timers.is_due(dash.ready_at) {
            commands.entity(entity).despawn();
        } else if timers.is_due(dash.until) && is_in_motion {
            commands.entity(entity).remove::<InMotion>();
        }
    }
}
