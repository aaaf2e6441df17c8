//! Errands for empty hands: fetching what the stoves need, and dishes that lie ready.

use super::{Candidate, Planner, Urgency};
use crate::{
    bots::kitchen::{
        errand::{ErrandAction, ErrandGoal},
        project::{Need, StoveNeed},
    },
    content::{FoodId, Item},
};

impl Planner<'_> {
    pub(super) fn dishes_to_fetch(&self) -> impl Iterator<Item = Candidate> {
        let frame = self.situation.frame;
        let wanted = self.spare.iter().filter(move |&&(cell, dish)| {
            let orders = frame.orders.iter().filter(|order| dish.is(order.dish)).count();
            let carried = frame
                .chefs
                .iter()
                .filter(|chef| chef.hands.food.is_some_and(|food| food.is(dish)))
                .count();
            orders > carried && !self.is_covered(cell, ErrandAction::Take)
        });
        wanted.filter_map(|&(cell, dish)| {
            let counter = self.situation.nearest_counter(cell)?;
            let fetch = self.candidate(
                Urgency::Finish,
                cell,
                ErrandAction::Take,
                Some(ErrandGoal::serving(dish)),
            );
            Some(self.then(fetch, counter, ErrandAction::Serve))
        })
    }

    pub(super) fn stove_work(&self) -> Vec<Candidate> {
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
                Need::Lighting => (Urgency::Finish, ErrandAction::Light),
                Need::Seasoning if self.me.hands.item != Some(Item::Condiment) => continue,
                Need::Seasoning => (Urgency::Finish, ErrandAction::PutItem),
                Need::Emptying => (Urgency::Prepare, ErrandAction::EmptyPot),
                Need::Clearing => (Urgency::Prepare, ErrandAction::Take),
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
                    Some(ErrandGoal::of(brief, None)),
                ));
            }
        }
        candidates
    }

    fn is_mate_bringing(&self, purpose: ErrandGoal) -> bool {
        self.mate.is_some_and(|(_, errand)| errand.purpose == Some(purpose))
    }

    fn ways_to_fetch(&self, brief: &StoveNeed, part: FoodId) -> impl Iterator<Item = Candidate> {
        let (stove, purpose) = (brief.stove, ErrandGoal::of(brief, Some(part)));
        let supplies = self.situation.supplies(part, self.spare);
        supplies.filter(move |_| !self.is_mate_bringing(purpose)).map(move |supply| {
            let mut fetch =
                self.candidate(Urgency::Prepare, supply.cell, ErrandAction::Take, Some(purpose));
            fetch.time = fetch.time.max(supply.wait);
            fetch.risk = supply.luck;
            self.then(fetch, stove, ErrandAction::Toss)
        })
    }
}
