//! Where the channels and the chariots' tracks of a layout lead.

use std::collections::BTreeSet;

use crate::content::{Cell, Direction, Layout, Tile};

pub const CHANNEL: Tile = Tile::Channel(Direction::East);
pub const TRACK: Tile = Tile::Track(Direction::East);

impl Layout {
    /// The way that the water runs out of `cell`, if that is a channel.
    pub fn flow(&self, cell: Cell, is_reversed: bool) -> Option<Direction> {
        let Tile::Channel(way) = self.tile(cell) else { return None };
        let feeds = |side: &Direction| self.tile(cell.step(*side)) == Tile::Channel(side.turned(4));
        let back = || [4, 2, 6].map(|turn| way.turned(turn)).into_iter().find(feeds);
        Some(if is_reversed { back().unwrap_or(way.turned(4)) } else { way })
    }

    /// Each food point at the head of a channel, with the cell that its stock drops into.
    pub fn spouts(&self, is_reversed: bool) -> impl Iterator<Item = (Cell, Cell)> {
        self.of_kind(CHANNEL).filter_map(move |(mouth, _)| {
            let head = mouth.step(self.flow(mouth, !is_reversed)?);
            (self.tile(head) == Tile::FoodPoint).then_some((head, mouth))
        })
    }

    /// The food points that pour into a channel at some time.
    pub fn all_spouts(&self) -> impl Iterator<Item = Cell> {
        let reversed = self.spouts(true).filter(|_| self.has(Tile::Sluice));
        self.spouts(false).chain(reversed).map(|(spout, _)| spout)
    }

    /// The cells of each chariot's run, in order. A circuit ends in the cell where it began.
    pub fn tracks(&self) -> Vec<Vec<Cell>> {
        let next = |cell: Cell| match self.tile(cell) {
            Tile::Track(way) => Some(cell.step(way)),
            _ => None,
        };
        let mut cells: Vec<Cell> = self.of_kind(TRACK).map(|(cell, _)| cell).collect();
        let entered: BTreeSet<Cell> = cells.iter().filter_map(|&cell| next(cell)).collect();
        // Runs with a beginning come first, so that only circuits are left after them.
        cells.sort_unstable_by_key(|cell| (entered.contains(cell), cell.y, cell.x));
        let (mut tracks, mut driven) = (Vec::new(), BTreeSet::new());
        for start in cells {
            let (mut track, mut cell) = (Vec::new(), start);
            while let Some(onward) = next(cell) {
                track.push(cell);
                if !driven.insert(cell) {
                    break;
                }
                cell = onward;
            }
            tracks.extend((track.len() > 1).then_some(track));
        }
        tracks
    }
}
