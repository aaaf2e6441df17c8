//! The five talents. `assets/talents.ron` says what each of their numbers means.

use serde::{Deserialize, Serialize};

use super::items::PowerFields;
use crate::content::{
    ItemPowers, Length, Ratio, Ticks,
    read::{limits::MAX_HOT_POT_KINDS, literal::Literal, source::Source},
};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
pub enum Talent {
    #[default]
    None,
    Runner,
    Strongman,
    Lucky,
    Cook,
    Technician,
}

impl Talent {
    pub const ALL: [Self; 6] =
        [Self::None, Self::Runner, Self::Strongman, Self::Lucky, Self::Cook, Self::Technician];

    /// The talent's id in drawings and text.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Runner => "runner",
            Self::Strongman => "strongman",
            Self::Lucky => "lucky",
            Self::Cook => "cook",
            Self::Technician => "technician",
        }
    }

    pub fn turned(self, way: i8) -> Self {
        Self::ALL[(self as isize + isize::from(way)).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

/// Which of the two sets of numbers the talents have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Preset {
    /// Tuned so that each talent is worth choosing.
    #[default]
    Balanced,
    /// As they were in the contest.
    Contest,
}

#[derive(Clone, Copy, Debug)]
pub struct Presets {
    balanced: TalentTuning,
    contest: TalentTuning,
}

impl Presets {
    pub fn of(&self, preset: Preset) -> &TalentTuning {
        match preset {
            Preset::Balanced => &self.balanced,
            Preset::Contest => &self.contest,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TalentTuning {
    pub runner_speed: Length,
    pub strongman_range: Length,
    pub lucky_every: Ticks,
    pub cook_condiment_bonus: Ratio,
    pub cook_hot_pot_kinds: u8,
    pub technician: ItemPowers,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TalentsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    balanced: TalentFields<'a>,
    contest: TalentFields<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TalentFields<'a> {
    runner_speed: Literal<'a>,
    strongman_range: Literal<'a>,
    lucky_item_seconds: Literal<'a>,
    cook_condiment_bonus: Literal<'a>,
    cook_hot_pot_kinds: Literal<'a>,
    technician: PowerFields<'a>,
}

pub(crate) fn read(source: &Source, fewest_hot_pot_kinds: u8) -> Option<Presets> {
    let file: TalentsFile = source.parse()?;
    let kinds = fewest_hot_pot_kinds.into()..=MAX_HOT_POT_KINDS;
    let resolve = |fields: TalentFields| TalentTuning {
        runner_speed: source.speed(fields.runner_speed, 0.0..=30.0),
        strongman_range: source.cells(fields.strongman_range, 0.0..=128.0),
        lucky_every: source.seconds(fields.lucky_item_seconds, 1.0),
        cook_condiment_bonus: source.ratio(fields.cook_condiment_bonus, 1.0..=100.0),
        cook_hot_pot_kinds: source.count(fields.cook_hot_pot_kinds, kinds.clone()) as u8,
        technician: fields.technician.resolve(source),
    };
    Some(Presets { balanced: resolve(file.balanced), contest: resolve(file.contest) })
}
