//! Reading one value of a document.

use std::{borrow::Cow, ops::Range, sync::Arc};

use super::{Segment, splice::indent_at, syntax::Node};
use crate::content::Keyword;

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub(super) text: &'a [u8],
    pub(super) node: &'a Node,
}

/// A [`Part`] that keeps its file alive.
#[derive(Clone, Debug)]
pub(in crate::content) struct SharedPart {
    pub(super) text: Arc<[u8]>,
    pub(super) node: Node,
}

impl SharedPart {
    pub fn get(&self) -> Part<'_> {
        Part { text: &self.text, node: &self.node }
    }

    pub fn children(&self) -> impl Iterator<Item = Self> {
        self.node.children.iter().map(|node| Self { text: self.text.clone(), node: node.clone() })
    }

    /// The text of the whole file.
    pub fn file(&self) -> &[u8] {
        &self.text
    }
}

impl<'a> Part<'a> {
    /// Where the value is in its file, without its key.
    pub(in crate::content) fn range(self) -> Range<usize> {
        self.node.value()
    }

    pub(in crate::content) fn key_range(self) -> Option<Range<usize>> {
        self.node.key()
    }

    /// The offset of the value's opening bracket, if it has one.
    pub(in crate::content) fn opening(self) -> Option<usize> {
        self.node.opening()
    }

    /// The value's RON, as it is written.
    pub fn ron(self) -> Cow<'a, str> {
        String::from_utf8_lossy(&self.text[self.node.value()])
    }

    /// The value's RON, with its first line's indent taken off its later lines.
    pub fn snippet(self) -> String {
        let indent = String::from_utf8_lossy(indent_at(self.text, self.node.value().start));
        let ron = self.ron();
        let lines = ron.lines().map(|line| line.strip_prefix(&*indent).unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The value's text, without its quotes if it has any.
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

    /// The name before the value's bracket, such as `Damage` in `Damage(5)`.
    pub fn variant(self) -> Cow<'a, str> {
        let value = self.node.value();
        String::from_utf8_lossy(
            self.text[value.start..self.node.opening().unwrap_or(value.end)].trim_ascii(),
        )
    }

    pub fn is_list(self) -> bool {
        self.text[self.node.value().start] == b'['
    }

    /// Whether the value is a struct in brackets, for a field that also takes a shorter form.
    pub fn is_struct(self) -> bool {
        self.text[self.node.value().start] == b'('
    }

    pub fn key(self) -> Option<String> {
        self.node.key().map(|key| unquoted(&self.text[key]).into_owned())
    }

    pub fn children(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.node.children.iter().map(move |node| Self { node, ..self })
    }

    /// Each child of this value, with the segment that leads to it.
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

    /// The first field among `names` that is set to something other than `None`, with its name.
    pub fn find<'n>(self, names: &[&'n str]) -> Option<(&'n str, Self)> {
        names
            .iter()
            .find_map(|&name| Some((name, self.get(name).filter(|part| part.ron() != "None")?)))
    }

    /// The entries of a field that takes either one value or a list of them.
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

/// Quotes `text` as a RON string. It escapes only what it must, so that the result stays readable.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|sign| match sign {
        '"' | '\\' | '\0'..' ' => sign.escape_debug().to_string(),
        _ => sign.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
