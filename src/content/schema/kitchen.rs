//! The schemas of recipe and map files.

use super::{
    Record,
    Shape::{self, *},
    Wanted, record,
};
use crate::content::paths;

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
});

pub static DISH: Record = record!("dish" {
    ! "id": Id,
    ! "from": List(&Name(Wanted::Food)),
    ! "cook_seconds": Number(10),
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
    ? "pace": Overrides(paths::KITCHEN, "pace"),
    ? "house_rules": Overrides(paths::KITCHEN, "house_rules"),
    ? "item_weights": Overrides(paths::ITEMS, "weights"),
    ! "legend": Table(&Text, &Choice(&[
        ("Floor", &[]),
        ("Wall", &[]),
        ("Table", &[]),
        ("Stove", &[]),
        ("Bin", &[]),
        ("ServingPoint", &[]),
        ("FoodPoint", &[&POOL]),
        ("Start", &[&Number(1)]),
    ])),
    ! "grid": List(&Text),
});
