//! The first line that a program is sent: all that stays the same for the whole match.

use std::hash::{Hash, Hasher};

use rustc_stable_hash::StableSipHasher128;
use serde_json::{Value, json};

use super::{
    PROTOCOL,
    turn::{cells, cells_a_second, xy},
};
use crate::{
    content::{Cell, Cookbook, FoodId, Map, TICKS_PER_SECOND},
    seats::SeatId,
    sim::kitchen::{Frame, Rules},
};

pub(super) fn greeting(chefs: &[SeatId], frame: &Frame, rules: &Rules, seed: u64) -> Value {
    let (book, tuning) = (&rules.content.cookbook, &rules.content.tuning);
    let team = chefs[0].team();
    // The seed is hashed and cut short, so that a bot cannot predict the kitchen's dice.
    let mut hasher = StableSipHasher128::new();
    (seed, team).hash(&mut hasher);
    json!({
        "type": "hello",
        "protocol": PROTOCOL,
        "team": team,
        "chefs": chefs,
        "seed": Hasher::finish(&hasher) as u32,
        "ticks_per_second": TICKS_PER_SECOND,
        "length": frame.clock.length,
        "map": map(&rules.map, book),
        "recipes": book.ids().filter_map(|food| recipe(food, book)).collect::<Vec<_>>(),
        "hot_pot": {
            "from": names(book.hot_pot.parts.iter().copied(), book),
            "fewest_kinds": book.hot_pot.fewest_kinds,
            "most_kinds": book.hot_pot.most_kinds,
            "cook_ticks": book.hot_pot.cook_time,
        },
        "rules": {
            "house_rules": rules.has_house_rules,
            "throw_speed": cells_a_second(tuning.throws.speed),
            "catch_reach": cells(tuning.throws.catch_reach),
            "raw_food_ticks": rules.aids.stretch(tuning.raw_food_life),
        },
    })
}

fn map(map: &Map, book: &Cookbook) -> Value {
    let size = map.layout.size();
    let row = |y: i32| (0..size.x).map(|x| map.layout.tile(Cell::new(x, y)).sign()).collect();
    let food_points = map.pools.iter().map(
        |(&cell, pool)| json!({ "cell": xy(cell), "pool": names(pool.iter().copied(), book) }),
    );
    json!({
        "id": map.id,
        "width": size.x,
        "height": size.y,
        "rows": (0..size.y).map(row).collect::<Vec<String>>(),
        "starts": map.starts.map(xy),
        "food_points": food_points.collect::<Vec<_>>(),
        "menu": names(map.dishes(), book),
    })
}

fn recipe(id: FoodId, book: &Cookbook) -> Option<Value> {
    let food = book.food(id);
    let recipe = food.recipe.as_ref()?;
    Some(json!({
        "makes": food.name,
        "from": names(recipe.parts.iter().copied(), book),
        "cook_ticks": recipe.cook_time,
        "points": food.dish.map(|dish| dish.score),
    }))
}

fn names(foods: impl Iterator<Item = FoodId>, book: &Cookbook) -> Vec<&str> {
    foods.map(|food| book.food(food).name.as_str()).collect()
}
