//! The rule language:
//! `Effect:Target:Value:Description[:SYNERGY:TAG,TAG][:IF(type,comparison,value)]`.
//!
//! A rule parses without a card set, so it holds names and not ids. See `docs/rule-language.md`.

mod condition;
mod grammar;
mod number;
mod scanner;
mod strays;
mod writing;

use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};

pub use condition::{Comparison, Condition, Operand, Subject, Threshold};
pub use number::Value;

use super::Stat;
use crate::content::{
    Keyword, plain_signs,
    read::{
        keyword::{keywords, normalised},
        limits::MAX_RULE_CHARS,
    },
};

keywords! {
    pub enum EffectWord: "effect" {
        DamageModifier = "damageModifier",
        HealthModifier = "healthModifier",
        CharismeGeneration = "charismeGeneration",
        MotivationModifier = "motivationModifier",
        ApplyAlteration = "applyAlteration",
        ConditionalEffect = "conditionalEffect",
        SynergyEffect = "synergyEffect",
        AttackModifier = "attackModifier",
        DefenseModifier = "defenseModifier",
        DisableAttack = "disableAttack",
    }
}

keywords! {
    pub enum Qualifier: "qualifier" {
        Dealt = "dealt",
        Taken = "taken",
        Max = "max",
        Cost = "cost",
        Cap = "cap",
    }
}

keywords! {
    pub enum TargetWord: "target" {
        Holder = "self",
        Opponent = "opponent",
        Tagged = "tagged",
        All = "all",
        OwnTeam = "ownTeam",
        OpponentTeam = "opponentTeam",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target<Tag> {
    Holder,
    Opponent,
    Tagged(Tag),
    All,
    OwnTeam,
    OpponentTeam,
}

impl TargetWord {
    /// The target that this word names. `None` for `tagged`, which needs a tag.
    pub fn untagged<Tag>(self) -> Option<Target<Tag>> {
        Some(match self {
            Self::Holder => Target::Holder,
            Self::Opponent => Target::Opponent,
            Self::All => Target::All,
            Self::OwnTeam => Target::OwnTeam,
            Self::OpponentTeam => Target::OpponentTeam,
            Self::Tagged => return None,
        })
    }
}

impl<Tag> Target<Tag> {
    pub fn word(&self) -> TargetWord {
        match self {
            Self::Holder => TargetWord::Holder,
            Self::Opponent => TargetWord::Opponent,
            Self::Tagged(_) => TargetWord::Tagged,
            Self::All => TargetWord::All,
            Self::OwnTeam => TargetWord::OwnTeam,
            Self::OpponentTeam => TargetWord::OpponentTeam,
        }
    }

    pub fn tag(&self) -> Option<&Tag> {
        match self {
            Self::Tagged(tag) => Some(tag),
            _ => None,
        }
    }

    /// This target with its tag converted by `change`. `None` if `change` fails.
    pub(super) fn with_tag<New>(
        &self,
        change: impl FnOnce(&Tag) -> Option<New>,
    ) -> Option<Target<New>> {
        Some(match self {
            Self::Holder => Target::Holder,
            Self::Opponent => Target::Opponent,
            Self::Tagged(tag) => Target::Tagged(change(tag)?),
            Self::All => Target::All,
            Self::OwnTeam => Target::OwnTeam,
            Self::OpponentTeam => Target::OpponentTeam,
        })
    }
}

/// The name of a tag, an alteration or a place. All spellings of one name are equal.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// Where the name starts in the rule, in characters.
    pub at: usize,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        normalised(&self.text).eq(normalised(&other.text))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// The rule's first word.
    pub head: EffectWord,
    /// The rule's effect: the same as `head`, unless that is a `conditionalEffect` or
    /// `synergyEffect` that wraps it.
    pub effect: EffectWord,
    pub qualifier: Option<Qualifier>,
    pub alteration: Option<Name>,
    /// The tags that `synergyEffect` names.
    pub synergy: Vec<Name>,
    pub target: Target<Name>,
    pub value: Value,
    pub description: String,
    pub condition: Option<Condition>,
}

/// A version of the rule language. A replay's cards are read by the version they were played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grammar {
    /// The old version: `chance,equal` matches one roll in a hundred, and a `:SYNERGY:` ending is
    /// part of the description.
    First,
    #[default]
    Second,
}

