//! The smallest parts of a rule: words, names and signs, each with its place.

use std::ops::Range;

use winnow::{
    LocatingSlice, Parser,
    combinator::{opt, preceded},
    error::ParserError,
    stream::Location,
    token::{one_of, take_till, take_while},
};

use super::{Name, RuleError};
use crate::content::{
    Keyword,
    read::{fault::excerpt, limits::MAX_NAME_CHARS},
};

pub(super) type Input<'a> = LocatingSlice<&'a [char]>;
pub(super) type Parsed<T> = Result<T, RuleError>;

/// The signs that end a word.
pub(super) const SIGNS: [char; 5] = [':', '(', ')', ',', ';'];

pub(super) const COMPARING: [char; 7] = ['<', '>', '=', '!', '≤', '≥', '≠'];

impl ParserError<Input<'_>> for RuleError {
    type Inner = Self;

    fn from_input(input: &Input) -> Self {
        expected(input, "something else")
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// An error that says `what` should have come next, and what was found instead.
pub(super) fn expected(input: &Input, what: &str) -> RuleError {
    let rest: String = input.iter().collect();
    let at = input.current_token_start() + rest.chars().take_while(|&c| c == ' ').count();
    let found = match rest.trim() {
        "" => "the end".to_owned(),
        rest => format!("`{}`", excerpt(rest)),
    };
    RuleError::new(at..at + 1, format!("expected {what}, found {found}"))
}

/// A piece of a rule without the spaces around it, and where it is.
pub(super) struct Word {
    pub text: String,
    pub span: Range<usize>,
}

impl Word {
    pub fn keyword<K: Keyword>(&self) -> Parsed<K> {
        K::read(&self.text).map_err(|message| self.error(message))
    }

    pub fn error(&self, message: impl Into<String>) -> RuleError {
        RuleError::new(self.span.clone(), message)
    }
}

pub(super) fn spaces(input: &mut Input) -> Parsed<()> {
    take_while(0.., ' ').void().parse_next(input)
}

/// Takes the next sign if it is one of `signs`, and says whether it was.
pub(super) fn take(input: &mut Input, signs: &[char]) -> Parsed<bool> {
    Ok(opt(preceded(spaces, one_of(signs))).parse_next(input)?.is_some())
}

pub(super) fn require(input: &mut Input, signs: &[char], what: &str) -> Parsed<()> {
    if take(input, signs)? { Ok(()) } else { Err(expected(input, what)) }
}

pub(super) fn end(input: &mut Input, what: &str) -> Parsed<()> {
    spaces(input)?;
    if input.is_empty() { Ok(()) } else { Err(expected(input, what)) }
}

/// Parses everything before the first of `stops`. An empty word is an error.
pub(super) fn word(input: &mut Input, stops: &[char], what: &str) -> Parsed<Word> {
    let (letters, span) = preceded(spaces, take_till(0.., stops).with_span()).parse_next(input)?;
    let text = letters.iter().collect::<String>().trim_end().to_owned();
    if text.is_empty() {
        return Err(expected(input, what));
    }
    Ok(Word { span: span.start..span.start + text.chars().count(), text })
}

/// Parses a run of comparison signs.
pub(super) fn signs(input: &mut Input) -> Parsed<Word> {
    let (signs, span) =
        preceded(spaces, take_while(1.., COMPARING).with_span()).parse_next(input)?;
    Ok(Word { text: signs.iter().collect(), span })
}

pub(super) fn keyword<K: Keyword>(input: &mut Input, what: &str) -> Parsed<(K, Word)> {
    let word = word(input, &SIGNS, what)?;
    Ok((word.keyword()?, word))
}

impl Name {
    /// Makes a name of `word`, dropping any quotes around it and a `#` before it.
    pub(super) fn from_word(word: &Word) -> Parsed<Self> {
        let is_wrapping = |c: char| " #\"'«»“”‘’".contains(c);
        let text = word.text.trim_matches(is_wrapping);
        let length = text.chars().count();
        if !(1..=MAX_NAME_CHARS).contains(&length) {
            return Err(
                word.error(format!("a name has 1 to {MAX_NAME_CHARS} characters; found {length}"))
            );
        }
        Ok(Self { text: text.to_owned(), at: word.span.start })
    }

    pub(super) fn of_tag(word: &Word) -> Parsed<Self> {
        Self::from_word(word).map(|name| Self { text: name.text.to_uppercase(), ..name })
    }
}
