//! RON in the making. Each piece starts a line, so a fault's line says which piece to give up.

use std::collections::BTreeMap;

use super::{fields::Given, notes::Notes};
use crate::content::document::quoted;

pub(super) struct Piece<'a> {
    /// The field's name. It is empty for an entry of a list.
    key: &'static str,
    form: Form<'a>,
    /// What the piece was made from, which becomes a note if it is given up.
    origin: Option<Given<'a>>,
    /// The RON to use instead, if the piece is given up.
    stand_in: Option<String>,
    /// Whether the record around the piece must be given up with it.
    is_vital: bool,
    source_id: Option<String>,
}

enum Form<'a> {
    Plain(String),
    List(Vec<Piece<'a>>),
    Record(Vec<Piece<'a>>),
}

/// The message of a fault, by its line.
pub(super) type Complaints = BTreeMap<usize, String>;

impl<'a> Piece<'a> {
    fn new(key: &'static str, form: Form<'a>) -> Self {
        Self { key, form, origin: None, stand_in: None, is_vital: false, source_id: None }
    }

    /// A piece of one line. Any text in `ron` must be [`quoted`].
    pub fn plain(key: &'static str, ron: impl ToString) -> Self {
        Self::new(key, Form::Plain(ron.to_string()))
    }

    /// `None` if there are no `entries`.
    pub fn list(key: &'static str, entries: Vec<Self>) -> Option<Self> {
        (!entries.is_empty()).then(|| Self::new(key, Form::List(entries)))
    }

    /// A record of the `fields` that there are, with the JSON's id for it as a comment.
    pub fn record(
        fields: impl IntoIterator<Item = Option<Self>>,
        source_id: Option<String>,
    ) -> Self {
        Self { source_id, ..Self::new("", Form::Record(fields.into_iter().flatten().collect())) }
    }

    pub fn made_from(self, origin: Given<'a>) -> Self {
        Self { origin: Some(origin), ..self }
    }

    pub fn or_else(self, stand_in: impl ToString) -> Self {
        Self { stand_in: Some(stand_in.to_string()), ..self }
    }

    pub fn vital(self) -> Self {
        Self { is_vital: true, ..self }
    }

    /// Writes the piece, `depth` levels in. A record ends with the `extra` fields.
    pub fn write(&self, extra: &[Self], depth: usize, ron: &mut String) {
        let indent = "    ".repeat(depth);
        let colon = if self.key.is_empty() { "" } else { ": " };
        let comment = self.source_id.as_ref().map(|id| format!(" // id {}", on_one_line(id)));
        let (start, comment) =
            (format!("{indent}{}{colon}", self.key), comment.unwrap_or_default());
        let (open, inner, close) = match &self.form {
            Form::Plain(value) => return ron.push_str(&format!("{start}{value},{comment}\n")),
            Form::List(entries) => ('[', entries, ']'),
            Form::Record(fields) => ('(', fields, ')'),
        };
        ron.push_str(&format!("{start}{open}{comment}\n"));
        inner.iter().chain(extra).for_each(|piece| piece.write(&[], depth + 1, ron));
        ron.push_str(&format!("{indent}{close},\n"));
    }

    /// Turns each part that has a complaint into a note, and returns whether this piece is left.
    /// `line` is where the piece was written, and is moved past it.
    pub fn give_up(
        &mut self,
        line: &mut usize,
        complaints: &Complaints,
        notes: &mut Notes,
    ) -> bool {
        let mut complaint = complaints.get(line).map(String::as_str);
        *line += 1;
        if let Form::List(inner) | Form::Record(inner) = &mut self.form {
            let earlier = notes.0.len();
            let mut is_ruined = false;
            inner.retain_mut(|piece| {
                let is_left = piece.give_up(line, complaints, notes);
                is_ruined |= piece.is_vital && !is_left;
                is_left
            });
            *line += 1;
            if is_ruined {
                complaint = complaint.or(Some("none of it can be played"));
            } else if complaint.is_some() {
                notes.0.truncate(earlier);
            } else if inner.is_empty() {
                return false;
            }
        }
        let Some(complaint) = complaint else { return true };
        match &self.origin {
            Some(origin) => notes.keep(origin, complaint),
            None => notes.flag(self.key, String::new(), complaint),
        }
        self.stand_in.take().map(|ron| self.form = Form::Plain(ron)).is_some()
    }
}

/// A user's text with its line breaks escaped, so that it cannot end a comment.
pub(super) fn on_one_line(text: &str) -> String {
    if text.contains(char::is_control) { quoted(text) } else { text.to_owned() }
}
