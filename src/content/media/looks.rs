//! How each place is drawn, and the scenery that maps can put out. `assets/looks.ron` explains the fields.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::content::{
    Sprites, keywords,
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};

keywords! {
    /// What a piece of scenery is drawn in front of.
    pub enum Layer: "layer" {
        Floor = "floor",
        Backdrop = "backdrop",
        Wall = "wall",
        Standing = "standing",
        Air = "air",
    }
}

keywords! {
    pub enum Motion: "motion" {
        Still = "still",
        Bob = "bob",
        Sway = "sway",
        Rise = "rise",
        Drift = "drift",
        Flicker = "flicker",
        Cheer = "cheer",
    }
}

#[derive(Clone, Debug)]
pub struct Looks {
    /// The look of a map that names none.
    usual: Look,
    pub looks: BTreeMap<String, Look>,
    /// The scenery, by the name of its drawing.
    pub props: BTreeMap<String, Prop>,
}

#[derive(Clone, Debug)]
pub struct Look {
    /// The drawings of the floor, which are scattered evenly. There is at least one.
    pub floors: Vec<String>,
    pub wall: String,
    pub wall_top: String,
    /// The drawing of water. Its shores are named after it, as in `…_edge_n`.
    pub water: String,
    /// The floor's colour on a plan, and the walls'.
    pub colours: [[u8; 3]; 2],
}

#[derive(Clone, Debug)]
pub struct Prop {
    /// The width in cells. The height follows from the drawing.
    pub width: f32,
    pub layer: Layer,
    pub motion: Motion,
    /// Another drawing, which takes turns with its own.
    pub alternate: Option<String>,
    /// A drawing of the light that it throws on the floor.
    pub glow: Option<String>,
    /// Its colour on a plan, if it is shown there.
    pub colour: Option<[u8; 3]>,
}

impl Looks {
    /// The look called `name`. A replay may name one that is not here, and gets the usual look.
    pub fn get(&self, name: Option<&str>) -> &Look {
        name.and_then(|name| self.looks.get(name)).unwrap_or(&self.usual)
    }

    /// The name of every drawing that is used.
    pub(crate) fn drawings(&self) -> impl Iterator<Item = String> {
        let of_looks = self.looks.values().flat_map(|look| {
            let shores = SHORES.map(|shore| format!("{}_{shore}", look.water));
            let own = look.floors.iter().chain([&look.wall, &look.wall_top, &look.water]);
            own.cloned().chain(shores)
        });
        let of_props = self.props.iter().flat_map(|(name, prop)| {
            [name].into_iter().chain(&prop.alternate).chain(&prop.glow).cloned()
        });
        of_looks.chain(of_props)
    }
}

const SHORES: [&str; 12] = [
    "edge_n",
    "edge_e",
    "edge_s",
    "edge_w",
    "corner_ne",
    "corner_se",
    "corner_sw",
    "corner_nw",
    "nub_ne",
    "nub_se",
    "nub_sw",
    "nub_nw",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct LooksFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    usual: LookFields<'a>,
    looks: Entries<Literal<'a>, LookFields<'a>>,
    scenery: Entries<Literal<'a>, PropFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct LookFields<'a> {
    floors: Vec<Literal<'a>>,
    wall: Literal<'a>,
    wall_top: Literal<'a>,
    water: Literal<'a>,
    floor_colour: Literal<'a>,
    wall_colour: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct PropFields<'a> {
    width: Option<Literal<'a>>,
    layer: Option<Literal<'a>>,
    motion: Option<Literal<'a>>,
    alternate: Option<Literal<'a>>,
    glow: Option<Literal<'a>>,
    colour: Option<Literal<'a>>,
}

pub(crate) fn read(source: &Source, sprites: &Sprites) -> Option<Looks> {
    let file: LooksFile = source.parse()?;
    let drawing = |written: Literal| {
        let name = source.string(written).unwrap_or_default();
        if !sprites.contains(&name) {
            source.unknown(written.text(), "drawing", &name, sprites.names());
        }
        name
    };
    let colour = |written: Literal| {
        let text = source.string(written).unwrap_or_default();
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let Some(value) = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) else {
            source.fault(written.text(), "expected a colour, such as \"#E9D2A4\"");
            return [0; 3];
        };
        let [_, rgb @ ..] = value.to_be_bytes();
        rgb
    };
    let look = |fields: &LookFields| {
        if fields.floors.is_empty() {
            source.fault(fields.wall.text(), "a look needs at least one drawing in `floors`");
        }
        Look {
            floors: fields.floors.iter().copied().map(drawing).collect(),
            wall: drawing(fields.wall),
            wall_top: drawing(fields.wall_top),
            water: drawing(fields.water),
            colours: [fields.floor_colour, fields.wall_colour].map(colour),
        }
    };
    let prop = |fields: &PropFields| Prop {
        width: fields.width.map_or(1.0, |width| source.number(width, 0.1..=32.0, "cells") as f32),
        layer: fields.layer.and_then(|word| source.keyword(word)).unwrap_or(Layer::Wall),
        motion: fields.motion.and_then(|word| source.keyword(word)).unwrap_or(Motion::Still),
        alternate: fields.alternate.map(drawing),
        glow: fields.glow.map(drawing),
        colour: fields.colour.map(colour),
    };
    let looks =
        file.looks.0.iter().filter_map(|(id, fields)| Some((source.name(*id)?, look(fields))));
    Some(Looks {
        usual: look(&file.usual),
        looks: looks.collect(),
        props: file.scenery.0.iter().map(|(name, fields)| (drawing(*name), prop(fields))).collect(),
    })
}
