//! The five talents. `assets/talents.ron` says what each of their numbers means.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use super::{
    Length, Ratio, Ticks,
    limits::MAX_HOT_POT_KINDS,
    source::{Literal, Source},
};

#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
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

    /// Its id in drawings and text.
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

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TalentTuning {
    pub runner_speed: Length,
    pub strongman_range: Length,
    pub lucky_every: Ticks,
    pub cook_condiment_bonus: Ratio,
    pub cook_hot_pot_kinds: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TalentsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    runner_speed: Literal<'a>,
    strongman_range: Literal<'a>,
    lucky_item_seconds: Literal<'a>,
    cook_condiment_bonus: Literal<'a>,
    cook_hot_pot_kinds: Literal<'a>,
}

pub(super) fn read(source: &Source, fewest_hot_pot_kinds: u8) -> Option<TalentTuning> {
    let file: TalentsFile = source.parse()?;
    Some(TalentTuning {
        runner_speed: source.speed(file.runner_speed, 0.0..=30.0),
        strongman_range: source.cells(file.strongman_range, 0.0..=128.0),
        lucky_every: source.seconds(file.lucky_item_seconds, 1.0),
        cook_condiment_bonus: source.ratio(file.cook_condiment_bonus, 1.0..=100.0),
        cook_hot_pot_kinds: source
            .count(file.cook_hot_pot_kinds, fewest_hot_pot_kinds.into()..=MAX_HOT_POT_KINDS)
            as u8,
    })
}
