//! Timed effects on a chef. Each is the first tick at which it is over.

use super::{Awake, Chefs, Clock, Rules, alarm::Timers, items::ItemUsers};
use crate::content::Item;

/// Applies speed and strength buffs. A second one restarts the time, and does not stack.
pub(super) fn use_buffs(mut kitchens: Awake<(&Clock, &Rules, ItemUsers)>) {
    kitchens.each(|(clock, rules, mut users)| {
        let is_buff = |item| matches!(item, Item::SpeedBuff | Item::StrengthBuff);
        for (attempt, item) in users.of(is_buff) {
            let (chef, powers) = (&mut users.chefs[attempt.chef], rules.powers(attempt.talent));
            match item {
                Item::SpeedBuff => {
                    chef.speed_buff_until = Some(clock.after(powers.speed_buff_time))
                }
                _ => chef.strength_buff_until = Some(clock.after(powers.strength_buff_time)),
            }
            users.spend(attempt.chef);
        }
    });
}

pub(super) fn wear_off(mut kitchens: Awake<(Timers, &mut Chefs)>) {
    kitchens.each(|(mut timers, mut chefs)| {
        for chef in chefs.iter_mut() {
            for effect in
                [&mut chef.speed_buff_until, &mut chef.strength_buff_until, &mut chef.stunned_until]
            {
                effect.take_if(|until| timers.is_due(*until));
            }
        }
    });
}
