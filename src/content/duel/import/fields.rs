//! Takes an object's fields one by one, so that those which nobody takes can become notes.

use super::{
    json::{Json, essence},
    notes::Notes,
    piece::Piece,
};
use crate::content::{Keyword, document::quoted, excerpt};

/// A value of the JSON, and where it is in its card, spell, tag or alteration.
#[derive(Clone)]
pub(super) struct Given<'a> {
    /// A path such as `spells[0].cost`. It is empty for a whole card.
    pub field: String,
    pub json: &'a Json,
}

impl<'a> Given<'a> {
    pub fn whole(json: &'a Json) -> Self {
        Self { field: String::new(), json }
    }

    /// The entries of a list that are not blank. Any other value is a list of one.
    pub fn entries(&self) -> impl Iterator<Item = Self> {
        let (items, is_list) = match self.json {
            Json::List(items) => (&items[..], true),
            one => (std::slice::from_ref(one), false),
        };
        let items = items.iter().enumerate().filter(|(_, json)| !json.is_blank());
        let list = excerpt(&self.field);
        items.map(move |(index, json)| Self {
            field: if is_list { format!("{list}[{index}]") } else { list.clone() },
            json,
        })
    }

    /// The first `most` of the [entries](Self::entries). The others become one note.
    pub fn first(&self, most: usize, notes: &mut Notes) -> Vec<Self> {
        let mut entries = self.entries();
        let first = entries.by_ref().take(most).collect();
        let others: Vec<&Json> = entries.map(|entry| entry.json).collect();
        if !others.is_empty() {
            let others = serde_json::to_string(&others).unwrap_or_default();
            notes.flag(&self.field, others, format!("past the limit of {most}"));
        }
        first
    }

    pub fn keyword<K: Keyword>(&self) -> Option<K> {
        K::recognise(&self.json.word()?)
    }

    /// The value as a word to compare, or an empty one.
    pub fn essence(&self) -> String {
        essence(&self.json.word().unwrap_or_default())
    }

    /// The field `key` with this text. Anything else becomes a note.
    pub fn text(self, key: &'static str, notes: &mut Notes) -> Option<Piece<'a>> {
        let ron = self.json.word().map(|text| quoted(&text));
        self.piece(key, ron, "expected text", notes)
    }

    /// The field `key` with this number. Anything else becomes a note.
    pub fn number(self, key: &'static str, notes: &mut Notes) -> Option<Piece<'a>> {
        let ron = self.json.number().map(|number| number.to_string());
        self.piece(key, ron, "expected a number up to a million", notes)
    }

    /// The field `key`, if this is true. What is neither true nor false becomes a note.
    pub fn switch(self, key: &'static str, notes: &mut Notes) -> Option<Piece<'a>> {
        let is_on = self.json.switch();
        let ron = is_on.map(|is_on| is_on.to_string());
        self.piece(key, ron, "expected true or false", notes).filter(|_| is_on == Some(true))
    }

    /// The field `key` with this `ron`. With none, the value becomes a note for that `reason`.
    pub fn piece(
        self,
        key: &'static str,
        ron: Option<String>,
        reason: &str,
        notes: &mut Notes,
    ) -> Option<Piece<'a>> {
        if ron.is_none() {
            notes.keep(&self, reason);
        }
        Some(Piece::plain(key, ron?).made_from(self))
    }
}

/// The fields of an object that are not blank, and have not been taken yet.
pub(super) struct Fields<'a> {
    /// Each field with the essence of its key.
    left: Vec<(String, Given<'a>)>,
}

impl<'a> Fields<'a> {
    /// `None` unless `object` is an object.
    pub fn of(object: &Given<'a>) -> Option<Self> {
        let Json::Object(entries) = object.json else { return None };
        let outer = excerpt(&object.field) + if object.field.is_empty() { "" } else { "." };
        let left = entries
            .iter()
            .filter(|(_, json)| !json.is_blank())
            .map(|(key, json)| (essence(key), Given { field: format!("{outer}{key}"), json }));
        Some(Self { left: left.collect() })
    }

    /// The field with the first of these `names` that there is.
    pub fn get(&self, names: &[&str]) -> Option<&Given<'a>> {
        names.iter().find_map(|name| {
            let name = essence(name);
            self.left.iter().find(|(key, _)| *key == name).map(|(_, given)| given)
        })
    }

    /// Takes a field, and any repeat of it that says the same.
    pub fn take(&mut self, names: &[&str]) -> Option<Given<'a>> {
        let taken = self.get(names)?.clone();
        let names: Vec<String> = names.iter().map(|name| essence(name)).collect();
        self.left.retain(|(key, given)| !names.contains(key) || given.json != taken.json);
        Some(taken)
    }

    /// Takes a field only if `read` can make something of it.
    pub fn take_as<T>(
        &mut self,
        names: &[&str],
        read: impl FnOnce(&Given<'a>) -> Option<T>,
    ) -> Option<T> {
        let value = read(self.get(names)?)?;
        self.take(names);
        Some(value)
    }

    /// Takes the id that the JSON gives this object.
    pub fn take_id(&mut self) -> Option<String> {
        self.take_as(&["id"], |id| id.json.word())
    }

    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// Keeps each field that is left as a note.
    pub fn finish(self, notes: &mut Notes) {
        self.left.iter().for_each(|(_, given)| notes.keep(given, "this has no meaning here"));
    }
}
