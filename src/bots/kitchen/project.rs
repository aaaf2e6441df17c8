//! A dish that a crew is making on one stove, and what that stove needs next.
//!
//! A project stores no progress. It is read off the frame each time, so a stolen pot or a stray
//! ingredient needs no special case.

use std::collections::BTreeSet;

use super::situation::Situation;
use crate::{
    content::{Cell, Cookbook, FoodId, Ticks},
    sim::kitchen::Lying,
};

#[derive(Clone, Copy)]
pub(super) struct Project {
    pub dish: FoodId,
    pub stove: Cell,
    pub give_up_at: Ticks,
}

/// What one stove needs now.
pub(super) struct Brief {
    pub dish: FoodId,
    pub stove: Cell,
    pub need: Need,
}

pub(super) enum Need {
    /// Its pot is burnt, or a dark dish.
    Scouring,
    /// Something lies on it that does not belong.
    Clearing,
    /// These parts. With none, it is waiting for its pot or for a throw to land.
    Parts(Vec<FoodId>),
    Lighting,
}

impl Brief {
    pub fn missing(&self) -> &[FoodId] {
        match &self.need {
            Need::Parts(parts) => parts,
            Need::Scouring | Need::Clearing | Need::Lighting => &[],
        }
    }
}

impl Project {
    /// Whether there is still a point to it. It ends once the dish itself is on the fire.
    pub fn is_live(&self, situation: &Situation) -> bool {
        let frame = situation.frame;
        let user = situation.user(self.stove);
        let is_lit = situation.live_pot(self.stove).is_some_and(|pot| pot.makes == self.dish);
        // A partner who adds something else to our stove wants it for themselves.
        let is_taken_over = frame.pile(self.stove).any(|lying: &Lying| {
            lying.by.is_some_and(|by| situation.is_partner(by))
                && lying
                    .thing
                    .food()
                    .is_some_and(|food| !situation.book().chain([self.dish]).contains(&food))
        });
        user.is_none_or(|chef| situation.is_crew(chef))
            && (user.is_some() || frame.is_ordered(self.dish))
            && situation.now() < self.give_up_at
            && !is_lit
            && !is_taken_over
    }

    /// `carried` is in hand for this project. Whatever it needs from `spare` is taken out of that.
    pub fn brief(
        &self,
        situation: &Situation,
        carried: &[FoodId],
        spare: &mut Vec<FoodId>,
    ) -> Brief {
        let (frame, book) = (situation.frame, situation.book());
        let loaded = frame.kinds(self.stove);
        let pot = situation.live_pot(self.stove).filter(|pot| !pot.makes.is_worthless());
        let mut coming = inbound(situation, self.stove);
        coming.extend(pot.map(|pot| pot.makes));

        let batch = next_batch(book, self.dish, &mut |food| {
            loaded.contains(&food)
                || coming.contains(&food)
                || carried.contains(&food)
                || claim(spare, food)
        });
        let parts = book.parts(batch);
        let has_dead_pot =
            pot.is_none() && frame.stove(self.stove).is_some_and(|stove| stove.pot.is_some());
        let need = if has_dead_pot {
            Need::Scouring
        } else if loaded.iter().any(|food| !parts.contains(food)) {
            Need::Clearing
        } else if loaded.len() == parts.len() && coming.is_empty() {
            Need::Lighting
        } else {
            let missing =
                parts.iter().filter(|part| !loaded.contains(part) && !coming.contains(part));
            Need::Parts(missing.copied().collect())
        };
        Brief { dish: self.dish, stove: self.stove, need }
    }
}

/// What a partner's stove lacks, where only one wanted recipe fits. Lighting it is left to them.
pub(super) fn partner_briefs(situation: &Situation) -> Vec<Brief> {
    let (frame, book) = (situation.frame, situation.book());
    let Some(partner) = frame.chefs.iter().find(|chef| situation.is_partner(chef.id)) else {
        return Vec::new();
    };
    let loading = frame
        .stoves
        .iter()
        .filter(|stove| stove.pot.is_none() && situation.user(stove.cell) == Some(partner.id));
    let briefs = loading.filter_map(|stove| {
        let loaded = frame.kinds(stove.cell);
        let wanted = book.chain(frame.orders.iter().map(|order| order.dish));
        let mut forecasts = book.forecasts(&loaded, wanted);
        let mut forecast = forecasts.next()?;
        forecast.missing.retain(|&part| Some(part) != partner.hands.food);
        (forecasts.next().is_none() && book.made_from(&loaded).is_none()).then_some(Brief {
            dish: forecast.makes,
            stove: stove.cell,
            need: Need::Parts(forecast.missing),
        })
    });
    briefs.collect()
}

/// The first thing to cook on the way to `food`, given the cooked parts that we `have`.
fn next_batch(book: &Cookbook, food: FoodId, have: &mut impl FnMut(FoodId) -> bool) -> FoodId {
    let mut parts = book.parts(food).iter().copied();
    match parts.find(|&part| !book.is_raw(part) && !have(part)) {
        Some(part) => next_batch(book, part, have),
        None => food,
    }
}

fn claim(spare: &mut Vec<FoodId>, food: FoodId) -> bool {
    let index = spare.iter().position(|&kind| kind == food);
    index.map(|index| spare.swap_remove(index)).is_some()
}

/// The food that is in the air on its way to `cell`.
fn inbound(situation: &Situation, cell: Cell) -> BTreeSet<FoodId> {
    let flights = situation.frame.flights.iter();
    let landing = flights.filter(|flight| flight.trajectory.landing(situation.layout()) == cell);
    landing.filter_map(|flight| flight.thing.food()).collect()
}
