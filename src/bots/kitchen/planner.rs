//! Picks a bot's next errand: the quickest useful one that lets none of its pots burn.

use super::{
    errand::{Deed, Errand, Purpose},
    gadgets::worth,
    project::{Brief, Need},
    routes::exits,
    situation::{NEVER, Situation},
};
use crate::{
    content::{CELL, Cell, FoodId, Item, TICKS_PER_SECOND, Talent, Ticks, Tile},
    sim::kitchen::{Chef, Pot, Thing},
};

/// What another errand must save before a bot changes its mind.
const STUBBORNNESS: Ticks = TICKS_PER_SECOND;
/// How far a bot goes out of its way, to a bin or to a teammate's pot.
const SHORT_WALK: Ticks = 2 * TICKS_PER_SECOND;
/// How far it goes for an item while it has work to do. A Technician goes twice as far.
const ITEM_DETOUR: Ticks = TICKS_PER_SECOND * 2 / 3;
/// How far it goes for an item or a look round when it has nothing to do.
const STROLL: Ticks = 4 * TICKS_PER_SECOND;
/// How many cells around itself a bot looks for a table.
const PARKING_RADIUS: i32 = 3;

/// Errands in their order of importance.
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
            None => self
                .pots_to_save()
                .chain(self.dishes_to_fetch())
                .chain(self.stove_work())
                .chain(self.items_to_fetch())
                .chain(self.places_to_look())
                .collect(),
        };
        let best = candidates
            .into_iter()
            .filter(|candidate| {
                candidate.urgency == Urgency::SavePot || self.leaves_time_for_pots(candidate)
            })
            .filter(|candidate| candidate.time < NEVER)
            .min_by_key(|candidate| {
                (candidate.urgency, candidate.time + candidate.risk + self.reluctance(candidate))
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
        deed: Deed,
        purpose: Option<Purpose>,
    ) -> Candidate {
        let errand = Errand { at, deed, purpose };
        self.then(Candidate { errand, urgency, time: 0, ends_at: self.here(), risk: 0 }, at, deed)
    }

    /// The same errand, counting a further deed at `next` as part of it.
    fn then(&self, candidate: Candidate, next: Cell, deed: Deed) -> Candidate {
        let (situation, from) = (self.situation, candidate.ends_at);
        let walk = situation.travel(from, next);
        let onward =
            situation.time_on(from, Errand { at: next, deed, purpose: None }.approach(situation));
        Candidate {
            time: candidate.time + onward + situation.tuning().reaction_time,
            // A throw leaves the bot about where it was.
            ends_at: if onward < walk { from } else { next },
            ..candidate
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
            let back_at = situation.now()
                + candidate.time
                + self.reluctance(candidate)
                + situation.travel(candidate.ends_at, stove);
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
            let orders = frame.orders.iter().filter(|order| dish.is(order.dish)).count();
            let carried = frame
                .chefs
                .iter()
                .filter(|chef| chef.hands.food.is_some_and(|food| food.is(dish)))
                .count();
            orders > carried && !self.is_covered(cell, Deed::Take)
        });
        wanted.filter_map(|&(cell, dish)| {
            let counter = self.situation.nearest(cell, Tile::ServingPoint)?;
            let fetch =
                self.candidate(Urgency::Finish, cell, Deed::Take, Some(Purpose::serving(dish)));
            Some(self.then(fetch, counter, Deed::Serve))
        })
    }

    fn items_to_fetch(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let held = self.me.hands.item.map_or(0, |item| worth(item, situation));
        let detour = ITEM_DETOUR * if self.me.talent == Talent::Technician { 2 } else { 1 };
        situation.spare_things().filter_map(move |lying| {
            let Thing::Item(item) = lying.thing else {
                return None;
            };
            let is_near =
                self.here().steps_to(lying.cell) * CELL <= situation.speed * STROLL as i32;
            if worth(item, situation) <= held || !is_near || self.is_covered(lying.cell, Deed::Take)
            {
                return None;
            }
            let makes_hot_pot =
                item == Item::Condiment && situation.frame.is_ordered(FoodId::HOT_POT);
            let urgency = match situation.travel(self.here(), lying.cell) {
                travel if travel > STROLL => return None,
                travel if travel <= detour || makes_hot_pot => Urgency::Finish,
                _ => Urgency::Idle,
            };
            Some(self.candidate(urgency, lying.cell, Deed::Take, None))
        })
    }

    /// The food points near home whose stock may have changed unseen.
    fn places_to_look(&self) -> impl Iterator<Item = Candidate> {
        let situation = self.situation;
        let stale = situation.memory.unvisited(3 * situation.rules.map.pace.restock_after);
        let near = stale.filter(|&cell| {
            situation.travel_from_home(cell) <= STROLL && !self.is_covered(cell, Deed::Wait)
        });
        near.map(|cell| self.candidate(Urgency::Idle, cell, Deed::Wait, None))
    }

    fn stove_work(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for brief in self.briefs {
            let stove = brief.stove;
            let (urgency, deed) = match &brief.need {
                // A hot pot that only a Cook gets the full worth of is left to the Cook.
                Need::Lighting
                    if brief.dish.hot_pot_kinds()
                        > Some(self.situation.rules.hot_pot_kinds(self.me.talent)) =>
                {
                    continue;
                }
                Need::Lighting => (Urgency::Finish, Deed::Light),
                Need::Seasoning if self.me.hands.item != Some(Item::Condiment) => continue,
                Need::Seasoning => (Urgency::Finish, Deed::PutItem),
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
            self.then(fetch, stove, Deed::Toss)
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
            // A partner might load or light the stove while the throw is in the air.
            let is_partners =
                situation.user(brief.stove).is_some_and(|chef| situation.is_partner(chef));
            let is_watched =
                situation.partner().is_some_and(|chef| chef.body.cell().steps_to(brief.stove) <= 3);
            let deed = if is_partners || is_watched { Deed::Put } else { Deed::Toss };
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
        let table = here
            .square(PARKING_RADIUS)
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
