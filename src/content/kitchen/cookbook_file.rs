//! Reads `assets/recipes.ron` into a [`Cookbook`].

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;

use super::hot_pot::HotPotFields;
use crate::content::{
    Cookbook, Dish, Food, FoodId, Recipe, Tile,
    read::{
        limits::{MAX_INGREDIENTS, MAX_NUMBER, MAX_RECIPE_DEPTH, MAX_RECIPE_PARTS, MAX_RECIPES},
        literal::Literal,
        source::Source,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct RecipesFile<'a> {
    format: Literal<'a>,
    ingredients: Vec<Literal<'a>>,
    intermediates: Vec<RecipeFields<'a>>,
    dishes: Vec<DishFields<'a>>,
    hot_pot: HotPotFields<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct RecipeFields<'a> {
    id: Literal<'a>,
    from: Vec<Literal<'a>>,
    cook_seconds: Literal<'a>,
    board: Option<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct DishFields<'a> {
    id: Literal<'a>,
    from: Vec<Literal<'a>>,
    cook_seconds: Literal<'a>,
    board: Option<Literal<'a>>,
    score: Literal<'a>,
    order_seconds: Literal<'a>,
}

pub(crate) fn read(source: &Source) -> Option<Cookbook> {
    let file: RecipesFile = source.parse()?;
    if file.dishes.is_empty() {
        source.fault(file.format.text(), "there must be at least one dish");
    }
    let mut recipes: Vec<_> = file.intermediates.into_iter().map(|fields| (fields, None)).collect();
    recipes.extend(file.dishes.into_iter().map(|dish| dish.split(source)));
    let recipe_ids: Vec<Literal> = recipes.iter().map(|(fields, _)| fields.id).collect();
    check_count(source, &file.ingredients, MAX_INGREDIENTS, "ingredients")?;
    check_count(source, &recipe_ids, MAX_RECIPES, "recipes")?;

    let mut book = Cookbook::default();
    for name in FoodId::BUILT_IN_NAMES {
        book.add(name.to_owned());
    }
    for &id in &file.ingredients {
        book.declare(source, id);
    }
    // Declare all the names first, so that a recipe may use one from further down the file.
    let declared: Vec<_> = recipe_ids.iter().map(|&id| book.declare(source, id)).collect();
    for ((fields, dish), &id) in recipes.iter().zip(&declared) {
        if let Some(id) = id {
            book.define(source, id, fields, *dish);
        }
    }
    let places = declared.into_iter().zip(recipe_ids);
    check_chains(source, &book, places.filter_map(|(id, place)| Some((id?, place))));
    let (hot_pot, terms) = file.hot_pot.resolve(source, &book);
    book.hot_pot = hot_pot;
    book.foods[usize::from(FoodId::HOT_POT.index)].dish = Some(terms);
    Some(book)
}

fn check_count(source: &Source, ids: &[Literal], limit: usize, what: &str) -> Option<()> {
    let Some(first_extra) = ids.get(limit) else {
        return Some(());
    };
    let message = format!("found {} {what}; the limit is {limit}", ids.len());
    source.fault(first_extra.text(), message);
    None
}

impl<'a> DishFields<'a> {
    fn split(self, source: &Source) -> (RecipeFields<'a>, Option<Dish>) {
        let dish = Dish {
            score: source.count(self.score, 1..=MAX_NUMBER) as i32,
            order_time: source.seconds(self.order_seconds, 1.0),
        };
        let Self { id, from, cook_seconds, board, .. } = self;
        (RecipeFields { id, from, cook_seconds, board }, Some(dish))
    }
}

impl Cookbook {
    fn add(&mut self, name: String) -> FoodId {
        let id = FoodId::new(self.foods.len() as u16);
        self.by_name.insert(name.clone(), id);
        self.foods.push(Food { name, recipe: None, dish: None });
        id
    }

    fn declare(&mut self, source: &Source, literal: Literal) -> Option<FoodId> {
        let name = source.name(literal)?;
        if self.find(&name).is_some() {
            source.fault(literal.text(), format!("there is already a food called `{name}`"));
            return None;
        }
        Some(self.add(name))
    }

    fn define(&mut self, source: &Source, id: FoodId, fields: &RecipeFields, dish: Option<Dish>) {
        let place = fields.id.text();
        let count = fields.from.len();
        if !(1..=MAX_RECIPE_PARTS).contains(&count) {
            let message = format!("a recipe has 1 to {MAX_RECIPE_PARTS} parts; found {count}");
            return source.fault(place, message);
        }
        let parts = self.resolve(source, &fields.from, "food", |food| {
            !food.is_worthless() && food != FoodId::HOT_POT
        });
        let kinds: BTreeSet<FoodId> = parts.iter().copied().collect();
        let is_chopped = fields.board.is_some_and(|board| source.switch(board));
        let (station, word) =
            if is_chopped { (Tile::Board, "board") } else { (Tile::Stove, "stove") };
        if kinds.len() == count
            && let Some(twin) = self.by_parts.insert((station, kinds), id)
        {
            let twin = &self.food(twin).name;
            source
                .fault(place, format!("`{twin}` has the same parts, so a {word} could not choose"));
        }
        let cook_time = source.seconds(fields.cook_seconds, 0.1);
        let food = &mut self.foods[usize::from(id.index)];
        food.recipe = Some(Recipe { parts, cook_time, station });
        food.dish = dish;
    }

    /// The dishes with a fixed recipe that `names` lists, and whether it also lists hot pot.
    pub(crate) fn resolve_menu(&self, source: &Source, names: &[Literal]) -> (Vec<FoodId>, bool) {
        let mut menu = self.resolve(source, names, "dish", |id| self.food(id).dish.is_some());
        let has_hot_pot = menu.extract_if(.., |dish| *dish == FoodId::HOT_POT).count() > 0;
        (menu, has_hot_pot)
    }

    /// The foods that `names` lists, each of which must be a `kind`, and be listed once.
    pub(crate) fn resolve(
        &self,
        source: &Source,
        names: &[Literal],
        kind: &str,
        is_kind: impl Fn(FoodId) -> bool,
    ) -> Vec<FoodId> {
        let (mut foods, mut seen) = (Vec::new(), BTreeSet::new());
        for &literal in names {
            let (Some(name), place) = (source.name(literal), literal.text()) else {
                continue;
            };
            match self.find(&name) {
                Some(id) if !is_kind(id) => source.fault(place, format!("`{name}` is no {kind}")),
                Some(id) if seen.insert(id) => foods.push(id),
                Some(_) => source.fault(place, format!("`{name}` is listed twice")),
                None => {
                    let known = self.ids().filter(|&id| is_kind(id));
                    source.unknown(place, kind, &name, known.map(|id| &*self.food(id).name));
                }
            }
        }
        foods
    }
}

/// Reports the first recipe that needs itself, or that takes too many steps.
fn check_chains<'a>(
    source: &Source,
    book: &Cookbook,
    recipes: impl Iterator<Item = (FoodId, Literal<'a>)>,
) {
    let places: Vec<_> = recipes.collect();
    let mut depths = HashMap::new();
    for &(start, start_place) in &places {
        let mut trail = Vec::new();
        if depth(book, start, &mut trail, &mut depths).is_some_and(|d| d <= MAX_RECIPE_DEPTH) {
            continue;
        }
        let last = trail.last().copied();
        let cycle = trail.iter().position(|&food| Some(food) == last).map(|at| &trail[at..]);
        return match cycle {
            Some(cycle @ [first, _, ..]) => {
                let names: Vec<&str> = cycle.iter().map(|&id| &*book.food(id).name).collect();
                let place = places.iter().find(|(id, _)| id == first).map_or(start_place, |p| p.1);
                source.fault(place.text(), format!("recipe cycle: {}", names.join(" needs ")));
            }
            _ => {
                let limit = MAX_RECIPE_DEPTH;
                let message =
                    format!("this takes over {limit} steps in a row; the limit is {limit}");
                source.fault(start_place.text(), message);
            }
        };
    }
}

/// The most cooking steps in a row that `food` takes.
/// `None` if `trail` ends in a cycle or is too long.
fn depth(
    book: &Cookbook,
    food: FoodId,
    trail: &mut Vec<FoodId>,
    known: &mut HashMap<FoodId, usize>,
) -> Option<usize> {
    if let Some(&depth) = known.get(&food) {
        return Some(depth);
    }
    let is_cycle = trail.contains(&food);
    trail.push(food);
    if is_cycle || trail.len() > MAX_RECIPE_DEPTH + 1 {
        return None;
    }
    let mut deepest = 0;
    for &part in book.parts(food) {
        deepest = deepest.max(depth(book, part, trail, known)? + 1);
    }
    trail.pop();
    known.insert(food, deepest);
    Some(deepest)
}
