//! Picks a bot's next errand: the quickest useful one that lets none of its pots burn.

use bevy::math::IVec2;

use super::{
    errand::{Deed, Errand, Purpose},
    project::{Brief, Need},
    routes::exits,
    situation::{NEVER, Situation},
};
use crate::{
    content::{Cell, FoodId, TICKS_PER_SECOND, Ticks, Tile},
    sim::kitchen::{Chef, Pot},
};

/// What another errand must save before a bot changes its mind.
const STUBBORNNESS: Ticks = TICKS_PER_SECOND / 2;
/// How far a bot goes out of its way, to a bin or to a teammate's pot.
const SHORT_WALK: Ticks = 2 * TICKS_PER_SECOND;
/// How many cells around itself a bot looks for a table.
const PARKING_RADIUS: i32 = 3;

/// Errands in their order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    SavePot,
    Finish,
    Prepare,
}

/// An errand that could be run.
struct Candidate {
    errand: Errand,
    urgency: Urgency,
    /// How long it keeps the bot busy, and where that leaves them.
    time: Ticks,
    ends_at: Cell,
    /// A likely further cost, for the chance that it fetches the wrong thing.
    risk: Ticks,
}

pub(super) struct Planner<'a> {
    pub situation: &'a Situation<'a>,
    pub briefs: &'a [Brief],
    pub spare: &'a [(Cell, FoodId)],
    pub me: &'a Chef,
    pub current: Option<Errand>,
    /// Where the other bot of the crew is, and what it is doing.
    pub mate: Option<(Cell, Errand)>,
}

