//! Minor errands: picking up items, and looking at food points.

use super::{Candidate, Planner, Urgency};
use crate::{
    bots::kitchen::{
        errand::ErrandAction,
        gadgets::{is_prized, worth},
    },
    content::{CELL, Cell, Direction, TICKS_PER_SECOND, Ticks},
    sim::kitchen::Thing,
};

/// How long a bot will walk for an item while it has work to do.
const ITEM_DETOUR: Ticks = TICKS_PER_SECOND * 2 / 3;
/// How long an idle bot will walk for an item or a look round, and any bot for a prized item.
const STROLL: Ticks = 4 * TICKS_PER_SECOND;
/// How many items a bot considers. They pile up in a long match, and weighing them all is slow.
const ITEMS_IN_MIND: usize = 3;
const PACING_TIME: Ticks = 2 * TICKS_PER_SECOND;

impl Planner<'_> {
    /// Errands to pick up items. Unless the bot `is_idle`, they are only the urgent ones.
    pub(super) fn items_to_fetch(&self, is_idle: bool) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let held = self.me.hands.item.map_or(0, |item| worth(item, situation));
        let wanted = self.things.iter().filter_map(|lying| match lying.thing {
            Thing::Item(item) if worth(item, situation) > held => Some((item, lying.cell)),
            _ => None,
        });
        let is_near =
            |cell: Cell| self.here().steps_to(cell) * CELL <= situation.speed * STROLL as i32;
        let mut wanted: Vec<_> = wanted
            .filter(|&(_, cell)| is_near(cell) && !self.is_covered(cell, ErrandAction::Take))
            .collect();
        wanted.sort_unstable_by_key(|&(item, cell)| {
            (!is_prized(item, situation), self.here().steps_to(cell), cell)
        });
        wanted.into_iter().take(ITEMS_IN_MIND).filter_map(move |(item, cell)| {
            if !is_idle
                && !is_prized(item, situation)
                && !situation.is_within(self.here(), cell, ITEM_DETOUR)
            {
                return None;
            }
            let urgency = match situation.travel(self.here(), cell) {
                travel if travel > STROLL => return None,
                travel if travel <= ITEM_DETOUR || is_prized(item, situation) => Urgency::Finish,
                _ => Urgency::Idle,
            };
            Some(self.candidate(urgency, cell, ErrandAction::Take, None))
        })
    }

    /// Where an idle bot waits: at its start.
    /// A slow thinker paces about there, so as not to seem asleep.
    pub(super) fn waiting_place(&self) -> Cell {
        let (situation, start) = (self.situation, self.start);
        if situation.skill.deliberation_time == 0 {
            return start;
        }
        let turn = situation.now() / PACING_TIME + Ticks::from(self.me.id.0);
        let spot = start.offset(2 * Direction::North.turned(3 * turn as i32).vector());
        let is_near =
            situation.layout().is_floor(spot) && situation.travel(spot, start) <= STROLL / 4;
        if is_near { spot } else { start }
    }

    /// Errands to look at the food points near home whose stock may have changed unseen.
    pub(super) fn places_to_look(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let stale = situation.memory.unvisited(3 * situation.rules.map.pace.restock_after);
        let near = stale.filter(|&cell| {
            situation.travel_from_home(cell) <= STROLL && !self.is_covered(cell, ErrandAction::Wait)
        });
        near.map(|cell| self.candidate(Urgency::Idle, cell, ErrandAction::Wait, None))
    }
}
