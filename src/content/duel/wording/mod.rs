//! Puts cards into words. Their text is made from what they do, so the two cannot disagree.

mod glossary;
mod rules;
mod spells;

use std::collections::HashMap;

pub use glossary::Gloss;

use super::{
    AlterationId, CardId, CardSet, Flaw, Form, Kind, Lifetime, Setting, Settings, SpellId, TagId,
    Value, rule::Rule,
};
use crate::content::{Keyword, Text, media::text::capitalised};

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub text: &'a Text,
    pub set: &'a CardSet,
}

impl CardSet {
    /// The ids of the messages for each name and description that is not as in the `original` set.
    pub(in crate::content) fn rewordings(&self, original: &Self) -> Vec<String> {
        let originals: HashMap<String, &String> = original.words().collect();
        let is_changed =
            |(id, words): &(String, &String)| originals.get(id).is_some_and(|own| own != words);
        self.words().filter(is_changed).map(|(id, _)| id).collect()
    }

    /// Every name and description in the set's files, with the id of the message that translates it.
    fn words(&self) -> impl Iterator<Item = (String, &String)> {
        let cards = self.cards.iter().map(|card| ("card", &card.id, &card.name, &card.description));
        let spells =
            self.spells.iter().map(|spell| ("spell", &spell.id, &spell.name, &spell.description));
        let decks = self.decks.iter().map(|(id, deck)| ("deck", id, &deck.name, &deck.description));
        let alterations = self
            .alterations
            .iter()
            .map(|each| ("alteration", &each.name, &each.name, &each.description));
        cards.chain(spells).chain(decks).chain(alterations).flat_map(
            |(kind, id, name, description)| {
                [(format!("{kind}-{id}"), name), (format!("{kind}-{id}-about"), description)]
            },
        )
    }
}

