//! Finds content by name, however the name is typed.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{MAX_NAME_CHARS, read::keyword::normalised, schema::Wanted, unknown_word};

/// The names of one kind of thing, numbered in the order in which they were added.
#[derive(Clone, Debug)]
pub(super) struct NameIndex {
    pub kind: &'static str,
    as_written: Vec<String>,
    by_essence: BTreeMap<String, u32>,
    /// For each translation, the names that it translates. Both are reduced by [`normalised`].
    translations: BTreeMap<String, BTreeSet<String>>,
}

impl NameIndex {
    fn new(kind: &'static str) -> Self {
        Self {
            kind,
            as_written: Vec::new(),
            by_essence: BTreeMap::new(),
            translations: BTreeMap::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.as_written.len()
    }

    /// Gives `name` the next number. If the name is taken, the error is its first owner's number.
    pub fn add(&mut self, name: &str) -> Result<(), u32> {
        let number = self.as_written.len() as u32;
        self.as_written.push(name.to_owned());
        let owner = *self.by_essence.entry(normalised(name).collect()).or_insert(number);
        if owner == number { Ok(()) } else { Err(owner) }
    }

    /// Skips the numbers below `count`, which belong to things with no name.
    pub fn pad_to(&mut self, count: usize) {
        self.as_written.resize(count, String::new());
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.as_written.iter().map(String::as_str)
    }

    /// Lets each name in `pairs` also be found by the translation beside it.
    pub fn translate(&mut self, pairs: &[(String, String)]) {
        for (name, translation) in pairs {
            let names = self.translations.entry(normalised(translation).collect()).or_default();
            names.insert(normalised(name).collect());
        }
    }

    /// The number of the thing called `name`.
    /// Own names come before translations, and a translation that two things share finds neither.
    pub fn get(&self, name: &str) -> Option<u32> {
        let key: String = normalised(name).collect();
        self.by_essence.get(&key).copied().or_else(|| {
            let names = self.translations.get(&key)?.iter();
            let mut numbers = names.filter_map(|name| self.by_essence.get(name).copied());
            numbers.next().filter(|_| numbers.next().is_none())
        })
    }

    /// The number of each thing whose name appears as whole words in `prose`.
    pub fn named_in(&self, prose: &str) -> Vec<u32> {
        // Chinese has no spaces, so each of its characters may begin a word.
        let is_in_word = |sign: char| sign.is_alphanumeric() && sign <= '\u{2FFF}';
        let signs: Vec<(usize, char)> = prose.char_indices().collect();
        let words = signs.chunk_by(|a, b| is_in_word(a.1) && is_in_word(b.1));
        let words: Vec<(usize, usize)> = words
            .filter(|word| word[0].1.is_alphanumeric())
            .filter_map(|word| word.last().map(|&(at, last)| (word[0].0, at + last.len_utf8())))
            .collect();
        let phrases = words.iter().enumerate().flat_map(|(first, &(start, _))| {
            let phrases = words[first..].iter().map(move |&(_, end)| &prose[start..end]);
            phrases.take_while(|phrase| phrase.chars().count() <= MAX_NAME_CHARS)
        });
        let found: BTreeSet<u32> = phrases.filter_map(|phrase| self.get(phrase)).collect();
        found.into_iter().collect()
    }

    pub fn name(&self, number: u32) -> &str {
        &self.as_written[number as usize]
    }

    pub fn find(&self, name: &str) -> Result<u32, String> {
        self.get(name).ok_or_else(|| unknown_word(self.kind, name, self.all()))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Names {
    pub cards: NameIndex,
    pub spells: NameIndex,
    pub alterations: NameIndex,
    pub tags: NameIndex,
}

impl Names {
    pub fn own_name<'a>(&'a self, wanted: Wanted, name: &'a str) -> &'a str {
        let register = match wanted {
            Wanted::Tag => &self.tags,
            Wanted::Alteration => &self.alterations,
            _ => return name,
        };
        register.get(name).map_or(name, |number| register.name(number))
    }
}

impl Default for Names {
    fn default() -> Self {
        Self {
            cards: NameIndex::new("card"),
            spells: NameIndex::new("spell"),
            alterations: NameIndex::new("alteration"),
            tags: NameIndex::new("tag"),
        }
    }
}
