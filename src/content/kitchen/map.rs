//! A kitchen to play in.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    content::{
        Cell, Cookbook, Dressing, FoodId, HouseRules, ItemWeights, Layout, Mechanics, Pace, Phases,
        Stars, Tile,
    },
    seats::TEAMS,
};

/// A checked map: every station can be reached, and every dish on its menu can be cooked.
#[derive(Clone, Debug)]
pub struct Map {
    pub id: String,
    /// The opening layout. Its stations, other than tables, are the same in every phase.
    pub layout: Layout,
    pub phases: Phases,
    /// The cells of each chariot's run.
    pub tracks: Vec<Vec<Cell>>,
    /// Each team's starts, row by row. A team with none cannot play here.
    pub starts: [Vec<Cell>; TEAMS],
    /// The ingredients that each food point draws from. No pool is empty.
    pub pools: BTreeMap<Cell, Arc<[FoodId]>>,
    /// The dishes with a fixed recipe that can be ordered.
    pub menu: Vec<FoodId>,
    pub serves_hot_pot: bool,
    pub pace: Pace,
    pub mechanics: Mechanics,
    pub limits_sight: bool,
    /// How often each item turns up. An item that would be useless on this map has a weight of 0.
    pub item_weights: ItemWeights,
    pub house_rules: HouseRules,
    /// Whether the house rules are on, unless the lobby says otherwise.
    pub is_party: bool,
    /// Whether a streak raises the pay, and a lapsed order costs.
    pub has_tips: bool,
    pub stars: Option<Stars>,
    pub dressing: Dressing,
}

impl Map {
    #[inline]
    pub fn layout_in(&self, phase: usize) -> &Layout {
        phase.checked_sub(1).map_or(&self.layout, |later| &self.phases.later[later])
    }

    pub fn layout_after(&self, phase: usize) -> &Layout {
        self.layout_in((phase + 1) % self.phases.count())
    }

    /// Every phase's layout, in order.
    pub fn layouts(&self) -> impl Iterator<Item = &Layout> + Clone {
        [&self.layout].into_iter().chain(&self.phases.later)
    }

    /// The cells whose tiles change when `phase` ends, each with the tile that it becomes.
    pub fn changes_after(&self, phase: usize) -> impl Iterator<Item = (Cell, Tile)> {
        let (old, new) = (self.layout_in(phase), self.layout_after(phase));
        old.cells()
            .map(|cell| (cell, new.tile(cell)))
            .filter(|&(cell, tile)| tile != old.tile(cell))
    }

    /// Whether it has anything that the contest does not.
    pub fn has_mechanics(&self) -> bool {
        self.phases.count() > 1 || Tile::all().any(|tile| !tile.is_basic() && self.layout.has(tile))
    }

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
