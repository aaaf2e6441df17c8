//! Follows the learner through the kitchen's steps, forwards and, after a mishap, back.

use bevy::prelude::*;

use super::{CHEF, Lesson};
use crate::{
    content::{Cell, FoodId, KitchenGoal, LessonStep, Tile},
    replay::Game,
    seats::SeatId,
    session::{
        LiveContent, SessionSystems,
        games::kitchen::LiveKitchen,
        modes::lobby::Lobby,
        play::{AddPlanner, Live, MatchPlan, Purpose, Seat, Seating},
    },
    sim::kitchen::{Aids, Frame, KitchenEvent, Rules, Staging, Thing},
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Lesson>.and_then(resource_exists::<Live<LiveKitchen>>);
    app.add_planner(Game::Kitchen, Purpose::Lesson, plan)
        .add_systems(Update, (follow, provide).chain().after(SessionSystems::Apply).run_if(is_on));
}

fn plan(
    live: Res<LiveContent>,
    lobby: Res<Lobby>,
    mut lesson: ResMut<Lesson>,
    mut seating: ResMut<Seating>,
) -> Option<MatchPlan> {
    lesson.step = 0;
    SeatId::all().for_each(|seat| seating[seat] = Seat::Nobody);
    seating.add_person(Some(lesson.device));
    let mut own = Lobby::new(&live.content, lobby.seed);
    own.map.clone_from(&live.content.lessons.map.id);
    Some(own.plan_kitchen(&seating, &live.content, Aids { is_assisted: true, ..default() }))
}

/// Food that the dish in hand has no use for, by where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    InHands,
    InPot(Cell),
    OnStove(Cell),
}

/// What the learner can use at that step: the last thing that was lit, and the next with its parts.
fn wanted(step: usize, rules: &Rules) -> Vec<FoodId> {
    let (before, ahead) = rules.content.lessons.kitchen.split_at(step);
    let lit = |other: &LessonStep<KitchenGoal>| match other.until {
        KitchenGoal::Light(food) if other.order == ahead[0].order => Some(food),
        _ => None,
    };
    let (last, next) = (before.iter().rev().find_map(lit), ahead.iter().find_map(lit));
    let parts = next.iter().flat_map(|&food| rules.content.cookbook.parts(food));
    parts.copied().chain(last).chain(next).collect()
}

/// Every food in the learner's hands or at a stove, with the mishap that it would be.
fn in_use(frame: &Frame, rules: &Rules) -> impl Iterator<Item = (FoodId, Mishap)> {
    let held = frame.chef(CHEF).and_then(|chef| Some((chef.hands.food?, Mishap::InHands)));
    let pots =
        frame.stoves.iter().filter_map(|stove| Some((stove.pot?.makes, Mishap::InPot(stove.cell))));
    let piles = frame
        .lying
        .iter()
        .filter(|lying| rules.map.layout.tile(lying.cell) == Tile::Stove)
        .filter_map(|lying| Some((lying.thing.food()?, Mishap::OnStove(lying.cell))));
    held.into_iter().chain(pots).chain(piles)
}

/// The first thing to put right before that step.
pub fn mishap(step: usize, frame: &Frame, rules: &Rules) -> Option<Mishap> {
    rules.content.lessons.kitchen.get(step)?.order?;
    let wanted = wanted(step, rules);
    in_use(frame, rules).find(|(food, _)| !wanted.contains(food)).map(|(_, mishap)| mishap)
}

/// Whether none of the work on the dish is left. Raw food that lies about is no work.
fn is_undone(step: usize, frame: &Frame, rules: &Rules) -> bool {
    let cooked = frame
        .lying
        .iter()
        .filter_map(|lying| lying.thing.food())
        .filter(|&food| !rules.content.cookbook.is_raw(food));
    let wanted = wanted(step, rules);
    !in_use(frame, rules).map(|(food, _)| food).chain(cooked).any(|food| wanted.contains(&food))
}

