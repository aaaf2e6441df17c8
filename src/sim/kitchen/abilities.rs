//! How fast, how strong and how far-sighted each chef is, all things considered.

use super::{All, Awake, Chefs, Glue, Rules};
use crate::content::{CELL, Item, Length, Talent};

/// The speed limit. Movement looks only one cell ahead, and a trap must not be stepped over.
const TOP_SPEED: Length = CELL / 2;

/// A chef's speed, range and sight. They are worked out afresh each tick, so that none can drift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Abilities {
    pub speed: Length,
    pub throw_range: Length,
    /// How far the chef sees, in whole cells. `None` sees everything.
    pub sight: Option<i32>,
}

pub(super) fn refresh(mut kitchens: Awake<(&Rules, &All<Glue>, &mut Chefs)>) {
    kitchens.each(|(rules, glue, mut chefs)| {
        let (tuning, items, talents) =
            (&rules.content.tuning, &rules.content.items, rules.talents());
        let when = |holds: bool, amount: i32| if holds { amount } else { 0 };
        for chef in chefs.iter_mut() {
            let (talent, item) = (chef.talent, chef.hands.item);
            let is_glued = glue.iter().any(|patch| patch.covers(chef.body.cell()));
            let speed = tuning.chefs.speed
                + when(talent == Talent::Runner, talents.runner_speed)
                + when(item == Some(Item::TigerShoes), rules.powers(talent).shoes_speed)
                + when(chef.speed_buff_until.is_some(), items.speed_buff)
                - when(is_glued, items.glue_slowdown);
            let sight = tuning.chefs.sight
                + when(item == Some(Item::Telescope), rules.powers(talent).telescope_sight);
            chef.abilities = Abilities {
                // However strong the glue, a chef can still crawl out of it.
                speed: speed.clamp(tuning.chefs.speed / 5, TOP_SPEED),
                throw_range: tuning.throws.range
                    + when(talent == Talent::Strongman, talents.strongman_range)
                    + when(chef.strength_buff_until.is_some(), items.strength_buff),
                sight: rules.map.limits_sight.then_some(sight),
            };
        }
    });
}
