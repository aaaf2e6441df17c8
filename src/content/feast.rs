//! The numbers, places and decrees of the Emperor's Feast. `assets/feast.ron` says what each means.

use serde::Deserialize;

use super::{
    Cookbook, FoodId, Looks, MAX_NUMBER, Talent, keywords,
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};

const MOST_DECREES: usize = 200;

keywords! {
    /// Something that can be put into a generated kitchen.
    #[derive(Deserialize)]
    pub enum Piece: "piece" {
        Stove = "stove",
        Board = "board",
        Stall = "stall",
        ServingPoint = "serving_point",
        Bin = "bin",
        Counter = "counter",
        Pillars = "pillars",
        Passage = "passage",
        Goose = "goose",
        Puddles = "puddles",
        Rockfall = "rockfall",
    }
}

keywords! {
    /// What a strip down the middle of a generated kitchen is made of, or crossed by.
    pub enum Strip: "strip" {
        Floor = "floor",
        Wet = "wet",
        Rockfall = "rockfall",
        Gangplank = "gangplank",
        Table = "table",
        Wall = "wall",
        Water = "water",
        Lava = "lava",
        Channel = "channel",
        Track = "track",
    }
}

/// A gift or a price. The numbers of several add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Effect {
    NewDish,
    Add(Piece),
    Remove(Piece),
    /// Every chef has this talent.
    Talent(Talent),
    /// Each course lasts this much longer.
    Seconds(i8),
    /// Pots wait this many more seconds before they burn.
    Burning(i8),
    /// A lapsed order costs this many more points.
    Lapse(i8),
    /// A streak tips this many more percent for each order.
    Tips(i8),
    // These are percentages more: of a dish's pay, of the target, and of the waits for stock and for items.
    Pay(i8),
    Target(i8),
    Restock(i8),
    Items(i8),
}

impl Effect {
    pub fn number(self) -> Option<i8> {
        match self {
            Self::NewDish | Self::Add(_) | Self::Remove(_) | Self::Talent(_) => None,
            Self::Seconds(number)
            | Self::Burning(number)
            | Self::Lapse(number)
            | Self::Tips(number)
            | Self::Pay(number)
            | Self::Target(number)
            | Self::Restock(number)
            | Self::Items(number) => Some(number),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Decree {
    pub id: String,
    pub gift: Effect,
    pub price: Effect,
}

#[derive(Clone, Debug)]
pub struct FeastPlace {
    pub look: String,
    pub divider: Strip,
    pub width: i32,
    pub crossing: Strip,
    pub pieces: Vec<Piece>,
    /// Scenery for behind the top wall, and for on the walls.
    pub skyline: Vec<String>,
    pub ornaments: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct FeastTuning {
    pub course_seconds: u32,
    pub first_target: u32,
    pub target_per_chef: u32,
    pub growth_percent: u32,
    pub proof_percent: u32,
    pub restock_seconds: f64,
    pub item_seconds: f64,
    pub opening_dishes: usize,
    pub first_dishes: Vec<FoodId>,
    pub later_dishes: Vec<FoodId>,
    pub places: Vec<FeastPlace>,
    pub decrees: Vec<Decree>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct FeastFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    course_seconds: Literal<'a>,
    first_target: Literal<'a>,
    target_per_chef: Literal<'a>,
    growth_percent: Literal<'a>,
    proof_percent: Literal<'a>,
    restock_seconds: Literal<'a>,
    item_every_seconds: Literal<'a>,
    opening_dishes: Literal<'a>,
    first_dishes: Vec<Literal<'a>>,
    later_dishes: Vec<Literal<'a>>,
    places: Entries<Literal<'a>, PlaceFields<'a>>,
    decrees: Entries<Literal<'a>, DecreeFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct PlaceFields<'a> {
    divider: Literal<'a>,
    width: Literal<'a>,
    crossing: Literal<'a>,
    #[serde(default)]
    pieces: Vec<Literal<'a>>,
    #[serde(default)]
    skyline: Vec<Literal<'a>>,
    #[serde(default)]
    ornaments: Vec<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct DecreeFields<'a> {
    gift: Literal<'a>,
    price: Literal<'a>,
}

/// With no `book` or no `looks`, it can only check the file's form.
pub(super) fn read(
    source: &Source,
    book: Option<&Cookbook>,
    looks: Option<&Looks>,
) -> Option<FeastTuning> {
    let file: FeastFile = source.parse()?;
    let (book, looks) = (book?, looks?);
    if let Some((name, _)) = file.decrees.0.get(MOST_DECREES) {
        source.fault(name.text(), format!("too many decrees; the limit is {MOST_DECREES}"));
    }
    let effect = |literal: Literal| {
        source.value(literal, "an effect, such as NewDish, Add(Stove) or Pay(20)")
    };
    let decrees = file.decrees.0.iter().filter_map(|(name, fields)| {
        let (gift, price) = (effect(fields.gift), effect(fields.price));
        Some(Decree { id: source.name(*name)?, gift: gift?, price: price? })
    });
    let places =
        file.places.0.iter().filter_map(|(name, fields)| read_place(source, *name, fields, looks));
    Some(FeastTuning {
        course_seconds: source.count(file.course_seconds, 10..=600),
        first_target: source.count(file.first_target, 1..=MAX_NUMBER),
        target_per_chef: source.count(file.target_per_chef, 0..=MAX_NUMBER),
        growth_percent: source.count(file.growth_percent, 1..=100),
        proof_percent: source.count(file.proof_percent, 100..=300),
        restock_seconds: source.number(file.restock_seconds, 0.1..=60.0, "seconds"),
        item_seconds: source.number(file.item_every_seconds, 1.0..=600.0, "seconds"),
        opening_dishes: source.count(file.opening_dishes, 1..=4) as usize,
        first_dishes: book.resolve_menu(source, &file.first_dishes).0,
        later_dishes: book.resolve_menu(source, &file.later_dishes).0,
        places: places.collect(),
        decrees: decrees.collect(),
    })
}

fn read_place(
    source: &Source,
    name: Literal,
    fields: &PlaceFields,
    looks: &Looks,
) -> Option<FeastPlace> {
    let look = source.name(name)?;
    if !looks.looks.contains_key(&look) {
        source.unknown(name.text(), "look", &look, looks.looks.keys().map(String::as_str));
    }
    let props = |names: &[Literal]| {
        let known = |&literal: &Literal| {
            let id = source.name(literal)?;
            if !looks.props.contains_key(&id) {
                source.unknown(
                    literal.text(),
                    "scenery",
                    &id,
                    looks.props.keys().map(String::as_str),
                );
            }
            Some(id)
        };
        names.iter().filter_map(known).collect()
    };
    Some(FeastPlace {
        width: source.count(fields.width, 1..=3) as i32,
        pieces: fields.pieces.iter().filter_map(|&word| source.keyword(word)).collect(),
        skyline: props(&fields.skyline),
        ornaments: props(&fields.ornaments),
        divider: source.keyword(fields.divider)?,
        crossing: source.keyword(fields.crossing)?,
        look,
    })
}
