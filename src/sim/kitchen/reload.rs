//! Carrying a running match over to new content.

use bevy::{ecs::query::QueryData, prelude::*};

use super::{All, Chefs, Flight, FoodPoint, Goose, Lying, Order, Rules, Stove, Thing};
use crate::content::FoodId;

/// Every place where a match keeps a [`FoodId`].
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct FoodHolders {
    geese: &'static mut All<Goose>,
    chefs: &'static mut Chefs,
    lying: &'static mut All<Lying>,
    flights: &'static mut All<Flight>,
    stoves: &'static mut All<Stove>,
    food_points: &'static mut All<FoodPoint>,
    orders: &'static mut All<Order>,
}

/// Switches a match to new rules, matching foods by name. A food that is gone becomes a dark dish,
/// and its orders are withdrawn.
pub(super) fn adopt(In(new): In<Rules>, kitchen: Single<(&mut Rules, FoodHolders)>) {
    let (mut rules, mut holders) = kitchen.into_inner();
    let (old_book, new_book) = (&rules.content.cookbook, &new.content.cookbook);
    let find = |food: FoodId| new_book.translate(food, old_book);

    let things = (holders.lying.iter_mut().map(|lying| &mut lying.thing))
        .chain(holders.flights.iter_mut().map(|flight| &mut flight.thing));
    let foods = (holders.chefs.iter_mut().flat_map(|chef| &mut chef.hands.food))
        .chain(holders.geese.iter_mut().flat_map(|goose| &mut goose.food))
        .chain(holders.stoves.iter_mut().flat_map(|stove| &mut stove.pot).map(|pot| &mut pot.makes))
        .chain(things.filter_map(|thing| match thing {
            Thing::Food(food) => Some(food),
            Thing::Item(_) => None,
        }));
    for food in foods {
        *food = find(*food).unwrap_or(FoodId::DARK);
    }
    for point in holders.food_points.iter_mut() {
        point.stock = point.stock.and_then(find);
    }
    holders.orders.retain_mut(|order| {
        let dish = find(order.dish).filter(|&dish| new_book.food(dish).dish.is_some());
        dish.inspect(|&dish| order.dish = dish).is_some()
    });
    *rules = new;
}
