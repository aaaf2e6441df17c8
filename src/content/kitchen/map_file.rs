//! Reads a file in `maps/` into a [`Map`].

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::math::IVec2;
use serde::Deserialize;

use super::{
    house_rules::HouseRuleFields,
    legend::{self, LegendFields, Symbol},
    mechanics::MechanicFields,
    stars::{StarFields, Stars},
    tuning::PaceFields,
};
use crate::{
    content::{
        Cell, Cookbook, FoodId, Grid, Item, ItemWeights, Looks, Map, Tile, Tuning,
        media::dressing::{self, SceneryFields},
        read::{
            limits::MAP_SIDE,
            literal::{Entries, Literal},
            source::Source,
        },
    },
    seats::TEAMS,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct MapFile<'a> {
    format: Literal<'a>,
    #[serde(default)]
    pace: PaceFields<Option<Literal<'a>>>,
    #[serde(default)]
    menu: Vec<Literal<'a>>,
    /// A party map has its house rules on, and no sight limits.
    #[serde(default)]
    party: bool,
    sight_limits: Option<bool>,
    #[serde(default)]
    tips: bool,
    #[serde(default)]
    stars: StarFields<'a>,
    #[serde(default)]
    house_rules: HouseRuleFields<'a, Option<Literal<'a>>>,
    #[serde(default)]
    mechanics: MechanicFields<'a>,
    #[serde(default)]
    item_weights: Entries<Literal<'a>, Literal<'a>>,
    #[serde(default)]
    phase_seconds: Vec<Literal<'a>>,
    #[serde(default)]
    phases_repeat: bool,
    legend: LegendFields<'a>,
    grid: Vec<Literal<'a>>,
    look: Option<Literal<'a>>,
    #[serde(default)]
    scenery: Vec<SceneryFields<'a>>,
}

pub(crate) fn parse<'a>(source: &'a Source) -> Option<MapFile<'a>> {
    source.parse()
}

