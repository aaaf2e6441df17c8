//! The languages that the game is translated into.

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use crate::content::{Keyword, keywords, paths};

keywords! {
    #[derive(Default, Serialize, Deserialize)]
    pub enum Language: "language" {
        #[default]
        English = "en",
        French = "fr",
        Portuguese = "pt",
        Chinese = "zh",
    }
}

impl Language {
    /// The language of the first of a system's `locales`, such as `pt-BR`, that the game has.
    /// Otherwise English.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| {
            Self::recognise(locale.parse::<LanguageIdentifier>().ok()?.language.as_str())
        };
        locales.into_iter().find_map(spoken).unwrap_or_default()
    }

    /// The language's name for itself, which must not change with the current language.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "Français",
            Self::Portuguese => "Português",
            Self::Chinese => "中文",
        }
    }

    pub fn file(self) -> String {
        format!("{}{}.ftl", paths::TEXT, self.name())
    }

    /// The language of the text file at `path`: `fr.ftl`, `fr/dishes.ftl` or `dishes.fr.ftl`.
    pub fn of_file(path: &str) -> Option<Self> {
        let name = path.strip_prefix(paths::TEXT)?.strip_suffix(".ftl")?;
        let ends = [name.split('/').next(), name.rsplit(['/', '.']).next()];
        ends.into_iter().flatten().find_map(Self::recognise)
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::French | Self::Portuguese)
    }
}