impl Planner<'_> {
    pub fn choose(&self) -> Errand {
        let candidates = match self.me.hands.food {
            Some(food) => vec![self.use_for(food)],
            None => {
                self.pots_to_save().chain(self.dishes_to_fetch()).chain(self.stove_work()).collect()
            }
        };
        let best = candidates
            .into_iter()
            .filter(|candidate| {
                candidate.urgency == Urgency::SavePot || self.leaves_time_for_pots(candidate)
            })
            .filter(|candidate| candidate.time < NEVER)
            .min_by_key(|candidate| {
                let change = if Some(candidate.errand) == self.current { 0 } else { STUBBORNNESS };
                (candidate.urgency, candidate.time + candidate.risk + change)
            });
        best.map_or_else(|| self.stand_by(), |candidate| candidate.errand)
    }

    fn here(&self) -> Cell {
        self.me.body.cell()
    }

    fn candidate(
        &self,
        urgency: Urgency,
        at: Cell,
        deed: Deed,
        purpose: Option<Purpose>,
    ) -> Candidate {
        Candidate {
            errand: Errand { at, deed, purpose },
            urgency,
            time: self.situation.travel(self.here(), at) + self.situation.tuning().reaction_time,
            ends_at: at,
            risk: 0,
        }
    }

    /// Whether the teammate is on the same errand, and no further from it.
    fn is_covered(&self, at: Cell, deed: Deed) -> bool {
        self.mate.is_some_and(|(cell, errand)| {
            (errand.at, errand.deed) == (at, deed)
                && self.situation.travel(cell, at) <= self.situation.travel(self.here(), at)
        })
    }

    fn pots(&self) -> impl Iterator<Item = (Cell, Pot)> {
        let stoves = self.situation.frame.stoves.iter();
        let pots =
            stoves.filter_map(|stove| Some((stove.cell, self.situation.live_pot(stove.cell)?)));
        pots.filter(|&(cell, pot)| {
            pot.by.team() == self.situation.team
                && !pot.makes.is_worthless()
                && !self.is_covered(cell, Deed::EmptyPot)
        })
    }

    fn my_pots(&self) -> impl Iterator<Item = (Cell, Pot)> {
        self.pots().filter(|(_, pot)| pot.by == self.me.id)
    }

    fn leaves_time_for_pots(&self, candidate: &Candidate) -> bool {
        let situation = self.situation;
        self.my_pots().all(|(stove, pot)| {
            let back_at =
                situation.now() + candidate.time + situation.travel(candidate.ends_at, stove);
            back_at <= pot.burnt_at.saturating_sub(situation.tuning().pot_margin).max(pot.done_at)
        })
    }

    /// Emptying a pot. What comes out stays with the stove's project, if it has one.
    fn emptying(&self, stove: Cell, pot: Pot) -> Errand {
        let brief = self.briefs.iter().find(|brief| brief.stove == stove);
        let purpose = brief.map_or(Purpose::serving(pot.makes), |brief| Purpose::of(brief, None));
        Errand { at: stove, deed: Deed::EmptyPot, purpose: Some(purpose) }
    }

    fn pots_to_save(&self) -> impl Iterator<Item = Candidate> {
        let (situation, now) = (self.situation, self.situation.now());
        self.pots().filter_map(move |(stove, pot)| {
            let travel = situation.travel(self.here(), stove);
            let is_due = now + travel + situation.tuning().reaction_time >= pot.done_at;
            let is_mine_to_take = if situation.is_partner(pot.by) {
                // A partner's pot is theirs until rivals could take it anyway.
                !pot.is_protected(now) && now + travel < pot.burnt_at
            } else {
                pot.by == self.me.id || travel <= SHORT_WALK
            };
            (is_due && is_mine_to_take).then(|| Candidate {
                // Of two pots, the one that burns first.
                time: pot.burnt_at - now,
                ..self.candidate(
                    Urgency::SavePot,
                    stove,
                    Deed::EmptyPot,
                    self.emptying(stove, pot).purpose,
                )
            })
        })
    }

    fn dishes_to_fetch(&self) -> impl Iterator<Item = Candidate> {
        let frame = self.situation.frame;
        let wanted = self.spare.iter().filter(move |&&(cell, dish)| {
            let orders = frame.orders.iter().filter(|order| order.dish == dish).count();
            let carried = frame.chefs.iter().filter(|chef| chef.hands.food == Some(dish)).count();
            orders > carried && !self.is_covered(cell, Deed::Take)
        });
        wanted.filter_map(|&(cell, dish)| {
            let counter = self.situation.nearest(cell, Tile::ServingPoint)?;
            let fetch =
                self.candidate(Urgency::Finish, cell, Deed::Take, Some(Purpose::serving(dish)));
            Some(self.then_to(fetch, counter))
        })
    }

    /// The same errand, counting the walk on to `next` as part of it.
    fn then_to(&self, candidate: Candidate, next: Cell) -> Candidate {
        let onward =
            self.situation.travel(candidate.ends_at, next) + self.situation.tuning().reaction_time;
        Candidate { time: candidate.time + onward, ends_at: next, ..candidate }
    }

    fn stove_work(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for brief in self.briefs {
            let stove = brief.stove;
            let (urgency, deed) = match &brief.need {
                Need::Lighting => (Urgency::Finish, Deed::Light),
                Need::Scouring => (Urgency::Prepare, Deed::EmptyPot),
                Need::Clearing => (Urgency::Prepare, Deed::Take),
                Need::Parts(parts) => {
                    candidates
                        .extend(parts.iter().flat_map(|&part| self.ways_to_fetch(brief, part)));
                    continue;
                }
            };
            if !self.is_covered(stove, deed) {
                candidates.push(self.candidate(
                    urgency,
                    stove,
                    deed,
                    Some(Purpose::of(brief, None)),
                ));
            }
        }
        candidates
    }

    fn is_mate_bringing(&self, purpose: Purpose) -> bool {
        self.mate.is_some_and(|(_, errand)| errand.purpose == Some(purpose))
    }

    fn ways_to_fetch(&self, brief: &Brief, part: FoodId) -> impl Iterator<Item = Candidate> {
        let (stove, purpose) = (brief.stove, Purpose::of(brief, Some(part)));
        let supplies = self.situation.supplies(part, self.spare);
        supplies.filter(move |_| !self.is_mate_bringing(purpose)).map(move |supply| {
            let mut fetch =
                self.candidate(Urgency::Prepare, supply.cell, Deed::Take, Some(purpose));
            fetch.time = fetch.time.max(supply.wait);
            fetch.risk = supply.luck;
            self.then_to(fetch, stove)
        })
    }

    /// Where the food in hand should go: a stove that lacks it, a serving point, or out of the way.
    fn use_for(&self, food: FoodId) -> Candidate {
        let situation = self.situation;
        let intended = self.current.and_then(|errand| errand.purpose);
        let is_intended =
            |brief: &Brief| intended.and_then(|purpose| purpose.stove) == Some(brief.stove);
        let is_sellable = situation.frame.is_ordered(food);
        let lacking = self.briefs.iter().filter(|brief| {
            brief.missing().contains(&food) && (is_intended(brief) || !is_sellable)
        });
        if let Some(brief) = lacking
            .min_by_key(|brief| (!is_intended(brief), situation.travel(self.here(), brief.stove)))
        {
            // A partner might light their stove while the throw is in the air.
            let is_partners =
                situation.user(brief.stove).is_some_and(|chef| situation.is_partner(chef));
            let deed = if is_partners { Deed::Put } else { Deed::Toss };
            return self.candidate(
                Urgency::Finish,
                brief.stove,
                deed,
                Some(Purpose::of(brief, Some(food))),
            );
        }
        if is_sellable && let Some(counter) = situation.nearest(self.here(), Tile::ServingPoint) {
            return self.candidate(
                Urgency::Finish,
                counter,
                Deed::Serve,
                Some(Purpose::serving(food)),
            );
        }
        let bin = situation.nearest(self.here(), Tile::Bin);
        let bin = bin
            .filter(|&bin| food.is_worthless() && situation.travel(self.here(), bin) <= SHORT_WALK);
        let purpose = intended.map(|purpose| Purpose { part: None, ..purpose });
        self.candidate(
            Urgency::Prepare,
            bin.unwrap_or_else(|| self.parking(food)),
            Deed::Put,
            purpose,
        )
    }

    /// An empty table close by, or else the floor.
    fn parking(&self, food: FoodId) -> Cell {
        let (situation, here, layout) = (self.situation, self.here(), self.situation.layout());
        let is_empty = |cell: &Cell| situation.frame.pile(*cell).next().is_none();
        let span = -PARKING_RADIUS..=PARKING_RADIUS;
        let around =
            span.clone().flat_map(|y| span.clone().map(move |x| here.offset(IVec2::new(x, y))));
        let table = around
            .filter(|&cell| layout.tile(cell) == Tile::Table && !food.is_worthless())
            .filter(is_empty)
            .min_by_key(|&cell| situation.travel(here, cell))
            .filter(|&cell| situation.travel(here, cell) <= SHORT_WALK);
        let floor = exits(layout, here).map(|(cell, _)| cell);
        table.or_else(|| floor.min_by_key(|cell| !is_empty(cell))).unwrap_or(here)
    }

    /// With nothing better to do, waits at the pot that is done first, or out of the way at home.
    fn stand_by(&self) -> Errand {
        match self.my_pots().min_by_key(|(_, pot)| pot.done_at) {
            Some((stove, pot)) => self.emptying(stove, pot),
            None => Errand {
                at: self.situation.rules.map.starts[self.me.id.index()],
                deed: Deed::Wait,
                purpose: None,
            },
        }
    }
}

impl Purpose {
    fn of(brief: &Brief, part: Option<FoodId>) -> Self {
        Self { dish: brief.dish, stove: Some(brief.stove), part }
    }

    fn serving(dish: FoodId) -> Self {
        Self { dish, stove: None, part: None }
    }
}
