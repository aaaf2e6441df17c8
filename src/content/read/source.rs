//! One file being read: parses RON, checks single values, and places each fault on its line.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use ron::{Error, error::SpannedError};
use serde::{Deserialize, de::DeserializeOwned};

pub(super) use super::literal::{Entries, Literal};
use super::{
    fault::excerpt,
    limits::{MAX_FAULTS_PER_FILE, MAX_NAME_CHARS, MAX_NESTING},
    literal::ron_options,
    repairs::Repairs,
};
use crate::content::{Fault, Keyword, NumberRange, Quote, document::first_too_deep, unknown_word};

/// The newest format of whole RON files that this build reads.
pub const FORMAT: u32 = 1;

const PERCENT_ADVICE: &str =
    "a percentage goes in quotes, as in \"10%\"; a field that takes a plain number has no `%`";

/// Reads a RON file that has a `format`, and needs no check beyond its form.
pub fn read_ron<T: DeserializeOwned>(path: &str, bytes: &[u8]) -> Result<T, Vec<Fault>> {
    read_ron_up_to(FORMAT, path, bytes)
}

/// Like [`read_ron`], for a kind of file whose newest format is another.
pub fn read_ron_up_to<T: DeserializeOwned>(
    newest: u32,
    path: &str,
    bytes: &[u8],
) -> Result<T, Vec<Fault>> {
    let mut faults = Vec::new();
    Source::new(path, bytes)
        .up_to_format(newest)
        .check(&mut faults, |source| source.parse())
        .ok_or(faults)
}

/// A file's text, and the faults found in it so far.
///
/// After a fault, the methods that return a plain value return a harmless one, so that reading
/// goes on to the next fault. [`Source::check`] then discards the result.
pub(crate) struct Source<'a> {
    path: &'a str,
    text: String,
    newest_format: u32,
    line_starts: OnceCell<Vec<usize>>,
    faults: RefCell<Vec<Fault>>,
    repairs: Repairs,
    /// How many unknown words a suggestion was sought for, in this file and those read with it.
    guesses: Rc<Cell<usize>>,
    /// The offset and allowed range of each number read. `None` unless they are being collected.
    number_ranges: Option<RefCell<Vec<(usize, NumberRange)>>>,
}

