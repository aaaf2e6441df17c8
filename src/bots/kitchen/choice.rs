//! Choosing what to cook next, and where.

use rand::{Rng, RngExt};

use super::{
    errand::ErrandAction,
    project::{Project, has_condiment, is_planned},
    situation::{NEVER, Situation},
};
use crate::{
    content::{Cell, FoodId, TICKS_PER_SECOND, Ticks, Tile},
    sim::kitchen::{Lying, Stove},
};

/// The percentage of its worth that a dish keeps when there is one more than is ordered, for a
/// later order. A second spare is worth nothing.
const SURPLUS_PERCENT: u64 = 25;
/// The most dishes of the menu that are considered for cooking ahead.
/// On a longer menu, cooking ahead is a poor bet anyway.
const MENU_IN_MIND: usize = 24;

/// How long a crew expects to wait for a part that only a partner can fetch. It would rather cook
/// whatever it has been handed.
const PARTNERS_WHIM: Ticks = 12 * TICKS_PER_SECOND;

/// How long a crew expects to wait for a board that is in use, and leaves a rival's load on one alone.
const BOARD_PATIENCE: Ticks = 8 * TICKS_PER_SECOND;

/// The dish that pays best for its time on the nearest free stove or board, or else the one that is `asked` for.
pub(super) fn next_project(
    situation: &Situation,
    projects: &[Project],
    spare: &[(Cell, FoodId)],
    asked: Option<FoodId>,
    dice: &mut impl Rng,
) -> Option<Project> {
    let stove = may_take_stove(situation, projects)
        .then(|| free_station(Tile::Stove, situation, projects))
        .flatten();
    let board = free_station(Tile::Board, situation, projects)
        .filter(|_| projects.iter().all(|project| !project.lacks_helper));
    stove.or(board)?;
    let frame = situation.frame;

    let book = situation.book();
    let ready = spare.iter().filter(|&&(_, food)| book.food(food).dish.is_some()).count();
    let cooks_ahead = ready < situation.skill.spare_dishes;

    let mut dishes: Vec<FoodId> = frame.orders.iter().map(|order| order.dish).collect();
    dishes.extend(situation.rules.map.menu.iter().take(MENU_IN_MIND).filter(|_| cooks_ahead));
    dishes.sort_unstable();
    dishes.dedup();
    dishes.retain(|&dish| asked.is_none_or(|asked| asked == dish));
    let offers = dishes.into_iter().filter_map(|dish| {
        let under_way = on_the_way(situation, dish, projects, spare);
        // Working out the effort is the slow part, so a dish of which there are too many goes first.
        if asked.is_none()
            && under_way > frame.orders.iter().filter(|order| order.dish == dish).count()
        {
            return None;
        }
        let station = if book.station(dish) == Tile::Board { board? } else { stove? };
        let (makes, effort) = match dish {
            FoodId::HOT_POT => best_hot_pot(situation, projects, station, spare)?,
            _ => (dish, effort_for(situation, dish, station, spare)?),
        };
        let time = Some(effort.work + effort.cooking).filter(|&time| time < frame.clock.left())?;
        let orders = frame.orders.iter().filter(|order| order.dish == dish);
        let last = orders.clone().max_by_key(|order| order.expires_at);
        let demand = orders.filter(|order| order.expires_at > situation.now() + time).count();
        let is_surplus = asked.is_none() && demand.checked_sub(under_way)? == 0;
        let whim = situation.skill.whim_percent;
        let percent = dice.random_range(100 - whim..=100 + whim)
            * if is_surplus { SURPLUS_PERCENT } else { 100 };
        let (points, give_up_at) = match last {
            Some(order) => (order.pays(makes, book), order.expires_at + time),
            None => (book.food(dish).dish?.score, situation.now() + 2 * time),
        };
        let project = Project {
            dish: makes,
            station,
            helper: None,
            lacks_helper: false,
            give_up_at,
            is_ahead: last.is_none(),
        };
        // While a pot cooks, its chef is free for other things.
        let queueing = if board.is_none() && book.needs_board(dish) {
            BOARD_PATIENCE * projects.len() as Ticks
        } else {
            0
        };
        let cost = effort.work + queueing + effort.cooking / 2 + 1;
        Some((points as u64 * percent * 1000 / u64::from(cost), project))
    });
    offers.max_by_key(|&(worth, _)| worth).map(|(_, project)| project)
}

