//! The card duel, below its screens. Its rule book is `tests/scenarios/duel/`.

mod bots;
mod card_files;
mod cli;
mod decks;
mod import;
mod lab;
mod previews;
mod properties;
mod rule_language;
mod settings;
mod threats;
mod wording;

use std::sync::{Arc, LazyLock};

use circenses::{
    bots::BotLevel,
    content::{
        Content,
        duel::{CardSet, Deck, Settings},
    },
    matches::{Contender, DuelMatch},
};

static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

fn set() -> &'static Arc<CardSet> {
    &CONTENT.cards
}

fn deck(id: &str, settings: &Settings) -> Deck {
    set().decks[id].fitted(set(), settings).resolve(set(), settings).unwrap()
}

fn duel_match(seats: [(&str, BotLevel); 2], settings: Settings, seed: u64) -> DuelMatch {
    let contenders =
        seats.map(|(id, level)| Contender { deck: deck(id, &settings), bot: Some(level) });
    DuelMatch::new(set().clone(), settings, &contenders, seed)
}
