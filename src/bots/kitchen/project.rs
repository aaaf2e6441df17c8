//! A dish that a crew is making, and what its stove or board needs next.
//!
//! A project stores no progress. It is read off the frame each time, so a stolen pot or a stray
//! ingredient needs no special case.

use std::collections::BTreeSet;

use super::{choice::is_abandoned, situation::Situation};
use crate::{
    content::{Cell, Cookbook, FoodId, Item, Ticks, Tile},
    sim::kitchen::Thing,
};

#[derive(Clone, Copy)]
pub(super) struct Project {
    /// The dish to make. For a hot pot, the id includes the number of kinds that it is to have.
    pub dish: FoodId,
    /// The stove or board where the dish itself is made.
    pub station: Cell,
    /// A station of the other kind, while a part has to be made on one.
    pub helper: Option<Cell>,
    /// Whether it needs a helper and none is free. It then has the next one before any new project does.
    pub lacks_helper: bool,
    pub give_up_at: Ticks,
    /// Whether the project was begun before there was an order for its dish.
    pub is_ahead: bool,
}

/// What one stove or board needs now.
pub(super) struct Brief {
    pub dish: FoodId,
    pub station: Cell,
    pub need: Need,
}

pub(super) enum Need {
    /// The stove's pot is burnt or a dark dish, and must be emptied.
    Emptying,
    /// Something that does not belong must be taken off.
    Clearing,
    /// The parts that it lacks. If empty, it is waiting for its pot or for a throw to land.
    Parts(Vec<FoodId>),
    /// The stove lacks only the Condiment that makes its load a hot pot.
    Seasoning,
    Lighting,
    Chopping,
}

impl Brief {
    pub fn missing(&self) -> &[FoodId] {
        match &self.need {
            Need::Parts(parts) => parts,
            _ => &[],
        }
    }
}

impl Project {
    pub fn stations(&self) -> impl Iterator<Item = Cell> + use<> {
        [self.station].into_iter().chain(self.helper)
    }

    /// Whether anything has been put on its stations yet.
    pub fn is_begun(&self, situation: &Situation) -> bool {
        self.stations().any(|cell| {
            situation.frame.pile(cell).next().is_some() || situation.live_pot(cell).is_some()
        })
    }

