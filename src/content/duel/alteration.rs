//! Alterations: good or bad effects that stay on a character for a while.

use super::Value;
use crate::content::read::keyword::keywords;

keywords! {
    pub enum AlterationKind: "alteration type" {
        Buff = "buff",
        Debuff = "debuff",
        Status = "status",
        Other = "other",
    }
}

#[derive(Clone, Debug)]
pub struct Alteration {
    pub name: String,
    pub description: String,
    pub kind: AlterationKind,
    pub art: String,
    /// How long the alteration lasts, in its bearer's turns. `None` lasts until the bearer falls.
    pub duration: Option<u32>,
    pub is_stackable: bool,
    /// Whether only one character on a side can have the alteration at a time.
    pub is_unique: bool,
    pub symptoms: Vec<AlterationEffect>,
}

/// One thing that an alteration does. Its number counts once for each stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlterationEffect {
    DamageOverTime(Value),
    HealOverTime(Value),
    DamageDealt(Value),
    DamageTaken(Value),
    Motivation(Value),
    /// Absorbs this much damage, and is then gone.
    Shield(i32),
    /// The percentage of its bearer's hits that miss.
    Miss(i32),
    Stun,
}

impl Alteration {
    pub fn stuns(&self) -> bool {
        self.symptoms.contains(&AlterationEffect::Stun)
    }

    /// How much damage one stack absorbs.
    pub fn shield(&self) -> i32 {
        let strength = |symptom: &AlterationEffect| match *symptom {
            AlterationEffect::Shield(strength) => strength,
            _ => 0,
        };
        self.symptoms.iter().map(strength).sum()
    }
}
