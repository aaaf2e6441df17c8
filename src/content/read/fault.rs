//! What is wrong with a file, and where.

use std::fmt;

use serde::Serialize;

use super::limits::MAX_NAME_CHARS;

/// One mistake in a content file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Fault {
    /// The file's path, relative to the data folder, with `/` on every platform.
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    #[serde(flatten)]
    pub quote: Option<Quote>,
}

/// The line that a fault is on. A long line is cut down to the part around the fault.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Quote {
    pub source_line: String,
    /// The byte of `source_line` at which the fault begins.
    #[serde(skip)]
    pub offset: usize,
}

impl Quote {
    pub(crate) fn new(line: &str, column: usize) -> Self {
        const REACH: usize = 80;
        let before = column.saturating_sub(1);
        let skipped = before.saturating_sub(REACH);
        // A file's text must not send control codes to the terminal.
        let mut signs =
            line.chars().skip(skipped).map(|sign| if sign.is_control() { ' ' } else { sign });
        let mut source_line: String = signs.by_ref().take(before - skipped).collect();
        let offset = source_line.len();
        source_line.extend(signs.take(REACH));
        Self { source_line, offset }
    }
}

impl Fault {
    /// A fault of the file as a whole.
    pub fn in_file(file: &str, message: impl ToString) -> Self {
        Self {
            file: file.to_owned(),
            line: 1,
            column: 1,
            message: message.to_string(),
            quote: None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, column, message, .. } = self;
        write!(f, "{file}:{line}:{column}: {message}")
    }
}

/// A likely mistake in a data folder that does not stop the content from being used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Warning {
    /// The file's path, relative to the data folder, with `/` on every platform.
    pub file: String,
    pub message: String,
}

impl Warning {
    pub fn new(file: &str, message: impl ToString) -> Self {
        Self { file: file.to_owned(), message: message.to_string() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A file's name must not send control codes to the terminal.
        f.write_str(&format!("{}: {}", self.file, self.message).replace(char::is_control, " "))
    }
}

/// The start of a user's text, cut short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let first_line = text.lines().next().unwrap_or_default();
    first_line.chars().take(MAX_NAME_CHARS).collect()
}
