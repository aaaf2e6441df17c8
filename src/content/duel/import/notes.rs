//! What an import could not bring in as it was.

use std::fmt::{self, Display};

use serde::Serialize;

use super::fields::Given;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    /// Where it was in its card, such as `properties.attack`. Empty for the whole of it.
    pub field: String,
    /// What the JSON said: a text as it is, and anything else as JSON. Empty if it said nothing.
    pub original: String,
    pub reason: String,
    /// Whether the note makes a card unfinished.
    pub flags: bool,
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { field, original, reason, .. } = self;
        let colon = if field.is_empty() { "" } else { ": " };
        match &**original {
            "" => write!(f, "{field}{colon}{reason}"),
            _ => write!(f, "{field}{colon}{original} ({reason})"),
        }
    }
}

#[derive(Default)]
pub(super) struct Notes(pub Vec<Note>);

impl Notes {
    /// Keeps a value that cannot be played.
    pub fn keep(&mut self, given: &Given, reason: impl Display) {
        self.flag(&given.field, given.json.to_string(), reason);
    }

    /// Notes that a field is needed, and that `stand_in` is used for lack of it.
    pub fn lack(&mut self, field: &str, stand_in: impl Display) {
        self.flag(field, String::new(), format!("this is needed, so {stand_in} stands in"));
    }

    pub fn flag(&mut self, field: &str, original: String, reason: impl Display) {
        let (field, reason) = (field.to_owned(), reason.to_string());
        self.0.push(Note { field, original, reason, flags: true });
    }

    /// Notes a change that leaves nothing unfinished.
    pub fn remark(&mut self, given: &Given, reason: &str) {
        let (field, original) = (given.field.clone(), given.json.to_string());
        self.0.push(Note { field, original, reason: reason.to_owned(), flags: false });
    }

    pub fn has_flag(&self) -> bool {
        self.0.iter().any(|note| note.flags)
    }
}
