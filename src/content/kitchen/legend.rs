//! What the characters of a map's picture stand for, and the layouts that they draw.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;

use crate::{
    content::{
        Cell, Cookbook, Direction, FoodId, Grid, LEAST_WARNING, Layout, MAX_LINK, Phases, Ticks,
        Tile,
        read::{
            limits::MAX_PHASES,
            literal::{Entries, Literal},
            source::Source,
        },
    },
    seats::TEAMS,
};

/// A legend, as written.
pub(crate) type LegendFields<'a> = Entries<Literal<'a>, Meaning<'a>>;

/// What a character stands for, as written.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub(crate) enum Meaning<'a> {
    Floor,
    Wall,
    Table,
    Stove,
    Bin,
    ServingPoint,
    FoodPoint(Vec<Literal<'a>>),
    Start(Literal<'a>),
    Board,
    Water,
    Lava,
    Wet,
    Channel(Literal<'a>),
    Sluice,
    Gangplank(Literal<'a>),
    Lever(Literal<'a>),
    Plate(Literal<'a>),
    Passage(Literal<'a>),
    Track(Literal<'a>),
    Rockfall,
    Nest,
    Phased(Vec<Literal<'a>>),
}

/// The same, with its names resolved.
#[derive(Clone)]
pub(crate) enum Symbol {
    Plain(Tile),
    /// The ingredients that it draws from. With none, it gives whatever is needed.
    FoodPoint(Arc<[FoodId]>),
    Start {
        team: usize,
    },
    /// Its tile in each phase. The last one stays for any further phases.
    Phased(Arc<[Tile]>),
}

impl Symbol {
    pub fn tile(&self, phase: usize) -> Tile {
        match self {
            Self::Plain(tile) => *tile,
            Self::FoodPoint(_) => Tile::FoodPoint,
            Self::Start { .. } => Tile::Floor,
            Self::Phased(tiles) => {
                tiles.get(phase).or(tiles.last()).copied().unwrap_or(Tile::Floor)
            }
        }
    }
}

/// Reads a legend for a map with that many `phases`.
pub(crate) fn read(
    source: &Source,
    fields: &LegendFields,
    book: &Cookbook,
    phases: usize,
) -> BTreeMap<char, Symbol> {
    let mut legend = BTreeMap::new();
    for (key, meaning) in &fields.0 {
        let symbol = meaning.resolve(source, *key, book, phases);
        match source.string(*key).map(|text| text.parse::<char>()) {
            Some(Ok(character)) if legend.insert(character, symbol).is_some() => {
                source.fault(key.text(), format!("`{character}` is in the legend twice"));
            }
            Some(Err(_)) => source.fault(key.text(), "a key of the legend is one character"),
            _ => {}
        }
    }
    legend
}

impl Meaning<'_> {
    fn resolve(&self, source: &Source, key: Literal, book: &Cookbook, phases: usize) -> Symbol {
        let number = |&written: &Literal| source.count(written, 1..=MAX_LINK.into()) as u8;
        let way = |&written: &Literal| {
            let way = source.keyword(written).unwrap_or(Direction::East);
            if way.is_diagonal() {
                source.fault(written.text(), "expected North, East, South or West");
            }
            way
        };
        Symbol::Plain(match self {
            Self::Floor => Tile::Floor,
            Self::Wall => Tile::Wall,
            Self::Table => Tile::Table,
            Self::Stove => Tile::Stove,
            Self::Bin => Tile::Bin,
            Self::ServingPoint => Tile::ServingPoint,
            Self::Board => Tile::Board,
            Self::Water => Tile::Water,
            Self::Lava => Tile::Lava,
            Self::Wet => Tile::Wet,
            Self::Channel(written) => Tile::Channel(way(written)),
            Self::Sluice => Tile::Sluice,
            Self::Gangplank(written) => Tile::Gangplank(number(written)),
            Self::Lever(written) => Tile::Lever(number(written)),
            Self::Plate(written) => Tile::Plate(number(written)),
            Self::Passage(written) => Tile::Passage(number(written)),
            Self::Track(written) => Tile::Track(way(written)),
            Self::Rockfall => Tile::Rockfall,
            Self::Nest => Tile::Nest,
            Self::FoodPoint(pool) => {
                let pool = book.resolve(source, pool, "raw ingredient", |id| book.is_raw(id));
                return Symbol::FoodPoint(pool.into());
            }
            Self::Start(team) => {
                return Symbol::Start { team: source.count(*team, 1..=TEAMS as u32) as usize - 1 };
            }
            Self::Phased(tiles) => return phased(source, key, tiles, phases),
        })
    }
}

fn phased(source: &Source, key: Literal, tiles: &[Literal], phases: usize) -> Symbol {
    if !(1..=phases).contains(&tiles.len()) {
        let message = format!(
            "this has tiles for {} phases, but `phase_seconds` gives the lengths of {phases}",
            tiles.len()
        );
        source.fault(key.text(), message);
    }
    let changing = || Tile::all().filter(|tile| tile.can_change());
    let tile = |written: &Literal| {
        let word = written.word();
        changing().find(|tile| tile.name().eq_ignore_ascii_case(&word)).unwrap_or_else(|| {
            let names: Vec<String> = changing().map(Tile::name).collect();
            let message = format!("a phase can bring only {}; found `{word}`", names.join(", "));
            source.fault(written.text(), message);
            Tile::Floor
        })
    };
    Symbol::Phased(tiles.iter().take(MAX_PHASES).map(tile).collect())
}

/// Reads how long each phase lasts. A map with none written has one phase, which never ends.
pub(crate) fn phase_lengths(source: &Source, written: &[Literal]) -> Vec<Ticks> {
    if let Some(extra) = written.get(MAX_PHASES) {
        let message = format!("found {} phases; the limit is {MAX_PHASES}", written.len());
        source.fault(extra.text(), message);
    }
    let lengths = written.iter().take(MAX_PHASES);
    lengths.map(|&length| source.seconds(length, 2.0 * LEAST_WARNING)).collect()
}

/// The layouts that a picture of `symbols` draws.
pub(crate) fn layouts(
    symbols: &Grid<Symbol>,
    lengths: Vec<Ticks>,
    repeats: bool,
    starts: &[Cell],
) -> (Layout, Phases) {
    let tiles = (0..lengths.len().max(1)).map(|phase| symbols.map(|symbol| symbol.tile(phase)));
    Phases::new(tiles.collect(), lengths, repeats, starts)
}
