//! Patches of floor that slow everybody down.

use super::{All, Awake, Clock, Rules, Serial, alarm::Timers, items::ItemUsers, things::Serials};
use crate::content::{Cell, Item, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    mut kitchens: Awake<(&Clock, &Rules, ItemUsers, &mut Serials, &mut All<Glue>)>,
) {
    kitchens.each(|(clock, rules, mut users, mut serials, mut patches)| {
        for (attempt, _) in users.of(|item| item == Item::Glue) {
            patches.push(Glue {
                serial: serials.issue(),
                centre: attempt.from,
                reach: rules.powers(attempt.talent).glue_reach,
                until: clock.after(rules.content.items.glue_time),
            });
            users.spend(attempt.chef);
        }
    });
}

pub(super) fn dry(mut kitchens: Awake<(Timers, &mut All<Glue>)>) {
    kitchens.each(|(mut timers, mut patches)| patches.retain(|patch| !timers.is_due(patch.until)));
}
