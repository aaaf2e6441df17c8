//! One imported card, spell, alteration or tag, and the file that holds them all.

use serde::Serialize;

use super::{
    notes::Notes,
    piece::{Complaints, Piece, on_one_line},
};
use crate::content::{FORMAT, document::quoted};

/// What an entry is. Each may use only the sorts before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    /// The JSON itself, for notes that belong to nothing in it.
    File,
    Tag,
    Alteration,
    Spell,
    Card,
}

impl Sort {
    /// The sorts that a file of cards lists, in its order.
    pub(super) const LISTED: [Self; 4] = [Self::Tag, Self::Alteration, Self::Spell, Self::Card];

    pub fn name(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Tag => "tag",
            Self::Alteration => "alteration",
            Self::Spell => "spell",
            Self::Card => "card",
        }
    }

    /// The field that lists this sort, in RON and in JSON.
    pub(super) fn list(self) -> String {
        format!("{}s", self.name())
    }
}

pub(super) struct Entry<'a> {
    pub sort: Sort,
    pub id: String,
    pub source_id: Option<String>,
    /// `None` if the file need not or cannot define it.
    pub record: Option<Piece<'a>>,
    pub notes: Notes,
    /// The sort and id of each tag, alteration and shared spell that it uses.
    pub uses: Vec<(Sort, String)>,
    /// Whether the JSON itself calls it unfinished.
    pub is_work_in_progress: bool,
}

impl Entry<'_> {
    pub fn new(sort: Sort, id: String, source_id: Option<String>) -> Self {
        let (notes, uses) = Default::default();
        Self { sort, id, source_id, record: None, notes, uses, is_work_in_progress: false }
    }

    pub fn is_unfinished(&self) -> bool {
        self.is_work_in_progress || self.notes.has_flag()
    }

    /// A file with this entry alone and none of its notes, for the reader to try.
    pub fn trial(&self) -> Option<String> {
        let mut ron = format!("(format: {FORMAT}, {}: [\n", self.sort.list());
        self.record.as_ref()?.write(self.flag().as_slice(), 0, &mut ron);
        Some(ron + "])")
    }

    /// Turns what the reader faulted in the [trial](Self::trial) into notes.
    /// Returns whether there was any such thing.
    pub fn give_up(&mut self, complaints: &Complaints) -> bool {
        let earlier = self.notes.0.len();
        self.record.take_if(|record| !record.give_up(&mut 2, complaints, &mut self.notes));
        self.notes.0.len() > earlier
    }

    fn flag(&self) -> Option<Piece<'static>> {
        (self.sort == Sort::Card && self.is_unfinished())
            .then(|| Piece::plain("work_in_progress", true))
    }

    /// Writes the entry. Only a card has a field for notes, so the others' are comments.
    fn write(&self, depth: usize, ron: &mut String) {
        let notes = self.notes.0.iter().map(ToString::to_string);
        let mut extra = Vec::from_iter(self.flag());
        if self.sort == Sort::Card && self.record.is_some() {
            let notes = notes.map(|note| Piece::plain("", quoted(&note)));
            extra.extend(Piece::list("notes", notes.collect()));
        } else {
            let indent = "    ".repeat(depth);
            let about = if self.id.is_empty() { String::new() } else { format!("{}: ", self.id) };
            let comments = notes.map(|note| on_one_line(&format!("{about}{note}")));
            ron.extend(comments.map(|comment| format!("{indent}// {comment}\n")));
            if let (None, Some(id)) = (&self.record, &self.source_id) {
                ron.push_str(&format!("{indent}// {}\n", on_one_line(&format!("{about}id {id}"))));
            }
        }
        self.record.iter().for_each(|record| record.write(&extra, depth, ron));
    }
}

/// The text of a file of cards that holds `entries`.
pub(super) fn file_of(entries: &[Entry]) -> String {
    let of_sort = |sort| entries.iter().filter(move |entry| entry.sort == sort);
    let mut ron =
        "// Written by `circenses import cards`. Each `// id` is the JSON's.\n".to_owned();
    of_sort(Sort::File).for_each(|entry| entry.write(0, &mut ron));
    ron += &format!("(\n    format: {FORMAT},\n");
    for sort in Sort::LISTED {
        let mut list = String::new();
        of_sort(sort).for_each(|entry| entry.write(2, &mut list));
        if !list.is_empty() {
            ron += &format!("    {}: [\n{list}    ],\n", sort.list());
        }
    }
    ron + ")\n"
}
