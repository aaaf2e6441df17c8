//! Carrying a running match over to new content.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Flight, FoodPoint, Goose, Hands, Lying, Order, Rules, Stove, Thing};
use crate::content::FoodId;

/// Every place where a match keeps a [`FoodId`].
#[derive(SystemParam)]
pub(super) struct FoodHolders<'w, 's> {
    geese: Query<'w, 's, &'static mut Goose>,
    hands: Query<'w, 's, &'static mut Hands>,
    lying: Query<'w, 's, &'static mut Lying>,
    flights: Query<'w, 's, &'static mut Flight>,
    stoves: Query<'w, 's, &'static mut Stove>,
    food_points: Query<'w, 's, &'static mut FoodPoint>,
    orders: Query<'w, 's, (Entity, &'static mut Order)>,
}

/// Switches a match to new rules, matching foods by name. A food that is gone becomes a dark dish,
/// and its orders are withdrawn.
pub(super) fn adopt(
    In(new): In<Rules>,
    mut rules: ResMut<Rules>,
    mut holders: FoodHolders,
    mut commands: Commands,
) {
    let (old_book, new_book) = (&rules.content.cookbook, &new.content.cookbook);
    let find = |food: FoodId| new_book.translate(food, old_book);
    let carry = |food: &mut FoodId| *food = find(*food).unwrap_or(FoodId::DARK);
    let carry_thing = |thing: &mut Thing| {
        if let Thing::Food(food) = thing {
            carry(food);
        }
    };

    for mut hands in &mut holders.hands {
        hands.food.iter_mut().for_each(carry);
    }
    for mut goose in &mut holders.geese {
        goose.food.iter_mut().for_each(carry);
    }
    for mut lying in &mut holders.lying {
        carry_thing(&mut lying.thing);
    }
    for mut flight in &mut holders.flights {
        carry_thing(&mut flight.thing);
    }
    for mut stove in &mut holders.stoves {
        stove.pot.iter_mut().for_each(|pot| carry(&mut pot.makes));
    }
    for mut point in &mut holders.food_points {
        point.stock = point.stock.and_then(find);
    }
    for (entity, mut order) in &mut holders.orders {
        match find(order.dish).filter(|&dish| new_book.food(dish).dish.is_some()) {
            Some(dish) => order.dish = dish,
            None => commands.entity(entity).despawn(),
        }
    }
    *rules = new;
}
