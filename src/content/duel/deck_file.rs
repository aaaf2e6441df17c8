//! A deck in RON, whether it is ready-made or a player's own.

use std::{collections::BTreeSet, fmt::Write};

use serde::Deserialize;

use super::{CardSet, DeckList, Kind};
use crate::content::{
    Fault,
    read::{
        limits::MAX_DECK,
        literal::{Entries, Literal},
        source::{FORMAT, Source},
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct DeckFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    name: Literal<'a>,
    description: Option<Literal<'a>>,
    cards: Entries<Literal<'a>, Literal<'a>>,
    #[serde(default)]
    places: Vec<Literal<'a>>,
}

impl DeckList {
    /// Reads a player's deck. It may name cards that do not exist.
    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        Source::new(path, bytes).check(&mut faults, |source| read(source, None)).ok_or(faults)
    }

    pub fn to_ron(&self) -> String {
        let quoted = |text: &String| ron::to_string(text).expect("any text can be quoted");
        let mut cards = String::new();
        for (id, copies) in &self.cards {
            writeln!(cards, "        {}: {copies},", quoted(id)).expect("a string takes any text");
        }
        let places: Vec<String> = self.places.iter().map(quoted).collect();
        format!(
            "(\n    format: {FORMAT},\n    name: {},\n    description: {},\n    cards: {{\n{cards}    }},\n    places: [{}],\n)\n",
            quoted(&self.name),
            quoted(&self.description),
            places.join(", "),
        )
    }
}

/// Reads a deck. If a `set` is given, every card must be in it, and under the right heading.
pub(super) fn read(source: &Source, set: Option<&CardSet>) -> Option<DeckList> {
    let file: DeckFile = source.parse()?;
    let count = file.cards.0.len().max(file.places.len());
    if count > MAX_DECK as usize {
        source.fault(
            file.name.text(),
            format!("a deck lists at most {MAX_DECK} cards; found {count}"),
        );
        return None;
    }
    let mut seen = BTreeSet::new();
    let mut card = |literal: Literal, is_place: bool| {
        let id = source.name(literal)?;
        if !seen.insert(id.clone()) {
            source.fault(literal.text(), format!("`{id}` is listed twice"));
        }
        let is_a_place =
            |set: &CardSet| set.known_card(&id).map(|card| set[card].kind == Kind::Place);
        match set.map(|set| is_a_place(set).ok_or(set)) {
            Some(Err(set)) => source.unknown(literal.text(), "card", &id, set.card_ids()),
            Some(Ok(true)) if !is_place => {
                source.fault(literal.text(), format!("`{id}` belongs under `places`"))
            }
            Some(Ok(false)) if is_place => {
                source.fault(literal.text(), format!("`{id}` is not a place"))
            }
            _ => {}
        }
        Some(id)
    };
    let cards =
        file.cards.0.iter().filter_map(|&(id, copies)| {
            Some((card(id, false)?, source.count(copies, 1..=MAX_DECK)))
        });
    let cards = cards.collect();
    let deck = DeckList {
        cards,
        places: file.places.iter().filter_map(|&id| card(id, true)).collect(),
        description: source.optional_string(file.description),
        name: source.name(file.name)?,
    };
    if deck.size() > MAX_DECK as usize {
        source.fault(
            file.name.text(),
            format!("a deck has at most {MAX_DECK} cards; found {}", deck.size()),
        );
    }
    Some(deck)
}
