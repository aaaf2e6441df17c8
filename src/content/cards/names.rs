//! Finds content by name, however the name is typed.

use std::collections::BTreeMap;

use crate::content::{keyword::essence, unknown_word};

/// The names of one kind of thing, numbered in the order in which they were added.
#[derive(Clone, Debug)]
pub(super) struct Register {
    pub kind: &'static str,
    as_written: Vec<String>,
    by_essence: BTreeMap<String, u32>,
}

impl Register {
    fn new(kind: &'static str) -> Self {
        Self { kind, as_written: Vec::new(), by_essence: BTreeMap::new() }
    }

    pub fn len(&self) -> usize {
        self.as_written.len()
    }

    /// Gives `name` the next number. If the name is taken, that is the number of its first owner.
    pub fn add(&mut self, name: &str) -> Result<(), u32> {
        let number = self.as_written.len() as u32;
        self.as_written.push(name.to_owned());
        let owner = *self.by_essence.entry(essence(name).collect()).or_insert(number);
        if owner == number { Ok(()) } else { Err(owner) }
    }

    /// Skips the numbers below `count`, which belong to things with no name.
    pub fn pad_to(&mut self, count: usize) {
        self.as_written.resize(count, String::new());
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.as_written.iter().map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Option<u32> {
        self.by_essence.get(&essence(name).collect::<String>()).copied()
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
    pub cards: Register,
    pub spells: Register,
    pub alterations: Register,
    pub tags: Register,
}

impl Default for Names {
    fn default() -> Self {
        Self {
            cards: Register::new("card"),
            spells: Register::new("spell"),
            alterations: Register::new("alteration"),
            tags: Register::new("tag"),
        }
    }
}
