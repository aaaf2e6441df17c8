//! The bytes of an observation, and their names. 0 always means none.

use crate::content::{Cookbook, Direction, FoodId, Item, Keyword, Ticks, Tile, keywords};

/// The bytes of a cell.
pub const CHANNELS: [&str; 8] =
    ["tile", "food", "item", "mover", "state", "side", "contents", "amount"];

/// The bytes that begin the last row. The orders follow them.
pub const STATUS: [&str; 16] = [
    "food",
    "item",
    "facing",
    "x",
    "y",
    "x_in_cell",
    "y_in_cell",
    "stunned",
    "dash_wait",
    "talent",
    "seat",
    "team",
    "share_left",
    "seconds_left",
    "phase",
    "channels_reversed",
];

pub(super) type Channels = [u8; CHANNELS.len()];

pub(super) const TILE: usize = 0;
pub(super) const FOOD: usize = 1;
pub(super) const ITEM: usize = 2;
pub(super) const MOVER: usize = 3;
pub(super) const STATE: usize = 4;
pub(super) const SIDE: usize = 5;
pub(super) const CONTENTS: usize = 6;
pub(super) const AMOUNT: usize = 7;

/// The unit of short times. It is one cell of walking.
const BEAT: Ticks = 12;

keywords! {
    pub(super) enum State: "state" {
        None = "none",
        Cooking = "cooking",
        Done = "done",
        Burnt = "burnt",
        Chopping = "chopping",
        Trap = "trap",
        Glue = "glue",
        Warning = "warning",
        Raised = "raised",
        North = "north",
        East = "east",
        South = "south",
        West = "west",
    }
}

keywords! {
    /// Chefs come after these, one for each way to face.
    pub(super) enum Mover: "mover" {
        None = "none",
        Flight = "flight",
        Goose = "goose",
        Chariot = "chariot",
    }
}

keywords! {
    pub(super) enum Side: "side" {
        None = "none",
        Own = "own",
        Rival = "rival",
    }
}

pub(super) fn chef(facing: Direction) -> u8 {
    Mover::ALL.len() as u8 + facing as u8
}

/// A tile as it is before anything happens on it.
pub(super) fn tile(tile: Tile) -> Channels {
    let mut channels = Channels::default();
    channels[TILE] = 1 + tile.index() as u8;
    channels[STATE] = tile.direction().map_or(0, |way| State::North as u8 + way as u8 / 2);
    channels[AMOUNT] = tile.number().unwrap_or(0);
    channels
}

/// In a cookbook of over 254 foods, the last ones share a code.
pub(super) fn food(food: Option<FoodId>) -> u8 {
    food.map_or(0, |food| capped(u32::from(food.index) + 1))
}

pub(super) fn item(item: Option<Item>) -> u8 {
    item.map_or(0, |item| 1 + item as u8)
}

/// The beats from `now` until `then`, rounded up.
pub(super) fn beats(now: Ticks, then: Ticks) -> u8 {
    capped(then.saturating_sub(now).div_ceil(BEAT))
}

pub(super) fn capped(number: u32) -> u8 {
    number.min(u8::MAX.into()) as u8
}

/// For each kind of code, its names by their numbers.
pub fn legends(book: &Cookbook) -> Vec<(&'static str, Vec<String>)> {
    fn names<K: Keyword>() -> Vec<String> {
        K::ALL.iter().map(|word| word.name().to_owned()).collect()
    }
    let after = |zero: &str, rest: Vec<String>| [vec![zero.to_owned()], rest].concat();
    let foods = book.ids().take(u8::MAX.into()).map(|food| book.food(food).name.clone());
    let chefs = Direction::ALL.map(|way| format!("chef_{}", way.name()));
    vec![
        ("tile", after("Unseen", Tile::all().map(Tile::name).collect())),
        ("food", after("none", foods.collect())),
        ("item", after("none", Item::ALL.map(|item| item.name().to_owned()).into())),
        ("mover", [names::<Mover>(), chefs.into()].concat()),
        ("state", names::<State>()),
        ("side", names::<Side>()),
        ("facing", names::<Direction>()),
    ]
}
