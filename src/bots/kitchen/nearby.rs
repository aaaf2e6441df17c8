//! The stations that a team has any use for. Planning with these alone costs the same on any map.

use std::collections::{BTreeMap, BTreeSet};

use super::{atlas::Atlas, paths::UNREACHABLE};
use crate::{
    content::{CHANNEL, Cell, FoodId, Layout, Tile},
    seats::TeamId,
    sim::kitchen::{Rules, Terrain},
};

/// How many stoves, and how many boards, are kept for each start.
const WORKPLACES: usize = 16;

/// How many serving points, and how many bins, are kept for each start.
const COUNTERS: usize = 4;
const SOURCES_OF_EACH_FOOD: usize = 5;

/// The nearest stations of each kind to where a team's chefs begin. Each list is sorted.
pub(super) struct NearbyStations {
    pub stoves: Vec<Cell>,
    pub boards: Vec<Cell>,
    pub serving_points: Vec<Cell>,
    pub bins: Vec<Cell>,
    pub food_points: Vec<Cell>,
    /// For each ingredient, the food points that may give it.
    pub sources: BTreeMap<FoodId, Vec<Source>>,
}

#[derive(Clone, Copy)]
pub(super) struct Source {
    /// Its place in the list of food points.
    pub index: usize,
    /// How many kinds it draws from.
    pub pool: usize,
    /// Where to wait for its food, if it pours that into a channel.
    pub catch: Option<Cell>,
}

impl NearbyStations {
    pub fn new(team: TeamId, rules: &Rules, atlas: &mut Atlas) -> Self {
        let map = &rules.map;
        let [mut stoves, mut boards, mut serving_points, mut bins, mut food_points] =
            std::array::from_fn(|_| BTreeSet::new());
        let mut catch = None;
        for phase in 0..map.phases.count() as u8 {
            let routes = atlas.open_at(Terrain { phase, ..Terrain::default() }, rules);
            for &start in &map.starts[team.index()] {
                routes.pin(start);
                let by_distance = |kind: Tile| {
                    let field = &routes.by_hand(start).field;
                    let mut stations: Vec<_> = map
                        .layout
                        .of_kind(kind)
                        .map(|(cell, _)| (routes.distance(cell, field), cell))
                        .collect();
                    stations.sort_unstable();
                    stations
                        .into_iter()
                        .filter(|&(steps, _)| steps < UNREACHABLE)
                        .map(|(_, cell)| cell)
                };
                stoves.extend(by_distance(Tile::Stove).take(WORKPLACES));
                boards.extend(by_distance(Tile::Board).take(WORKPLACES));
                serving_points.extend(by_distance(Tile::ServingPoint).take(COUNTERS));
                bins.extend(by_distance(Tile::Bin).take(COUNTERS));
                catch = catch.or(by_distance(CHANNEL).next());
                let mut found: BTreeMap<FoodId, usize> = BTreeMap::new();
                for cell in by_distance(Tile::FoodPoint) {
                    for &food in map.pools[&cell].iter() {
                        let count = found.entry(food).or_default();
                        *count += 1;
                        food_points.extend((*count <= SOURCES_OF_EACH_FOOD).then_some(cell));
                    }
                }
            }
        }
        let spouts: BTreeSet<Cell> = map.layout.all_spouts().filter(|_| catch.is_some()).collect();
        food_points.extend(&spouts);
        let [stoves, boards, serving_points, bins, food_points] =
            [stoves, boards, serving_points, bins, food_points].map(Vec::from_iter);
        let mut sources: BTreeMap<FoodId, Vec<Source>> = BTreeMap::new();
        for (index, cell) in food_points.iter().enumerate() {
            let pool = &map.pools[cell];
            let source =
                Source { index, pool: pool.len(), catch: catch.filter(|_| spouts.contains(cell)) };
            pool.iter().for_each(|&food| sources.entry(food).or_default().push(source));
        }
        for phase in 0..map.phases.count() as u8 {
            let routes = atlas.open_at(Terrain { phase, ..Terrain::default() }, rules);
            [&stoves, &boards, &serving_points, &bins, &food_points]
                .into_iter()
                .flatten()
                .for_each(|&cell| routes.pin(cell));
        }
        Self { stoves, boards, serving_points, bins, food_points, sources }
    }

    /// The stoves or the boards.
    pub fn workplaces(&self, kind: Tile) -> &[Cell] {
        if kind == Tile::Board { &self.boards } else { &self.stoves }
    }
}

/// The floor cells around a chef's start, onto which it throws the food that it brings home.
pub(super) fn depots(start: Cell, layout: &Layout) -> impl Iterator<Item = Cell> {
    start.square(1).filter(|&cell| layout.is_walkable(cell) && layout.tile(cell) == Tile::Floor)
}