impl<'a> Source<'a> {
    pub fn new(path: &'a str, bytes: &[u8]) -> Self {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self {
            path,
            text,
            newest_format: FORMAT,
            line_starts: OnceCell::new(),
            faults: RefCell::default(),
            repairs: Repairs::default(),
            guesses: Rc::default(),
            number_ranges: None,
        }
    }

    /// Shares the count of `guesses` with other files. Each guess looks through every name, so many
    /// files of unknown words would otherwise take quadratic time.
    pub fn sharing(self, guesses: &Rc<Cell<usize>>) -> Self {
        Self { guesses: guesses.clone(), ..self }
    }

    pub fn up_to_format(self, newest_format: u32) -> Self {
        Self { newest_format, ..self }
    }

    pub fn collecting_ranges(self) -> Self {
        Self { number_ranges: Some(RefCell::default()), ..self }
    }

    /// Notes the allowed range of the number at `place`, if ranges are being collected.
    pub fn number_range(&self, place: &str, number_range: &NumberRange) {
        if let Some(number_ranges) = &self.number_ranges {
            number_ranges.borrow_mut().push((self.offset(place), number_range.clone()));
        }
    }

    pub fn into_number_ranges(self) -> Vec<(usize, NumberRange)> {
        self.number_ranges.unwrap_or_default().into_inner()
    }

    pub fn path(&self) -> &str {
        self.path
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Runs `read` on the file, and returns its result if there is no fault.
    /// Any faults go to `faults`.
    pub fn check<T>(
        self,
        faults: &mut Vec<Fault>,
        read: impl FnOnce(&Self) -> Option<T>,
    ) -> Option<T> {
        let value = read(&self).filter(|_| self.is_sound());
        let mut found = self.faults.into_inner();
        found.sort_by_key(|fault| (fault.line, fault.column));
        faults.extend(found);
        value
    }

    /// Runs `read`, and returns its result and whether it found no fault.
    pub fn attempt<T>(&self, read: impl FnOnce() -> T) -> (T, bool) {
        let before = self.faults.borrow().len();
        (read(), self.faults.borrow().len() == before)
    }

    pub fn is_sound(&self) -> bool {
        self.faults.borrow().is_empty()
    }

    fn is_full(&self) -> bool {
        self.faults.borrow().len() >= MAX_FAULTS_PER_FILE
    }

    pub fn fault_at(&self, line: usize, column: usize, message: String) {
        let file = self.path.to_owned();
        let start = line.checked_sub(1).and_then(|index| self.line_starts().get(index));
        let text = start.and_then(|&start| self.text[start..].lines().next());
        let quote = text.map(|text| Quote::new(text, column));
        self.faults.borrow_mut().push(Fault { file, line, column, message, quote });
    }

    /// Reports a fault at `place`, which must be a slice of this file's text.
    pub fn fault(&self, place: &str, message: impl Into<String>) {
        let (_, is_made_up) = self.repairs.trace(place);
        if !self.is_full() && !is_made_up {
            let (line, column) = self.locate(place);
            self.fault_at(line, column, message.into());
        }
    }

    /// A fault at that `offset` in the text, which is returned and not kept.
    pub fn fault_from(self, offset: usize, message: String) -> Fault {
        let (line, column) = self.locate(&self.text[self.text.floor_char_boundary(offset)..]);
        self.fault_at(line, column, message);
        self.faults.into_inner().pop().expect("one was just added")
    }

    /// The offset in the text of a fault's `line` and `column`.
    pub fn offset_at(&self, line: usize, column: usize) -> usize {
        self.text.len() - Literal::new(&self.text).at(line, column).len()
    }

    /// The line and column of a slice of this file's text.
    pub fn locate(&self, place: &str) -> (usize, usize) {
        let offset = self.offset(place);
        let line_starts = self.line_starts();
        let line = line_starts.partition_point(|&start| start <= offset);
        (line, self.text[line_starts[line - 1]..offset].chars().count() + 1)
    }

    fn offset(&self, place: &str) -> usize {
        self.repairs.trace(place).0 - self.text.as_ptr().addr()
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let later = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(later).collect()
        })
    }

    /// Reports that the `word` at `place` is none of the `known` ones.
    pub fn unknown<'k>(
        &self,
        place: &str,
        kind: &str,
        word: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) {
        let may_guess = self.guesses.replace(self.guesses.get() + 1) < MAX_FAULTS_PER_FILE;
        let known = may_guess.then_some(known).into_iter().flatten();
        self.fault(place, unknown_word(kind, word, known));
    }

    /// Parses the file as RON, unless its `format` field says that it is from a newer version.
    pub fn parse<'s, T: Deserialize<'s>>(&'s self) -> Option<T> {
        #[derive(Deserialize)]
        struct Header<'a> {
            #[serde(borrow)]
            format: Literal<'a>,
        }

        if self.text.trim().is_empty() {
            self.fault_at(1, 1, "the file is empty".into());
            return None;
        }
        if let Some(offset) = first_too_deep(self.text.as_bytes()) {
            self.fault(&self.text[offset..], describe(&Error::ExceededRecursionLimit));
            return None;
        }
        if let Ok(Header { format }) = ron_options().from_str(&self.text) {
            self.check_format(format)?;
        }
        self.nested(Literal::new(&self.text))
    }

    pub fn check_format(&self, format: Literal) -> Option<()> {
        let version = self.count(format, 1..=u32::MAX);
        let newest = self.newest_format;
        if version > newest {
            let message = format!(
                "format {version} is from a newer version of the game; this one reads up to {newest}"
            );
            self.fault(format.text(), message);
        }
        self.is_sound().then_some(())
    }

    /// Parses the file as one JSON object.
    /// Its numbers, switches, words and lists are valid RON too.
    pub fn parse_json(&self) -> Option<Entries<String, Literal<'_>>> {
        let report = |error: serde_json::Error| {
            self.fault_at(error.line().max(1), error.column().max(1), format!("bad JSON: {error}"));
        };
        let entries: Entries<String, &serde_json::value::RawValue> =
            serde_json::from_str(&self.text).map_err(report).ok()?;
        Some(Entries(
            entries.0.into_iter().map(|(key, value)| (key, Literal::new(value.get()))).collect(),
        ))
    }

    /// Parses a whole value that was kept as a literal for the sake of its place.
    pub fn nested<'s, T: Deserialize<'s>>(&'s self, mut literal: Literal<'s>) -> Option<T> {
        let is_whole_file = literal.text().len() == self.text.len();
        loop {
            let SpannedError { code, span } = match ron_options().from_str(literal.text()) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            let [place, rest] = [span.start, span.end].map(|at| literal.at(at.line, at.col));
            let (text, start) = (literal.text(), literal.text().len() - place.len());
            let around = text[..start].chars().next_back().into_iter().chain(place.chars().next());
            let lookalike = around.filter(|c| !c.is_ascii() && !c.is_alphanumeric()).take(1);
            let hint =
                |c: char| format!("; `{c}` (U+{:04X}) belongs only inside quotes", u32::from(c));
            let repaired = self.repairs.repair(text, &code, text.len() - rest.len());
            let caveat =
                if repaired.is_none() && is_whole_file && code != Error::ExceededRecursionLimit {
                    " (the rest of this file could not be checked)"
                } else {
                    ""
                };
            let message = match rest.starts_with('%') {
                true => PERCENT_ADVICE.to_owned(),
                false => describe(&code) + &lookalike.map(hint).collect::<String>(),
            };
            self.fault(place, message + caveat);
            literal = Literal::new(repaired?);
        }
    }

    /// Runs `read`, and puts the name of `field` before each fault that it finds.
    pub fn about<T>(&self, field: &str, read: impl FnOnce() -> T) -> T {
        let before = self.faults.borrow().len();
        let value = read();
        for fault in &mut self.faults.borrow_mut()[before..] {
            fault.message = format!("`{field}`: {}", fault.message);
        }
        value
    }

    pub fn value<T: for<'de> Deserialize<'de>>(
        &self,
        literal: Literal,
        expected: &str,
    ) -> Option<T> {
        let text = literal.text();
        let value = literal.read();
        if value.is_none() {
            self.fault(text, format!("expected {expected}, found `{}`", excerpt(text)));
        }
        value
    }

    pub fn string(&self, literal: Literal) -> Option<String> {
        let string: String = self.value(literal, "text in double quotes")?;
        if string.contains(char::REPLACEMENT_CHARACTER) {
            self.fault(literal.text(), "this text is not UTF-8; save the file as UTF-8");
            return None;
        }
        Some(string)
    }

    pub fn optional_string(&self, literal: Option<Literal>) -> String {
        literal.and_then(|literal| self.string(literal)).unwrap_or_default()
    }

    /// Reads a keyword, with or without quotes.
    pub fn keyword<K: Keyword>(&self, literal: Literal) -> Option<K> {
        K::read(&literal.word()).map_err(|message| self.fault(literal.text(), message)).ok()
    }

    pub fn switch(&self, literal: Literal) -> bool {
        self.value(literal, "true or false").unwrap_or_default()
    }

    /// Reads an id, without any spaces around it.
    pub fn name(&self, literal: Literal) -> Option<String> {
        let name = self.string(literal)?.trim().to_owned();
        let length = name.chars().count();
        if !(1..=MAX_NAME_CHARS).contains(&length) {
            let message = format!("a name has 1 to {MAX_NAME_CHARS} characters; found {length}");
            self.fault(literal.text(), message);
            return None;
        }
        Some(name)
    }
}

fn describe(error: &Error) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            unknown_word("field", found, expected.iter().copied())
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            unknown_word("word", found, expected.iter().copied())
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::SuggestRawIdentifier(found) => {
            format!("expected a field's name, found `{}` (decimals take a point)", excerpt(found))
        }
        Error::ExpectedBoolean => "expected true or false".into(),
        Error::ExceededRecursionLimit => format!("nested too deeply; the limit is {MAX_NESTING}"),
        other => other.to_string(),
    }
}
