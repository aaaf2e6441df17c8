//! The first line that a program is sent: all that stays the same for the whole match.

use std::hash::{Hash, Hasher};

use rustc_stable_hash::StableSipHasher128;
use serde_json::{Value, json};

use super::{
    PROTOCOL,
    turn::{cells, cells_a_second, xy},
};
use crate::{
    content::{Cell, Cookbook, Direction, FoodId, Keyword, Map, TICKS_PER_SECOND, Tile},
    seats::{SEATS, SeatId},
    sim::kitchen::{Frame, Rules},
};

pub(super) fn greeting(chefs: &[SeatId], frame: &Frame, rules: &Rules, seed: u64) -> Value {
    let (book, tuning) = (&rules.content.cookbook, &rules.content.tuning);
    let team = chefs[0].team();
    // The seed is hashed and cut short, so that a bot cannot predict the kitchen's dice.
    let mut hasher = StableSipHasher128::new();
    (seed, team).hash(&mut hasher);
    let recipes = |needs_board: bool| {
        let foods = book.ids().filter(|&food| book.needs_board(food) == needs_board);
        let mark = |(food, mut recipe): (FoodId, Value)| {
            if needs_board {
                recipe["on_board"] = json!(book.station(food) == Tile::Board);
            }
            recipe
        };
        foods.filter_map(|food| Some((food, recipe(food, book)?))).map(mark).collect::<Value>()
    };
    json!({
        "type": "hello",
        "protocol": PROTOCOL,
        "team": team,
        "chefs": chefs.iter().map(|chef| chef.index()).collect::<Value>(),
        "seed": Hasher::finish(&hasher) as u32,
        "ticks_per_second": TICKS_PER_SECOND,
        "length": frame.clock.length,
        "map": map(&rules.map, frame, book),
        "recipes": recipes(false),
        "board_recipes": recipes(true),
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
            "dash_cooldown_ticks": rules.house().dash_cooldown,
            "raw_food_ticks": rules.aids.stretch(tuning.raw_food_life),
        },
    })
}

fn map(map: &Map, frame: &Frame, book: &Cookbook) -> Value {
    let size = map.layout.size();
    // A program that knows only `rows` may count on floor that it need only wait for.
    let basic = |cell: Cell| {
        let signs = map.layouts().map(|layout| layout.tile(cell).basic_sign());
        let lasting = if map.phases.repeats {
            signs.min_by_key(|&sign| sign != Tile::Floor.sign())
        } else {
            signs.last()
        };
        lasting.unwrap_or(Tile::Wall.sign())
    };
    let rows = |sign: &dyn Fn(Cell) -> char| -> Vec<String> {
        (0..size.y).map(|y| (0..size.x).map(|x| sign(Cell::new(x, y))).collect()).collect()
    };
    let phases = map.layouts().enumerate().map(|(phase, layout)| {
        let rows = rows(&|cell| layout.tile(cell).sign());
        json!({ "ticks": map.phases.lengths.get(phase), "rows": rows })
    });
    let links = map.layout.cells().filter_map(|cell| {
        let tile = map.layout.tile(cell);
        let (number, direction) = (tile.number(), tile.direction().map(Direction::name));
        (number.is_some() || direction.is_some())
            .then(|| json!({ "cell": xy(cell), "number": number, "direction": direction }))
    });
    let food_points = map.pools.iter().map(
        |(&cell, pool)| json!({ "cell": xy(cell), "pool": names(pool.iter().copied(), book) }),
    );
    json!({
        "id": map.id,
        "width": size.x,
        "height": size.y,
        "rows": rows(&basic),
        "phases": phases.collect::<Value>(),
        "phases_repeat": map.phases.repeats,
        "links": links.collect::<Value>(),
        "starts": starts(map, frame).map(xy),
        "food_points": food_points.collect::<Vec<_>>(),
        "menu": names(map.dishes(), book),
    })
}

/// Where the chef with each id begins. A seat that is empty has its pair's start, or else the first team's.
fn starts(map: &Map, frame: &Frame) -> [Cell; SEATS] {
    let mut starts = [map.starts[0][0]; SEATS];
    let playing: Vec<SeatId> = frame.chefs.iter().map(|chef| chef.id).collect();
    for chefs in [SeatId::all().collect(), playing] {
        map.place(&chefs).into_iter().for_each(|(chef, cell)| starts[chef.index()] = cell);
    }
    starts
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
