//! A kitchen's scenario.

use std::{collections::BTreeMap, sync::Arc};

use bevy::math::IVec2;
use serde::Deserialize;

use super::{Placed, read_steps};
use crate::{
    content::{
        Cell, Content, Direction, FoodId, Grid, Layout, Map, Pace, Preset, Talent, Ticks, Tile,
        read::{
            limits::MAP_SIDE,
            literal::{Entries, Literal},
            source::Source,
        },
    },
    seats::SEATS,
};

/// A chef, by the letter that marks their start in the room. `A` and `B` are team 1, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Who {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
}

/// A cell's column and row.
pub type Spot = (i32, i32);

/// One step of a kitchen scenario. Things go by name, and the name "nothing" stands for none.
#[derive(Clone, Debug, Deserialize)]
pub enum KitchenStep {
    Stand(Who, (f64, f64)),
    Hold(Who, String),
    Lay(String, Spot),
    Order(String),

    Walk(Who, Direction),
    Stop(Who),
    Take(Who, Direction),
    TakeUnderfoot(Who),
    Put(Who, Direction),
    PutItem(Who, Direction),
    Serve(Who, Direction),
    Throw(Who, Direction, f64),
    ThrowItem(Who, Direction, f64),
    Light(Who, Direction),
    EmptyPot(Who, Direction),
    Use(Who, Direction),
    Jump(Who, Spot),

    Wait(f64),
    UntilTick(Ticks),
    Expect(Fact),
}

#[derive(Clone, Debug, Deserialize)]
pub enum Fact {
    Position(Who, (f64, f64)),
    Food(Who, String),
    Item(Who, String),
    Speed(Who, f64),
    Stunned(Who, bool),
    Sees(Who, Spot, bool),
    Pile(Spot, Vec<String>),
    Pot(Spot, String),
    Stock(Spot, String),
    Loose(usize),
    Traps(Who, usize),
    Orders(String, usize),
    Score(Who, i32),
    Place(Who, usize),
    Over(bool),
}

pub struct Case {
    pub name: String,
    pub map: Arc<Map>,
    /// The filled seats, by number.
    pub chefs: Vec<usize>,
    pub talents: [Talent; SEATS],
    pub preset: Preset,
    pub seed: u64,
    pub steps: Vec<Placed<KitchenStep>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ScenarioFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    #[serde(rename = "event")]
    _event: Option<Literal<'a>>,
    #[serde(default)]
    room: Vec<Literal<'a>>,
    #[serde(default)]
    house_rules: bool,
    #[serde(default)]
    preset: Preset,
    cases: Vec<CaseFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct CaseFields<'a> {
    name: Literal<'a>,
    room: Option<Vec<Literal<'a>>>,
    house_rules: Option<bool>,
    #[serde(default)]
    talents: Entries<Who, Talent>,
    #[serde(default)]
    pool: Vec<Literal<'a>>,
    /// The dishes that can be ordered.
    /// With no menu no orders come, just as no items come without `items`.
    #[serde(default)]
    menu: Vec<Literal<'a>>,
    #[serde(default)]
    items: bool,
    #[serde(default)]
    seed: u64,
    steps: Vec<Literal<'a>>,
}

pub(super) fn read(source: &Source, content: &Content) -> Option<Vec<Case>> {
    let file: ScenarioFile = source.parse()?;
    Some(file.cases.iter().filter_map(|case| case.resolve(source, &file, content)).collect())
}

impl CaseFields<'_> {
    fn resolve(&self, source: &Source, file: &ScenarioFile, content: &Content) -> Option<Case> {
        let (tiles, starts) = self.room(source, self.room.as_ref().unwrap_or(&file.room))?;
        let mut talents = [Talent::None; SEATS];
        for &(who, talent) in &self.talents.0 {
            talents[who as usize] = talent;
        }
        let steps = read_steps(source, self.name, &self.steps, |step| {
            matches!(step, KitchenStep::Expect(_))
        })?;
        Some(Case {
            name: source.string(self.name)?,
            map: Arc::new(self.map(
                source,
                tiles,
                &starts,
                self.house_rules.unwrap_or(file.house_rules),
                content,
            )),
            chefs: starts.into_keys().collect(),
            talents,
            preset: file.preset,
            seed: self.seed,
            steps,
        })
    }

    fn room(
        &self,
        source: &Source,
        rows: &[Literal],
    ) -> Option<(Grid<Tile>, BTreeMap<usize, Cell>)> {
        let texts: Vec<String> =
            rows.iter().map(|&row| source.string(row)).collect::<Option<_>>()?;
        let (width, most) = (texts.first().map_or(0, |row| row.chars().count()), *MAP_SIDE.end());
        if !(1..=most).contains(&width) || texts.len() > most {
            source.fault(
                self.name.text(),
                format!("this case needs a `room` of 1 to {most} cells a side"),
            );
            return None;
        }
        let mut tiles = Grid::filled(IVec2::new(width as i32, texts.len() as i32), Tile::Floor);
        let mut starts = BTreeMap::new();
        for (y, (text, row)) in (0..).zip(texts.iter().zip(rows)) {
            if text.chars().count() != width {
                source.fault(
                    row.text(),
                    format!("this row is not {width} cells wide, as the first is"),
                );
                return None;
            }
            for (cell, character) in (0..).map(|x| Cell::new(x, y)).zip(text.chars()) {
                tiles[cell] = match character {
                    '?' => Tile::FoodPoint,
                    _ if let Some(tile) = Tile::of_sign(character) => tile,
                    'a'..='h'
                        if starts.insert(character as usize - 'a' as usize, cell).is_none() =>
                    {
                        Tile::Floor
                    }
                    _ => {
                        let message = format!(
                            "found `{character}`; a room takes .#T?SB@, and each of a to h once"
                        );
                        source.fault(row.text(), message);
                        return None;
                    }
                };
            }
        }
        Some((tiles, starts))
    }

    fn map(
        &self,
        source: &Source,
        tiles: Grid<Tile>,
        starts: &BTreeMap<usize, Cell>,
        is_party: bool,
        content: &Content,
    ) -> Map {
        let (book, tuning) = (&content.cookbook, &content.tuning);
        let layout = Layout::new(tiles, &starts.values().copied().collect::<Vec<_>>());
        let mut pool = book.resolve(source, &self.pool, "raw ingredient", |id| book.is_raw(id));
        if pool.is_empty() {
            pool.extend(book.ids().filter(|&id| book.is_raw(id)));
        }
        let pool: Arc<[FoodId]> = pool.into();
        let (menu, serves_hot_pot) = book.resolve_menu(source, &self.menu);
        Map {
            id: String::new(),
            starts: std::array::from_fn(|seat| {
                starts.get(&seat).copied().unwrap_or(Cell::new(0, 0))
            }),
            pools: layout
                .stations(Tile::FoodPoint)
                .iter()
                .map(|&cell| (cell, pool.clone()))
                .collect(),
            layout,
            menu,
            serves_hot_pot,
            pace: Pace {
                item_every: if self.items { tuning.pace.item_every } else { Ticks::MAX },
                ..tuning.pace
            },
            limits_sight: true,
            item_weights: content.items.weights,
            house_rules: tuning.house_rules,
            is_party,
        }
    }
}
