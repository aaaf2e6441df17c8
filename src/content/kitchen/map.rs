//! A kitchen to play in.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    content::{Cell, Cookbook, FoodId, HouseRules, ItemWeights, Layout, Pace},
    seats::SEATS,
};

/// A checked map: every station can be reached, and every dish on its menu can be cooked.
#[derive(Clone, Debug)]
pub struct Map {
    pub id: String,
    pub layout: Layout,
    /// Where each chef begins, team by team.
    pub starts: [Cell; SEATS],
    /// The ingredients that each food point draws from. No pool is empty.
    pub pools: BTreeMap<Cell, Arc<[FoodId]>>,
    /// The dishes with a fixed recipe that can be ordered.
    pub menu: Vec<FoodId>,
    pub serves_hot_pot: bool,
    pub pace: Pace,
    pub limits_sight: bool,
    /// How often each item turns up. An item that would be useless on this map has a weight of 0.
    pub item_weights: ItemWeights,
    pub house_rules: HouseRules,
    /// Whether the house rules are on, unless the lobby says otherwise.
    pub is_party: bool,
}

impl Map {
    /// Everything that can be ordered at some time.
    pub fn dishes(&self) -> impl Iterator<Item = FoodId> {
        self.menu.iter().copied().chain(self.serves_hot_pot.then_some(FoodId::HOT_POT))
    }

    /// The ingredients that count in a hot pot and that some food point gives.
    pub fn hot_pot_parts<'a>(&'a self, book: &'a Cookbook) -> impl Iterator<Item = FoodId> + 'a {
        let parts = book.hot_pot.parts.iter().copied();
        parts.filter(|part| self.pools.values().any(|pool| pool.contains(part)))
    }
}
