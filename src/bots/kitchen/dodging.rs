//! Keeping out of the way of whatever has been warned of.

use bevy::math::IVec2;

use super::situation::Situation;
use crate::{
    content::{CELL, Cell, TICKS_PER_SECOND, Ticks},
    sim::kitchen::{Chef, Peril, has_room_at},
};

/// How long before a blow a bot keeps clear of where it will fall.
const MARGIN: Ticks = TICKS_PER_SECOND * 3 / 5;

/// How long after a blow the place is safe again.
const AFTERMATH: Ticks = TICKS_PER_SECOND / 6;

impl Situation<'_> {
    /// Whether a chef at `position` is about to be hit, or to lose the floor.
    pub fn is_in_danger(&self, position: IVec2) -> bool {
        self.memory.dangers.iter().any(|danger| {
            let reach = match danger.peril {
                Peril::Chariot | Peril::Rock => self.rules.map.mechanics.hit_reach,
                _ => CELL / 2,
            };
            (danger.at.saturating_sub(MARGIN)..danger.at + AFTERMATH).contains(&self.now())
                && (danger.cell.centre() - position).abs().max_element() <= reach
        })
    }

    /// Where a chef who is in danger should step: of the safe cells, the one that they like best.
    pub fn refuge<K: Ord>(&self, me: &Chef, dislike: impl Fn(Cell) -> K) -> Option<Cell> {
        let (here, ground) = (me.body.cell(), self.frame.ground(self.rules));
        let cells = self.routes.paths.exits(here).map(|(cell, _)| cell).chain([here]);
        let safe = cells.filter(|&cell| ground.is_floor(cell) && !self.is_in_danger(cell.centre()));
        let is_taken =
            |cell: Cell| !has_room_at(cell.centre(), ground, self.frame.positions_besides(me.id));
        safe.min_by_key(|&cell| {
            (is_taken(cell), dislike(cell), (cell.centre() - me.body.position).abs().element_sum())
        })
    }
}