fn is_met(
    step: &LessonStep<KitchenGoal>,
    frame: &Frame,
    rules: &Rules,
    events: &[KitchenEvent],
) -> bool {
    let (Some(chef), is_stove) =
        (frame.chef(CHEF), |cell| rules.map.layout.tile(cell) == Tile::Stove)
    else {
        return false;
    };
    match step.until {
        KitchenGoal::Reach => step.marks.first().is_none_or(|&mark| mark == chef.body.cell()),
        KitchenGoal::Hold(food) => chef.hands.food == Some(food),
        KitchenGoal::Load(food) => {
            frame.lying.iter().any(|lying| lying.thing == Thing::Food(food) && is_stove(lying.cell))
        }
        KitchenGoal::Light(food) => {
            frame.stoves.iter().any(|stove| stove.pot.is_some_and(|pot| pot.makes == food))
        }
        KitchenGoal::PickUpItem => chef.hands.item.is_some(),
        goal => events.iter().any(|event| match *event {
            KitchenEvent::Served { dish, .. } => goal == KitchenGoal::Serve(dish),
            KitchenEvent::Landed { cell, thing: Thing::Food(food), .. } => {
                goal == KitchenGoal::ThrowToStove(food) && is_stove(cell)
            }
            KitchenEvent::Used { .. } => goal == KitchenGoal::UseItem,
            _ => false,
        }),
    }
}

fn follow(
    running: Res<Live<LiveKitchen>>,
    mut lesson: ResMut<Lesson>,
    mut events: MessageReader<KitchenEvent>,
) {
    let (frame, rules) = (running.kitchen_match.frame(), running.kitchen_match.rules());
    let (steps, events): (_, Vec<_>) =
        (&rules.content.lessons.kitchen, events.read().copied().collect());
    let Some(current) = steps.get(lesson.step) else { return };
    // Somebody who lights or serves ahead of the coach has no need of the steps between.
    let is_passed = |&(index, step): &(usize, &LessonStep<KitchenGoal>)| {
        let is_milestone = matches!(step.until, KitchenGoal::Light(_) | KitchenGoal::Serve(_));
        (index == lesson.step || (is_milestone && step.order == current.order))
            && is_met(step, frame, rules, &events)
    };
    if let Some((index, _)) = steps.iter().enumerate().skip(lesson.step).rfind(is_passed) {
        lesson.step = index + 1;
    } else if current.order.is_some()
        && is_undone(lesson.step, frame, rules)
        && events.iter().any(|event| {
            matches!(event, KitchenEvent::Binned { .. } | KitchenEvent::Spoiled { .. })
        })
    {
        lesson.step = steps.iter().position(|step| step.order == current.order).unwrap_or_default();
    }
}

fn provide(mut running: ResMut<Live<LiveKitchen>>, lesson: Res<Lesson>) {
    let (frame, rules) = (running.kitchen_match.frame(), running.kitchen_match.rules());
    let Some(step) = rules.content.lessons.kitchen.get(lesson.step) else { return };
    let order =
        step.order.filter(|&dish| !frame.is_ordered(dish)).map(|dish| Staging::Order { dish });
    let is_there = |thing: Thing| {
        frame.lying.iter().any(|lying| lying.thing == thing)
            || frame.flights.iter().any(|flight| flight.thing == thing)
            || frame.chefs.iter().any(|chef| chef.hands.item.map(Thing::Item) == Some(thing))
    };
    let cell = step
        .marks
        .iter()
        .copied()
        .find(|&cell| rules.map.layout.is_walkable(cell))
        .unwrap_or(rules.map.starts[CHEF.team().index()][0]);
    let gift = step
        .gift
        .map(Thing::Item)
        .filter(|&thing| !is_there(thing))
        .map(|thing| Staging::Lay { thing, cell });
    order.into_iter().chain(gift).for_each(|staging| running.kitchen_match.stage(staging));
}
