//! Reads a file in `maps/` into a [`Map`].

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::math::IVec2;
use serde::Deserialize;

use super::{house_rules::HouseRuleFields, tuning::PaceFields};
use crate::{
    content::{
        Cell, Cookbook, FoodId, Grid, Item, ItemWeights, Layout, Map, Tile, Tuning,
        read::{
            limits::MAP_SIDE,
            literal::{Entries, Literal},
            source::Source,
        },
    },
    seats::{SEATS, SEATS_PER_TEAM, TEAMS},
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
    house_rules: HouseRuleFields<Option<Literal<'a>>>,
    #[serde(default)]
    item_weights: Entries<Literal<'a>, Literal<'a>>,
    legend: Entries<Literal<'a>, Meaning<'a>>,
    grid: Vec<Literal<'a>>,
}

/// What a character of the grid stands for, as written.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
enum Meaning<'a> {
    Floor,
    Wall,
    Table,
    Stove,
    Bin,
    ServingPoint,
    FoodPoint(Vec<Literal<'a>>),
    Start(Literal<'a>),
}

/// The same, with its names resolved.
enum Symbol {
    Plain(Tile),
    FoodPoint(Arc<[FoodId]>),
    Start { team: usize },
}

pub(crate) fn parse<'a>(source: &'a Source) -> Option<MapFile<'a>> {
    source.parse()
}

