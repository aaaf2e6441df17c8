//! The languages that the game speaks.

use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

use crate::content::{Keyword, keywords};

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
    /// The first of a system's `locales`, such as `pt-BR`, that the game speaks.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| {
            Self::recognise(locale.parse::<LanguageIdentifier>().ok()?.language.as_str())
        };
        locales.into_iter().find_map(spoken).unwrap_or_default()
    }

    /// What its speakers call it, which must not change with the language that is on.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "Français",
            Self::Portuguese => "Português",
            Self::Chinese => "中文",
        }
    }

    pub fn file(self) -> String {
        format!("assets/text/{}.ftl", self.name())
    }

    pub(crate) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::French | Self::Portuguese)
    }
}
