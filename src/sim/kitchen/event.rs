//! What happened in a tick, for whoever shows, counts or records it.

use bevy::prelude::*;

use super::{Peril, Thing};
use crate::{
    content::{Cell, FoodId, Item, Length},
    seats::{SeatId, TeamId},
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum KitchenEvent {
    Took { chef: SeatId, thing: Thing, cell: Cell },
    Put { chef: SeatId, thing: Thing, cell: Cell },
    Threw { chef: SeatId, thing: Thing },
    Bounced { at: IVec2 },
    /// A throw came to rest. `chef` threw it, over that `length`.
    Landed { chef: SeatId, thing: Thing, cell: Cell, length: Length },
    Caught { chef: SeatId, thing: Thing, thrower: SeatId, length: Length },
    Binned { thing: Thing, cell: Cell },
    Spoiled { food: FoodId, cell: Cell },
    Restocked { food: FoodId, cell: Cell },
    /// A stove was lit. `portions` counts every piece of food that went into the pot.
    Lit { chef: SeatId, cell: Cell, portions: usize },
    Cooked { food: FoodId, cell: Cell },
    Burnt { lit_by: SeatId, cell: Cell },
    /// A pot was emptied. A dark dish `is_dark` even if it has also burnt.
    Emptied { chef: SeatId, food: FoodId, cell: Cell, lit_by: SeatId, is_dark: bool },
    Ordered { dish: FoodId },
    Expired { dish: FoodId },
    Served { chef: SeatId, dish: FoodId, points: i32, cell: Cell },
    Swapped { pusher: SeatId, pushed: SeatId },
    Appeared { item: Item, cell: Cell },
    Used { chef: SeatId, item: Item },
    Jumped { chef: SeatId, from: Cell, to: Cell },
    Sprung { victim: SeatId, by: SeatId, item: Item, cell: Cell, is_absorbed: bool },
    /// A team lost points to a mine, or to an order that lapsed. `points` is negative.
    Fined { team: TeamId, points: i32, cell: Cell },
    /// A chef made one stroke on a board.
    Chopped { chef: SeatId, cell: Cell },
    /// A board's recipe was finished.
    Prepared { chef: SeatId, food: FoodId, cell: Cell },
    /// A thing was lost to water, lava or a wall.
    Sank { thing: Thing, cell: Cell },
    /// A lever or a sluice was worked.
    Pulled { chef: SeatId, cell: Cell },
    /// A plate was stepped on, or left.
    Pressed { cell: Cell, is_down: bool },
    /// A gangplank came down, or rose.
    Swung { cell: Cell, is_down: bool },
    Warned { peril: Peril, cell: Cell },
    /// The next phase began.
    Shifted,
    /// A rock landed.
    Crashed { cell: Cell },
    /// A chariot or a rock hit a chef.
    Struck { chef: SeatId, cell: Cell },
    /// A chef was moved out of `cell`, since its floor had gone.
    Swept { chef: SeatId, cell: Cell },
    /// A goose took food.
    Stole { food: FoodId, cell: Cell },
    /// A chef, or their throw, hit a goose.
    Shooed { chef: SeatId, cell: Cell },
    Dashed { chef: SeatId },
    Bumped { chef: SeatId, by: SeatId },
}

impl KitchenEvent {
    /// The cell where the event happened, if it happened in one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Took { cell, .. }
            | Self::Put { cell, .. }
            | Self::Landed { cell, .. }
            | Self::Binned { cell, .. }
            | Self::Spoiled { cell, .. }
            | Self::Restocked { cell, .. }
            | Self::Lit { cell, .. }
            | Self::Cooked { cell, .. }
            | Self::Burnt { cell, .. }
            | Self::Emptied { cell, .. }
            | Self::Served { cell, .. }
            | Self::Appeared { cell, .. }
            | Self::Sprung { cell, .. }
            | Self::Fined { cell, .. }
            | Self::Chopped { cell, .. }
            | Self::Prepared { cell, .. }
            | Self::Sank { cell, .. }
            | Self::Pulled { cell, .. }
            | Self::Pressed { cell, .. }
            | Self::Swung { cell, .. }
            | Self::Warned { cell, .. }
            | Self::Crashed { cell }
            | Self::Struck { cell, .. }
            | Self::Swept { cell, .. }
            | Self::Stole { cell, .. }
            | Self::Shooed { cell, .. } => Some(cell),
            _ => None,
        }
    }
}
