//! Patches of floor that slow everybody down.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Clock, Rules, Serial, command::Attempts, items::Pockets, things::Serials};
use crate::content::{Cell, Item, Ticks};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    mut pockets: Pockets,
    mut commands: Commands,
) {
    for user in pockets.users(&attempts, |item| item == Item::Glue) {
        commands.spawn(Glue {
            serial: serials.issue(),
            centre: user.from,
            reach: rules.powers(user.talent).glue_reach,
            until: clock.after(rules.content.items.glue_time),
        });
        pockets.spend(&user);
    }
}

pub(super) fn dry(clock: Res<Clock>, patches: Query<(Entity, &Glue)>, mut commands: Commands) {
    for (entity, _) in patches.iter().filter(|(_, patch)| clock.now >= patch.until) {
        commands.entity(entity).despawn();
    }
}
