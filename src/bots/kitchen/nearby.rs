//! The stations that a team has any use for. Planning with these alone costs the same on any map.

use std::collections::{BTreeMap, BTreeSet};

use super::{paths::UNREACHABLE, routes::Routes};
use crate::{
    content::{Cell, FoodId, Tile},
    seats::{SeatId, TeamId},
    sim::kitchen::Rules,
};

const STOVES: usize = 12;
/// How many serving points, and how many bins, are kept for each chef's start.
const COUNTERS: usize = 4;
const SOURCES_OF_EACH_FOOD: usize = 5;

/// The nearest stations of each kind to where a team's chefs begin. Each list is sorted.
pub(super) struct NearbyStations {
    pub stoves: Vec<Cell>,
    pub serving_points: Vec<Cell>,
    pub bins: Vec<Cell>,
    pub food_points: Vec<Cell>,
    /// For each ingredient, the index and pool size of each food point that may give it.
    pub sources: BTreeMap<FoodId, Vec<(usize, usize)>>,
}

impl NearbyStations {
    pub fn new(team: TeamId, rules: &Rules, routes: &mut Routes) -> Self {
        let map = &rules.map;
        let [mut stoves, mut serving_points, mut bins, mut food_points] =
            std::array::from_fn(|_| BTreeSet::new());
        for start in team.seats().map(|chef| map.starts[chef.index()]) {
            routes.pin(start);
            let by_distance = |tile: Tile| {
                let field = &routes.by_hand(start).field;
                let stations = map.layout.stations(tile).iter();
                let mut stations: Vec<_> =
                    stations.map(|&cell| (routes.distance(cell, field), cell)).collect();
                stations.sort_unstable();
                stations.into_iter().filter(|&(steps, _)| steps < UNREACHABLE).map(|(_, cell)| cell)
            };
            stoves.extend(by_distance(Tile::Stove).take(STOVES));
            serving_points.extend(by_distance(Tile::ServingPoint).take(COUNTERS));
            bins.extend(by_distance(Tile::Bin).take(COUNTERS));
            let mut found: BTreeMap<FoodId, usize> = BTreeMap::new();
            for cell in by_distance(Tile::FoodPoint) {
                for &food in map.pools[&cell].iter() {
                    let count = found.entry(food).or_default();
                    *count += 1;
                    food_points.extend((*count <= SOURCES_OF_EACH_FOOD).then_some(cell));
                }
            }
        }
        let [stoves, serving_points, bins, food_points] =
            [stoves, serving_points, bins, food_points].map(Vec::from_iter);

        let mut sources: BTreeMap<FoodId, Vec<(usize, usize)>> = BTreeMap::new();
        for (index, pool) in food_points.iter().map(|cell| &map.pools[cell]).enumerate() {
            for &food in pool.iter() {
                sources.entry(food).or_default().push((index, pool.len()));
            }
        }
        for &cell in [&stoves, &serving_points, &bins, &food_points].into_iter().flatten() {
            routes.pin(cell);
        }
        Self { stoves, serving_points, bins, food_points, sources }
    }
}

/// The floor cells around a chef's start, onto which it throws the food that it brings home.
pub(super) fn depots(chef: SeatId, rules: &Rules) -> impl Iterator<Item = Cell> {
    rules.map.starts[chef.index()].square(1).filter(|&cell| rules.map.layout.is_walkable(cell))
}
