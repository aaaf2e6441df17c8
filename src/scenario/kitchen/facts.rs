//! Compares what a scenario expects with what there is.

use super::stage::KitchenRun;
use crate::{
    content::{CELL, Length, TICKS_PER_SECOND, Tile, scenario::kitchen::Fact},
    scenario::{differs, hundredths},
    sim::kitchen::{Score, Thing},
};

pub(super) fn check(fact: &Fact, stage: &KitchenRun) -> Result<(), String> {
    let (frame, book) = (&stage.frame, &stage.rules().content.cookbook);
    let name = |thing: Option<Thing>| match thing {
        Some(Thing::Food(food)) => book.food(food).name.clone(),
        Some(Thing::Item(item)) => item.name().to_owned(),
        None => "nothing".to_owned(),
    };
    let standing = |team| {
        let ranking = Score::ranking(&frame.scores);
        ranking
            .into_iter()
            .find(|(_, score)| score.team == team)
            .expect("a chef's team has a score")
    };
    let mismatch = match fact {
        Fact::Position(who, (x, y)) => {
            let position = stage.chef(*who)?.body.position;
            differs(&(hundredths(*x), hundredths(*y)), (cells(position.x), cells(position.y)))
        }
        Fact::Food(who, food) => differs(food, name(stage.chef(*who)?.hands.food.map(Thing::Food))),
        Fact::Item(who, item) => differs(item, name(stage.chef(*who)?.hands.item.map(Thing::Item))),
        Fact::Speed(who, speed) => differs(
            &hundredths(*speed),
            cells(stage.chef(*who)?.abilities.speed * TICKS_PER_SECOND as Length),
        ),
        Fact::Stunned(who, is) => differs(is, stage.chef(*who)?.stunned_until.is_some()),
        Fact::Sees(who, spot, does) => {
            differs(does, frame.sight_of(&[stage.chef(*who)?.id]).covers(stage.cell(*spot, &[])?))
        }
        Fact::Pile(spot, things) => differs(
            things,
            frame.pile(stage.cell(*spot, &[])?).map(|lying| name(Some(lying.thing))).collect(),
        ),
        Fact::Pot(spot, food) => {
            let pot = frame.stove(stage.cell(*spot, &[Tile::Stove])?).and_then(|stove| stove.pot);
            differs(food, name(pot.map(|pot| Thing::Food(pot.contents(frame.clock.now)))))
        }
        Fact::Stock(spot, food) => {
            let stock = frame
                .food_point(stage.cell(*spot, &[Tile::FoodPoint])?)
                .and_then(|point| point.stock);
            differs(food, name(stock.map(Thing::Food)))
        }
        Fact::Loose(count) => differs(count, frame.lying.len()),
        Fact::Traps(who, count) => {
            differs(count, frame.seen_by(&[stage.chef(*who)?.id]).traps.len())
        }
        Fact::Orders(dish, count) => {
            let dish = stage.dish(dish)?;
            differs(count, frame.orders.iter().filter(|order| order.dish == dish).count())
        }
        Fact::Score(who, points) => differs(points, standing(stage.chef(*who)?.id.team()).1.points),
        Fact::Place(who, place) => differs(place, standing(stage.chef(*who)?.id.team()).0),
        Fact::Floor(spot, is) => {
            differs(is, frame.ground(stage.rules()).is_floor(stage.cell(*spot, &[])?))
        }
        Fact::Warned(spot, is) => {
            let cell = stage.cell(*spot, &[])?;
            differs(is, frame.threats(stage.rules()).any(|threat| threat.cell == cell))
        }
        Fact::Goose(food) => {
            let goose = frame.mechanics.geese.first().ok_or("there is no nest in the room")?;
            differs(food, name(goose.food.map(Thing::Food)))
        }
        Fact::Over(is) => differs(is, frame.clock.is_over()),
    };
    mismatch.map_or(Ok(()), |found| Err(format!("expected {fact:?}, found {found}")))
}

fn cells(length: Length) -> f64 {
    hundredths(f64::from(length) / f64::from(CELL))
}
