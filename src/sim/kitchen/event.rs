//! What happened in a tick, for whoever shows, counts or records it.

use bevy::prelude::*;

use super::Thing;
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
    /// A team lost points to a mine. `points` is negative.
    Fined { team: TeamId, points: i32, cell: Cell },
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
            | Self::Fined { cell, .. } => Some(cell),
            _ => None,
        }
    }
}
