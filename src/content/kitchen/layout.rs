//! The fixed part of a kitchen: what stands in each cell, and what can be reached from where.

use std::collections::HashMap;

use bevy::math::IVec2;

use super::tile::Tile;
use crate::content::{Cell, Direction, Grid};

#[derive(Clone, Debug)]
pub struct Layout {
    tiles: Grid<Tile>,
    in_play: Grid<bool>,
    walkable: Vec<Cell>,
    stations: HashMap<Tile, Vec<Cell>>,
}

impl Layout {
    pub fn new(tiles: Grid<Tile>, starts: &[Cell]) -> Self {
        let mut stations: HashMap<Tile, Vec<Cell>> = HashMap::new();
        for cell in tiles.cells().filter(|&cell| tiles[cell].is_station()) {
            stations.entry(tiles[cell]).or_default().push(cell);
        }
        let in_play = Grid::filled(tiles.size(), false);
        let mut layout = Self { in_play, walkable: Vec::new(), tiles, stations };
        layout.in_play = layout.reachable_from(starts);
        layout.walkable = layout.cells().filter(|&cell| layout.is_walkable(cell)).collect();
        layout.walkable.sort_unstable();
        layout
    }

    pub fn size(&self) -> IVec2 {
        self.tiles.size()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.tiles.get(cell).is_some()
    }

    /// Everything beyond the map's edge is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Wall)
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        !self.tile(cell).stops_feet()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.tiles.cells()
    }

    /// The cells that hold one kind of station, row by row.
    pub fn stations(&self, tile: Tile) -> &[Cell] {
        self.stations.get(&tile).map_or(&[], Vec::as_slice)
    }

    /// Whether any chef could ever get a hand to this cell.
    pub fn is_in_play(&self, cell: Cell) -> bool {
        self.in_play.get(cell) == Some(&true)
    }

    /// Whether it is floor that some chef could walk to.
    pub fn is_walkable(&self, cell: Cell) -> bool {
        self.is_floor(cell) && self.is_in_play(cell)
    }

    /// All such floor, sorted.
    pub fn walkable(&self) -> &[Cell] {
        &self.walkable
    }

    /// The neighbour that a chef in `from` can act on, unless a joint of two walls is in the way.
    pub fn reach(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let is_shut = |turn: i32| self.tile(from.step(direction.turned(turn))).stops_throws();
        let through_joint = direction.is_diagonal() && is_shut(-1) && is_shut(1);
        (!through_joint).then(|| from.step(direction))
    }

    /// Where a thing ends up when a chef in `from` puts it down: ahead if it can, else underfoot.
    pub fn resting_place(&self, from: Cell, direction: Direction) -> Cell {
        let holds_things = |cell: &Cell| !self.tile(*cell).stops_throws() && self.is_in_play(*cell);
        self.reach(from, direction).filter(holds_things).unwrap_or(from)
    }

    /// The floor that chefs can walk to from `starts`, and the fixtures that they can use from it.
    pub fn reachable_from(&self, starts: &[Cell]) -> Grid<bool> {
        let mut walked = Grid::filled(self.size(), false);
        let mut reached = walked.clone();
        let mut frontier = starts.to_vec();
        while let Some(cell) = frontier.pop() {
            if !self.is_floor(cell) || std::mem::replace(&mut walked[cell], true) {
                continue;
            }
            reached[cell] = true;
            frontier.extend(Direction::STRAIGHT.map(|direction| cell.step(direction)));
            for neighbour in Direction::ALL.into_iter().filter_map(|way| self.reach(cell, way)) {
                if self.tile(neighbour).is_station() {
                    reached[neighbour] = true;
                }
            }
        }
        reached
    }
}
