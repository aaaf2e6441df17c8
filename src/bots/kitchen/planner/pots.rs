//! Errands that see to the pots on the fire.

use super::{Candidate, Planner, SHORT_WALK, Urgency};
use crate::{
    bots::kitchen::errand::{Errand, ErrandAction, ErrandGoal},
    content::Cell,
    sim::kitchen::Pot,
};

impl Planner<'_> {
    fn pots(&self) -> impl Iterator<Item = (Cell, Pot)> {
        let stoves = self.situation.frame.stoves.iter();
        let pots =
            stoves.filter_map(|stove| Some((stove.cell, self.situation.live_pot(stove.cell)?)));
        pots.filter(|&(cell, pot)| {
            pot.by.team() == self.situation.team
                && !pot.makes.is_worthless()
                && !self.is_covered(cell, ErrandAction::EmptyPot)
        })
    }

    fn my_pots(&self) -> impl Iterator<Item = (Cell, Pot)> {
        self.pots().filter(|(_, pot)| pot.by == self.me.id)
    }

    pub(super) fn leaves_time_for_pots(&self, candidate: &Candidate) -> bool {
        let situation = self.situation;
        self.my_pots().all(|(stove, pot)| {
            let back_at = situation.now()
                + candidate.time
                + self.reluctance(candidate)
                + situation.travel(candidate.ends_at, stove);
            back_at <= pot.burnt_at.saturating_sub(situation.skill.pot_margin).max(pot.done_at)
        })
    }

    /// The errand of emptying a pot. What comes out stays with the stove's project, if it has one.
    fn emptying(&self, stove: Cell, pot: Pot) -> Errand {
        let brief = self.briefs.iter().find(|brief| brief.station == stove);
        let purpose =
            brief.map_or(ErrandGoal::serving(pot.makes), |brief| ErrandGoal::of(brief, None));
        Errand { at: stove, deed: ErrandAction::EmptyPot, purpose: Some(purpose) }
    }

    pub(super) fn pots_to_save(&self) -> impl Iterator<Item = Candidate> {
        let (situation, now) = (self.situation, self.situation.now());
        self.pots().filter_map(move |(stove, pot)| {
            let travel = situation.travel(self.here(), stove);
            let is_due = now + travel + situation.skill.reaction_time >= pot.done_at;
            let is_mine_to_take = if situation.is_partner(pot.by) {
                // A partner's pot is theirs until rivals could take it anyway.
                !pot.is_protected(now) && now + travel < pot.burnt_at
            } else {
                pot.by == self.me.id || travel <= SHORT_WALK
            };
            (is_due && is_mine_to_take).then(|| Candidate {
                // Of two pots, save the one that burns first.
                time: pot.burnt_at - now,
                ..self.candidate(
                    Urgency::SavePot,
                    stove,
                    ErrandAction::EmptyPot,
                    self.emptying(stove, pot).purpose,
                )
            })
        })
    }

    /// With nothing better to do, waits at the pot that is done first, or out of the way at home.
    pub(super) fn stand_by(&self) -> Errand {
        match self.my_pots().min_by_key(|(_, pot)| pot.done_at) {
            Some((stove, pot)) => self.emptying(stove, pot),
            None => {
                // A partner across a counter can see from this what the bot is waiting to be handed.
                let wanted = self
                    .briefs
                    .iter()
                    .find(|brief| !brief.missing().is_empty() && self.situation.is_divided());
                Errand {
                    at: self.waiting_place(),
                    deed: ErrandAction::Wait,
                    purpose: wanted.map(|brief| ErrandGoal::serving(brief.dish)),
                }
            }
        }
    }
}
