//! Errands that harm rivals: stealing pots and laying traps.

use super::{Candidate, Planner, SHORT_WALK, Urgency};
use crate::{
    bots::kitchen::errand::{ErrandAction, ErrandGoal},
    content::{Item, TICKS_PER_SECOND, Ticks},
};

/// How long a bot will walk to steal a rival's pot.
const POT_RAID: Ticks = 2 * SHORT_WALK;
/// How long a bot will walk to lay a trap.
const TRAP_RAID: Ticks = 7 * TICKS_PER_SECOND;

impl Planner<'_> {
    /// Rivals' pots that hold a wanted dish, and that will be unprotected when the bot gets there.
    pub(super) fn pots_to_steal(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let stoves = situation.frame.stoves.iter().filter(|_| situation.skill.raids);
        stoves.filter_map(move |stove| {
            let pot = stove.pot.filter(|pot| pot.by.team() != situation.team)?;
            let travel = situation.travel(self.here(), stove.cell);
            let is_worth_it = travel <= POT_RAID
                && (pot.open_at..pot.burnt_at).contains(&(situation.now() + travel))
                && situation.frame.is_ordered(pot.makes)
                && !self.is_covered(stove.cell, ErrandAction::EmptyPot);
            let purpose = Some(ErrandGoal::serving(pot.makes));
            is_worth_it.then(|| {
                self.candidate(Urgency::Finish, stove.cell, ErrandAction::EmptyPot, purpose)
            })
        })
    }

    /// An errand to a stove of the highest-scoring rival in range. The trap is laid on arrival.
    pub(super) fn trap_to_lay(&self) -> Option<Candidate> {
        let situation = self.situation;
        self.me.hands.item.filter(|&item| situation.skill.raids && Item::is_trap(item))?;
        let targets = situation.frame.scores.iter().filter(|score| score.team != situation.team);
        let targets = targets.filter_map(|score| {
            let home = *situation.rules.map.starts[score.team.index()].first()?;
            let stove = situation.nearest(home, &situation.stations.stoves)?;
            let is_near = situation.travel(self.here(), stove) <= TRAP_RAID;
            (is_near && situation.is_rivals_stove(stove)).then_some((score.points, stove))
        });
        let (_, stove) = targets.max()?;
        Some(self.candidate(Urgency::Prepare, stove, ErrandAction::Wait, None))
    }
}
