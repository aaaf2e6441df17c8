//! Dashing: a short burst, which shoves any chef that it runs into.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Action, All, Awake, BySeat, ChefCommands, Chefs, Clock, Events, KitchenEvent, Rules,
    alarm::Timers, command::Attempts, movement::Stride,
};
use crate::{
    content::{CELL, Direction, Ticks},
    seats::SeatId,
};

/// A chef who is dashing or has been bumped, until they can dash again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dash {
    pub chef: SeatId,
    pub way: Direction,
    /// The first tick at which the chef walks as usual.
    pub until: Ticks,
    pub ready_at: Ticks,
    pub is_bumped: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Dashing {
    clock: &'static Clock,
    rules: &'static Rules,
    dashes: &'static mut All<Dash>,
}

pub(super) fn begin(mut kitchens: Awake<(&Attempts, Dashing, &mut Events)>) {
    kitchens.each(|(attempts, DashingItem { clock, rules, mut dashes }, mut events)| {
        for attempt in attempts.iter().filter(|attempt| attempt.action == Action::Dash) {
            let (chef, cooldown) = (attempt.chef, rules.house().dash_cooldown);
            if cooldown > 0 && dashes.iter().all(|dash| dash.chef != chef) {
                let (way, until) = (attempt.facing, clock.now + rules.map.mechanics.dash_time);
                let dash = Dash { chef, way, until, ready_at: until + cooldown, is_bumped: false };
                dashes.add(dash, |dash| dash.chef);
                events.push(KitchenEvent::Dashed { chef });
            }
        }
    });
}

/// Ends each dash that has run into a chef, who is carried on in its stead.
pub(super) fn bump(mut kitchens: Awake<(Dashing, &Chefs, &mut Events)>) {
    kitchens.each(|(DashingItem { clock, rules, mut dashes }, chefs, mut events)| {
        let mut bumps = Vec::new();
        for dash in dashes.iter_mut().filter(|dash| clock.now < dash.until && !dash.is_bumped) {
            let ahead = chefs[dash.chef].body.position + dash.way.vector();
            let met = chefs.iter().find(|chef| {
                (chef.id != dash.chef) & ((chef.body.position - ahead).abs().max_element() < CELL)
            });
            if let Some(met) = met {
                dash.until = clock.now;
                bumps.push((met.id, dash.chef, dash.way));
            }
        }
        bumps.sort_unstable_by_key(|&(chef, by, _)| (chef, by));
        bumps.dedup_by_key(|&mut (chef, ..)| chef);
        for (chef, by, way) in bumps {
            let until = clock.now + rules.map.mechanics.bump_time;
            let shove = Dash { chef, way, until, ready_at: until, is_bumped: true };
            match dashes.iter_mut().find(|dash| dash.chef == chef) {
                Some(dash) => *dash = Dash { ready_at: dash.ready_at.max(until), ..shove },
                None => dashes.add(shove, |dash| dash.chef),
            }
            events.push(KitchenEvent::Bumped { chef, by });
        }
    });
}

/// Takes over the feet of each chef who is dashing or bumped.
pub(super) fn rush(mut kitchens: Awake<(Dashing, &mut ChefCommands, &mut BySeat<Stride>)>) {
    kitchens.each(|(DashingItem { clock, rules, dashes }, mut commands, mut strides)| {
        for dash in dashes.iter().filter(|dash| clock.now < dash.until) {
            commands[dash.chef].walk = Some(dash.way);
            strides[dash.chef] =
                Stride { speed: Some(rules.map.mechanics.dash_speed), ..default() };
        }
    });
}

pub(super) fn recover(mut kitchens: Awake<(Timers, &mut All<Dash>)>) {
    kitchens.each(|(mut timers, mut dashes)| {
        dashes.retain(|dash| !(timers.is_due(dash.until) && timers.is_due(dash.ready_at)));
    });
}
