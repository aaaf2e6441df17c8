//! What can stand in a cell.

use serde::{Deserialize, Serialize};

use crate::content::Direction;

/// Gangplanks, levers, plates and passages are numbered from 1 to this.
pub const MAX_LINK: u8 = 9;

/// Floor, or a fixture. Maps' legends use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tile {
    Floor,
    Wall,
    Table,
    FoodPoint,
    Stove,
    Bin,
    ServingPoint,
    Board,
    Water,
    Lava,
    /// Floor on which chefs slide.
    Wet,
    /// Carries things that way, until a sluice reverses it.
    Channel(Direction),
    Sluice,
    /// Floor while it is down. The levers and plates with its number lower it, or else a timer does.
    Gangplank(u8),
    Lever(u8),
    Plate(u8),
    /// Leads to the one other passage with its number.
    Passage(u8),
    /// Floor along which a chariot drives that way.
    Track(Direction),
    /// Floor on which rocks fall.
    Rockfall,
    /// Floor where a goose lives.
    Nest,
}

/// How a tile meets feet, throws and hands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Build {
    /// It can be walked on.
    Flat,
    /// Throws pass over it, and things rest on it.
    Low,
    /// Throws pass over it, and what lands in it is lost.
    Deep,
    /// Throws bounce off it.
    Tall,
}

struct Row {
    /// The tile, with the number or direction that a new one has.
    tile: Tile,
    sign: char,
    /// The sign of the basic tile that is most like it.
    basic: char,
    build: Build,
    is_station: bool,
    art: &'static str,
}

/// All that is known of each tile, in the order of [`Tile`].
#[rustfmt::skip]
const TABLE: [Row; 20] = {
    use {Build::*, Direction::East, Tile::*};
    [
        Row { tile: Floor,         sign: '.', basic: '.', build: Flat, is_station: false, art: "kitchen/floor" },
        Row { tile: Wall,          sign: '#', basic: '#', build: Tall, is_station: false, art: "kitchen/wall_top" },
        Row { tile: Table,         sign: 'T', basic: 'T', build: Low,  is_station: true,  art: "kitchen/table" },
        Row { tile: FoodPoint,     sign: 'F', basic: 'F', build: Tall, is_station: true,  art: "kitchen/stall" },
        Row { tile: Stove,         sign: 'S', basic: 'S', build: Low,  is_station: true,  art: "kitchen/stove_idle" },
        Row { tile: Bin,           sign: 'B', basic: 'B', build: Low,  is_station: true,  art: "kitchen/bin" },
        Row { tile: ServingPoint,  sign: '@', basic: '@', build: Tall, is_station: true,  art: "kitchen/hatch" },
        Row { tile: Board,         sign: 'K', basic: 'T', build: Low,  is_station: true,  art: "fixture/board" },
        Row { tile: Water,         sign: '~', basic: '#', build: Deep, is_station: false, art: "baths/pool" },
        Row { tile: Lava,          sign: '!', basic: '#', build: Deep, is_station: false, art: "pompeii/lava" },
        Row { tile: Wet,           sign: ',', basic: '.', build: Flat, is_station: false, art: "baths/wet" },
        Row { tile: Channel(East), sign: '>', basic: '#', build: Low,  is_station: true,  art: "aqueduct/channel" },
        Row { tile: Sluice,        sign: 'Z', basic: '#', build: Low,  is_station: true,  art: "aqueduct/sluice_forward" },
        Row { tile: Gangplank(1),  sign: '=', basic: '.', build: Flat, is_station: false, art: "ostia/gangplank_down" },
        Row { tile: Lever(1),      sign: 'L', basic: '#', build: Low,  is_station: true,  art: "fixture/lever_off" },
        Row { tile: Plate(1),      sign: '_', basic: '.', build: Flat, is_station: false, art: "ostia/plate_up" },
        Row { tile: Passage(1),    sign: 'O', basic: '#', build: Flat, is_station: false, art: "catacombs/passage_moon" },
        Row { tile: Track(East),   sign: '-', basic: '.', build: Flat, is_station: false, art: "circus/track" },
        Row { tile: Rockfall,      sign: ':', basic: '.', build: Flat, is_station: false, art: "pompeii/rock" },
        Row { tile: Nest,          sign: 'N', basic: '.', build: Flat, is_station: false, art: "fixture/nest" },
    ]
};

