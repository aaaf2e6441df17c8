//! What happened in a tick, for whoever shows, counts or records it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ChefId, TeamId, Thing};
use crate::content::{Cell, FoodId};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KitchenEvent {
    Took {
        chef: ChefId,
        thing: Thing,
        cell: Cell,
    },
    Put {
        chef: ChefId,
        thing: Thing,
        cell: Cell,
    },
    Threw {
        chef: ChefId,
        thing: Thing,
    },
    Bounced {
        at: IVec2,
    },
    Landed {
        thing: Thing,
        cell: Cell,
    },
    Caught {
        chef: ChefId,
        thing: Thing,
    },
    Binned {
        thing: Thing,
        cell: Cell,
    },
    Spoiled {
        food: FoodId,
        cell: Cell,
    },
    Restocked {
        food: FoodId,
        cell: Cell,
    },
    /// `portions` counts every piece of food that went into the pot.
    Lit {
        chef: ChefId,
        cell: Cell,
        portions: usize,
    },
    Cooked {
        food: FoodId,
        cell: Cell,
    },
    Burnt {
        team: TeamId,
        cell: Cell,
    },
    Emptied {
        chef: ChefId,
        food: FoodId,
        cell: Cell,
    },
    Ordered {
        dish: FoodId,
    },
    Expired {
        dish: FoodId,
    },
    Served {
        chef: ChefId,
        dish: FoodId,
        points: i32,
        cell: Cell,
    },
    Swapped {
        pusher: ChefId,
        pushed: ChefId,
    },
}
