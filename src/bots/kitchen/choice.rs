//! Choosing what to cook next, and where.

use rand::{Rng, RngExt};

use super::{
    project::Project,
    situation::{NEVER, Situation},
};
use crate::content::{Cell, FoodId, Ticks};

/// A dish that others will probably deliver first is still worth this share, for a later order.
const SURPLUS_PERCENT: u64 = 25;
/// Rival crews would otherwise all rush for the same order.
const WHIM_PERCENT: std::ops::RangeInclusive<u64> = 75..=125;

/// A new project, if the crew has hands and a stove to spare.
pub(super) fn next_project(
    situation: &Situation,
    projects: &[Project],
    dice: &mut impl Rng,
) -> Option<Project> {
    let stove = free_stove(situation, projects)?;
    let frame = situation.frame;
    let spare: Vec<_> = situation.spare_food().collect();

    let mut dishes: Vec<FoodId> = frame.orders.iter().map(|order| order.dish).collect();
    dishes.sort_unstable();
    dishes.dedup();
    let offers = dishes.into_iter().filter_map(|dish| {
        let time = time_to_make(situation, dish, stove, &spare)
            .filter(|&time| time < frame.clock.left())?;
        let orders = frame.orders.iter().filter(|order| order.dish == dish);
        let last = orders.clone().max_by_key(|order| order.expires_at)?;
        let demand = orders.filter(|order| order.expires_at > situation.now() + time).count();
        let is_surplus = demand <= on_the_way(situation, dish, projects, &spare);
        let percent =
            dice.random_range(WHIM_PERCENT) * if is_surplus { SURPLUS_PERCENT } else { 100 };
        let project = Project { dish, stove, give_up_at: last.expires_at + time };
        Some((last.points as u64 * percent * 1000 / u64::from(time.max(1)), project))
    });
    offers.max_by_key(|&(worth, _)| worth).map(|(_, project)| project)
}

/// The unused stove nearest to home, as long as the team is within its fair share of them.
fn free_stove(situation: &Situation, projects: &[Project]) -> Option<Cell> {
    let frame = situation.frame;
    let is_planned = |stove: Cell| projects.iter().any(|project| project.stove == stove);
    let is_ours =
        |stove: Cell| situation.live_pot(stove).is_some_and(|pot| situation.is_crew(pot.by));
    let stoves = frame.stoves.iter().map(|stove| stove.cell);

    let partners = frame.chefs.iter().filter(|chef| situation.is_partner(chef.id)).count();
    let share = frame.stoves.len().div_ceil(frame.scores.len());
    let allowed = share.saturating_sub(partners).clamp(1, situation.crew.len() + 1);
    let in_use = stoves.clone().filter(|&stove| is_planned(stove) || is_ours(stove)).count();
    if projects.len() >= situation.crew.len() || in_use >= allowed {
        return None;
    }
    let unused = stoves.filter(|&stove| !is_planned(stove) && situation.user(stove).is_none());
    let distances = unused.map(|stove| (situation.travel(situation.home(), stove), stove));
    distances.min().filter(|&(travel, _)| travel < NEVER).map(|(_, stove)| stove)
}

/// A rough time to fetch and cook everything, or `None` if some ingredient cannot be had.
fn time_to_make(
    situation: &Situation,
    dish: FoodId,
    stove: Cell,
    spare: &[(Cell, FoodId)],
) -> Option<Ticks> {
    let book = situation.book();
    let handling = 2 * situation.tuning().reaction_time;
    let mut total: Ticks = 0;
    for food in book.chain([dish]) {
        total += match &book.food(food).recipe {
            Some(recipe) => recipe.cook_time + handling,
            None => {
                let trips = situation.supplies(food, spare);
                trips.map(|supply| 2 * situation.travel(supply.cell, stove) + supply.luck).min()?
                    + handling
            }
        };
        if total >= NEVER {
            return None;
        }
    }
    Some(total)
}

/// How many of a dish are already planned, cooking, carried or lying ready.
fn on_the_way(
    situation: &Situation,
    dish: FoodId,
    projects: &[Project],
    spare: &[(Cell, FoodId)],
) -> usize {
    let frame = situation.frame;
    let planned = projects.iter().map(|project| project.dish);
    let cooking =
        frame.stoves.iter().filter_map(|stove| Some(situation.live_pot(stove.cell)?.makes));
    let carried = frame.chefs.iter().filter_map(|chef| chef.hands.food);
    let ready = spare.iter().map(|&(_, food)| food);
    planned.chain(cooking).chain(carried).chain(ready).filter(|&food| food == dish).count()
}