    /// Whether the project is still worth working on. It ends once the dish itself is on the fire, or chopped.
    pub fn is_live(&self, situation: &Situation) -> bool {
        let frame = situation.frame;
        let user = situation.user(self.station);
        let is_made = situation.live_pot(self.station).is_some_and(|pot| pot.makes.is(self.dish))
            || frame
                .pile(self.station)
                .any(|lying| lying.thing == Thing::Food(self.dish) && situation.is_chopped(lying));
        // A partner who adds something else to our station wants it for themselves.
        let is_taken_over = frame.pile(self.station).any(|lying| {
            lying.by.is_some_and(|by| situation.is_partner(by))
                && !self.has_use_for(lying.thing, situation.book())
        });
        let lacks_condiment = self.dish.is(FoodId::HOT_POT)
            && !frame.is_seasoned(self.station)
            && !has_condiment(situation);
        // Across a counter, only the partner can do the loading.
        let is_ours = |chef| {
            situation.is_crew(chef) || (situation.is_partner(chef) && situation.is_divided())
        };
        (user.is_none_or(is_ours) || is_abandoned(self.station, situation))
            && (user.is_some() || self.is_ahead || frame.is_ordered(self.dish))
            && situation.now() < self.give_up_at
            && situation.is_in_teams_reach(self.station)
            && !is_made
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

    /// What is still to be made, in order, down to the dish. `carried` is the food in hand for the
    /// project, and any finished part that it needs is claimed by removing it from `spare`.
    pub fn batches(
        &self,
        situation: &Situation,
        carried: &[FoodId],
        spare: &mut Vec<FoodId>,
    ) -> Vec<FoodId> {
        let mut ready = situation.frame.kinds(self.station);
        ready.extend(
            self.stations()
                .flat_map(|station| coming(situation, station))
                .chain(carried.iter().copied()),
        );
        // A part that has been made for the helper's next step is lying on the helper.
        let on_helper = self.helper.map(|helper| situation.frame.kinds(helper)).unwrap_or_default();
        let mut batches = Vec::new();
        add_batches(situation.book(), self.dish, &mut batches, &mut |food| {
            ready.contains(&food) || claim(spare, food) || on_helper.contains(&food)
        });
        batches
    }

    /// What `station` needs now, in order to make `batch`.
    pub fn brief(&self, station: Cell, batch: FoodId, situation: &Situation) -> Brief {
        let (frame, book) = (situation.frame, situation.book());
        let (loaded, coming) = (frame.kinds(station), coming(situation, station));
        let (parts, enough) = match batch.hot_pot_kinds() {
            Some(kinds) => (&*book.hot_pot.parts, usize::from(kinds)),
            None => (book.parts(batch), book.parts(batch).len()),
        };
        let (is_hot_pot, is_seasoned) = (batch.is(FoodId::HOT_POT), frame.is_seasoned(station));
        let is_board = book.station(batch) == Tile::Board;
        let has_pot = frame.stove(station).is_some_and(|stove| stove.pot.is_some());
        let need =
            if has_pot && situation.live_pot(station).is_none_or(|pot| pot.makes.is_worthless()) {
                Need::Emptying
            } else if loaded.iter().any(|food| !parts.contains(food))
                || (is_seasoned && !is_hot_pot && !is_board)
            {
                Need::Clearing
            } else if loaded.len() < enough || !coming.is_empty() {
                let missing =
                    parts.iter().filter(|part| !loaded.contains(part) && !coming.contains(part));
                Need::Parts(missing.copied().collect())
            } else if is_hot_pot && !is_seasoned {
                Need::Seasoning
            } else if is_board {
                Need::Chopping
            } else {
                Need::Lighting
            };
        Brief { dish: self.dish, station, need }
    }
}

/// What a partner's stove or board lacks, where only one wanted recipe fits. Lighting is left to them.
pub(super) fn partner_briefs(situation: &Situation, projects: &[Project]) -> Vec<Brief> {
    let (frame, book, stations) = (situation.frame, situation.book(), situation.stations);
    let brief =
        |&station: &Cell| {
            let partner =
                situation.partners().find(|partner| situation.user(station) == Some(partner.id))?;
            let is_cold = frame.stove(station).is_none_or(|stove| stove.pot.is_none());
            let (kind, loaded) = (situation.layout().tile(station), frame.kinds(station));
            let wanted = book.chain(frame.orders.iter().map(|order| order.dish));
            let mut forecasts = book.forecasts(kind, &loaded, wanted);
            let mut forecast = forecasts.next().filter(|_| {
                is_cold && !frame.is_seasoned(station) && !is_planned(station, projects)
            })?;
            forecast.missing.retain(|&part| Some(part) != partner.hands.food);
            (forecasts.next().is_none() && book.made_from(kind, &loaded).is_none()).then_some(
                Brief { dish: forecast.makes, station, need: Need::Parts(forecast.missing) },
            )
        };
    stations.stoves.iter().chain(&stations.boards).filter_map(brief).collect()
}

pub(super) fn is_planned(station: Cell, projects: &[Project]) -> bool {
    projects.iter().flat_map(Project::stations).any(|cell| cell == station)
}

pub(super) fn has_condiment(situation: &Situation) -> bool {
    situation.members().any(|chef| chef.hands.item == Some(Item::Condiment))
}

/// Adds `food`, after those of its made parts that we do not `have`.
fn add_batches(
    book: &Cookbook,
    food: FoodId,
    batches: &mut Vec<FoodId>,
    have: &mut impl FnMut(FoodId) -> bool,
) {
    for &part in book.parts(food) {
        if !book.is_raw(part) && !batches.contains(&part) && !have(part) {
            add_batches(book, part, batches, have);
        }
    }
    batches.push(food);
}

fn claim(spare: &mut Vec<FoodId>, food: FoodId) -> bool {
    let index = spare.iter().position(|&kind| kind == food);
    index.map(|index| spare.swap_remove(index)).is_some()
}

/// The food that is in the air on its way to `cell`, or in the pot there.
fn coming(situation: &Situation, cell: Cell) -> BTreeSet<FoodId> {
    let flights = situation.frame.flights.iter();
    let landing = flights.filter(|flight| flight.trajectory.landing(situation.layout()) == cell);
    let cooking = situation.live_pot(cell).map(|pot| pot.makes).filter(|food| !food.is_worthless());
    landing.filter_map(|flight| flight.thing.food()).chain(cooking).collect()
}
