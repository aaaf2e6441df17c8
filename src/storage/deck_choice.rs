//! Which deck a seat has chosen.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::DeckStore;
use crate::content::{
    Content,
    duel::{CardSet, Deck, DeckList, Flaw, Settings},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeckChoice {
    /// A ready-made deck's id.
    ReadyMade(String),
    /// The path of one of the player's own decks.
    Own(PathBuf),
}

impl DeckChoice {
    /// The ready-made decks, then the player's own.
    pub fn all(set: &CardSet, deck_store: &DeckStore) -> Vec<Self> {
        let own = deck_store.decks.iter().map(|deck| Self::Own(deck.path.clone()));
        set.decks.keys().cloned().map(Self::ReadyMade).chain(own).collect()
    }

    /// The first two ready-made decks.
    pub fn defaults(set: &CardSet) -> [Self; 2] {
        let mut ids = set.decks.keys().cycle();
        [(); 2].map(|()| Self::ReadyMade(ids.next().cloned().unwrap_or_default()))
    }

    /// The chosen deck's list. A ready-made deck is fitted to the settings; a player's own is not.
    pub fn list(&self, content: &Content, settings: &Settings, deck_store: &DeckStore) -> DeckList {
        let (set, wording) = (&content.cards, content.wording());
        match self {
            Self::ReadyMade(id) => DeckList {
                name: wording.deck(id),
                description: wording.deck_about(id),
                ..set.decks.get(id).unwrap_or(&DeckList::default()).fitted(set, settings)
            },
            Self::Own(path) => {
                deck_store.get(path).map(|deck| deck.list.clone()).unwrap_or_default()
            }
        }
    }

    pub fn deck(
        &self,
        content: &Content,
        settings: &Settings,
        deck_store: &DeckStore,
    ) -> Result<Deck, Vec<Flaw>> {
        self.list(content, settings, deck_store).resolve(&content.cards, settings)
    }
}
