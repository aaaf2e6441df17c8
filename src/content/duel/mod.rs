//! Everything in `cards/`: the duel's cards, spells, alterations, tags, decks and settings.

mod alteration;
mod card;
mod deck;
mod deck_file;
mod dialect;
mod fitting;
pub mod import;
mod names;
mod passive;
mod read;
pub mod rule;
mod set_source;
mod settings;
mod settings_file;
mod spell;
mod wording;

use std::{collections::BTreeMap, ops::Index};

use serde::{Deserialize, Serialize};

use super::schema::Wanted;
use names::Names;
use rule::{EffectWord, Name, Rule};

pub use alteration::{Alteration, AlterationEffect, AlterationKind};
pub use card::{Card, EventDuration, Kind, Lifetime, Rarity, SettingChange, Tag, Whose};
pub use deck::{Deck, DeckList, Flaw};
pub(super) use dialect::Dialect;
pub use passive::{Guard, Passive, Stat, Stats, Test};
pub(super) use read::{AlterationFields, CardFields, Definitions, SpellFields, TagFields};
pub use rule::{Target, Value};
pub use set_source::SetSource;
pub use settings::{Form, Setting, Settings};
pub(super) use settings_file::read as read_settings;
pub use spell::{
    Aim, Cost, Effect, EffectKind, Moment, Pick, Reach, Resource, Spell, Team, Trigger,
};
pub use wording::{Gloss, Wording};

/// A checked set of cards. An id means something only in the set that it came from.
#[derive(Clone, Debug)]
pub struct CardSet {
    cards: Vec<Card>,
    spells: Vec<Spell>,
    alterations: Vec<Alteration>,
    tags: Vec<Tag>,
    names: Names,
    /// The ready-made decks by id, which is the file's name without `.ron`.
    pub decks: BTreeMap<String, DeckList>,
    /// The settings that a duel starts from.
    pub settings: Settings,
    source: SetSource,
}

macro_rules! ids {
    ($($id:ident indexes $list:ident of $item:ty;)+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $id(pub(crate) u32);

        impl $id {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Index<$id> for CardSet {
            type Output = $item;

            #[inline]
            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0 as usize]
            }
        }
    )+};
}

ids! {
    CardId indexes cards of Card;
    SpellId indexes spells of Spell;
    AlterationId indexes alterations of Alteration;
    TagId indexes tags of Tag;
}

impl CardSet {
    pub fn cards(&self) -> impl ExactSizeIterator<Item = (CardId, &Card)> + Clone {
        self.cards.iter().enumerate().map(|(index, card)| (CardId(index as u32), card))
    }

    pub fn tags(&self) -> impl ExactSizeIterator<Item = (TagId, &Tag)> + Clone {
        self.tags.iter().enumerate().map(|(index, tag)| (TagId(index as u32), tag))
    }

    pub fn spells(&self) -> &[Spell] {
        &self.spells
    }

    pub fn alterations(&self) -> &[Alteration] {
        &self.alterations
    }

    /// The card called `id`, or a message that names the nearest one.
    pub fn card(&self, id: &str) -> Result<CardId, String> {
        self.names.cards.find(id).map(CardId)
    }

    pub fn tag(&self, name: &str) -> Result<TagId, String> {
        self.names.tags.find(name).map(TagId)
    }

    pub fn alteration(&self, name: &str) -> Result<AlterationId, String> {
        self.names.alterations.find(name).map(AlterationId)
    }

    /// The defined name of the tag or alteration that `name` refers to, or else `name` itself.
    pub fn own_name<'a>(&'a self, wanted: Wanted, name: &'a str) -> &'a str {
        self.names.own_name(wanted, name)
    }

    /// Gives a bare `applyAlteration` the alteration that its description names, if only one.
    pub fn complete(&self, rule: &mut Rule) {
        let alterations = &self.names.alterations;
        if let (EffectWord::ApplyAlteration, None, &[only]) =
            (rule.effect, &rule.alteration, &alterations.named_in(&rule.description)[..])
        {
            rule.alteration = Some(Name::new(alterations.name(only).to_owned()));
        }
    }

    /// Every card's id.
    fn card_ids(&self) -> impl Iterator<Item = &str> {
        self.names.cards.all()
    }

    /// Adds a card that does what `original` does, under another name and picture.
    /// No deck can hold it.
    pub fn add_alias(&mut self, original: CardId, name: String, art: String) -> CardId {
        self.source.aliases.push((original, name.clone(), art.clone()));
        self.cards.push(Card { id: String::new(), name, art, ..self[original].clone() });
        CardId(self.cards.len() as u32 - 1)
    }

    /// Like [`CardSet::card`], without the cost of looking for a near name when there is no match.
    pub fn known_card(&self, id: &str) -> Option<CardId> {
        self.names.cards.get(id).map(CardId)
    }
}
