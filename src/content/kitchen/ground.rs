//! Where feet can go at one moment.

use std::collections::VecDeque;

use crate::content::{Cell, Direction, Grid, Layout, Tile};

/// A layout, less the gangplanks that are up.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub layout: &'a Layout,
    /// A bit for the number of each gangplank that is up.
    pub raised: u16,
}

impl Ground<'_> {
    /// Whether a chef can stand in `cell`.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.layout.is_floor(cell) && !self.is_raised(cell)
    }

    #[inline]
    pub fn is_raised(&self, cell: Cell) -> bool {
        let is_up = |number: u8| self.raised >> number & 1 == 1;
        self.raised != 0 && matches!(self.layout.tile(cell), Tile::Gangplank(own) if is_up(own))
    }

    /// Whether what comes to rest in `cell` is lost.
    pub fn is_deep(&self, cell: Cell) -> bool {
        self.layout.tile(cell).is_deep() || self.is_raised(cell)
    }
}

impl Layout {
    /// The cells that can be got to `from` those by straight steps into cells that are `open`,
    /// nearest first, each with the cell that it was entered from.
    pub fn spread(
        &self,
        from: &[Cell],
        open: impl Fn(Cell) -> bool,
    ) -> impl Iterator<Item = (Cell, Cell)> {
        let mut is_seen = Grid::filled(self.size(), false);
        from.iter().for_each(|&cell| is_seen[cell] = true);
        let mut queue: VecDeque<_> = from.iter().map(|&cell| (cell, cell)).collect();
        std::iter::from_fn(move || {
            let (cell, before) = queue.pop_front()?;
            for next in Direction::STRAIGHT.map(|way| cell.step(way)) {
                if is_seen.get(next) == Some(&false) && open(next) {
                    is_seen[next] = true;
                    queue.push_back((next, cell));
                }
            }
            Some((cell, before))
        })
    }
}
