//! Reads alterations.

use serde::Deserialize;

use super::Reader;
use crate::content::{
    Keyword,
    duel::{Alteration, AlterationKind, Symptom, Value},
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
enum SymptomFields<'a> {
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

    fn symptom(&self, literal: Literal) -> Option<Symptom> {
        Some(match self.source.nested(literal)? {
            SymptomFields::DamageOverTime(amount) => Symptom::DamageOverTime(self.amount(amount)?),
            SymptomFields::HealOverTime(amount) => Symptom::HealOverTime(self.amount(amount)?),
            SymptomFields::DamageDealt(change) => Symptom::DamageDealt(self.change(change)?),
            SymptomFields::DamageTaken(change) => Symptom::DamageTaken(self.change(change)?),
            SymptomFields::Motivation(change) => Symptom::Motivation(self.change(change)?),
            SymptomFields::Shield(strength) => {
                Symptom::Shield(self.source.count(strength, 1..=MAX_NUMBER) as i32)
            }
            SymptomFields::Miss(percent) => Symptom::Miss(self.source.integer(percent, 1..=100)),
            SymptomFields::Stun => Symptom::Stun,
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
