//! Choosing what to cook next, and where.

use rand::{Rng, RngExt};

use super::{
    project::{Project, has_condiment},
    situation::{NEVER, Situation},
};
use crate::{
    content::{Cell, FoodId, Ticks},
    sim::kitchen::Stove,
};

/// One more of a dish than is ordered is still worth this share, for a later order. Two are not.
const SURPLUS_PERCENT: u64 = 25;
/// Rival crews would otherwise all rush for the same order.
const WHIM_PERCENT: std::ops::RangeInclusive<u64> = 75..=125;

/// A new project, if the crew has hands and a stove to spare.
pub(super) fn next_project(
    situation: &Situation,
    projects: &[Project],
    spare: &[(Cell, FoodId)],
    dice: &mut impl Rng,
) -> Option<Project> {
    let stove = free_stove(situation, projects)?;
    let frame = situation.frame;

    let mut dishes: Vec<FoodId> = frame.orders.iter().map(|order| order.dish).collect();
    dishes.sort_unstable();
    dishes.dedup();
    let offers = dishes.into_iter().filter_map(|dish| {
        let (makes, effort) = match dish {
            FoodId::HOT_POT => best_hot_pot(situation, projects, stove, spare)?,
            _ => (dish, effort_for(situation, dish, stove, spare)?),
        };
        let time = Some(effort.work + effort.cooking).filter(|&time| time < frame.clock.left())?;
        let orders = frame.orders.iter().filter(|order| order.dish == dish);
        let last = orders.clone().max_by_key(|order| order.expires_at)?;
        let demand = orders.filter(|order| order.expires_at > situation.now() + time).count();
        let is_surplus = demand.checked_sub(on_the_way(situation, dish, projects, spare))? == 0;
        let percent =
            dice.random_range(WHIM_PERCENT) * if is_surplus { SURPLUS_PERCENT } else { 100 };
        let project = Project { dish: makes, stove, give_up_at: last.expires_at + time };
        let points = last.pays(makes, situation.book());
        // While a pot cooks, its chef is free for other things.
        let cost = effort.work + effort.cooking / 2 + 1;
        Some((points as u64 * percent * 1000 / u64::from(cost), project))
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

    let partners = usize::from(situation.has_partner);
    let share = frame.stoves.len().div_ceil(frame.scores.len());
    let allowed = share.saturating_sub(partners).clamp(1, situation.crew.len() + 1);
    let in_use = stoves.clone().filter(|&stove| is_planned(stove) || is_ours(stove)).count();
    if projects.len() >= situation.crew.len() || in_use >= allowed {
        return None;
    }
    let is_in_reach = |stove: Cell| {
        situation.members().any(|chef| situation.travel(chef.body.cell(), stove) < NEVER)
    };
    let unused = stoves.filter(|&stove| {
        !is_planned(stove) && situation.user(stove).is_none() && is_in_reach(stove)
    });
    unused.min_by_key(|&stove| situation.travel_from_home(stove))
}

/// Rough times for making a dish.
struct Effort {
    work: Ticks,
    cooking: Ticks,
}

/// There and back from the best place, if there is any.
fn time_to_fetch(
    situation: &Situation,
    food: FoodId,
    stove: Cell,
    spare: &[(Cell, FoodId)],
) -> Option<Ticks> {
    let trips = situation
        .supplies(food, spare)
        .map(|supply| 2 * situation.travel(supply.cell, stove) + supply.luck);
    trips.min().filter(|&time| time < NEVER).map(|time| time + 2 * situation.tuning().reaction_time)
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
