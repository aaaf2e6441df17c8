//! The rules that make the kitchen gentler for a party. `assets/kitchen.ron` explains each one.

use serde::Deserialize;

use crate::content::{
    Ratio, Ticks,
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
    pub orders_per_chef: Ratio,
    pub dash_cooldown: Ticks,
}

impl HouseRules {
    /// These rules, with the fewest and the most orders raised for that many `chefs`.
    #[must_use]
    pub fn for_chefs(self, chefs: usize) -> Self {
        let extra = self.orders_per_chef.of(chefs as u32).saturating_sub(self.fewest_orders);
        let most_orders = if self.most_orders == 0 { 0 } else { self.most_orders + extra };
        Self { fewest_orders: self.fewest_orders + extra, most_orders, ..self }
    }
}

/// The house rules as written. `T` is a literal in the tuning file, and an optional one in a map.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a, T: Deserialize<'de>"))]
pub(crate) struct HouseRuleFields<'a, T> {
    protection_seconds: T,
    burning_seconds: T,
    stove_hold_seconds: T,
    dark_dish_ban_seconds: T,
    stun_immunity_seconds: T,
    fewest_orders: T,
    most_orders: T,
    most_hot_pot_orders: T,
    // The kitchen of an old replay has neither of these.
    orders_per_chef: Option<Literal<'a>>,
    dash_cooldown_seconds: Option<Literal<'a>>,
}

impl<'a, T: Copy + Into<Option<Literal<'a>>>> HouseRuleFields<'a, T> {
    /// Reads the house rules, taking any that are left out from `defaults`.
    pub(crate) fn resolve(self, source: &Source, defaults: HouseRules) -> HouseRules {
        let seconds = |field: T, default: Ticks| {
            field.into().map_or(default, |value| source.seconds(value, 0.0))
        };
        let count = |field: T, default: u32| {
            field.into().map_or(default, |value| source.count(value, 0..=100))
        };
        // A map that says how many orders it wants gets that many, unless it asks for more.
        let counts_its_orders = self.fewest_orders.into().or(self.most_orders.into()).is_some();
        let usual_per_chef =
            if counts_its_orders { Ratio::default() } else { defaults.orders_per_chef };
        HouseRules {
            orders_per_chef: self
                .orders_per_chef
                .map_or(usual_per_chef, |value| source.ratio(value, 0.0..=4.0)),
            dash_cooldown: self
                .dash_cooldown_seconds
                .map_or(defaults.dash_cooldown, |value| source.seconds(value, 0.0)),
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
