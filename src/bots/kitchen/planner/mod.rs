//! Picks a bot's next errand: the quickest useful one that lets none of its pots burn.

mod carrying;
mod fetching;
mod pots;
mod raids;
mod stockpile;
mod strolls;

use super::{
    errand::{Errand, ErrandAction, ErrandGoal},
    project::StoveNeed,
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
    pub briefs: &'a [StoveNeed],
    /// The unclaimed things that lie about. `spare` is the food among them.
    pub things: &'a [Lying],
    pub spare: &'a [(Cell, FoodId)],
    pub me: &'a Chef,
    pub current: Option<Errand>,
    pub dropped: Option<Errand>,
    /// Where the other bot of the crew is, and what it is doing.
    pub mate: Option<(Cell, Errand)>,
}

impl Planner<'_> {
    pub fn choose(&self) -> Errand {
        let mut candidates = match self.me.hands.food {
            Some(food) => vec![self.use_for(food)],
            None => self
                .pots_to_save()
                .chain(self.dishes_to_fetch())
                .chain(self.pots_to_steal())
                .chain(self.stove_work())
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

    fn start(&self) -> Cell {
        self.situation.rules.map.starts[self.me.id.index()]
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

    /// Whether the teammate is on this same errand, and is no further from it.
    fn is_covered(&self, at: Cell, deed: ErrandAction) -> bool {
        self.mate.is_some_and(|(cell, errand)| {
            (errand.at, errand.deed) == (at, deed)
                && self.situation.travel(cell, at) <= self.situation.travel(self.here(), at)
        })
    }
}

impl ErrandGoal {
    fn of(brief: &StoveNeed, part: Option<FoodId>) -> Self {
        Self { dish: brief.dish, stove: Some(brief.stove), part }
    }

    fn serving(dish: FoodId) -> Self {
        Self { dish, stove: None, part: None }
    }
}
