//! The twelve items. `assets/items.ron` says what each of their numbers means.

use serde::{Deserialize, Serialize};

use super::{
    Length, Ratio, Talent, Ticks,
    limits::MAX_NUMBER,
    source::{Entries, Literal, Source},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Item {
    TigerShoes,
    SpeedBuff,
    StrengthBuff,
    Telescope,
    Condiment,
    Fertilizer,
    Breastplate,
    SpaceGate,
    Glue,
    Mine,
    Trap,
    Bomb,
}

impl Item {
    pub const ALL: [Self; 12] = [
        Self::TigerShoes,
        Self::SpeedBuff,
        Self::StrengthBuff,
        Self::Telescope,
        Self::Condiment,
        Self::Fertilizer,
        Self::Breastplate,
        Self::SpaceGate,
        Self::Glue,
        Self::Mine,
        Self::Trap,
        Self::Bomb,
    ];

    /// Its id in content files, drawings and text.
    pub fn name(self) -> &'static str {
        match self {
            Self::TigerShoes => "tiger_shoes",
            Self::SpeedBuff => "speed_buff",
            Self::StrengthBuff => "strength_buff",
            Self::Telescope => "telescope",
            Self::Condiment => "condiment",
            Self::Fertilizer => "fertilizer",
            Self::Breastplate => "breastplate",
            Self::SpaceGate => "space_gate",
            Self::Glue => "glue",
            Self::Mine => "mine",
            Self::Trap => "trap",
            Self::Bomb => "bomb",
        }
    }

    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|item| item.name() == name)
    }

    /// Whether using it hides it underfoot, for a rival to step on.
    pub fn is_trap(self) -> bool {
        matches!(self, Self::Mine | Self::Trap | Self::Bomb)
    }
}

/// A number that is greater in a Technician's hands.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Graded<T> {
    pub plain: T,
    pub technician: T,
}

impl<T> Graded<T> {
    pub fn of(self, talent: Talent) -> T {
        if talent == Talent::Technician { self.technician } else { self.plain }
    }

    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Graded<U> {
        Graded { plain: convert(self.plain), technician: convert(self.technician) }
    }
}

/// How often each item turns up, compared with the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct ItemWeights([u32; Item::ALL.len()]);

impl ItemWeights {
    pub fn of(&self, item: Item) -> u32 {
        self.0[item as usize]
    }

    pub(super) fn without(mut self, item: Item) -> Self {
        self.0[item as usize] = 0;
        self
    }

    /// These weights, but for the ones that `entries` sets.
    pub(super) fn amended(mut self, source: &Source, entries: &Entries<Literal, Literal>) -> Self {
        let mut seen = Vec::new();
        for &(key, weight) in &entries.0 {
            let Some(name) = source.name(key) else {
                continue;
            };
            match Item::find(&name) {
                Some(item) if seen.contains(&item) => {
                    source.fault(key.text(), format!("`{name}` is listed twice"))
                }
                Some(item) => {
                    self.0[item as usize] = source.count(weight, 0..=MAX_NUMBER);
                    seen.push(item);
                }
                None => source.unknown(key.text(), "item", &name, Item::ALL.map(Item::name)),
            }
        }
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ItemTuning {
    /// The defaults. A match goes by its map's.
    pub weights: ItemWeights,
    pub shoes_speed: Graded<Length>,
    pub telescope_sight: Graded<i32>,
    pub speed_buff: Length,
    pub speed_buff_time: Graded<Ticks>,
    pub strength_buff: Length,
    pub strength_buff_time: Graded<Ticks>,
    pub condiment_bonus: Ratio,
    pub fertilizer_rate: Ratio,
    pub fastest_restock: Ticks,
    pub gate_range: Graded<i32>,
    pub glue_reach: Graded<i32>,
    pub glue_time: Ticks,
    pub glue_slowdown: Length,
    pub mine_points: Graded<i32>,
    pub trap_stun: Graded<Ticks>,
    pub bomb_stun: Graded<Ticks>,
    pub bomb_scatter: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ItemsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    weights: Entries<Literal<'a>, Literal<'a>>,
    tiger_shoes_speed: Graded<Literal<'a>>,
    telescope_sight: Graded<Literal<'a>>,
    speed_buff_speed: Literal<'a>,
    speed_buff_seconds: Graded<Literal<'a>>,
    strength_buff_range: Literal<'a>,
    strength_buff_seconds: Graded<Literal<'a>>,
    condiment_bonus: Literal<'a>,
    fertilizer_rate: Literal<'a>,
    fertilizer_fastest_seconds: Literal<'a>,
    space_gate_range: Graded<Literal<'a>>,
    glue_reach: Graded<Literal<'a>>,
    glue_seconds: Literal<'a>,
    glue_slowdown: Literal<'a>,
    mine_points: Graded<Literal<'a>>,
    trap_seconds: Graded<Literal<'a>>,
    bomb_seconds: Graded<Literal<'a>>,
    bomb_scatter: Literal<'a>,
}

pub(super) fn read(source: &Source) -> Option<ItemTuning> {
    let file: ItemsFile = source.parse()?;
    let speed = |literal: Literal| source.speed(literal, 0.0..=30.0);
    let time = |literal: Literal| source.seconds(literal, 0.1);
    let cells = |literal: Literal| source.count(literal, 0..=128) as i32;
    Some(ItemTuning {
        weights: ItemWeights::default().amended(source, &file.weights),
        shoes_speed: file.tiger_shoes_speed.map(speed),
        telescope_sight: file.telescope_sight.map(cells),
        speed_buff: speed(file.speed_buff_speed),
        speed_buff_time: file.speed_buff_seconds.map(time),
        strength_buff: source.cells(file.strength_buff_range, 0.0..=128.0),
        strength_buff_time: file.strength_buff_seconds.map(time),
        condiment_bonus: source.ratio(file.condiment_bonus, 1.0..=100.0),
        fertilizer_rate: source.ratio(file.fertilizer_rate, 1.0..=100.0),
        fastest_restock: time(file.fertilizer_fastest_seconds),
        gate_range: file.space_gate_range.map(cells),
        glue_reach: file.glue_reach.map(|literal| source.count(literal, 0..=8) as i32),
        glue_time: time(file.glue_seconds),
        glue_slowdown: speed(file.glue_slowdown),
        mine_points: file.mine_points.map(|literal| source.count(literal, 0..=MAX_NUMBER) as i32),
        trap_stun: file.trap_seconds.map(time),
        bomb_stun: file.bomb_seconds.map(time),
        bomb_scatter: source.count(file.bomb_scatter, 0..=8),
    })
}
