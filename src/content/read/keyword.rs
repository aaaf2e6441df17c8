//! Fixed words in files and rules, in all the ways that people spell them.

use super::{
    limits::MAX_NAME_CHARS,
    suggestion::{near_word, unknown_among},
};

/// An enum whose values are written as words. [`keywords!`] declares one.
pub trait Keyword: Copy + PartialEq + 'static {
    /// What such a word is called in a message.
    const KIND: &'static str;
    const ALL: &'static [Self];

    /// The usual spelling, then any others.
    fn spellings(self) -> &'static [&'static str];

    fn name(self) -> &'static str {
        self.spellings()[0]
    }

    fn recognise(word: &str) -> Option<Self> {
        let is_spelt = |spelling: &&str| normalised(spelling).eq(normalised(word));
        Self::ALL.iter().copied().find(|value| value.spellings().iter().any(is_spelt))
    }

    fn every_spelling() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().flat_map(|value| value.spellings()).copied()
    }

    /// Parses `word`. The error is a message that says what might have been meant.
    fn read(word: &str) -> Result<Self, String> {
        Self::recognise(word).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|value| value.name()).collect();
            unknown_among(Self::KIND, word, near_word(word, Self::every_spelling()), &names)
        })
    }
}

macro_rules! keywords {
    (
        $(#[$about:meta])*
        $visibility:vis enum $name:ident: $kind:literal {
            $($(#[$about_value:meta])* $value:ident = $($spelling:literal)|+,)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $($(#[$about_value])* $value,)+
        }

        impl $crate::content::Keyword for $name {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$value => &[$($spelling),+],)+
                }
            }
        }
    };
}
pub(crate) use keywords;

/// A word without what differs between typists: case, the accent on an e, and separators.
pub fn normalised(word: &str) -> impl Iterator<Item = char> {
    let is_noise =
        |c: char| c.is_whitespace() || matches!(c, '_' | '-' | '#' | '＃' | '\u{300}'..='\u{302}');
    let letters = word.chars().filter(move |&c| !is_noise(c)).flat_map(char::to_lowercase);
    letters.map(|c| if matches!(c, 'é' | 'è' | 'ê') { 'e' } else { c })
}

/// A file's name or a message's id as a plain id: in lower case, with `_` between words.
pub(crate) fn plain_id(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// An id for something called `name`, which is also safe as a file's name.
/// `None` if the name is too long, or has no letter or digit.
pub fn id_for(name: &str) -> Option<String> {
    let plain = name.replace(['\'', '’'], "");
    let words = plain.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("_").to_lowercase();
    // A file's name has 255 bytes at most, and Windows keeps a few for its devices.
    let is_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&id.trim_end_matches(char::is_numeric));
    let fits = id.len() < 200 && id.chars().count().max(name.chars().count()) <= MAX_NAME_CHARS;
    (fits && !id.is_empty()).then(|| if is_device { id + "_" } else { id })
}