/// Whether the crew has hands to spare, and somewhere to use them.
pub(super) fn has_room(situation: &Situation, projects: &[Project]) -> bool {
    projects.len() < situation.crews_part(situation.skill.dishes)
        && (may_take_stove(situation, projects) || !situation.stations.boards.is_empty())
}

/// Whether the crew is within its fair share of the stoves.
fn may_take_stove(situation: &Situation, projects: &[Project]) -> bool {
    let frame = situation.frame;
    let is_in_use = |stove: &&Stove| {
        is_planned(stove.cell, projects)
            || situation.live_pot(stove.cell).is_some_and(|pot| situation.is_crew(pot.by))
    };
    let share = situation.layout().stations(Tile::Stove).len().div_ceil(frame.scores.len());
    let allowed = share
        .saturating_sub(situation.has_partner.into())
        .clamp(1, situation.crews_part(situation.skill.stoves));
    frame.stoves.iter().filter(is_in_use).count() < allowed
}

/// The unused stove or board nearest to home, of those from which the team can serve.
pub(super) fn free_station(
    kind: Tile,
    situation: &Situation,
    projects: &[Project],
) -> Option<Cell> {
    // What the crew has left on a board only needs clearing away.
    let is_unused = |cell: Cell| {
        situation.user(cell).is_none_or(|chef| {
            kind == Tile::Board && (situation.is_crew(chef) || is_abandoned(cell, situation))
        })
    };
    let all = situation.stations.workplaces(kind);
    let mut unused = all.to_vec();
    unused.retain(|&cell| !is_planned(cell, projects) && is_unused(cell));
    // Nothing holds a board, so teams that took each other's would undo each other's work for ever.
    if kind == Tile::Board
        && !unused.is_empty()
        && all.iter().any(|&cell| !situation.is_on_rivals_side(cell))
    {
        unused.retain(|&cell| !situation.is_on_rivals_side(cell));
    }
    unused.sort_by_cached_key(|&cell| situation.travel_from_home(cell));
    unused.into_iter().find(|&cell| {
        situation.is_in_teams_reach(cell) && situation.nearest_counter(cell).is_some()
    })
}

/// Whether rivals have left something on a board, and gone away.
pub(super) fn is_abandoned(board: Cell, situation: &Situation) -> bool {
    let frame = situation.frame;
    let is_old = |lying: &Lying| {
        lying.by.is_none_or(|by| by.team() != situation.team)
            && situation.now() - lying.since > BOARD_PATIENCE
    };
    situation.layout().tile(board) == Tile::Board
        && frame.pile(board).all(is_old)
        && frame
            .chefs
            .iter()
            .all(|chef| chef.id.team() == situation.team || chef.body.cell().steps_to(board) > 1)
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
    let is_in_crews_reach = |cell: Cell| {
        situation.members().any(|chef| situation.travel(chef.body.cell(), cell) < NEVER)
    };
    let trips = situation.supplies(food, spare).map(|supply| {
        let is_up_to_partner =
            situation.has_partner && situation.is_divided() && !is_in_crews_reach(supply.cell);
        2 * situation.haul(supply.cell, stove, ErrandAction::Toss)
            + supply.luck
            + if is_up_to_partner { PARTNERS_WHIM } else { 0 }
    });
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
        let kind = situation.book().station(food);
        match situation.book().cook_time(food) {
            Some(_) if situation.stations.workplaces(kind).is_empty() => return None,
            Some(time) if kind == Tile::Board => effort.work += time,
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
    let is_others_load = |&&cell: &&Cell| {
        let kinds = frame.kinds(cell);
        !kinds.is_empty()
            && situation.user(cell).is_some_and(|chef| !situation.is_crew(chef))
            && kinds.iter().all(|kind| situation.book().parts(dish).contains(kind))
    };
    let whole = planned.chain(cooking).chain(carried).chain(ready);
    whole.filter(|food| food.is(dish)).count()
        + situation
            .stations
            .workplaces(situation.book().station(dish))
            .iter()
            .filter(is_others_load)
            .count()
}
