//! Measures how long a team of bots gets nowhere with its cooking.

use crate::{
    bots::BotLevel,
    content::{FoodId, TICKS_PER_SECOND, Ticks},
    seats::{SeatId, TeamId},
    sim::kitchen::{Doneness, Frame, KitchenEvent, Rules, Stove},
};

/// The time that fetching and serving are taken to add to a dish. Closer to the whistle, none is worth beginning.
const LEGWORK: Ticks = 20 * TICKS_PER_SECOND;

/// Measures the longest time in which a team of bots lit, emptied, chopped and served nothing.
///
/// The count stops while the team has a pot cooking, while no stove is open to it, and while no
/// order could be filled before the whistle.
pub struct DroughtMeter {
    /// Each team that is all bots that cook, with its drought so far.
    teams: Vec<(TeamId, Ticks)>,
    longest: Ticks,
}

impl DroughtMeter {
    pub fn new(bots: &[(SeatId, BotLevel)], frame: &Frame) -> Self {
        let cooks = |chef: SeatId| {
            [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard]
                .iter()
                .any(|&level| bots.contains(&(chef, level)))
        };
        let is_all_bots = |team: &TeamId| {
            frame.chefs.iter().all(|chef| chef.id.team() != *team || cooks(chef.id))
        };
        let teams = frame.scores.iter().map(|score| score.team).filter(is_all_bots);
        Self { teams: teams.map(|team| (team, 0)).collect(), longest: 0 }
    }

    /// Takes in a tick's events, and the frame that they led to. It counts in whole seconds.
    pub fn watch(&mut self, events: &[KitchenEvent], frame: &Frame, rules: &Rules) {
        for (team, drought) in &mut self.teams {
            if events.iter().filter_map(progress).any(|chef| chef.team() == *team) {
                *drought = 0;
            } else if frame.clock.now.is_multiple_of(TICKS_PER_SECOND)
                && could_progress(*team, frame, rules)
            {
                *drought += TICKS_PER_SECOND;
                self.longest = self.longest.max(*drought);
            }
        }
    }

    pub fn longest(&self) -> Ticks {
        self.longest
    }
}

/// The chef who made progress in this event, if anybody did.
fn progress(event: &KitchenEvent) -> Option<SeatId> {
    match *event {
        KitchenEvent::Lit { chef, .. }
        | KitchenEvent::Prepared { chef, .. }
        | KitchenEvent::Served { chef, .. } => Some(chef),
        KitchenEvent::Emptied { chef, food, .. } if !food.is_worthless() => Some(chef),
        _ => None,
    }
}

fn could_progress(team: TeamId, frame: &Frame, rules: &Rules) -> bool {
    let (book, now) = (&rules.content.cookbook, frame.clock.now);
    let is_cooking = |stove: &Stove| {
        stove.pot.is_some_and(|pot| pot.by.team() == team && pot.doneness(now) == Doneness::Cooking)
    };
    let is_open = |stove: &Stove| {
        frame.may_light(team, stove.cell) && stove.pot.is_none_or(|pot| pot.is_open_to(team, now))
    };
    let is_in_time = |dish: FoodId| {
        let cooking: Ticks =
            book.chain([dish]).into_iter().filter_map(|food| book.cook_time(food)).sum();
        dish != FoodId::HOT_POT && cooking + LEGWORK <= frame.clock.left()
    };
    !frame.stoves.iter().any(is_cooking)
        && frame.stoves.iter().any(is_open)
        && frame.orders.iter().any(|order| is_in_time(order.dish))
}
