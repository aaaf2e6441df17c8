//! A card set as it was written, which is how a replay carries it.

use serde::{Deserialize, Serialize};

use super::{CardId, CardSet, Dialect, rule::Grammar};
use crate::content::{Fault, Files, Sprites, paths};

/// The path at which the set's [`Dialect`] is stored among its files.
const DIALECT: &str = "dialect.ron";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SetSource {
    pub(crate) files: Files,
    /// The names of the set's pictures.
    /// The pictures themselves are left out, since they may be large.
    pub(crate) arts: Vec<String>,
    /// The arguments of each call to [`CardSet::add_alias`].
    pub(crate) aliases: Vec<(CardId, String, String)>,
}

impl SetSource {
    pub(super) fn of(files: &Files, dialect: &Dialect) -> Self {
        let is_wanted = |path: &str| path == paths::DUEL || paths::is_card_file(path);
        let mut files = files.only(is_wanted);
        files.insert(DIALECT, ron::to_string(dialect).expect("any names can be quoted"));
        Self { files, ..Self::default() }
    }

    fn dialect(&self) -> Result<Dialect, Vec<Fault>> {
        match self.files.get(DIALECT) {
            Some(bytes) => {
                ron::de::from_bytes(bytes).map_err(|error| vec![Fault::in_file(DIALECT, error)])
            }
            None => Ok(Dialect { grammar: Grammar::First, ..Dialect::default() }),
        }
    }

    /// Rebuilds the card set with the same ids, but with no ready-made decks.
    pub fn load(&self, sprites: &Sprites) -> Result<CardSet, Vec<Fault>> {
        let mut faults = Vec::new();
        let sprites = sprites.with_stand_ins(&self.arts);
        let set = CardSet::read(&self.files, &sprites, self.dialect()?, &mut faults);
        let mut set = set.ok_or(faults)?;
        for (original, name, art) in self.aliases.iter().cloned() {
            if original.index() >= set.cards.len() {
                return Err(vec![Fault::in_file(paths::CARDS, "a card is a likeness of no other")]);
            }
            set.add_alias(original, name, art);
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
