//! A rule with its names resolved, as the duel uses it.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::{
    AlterationId, CardId, TagId, Target, Value,
    rule::{Condition, Rule, Threshold},
};

/// What a rule changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    DamageDealt,
    DamageTaken,
    /// Damage that the holder deals to the targets.
    DamageTo,
    HealthEachTurn,
    MaxHealth,
    CharismaGain,
    CharismaCost,
    CharismaCap,
    MotivationEachTurn,
    MotivationCost,
    ApplyAlteration,
    DisableAttack,
}

/// A set of [`Stat`]s, which lets a search skip the cards that cannot matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stats(u16);

impl Stats {
    pub const ALL: Self = Self(u16::MAX);

    /// Marks a card that changes settings.
    /// It is not a [`Stat`], but is searched for in the same way.
    pub const SETTINGS: Self = Self(1 << 15);

    /// Marks a rule on maximum health that has a condition, and so may change after any move.
    pub const CONDITIONAL_MAX_HEALTH: Self = Self(1 << 14);

    pub(super) fn of(passives: &[Passive]) -> Self {
        let of_one = |passive: &Passive| match (passive.stat, passive.test) {
            (Stat::MaxHealth, Some(_)) => Self::from(passive.stat) | Self::CONDITIONAL_MAX_HEALTH,
            (stat, _) => stat.into(),
        };
        passives.iter().map(of_one).fold(Self::default(), BitOr::bitor)
    }

    #[inline]
    pub fn has(self, stats: impl Into<Self>) -> bool {
        self.0 & stats.into().0 != 0
    }
}

impl From<Stat> for Stats {
    #[inline]
    fn from(stat: Stat) -> Self {
        Self(1 << stat as u16)
    }
}

impl BitOr for Stats {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Debug)]
pub struct Passive {
    pub stat: Stat,
    pub target: Target<TagId>,
    pub value: Value,
    /// What [`Stat::ApplyAlteration`] applies.
    pub alteration: Option<AlterationId>,
    /// If not empty, the value counts once for each other character with any of these.
    pub synergy: Vec<TagId>,
    pub test: Option<Test>,
    /// The rule as written, with any alteration or tags that it only implied filled in.
    pub written: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    HealthPercentage(Threshold),
    Charisma(Threshold),
    Motivation(Threshold),
    /// Passes this many times in 100.
    Chance(u8),
    /// Tests for a tag. Here and in the next two variants, the `bool` is the answer that passes.
    HasTag(TagId, bool),
    HasAlteration(AlterationId, bool),
    ActivePlace(CardId, bool),
}

/// The condition on a spell's effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    pub test: Test,
    pub written: Condition,
}
