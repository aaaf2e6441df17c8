//! A kitchen's scenario.

use std::{collections::BTreeMap, sync::Arc};

use bevy::math::IVec2;
use serde::Deserialize;

use super::{Placed, read_steps};
use crate::{
    content::{
        Cell, Content, Direction, Dressing, FoodId, Grid, Map, Pace, Preset, Talent, Ticks, Tile,
        kitchen::legend::{self, LegendFields, Symbol},
        read::{
            limits::MAP_SIDE,
            literal::{Entries, Literal},
            source::Source,
        },
    },
    seats::{SEATS, SeatId, TEAMS, TeamId},
};

/// A chef, by the letter that marks their start in the room. Unless a case says otherwise, `A` and `B` are team 1, and so on.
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

    /// Holds Cook at a board, until the chef is stopped.
    Chop(Who, Direction),
    Pull(Who, Direction),
    Dash(Who, Direction),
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
    Floor(Spot, bool),
    /// Whether a hazard is being warned of in that cell.
    Warned(Spot, bool),
    /// What the first goose has in its beak.
    Goose(String),
}

pub struct Case {
    pub name: String,
    pub map: Arc<Map>,
    /// The chefs, each with their start.
    pub chefs: Vec<(SeatId, Cell)>,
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
    #[serde(default)]
    legend: LegendFields<'a>,
    #[serde(default)]
    phase_seconds: Vec<Literal<'a>>,
    #[serde(default)]
    phases_repeat: bool,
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
    teams: Entries<Who, Literal<'a>>,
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
    let lengths = legend::phase_lengths(source, &file.phase_seconds);
    let legend = legend::read(source, &file.legend, &content.cookbook, lengths.len());
    let setting = Setting { file: &file, content, legend, lengths };
    Some(file.cases.iter().filter_map(|case| case.resolve(source, &setting)).collect())
}

/// What all the cases of a file share.
struct Setting<'a> {
    file: &'a ScenarioFile<'a>,
    content: &'a Content,
    legend: BTreeMap<char, Symbol>,
    lengths: Vec<Ticks>,
}

impl CaseFields<'_> {
    fn resolve(&self, source: &Source, setting: &Setting) -> Option<Case> {
        let file = setting.file;
        let (symbols, starts) =
            self.room(source, self.room.as_ref().unwrap_or(&file.room), &setting.legend)?;
        let mut seats: Vec<SeatId> = SeatId::all().collect();
        for &(who, team) in &self.teams.0 {
            let team = TeamId(source.count(team, 1..=TEAMS as u32) as u8 - 1);
            seats[who as usize] = seats[who as usize].playing_for(team);
        }
        let chefs: Vec<_> = starts.into_iter().map(|(seat, cell)| (seats[seat], cell)).collect();
        let mut talents = [Talent::None; SEATS];
        for &(who, talent) in &self.talents.0 {
            talents[who as usize] = talent;
        }
        let steps = read_steps(source, self.name, &self.steps, |step| {
            matches!(step, KitchenStep::Expect(_))
        })?;
        Some(Case {
            name: source.string(self.name)?,
            map: Arc::new(self.map(source, &symbols, &chefs, setting)),
            chefs,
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
        legend: &BTreeMap<char, Symbol>,
    ) -> Option<(Grid<Symbol>, BTreeMap<usize, Cell>)> {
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
        let mut tiles =
            Grid::filled(IVec2::new(width as i32, texts.len() as i32), Symbol::Plain(Tile::Floor));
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
                    _ if let Some(symbol) = legend.get(&character) => symbol.clone(),
                    '?' => Symbol::Plain(Tile::FoodPoint),
                    _ if let Some(tile) = Tile::of_sign(character) => Symbol::Plain(tile),
                    'a'..='h'
                        if starts.insert(character as usize - 'a' as usize, cell).is_none() =>
                    {
                        Symbol::Plain(Tile::Floor)
                    }
                    _ => {
                        let message = format!(
                            "found `{character}`; a room takes .#T?SB@, the signs of the mechanics and of its legend, and each of a to h once"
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
        symbols: &Grid<Symbol>,
        chefs: &[(SeatId, Cell)],
        Setting { file, content, lengths, .. }: &Setting,
    ) -> Map {
        let (book, tuning) = (&content.cookbook, &content.tuning);
        let mut starts: [Vec<Cell>; TEAMS] = Default::default();
        chefs.iter().for_each(|&(chef, cell)| starts[chef.team().index()].push(cell));
        let (layout, phases) =
            legend::layouts(symbols, lengths.clone(), file.phases_repeat, &starts.concat());
        let mut pool = book.resolve(source, &self.pool, "raw ingredient", |id| book.is_raw(id));
        if pool.is_empty() {
            // As on a map, what only a board can use turns up only where there is one.
            let (chopped, cooked): (Vec<_>, Vec<_>) =
                book.dishes().partition(|&dish| book.needs_board(dish));
            let (chopped, cooked) = (
                book.chain(chopped),
                book.chain(cooked.into_iter().chain(book.hot_pot.parts.iter().copied())),
            );
            let is_of_use = |food: &FoodId| {
                layout.has(Tile::Board) || cooked.contains(food) || !chopped.contains(food)
            };
            pool.extend(book.ids().filter(|&id| book.is_raw(id)).filter(is_of_use));
        }
        let pool: Arc<[FoodId]> = pool.into();
        let (menu, serves_hot_pot) = book.resolve_menu(source, &self.menu);
        Map {
            id: String::new(),
            starts,
            pools: layout
                .stations(Tile::FoodPoint)
                .iter()
                .map(|&cell| match &symbols[cell] {
                    Symbol::FoodPoint(own) if !own.is_empty() => (cell, own.clone()),
                    _ => (cell, pool.clone()),
                })
                .collect(),
            tracks: layout.tracks(),
            layout,
            phases,
            mechanics: tuning.mechanics,
            dressing: Dressing::default(),
            menu,
            serves_hot_pot,
            pace: Pace {
                item_every: if self.items { tuning.pace.item_every } else { Ticks::MAX },
                ..tuning.pace
            },
            limits_sight: true,
            has_tips: false,
            stars: None,
            item_weights: content.items.weights,
            house_rules: tuning.house_rules,
            is_party: self.house_rules.unwrap_or(file.house_rules),
        }
    }
}
