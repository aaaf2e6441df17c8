//! What decides how card files are read, besides the files themselves.

use serde::{Deserialize, Serialize};

use super::rule::Grammar;
use crate::content::Text;

/// A replay carries it, so that its cards mean the same in any later game and with any text files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::content) struct Dialect {
    pub(super) grammar: Grammar,
    /// Each a tag's name, and what some language calls it.
    pub(super) tags: Vec<(String, String)>,
    /// The same for alterations.
    pub(super) alterations: Vec<(String, String)>,
}

impl Dialect {
    /// Today's grammar, with the names that `text` gives in every language.
    pub fn of(text: &Text) -> Self {
        let [tags, alterations] = ["tag", "alteration"].map(|kind| text.translations(kind));
        Self { grammar: Grammar::default(), tags, alterations }
    }
}
