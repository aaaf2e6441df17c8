//! Reads alterations.

use serde::Deserialize;

use super::Reader;
use crate::content::{
    Keyword,
    duel::{Alteration, AlterationEffect, AlterationKind, Value},
    read::{
        limits::{MAX_NUMBER, MAX_TURNS},
        literal::Literal,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(in crate::content) struct AlterationFields<'a> {
    pub(super) name: Literal<'a>,
    description: Option<Literal<'a>>,
    #[serde(rename = "type")]
    pub(super) kind: Literal<'a>,
    duration: Option<Literal<'a>>,
    #[serde(default)]
    stackable: bool,
    #[serde(default, alias = "unique")]
    unique_effect: bool,
    effect: Option<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
enum AlterationEffectFields<'a> {
    DamageOverTime(Literal<'a>),
    HealOverTime(Literal<'a>),
    DamageDealt(Literal<'a>),
    DamageTaken(Literal<'a>),
    Motivation(Literal<'a>),
    Shield(Literal<'a>),
    Miss(Literal<'a>),
    Stun,
}

impl Reader<'_> {
    pub(super) fn alteration(&self, name: &str, fields: &AlterationFields) -> Alteration {
        let kind = AlterationKind::recognise(&fields.kind.word()).unwrap_or(AlterationKind::Other);
        let own_art = Some(format!("alteration/{name}")).filter(|art| self.sprites.contains(art));
        Alteration {
            name: name.to_owned(),
            description: self.source.optional_string(fields.description),
            kind,
            art: own_art.unwrap_or_else(|| format!("alteration/default_{}", kind.name())),
            duration: fields.duration.map(|turns| self.source.count(turns, 1..=MAX_TURNS)),
            is_stackable: fields.stackable,
            is_unique: fields.unique_effect,
            symptoms: self
                .one_or_many(fields.effect)
                .into_iter()
                .filter_map(|each| self.symptom(each))
                .collect(),
        }
    }

    fn symptom(&self, literal: Literal) -> Option<AlterationEffect> {
        Some(match self.source.nested(literal)? {
            AlterationEffectFields::DamageOverTime(amount) => {
                AlterationEffect::DamageOverTime(self.amount(amount)?)
            }
            AlterationEffectFields::HealOverTime(amount) => {
                AlterationEffect::HealOverTime(self.amount(amount)?)
            }
            AlterationEffectFields::DamageDealt(change) => {
                AlterationEffect::DamageDealt(self.change(change)?)
            }
            AlterationEffectFields::DamageTaken(change) => {
                AlterationEffect::DamageTaken(self.change(change)?)
            }
            AlterationEffectFields::Motivation(change) => {
                AlterationEffect::Motivation(self.change(change)?)
            }
            AlterationEffectFields::Shield(strength) => {
                AlterationEffect::Shield(self.source.count(strength, 1..=MAX_NUMBER) as i32)
            }
            AlterationEffectFields::Miss(percent) => {
                AlterationEffect::Miss(self.source.integer(percent, 1..=100))
            }
            AlterationEffectFields::Stun => AlterationEffect::Stun,
        })
    }

    /// Reads a signed change: a number, or a value in quotes as a rule writes it.
    fn change(&self, literal: Literal) -> Option<Value> {
        let text = literal.word();
        Value::parse(&text).map_err(|message| self.source.fault(literal.text(), message)).ok()
    }

    /// Reads a number or a quoted value, and reports one that is below zero.
    pub(super) fn amount(&self, literal: Literal) -> Option<Value> {
        let value = self.change(literal)?;
        if value.thousandths < 0 {
            self.source
                .fault(literal.text(), format!("expected 0 or more, found {}", value.number()));
        }
        Some(value)
    }
}
