//! Reads tags, and the rules that they and cards carry.

use serde::Deserialize;

use super::Reader;
use crate::content::{
    duel::{
        AlterationId, CardId, Guard, Kind, Passive, Stat, Stats, Tag, TagId, Test,
        rule::{
            Comparison, Condition, EffectWord, Grammar, Name, Operand, Rule, RuleError, Subject,
            Threshold,
        },
    },
    read::literal::Literal,
    schema::Wanted,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(in crate::content) struct TagFields<'a> {
    pub(super) name: Literal<'a>,
    #[serde(alias = "passive_effect")]
    rules: Option<Literal<'a>>,
}

/// A rule with an alteration beside it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct RuleFields<'a> {
    #[serde(alias = "text")]
    rule: Literal<'a>,
    alteration: Option<Literal<'a>>,
}

impl Reader<'_> {
    pub(super) fn tag(&self, name: &str, fields: &TagFields) -> Tag {
        let own: Vec<TagId> = self.names.tags.get(name).map(TagId).into_iter().collect();
        let passives = self.passives(fields.rules, &own);
        Tag { name: tag_name(name), stats: Stats::of(&passives), passives }
    }

    /// Reads a list of rules. A `synergyEffect` that names no tags counts the `own` tags.
    pub(super) fn passives(&self, rules: Option<Literal>, own: &[TagId]) -> Vec<Passive> {
        self.one_or_many(rules).into_iter().filter_map(|rule| self.passive(rule, own)).collect()
    }

    fn passive(&self, literal: Literal, own: &[TagId]) -> Option<Passive> {
        let RuleFields { rule: text, alteration: beside } = match literal.is_struct() {
            true => self.source.nested(literal)?,
            false => RuleFields { rule: literal, alteration: None },
        };
        let mut rule = self.parsed(text, Grammar::rule)?;
        let tag =
            |name: &Name| self.find(&self.names.tags, &name.text, text.within(name.at)).map(TagId);

        let alteration = self.alteration_of(&rule, text, beside)?;
        rule.alteration =
            alteration.map(|id| Name { text: self.names.alterations.name(id.0).to_owned(), at: 0 });
        if rule.head == EffectWord::SynergyEffect && rule.synergy.is_empty() {
            if own.is_empty() {
                self.source.fault(
                    text.text(),
                    "a card with no tag must name the tags of its `synergyEffect`",
                );
            }
            rule.synergy.extend(
                own.iter().map(|id| Name { text: tag_name(self.names.tags.name(id.0)), at: 0 }),
            );
        }
        let test = rule.condition.as_ref().map(|condition| self.test(condition, text));
        let target = rule.target.with_tag(tag)?;
        let synergy = rule.synergy.iter().map(tag).collect::<Option<_>>()?;
        rule.names_mut().for_each(|(wanted, name)| self.use_own_name(wanted, name));
        Some(Passive {
            stat: rule.stat(),
            target,
            value: rule.change(),
            alteration,
            synergy,
            test: test.flatten(),
            written: rule,
        })
    }

    /// The alteration that a rule applies, if it is that kind of rule. The outer `None` is a fault.
    fn alteration_of(
        &self,
        rule: &Rule,
        text: Literal,
        beside: Option<Literal>,
    ) -> Option<Option<AlterationId>> {
        let register = &self.names.alterations;
        let inside = rule
            .alteration
            .as_ref()
            .map(|name| self.find(register, &name.text, text.within(name.at)));
        let outside = beside.map(|literal| self.find_literal(register, literal));
        let message = match (rule.stat() == Stat::ApplyAlteration, inside, outside) {
            (false, _, None) => return Some(None),
            (false, ..) => "only `applyAlteration` takes an `alteration`",
            (true, None, None) => match register.named_in(&rule.description)[..] {
                [only] => return Some(Some(AlterationId(only))),
                [] => {
                    "name the alteration: `applyAlteration(poison)`, or `(rule: \"…\", alteration: \"poison\")`"
                }
                _ => {
                    "the description names several alterations, so name the one that is applied: `applyAlteration(poison)`"
                }
            },
            (true, Some(Some(a)), Some(Some(b))) if a != b => {
                "the rule and its `alteration` name different alterations"
            }
            (true, inside, outside) => return Some(Some(AlterationId(inside.or(outside)??))),
        };
        self.source.fault(text.text(), message);
        None
    }

    pub(super) fn guard(&self, literal: Literal) -> Option<Guard> {
        let mut written = self.parsed(literal, Grammar::condition)?;
        let test = self.test(&written, literal)?;
        written.name_mut().into_iter().for_each(|(wanted, name)| self.use_own_name(wanted, name));
        Some(Guard { test, written })
    }

    /// Replaces a translated name with the defined one, so the card can be shown in any language.
    fn use_own_name(&self, wanted: Wanted, name: &mut Name) {
        let own = self.names.own_name(wanted, &name.text);
        name.text = if wanted == Wanted::Tag { tag_name(own) } else { own.to_owned() };
    }

    fn parsed<T>(
        &self,
        literal: Literal,
        parse: fn(Grammar, &str) -> Result<T, RuleError>,
    ) -> Option<T> {
        let report =
            |error: RuleError| self.source.fault(literal.within(error.span.start), error.message);
        parse(self.grammar, &self.source.string(literal)?).map_err(report).ok()
    }

    fn test(&self, condition: &Condition, text: Literal) -> Option<Test> {
        let passes = condition.comparison == Comparison::Equal;
        let threshold = |&number| Threshold(condition.comparison, number);
        let find = |register, name: &Name| self.find(register, &name.text, text.within(name.at));
        Some(match (condition.subject, &condition.operand) {
            (Subject::HealthPercentage, Operand::Number(number)) => {
                Test::HealthPercentage(threshold(number))
            }
            (Subject::CharismeAmount, Operand::Number(number)) => Test::Charisma(threshold(number)),
            (Subject::MotivationAmount, Operand::Number(number)) => {
                Test::Motivation(threshold(number))
            }
            (_, Operand::Number(number)) => Test::Chance(threshold(number).odds()),
            (Subject::HasTag, Operand::Name(name)) => {
                Test::HasTag(TagId(find(&self.names.tags, name)?), passes)
            }
            (Subject::HasAlteration, Operand::Name(name)) => {
                Test::HasAlteration(AlterationId(find(&self.names.alterations, name)?), passes)
            }
            (_, Operand::Name(name)) => {
                Test::ActivePlace(self.place(&name.text, text.within(name.at))?, passes)
            }
        })
    }

    pub(super) fn place(&self, name: &str, written_at: &str) -> Option<CardId> {
        let is_place = |&number: &u32| self.kinds[number as usize] == Some(Kind::Place);
        let found = self.names.cards.get(name).filter(is_place);
        if found.is_none() {
            let places = (0..self.kinds.len() as u32).filter(is_place);
            self.source.unknown(
                written_at,
                "place",
                name,
                places.map(|number| self.names.cards.name(number)),
            );
        }
        found.map(CardId)
    }
}

fn tag_name(as_written: &str) -> String {
    as_written.trim_start_matches(['#', '＃']).to_uppercase()
}
