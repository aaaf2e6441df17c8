//! The twelve items. `assets/items.ron` says what each of their numbers means.

use serde::{Deserialize, Serialize};

use crate::content::{
    Length, Ratio, Ticks,
    read::{
        limits::MAX_NUMBER,
        literal::{Entries, Literal},
        source::Source,
    },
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

    /// The item's id in content files, drawings and text.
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

    /// Whether using the item hides it underfoot, for a rival to step on.
    pub fn is_trap(self) -> bool {
        matches!(self, Self::Mine | Self::Trap | Self::Bomb)
    }
}

/// How often each item turns up, compared with the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct ItemWeights([u32; Item::ALL.len()]);

impl ItemWeights {
    pub fn of(&self, item: Item) -> u32 {
        self.0[item as usize]
    }

    pub(crate) fn without(mut self, item: Item) -> Self {
        self.0[item as usize] = 0;
        self
    }

    /// These weights, with those that `entries` lists replaced.
    pub(crate) fn amended(mut self, source: &Source, entries: &Entries<Literal, Literal>) -> Self {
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
    /// The default item weights. A match uses its map's.
    pub weights: ItemWeights,
    /// The items' powers for anybody but a Technician.
    pub powers: ItemPowers,
    pub speed_buff: Length,
    pub strength_buff: Length,
    pub condiment_bonus: Ratio,
    pub fertilizer_rate: Ratio,
    pub fastest_restock: Ticks,
    pub glue_time: Ticks,
    pub glue_slowdown: Length,
    pub bomb_scatter: u32,
}

/// The item numbers that are greater in a Technician's hands.
#[derive(Clone, Copy, Debug)]
pub struct ItemPowers {
    pub shoes_speed: Length,
    pub telescope_sight: i32,
    pub speed_buff_time: Ticks,
    pub strength_buff_time: Ticks,
    pub gate_range: i32,
    pub glue_reach: i32,
    pub mine_points: i32,
    pub trap_stun: Ticks,
    pub bomb_stun: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ItemsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    weights: Entries<Literal<'a>, Literal<'a>>,
    powers: PowerFields<'a>,
    speed_buff_speed: Literal<'a>,
    strength_buff_range: Literal<'a>,
    condiment_bonus: Literal<'a>,
    fertilizer_rate: Literal<'a>,
    fertilizer_fastest_seconds: Literal<'a>,
    glue_seconds: Literal<'a>,
    glue_slowdown: Literal<'a>,
    bomb_scatter: Literal<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct PowerFields<'a> {
    tiger_shoes_speed: Literal<'a>,
    telescope_sight: Literal<'a>,
    speed_buff_seconds: Literal<'a>,
    strength_buff_seconds: Literal<'a>,
    space_gate_range: Literal<'a>,
    glue_reach: Literal<'a>,
    mine_points: Literal<'a>,
    trap_seconds: Literal<'a>,
    bomb_seconds: Literal<'a>,
}

impl PowerFields<'_> {
    pub(crate) fn resolve(&self, source: &Source) -> ItemPowers {
        ItemPowers {
            shoes_speed: source.speed(self.tiger_shoes_speed, 0.0..=30.0),
            telescope_sight: source.integer(self.telescope_sight, 0..=128),
            speed_buff_time: source.seconds(self.speed_buff_seconds, 0.1),
            strength_buff_time: source.seconds(self.strength_buff_seconds, 0.1),
            gate_range: source.integer(self.space_gate_range, 0..=128),
            glue_reach: source.integer(self.glue_reach, 0..=8),
            mine_points: source.count(self.mine_points, 0..=MAX_NUMBER) as i32,
            trap_stun: source.seconds(self.trap_seconds, 0.1),
            bomb_stun: source.seconds(self.bomb_seconds, 0.1),
        }
    }
}

pub(crate) fn read(source: &Source) -> Option<ItemTuning> {
    let file: ItemsFile = source.parse()?;
    Some(ItemTuning {
        weights: ItemWeights::default().amended(source, &file.weights),
        powers: file.powers.resolve(source),
        speed_buff: source.speed(file.speed_buff_speed, 0.0..=30.0),
        strength_buff: source.cells(file.strength_buff_range, 0.0..=128.0),
        condiment_bonus: source.ratio(file.condiment_bonus, 1.0..=100.0),
        fertilizer_rate: source.ratio(file.fertilizer_rate, 1.0..=100.0),
        fastest_restock: source.seconds(file.fertilizer_fastest_seconds, 0.1),
        glue_time: source.seconds(file.glue_seconds, 0.1),
        glue_slowdown: source.speed(file.glue_slowdown, 0.0..=30.0),
        bomb_scatter: source.count(file.bomb_scatter, 0..=8),
    })
}
