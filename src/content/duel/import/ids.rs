//! The names that the game has already, and new ids that clash with none.

use std::collections::{HashMap, HashSet};

use super::{entry::Sort, json::essence};
use crate::content::{
    Content,
    document::Document,
    duel::{CardSet, names::NameIndex},
    excerpt, id_for,
};

/// The most characters that an id takes from a name and from the JSON's id.
/// With a counter after them, it is still within the limit of a name.
const NAME_CHARS: usize = 44;
const SOURCE_ID_CHARS: usize = 12;

/// The game's cards, apart from what an earlier import to the same file defined.
pub(super) struct Existing<'a> {
    pub set: &'a CardSet,
    replaced: HashSet<(Sort, String)>,
}

impl<'a> Existing<'a> {
    pub fn new(content: &'a Content, path: &str) -> Self {
        let earlier = content.files().get(path).and_then(Document::parse);
        let mut replaced = HashSet::new();
        for sort in Sort::LISTED {
            let key = if matches!(sort, Sort::Card | Sort::Spell) { "id" } else { "name" };
            let list = earlier.iter().filter_map(|file| file.root().get(&sort.list()));
            let names = list.flat_map(|list| list.children()).filter_map(|entry| entry.get(key));
            replaced.extend(names.map(|name| (sort, essence(&name.word()))));
        }
        Self { set: &content.cards, replaced }
    }

    fn names(&self, sort: Sort) -> &'a NameIndex {
        let names = &self.set.names;
        match sort {
            Sort::Tag => &names.tags,
            Sort::Alteration => &names.alterations,
            Sort::Spell => &names.spells,
            Sort::Card | Sort::File => &names.cards,
        }
    }

    /// The defined name of what `name` refers to, in any language.
    pub fn find(&self, sort: Sort, name: &str) -> Option<&'a str> {
        let names = self.names(sort);
        let own = names.name(names.get(name)?);
        (!self.replaced.contains(&(sort, essence(own)))).then_some(own)
    }

    pub fn count(&self, sort: Sort) -> usize {
        let replaced = self.replaced.iter().filter(|(own, _)| *own == sort);
        self.names(sort).len().saturating_sub(replaced.count())
    }
}

/// The ids given out so far, each with how often it has been asked for.
#[derive(Default)]
pub(super) struct Ids(HashMap<(Sort, String), usize>);

impl Ids {
    /// An id made from `name`. If that is taken it ends in the JSON's id, and then in a count.
    pub fn give(
        &mut self,
        existing: &Existing,
        sort: Sort,
        name: Option<&str>,
        source_id: Option<&str>,
    ) -> String {
        let slug = |text: Option<&str>, most| {
            let slug = id_for(&excerpt(text?))?;
            Some(slug.chars().take(most).collect::<String>())
        };
        let (name, source_id) = (slug(name, NAME_CHARS), slug(source_id, SOURCE_ID_CHARS));
        let mut ask = |id: &str| {
            let is_existing = existing.find(sort, id).is_some();
            let times = self.0.entry((sort, essence(id))).or_insert(is_existing.into());
            *times += 1;
            *times
        };
        let stem = match name {
            Some(name) if ask(&name) == 1 => return name,
            name => name.unwrap_or_else(|| sort.name().to_owned()),
        };
        let stem = source_id.map_or(stem.clone(), |source_id| format!("{stem}_{source_id}"));
        loop {
            let id = match ask(&stem) {
                1 => return stem,
                count => format!("{stem}_{count}"),
            };
            if ask(&id) == 1 {
                return id;
            }
        }
    }
}
