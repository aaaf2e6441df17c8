//! Reading one value of a document.

use std::borrow::Cow;

use super::{Segment, splice::indent_at, syntax::Node};
use crate::content::Keyword;

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub(super) text: &'a [u8],
    pub(super) node: &'a Node,
}

impl<'a> Part<'a> {
    /// As it is written.
    pub fn ron(self) -> Cow<'a, str> {
        String::from_utf8_lossy(&self.text[self.node.value()])
    }

    /// The same, with its later lines moved left as far as its first one could be.
    pub fn snippet(self) -> String {
        let indent = String::from_utf8_lossy(indent_at(self.text, self.node.value().start));
        let ron = self.ron();
        let lines = ron.lines().map(|line| line.strip_prefix(&*indent).unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Its text, with or without quotes.
    pub fn word(self) -> String {
        unquoted(&self.text[self.node.value()]).into_owned()
    }

    pub fn keyword<K: Keyword>(self) -> Option<K> {
        K::recognise(&self.word())
    }

    pub fn number(self) -> Option<f64> {
        ron::from_str(&self.ron()).ok()
    }

    pub fn switch(self) -> Option<bool> {
        self.ron().parse().ok()
    }

    /// What stands before its bracket, such as `Damage` in `Damage(5)`.
    pub fn variant(self) -> Cow<'a, str> {
        let value = self.node.value();
        String::from_utf8_lossy(
            self.text[value.start..self.node.opening().unwrap_or(value.end)].trim_ascii(),
        )
    }

    pub fn is_list(self) -> bool {
        self.text[self.node.value().start] == b'['
    }

    /// Whether it is fields in brackets, where a field takes that or something shorter.
    pub fn is_struct(self) -> bool {
        self.text[self.node.value().start] == b'('
    }

    pub fn key(self) -> Option<String> {
        self.node.key().map(|key| unquoted(&self.text[key]).into_owned())
    }

    pub fn children(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.node.children.iter().map(move |node| Self { node, ..self })
    }

    /// Each of its children, with the way to it.
    pub fn steps(self) -> impl Iterator<Item = (Segment, Self)> {
        self.children().enumerate().map(|(index, child)| (child.step(index), child))
    }

    pub(super) fn step(self, index: usize) -> Segment {
        match (self.node.key().map(|key| self.text[key.start]), self.key()) {
            (Some(b'"'), Some(key)) => Segment::Key(key),
            (Some(first), Some(name)) if !first.is_ascii_digit() => Segment::Field(name),
            _ => Segment::Index(index),
        }
    }

    pub fn child(self, step: &Segment) -> Option<Self> {
        match step {
            Segment::Field(name) | Segment::Key(name) => self.get(name),
            Segment::Index(index) => {
                self.node.children.get(*index).map(|node| Self { node, ..self })
            }
        }
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.children()
            .find(|child| child.node.key().is_some_and(|own| unquoted(&self.text[own]) == key))
    }

    /// The first of these fields that it gives a value, with that name.
    pub fn find<'n>(self, names: &[&'n str]) -> Option<(&'n str, Self)> {
        names
            .iter()
            .find_map(|&name| Some((name, self.get(name).filter(|part| part.ron() != "None")?)))
    }

    /// Of a field that takes one value or a list of them.
    pub fn one_or_many(self) -> Vec<Self> {
        if self.is_list() { self.children().collect() } else { vec![self] }
    }
}

fn unquoted(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [b'"', plain @ .., b'"'] if !plain.contains(&b'\\') => String::from_utf8_lossy(plain),
        [.., b'"' | b'#'] => {
            ron::de::from_bytes(bytes).map_or(String::from_utf8_lossy(bytes), Cow::Owned)
        }
        _ => String::from_utf8_lossy(bytes.strip_prefix(b"r#").unwrap_or(bytes)),
    }
}

/// Any text as a RON string. Only what must be escaped is, so that it stays readable.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|sign| match sign {
        '"' | '\\' | '\0'..' ' => sign.escape_debug().to_string(),
        _ => sign.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
