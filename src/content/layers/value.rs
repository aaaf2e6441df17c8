//! A RON value whose parts may come from different files.

use std::{borrow::Cow, collections::HashMap, sync::Arc};

use super::Layer;
use crate::content::{
    Fault,
    document::{Document, Part, Segment, SharedPart},
    read::source::Source,
};

/// The file that a value was written in.
#[derive(Debug)]
pub(super) struct Origin {
    pub layer: Arc<Layer>,
    pub path: String,
    /// Whether the value only repeats what was beneath it, as most of a whole copy does.
    pub is_repeated: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Value {
    /// `None` for a value that the game made up.
    origin: Option<Arc<Origin>>,
    written: SharedPart,
    has_key: bool,
    /// What is inside the brackets, if that is no longer as written.
    items: Option<Arc<[Self]>>,
}

impl Value {
    /// Parses a file's text. `None` if its brackets or quotes do not pair up.
    pub fn parse(text: &str, origin: Option<Origin>) -> Option<Self> {
        let written = Document::parse(text.as_bytes())?.into_root();
        Some(Self { origin: origin.map(Arc::new), written, has_key: false, items: None })
    }

    /// A value that no file has. `ron` may begin with a key.
    pub fn made_up(ron: &str) -> Self {
        let holder = Self::parse(&format!("({ron})"), None).expect("the game writes sound RON");
        holder.items()[0].clone()
    }

    /// A made-up value under this one's key.
    pub fn replaced_by(&self, ron: &str) -> Self {
        match self.key_range() {
            Some(key) => Self::made_up(&format!("{}: {ron}", self.text(key))),
            None => Self::made_up(ron),
        }
    }

    #[must_use]
    pub fn as_repeated(&self) -> Self {
        let repeated = |origin: &Arc<Origin>| {
            let (layer, path) = (origin.layer.clone(), origin.path.clone());
            Arc::new(Origin { layer, path, is_repeated: true })
        };
        let items = self.items.as_ref().map(|items| items.iter().map(Self::as_repeated).collect());
        Self { origin: self.origin.as_ref().map(repeated), items, ..self.clone() }
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_deref()
    }

    /// The layer that set this value, unless that only repeated it.
    pub fn author(&self) -> Option<&Arc<Layer>> {
        self.origin().filter(|origin| !origin.is_repeated).map(|origin| &origin.layer)
    }

    /// The value as its own file has it, whatever has been merged into it since.
    pub fn written(&self) -> Part<'_> {
        self.written.get()
    }

    pub fn is_as_written(&self) -> bool {
        self.items.is_none()
    }

    pub fn text(&self, range: std::ops::Range<usize>) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.written.file()[range])
    }

    pub fn key_range(&self) -> Option<std::ops::Range<usize>> {
        self.written().key_range().filter(|_| self.has_key)
    }

    pub fn key(&self) -> Option<String> {
        self.written().key().filter(|_| self.has_key)
    }

    #[must_use]
    pub fn without_key(&self) -> Self {
        Self { has_key: false, ..self.clone() }
    }

    /// The step that leads to this item by its key, which keeps the key's quotes or its lack of them.
    pub fn step(&self) -> Segment {
        let is_quoted = self.key_range().is_some_and(|key| self.text(key).ends_with(['"', '#']));
        let key = self.key().unwrap_or_default();
        if is_quoted { Segment::Key(key) } else { Segment::Field(key) }
    }

    pub fn word(&self) -> String {
        self.written().word()
    }

    pub fn bracket(&self) -> Option<u8> {
        self.written().opening().map(|at| self.written.file()[at])
    }

    pub fn is_list(&self) -> bool {
        self.bracket() == Some(b'[')
    }

    /// Whether this is a struct or a table, whose items go by their keys.
    pub fn is_keyed(&self) -> bool {
        let first = self.written().children().next();
        self.bracket().is_some_and(|bracket| bracket != b'[')
            && first.map_or(self.written().variant().is_empty(), |first| first.key().is_some())
    }

    /// Whether both are structs, or both tables.
    pub fn is_keyed_like(&self, other: &Self) -> bool {
        self.is_keyed() && other.is_keyed() && self.bracket() == other.bracket()
    }

    pub fn items(&self) -> Arc<[Self]> {
        let child =
            |written| Self { origin: self.origin.clone(), written, has_key: true, items: None };
        self.items.clone().unwrap_or_else(|| self.written.children().map(child).collect())
    }

    #[must_use]
    pub fn with_items(&self, items: impl IntoIterator<Item = Self>) -> Self {
        Self { items: Some(items.into_iter().collect()), ..self.clone() }
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        self.items().iter().find(|item| item.key().is_some_and(|own| own == key)).cloned()
    }

    /// Whether the field called `key` is `true`.
    pub fn is_on(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.written().switch() == Some(true))
    }

    #[must_use]
    pub fn without(&self, keys: &[&str]) -> Self {
        let (items, is_kept) =
            (self.items(), |item: &&Self| item.key().is_none_or(|key| !keys.contains(&&*key)));
        match items.iter().all(|item| is_kept(&item)) {
            true => self.clone(),
            false => self.with_items(items.iter().filter(is_kept).cloned()),
        }
    }

    /// The value inside a mark such as `Add("cake")`, if this is the mark of that `name`.
    pub fn marked(&self, name: &str) -> Option<Self> {
        let is_it = self.bracket() == Some(b'(') && self.written().variant() == name;
        is_it.then(|| self.items().first().cloned()).flatten()
    }

    /// Whether both mean the same, however they are laid out.
    pub fn is_same(&self, other: &Self) -> bool {
        let (own, theirs) = (self.written(), other.written());
        if self.is_as_written() && other.is_as_written() && own.ron() == theirs.ron() {
            return true;
        }
        if self.bracket().is_none() || self.bracket() != other.bracket() {
            let is_text = |value: &Self| value.written().ron().ends_with(['"', '#']);
            return own.number().is_some_and(|number| Some(number) == theirs.number())
                || (is_text(self) && is_text(other) && own.word() == theirs.word());
        }
        let (items, others) = (self.items(), other.items());
        if own.variant() != theirs.variant() || items.len() != others.len() {
            return false;
        }
        if !self.is_keyed() {
            return items.iter().zip(others.iter()).all(|(item, other)| item.is_same(other));
        }
        let by_key: HashMap<_, _> = others.iter().map(|other| (other.key(), other)).collect();
        items.iter().all(|item| by_key.get(&item.key()).is_some_and(|other| item.is_same(other)))
    }

    /// The file that this value was written in, to find lines and columns in.
    pub fn source<'a>(&self, label: &'a str) -> Source<'a> {
        Source::new(label, self.written.file())
    }

    pub fn label(&self) -> String {
        self.origin().map(|origin| origin.layer.label(&origin.path)).unwrap_or_default()
    }

    /// A fault at this value, in the file that it was written in.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        self.source(&self.label()).fault_from(self.written().range().start, message.into())
    }
}

/// Whether both are missing, or both mean the same.
pub(super) fn are_same(one: Option<&Value>, other: Option<&Value>) -> bool {
    one.zip(other).map_or(one.is_none() == other.is_none(), |(one, other)| one.is_same(other))
}
