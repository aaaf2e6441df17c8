//! The keywords in a card's text, each with what it means.

use super::Wording;
use crate::content::{
    Keyword,
    duel::{
        Aim, AlterationId, CardId, Cost, Effect, EffectKind, Kind, Passive, Reach, SpellId, TagId,
        Test,
    },
};

/// A keyword and its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gloss {
    /// A drawing's name.
    pub icon: String,
    pub heading: String,
    pub text: String,
}

/// They are explained in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Alteration(AlterationId),
    Reach(Reach),
    Disarm,
    Drain,
    X,
    Place(CardId),
    Tag(TagId),
}

impl Gloss {
    pub fn new(icon: &str, heading: String, text: String) -> Self {
        Self { icon: icon.to_owned(), heading, text }
    }
}

impl Wording<'_> {
    /// The keywords of a card, and of any tags that have been `added` to it.
    pub fn card_glosses(&self, id: CardId, added: &[TagId]) -> Vec<Gloss> {
        let card = &self.set[id];
        let spells = card.spells.iter().chain(card.triggers.iter().map(|trigger| &trigger.spell));
        let mut terms: Vec<Term> = spells.flat_map(|&spell| self.spell_terms(spell)).collect();
        terms.extend(card.passives.iter().flat_map(rule_terms));
        terms.extend(card.tags.iter().chain(added).map(|&tag| Term::Tag(tag)));
        self.explain(terms)
    }

    pub fn spell_glosses(&self, id: SpellId) -> Vec<Gloss> {
        self.explain(self.spell_terms(id))
    }

    fn spell_terms(&self, id: SpellId) -> Vec<Term> {
        let spell = &self.set[id];
        let mut terms = Vec::from_iter((spell.cost == Cost::X).then_some(Term::X));
        let aim_terms = |aim: Aim| spell.reach(aim).map(Term::Reach).or(aim.tag.map(Term::Tag));
        terms.extend(aim_terms(spell.aim).filter(|_| spell.needs_target));
        let mut effects: Vec<&Effect> = spell.effects.iter().collect();
        while let Some(effect) = effects.pop() {
            terms.extend(effect.aim.and_then(aim_terms));
            terms.extend(effect.guard.as_ref().and_then(|guard| test_term(guard.test)));
            match &effect.deed {
                &EffectKind::Apply(alteration) => terms.push(Term::Alteration(alteration)),
                &EffectKind::AddTag(tag) => terms.push(Term::Tag(tag)),
                &EffectKind::ChangePlace(Some(place)) => terms.push(Term::Place(place)),
                EffectKind::DisableAttack(_) => terms.push(Term::Disarm),
                EffectKind::Drain(..) => terms.push(Term::Drain),
                EffectKind::OneOf(choices) => {
                    effects.extend(choices.iter().map(|(_, choice)| choice))
                }
                _ => {}
            }
        }
        terms
    }

    /// Tags with no rules of their own share one gloss, at the end.
    fn explain(&self, mut terms: Vec<Term>) -> Vec<Gloss> {
        terms.sort_unstable();
        terms.dedup();
        let fixed = |icon: &str, id: &str| {
            Gloss::new(
                icon,
                self.text.title("keyword", id),
                self.text.get(&format!("keyword-{id}-about")),
            )
        };
        let (mut glosses, mut plain) = (Vec::new(), Vec::new());
        for term in terms {
            glosses.push(match term {
                Term::Tag(tag) if self.set[tag].passives.is_empty() => {
                    plain.push(self.tag(tag));
                    continue;
                }
                Term::Tag(tag) => self.tag_gloss(tag, Kind::Character),
                Term::Alteration(alteration) => self.alteration_gloss(alteration),
                Term::Place(place) => self.summary(place),
                Term::Reach(reach) => fixed("icon/point", reach.name()),
                Term::Disarm => fixed("icon/disarmed", "disarm"),
                Term::Drain => fixed("icon/hand", "drain"),
                Term::X => fixed("icon/motivation", "x"),
            });
        }
        if !plain.is_empty() {
            let text = self.text.format("keyword-plain-tags", [("count", plain.len().into())]);
            glosses.push(Gloss::new("icon/tag", self.list("list-dots", plain.into_iter()), text));
        }
        glosses
    }

    /// A card's picture, name and text. A character's spells are left out.
    pub fn summary(&self, id: CardId) -> Gloss {
        Gloss::new(&self.set[id].art, self.card(id), self.paragraph(self.card_text(id)))
    }

    pub fn alteration_gloss(&self, id: AlterationId) -> Gloss {
        Gloss::new(&self.set[id].art, self.alteration(id), self.alteration_text(id))
    }

    pub fn tag_gloss(&self, id: TagId, holder: Kind) -> Gloss {
        let rules =
            self.set[id].passives.iter().map(|passive| self.rule(&passive.written, Some(holder)));
        let text = match self.set[id].passives.is_empty() {
            true => self.text.format("keyword-plain-tags", [("count", 1.into())]),
            false => self.paragraph(rules),
        };
        Gloss::new("icon/tag", self.tag(id), text)
    }
}

fn rule_terms(passive: &Passive) -> impl Iterator<Item = Term> {
    let tags = passive.target.tag().into_iter().chain(&passive.synergy).map(|&tag| Term::Tag(tag));
    tags.chain(passive.alteration.map(Term::Alteration)).chain(passive.test.and_then(test_term))
}

fn test_term(test: Test) -> Option<Term> {
    match test {
        Test::HasTag(tag, _) => Some(Term::Tag(tag)),
        Test::HasAlteration(alteration, _) => Some(Term::Alteration(alteration)),
        Test::ActivePlace(place, _) => Some(Term::Place(place)),
        _ => None,
    }
}