impl MapFile<'_> {
    /// The map's look and scenery are checked against `looks`, if there are any.
    pub(crate) fn resolve(
        self,
        source: &Source,
        id: &str,
        tuning: &Tuning,
        book: &Cookbook,
        item_weights: ItemWeights,
        looks: Option<&Looks>,
    ) -> Option<Map> {
        let pace = self.pace.resolve(source, tuning.pace);
        let house_rules = self.house_rules.resolve(source, tuning.house_rules);
        let mechanics = self.mechanics.resolve(source, tuning.mechanics);
        let item_weights = item_weights.amended(source, &self.item_weights);
        let (listed, is_menu_sound) =
            source.attempt(|| self.menu.first().map(|_| book.resolve_menu(source, &self.menu)));
        let lengths = legend::phase_lengths(source, &self.phase_seconds);
        if let Some(short) = lengths.iter().position(|&length| length <= mechanics.warning) {
            source
                .fault(self.phase_seconds[short].text(), "a phase must outlast `warning_seconds`");
        }
        let (legend, is_legend_sound) =
            source.attempt(|| legend::read(source, &self.legend, book, lengths.len()));
        let (symbols, is_understood) = source.attempt(|| self.symbols(source, &legend));
        let symbols = symbols?;
        let mut starts: [Vec<Cell>; TEAMS] = Default::default();
        for cell in symbols.cells() {
            if let Symbol::Start { team } = symbols[cell] {
                starts[team].push(cell);
            }
        }
        let (layout, phases) =
            legend::layouts(&symbols, lengths, self.phases_repeat, &starts.concat());
        let is_possible = |&dish: &FoodId| layout.has(Tile::Board) || !book.needs_board(dish);
        let (menu, serves_hot_pot) =
            listed.unwrap_or_else(|| (book.dishes().filter(is_possible).collect(), true));
        let limits_sight = self.sight_limits.unwrap_or(!self.party);
        let mut map = Map {
            id: id.to_owned(),
            pace,
            house_rules,
            mechanics,
            is_party: self.party,
            has_tips: self.tips,
            stars: Stars::read(source, &self.stars),
            item_weights: if limits_sight {
                item_weights
            } else {
                item_weights.without(Item::Telescope)
            },
            limits_sight,
            dressing: dressing::read(source, self.look, &self.scenery, looks),
            pools: pools(&symbols, &menu, serves_hot_pot, book),
            tracks: layout.tracks(),
            layout,
            phases,
            starts,
            menu,
            serves_hot_pot,
        };
        let report = |flaws: Vec<(Cell, String)>| {
            source
                .attempt(|| {
                    flaws.into_iter().for_each(|(cell, flaw)| source.fault(self.place(cell), flaw))
                })
                .1
        };
        // On a picture that was not understood, these would mostly report echoes.
        if report(map.flawed_starts()) && is_understood {
            report(map.flawed_reach());
            report(map.flawed_mechanics());
            if is_menu_sound && is_legend_sound {
                self.check_supply(source, book, &mut map);
            }
        }
        Some(map)
    }

    fn symbols(&self, source: &Source, legend: &BTreeMap<char, Symbol>) -> Option<Grid<Symbol>> {
        let rows = self.rows(source)?;
        let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
        let mut symbols = Grid::filled(size, Symbol::Plain(Tile::Floor));
        for cell in symbols.cells() {
            let character = rows[cell.y as usize][cell.x as usize];
            match legend.get(&character) {
                Some(symbol) => symbols[cell] = symbol.clone(),
                None => {
                    source.fault(self.place(cell), format!("`{character}` is not in the legend"))
                }
            }
        }
        Some(symbols)
    }

    /// The grid's characters, if they form a rectangle of a playable size.
    fn rows(&self, source: &Source) -> Option<Vec<Vec<char>>> {
        let (min, max) = (MAP_SIDE.start(), MAP_SIDE.end());
        let height = self.grid.len();
        if !MAP_SIDE.contains(&height) {
            let message = format!("a grid has {min} to {max} rows; found {height}");
            source.fault(self.place(Cell::new(0, 0)), message);
            return None;
        }
        let read = |&row: &Literal| Some(source.string(row)?.chars().collect());
        let rows: Vec<Vec<char>> = self.grid.iter().map(read).collect::<Option<_>>()?;
        // The commonest width, so that a slip in the first row is blamed on that row.
        let rows_of = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
        let width = rows.iter().map(Vec::len).max_by_key(rows_of)?;
        if !MAP_SIDE.contains(&width) {
            let message = format!("a grid has {min} to {max} columns; found {width}");
            source.fault(self.place(Cell::new(0, 0)), message);
            return None;
        }
        for (row, literal) in rows.iter().zip(&self.grid).filter(|(row, _)| row.len() != width) {
            let message = format!("this row has {} cells, but most have {width}", row.len());
            source.fault(literal.text(), message);
        }
        (rows_of(&width) == height).then_some(rows)
    }

    /// Reports each dish of the menu that cannot be cooked. With no menu, it leaves those out.
    fn check_supply(&self, source: &Source, book: &Cookbook, map: &mut Map) {
        let supplied: BTreeSet<FoodId> =
            map.pools.values().flat_map(|pool| pool.iter().copied()).collect();
        let lacks: BTreeMap<FoodId, String> = map
            .dishes()
            .filter_map(|dish| Some((dish, map.lack(dish, &supplied, book)?)))
            .collect();
        if self.menu.is_empty() {
            map.menu.retain(|dish| !lacks.contains_key(dish));
            map.serves_hot_pot = !lacks.contains_key(&FoodId::HOT_POT);
            if map.menu.is_empty() {
                source.fault(
                    self.format.text(),
                    "the food points do not give all the parts of any dish",
                );
            }
        }
        for entry in &self.menu {
            let dish = entry.word();
            if let Some(lack) = book.find(dish.trim()).and_then(|dish| lacks.get(&dish)) {
                source.fault(entry.text(), format!("the menu has `{dish}`, but {lack}"));
            }
        }
    }

    /// Where a cell's character is in the file.
    fn place(&self, cell: Cell) -> &str {
        let row = self.grid.get(cell.y as usize).unwrap_or(&self.format).text();
        let after_quote = row.char_indices().nth(cell.x as usize + 1);
        after_quote.map_or(row, |(offset, _)| &row[offset..])
    }
}

/// What each food point draws from. One with no pool of its own gives whatever the menu needs.
fn pools(
    symbols: &Grid<Symbol>,
    menu: &[FoodId],
    serves_hot_pot: bool,
    book: &Cookbook,
) -> BTreeMap<Cell, Arc<[FoodId]>> {
    let hot_pot_parts = book.hot_pot.parts.iter().filter(|_| serves_hot_pot);
    let needed = book.chain(menu.iter().chain(hot_pot_parts).copied());
    let needed: Arc<[FoodId]> = needed.into_iter().filter(|&food| book.is_raw(food)).collect();
    let pool = |cell: Cell| match &symbols[cell] {
        Symbol::FoodPoint(pool) => {
            Some((cell, if pool.is_empty() { &needed } else { pool }.clone()))
        }
        _ => None,
    };
    symbols.cells().filter_map(pool).collect()
}
