//! The kitchen's numbers. `assets/kitchen.ron` says what each one means.

use serde::Deserialize;

use super::{house_rules::HouseRuleFields, mechanics::MechanicFields};
use crate::content::{
    HouseRules, Length, Mechanics, Ratio, Ticks,
    read::{literal::Literal, source::Source},
};

#[derive(Clone, Debug)]
pub struct Tuning {
    pub default_map: String,
    pub chefs: ChefTuning,
    pub throws: ThrowTuning,
    pub stoves: StoveTuning,
    pub raw_food_life: Ticks,
    /// The default pace. A match uses its map's [`Pace`].
    pub pace: Pace,
    /// The default house rules. A match uses its map's.
    pub house_rules: HouseRules,
    /// The default numbers of the mechanics. A match uses its map's.
    pub mechanics: Mechanics,
    pub controls: ControlTuning,
}

#[derive(Clone, Copy, Debug)]
pub struct ChefTuning {
    pub speed: Length,
    pub gap_ease: Length,
    pub swap_after: Ticks,
    /// How far a chef sees, in whole cells.
    pub sight: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct ThrowTuning {
    pub speed: Length,
    pub range: Length,
    pub catch_reach: Length,
}

#[derive(Clone, Copy, Debug)]
pub struct StoveTuning {
    pub dark_dish_time: Ticks,
    pub protection: Ratio,
    pub burning: Ratio,
}

/// The numbers that a map may set for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub match_length: Ticks,
    pub order_every: Ticks,
    pub opening_orders: u32,
    pub restock_after: Ticks,
    pub item_every: Ticks,
}

#[derive(Clone, Copy, Debug)]
pub struct ControlTuning {
    pub tap_time: Ticks,
    pub aim_speed: Length,
    pub tip_out_time: Ticks,
    pub dead_zone: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TuningFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    default_map: Literal<'a>,
    chefs: ChefFields<'a>,
    throws: ThrowFields<'a>,
    stoves: StoveFields<'a>,
    raw_food_seconds: Literal<'a>,
    pace: PaceFields<Literal<'a>>,
    house_rules: HouseRuleFields<'a, Literal<'a>>,
    #[serde(default)]
    mechanics: MechanicFields<'a>,
    controls: ControlFields<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ChefFields<'a> {
    speed: Literal<'a>,
    gap_ease: Literal<'a>,
    swap_seconds: Literal<'a>,
    sight: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ThrowFields<'a> {
    speed: Literal<'a>,
    range: Literal<'a>,
    catch_reach: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct StoveFields<'a> {
    dark_dish_seconds: Literal<'a>,
    protection: Literal<'a>,
    burning: Literal<'a>,
}

/// The pace as written. `T` is a literal in the tuning file, and an optional one in a map.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PaceFields<T> {
    match_seconds: T,
    order_every_seconds: T,
    opening_orders: T,
    restock_seconds: T,
    item_every_seconds: T,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ControlFields<'a> {
    tap_seconds: Literal<'a>,
    aim_speed: Literal<'a>,
    tip_out_seconds: Literal<'a>,
    dead_zone: Literal<'a>,
}

pub(crate) fn read(source: &Source, maps: &[&str]) -> Option<Tuning> {
    let file: TuningFile = source.parse()?;
    let default_map = source.name(file.default_map);
    if let Some(name) = default_map.as_deref().filter(|name| !maps.contains(name)) {
        source.unknown(file.default_map.text(), "map", name, maps.iter().copied());
    }
    Some(Tuning {
        chefs: ChefTuning {
            speed: source.speed(file.chefs.speed, 0.1..=30.0),
            gap_ease: source.cells(file.chefs.gap_ease, 0.0..=0.5),
            swap_after: source.seconds(file.chefs.swap_seconds, 0.1),
            sight: source.count(file.chefs.sight, 1..=128) as i32,
        },
        throws: ThrowTuning {
            speed: source.speed(file.throws.speed, 0.5..=100.0),
            range: source.cells(file.throws.range, 1.0..=128.0),
            catch_reach: source.cells(file.throws.catch_reach, 0.0..=0.99),
        },
        stoves: StoveTuning {
            dark_dish_time: source.seconds(file.stoves.dark_dish_seconds, 0.1),
            protection: source.ratio(file.stoves.protection, 1.0..=100.0),
            burning: source.ratio(file.stoves.burning, 1.0..=100.0),
        },
        raw_food_life: source.seconds(file.raw_food_seconds, 1.0),
        controls: ControlTuning {
            tap_time: source.seconds(file.controls.tap_seconds, 0.05),
            aim_speed: source.speed(file.controls.aim_speed, 0.5..=100.0),
            tip_out_time: source.seconds(file.controls.tip_out_seconds, 0.1),
            dead_zone: source.number(file.controls.dead_zone, 0.05..=0.9, "") as f32,
        },
        pace: file.pace.resolve(source, Pace::default()),
        house_rules: file.house_rules.resolve(source, HouseRules::default()),
        mechanics: file.mechanics.resolve(source, Mechanics::default()),
        default_map: default_map?,
    })
}

impl<'a, T: Into<Option<Literal<'a>>>> PaceFields<T> {
    /// Reads the pace, taking any number that is left out from `defaults`.
    pub(crate) fn resolve(self, source: &Source, defaults: Pace) -> Pace {
        let seconds = |field: T, min: f64, default: Ticks| {
            field.into().map_or(default, |value| source.seconds(value, min))
        };
        Pace {
            match_length: seconds(self.match_seconds, 1.0, defaults.match_length),
            order_every: seconds(self.order_every_seconds, 1.0, defaults.order_every),
            opening_orders: self
                .opening_orders
                .into()
                .map_or(defaults.opening_orders, |value| source.count(value, 0..=20)),
            restock_after: seconds(self.restock_seconds, 0.1, defaults.restock_after),
            item_every: seconds(self.item_every_seconds, 1.0, defaults.item_every),
        }
    }
}