impl Grammar {
    pub fn rule(self, text: &str) -> Result<Rule, RuleError> {
        let mut rule = grammar::rule(text, &plain(text)?, self)?;
        rule.condition = rule.condition.map(|condition| condition.read_by(self));
        Ok(rule)
    }

    /// Parses a condition by itself, as on a spell's effect. The `IF(…)` around it may be left out.
    pub fn condition(self, text: &str) -> Result<Condition, RuleError> {
        condition::alone(&plain(text)?).map(|condition| condition.read_by(self))
    }
}

impl Rule {
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        Grammar::default().rule(text)
    }

    pub fn stat(&self) -> Stat {
        use {EffectWord::*, Qualifier::*};
        let is_about_own_side = matches!(self.target, Target::Holder | Target::OwnTeam);
        match (self.effect, self.qualifier) {
            (DefenseModifier, _) | (_, Some(Taken)) => Stat::DamageTaken,
            (AttackModifier, _) | (_, Some(Dealt)) => Stat::DamageDealt,
            (DamageModifier | ConditionalEffect | SynergyEffect, _) if is_about_own_side => {
                Stat::DamageDealt
            }
            (DamageModifier | ConditionalEffect | SynergyEffect, _) => Stat::DamageTo,
            (HealthModifier, None) => Stat::HealthEachTurn,
            (HealthModifier, Some(_)) => Stat::MaxHealth,
            (CharismeGeneration, None) => Stat::CharismaGain,
            (CharismeGeneration, Some(Cap)) => Stat::CharismaCap,
            (CharismeGeneration, Some(_)) => Stat::CharismaCost,
            (MotivationModifier, None) => Stat::MotivationEachTurn,
            (MotivationModifier, Some(_)) => Stat::MotivationCost,
            (ApplyAlteration, _) => Stat::ApplyAlteration,
            (DisableAttack, _) => Stat::DisableAttack,
        }
    }

    /// How much the rule changes its stat. More defence is less damage, so its sign is flipped.
    pub fn change(&self) -> Value {
        self.value.times(if self.effect == EffectWord::DefenseModifier { -1 } else { 1 })
    }
}

impl EffectWord {
    pub fn qualifiers(self) -> &'static [Qualifier] {
        match self {
            Self::DamageModifier => &[Qualifier::Dealt, Qualifier::Taken],
            Self::HealthModifier => &[Qualifier::Max],
            Self::CharismeGeneration => &[Qualifier::Cost, Qualifier::Cap],
            Self::MotivationModifier => &[Qualifier::Cost],
            _ => &[],
        }
    }

    pub fn wraps(self) -> bool {
        matches!(self, Self::ConditionalEffect | Self::SynergyEffect)
    }

    fn qualifier_names(self) -> impl Iterator<Item = &'static str> {
        self.qualifiers().iter().map(|qualifier| qualifier.name())
    }
}

/// The text as the plain characters that the parser reads. A rule that is too long is an error.
fn plain(text: &str) -> Result<Vec<char>, RuleError> {
    let length = text.chars().count();
    if length > MAX_RULE_CHARS {
        let message = format!("a rule has at most {MAX_RULE_CHARS} characters; found {length}");
        return Err(RuleError::new(0..1, message));
    }
    Ok(plain_signs(text).chars().collect())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    /// Where the error is in the rule, in characters from 0.
    pub span: Range<usize>,
    pub message: String,
}

impl RuleError {
    fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "column {}: {}", self.span.start + 1, self.message)
    }
}
