//! The options that `play cards` and `simulate cards` share.

use std::path::PathBuf;

use clap::Args;

use super::{Failure, Output, user_folder};
use crate::{
    content::{
        Content, Fault,
        duel::{Deck, Settings},
        read_limited, unknown_word,
    },
    storage::{DeckChoice, DeckStore},
};

#[derive(Args)]
pub(super) struct DuelOptions {
    /// A deck for each seat: an id that `check` lists, or the name of one of your own [default: the first two]
    #[arg(long, value_name = "A,B")]
    decks: Vec<String>,
    /// Settings that differ from cards/settings.ron, in a RON or JSON file
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl DuelOptions {
    pub fn settings(&self, content: &Content, output: Output) -> Result<Settings, Failure> {
        let Some(file) = &self.config else { return Ok(content.cards.settings) };
        let path = file.display().to_string();
        let bytes = read_limited(file).map_err(|error| vec![Fault::in_file(&path, error)]);
        bytes
            .and_then(|bytes| content.cards.configure(&path, &bytes))
            .map_err(|faults| output.refuse(faults))
    }

    /// The deck names in `--decks`. A name may have commas in it, so the list is split at the comma
    /// that leaves two known names.
    fn names(&self, is_known: impl Fn(&str) -> bool) -> Result<Vec<&str>, Failure> {
        let [list] = &self.decks[..] else {
            return Ok(self.decks.iter().map(String::as_str).collect());
        };
        let partings = list.match_indices(',').map(|(at, _)| [&list[..at], &list[at + 1..]]);
        let known: Vec<_> =
            partings.filter(|names| names.iter().all(|name| is_known(name))).collect();
        match known[..] {
            [] => Ok(list.split(',').collect()),
            [names] => Ok(names.into()),
            _ => Err(Failure::Usage(format!(
                "`{list}` can be read as more than one pair of decks; give --decks once for each seat"
            ))),
        }
    }

    /// Each seat's deck, which must be legal.
    pub fn decks(
        &self,
        content: &Content,
        settings: &Settings,
    ) -> Result<[(DeckChoice, Deck); 2], Failure> {
        let deck_store = DeckStore::open(&user_folder()?);
        let choices = match self.decks.is_empty() {
            true => DeckChoice::defaults(&content.cards).map(Ok),
            false => {
                let find = |name: &str| find(name.trim(), content, &deck_store);
                let names = self.names(|name| find(name).is_ok())?;
                pair("--decks", &names)?.map(|name| find(name))
            }
        };
        let [first, second] = choices.map(|choice| -> Result<_, Failure> {
            let choice = choice?;
            let deck = legal(&choice, content, settings, &deck_store)?;
            Ok((choice, deck))
        });
        Ok([first?, second?])
    }
}

/// The ready-made deck with this id, or the player's own of this name, which must be legal.
pub(super) fn named_deck(name: &str, content: &Content) -> Result<Deck, Failure> {
    let deck_store = DeckStore::open(&user_folder()?);
    legal(&find(name.trim(), content, &deck_store)?, content, &content.cards.settings, &deck_store)
}

fn legal(
    choice: &DeckChoice,
    content: &Content,
    settings: &Settings,
    deck_store: &DeckStore,
) -> Result<Deck, Failure> {
    choice.deck(content, settings, deck_store).map_err(|flaws| {
        let (name, wording) = (choice.list(content, settings, deck_store).name, content.wording());
        Failure::Deck(name, wording.paragraph(flaws.iter().map(|flaw| wording.flaw(flaw))))
    })
}

fn find(name: &str, content: &Content, deck_store: &DeckStore) -> Result<DeckChoice, Failure> {
    let ready_made =
        content.cards.decks.keys().map(|id| (id.as_str(), DeckChoice::ReadyMade(id.clone())));
    let own = deck_store
        .decks
        .iter()
        .map(|deck| (deck.list.name.as_str(), DeckChoice::Own(deck.path.clone())));
    let known: Vec<_> = ready_made.chain(own).collect();
    let exact = known.iter().find(|(known, _)| *known == name);
    let found = exact
        .or_else(|| known.iter().find(|(known, _)| known.to_lowercase() == name.to_lowercase()));
    found.map(|(_, choice)| choice.clone()).ok_or_else(|| {
        let message = unknown_word("deck", name, known.iter().map(|&(known, _)| known));
        let unread = deck_store
            .faults
            .iter()
            .map(|fault| format!("\na deck of yours cannot be read: {fault}"));
        Failure::Usage(message + &unread.collect::<String>())
    })
}

/// The two values of an `option` that takes one for each seat.
pub(super) fn pair<'a, T>(option: &str, values: &'a [T]) -> Result<[&'a T; 2], Failure> {
    match values {
        [first, second] => Ok([first, second]),
        _ => Err(Failure::Usage(format!(
            "{option} takes two values, one for each seat; found {}",
            values.len()
        ))),
    }
}
