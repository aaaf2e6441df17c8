//! Picks a bot's next errand: the quickest useful one that lets none of its pots burn.

mod carrying;
mod fetching;
mod helping;
mod pots;
mod raids;
mod stockpile;
mod strolls;

use super::{
    errand::{Errand, ErrandAction, ErrandGoal},
    project::Brief,
    situation::{NEVER, Situation},
};
use crate::{
    content::{Cell, FoodId, TICKS_PER_SECOND, Ticks},
    sim::kitchen::{Chef, Lying},
};

/// How much time another errand must save before a bot changes its mind.
const STUBBORNNESS: Ticks = TICKS_PER_SECOND;
/// How far a bot goes out of its way, to a bin or to a teammate's pot.
const SHORT_WALK: Ticks = 2 * TICKS_PER_SECOND;

/// How important an errand is, from most to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    SavePot,
    Finish,
    Prepare,
    Idle,
}

/// An errand that could be run.
struct Candidate {
    errand: Errand,
    urgency: Urgency,
    /// How long the errand keeps the bot busy.
    time: Ticks,
    ends_at: Cell,
    /// The likely extra time, for the chance that the errand fetches the wrong thing.
    risk: Ticks,
}

pub(super) struct Planner<'a> {
    pub situation: &'a Situation<'a>,
    pub briefs: &'a [Brief],
    /// The unclaimed things that lie about. `spare` is the food among them.
    pub things: &'a [Lying],
    pub spare: &'a [(Cell, FoodId)],
    pub me: &'a Chef,
    pub start: Cell,
    pub current: Option<Errand>,
    pub dropped: Option<Errand>,
    /// Where each other bot of the crew is, and what it is doing.
    pub mates: &'a [(Cell, Errand)],
}

impl Planner<'_> {
    pub fn choose(&self) -> Errand {
        let mut candidates = match self.me.hands.food {
            Some(food) => vec![self.use_for(food)],
            None => self
                .pots_to_save()
                .chain(self.dishes_to_fetch())
                .chain(self.pots_to_steal())
                .chain(self.station_work())
                .chain(self.chopping_help())
                .chain(self.gangplank_help())
                .chain(self.geese_to_chase())
                .chain(self.sluice_to_turn())
                .chain(self.stocking_up())
                .chain(self.looting())
                .chain(self.trap_to_lay())
                .chain(self.items_to_fetch())
                .chain(self.places_to_look())
                .collect(),
        };
        let rank = |candidate: &Candidate| {
            (candidate.urgency, candidate.time + candidate.risk + self.reluctance(candidate))
        };
        candidates.sort_by_cached_key(rank);
        let best = candidates.into_iter().find(|candidate| {
            let is_regretted =
                self.me.hands.food.is_none() && self.dropped == Some(candidate.errand);
            candidate.time < NEVER
                && (candidate.urgency == Urgency::SavePot
                    || (!is_regretted && self.leaves_time_for_pots(candidate)))
        });
        best.map_or_else(|| self.stand_by(), |candidate| candidate.errand)
    }

    fn reluctance(&self, candidate: &Candidate) -> Ticks {
        if Some(candidate.errand) == self.current { 0 } else { STUBBORNNESS }
    }

    fn here(&self) -> Cell {
        self.me.body.cell()
    }

    fn candidate(
        &self,
        urgency: Urgency,
        at: Cell,
        deed: ErrandAction,
        purpose: Option<ErrandGoal>,
    ) -> Candidate {
        let errand = Errand { at, deed, purpose };
        self.then(Candidate { errand, urgency, time: 0, ends_at: self.here(), risk: 0 }, at, deed)
    }

    /// The `candidate`, with the time for a further action at `next` added.
    fn then(&self, candidate: Candidate, next: Cell, deed: ErrandAction) -> Candidate {
        let (situation, from) = (self.situation, candidate.ends_at);
        let walk = situation.travel(from, next);
        let onward =
            situation.time_on(from, Errand { at: next, deed, purpose: None }.approach(situation));
        Candidate {
            time: candidate.time + onward + situation.skill.reaction_time,
            // A throw leaves the bot about where it was.
            ends_at: if onward < walk { from } else { next },
            ..candidate
        }
    }

    /// The errand of taking what is in `cell` and bringing it to `target`, or as far towards it as
    /// the bot can. There is none if that is for a teammate in another room to do.
    fn fetch(
        &self,
        urgency: Urgency,
        cell: Cell,
        purpose: ErrandGoal,
        wait: Ticks,
        (target, deed): (Cell, ErrandAction),
    ) -> Option<Candidate> {
        let situation = self.situation;
        let mut take = self.candidate(urgency, cell, ErrandAction::Take, Some(purpose));
        take.time = take.time.max(wait);
        if self.can_bring(target, deed) {
            return Some(self.then(take, target, deed));
        }
        let mine = situation.own_hops(self.here(), target, deed)?;
        let time = take.time + situation.haul(self.here(), target, deed);
        (situation.hops(cell, target, deed)? == mine).then_some(Candidate { time, ..take })
    }

    fn can_bring(&self, target: Cell, deed: ErrandAction) -> bool {
        self.situation.time_on(self.here(), deed.approach(target, self.situation)) < NEVER
    }

    /// Whether a teammate is on this same errand, and is no further from it.
    fn is_covered(&self, at: Cell, deed: ErrandAction) -> bool {
        self.mates.iter().any(|&(cell, errand)| {
            (errand.at, errand.deed) == (at, deed)
                && self.situation.travel(cell, at) <= self.situation.travel(self.here(), at)
        })
    }
}

impl ErrandGoal {
    fn of(brief: &Brief, part: Option<FoodId>) -> Self {
        Self { dish: brief.dish, station: Some(brief.station), part }
    }

    fn serving(dish: FoodId) -> Self {
        Self { dish, station: None, part: None }
    }
}
