//! The card duel, below its screens. Its rule book is `tests/scenarios/duel/`.

mod bots;
mod card_files;
mod cli;
mod decks;
mod previews;
mod properties;
mod rule_language;
mod settings;

use std::sync::{Arc, LazyLock};

use circenses::{
    bots::BotLevel,
    content::{
        Content,
        cards::{CardSet, Deck, Settings},
    },
    session::duel::{Bout, Contender},
};

static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

fn set() -> &'static Arc<CardSet> {
    &CONTENT.cards
}

fn deck(id: &str, settings: &Settings) -> Deck {
    set().decks[id].fitted(set(), settings).resolve(set(), settings).unwrap()
}

fn bout(seats: [(&str, BotLevel); 2], settings: Settings, seed: u64) -> Bout {
    let contenders =
        seats.map(|(id, level)| Contender { deck: deck(id, &settings), bot: Some(level) });
    Bout::new(set().clone(), settings, &contenders, seed)
}
