//! Timed effects on a chef. Each holds the first tick at which it is over.

use std::ops::Deref;

use bevy::prelude::*;

use super::{Clock, Rules, alarm::Timers, command::Attempts, items::ItemUsers};
use crate::content::{Item, Ticks};

#[derive(Component, Clone, Copy, Deref)]
pub(super) struct SpeedBuff(Ticks);

#[derive(Component, Clone, Copy, Deref)]
pub(super) struct StrengthBuff(Ticks);

#[derive(Component, Clone, Copy, Deref)]
pub(super) struct Stunned(pub Ticks);

/// Keeps a chef from being stunned again.
#[derive(Component, Clone, Copy, Deref, Hash)]
pub(super) struct StunImmune(pub Ticks);

/// Applies speed and strength buffs. A second one restarts the time, and does not stack.
pub(super) fn use_buffs(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    mut item_users: ItemUsers,
    mut commands: Commands,
) {
    for user in
        item_users.users(&attempts, |item| matches!(item, Item::SpeedBuff | Item::StrengthBuff))
    {
        let (mut chef, powers) = (commands.entity(user.entity), rules.powers(user.talent));
        match user.item {
            Item::SpeedBuff => chef.insert(SpeedBuff(clock.after(powers.speed_buff_time))),
            _ => chef.insert(StrengthBuff(clock.after(powers.strength_buff_time))),
        };
        item_users.spend(&user);
    }
}

pub(super) fn wear_off<E: Component + Deref<Target = Ticks>>(
    mut timers: Timers,
    effects: Query<(Entity, &E)>,
    mut commands: Commands,
) {
    for (chef, _) in effects.iter().filter(|(_, effect)| timers.is_due(***effect)) {
        commands.entity(chef).remove::<E>();
    }
}