impl Wording<'_> {
    /// The message `kind-id` if there is one, else what the file says, else the id made readable.
    fn translated(&self, kind: &str, id: &str, written: &str) -> String {
        match written.is_empty() || self.text.contains(&format!("{kind}-{id}")) {
            true => self.text.title(kind, id),
            false => written.to_owned(),
        }
    }

    /// The message `kind-id-about` if it exists, else the file's description, which may be empty.
    fn about(&self, kind: &str, id: &str, written: &str) -> String {
        let message = format!("{kind}-{id}-about");
        if self.text.contains(&message) { self.text.get(&message) } else { written.to_owned() }
    }

    pub fn card(&self, id: CardId) -> String {
        self.translated("card", &self.set[id].id, &self.set[id].name)
    }

    pub fn card_about(&self, id: CardId) -> String {
        self.about("card", &self.set[id].id, &self.set[id].description)
    }

    /// A spell's name. A spell with no name goes by that of its `card`.
    pub fn spell(&self, id: SpellId, card: CardId) -> String {
        let spell = &self.set[id];
        let name = if spell.name.is_empty() { self.card(card) } else { spell.name.clone() };
        self.translated("spell", &spell.id, &name)
    }

    pub fn spell_about(&self, id: SpellId) -> String {
        self.about("spell", &self.set[id].id, &self.set[id].description)
    }

    pub fn alteration(&self, id: AlterationId) -> String {
        self.text.title("alteration", &self.set[id].name)
    }

    pub fn alteration_about(&self, id: AlterationId) -> String {
        self.about("alteration", &self.set[id].name, &self.set[id].description)
    }

    pub fn tag(&self, id: TagId) -> String {
        self.tag_called(&self.set[id].name)
    }

    fn tag_called(&self, name: &str) -> String {
        format!("#{}", self.translated("tag", &name.to_lowercase(), name))
    }

    /// A rule's own description, translated if there is a message for it.
    pub fn rule_description(&self, rule: &Rule) -> String {
        let id = Self::rule_description_id(rule);
        if self.text.contains(&id) { self.text.get(&id) } else { rule.description.clone() }
    }

    /// The id of the message that translates a rule's description.
    pub fn rule_description_id(rule: &Rule) -> String {
        let words = rule
            .description
            .split(|sign: char| !sign.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        format!("motto-{}", words.collect::<Vec<_>>().join("_").to_lowercase())
    }

    /// The name of a ready-made deck.
    pub fn deck(&self, id: &str) -> String {
        self.translated("deck", id, self.set.decks.get(id).map_or("", |deck| &deck.name))
    }

    pub fn deck_about(&self, id: &str) -> String {
        self.about("deck", id, self.set.decks.get(id).map_or("", |deck| &deck.description))
    }

    pub fn setting(&self, setting: Setting) -> String {
        self.text.title("setting", setting.name())
    }

    pub fn setting_value(&self, setting: Setting, settings: &Settings) -> String {
        match (setting.form(), settings.is_on(setting)) {
            (Form::Number, _) => settings[setting].to_string(),
            (Form::Switch, true) => self.text.get("switch-on"),
            (Form::Switch, false) => self.text.get("switch-off"),
            (Form::Resolution, true) => self.text.get("resolution-simultaneous"),
            (Form::Resolution, false) => self.text.get("resolution-sequential"),
        }
    }

    pub fn amount(&self, value: Value) -> String {
        let id = if value.is_percent { "amount-percent" } else { "amount-flat" };
        self.text.format(id, [("number", value.number().abs().into())])
    }

    /// An amount with its sign.
    pub fn change(&self, value: Value) -> String {
        format!("{}{}", if value.thousandths < 0 { '−' } else { '+' }, self.amount(value))
    }

    /// What a card does, as one sentence for each thing. A character's spells are left out.
    pub fn card_text(&self, id: CardId) -> Vec<String> {
        let card = &self.set[id];
        let played = card.played_spell().map(|spell| self.spell_text(spell));
        let duration = match card.lifetime {
            Lifetime::Turns(turns) => {
                Some(self.text.format("lasts-turns", [("turns", turns.into())]))
            }
            Lifetime::Permanent if card.kind == Kind::Event => {
                Some(self.text.get("lasts-for-good"))
            }
            _ => None,
        };
        let rules =
            card.passives.iter().map(|passive| self.rule(&passive.written, Some(card.kind)));
        let triggers = card.triggers.iter().map(|&trigger| self.trigger(trigger, card.kind));
        let changes = card.setting_changes.iter().map(|change| {
            self.sentence(&self.text.format(
                &format!("change-{}", change.setting.name()),
                [
                    ("amount", change.by.abs().into()),
                    ("way", way(change.by.into()).into()),
                    ("side", change.whose.name().into()),
                ],
            ))
        });
        played.into_iter().chain(rules).chain(triggers).chain(changes).chain(duration).collect()
    }

    pub fn flaw(&self, flaw: &Flaw) -> String {
        let of_card =
            |id: &str, card: CardId| self.text.format(id, [("card", self.card(card).into())]);
        let counted = |id: &str, found: usize, wanted: usize| {
            self.text.format(id, [("found", found.into()), ("wanted", wanted.into())])
        };
        match *flaw {
            Flaw::Gone(ref card) => self.text.format("flaw-gone", [("card", card.as_str().into())]),
            Flaw::Divine(card) => of_card("flaw-divine", card),
            Flaw::Flagged(card) => of_card("flaw-flagged", card),
            Flaw::Relic(card) => of_card("flaw-relic", card),
            Flaw::Misplaced(card) => of_card("flaw-misplaced", card),
            Flaw::Copies { card, most } => self
                .text
                .format("flaw-copies", [("card", self.card(card).into()), ("most", most.into())]),
            Flaw::Size { found, wanted } => counted("flaw-size", found, wanted),
            Flaw::NoCharacter => self.text.get("flaw-no-character"),
            Flaw::Characters { found, most } => counted("flaw-characters", found, most),
            Flaw::Places { found, wanted } => counted("flaw-places", found, wanted),
        }
    }

    /// Joins `items` two at a time, by the message called `separator`.
    pub fn list(&self, separator: &str, items: impl Iterator<Item = String>) -> String {
        self.text.list(separator, items)
    }

    pub fn sentence(&self, phrase: &str) -> String {
        self.text.format("sentence", [("phrase", capitalised(phrase).into())])
    }

    /// Joins sentences into one paragraph.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        self.list("list-sentences", sentences.into_iter())
    }
}

/// Whether a change adds or takes away, as messages select on it.
fn way(change: i64) -> &'static str {
    if change < 0 { "less" } else { "more" }
}
