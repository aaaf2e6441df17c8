//! What decides how card files are read, besides the files themselves.

use serde::{Deserialize, Serialize};

use super::rule::Grammar;
use crate::content::Text;

/// The grammar and translated names that card files are read with. A replay carries them, so that
/// its cards mean the same in any later game and with any text files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::content) struct Dialect {
    pub(super) grammar: Grammar,
    /// Pairs of a tag's name and its translation in some language.
    pub(super) tags: Vec<(String, String)>,
    /// Pairs of an alteration's name and its translation in some language.
    pub(super) alterations: Vec<(String, String)>,
}

impl Dialect {
    /// The current grammar, with the names that `text` gives in every language.
    pub fn of(text: &Text) -> Self {
        let [tags, alterations] = ["tag", "alteration"].map(|kind| text.translations(kind));
        Self { grammar: Grammar::default(), tags, alterations }
    }
}
