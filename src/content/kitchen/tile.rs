//! What can stand in a cell.

use serde::{Deserialize, Serialize};

/// Floor, or a fixture. Maps' legends use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tile {
    Floor,
    Wall,
    Table,
    FoodPoint,
    Stove,
    Bin,
    ServingPoint,
}

struct Row {
    tile: Tile,
    sign: char,
    stops_feet: bool,
    stops_throws: bool,
    is_station: bool,
    art: &'static str,
}

/// All that is known of each tile, in the order of [`Tile`].
#[rustfmt::skip]
const TABLE: [Row; 7] = [
    Row { tile: Tile::Floor,        sign: '.', stops_feet: false, stops_throws: false, is_station: false, art: "kitchen/floor" },
    Row { tile: Tile::Wall,         sign: '#', stops_feet: true,  stops_throws: true,  is_station: false, art: "kitchen/wall_top" },
    Row { tile: Tile::Table,        sign: 'T', stops_feet: true,  stops_throws: false, is_station: true,  art: "kitchen/table" },
    Row { tile: Tile::FoodPoint,    sign: 'F', stops_feet: true,  stops_throws: true,  is_station: true,  art: "kitchen/stall" },
    Row { tile: Tile::Stove,        sign: 'S', stops_feet: true,  stops_throws: false, is_station: true,  art: "kitchen/stove_idle" },
    Row { tile: Tile::Bin,          sign: 'B', stops_feet: true,  stops_throws: false, is_station: true,  art: "kitchen/bin" },
    Row { tile: Tile::ServingPoint, sign: '@', stops_feet: true,  stops_throws: true,  is_station: true,  art: "kitchen/hatch" },
];

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.tile)
    }

    /// The character that stands for it, for programs, in scenarios and in new maps.
    pub fn sign(self) -> char {
        TABLE[self as usize].sign
    }

    pub fn of_sign(sign: char) -> Option<Self> {
        Self::all().find(|tile| tile.sign() == sign)
    }

    #[inline]
    pub fn stops_feet(self) -> bool {
        TABLE[self as usize].stops_feet
    }

    /// Whether a thrown thing bounces off it, rather than flying over.
    #[inline]
    pub fn stops_throws(self) -> bool {
        TABLE[self as usize].stops_throws
    }

    /// Whether it is a fixture that chefs have a use for.
    pub fn is_station(self) -> bool {
        TABLE[self as usize].is_station
    }

    /// The name of its drawing.
    pub fn art(self) -> &'static str {
        TABLE[self as usize].art
    }
}
