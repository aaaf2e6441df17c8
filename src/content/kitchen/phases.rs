//! The layouts that a map goes through, and when.

use crate::content::{Cell, Grid, Layout, Ticks, Tile};

/// What comes after a map's opening layout. Most maps have nothing here.
#[derive(Clone, Debug, Default)]
pub struct Phases {
    /// The layouts after the opening one.
    pub later: Vec<Layout>,
    /// How long each phase lasts, from the opening one on.
    pub lengths: Vec<Ticks>,
    /// Whether the opening phase follows the last. Otherwise the last stays.
    pub repeats: bool,
}

impl Phases {
    /// The opening layout and the rest. A cell is in play wherever a chef could get to it, by
    /// waiting for another phase if need be.
    pub(crate) fn new(
        tiles: Vec<Grid<Tile>>,
        lengths: Vec<Ticks>,
        repeats: bool,
        starts: &[Cell],
    ) -> (Layout, Self) {
        let mut layouts: Vec<_> = tiles.into_iter().map(|each| Layout::new(each, starts)).collect();
        let count = layouts.len();
        // Each round carries chefs one ferry further. No real map needs more of them than this.
        for _ in 0..count {
            let mut has_grown = false;
            for phase in 1..count + usize::from(repeats) {
                let earlier = layouts[phase - 1].walkable().to_vec();
                has_grown |= layouts[phase % count].bring_into_play(&earlier);
            }
            if !has_grown {
                break;
            }
        }
        (layouts.remove(0), Self { later: layouts, lengths, repeats })
    }

    pub fn count(&self) -> usize {
        self.later.len() + 1
    }

    /// The phase at the tick `now`, and the first tick of the next one, if another is to come.
    pub fn at(&self, now: Ticks) -> (usize, Option<Ticks>) {
        if self.later.is_empty() {
            return (0, None);
        }
        let cycle: Ticks = self.lengths.iter().sum();
        let mut end = if self.repeats { now - now % cycle } else { 0 };
        for (phase, length) in self.lengths.iter().enumerate() {
            end += length;
            if now < end && (self.repeats || phase < self.later.len()) {
                return (phase, Some(end));
            }
        }
        (self.later.len(), None)
    }
}
