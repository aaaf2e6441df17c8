//! The kitchen's rules. A match is an entity, stepped by small systems in one fixed order.
//!
//! Commands go in; a [`Frame`] and [`KitchenEvent`]s come out. The same [`Setup`] and the same
//! commands give the same match on any machine.

mod abilities;
mod alarm;
mod blows;
mod boards;
mod channels;
mod chariots;
mod checksum;
mod chefs;
mod clock;
mod command;
mod dashes;
mod effects;
mod encounters;
mod event;
mod flight;
mod floor;
mod food_points;
mod foresight;
mod frame;
mod gangplanks;
mod gate;
mod geese;
mod glue;
mod handling;
mod holds;
mod items;
mod kitchens;
mod mechanics;
mod movement;
mod orders;
mod parts;
mod passages;
mod reload;
mod rocks;
mod rules;
mod score;
mod sight;
mod staging;
mod stoves;
mod terrain;
mod things;
mod tick;
mod tips;
mod trajectory;
mod traps;
mod wet;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

pub use abilities::Abilities;
pub use boards::Board;
pub use chariots::Chariot;
pub use chefs::Body;
pub use clock::Clock;
pub use command::{Action, ChefCommand, ChefCommands};
pub use dashes::Dash;
pub use event::KitchenEvent;
pub use flight::Flight;
pub use floor::has_room_at;
pub use food_points::FoodPoint;
pub use foresight::{Foresight, Inertia};
pub use frame::{Chef, Frame};
pub use gangplanks::Gangplank;
pub use gate::gate_exit;
pub use geese::{Goose, Mood};
pub use glue::Glue;
pub use holds::Hold;
pub use kitchens::{Kitchen, Kitchens};
pub use mechanics::{MechanicsFrame, Peril, Threat};
pub use orders::Order;
pub use rocks::Rock;
pub use rules::{Aids, Rules};
pub use score::Score;
pub use sight::Sight;
pub use staging::Staging;
pub use stoves::{Doneness, Pot, Stove};
pub use terrain::Terrain;
pub use things::{Hands, Lying, Serial, Slot, Thing};
pub use trajectory::Trajectory;
pub use traps::Trap;

use crate::{
    content::{Talent, Ticks},
    seats::{SEATS, SeatId},
};
use chefs::Chefs;
use parts::{All, Awake, BySeat, Events};

/// Goes up whenever the same set-up and commands would play out differently, so that a replay can tell.
pub const RULES_VERSION: u32 = 1;

/// Everything that decides a match, apart from the commands.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    /// The seats that are filled. The map must have room for them: see [`Map::misfit`](crate::content::Map::misfit).
    pub chefs: Vec<SeatId>,
    pub talents: [Talent; SEATS],
    pub length: Ticks,
    pub seed: u64,
}

impl Setup {
    /// A match of the map's own length, with no talents.
    pub fn plain(rules: Rules, chefs: Vec<SeatId>, seed: u64) -> Self {
        let length = rules.map.pace.match_length;
        Self { rules, chefs, talents: [Talent::None; SEATS], length, seed }
    }
}

/// The match's only source of chance.
#[derive(Component, Clone, Deref, DerefMut)]
struct Dice(Xoshiro256PlusPlus);
