//! A kitchen to play in.

use std::{collections::BTreeMap, sync::Arc};

use super::{Cell, FoodId, Layout, Pace};

pub const TEAMS: usize = 4;
pub const CHEFS_PER_TEAM: usize = 2;
pub const CHEFS: usize = TEAMS * CHEFS_PER_TEAM;

/// A checked map: every station can be reached, and every dish on its menu can be cooked.
#[derive(Clone, Debug)]
pub struct Map {
    pub id: String,
    pub layout: Layout,
    /// Where each chef begins, team by team.
    pub starts: [Cell; CHEFS],
    /// The ingredients that each food point draws from. No pool is empty.
    pub pools: BTreeMap<Cell, Arc<[FoodId]>>,
    /// The dishes that can be ordered. There is at least one.
    pub menu: Vec<FoodId>,
    pub pace: Pace,
}