impl Tile {
    /// One tile of each kind.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TABLE.iter().map(|row| row.tile)
    }

    #[inline]
    fn row(self) -> &'static Row {
        &TABLE[self.index()]
    }

    /// The place of its kind in [`Tile::all`].
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::Floor => 0,
            Self::Wall => 1,
            Self::Table => 2,
            Self::FoodPoint => 3,
            Self::Stove => 4,
            Self::Bin => 5,
            Self::ServingPoint => 6,
            Self::Board => 7,
            Self::Water => 8,
            Self::Lava => 9,
            Self::Wet => 10,
            Self::Channel(_) => 11,
            Self::Sluice => 12,
            Self::Gangplank(_) => 13,
            Self::Lever(_) => 14,
            Self::Plate(_) => 15,
            Self::Passage(_) => 16,
            Self::Track(_) => 17,
            Self::Rockfall => 18,
            Self::Nest => 19,
        }
    }

    /// The tile of [`Tile::all`] that is of the same kind.
    pub fn kind(self) -> Self {
        self.row().tile
    }

    /// The name of its kind, as a legend writes it.
    pub fn name(self) -> String {
        format!("{self:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    }

    /// The character that stands for its kind in scenarios and in new maps.
    pub fn sign(self) -> char {
        self.row().sign
    }

    pub fn of_sign(sign: char) -> Option<Self> {
        Self::all().find(|tile| tile.sign() == sign)
    }

    /// The sign of the contest's tile that is most like it, for programs that know only those seven.
    pub fn basic_sign(self) -> char {
        self.row().basic
    }

    /// Whether it is one of the contest's seven tiles.
    pub fn is_basic(self) -> bool {
        self.sign() == self.basic_sign()
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Gangplank(number)
            | Self::Lever(number)
            | Self::Plate(number)
            | Self::Passage(number) => Some(number),
            _ => None,
        }
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Channel(way) | Self::Track(way) => Some(way),
            _ => None,
        }
    }

    /// This tile with another number, if it has one.
    #[must_use]
    pub fn numbered(self, number: u8) -> Self {
        match self {
            Self::Gangplank(_) => Self::Gangplank(number),
            Self::Lever(_) => Self::Lever(number),
            Self::Plate(_) => Self::Plate(number),
            Self::Passage(_) => Self::Passage(number),
            tile => tile,
        }
    }

    /// This tile with another direction, if it has one.
    #[must_use]
    pub fn facing(self, way: Direction) -> Self {
        match self {
            Self::Channel(_) => Self::Channel(way),
            Self::Track(_) => Self::Track(way),
            tile => tile,
        }
    }

    #[inline]
    pub fn stops_feet(self) -> bool {
        self.row().build != Build::Flat
    }

    /// Whether a thrown thing bounces off it, rather than flying over.
    #[inline]
    pub fn stops_throws(self) -> bool {
        self.row().build == Build::Tall
    }

    /// Whether what lands in it is lost.
    pub fn is_deep(self) -> bool {
        self.row().build == Build::Deep
    }

    /// Whether it is a fixture that chefs have a use for.
    pub fn is_station(self) -> bool {
        self.row().is_station
    }

    /// Whether a phase may put it in a cell or take it away. Whatever has state of its own stays.
    pub fn can_change(self) -> bool {
        use Tile::*;
        matches!(self, Floor | Wall | Table | Water | Lava | Wet | Rockfall)
    }

    /// The name of its drawing.
    pub fn art(self) -> &'static str {
        self.row().art
    }
}
