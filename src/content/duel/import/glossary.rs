//! The tags and alterations that the JSON mentions. It may define one wherever it uses it.

use std::collections::{HashMap, HashSet};

use super::{
    Importer,
    entry::{Entry, Sort},
    fields::{Fields, Given},
    json::essence,
};
use crate::content::MAX_NAME_CHARS;

#[derive(Default)]
pub(super) struct Glossary<'a> {
    pub terms: Vec<Term<'a>>,
    by_name: HashMap<(Sort, String), usize>,
    by_source_id: HashMap<(Sort, String), usize>,
    /// The JSON of each definition so far, since an export repeats a tag's on each of its cards.
    seen: HashSet<(Sort, String)>,
}

pub(super) struct Term<'a> {
    pub sort: Sort,
    /// Its name in the game, if it is there already, and else in the JSON.
    pub name: String,
    pub source_id: Option<String>,
    /// Each different object that says more of it than its name and id.
    pub definitions: Vec<Given<'a>>,
    /// An alteration's number of turns.
    pub duration: Option<f64>,
}

impl<'a> Glossary<'a> {
    pub fn get(&self, sort: Sort, name: &str) -> Option<&Term<'a>> {
        self.by_name.get(&(sort, essence(name))).map(|&index| &self.terms[index])
    }

    fn with_source_id(&self, sort: Sort, id: &str) -> Option<&Term<'a>> {
        self.by_source_id.get(&(sort, id.to_owned())).map(|&index| &self.terms[index])
    }
}

impl<'a> Importer<'a> {
    /// The name of the tag or alteration that `given` means, which `user` is noted as using.
    pub(super) fn term(
        &mut self,
        sort: Sort,
        given: &Given<'a>,
        user: &mut Entry,
    ) -> Option<String> {
        let name = self.mention(sort, given)?;
        user.uses.push((sort, name.clone()));
        Some(name)
    }

    /// Takes in a name, an id or a whole definition, and returns the name that it means.
    pub(super) fn mention(&mut self, sort: Sort, given: &Given<'a>) -> Option<String> {
        let known = |id: &str| Some(self.glossary.with_source_id(sort, id)?.name.clone());
        let Some(mut fields) = Fields::of(&Given::whole(given.json)) else {
            let word = given.json.word()?;
            return match known(&word) {
                None if given.json.number().is_none() => {
                    self.enter(sort, &word).map(|index| self.glossary.terms[index].name.clone())
                }
                name => name,
            };
        };
        let source_id = fields.take_id();
        let name = fields.take_as(&["name"], |name| name.json.word());
        let name = name.or_else(|| known(source_id.as_ref()?))?;
        let index = self.enter(sort, &name)?;

        let Glossary { terms, by_source_id, seen, .. } = &mut self.glossary;
        let term = &mut terms[index];
        if let Some(id) = source_id {
            by_source_id.entry((sort, id.clone())).or_insert(index);
            term.source_id.get_or_insert(id);
        }
        if !fields.is_empty() && seen.insert((sort, given.json.to_string())) {
            let duration = fields.get(&["duration"]).and_then(|turns| turns.json.number());
            term.duration = term.duration.or(duration);
            term.definitions.push(Given::whole(given.json));
        }
        Some(term.name.clone())
    }

    /// The index of the term called `name`, which is added if it is new.
    /// `None` if nothing in the game can have that name.
    fn enter(&mut self, sort: Sort, name: &str) -> Option<usize> {
        let name = name.trim_start_matches(['#', '＃']).trim();
        let is_valid = name.chars().count() <= MAX_NAME_CHARS
            && !name.contains(char::REPLACEMENT_CHARACTER)
            && !essence(name).is_empty();
        if !is_valid {
            return None;
        }
        let existing = self.existing.find(sort, name);
        let name = existing.unwrap_or(name);
        let Glossary { terms, by_name, .. } = &mut self.glossary;
        Some(*by_name.entry((sort, essence(name))).or_insert_with(|| {
            let set = self.existing.set;
            let alteration = existing.filter(|_| sort == Sort::Alteration);
            let duration = alteration.and_then(|name| set[set.alteration(name).ok()?].duration);
            terms.push(Term {
                sort,
                name: name.to_owned(),
                source_id: None,
                definitions: Vec::new(),
                duration: duration.map(f64::from),
            });
            terms.len() - 1
        }))
    }
}
