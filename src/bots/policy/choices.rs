//! What a policy can choose to do.

use bevy::math::IVec2;

use crate::{
    content::{CELL, Direction},
    sim::kitchen::{Action, ChefCommand, Slot},
};

/// How many cells a Space gate is jumped by.
const JUMP: i32 = 4;

/// Each choice's name and command, by its number.
pub const CHOICES: [(&str, ChefCommand); 28] = [
    ("stay", ChefCommand { walk: None, face: None, action: None }),
    ("north", walk(Direction::North)),
    ("east", walk(Direction::East)),
    ("south", walk(Direction::South)),
    ("west", walk(Direction::West)),
    ("north_east", walk(Direction::NorthEast)),
    ("south_east", walk(Direction::SouthEast)),
    ("south_west", walk(Direction::SouthWest)),
    ("north_west", walk(Direction::NorthWest)),
    ("take", act(Action::Take)),
    ("put_food", act(Action::Put(Slot::Food))),
    ("light", act(Action::Light)),
    ("empty_pot", act(Action::EmptyPot)),
    ("serve", act(Action::Serve)),
    ("chop", act(Action::Chop)),
    ("pull", act(Action::Pull)),
    ("dash", act(Action::Dash)),
    ("take_underfoot", act(Action::TakeUnderfoot)),
    ("throw_food_3", throw(Slot::Food, 3)),
    ("throw_food_6", throw(Slot::Food, 6)),
    ("throw_food_10", throw(Slot::Food, 10)),
    ("put_item", act(Action::Put(Slot::Item))),
    ("throw_item_6", throw(Slot::Item, 6)),
    ("use_item", act(Action::USE)),
    ("gate_north", jump(0, -JUMP)),
    ("gate_east", jump(JUMP, 0)),
    ("gate_south", jump(0, JUMP)),
    ("gate_west", jump(-JUMP, 0)),
];

/// The command with that `number`, or a message that gives the range.
#[inline]
pub fn choice(number: i64) -> Result<ChefCommand, String> {
    let found = usize::try_from(number).ok().and_then(|index| CHOICES.get(index));
    let range = || format!("an action is from 0 to {}; found {number}", CHOICES.len() - 1);
    found.map(|&(_, command)| command).ok_or_else(range)
}

const fn walk(way: Direction) -> ChefCommand {
    ChefCommand { walk: Some(way), face: None, action: None }
}

const fn act(action: Action) -> ChefCommand {
    ChefCommand { walk: None, face: None, action: Some(action) }
}

const fn throw(slot: Slot, cells: i32) -> ChefCommand {
    act(Action::Throw { slot, distance: cells * CELL })
}

const fn jump(x: i32, y: i32) -> ChefCommand {
    act(Action::Use { offset: IVec2::new(x, y) })
}
