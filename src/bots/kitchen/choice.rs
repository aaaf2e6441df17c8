//! Choosing what to cook next, and where.

use rand::{Rng, RngExt};

use super::{
    project::{Project, has_condiment},
    situation::{NEVER, Situation},
};
use crate::{
    content::{Cell, FoodId, Ticks, Tile},
    sim::kitchen::Stove,
};

/// The percentage of its worth that a dish keeps when there is one more than is ordered, for a
/// later order. A second spare is worth nothing.
const SURPLUS_PERCENT: u64 = 25;
/// The most dishes of the menu that are considered for cooking ahead.
/// On a longer menu, cooking ahead is a poor bet anyway.
const MENU_IN_MIND: usize = 24;

/// The dish that pays best for its time on the nearest stove, if one is free.
pub(super) fn next_project(
    situation: &Situation,
    projects: &[Project],
    spare: &[(Cell, FoodId)],
    dice: &mut impl Rng,
) -> Option<Project> {
    let stove = free_stove(situation, projects)?;
    let frame = situation.frame;

    let book = situation.book();
    let ready = spare.iter().filter(|&&(_, food)| book.food(food).dish.is_some()).count();
    let cooks_ahead = ready < situation.skill.spare_dishes;

    let mut dishes: Vec<FoodId> = frame.orders.iter().map(|order| order.dish).collect();
    dishes.extend(situation.rules.map.menu.iter().take(MENU_IN_MIND).filter(|_| cooks_ahead));
    dishes.sort_unstable();
    dishes.dedup();
    let offers = dishes.into_iter().filter_map(|dish| {
        let (makes, effort) = match dish {
            FoodId::HOT_POT => best_hot_pot(situation, projects, stove, spare)?,
            _ => (dish, effort_for(situation, dish, stove, spare)?),
        };
        let time = Some(effort.work + effort.cooking).filter(|&time| time < frame.clock.left())?;
        let orders = frame.orders.iter().filter(|order| order.dish == dish);
        let last = orders.clone().max_by_key(|order| order.expires_at);
        let demand = orders.filter(|order| order.expires_at > situation.now() + time).count();
        let is_surplus = demand.checked_sub(on_the_way(situation, dish, projects, spare))? == 0;
        let whim = situation.skill.whim_percent;
        let percent = dice.random_range(100 - whim..=100 + whim)
            * if is_surplus { SURPLUS_PERCENT } else { 100 };
        let (points, give_up_at) = match last {
            Some(order) => (order.pays(makes, book), order.expires_at + time),
            None => (book.food(dish).dish?.score, situation.now() + 2 * time),
        };
        let project = Project { dish: makes, stove, give_up_at, is_ahead: last.is_none() };
        // While a pot cooks, its chef is free for other things.
        let cost = effort.work + effort.cooking / 2 + 1;
        Some((points as u64 * percent * 1000 / u64::from(cost), project))
    });
    offers.max_by_key(|&(worth, _)| worth).map(|(_, project)| project)
}

/// Whether the crew has hands to spare, and is within its fair share of the stoves.
pub(super) fn has_room(situation: &Situation, projects: &[Project]) -> bool {
    let (frame, skill) = (situation.frame, situation.skill);
    let is_in_use = |stove: &&Stove| {
        is_planned(stove.cell, projects)
            || situation.live_pot(stove.cell).is_some_and(|pot| situation.is_crew(pot.by))
    };
    let share = situation.layout().stations(Tile::Stove).len().div_ceil(frame.scores.len());
    let allowed = share
        .saturating_sub(situation.has_partner.into())
        .clamp(1, situation.crews_part(skill.stoves));
    projects.len() < situation.crews_part(skill.dishes)
        && frame.stoves.iter().filter(is_in_use).count() < allowed
}

fn is_planned(stove: Cell, projects: &[Project]) -> bool {
    projects.iter().any(|project| project.stove == stove)
}

/// The unused stove nearest to home.
fn free_stove(situation: &Situation, projects: &[Project]) -> Option<Cell> {
    let is_in_reach = |stove: Cell| {
        situation.members().any(|chef| situation.travel(chef.body.cell(), stove) < NEVER)
    };
    let unused = situation.stations.stoves.iter().copied().filter(|&stove| {
        !is_planned(stove, projects) && situation.user(stove).is_none() && is_in_reach(stove)
    });
    unused.min_by_key(|&stove| situation.travel_from_home(stove))
}

/// Rough times for making a dish.
struct Effort {
    work: Ticks,
    cooking: Ticks,
}

/// The time to fetch `food` for `stove` from the best supply, there and back.
/// `None` if there is no supply.
fn time_to_fetch(
    situation: &Situation,
    food: FoodId,
    stove: Cell,
    spare: &[(Cell, FoodId)],
) -> Option<Ticks> {
    let trips = situation
        .supplies(food, spare)
        .map(|supply| 2 * situation.travel(supply.cell, stove) + supply.luck);
    trips.min().filter(|&time| time < NEVER).map(|time| time + 2 * situation.skill.reaction_time)
}

fn effort_for(
    situation: &Situation,
    dish: FoodId,
    stove: Cell,
    spare: &[(Cell, FoodId)],
) -> Option<Effort> {
    let mut effort = Effort { work: 0, cooking: 0 };
    for food in situation.book().chain([dish]) {
        match situation.book().cook_time(food) {
            Some(time) => effort.cooking += time,
            None => effort.work += time_to_fetch(situation, food, stove, spare)?,
        }
        if effort.work + effort.cooking >= NEVER {
            return None;
        }
    }
    Some(effort)
}

/// The hot pot that pays best for its time, of the kinds that are easiest to get.
fn best_hot_pot(
    situation: &Situation,
    projects: &[Project],
    stove: Cell,
    spare: &[(Cell, FoodId)],
) -> Option<(FoodId, Effort)> {
    if !has_condiment(situation) || projects.iter().any(|project| project.dish.is(FoodId::HOT_POT))
    {
        return None;
    }
    let hot_pot = &situation.book().hot_pot;
    let mut trips: Vec<Ticks> = hot_pot
        .parts
        .iter()
        .filter_map(|&part| time_to_fetch(situation, part, stove, spare))
        .collect();
    trips.sort_unstable();
    let most = situation
        .members()
        .map(|chef| situation.rules.hot_pot_kinds(chef.talent))
        .max()?
        .min(trips.len() as u8);
    let work = |kinds: u8| trips[..usize::from(kinds)].iter().sum::<Ticks>();
    let pay = |kinds: &u8| {
        hot_pot.score(*kinds) as u64 * 100_000 / u64::from(work(*kinds) + hot_pot.cook_time)
    };
    let kinds = (hot_pot.fewest_kinds..=most).max_by_key(pay)?;
    Some((FoodId::hot_pot(kinds), Effort { work: work(kinds), cooking: hot_pot.cook_time }))
}

/// How many of a dish are already planned, being loaded, cooking, carried or lying ready.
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
    let is_others_load = |stove: &&Stove| {
        let kinds = frame.kinds(stove.cell);
        !kinds.is_empty()
            && situation.user(stove.cell).is_some_and(|chef| !situation.is_crew(chef))
            && kinds.iter().all(|kind| situation.book().parts(dish).contains(kind))
    };
    let whole = planned.chain(cooking).chain(carried).chain(ready);
    whole.filter(|food| food.is(dish)).count() + frame.stoves.iter().filter(is_others_load).count()
}
