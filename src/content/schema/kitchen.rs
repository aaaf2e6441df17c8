//! The schemas of the files of recipes, maps and looks.

use super::{
    Record,
    Shape::{self, *},
    Wanted, record, words,
};
use crate::content::{Layer, Motion, paths};

pub static RECIPES: Record = record!("recipes" {
    ! "ingredients": List(&Id),
    ! "intermediates": List(&Shape::Record(&INTERMEDIATE)),
    ! "dishes": List(&Shape::Record(&DISH)),
    ! "hot_pot": Shape::Record(&HOT_POT),
});

pub static INTERMEDIATE: Record = record!("intermediate" {
    ! "id": Id,
    ! "from": List(&Name(Wanted::Food)),
    ! "cook_seconds": Number(10),
    ? "board": Switch,
});

pub static DISH: Record = record!("dish" {
    ! "id": Id,
    ! "from": List(&Name(Wanted::Food)),
    ! "cook_seconds": Number(10),
    ? "board": Switch,
    ! "score": Number(50),
    ! "order_seconds": Number(90),
});

pub static HOT_POT: Record = record!("hot_pot" {
    ! "from": POOL,
    ! "points_per_kind": Number(20),
    ! "doubled_at": Number(8),
    ! "fewest_kinds": Number(3),
    ! "most_kinds": Number(5),
    ! "cook_seconds": Number(60),
    ! "order_seconds": Number(300),
    ! "orders_from": Amount("0.4"),
});

pub const POOL: Shape = List(&Name(Wanted::Ingredient));

pub static MAP: Record = record!("map" {
    ? "menu": List(&Name(Wanted::Dish)),
    ? "party": Switch,
    ? "sight_limits": Switch,
    ? "tips": Switch,
    ? "stars": Table(&Number(2), &Tuple(&[&Number(100), &Number(200), &Number(300)])),
    ? "pace": Overrides(paths::KITCHEN, "pace"),
    ? "house_rules": Overrides(paths::KITCHEN, "house_rules"),
    ? "mechanics": Overrides(paths::KITCHEN, "mechanics"),
    ? "item_weights": Overrides(paths::ITEMS, "weights"),
    ? "phase_seconds": List(&Number(30)),
    ? "phases_repeat": Switch,
    ! "legend": Table(&Text, &Choice(&[
        ("Floor", &[]),
        ("Wall", &[]),
        ("Table", &[]),
        ("Stove", &[]),
        ("Bin", &[]),
        ("ServingPoint", &[]),
        ("FoodPoint", &[&POOL]),
        ("Start", &[&Number(1)]),
        ("Board", &[]),
        ("Water", &[]),
        ("Lava", &[]),
        ("Wet", &[]),
        ("Channel", &[&WAY]),
        ("Sluice", &[]),
        ("Gangplank", &[&Number(1)]),
        ("Lever", &[&Number(1)]),
        ("Plate", &[&Number(1)]),
        ("Passage", &[&Number(1)]),
        ("Track", &[&WAY]),
        ("Rockfall", &[]),
        ("Nest", &[]),
        ("Phased", &[&PHASED]),
    ])),
    ! "grid": List(&Text),
    ? "look": Name(Wanted::Look),
    ? "scenery": List(&Shape::Record(&SCENERY)),
});

const WAY: Shape = Choice(&[("East", &[]), ("South", &[]), ("West", &[]), ("North", &[])]);

/// The tiles that one cell has, phase by phase.
pub const PHASED: Shape = List(&Choice(&[
    ("Floor", &[]),
    ("Wall", &[]),
    ("Table", &[]),
    ("Water", &[]),
    ("Lava", &[]),
    ("Wet", &[]),
    ("Rockfall", &[]),
]));

static SCENERY: Record = record!("scenery" {
    ! "show": Name(Wanted::Scenery),
    ! "at": Tuple(&[&Number(1), &Number(1)]),
    ? "repeat": Tuple(&[&Number(1), &Number(1)]),
    ? "mirrored": Switch,
});

pub static LOOKS: Record = record!("looks" {
    ! "usual": Shape::Record(&LOOK),
    ! "looks": Table(&Text, &Shape::Record(&LOOK)),
    ! "scenery": Table(&Text, &Shape::Record(&PROP)),
});

static LOOK: Record = record!("look" {
    ! "floors": List(&Text),
    ! "wall": Text,
    ! "wall_top": Text,
    ! "water": Text,
    ! "floor_colour": Text,
    ! "wall_colour": Text,
});

static PROP: Record = record!("prop" {
    ? "width": Number(1),
    ? "layer": Word("layer", words::<Layer>),
    ? "motion": Word("motion", words::<Motion>),
    ? "alternate": Text,
    ? "glow": Text,
    ? "colour": Text,
});
