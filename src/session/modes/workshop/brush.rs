//! What a cell of a map can be painted with.

use crate::{
    content::{Direction, MAX_LINK, Tile, document::Part},
    seats::TEAMS,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Any tile but a food point.
    Tile(Tile),
    /// A start of the team with this index, from 0.
    Start(usize),
    /// The food point that has this character in the legend.
    Stall(char),
    /// The entry of the legend with this character, which changes with the phases, and its opening tile.
    Phased(char, Tile),
}

impl Brush {
    pub const FLOOR: Self = Self::Tile(Tile::Floor);

    /// A brush for each tile but food points, which have one for each pool.
    pub fn plain() -> impl Iterator<Item = Self> {
        Tile::all().filter(|&tile| tile != Tile::FoodPoint).map(Self::Tile)
    }

    pub fn tile(self) -> Tile {
        match self {
            Self::Tile(tile) | Self::Phased(_, tile) => tile,
            Self::Start(_) => Tile::Floor,
            Self::Stall(_) => Tile::FoodPoint,
        }
    }

    /// Its mirror image: across if the lower bit of `flips` is set, and down if the higher one is.
    pub(super) fn flipped(self, flips: usize) -> Self {
        match self {
            Self::Start(team) => Self::Start(team ^ flips),
            // A passage has only two ends, so the other two corners get a passage of their own.
            Self::Tile(Tile::Passage(number)) if matches!(flips, 1 | 2) => {
                Self::Tile(Tile::Passage(number % MAX_LINK + 1))
            }
            Self::Tile(tile) if let Some(way) = tile.direction() => {
                let bit = if matches!(way, Direction::East | Direction::West) { 1 } else { 2 };
                Self::Tile(tile.facing(if flips & bit == 0 { way } else { way.turned(4) }))
            }
            brush => brush,
        }
    }

    pub(super) fn read(sign: char, meaning: Part) -> Option<Self> {
        match &*meaning.variant() {
            "FoodPoint" => Some(Self::Stall(sign)),
            "Start" => {
                let team = (meaning.children().next()?.number()? as usize).checked_sub(1)?;
                (team < TEAMS).then_some(Self::Start(team))
            }
            "Phased" => {
                let opening = meaning.children().next()?.children().next();
                Some(Self::Phased(
                    sign,
                    opening
                        .and_then(|tile| ron::from_str(&tile.variant()).ok())
                        .unwrap_or(Tile::Floor),
                ))
            }
            word => {
                let detail = meaning.children().next();
                let tile = Tile::all().find(|tile| tile.name() == word)?;
                let number = detail
                    .and_then(Part::number)
                    .map_or(1, |number| (number as u8).clamp(1, MAX_LINK));
                Some(Self::Tile(
                    tile.numbered(number)
                        .facing(detail.and_then(Part::keyword).unwrap_or(Direction::East)),
                ))
            }
        }
    }
}
