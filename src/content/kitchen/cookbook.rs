//! Every kind of food, and what cooks into what.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::content::{HotPot, Ticks, Tile};

/// A kind of food in one [`Cookbook`]. Another cookbook may number the same kind differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FoodId {
    pub(crate) index: u16,
    /// How many kinds went into a hot pot. It is 0 for any other food.
    pub(crate) grade: u8,
}

impl FoodId {
    /// What a stove makes of a wrong mix, and of a pot that is emptied too soon.
    pub const DARK: Self = Self::new(0);
    /// What a stove makes of a pot that is left too long.
    pub const BURNT: Self = Self::new(1);
    /// Any hot pot, as an order asks for it.
    pub const HOT_POT: Self = Self::new(2);
    pub const BUILT_IN_NAMES: [&str; 3] = ["dark_dish", "burnt_dish", "hot_pot"];

    pub(crate) const fn new(index: u16) -> Self {
        Self { index, grade: 0 }
    }

    pub fn hot_pot(kinds: u8) -> Self {
        Self { grade: kinds, ..Self::HOT_POT }
    }

    pub fn hot_pot_kinds(self) -> Option<u8> {
        (self.grade > 0).then_some(self.grade)
    }

    /// Whether this food fills an order for `dish`.
    pub fn is(self, dish: Self) -> bool {
        self.index == dish.index
    }

    pub fn is_worthless(self) -> bool {
        self == Self::DARK || self == Self::BURNT
    }
}

#[derive(Clone, Debug)]
pub struct Food {
    pub name: String,
    /// How the food is cooked. `None` for ingredients, hot pot and worthless dishes.
    pub recipe: Option<Recipe>,
    /// The food's score and order time. `None` if it cannot be ordered.
    pub dish: Option<Dish>,
}

#[derive(Clone, Debug)]
pub struct Recipe {
    /// What goes into the pot, in the order written, with no kind twice.
    pub parts: Vec<FoodId>,
    /// On a board, this is the time that one chef takes.
    pub cook_time: Ticks,
    /// Where it is made: on a stove or a board.
    pub station: Tile,
}

#[derive(Clone, Copy, Debug)]
pub struct Dish {
    pub score: i32,
    pub order_time: Ticks,
}

/// A recipe that a set of foods could become, and the parts that are still missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub makes: FoodId,
    pub missing: Vec<FoodId>,
}

/// Checked recipes: no two share a station and a set of parts, and none leads back to itself.
#[derive(Clone, Debug, Default)]
pub struct Cookbook {
    pub hot_pot: HotPot,
    pub(crate) foods: Vec<Food>,
    pub(crate) by_name: HashMap<String, FoodId>,
    pub(crate) by_parts: HashMap<(Tile, BTreeSet<FoodId>), FoodId>,
}

impl Cookbook {
    pub fn food(&self, id: FoodId) -> &Food {
        &self.foods[usize::from(id.index)]
    }

    pub fn contains(&self, id: FoodId) -> bool {
        usize::from(id.index) < self.foods.len()
    }

    pub fn find(&self, name: &str) -> Option<FoodId> {
        self.by_name.get(name).copied()
    }

    /// This book's id for a `food` of the book `from`, matched by name.
    pub fn translate(&self, food: FoodId, from: &Self) -> Option<FoodId> {
        Some(FoodId { index: self.find(&from.food(food).name)?.index, ..food })
    }

    pub fn ids(&self) -> impl Iterator<Item = FoodId> + use<> {
        (0..self.foods.len() as u16).map(FoodId::new)
    }

    /// The dishes with a fixed recipe.
    pub fn dishes(&self) -> impl Iterator<Item = FoodId> {
        self.ids().filter(|&id| self.food(id).dish.is_some() && id != FoodId::HOT_POT)
    }

    pub fn recipe_count(&self) -> usize {
        self.by_parts.len()
    }

    /// Whether a food is a raw ingredient, which only a food point gives.
    pub fn is_raw(&self, id: FoodId) -> bool {
        self.food(id).recipe.is_none() && usize::from(id.index) >= FoodId::BUILT_IN_NAMES.len()
    }

    /// What goes into the pot to make a food. Empty if it has no recipe.
    pub fn parts(&self, id: FoodId) -> &[FoodId] {
        self.food(id).recipe.as_ref().map_or(&[], |recipe| &recipe.parts)
    }

    /// How long a food cooks. `None` unless it has a recipe or is a hot pot.
    pub fn cook_time(&self, id: FoodId) -> Option<Ticks> {
        let hot_pot = id.is(FoodId::HOT_POT).then_some(self.hot_pot.cook_time);
        hot_pot.or(self.food(id).recipe.as_ref().map(|recipe| recipe.cook_time))
    }

    /// Where a food is made. Whatever has no recipe counts as a stove's.
    pub fn station(&self, id: FoodId) -> Tile {
        self.food(id).recipe.as_ref().map_or(Tile::Stove, |recipe| recipe.station)
    }

    /// Whether a food, or anything that leads to it, is made on a board.
    pub fn needs_board(&self, id: FoodId) -> bool {
        self.chain([id]).into_iter().any(|food| self.station(food) == Tile::Board)
    }

    /// The food that a `station` makes of exactly this set of kinds.
    pub fn made_from(&self, station: Tile, kinds: &BTreeSet<FoodId>) -> Option<FoodId> {
        self.by_parts.get(&(station, kinds.clone())).copied()
    }

    /// The `foods` and everything that leads to them, each once, parts before wholes.
    pub fn chain(&self, foods: impl IntoIterator<Item = FoodId>) -> Vec<FoodId> {
        let (mut chain, mut seen) = (Vec::new(), BTreeSet::new());
        for food in foods {
            self.extend_chain(food, &mut chain, &mut seen);
        }
        chain
    }

    fn extend_chain(&self, food: FoodId, chain: &mut Vec<FoodId>, seen: &mut BTreeSet<FoodId>) {
        if seen.insert(food) {
            for &part in self.parts(food) {
                self.extend_chain(part, chain, seen);
            }
            chain.push(food);
        }
    }

    /// Each of the `candidates` that `kinds` could still be completed into, on that `station`.
    pub fn forecasts(
        &self,
        station: Tile,
        kinds: &BTreeSet<FoodId>,
        candidates: impl IntoIterator<Item = FoodId>,
    ) -> impl Iterator<Item = Forecast> {
        candidates.into_iter().filter(move |&food| self.station(food) == station).filter_map(
            |makes| {
                let parts = self.parts(makes);
                kinds.iter().all(|kind| parts.contains(kind)).then(|| Forecast {
                    makes,
                    missing: parts.iter().copied().filter(|part| !kinds.contains(part)).collect(),
                })
            },
        )
    }
}