impl MapFile<'_> {
    pub(crate) fn resolve(
        self,
        source: &Source,
        id: &str,
        tuning: &Tuning,
        book: &Cookbook,
        item_weights: ItemWeights,
    ) -> Option<Map> {
        let pace = self.pace.resolve(source, tuning.pace);
        let house_rules = self.house_rules.resolve(source, tuning.house_rules);
        let item_weights = item_weights.amended(source, &self.item_weights);
        let ((menu, serves_hot_pot), is_menu_sound) = source.attempt(|| match self.menu.first() {
            Some(_) => book.resolve_menu(source, &self.menu),
            None => (book.dishes().collect(), true),
        });
        let hot_pot_parts = book.hot_pot.parts.iter().filter(|_| serves_hot_pot);
        let mut needed = book.chain(menu.iter().chain(hot_pot_parts).copied());
        needed.retain(|&food| book.is_raw(food));
        let (legend, is_legend_sound) =
            source.attempt(|| self.legend(source, book, &needed.into()));
        let rows = self.rows(source)?;

        let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
        let mut tiles = Grid::filled(size, Tile::Floor);
        let mut pools = BTreeMap::new();
        let mut starts: [Vec<Cell>; TEAMS] = Default::default();
        for cell in tiles.cells() {
            let character = rows[cell.y as usize][cell.x as usize];
            match legend.get(&character) {
                Some(Symbol::Plain(tile)) => tiles[cell] = *tile,
                Some(Symbol::FoodPoint(pool)) => {
                    tiles[cell] = Tile::FoodPoint;
                    pools.insert(cell, pool.clone());
                }
                Some(Symbol::Start { team }) => starts[*team].push(cell),
                None => {
                    source.fault(self.place(cell), format!("`{character}` is not in the legend"))
                }
            }
        }
        let starts = self.starts(source, starts)?;
        let layout = Layout::new(tiles, &starts);
        let limits_sight = self.sight_limits.unwrap_or(!self.party);
        let mut map = Map {
            id: id.to_owned(),
            pace,
            house_rules,
            is_party: self.party,
            item_weights: if limits_sight {
                item_weights
            } else {
                item_weights.without(Item::Telescope)
            },
            limits_sight,
            layout,
            starts,
            pools,
            menu,
            serves_hot_pot,
        };
        // On a picture that was not understood, these would mostly report echoes.
        if rows.iter().flatten().all(|character| legend.contains_key(character)) {
            self.check_reach(source, &map.layout, &starts);
            if is_menu_sound && is_legend_sound {
                self.check_supply(source, book, &mut map);
            }
        }
        Some(map)
    }

    /// A food point with no pool of its own draws from `needed`.
    fn legend(
        &self,
        source: &Source,
        book: &Cookbook,
        needed: &Arc<[FoodId]>,
    ) -> BTreeMap<char, Symbol> {
        let mut legend = BTreeMap::new();
        for (key, meaning) in &self.legend.0 {
            let symbol = match meaning {
                Meaning::Floor => Symbol::Plain(Tile::Floor),
                Meaning::Wall => Symbol::Plain(Tile::Wall),
                Meaning::Table => Symbol::Plain(Tile::Table),
                Meaning::Stove => Symbol::Plain(Tile::Stove),
                Meaning::Bin => Symbol::Plain(Tile::Bin),
                Meaning::ServingPoint => Symbol::Plain(Tile::ServingPoint),
                Meaning::FoodPoint(pool) if pool.is_empty() => Symbol::FoodPoint(needed.clone()),
                Meaning::FoodPoint(pool) => {
                    let pool = book.resolve(source, pool, "raw ingredient", |id| book.is_raw(id));
                    Symbol::FoodPoint(pool.into())
                }
                Meaning::Start(team) => {
                    Symbol::Start { team: source.count(*team, 1..=TEAMS as u32) as usize - 1 }
                }
            };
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

    fn starts(&self, source: &Source, by_team: [Vec<Cell>; TEAMS]) -> Option<[Cell; SEATS]> {
        for (number, cells) in (1..).zip(&by_team) {
            if cells.len() != SEATS_PER_TEAM {
                let cell = cells.last().copied().unwrap_or(Cell::new(0, 0));
                let message = format!(
                    "team {number} needs {SEATS_PER_TEAM} `Start({number})` cells; found {}",
                    cells.len()
                );
                source.fault(self.place(cell), message);
            }
        }
        by_team.concat().try_into().ok()
    }

    fn check_reach(&self, source: &Source, layout: &Layout, starts: &[Cell]) {
        let teams: Vec<_> = starts
            .chunks(SEATS_PER_TEAM)
            .map(|team| (team[0], layout.reachable_from(team)))
            .collect();
        for (tile, name) in [
            (Tile::FoodPoint, "food point"),
            (Tile::Stove, "stove"),
            (Tile::ServingPoint, "serving point"),
        ] {
            let stations = layout.stations(tile);
            for &cell in stations.iter().filter(|&&cell| !layout.is_in_play(cell)) {
                source.fault(self.place(cell), format!("no chef can reach this {name}"));
            }
            let is_cut_off = |reach: &Grid<bool>| !stations.iter().any(|&cell| reach[cell]);
            if let Some((start, _)) = teams.iter().find(|(_, reach)| is_cut_off(reach)) {
                let message = format!("the team that starts here cannot reach any {name}");
                source.fault(self.place(*start), message);
            }
        }
    }

    /// Reports each dish of the menu that cannot be cooked. With no menu, it leaves those out.
    fn check_supply(&self, source: &Source, book: &Cookbook, map: &mut Map) {
        let supplied: BTreeSet<FoodId> =
            map.pools.values().flat_map(|pool| pool.iter().copied()).collect();
        let is_lacking = |food: &FoodId| book.is_raw(*food) && !supplied.contains(food);
        let lack = |dish: FoodId| match dish {
            FoodId::HOT_POT if map.menu.is_empty() => {
                Some("nothing to order before its time comes".into())
            }
            FoodId::HOT_POT
                if map.hot_pot_parts(book).count() < book.hot_pot.fewest_kinds.into() =>
            {
                Some("the food points give too few of its kinds".into())
            }
            FoodId::HOT_POT => (map.item_weights.of(Item::Condiment) == 0)
                .then(|| "no `condiment` ever turns up".into()),
            _ => {
                let lacking = book.chain([dish]).into_iter().find(is_lacking)?;
                Some(format!("no food point gives `{}`", book.food(lacking).name))
            }
        };
        let lacks: BTreeMap<FoodId, String> =
            map.dishes().filter_map(|dish| Some((dish, lack(dish)?))).collect();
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
