//! The rules that make the kitchen gentler for a party. `assets/kitchen.ron` explains each one.

use serde::Deserialize;

use crate::content::{
    Ticks,
    read::{literal::Literal, source::Source},
};

/// The house rules' numbers. A rule is off at 0, so the default gives the original contest's rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct HouseRules {
    pub least_protection: Ticks,
    pub least_burning: Ticks,
    pub stove_hold: Ticks,
    pub dark_dish_ban: Ticks,
    pub stun_immunity: Ticks,
    pub fewest_orders: u32,
    pub most_orders: u32,
    pub most_hot_pot_orders: u32,
}

/// The house rules as written. `T` is a literal in the tuning file, and an optional one in a map.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HouseRuleFields<T> {
    protection_seconds: T,
    burning_seconds: T,
    stove_hold_seconds: T,
    dark_dish_ban_seconds: T,
    stun_immunity_seconds: T,
    fewest_orders: T,
    most_orders: T,
    most_hot_pot_orders: T,
}

impl<'a, T: Into<Option<Literal<'a>>>> HouseRuleFields<T> {
    /// Reads the house rules, taking any that are left out from `defaults`.
    pub(crate) fn resolve(self, source: &Source, defaults: HouseRules) -> HouseRules {
        let seconds = |field: T, default: Ticks| {
            field.into().map_or(default, |value| source.seconds(value, 0.0))
        };
        let count = |field: T, default: u32| {
            field.into().map_or(default, |value| source.count(value, 0..=100))
        };
        HouseRules {
            least_protection: seconds(self.protection_seconds, defaults.least_protection),
            least_burning: seconds(self.burning_seconds, defaults.least_burning),
            stove_hold: seconds(self.stove_hold_seconds, defaults.stove_hold),
            dark_dish_ban: seconds(self.dark_dish_ban_seconds, defaults.dark_dish_ban),
            stun_immunity: seconds(self.stun_immunity_seconds, defaults.stun_immunity),
            fewest_orders: count(self.fewest_orders, defaults.fewest_orders),
            most_orders: count(self.most_orders, defaults.most_orders),
            most_hot_pot_orders: count(self.most_hot_pot_orders, defaults.most_hot_pot_orders),
        }
    }
}
