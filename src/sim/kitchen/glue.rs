//! Patches of floor that slow everybody down.

use bevy::prelude::*;

use super::{
    Clock, Rules, Serial,
    alarm::{Hazard, Timers},
    command::Attempts,
    items::ItemUsers,
    things::Serials,
};
use crate::content::{Cell, Item, Ticks};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glue {
    pub serial: Serial,
    pub centre: Cell,
    /// How far the patch spreads each way, in whole cells.
    pub reach: i32,
    /// The first tick at which the patch is gone.
    pub until: Ticks,
}

impl Glue {
    pub fn covers(&self, cell: Cell) -> bool {
        self.centre.steps_to(cell) <= self.reach
    }
}

pub(super) fn spill(
    attempts: Res<Attempts>,
    clock: Res<Clock>,
    rules: Res<Rules>,
    mut serials: ResMut<Serials>,
    mut item_users: ItemUsers,
    mut commands: Commands,
) {
    for user in item_users.users(&attempts, |item| item == Item::Glue) {
        let (centre, reach) = (user.from, rules.powers(user.talent).glue_reach);
        let until = clock.after(rules.content.items.glue_time);
        commands.spawn((
            Glue { serial: serials.issue(), centre, reach, until },
            Hazard { centre, reach },
        ));
        item_users.spend(&user);
    }
}

pub(super) fn dry(mut timers: Timers, patches: Query<(Entity, &Glue)>, mut commands: Commands) {
    for (entity, _) in patches.iter().filter(|(_, patch)| timers.is_due(patch.until)) {
        commands.entity(entity).despawn();
    }
}
