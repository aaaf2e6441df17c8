//! What stands in each cell of a kitchen in one phase, and what can be reached from where.

use std::collections::BTreeMap;

use bevy::math::IVec2;

use super::tile::Tile;
use crate::content::{CHANNEL, Cell, Direction, Grid};

#[derive(Clone, Debug)]
pub struct Layout {
    tiles: Grid<Tile>,
    floor: Grid<bool>,
    in_play: Grid<bool>,
    walkable: Vec<Cell>,
    /// Every cell but those of plain floor and wall.
    by_tile: BTreeMap<Tile, Vec<Cell>>,
}

impl Layout {
    /// A layout in which whatever can be reached from `starts` is in play.
    pub fn new(tiles: Grid<Tile>, starts: &[Cell]) -> Self {
        let mut by_tile: BTreeMap<Tile, Vec<Cell>> = BTreeMap::new();
        for cell in tiles.cells().filter(|&cell| !matches!(tiles[cell], Tile::Floor | Tile::Wall)) {
            by_tile.entry(tiles[cell]).or_default().push(cell);
        }
        let (floor, in_play) = (tiles.map(|tile| !tile.stops_feet()), tiles.map(|_| false));
        let mut layout = Self { floor, in_play, walkable: Vec::new(), tiles, by_tile };
        layout.bring_into_play(starts);
        layout
    }

    /// Adds whatever can be reached from `starts` to what is in play, and says whether that is more.
    pub(super) fn bring_into_play(&mut self, starts: &[Cell]) -> bool {
        let (known, starts) = (self.walkable.len(), [starts, &self.walkable].concat());
        self.in_play = self.reachable_from(&starts);
        self.walkable = self.cells().filter(|&cell| self.is_walkable(cell)).collect();
        self.walkable.sort_unstable();
        self.walkable.len() > known
    }

    pub fn size(&self) -> IVec2 {
        self.tiles.size()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.tiles.get(cell).is_some()
    }

    /// Everything beyond the map's edge is wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Wall)
    }

    /// Whether a cell can be walked on. A gangplank can, at times: a [`Ground`](super::ground::Ground) knows when.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.floor.get(cell) == Some(&true)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.tiles.cells()
    }

    /// The cells that hold a tile other than plain floor or wall, row by row.
    pub fn stations(&self, tile: Tile) -> &[Cell] {
        self.by_tile.get(&tile).map_or(&[], Vec::as_slice)
    }

    /// The cells that hold that `kind` of tile, whatever its number or direction, with their tiles.
    pub fn of_kind(&self, kind: Tile) -> impl Iterator<Item = (Cell, Tile)> + Clone {
        let tiles = self.by_tile.iter().filter(move |(tile, _)| tile.kind() == kind.kind());
        tiles.flat_map(|(&tile, cells)| cells.iter().map(move |&cell| (cell, tile)))
    }

    /// Whether any cell holds that `kind` of tile.
    pub fn has(&self, kind: Tile) -> bool {
        self.of_kind(kind).next().is_some()
    }

    /// Where whatever enters `cell` comes out: at the other end of a passage, and anywhere else right there.
    #[inline]
    pub fn exit(&self, cell: Cell) -> Cell {
        let tile @ Tile::Passage(_) = self.tile(cell) else { return cell };
        self.stations(tile).iter().copied().find(|&end| end != cell).unwrap_or(cell)
    }

    /// Whether a throw that ends over `cell` comes down there.
    pub fn takes_throws(&self, cell: Cell) -> bool {
        match self.tile(cell) {
            Tile::Sluice | Tile::Lever(_) => false,
            Tile::Channel(_) => true,
            tile => tile.is_deep() || self.is_in_play(cell),
        }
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
    #[inline]
    pub fn reach(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let is_shut = |turn: i32| self.tile(from.step(direction.turned(turn))).stops_throws();
        let through_joint = direction.is_diagonal() && is_shut(-1) && is_shut(1);
        (!through_joint).then(|| from.step(direction))
    }

    /// Where a thing ends up when a chef in `from` puts it down: ahead if it can, else underfoot.
    pub fn resting_place(&self, from: Cell, direction: Direction) -> Cell {
        let holds_things = |cell: &Cell| match self.tile(*cell) {
            Tile::Gangplank(_) => false,
            tile => !tile.stops_throws() && !tile.is_deep() && self.takes_throws(*cell),
        };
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
            frontier.extend(Direction::STRAIGHT.map(|direction| self.exit(cell.step(direction))));
            for neighbour in Direction::ALL.into_iter().filter_map(|way| self.reach(cell, way)) {
                if self.tile(neighbour).is_station() {
                    reached[neighbour] = true;
                }
            }
        }
        // A food point that pours into a channel supplies whoever can reach the water.
        if self.of_kind(CHANNEL).any(|(cell, _)| reached[cell]) {
            self.all_spouts().for_each(|spout| reached[spout] = true);
        }
        reached
    }
}
