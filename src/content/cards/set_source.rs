//! A card set as it was written, which is how a replay carries it.

use serde::{Deserialize, Serialize};

use super::{CardId, CardSet};
use crate::content::{Fault, Files, Sprites, paths};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SetSource {
    files: Files,
    /// The drawings that it names. They are not carried, since an image may be large.
    arts: Vec<String>,
    /// What [`CardSet::add_likeness`] was given.
    pub(super) likenesses: Vec<(CardId, String, String)>,
}

impl SetSource {
    pub(super) fn of(files: &Files) -> Self {
        let is_wanted = |path: &str| path == paths::DUEL || paths::is_card_file(path);
        Self { files: files.only(is_wanted), ..Self::default() }
    }

    /// The same set with the same ids, but with no ready-made decks.
    pub fn load(&self, sprites: &Sprites) -> Result<CardSet, Vec<Fault>> {
        let mut faults = Vec::new();
        let set = CardSet::read(&self.files, &sprites.with_stand_ins(&self.arts), &mut faults);
        let mut set = set.ok_or(faults)?;
        for (original, name, art) in self.likenesses.iter().cloned() {
            if original.index() >= set.cards.len() {
                return Err(vec![Fault::in_file(paths::CARDS, "a card is a likeness of no other")]);
            }
            set.add_likeness(original, name, art);
        }
        Ok(set)
    }
}

impl CardSet {
    pub fn source(&self) -> SetSource {
        let cards = self.cards.iter().map(|card| &card.art);
        let arts = cards.chain(self.alterations.iter().map(|alteration| &alteration.art));
        SetSource { arts: arts.cloned().collect(), ..self.source.clone() }
    }
}
