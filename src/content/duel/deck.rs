//! Decks, and what makes one legal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Card, CardId, CardSet, Kind, Rarity, Setting, Settings};

/// A deck as it is written. It holds cards by name, so that it does not depend on one card set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeckList {
    pub name: String,
    pub description: String,
    /// Each card's id, with its number of copies.
    pub cards: Vec<(String, u32)>,
    pub places: Vec<String>,
}

/// A legal deck in one card set, sorted by card id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Deck {
    pub cards: Vec<CardId>,
    pub places: Vec<CardId>,
}

/// A reason why a deck may not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The set has no such card.
    Gone(String),
    Divine(CardId),
    Flagged(CardId),
    Relic(CardId),
    /// A place among the cards, or a card among the places.
    Misplaced(CardId),
    Copies {
        card: CardId,
        most: usize,
    },
    Size {
        found: usize,
        wanted: usize,
    },
    NoCharacter,
    Characters {
        found: usize,
        most: usize,
    },
    Places {
        found: usize,
        wanted: usize,
    },
}

impl Settings {
    /// The most characters that a deck may hold: half its size, and at least one.
    pub fn most_characters(&self) -> usize {
        (self.count(Setting::DeckSize) / 2).max(1)
    }

    /// What a character or an object costs in charisma, before any rule changes it.
    pub fn summon_cost(&self, card: &Card) -> Option<i32> {
        let is_summoned = matches!(card.kind, Kind::Character | Kind::Object);
        is_summoned.then(|| card.summon_cost.unwrap_or(self[Setting::summon_cost(card.rarity)]))
    }

    pub fn most_copies(&self, card: &Card) -> usize {
        if card.kind == Kind::Place { 1 } else { self.count(Setting::MaxCopies) }
    }

    /// The reason why no deck may hold this card, if there is one.
    pub fn bars(&self, id: CardId, card: &Card) -> Option<Flaw> {
        if card.kind == Kind::Relic {
            Some(Flaw::Relic(id))
        } else if card.rarity == Rarity::Divine && !self.is_on(Setting::AllowDivine) {
            Some(Flaw::Divine(id))
        } else {
            (card.is_flagged() && !self.is_on(Setting::AllowFlagged)).then_some(Flaw::Flagged(id))
        }
    }
}

impl DeckList {
    /// How many cards the deck has, not counting its places.
    pub fn size(&self) -> usize {
        self.cards.iter().map(|&(_, copies)| copies as usize).sum()
    }

    /// The deck's cards and then its places, each with its number of copies.
    pub fn entries(&self) -> impl Iterator<Item = (&str, u32)> {
        let places = self.places.iter().map(|id| (id.as_str(), 1));
        self.cards.iter().map(|(id, copies)| (id.as_str(), *copies)).chain(places)
    }

    pub fn add(&mut self, card: &Card) {
        match self.cards.iter_mut().find(|(id, _)| *id == card.id) {
            Some((_, copies)) => *copies += 1,
            None if card.kind == Kind::Place => self.places.push(card.id.clone()),
            None => self.cards.push((card.id.clone(), 1)),
        }
    }

    /// Takes out one copy of the card at index `entry` in [`DeckList::entries`].
    pub fn remove(&mut self, entry: usize) {
        if let Some((_, copies)) = self.cards.get_mut(entry) {
            *copies -= 1;
            self.cards.retain(|&(_, copies)| copies > 0);
        } else if entry - self.cards.len() < self.places.len() {
            self.places.remove(entry - self.cards.len());
        }
    }

    /// The playable deck, or every reason why this list is not legal.
    pub fn resolve(&self, set: &CardSet, settings: &Settings) -> Result<Deck, Vec<Flaw>> {
        let mut flaws = Vec::new();
        let mut copies = BTreeMap::<CardId, usize>::new();
        for (entry, (name, count)) in self.entries().enumerate() {
            match set.known_card(name) {
                None => flaws.push(Flaw::Gone(name.to_owned())),
                Some(id) if (set[id].kind == Kind::Place) == (entry < self.cards.len()) => {
                    flaws.push(Flaw::Misplaced(id))
                }
                Some(id) => *copies.entry(id).or_default() += count as usize,
            }
        }
        for (&card, &count) in &copies {
            let most = settings.most_copies(&set[card]);
            flaws.extend(settings.bars(card, &set[card]));
            flaws.extend((count > most).then_some(Flaw::Copies { card, most }));
        }
        let all = copies.into_iter().flat_map(|(card, count)| std::iter::repeat_n(card, count));
        let (places, cards): (Vec<_>, Vec<_>) =
            all.partition(|&card| set[card].kind == Kind::Place);
        let characters = cards.iter().filter(|&&card| set[card].kind == Kind::Character).count();
        flaws.extend(self.miscounts(characters, settings).into_iter().flatten());
        if flaws.is_empty() { Ok(Deck { cards, places }) } else { Err(flaws) }
    }

    fn miscounts(&self, characters: usize, settings: &Settings) -> [Option<Flaw>; 4] {
        let (size, places) =
            (settings.count(Setting::DeckSize), settings.count(Setting::PlacesPerPlayer));
        let most = settings.most_characters();
        [
            (self.size() != size).then_some(Flaw::Size { found: self.size(), wanted: size }),
            (characters == 0).then_some(Flaw::NoCharacter),
            (characters > most).then_some(Flaw::Characters { found: characters, most }),
            (self.places.len() != places)
                .then_some(Flaw::Places { found: self.places.len(), wanted: places }),
        ]
    }
}
