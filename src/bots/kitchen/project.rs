//! A dish that a crew is making on one stove, and what that stove needs next.
//!
//! A project stores no progress. It is read off the frame each time, so a stolen pot or a stray
//! ingredient needs no special case.

use std::collections::BTreeSet;

use super::situation::Situation;
use crate::{
    content::{Cell, Cookbook, FoodId, Item, Ticks},
    sim::kitchen::Thing,
};

#[derive(Clone, Copy)]
pub(super) struct Project {
    /// The dish to make. For a hot pot, the id includes the number of kinds that it is to have.
    pub dish: FoodId,
    pub stove: Cell,
    pub give_up_at: Ticks,
    /// Whether the project was begun before there was an order for its dish.
    pub is_ahead: bool,
}

/// What one stove needs now.
pub(super) struct StoveNeed {
    pub dish: FoodId,
    pub stove: Cell,
    pub need: Need,
}

pub(super) enum Need {
    /// The stove's pot is burnt or a dark dish, and must be emptied.
    Emptying,
    /// Something that does not belong must be taken off the stove.
    Clearing,
    /// The parts that the stove lacks. If empty, it is waiting for its pot or for a throw to land.
    Parts(Vec<FoodId>),
    /// The stove lacks only the Condiment that makes its load a hot pot.
    Seasoning,
    Lighting,
}

impl StoveNeed {
    pub fn missing(&self) -> &[FoodId] {
        match &self.need {
            Need::Parts(parts) => parts,
            _ => &[],
        }
    }
}

impl Project {
    /// Whether the project is still worth working on. It ends once the dish itself is on the fire.
    pub fn is_live(&self, situation: &Situation) -> bool {
        let frame = situation.frame;
        let user = situation.user(self.stove);
        let is_lit = situation.live_pot(self.stove).is_some_and(|pot| pot.makes.is(self.dish));
        // A partner who adds something else to our stove wants it for themselves.
        let is_taken_over = frame.pile(self.stove).any(|lying| {
            lying.by.is_some_and(|by| situation.is_partner(by))
                && !self.has_use_for(lying.thing, situation.book())
        });
        let lacks_condiment = self.dish.is(FoodId::HOT_POT)
            && !frame.is_seasoned(self.stove)
            && !has_condiment(situation);
        user.is_none_or(|chef| situation.is_crew(chef))
            && (user.is_some() || self.is_ahead || frame.is_ordered(self.dish))
            && situation.now() < self.give_up_at
            && !is_lit
            && !is_taken_over
            && !lacks_condiment
    }

    fn has_use_for(&self, thing: Thing, book: &Cookbook) -> bool {
        match thing {
            Thing::Food(food) if self.dish.is(FoodId::HOT_POT) => {
                book.hot_pot.parts.contains(&food)
            }
            Thing::Food(food) => book.chain([self.dish]).contains(&food),
            Thing::Item(item) => item != Item::Condiment || self.dish.is(FoodId::HOT_POT),
        }
    }

    /// What the project's stove needs now. `carried` is the food in hand for it, and any cooked
    /// part that it needs is claimed by removing it from `spare`.
    pub fn brief(
        &self,
        situation: &Situation,
        carried: &[FoodId],
        spare: &mut Vec<FoodId>,
    ) -> StoveNeed {
        let (frame, book) = (situation.frame, situation.book());
        let loaded = frame.kinds(self.stove);
        let pot = situation.live_pot(self.stove).filter(|pot| !pot.makes.is_worthless());
        let mut coming = inbound(situation, self.stove);
        coming.extend(pot.map(|pot| pot.makes));

        let (parts, enough) = match self.dish.hot_pot_kinds() {
            Some(kinds) => (&*book.hot_pot.parts, usize::from(kinds)),
            None => {
                let batch = next_batch(book, self.dish, &mut |food| {
                    loaded.contains(&food)
                        || coming.contains(&food)
                        || carried.contains(&food)
                        || claim(spare, food)
                });
                (book.parts(batch), book.parts(batch).len())
            }
        };
        let (is_hot_pot, is_seasoned) =
            (self.dish.is(FoodId::HOT_POT), frame.is_seasoned(self.stove));
        let need = if pot.is_none()
            && frame.stove(self.stove).is_some_and(|stove| stove.pot.is_some())
        {
            Need::Emptying
        } else if loaded.iter().any(|food| !parts.contains(food)) || (is_seasoned && !is_hot_pot) {
            Need::Clearing
        } else if loaded.len() < enough || !coming.is_empty() {
            let missing =
                parts.iter().filter(|part| !loaded.contains(part) && !coming.contains(part));
            Need::Parts(missing.copied().collect())
        } else if is_hot_pot && !is_seasoned {
            Need::Seasoning
        } else {
            Need::Lighting
        };
        StoveNeed { dish: self.dish, stove: self.stove, need }
    }
}

/// What a partner's stove lacks, where only one wanted recipe fits. Lighting it is left to them.
pub(super) fn partner_briefs(situation: &Situation) -> Vec<StoveNeed> {
    let (frame, book) = (situation.frame, situation.book());
    let Some(partner) = situation.partner() else {
        return Vec::new();
    };
    let loading = frame.stoves.iter().filter(|stove| {
        stove.pot.is_none()
            && !frame.is_seasoned(stove.cell)
            && situation.user(stove.cell) == Some(partner.id)
    });
    let briefs = loading.filter_map(|stove| {
        let loaded = frame.kinds(stove.cell);
        let wanted = book.chain(frame.orders.iter().map(|order| order.dish));
        let mut forecasts = book.forecasts(&loaded, wanted);
        let mut forecast = forecasts.next()?;
        forecast.missing.retain(|&part| Some(part) != partner.hands.food);
        (forecasts.next().is_none() && book.made_from(&loaded).is_none()).then_some(StoveNeed {
            dish: forecast.makes,
            stove: stove.cell,
            need: Need::Parts(forecast.missing),
        })
    });
    briefs.collect()
}

pub(super) fn has_condiment(situation: &Situation) -> bool {
    situation.members().any(|chef| chef.hands.item == Some(Item::Condiment))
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
