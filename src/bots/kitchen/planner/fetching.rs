//! Errands for empty hands: fetching what the stoves and boards need, and dishes that lie ready.

use super::{Candidate, Planner, Rank, Urgency};
use crate::{
    bots::kitchen::{
        errand::{Errand, ErrandAction, ErrandGoal},
        project::{Brief, Need},
    },
    content::{Cell, FoodId, Item, Ticks},
};

impl Planner<'_> {
    pub(super) fn dishes_to_fetch(&self) -> impl Iterator<Item = Candidate> {
        let frame = self.situation.frame;
        let wanted = self.spare.iter().filter(move |&&(cell, dish)| {
            let orders = frame.orders.iter().filter(|order| dish.is(order.dish)).count();
            let carried = || {
                frame
                    .chefs
                    .iter()
                    .filter(|chef| chef.hands.food.is_some_and(|food| food.is(dish)))
                    .count()
            };
            orders > 0 && orders > carried() && !self.is_covered(cell, ErrandAction::Take)
        });
        wanted.filter_map(|&(cell, dish)| {
            let counter = self
                .situation
                .nearest(self.here(), &self.situation.stations.serving_points)
                .filter(|_| self.situation.is_divided());
            let counter = counter.or_else(|| self.situation.nearest_counter(cell))?;
            self.fetch(
                Urgency::Finish,
                cell,
                ErrandGoal::serving(dish),
                0,
                (counter, ErrandAction::Serve),
            )
        })
    }

    /// Weighs the errands that the stoves and boards need.
    pub(super) fn station_work(&self, best: &mut Option<(Rank, Errand)>) {
        for brief in self.briefs {
            let stove = brief.station;
            let (urgency, deed) = match &brief.need {
                // A hot pot that only a Cook gets the full worth of is left to the Cook.
                Need::Lighting
                    if brief.dish.hot_pot_kinds()
                        > Some(self.situation.rules.hot_pot_kinds(self.me.talent)) =>
                {
                    continue;
                }
                Need::Lighting => (Urgency::Finish, ErrandAction::Light),
                Need::Chopping => (Urgency::Finish, ErrandAction::Chop),
                Need::Seasoning if self.me.hands.item != Some(Item::Condiment) => continue,
                Need::Seasoning => (Urgency::Finish, ErrandAction::PutItem),
                Need::Emptying => (Urgency::Prepare, ErrandAction::EmptyPot),
                Need::Clearing => (Urgency::Prepare, ErrandAction::Take),
                Need::Parts(parts) => {
                    parts.iter().for_each(|&part| self.ways_to_fetch(brief, part, best));
                    continue;
                }
            };
            if !self.is_covered(stove, deed) {
                self.weigh(
                    [self.candidate(urgency, stove, deed, Some(ErrandGoal::of(brief, None)))],
                    best,
                );
            }
        }
    }

    fn is_mate_bringing(&self, purpose: ErrandGoal) -> bool {
        self.mates.iter().any(|(_, errand)| errand.purpose == Some(purpose))
    }

    fn ways_to_fetch(&self, brief: &Brief, part: FoodId, best: &mut Option<(Rank, Errand)>) {
        let (station, purpose) = (brief.station, ErrandGoal::of(brief, Some(part)));
        if self.is_mate_bringing(purpose) || self.is_handed_over(part, station) {
            return;
        }
        self.situation.supplies(part, self.spare).for_each(|supply| {
            // A route is slow to work out, so none is to what could not be the best even by the shortest.
            let least = self.situation.least_travel(self.here(), supply.cell) + supply.luck;
            if best.is_none_or(|(rank, _)| (Urgency::Prepare, least) < rank) {
                let onward = (station, ErrandAction::Toss);
                let fetch = self.fetch(Urgency::Prepare, supply.cell, purpose, supply.wait, onward);
                self.weigh(fetch.map(|fetch| Candidate { risk: supply.luck, ..fetch }), best);
            }
        });
    }

    /// Whether enough of `part` lies with, or is flying to, teammates who are better placed to bring it to `station`.
    fn is_handed_over(&self, part: FoodId, station: Cell) -> bool {
        let situation = self.situation;
        if !situation.is_divided() {
            return false;
        }
        let mine =
            situation.own_hops(self.here(), station, ErrandAction::Put).unwrap_or(Ticks::MAX);
        let hops =
            |cell: Cell| situation.hops(cell, station, ErrandAction::Put).unwrap_or(Ticks::MAX);
        let lying = situation
            .frame
            .lying
            .iter()
            .filter(|lying| situation.frame.stove(lying.cell).is_none())
            .map(|lying| (lying.cell, lying.thing.food()));
        let flying = situation
            .frame
            .flights
            .iter()
            .map(|flight| (flight.trajectory.landing(situation.layout()), flight.thing.food()));
        let held = situation.partners().map(|chef| (chef.body.cell(), chef.hands.food));
        let handed = lying
            .chain(flying)
            .chain(held)
            .filter(|&(cell, food)| food == Some(part) && hops(cell) < mine);
        handed.count() >= self.briefs.iter().filter(|brief| brief.missing().contains(&part)).count()
    }
}
