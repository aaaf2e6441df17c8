//! The messages that tell a program about a frame. Things go by name, and lengths are in cells.

use bevy::math::IVec2;
use serde_json::{Value, json};

use crate::{
    bots::policy::{OBSERVATION_BYTES, Observer},
    content::{CELL, Cell, FoodId, Item, Keyword, Length, TICKS_PER_SECOND},
    seats::SeatId,
    sim::kitchen::{Chef, Doneness, Flight, Frame, MechanicsFrame, Pot, Rules, Thing},
};

/// The `turn` message of the program that plays those `chefs`.
pub(super) fn turn(
    frame: &Frame,
    chefs: &[SeatId],
    rules: &Rules,
    observer: Option<&mut Observer>,
) -> String {
    let view = &frame.seen_by(chefs);
    let now = view.clock.now;
    let name = |food: FoodId| food_name(food, rules);
    let mut turn = json!({
        "type": "turn",
        "tick": now,
        "scores": view.scores,
        "orders": list(&view.orders, |order| json!({
            "dish": name(order.dish), "points": order.points, "expires_at": order.expires_at,
        })),
        "chefs": list(&view.chefs, |each| chef(each, rules)),
        "stoves": list(&view.stoves, |stove| json!({
            "cell": xy(stove.cell),
            "held_by": view.holder(stove.cell),
            "pot": stove.pot.map(|each| pot(each, view, rules)),
        })),
        "food_points": list(&view.food_points, |point| json!({
            "cell": xy(point.cell), "stock": point.stock.map(name), "wait": point.wait(rules, now),
        })),
        "things": list(&view.lying, |lying| {
            let (food, item) = names(lying.thing, rules);
            let by = lying.by.map(SeatId::index);
            json!({ "cell": xy(lying.cell), "food": food, "item": item, "by": by })
        }),
        "flights": list(&view.flights, |each| flight(each, view, rules)),
        "glue": list(&view.glue, |patch| json!({
            "cell": xy(patch.centre), "reach": patch.reach, "until": patch.until,
        })),
        "traps": list(&view.traps, |trap| json!({ "cell": xy(trap.cell), "item": trap.item.name() })),
    });
    if rules.map.has_mechanics() || rules.house().dash_cooldown > 0 {
        turn["mechanics"] = mechanics(view, rules);
    }
    if let Some(observer) = observer {
        let mut bytes = vec![0; chefs.len() * OBSERVATION_BYTES];
        observer.observe(view, rules, chefs, &mut bytes);
        turn["observations"] = bytes.chunks(OBSERVATION_BYTES).collect();
    }
    turn.to_string()
}

fn mechanics(view: &Frame, rules: &Rules) -> Value {
    let (now, map) = (view.clock.now, &rules.map);
    let MechanicsFrame { terrain, boards, gangplanks, chariots, rocks: _, geese, dashes } =
        &view.mechanics;
    let boards = boards.iter().filter_map(|board| {
        let (food, work, needed) = view.chopping(board.cell, rules)?;
        let (makes, left) = (food_name(food, rules), needed.saturating_sub(work));
        Some(json!({ "cell": xy(board.cell), "makes": makes, "ticks_left": left }))
    });
    let chariots = chariots.iter().filter_map(|chariot| chariot.place(now, map));
    let warnings = view
        .threats(rules)
        .map(|threat| json!({ "of": threat.peril, "cell": xy(threat.cell), "at": threat.at }));
    json!({
        "phase": terrain.phase,
        "channels_reversed": terrain.is_reversed,
        "boards": boards.collect::<Value>(),
        "gangplanks": list(gangplanks, |plank| json!({
            "number": plank.number, "down": terrain.raised >> plank.number & 1 == 0,
        })),
        "chariots": chariots.map(|(at, _)| json!({ "position": position(at) })).collect::<Value>(),
        "geese": list(geese, |goose| json!({
            "position": position(goose.position(now)),
            "food": goose.food.map(|food| food_name(food, rules)),
        })),
        "dashes": list(dashes, |dash| json!({
            "chef": dash.chef.index(), "ready_at": dash.ready_at,
        })),
        "warnings": warnings.collect::<Value>(),
    })
}

pub(super) fn end(frame: &Frame) -> String {
    json!({ "type": "end", "scores": frame.scores }).to_string()
}

fn chef(chef: &Chef, rules: &Rules) -> Value {
    json!({
        "id": chef.id.index(),
        "team": chef.id.team(),
        "position": position(chef.body.position),
        "cell": xy(chef.body.cell()),
        "facing": chef.body.facing.name(),
        "food": chef.hands.food.map(|food| food_name(food, rules)),
        "item": chef.hands.item.map(Item::name),
        "talent": chef.talent.name(),
        "speed": cells_a_second(chef.abilities.speed),
        "throw_range": cells(chef.abilities.throw_range),
        "sight": chef.abilities.sight,
        "stunned_until": chef.stunned_until,
    })
}

fn pot(pot: Pot, view: &Frame, rules: &Rules) -> Value {
    json!({
        "team": pot.by.team(),
        "makes": food_name(pot.makes, rules),
        "state": match pot.doneness(view.clock.now) {
            Doneness::Cooking => "cooking",
            Doneness::Done => "done",
            Doneness::Burnt => "burnt",
        },
        "done_at": pot.done_at,
        "open_at": pot.open_at,
        "burnt_at": pot.burnt_at,
    })
}

fn flight(flight: &Flight, view: &Frame, rules: &Rules) -> Value {
    let (food, item) = names(flight.thing, rules);
    json!({
        "position": position(flight.trajectory.position()),
        "cell": xy(flight.trajectory.landing(view.layout(rules))),
        "food": food,
        "item": item,
        "by": flight.by.index(),
    })
}

fn list<T>(items: &[T], describe: impl Fn(&T) -> Value) -> Value {
    items.iter().map(describe).collect()
}

fn food_name(food: FoodId, rules: &Rules) -> &str {
    &rules.content.cookbook.food(food).name
}

/// A thing's name as a food, or as an item. The two are kept apart because they may share a name.
fn names(thing: Thing, rules: &Rules) -> (Option<&str>, Option<&str>) {
    match thing {
        Thing::Food(food) => (Some(food_name(food, rules)), None),
        Thing::Item(item) => (None, Some(item.name())),
    }
}

pub(super) fn xy(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y]
}

/// A length in cells, to four decimal places, which is enough to tell any two positions apart.
pub(super) fn cells(length: Length) -> f64 {
    (f64::from(length) * 1e4 / f64::from(CELL)).round() / 1e4
}

pub(super) fn cells_a_second(speed: Length) -> f64 {
    cells(speed * TICKS_PER_SECOND as Length)
}

fn position(position: IVec2) -> [f64; 2] {
    position.to_array().map(cells)
}
