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

/// The lower, the better.
type Rank = (Urgency, Ticks);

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
        let mut best = None;
        if let Some(food) = self.me.hands.food {
            self.weigh([self.use_for(food)], &mut best);
            return best.map_or_else(|| self.stand_by(), |(_, errand)| errand);
        }
        // Errands are not worked out if none of their sort could be urgent enough.
        let is_open = |urgency: Urgency, best: &Option<(Rank, Errand)>| {
            best.is_none_or(|((found, _), _)| urgency <= found)
        };
        self.weigh(self.pots_to_save(), &mut best);
        if is_open(Urgency::Finish, &best) {
            self.weigh(self.dishes_to_fetch(), &mut best);
            self.weigh(self.pots_to_steal(), &mut best);
            self.station_work(&mut best);
            self.weigh(self.chopping_help(), &mut best);
            self.weigh(self.gangplank_help(), &mut best);
        }
        if is_open(Urgency::Prepare, &best) {
            self.weigh(self.geese_to_chase(), &mut best);
            self.weigh(self.sluice_to_turn(), &mut best);
            self.weigh(self.stocking_up(), &mut best);
            self.weigh(self.looting(), &mut best);
            self.weigh(self.trap_to_lay(), &mut best);
        }
        if is_open(Urgency::Finish, &best) {
            self.weigh(self.items_to_fetch(is_open(Urgency::Idle, &best)), &mut best);
        }
        if is_open(Urgency::Idle, &best) {
            self.weigh(self.places_to_look(), &mut best);
        }
        best.map_or_else(|| self.stand_by(), |(_, errand)| errand)
    }

    /// Makes the best of the `candidates` that can be run the `best`, if it is better.
    fn weigh(
        &self,
        candidates: impl IntoIterator<Item = Candidate>,
        best: &mut Option<(Rank, Errand)>,
    ) {
        candidates.into_iter().for_each(|candidate| {
            let rank =
                (candidate.urgency, candidate.time + candidate.risk + self.reluctance(&candidate));
            let is_regretted =
                self.me.hands.food.is_none() && self.dropped == Some(candidate.errand);
            if best.is_none_or(|(found, _)| rank < found)
                && candidate.time < NEVER
                && (candidate.urgency == Urgency::SavePot
                    || (!is_regretted && self.leaves_time_for_pots(&candidate)))
            {
                *best = Some((rank, candidate.errand));
            }
        });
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
        let is_a_throw = deed == ErrandAction::Toss;
        let onward =
            if is_a_throw { situation.time_on(from, deed.approach(next, situation)) } else { walk };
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
