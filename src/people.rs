//! Who somebody is, in every game: a name and a character.

use std::{fmt, ops::Deref};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use crate::{
    content::{Keyword, keywords},
    seats::SeatId,
};

keywords! {
    /// The figure that a person plays as. Its drawings are in the sprites' folder of the same name.
    #[derive(Serialize, Deserialize)]
    pub enum Character: "character" {
        Legionary = "legionary",
        Grandmother = "grandmother",
        Goose = "goose",
        Gaul = "gaul",
        Lion = "lion",
        Skeleton = "skeleton",
        Senator = "senator",
        Vestal = "vestal",
        Chef = "chef",
        Donkey = "donkey",
        Elephant = "elephant",
        Medusa = "medusa",
        Bacchus = "bacchus",
    }
}

impl Character {
    /// The one after, for a `way` of 1, or before, for -1. They go round.
    #[must_use]
    pub fn turned(self, way: i8) -> Self {
        Self::ALL[(self as isize + isize::from(way)).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

/// One line of at most [`Name::LONGEST`] characters. It is empty for somebody who has given none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Name(ArrayString<{ 4 * Name::LONGEST }>);

impl Name {
    pub const LONGEST: usize = 12;

    /// The start of `text`, with single spaces and no control characters.
    pub fn new(text: &str) -> Self {
        let start: String = tidied(text).chars().take(Self::LONGEST).collect();
        Self(ArrayString::from(start.trim_end()).expect("a character has at most four bytes"))
    }

    /// Whether two names differ at most in case.
    pub fn is_like(self, other: Self) -> bool {
        self.to_lowercase() == other.to_lowercase()
    }
}

fn tidied(text: &str) -> String {
    let turns_text = |sign: char| matches!(sign, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_kept = |&sign: &char| sign.is_whitespace() || !(sign.is_control() || turns_text(sign));
    let kept: String = text.chars().filter(is_kept).collect();
    let is_seen = |word: &&str| word.chars().any(|sign| sign.width() > Some(0));
    kept.split_whitespace().filter(is_seen).collect::<Vec<_>>().join(" ")
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match tidied(&text).chars().count() {
            ..=Self::LONGEST => Ok(Self::new(&text)),
            found => Err(format!("a name has at most {} characters; found {found}", Self::LONGEST)),
        }
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}

/// A person in a seat, as a replay or a saved Festival remembers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Participant {
    pub seat: SeatId,
    /// Counts from 1, in the order of joining.
    pub number: u8,
    pub name: Name,
    pub character: Character,
}
