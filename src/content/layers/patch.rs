//! Reads one RON file of a layer, of either format, as the changes that it makes.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use serde::de::IgnoredAny;

use super::{
    Layer, PATCH_FORMAT,
    diff::{WHOLE, diff},
    editions,
    keys::Keys,
    lists::{EntryKey, List, is_whole_map},
    merge::REMOVE,
    value::{Origin, Value, are_same},
};
use crate::content::{
    Fault, Keyword,
    document::Part,
    paths,
    read::{literal::Literal, source::Source},
};

/// The fields that are about a file, and are not part of its content.
const HEADER: [&str; 4] = ["format", "edition", WHOLE, "remove"];

/// What a file does to one entry, or to its own fields.
#[derive(Clone)]
pub(super) enum Action {
    Remove,
    Replace(Value),
    Merge(Value),
    /// A whole copy has the first value, of which its author changed the second.
    Copy(Value, Option<Value>),
}

pub(super) struct EntryPatch {
    pub list: List,
    pub key: EntryKey,
    /// The entry's id, or the whole entry if it has none.
    pub id: Value,
    /// The entry's position in its list. `None` if a whole copy leaves it out.
    pub position: Option<usize>,
    pub action: Action,
}

pub(super) struct Patch {
    pub path: String,
    pub file: Value,
    /// Whether the file is of format 1, and so says everything.
    pub is_whole: bool,
    pub root: Action,
    pub entries: Vec<EntryPatch>,
}

/// A file that cannot be merged. With no faults, it is whole, and its reader will find them.
pub(super) struct Unmergeable(pub Vec<Fault>);

impl Patch {
    pub fn read(path: &str, bytes: &[u8], layer: &Arc<Layer>) -> Result<Self, Unmergeable> {
        let label = layer.label(path);
        let source = Source::new(&label, bytes).up_to_format(PATCH_FORMAT);
        let origin = Origin { layer: layer.clone(), path: path.to_owned(), is_repeated: false };
        let file = Value::parse(source.text(), Some(origin));
        let format = file.as_ref().and_then(|file| file.get("format")?.written().number());
        let is_sound = |file: &Value| file.is_keyed() && is_tidy(file.written());
        let Some(file) =
            file.clone().filter(is_sound).filter(|_| format == Some(1.0) || format == Some(2.0))
        else {
            return Err(Unmergeable(syntax_faults(source, path, file.as_ref())));
        };
        let mut patch = Self::as_written(path, file, format == Some(1.0));
        if patch.is_whole && layer.rank > 0 {
            patch.compare_with_edition(layer.edition).map_err(|fault| Unmergeable(vec![fault]))?;
        }
        Ok(patch)
    }

    /// Takes a file at its word, with no regard to any edition.
    pub fn as_written(path: &str, file: Value, is_whole: bool) -> Self {
        let (mut fields, mut entries) = (file.without(&HEADER), Vec::new());
        for &list in List::of_file(path) {
            let Some(items) = file.get(list.name()).filter(Value::is_list) else { continue };
            fields = fields.without(&[list.name()]);
            let read = |(position, item): (usize, &Value)| {
                let (id, action) = match item.marked(REMOVE) {
                    Some(id) => (Some(id), Action::Remove),
                    None if is_whole || item.is_on(WHOLE) => {
                        (list.id_of(item), Action::Replace(item.without(&[WHOLE])))
                    }
                    None => (list.id_of(item), Action::Merge(item.without(&[WHOLE]))),
                };
                // An entry with no id is kept, for its reader to report.
                let unnamed = || ("", format!("{} {} {position}", item.label(), list.name()));
                let key = id.as_ref().map_or_else(unnamed, |id| list.key(&id.word()));
                EntryPatch {
                    list,
                    key,
                    id: id.unwrap_or(item.clone()),
                    position: Some(position),
                    action,
                }
            };
            entries.extend(items.items().iter().enumerate().map(read));
        }
        let is_map = path.starts_with(paths::MAPS);
        let root = match is_map || path.starts_with(paths::DECKS) {
            true if file.is_on("remove") => Action::Remove,
            true if is_whole || file.is_on(WHOLE) || (is_map && is_whole_map(&fields)) => {
                Action::Replace(fields)
            }
            // Anywhere else, these two are left for the reader to report.
            false => {
                let misplaced = [WHOLE, "remove"].into_iter().filter_map(|name| file.get(name));
                Action::Merge(fields.with_items(fields.items().iter().cloned().chain(misplaced)))
            }
            true => Action::Merge(fields),
        };
        Self { path: path.to_owned(), file, is_whole, root, entries }
    }

    /// Keeps only what the author changed, if this is a copy of a built-in file.
    fn compare_with_edition(&mut self, usual: usize) -> Result<(), Fault> {
        let number = match self.file.get("edition") {
            None => usual,
            Some(stamp) => stamp
                .word()
                .parse()
                .ok()
                .filter(|number| (1..=editions::CURRENT).contains(number))
                .ok_or_else(|| {
                    stamp.fault(format!(
                        "this edition is from a newer version of the game; this one has 1 to {}",
                        editions::CURRENT
                    ))
                })?,
        };
        let path = self.path.as_str();
        // A file that the edition lacks is the author's own, unless only the game can name one so.
        let original = editions::text(number, path)
            .or_else(|| editions::versions(path).next().filter(|_| paths::ASSETS.contains(&path)));
        let Some(original) = original.and_then(|text| Value::parse(&text, None)) else {
            return Ok(());
        };
        let original = Self::as_written(path, original, true);

        if let (Some(old), Some(new)) = (original.root.value(), self.root.value()) {
            let is_kept = |field| are_same(old.get(field).as_ref(), new.get(field).as_ref());
            // A menu must suit the stalls, so a map with a change to either stays as it is.
            if !path.starts_with(paths::MAPS) || ["grid", "legend", "menu"].into_iter().all(is_kept)
            {
                let mut changes = diff(old, new, Keys::of_file(path));
                if path == paths::DUEL {
                    // This file could always leave settings out.
                    changes = changes.map(|all| {
                        all.with_items(
                            all.items().iter().filter(|item| item.origin().is_some()).cloned(),
                        )
                    });
                }
                self.root = Action::Copy(new.clone(), changes);
            }
        }
        let mut originals: HashMap<_, _> =
            original.entries.iter().map(|entry| (&entry.key, entry)).collect();
        for entry in &mut self.entries {
            let old = originals.remove(&entry.key).filter(|old| old.list == entry.list);
            if let Some((old, new)) =
                old.and_then(|old| old.action.value()).zip(entry.action.value())
            {
                let changes = diff(old, new, entry.list.keys());
                if !changes.as_ref().is_some_and(|changes| entry.list.stands_alone(changes, old)) {
                    entry.action = Action::Copy(new.clone(), changes);
                }
            }
        }
        let gone = original.entries.iter().filter(|old| originals.contains_key(&old.key));
        self.entries.extend(gone.map(|old| EntryPatch {
            list: old.list,
            key: old.key.clone(),
            id: old.id.clone(),
            position: None,
            action: Action::Remove,
        }));
        Ok(())
    }
}

impl Action {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Remove => None,
            Self::Replace(value) | Self::Merge(value) | Self::Copy(value, _) => Some(value),
        }
    }
}

/// Whether a value has all its commas, and a key of its own for each item or for none.
fn is_tidy(part: Part) -> bool {
    let (count, mut keys) = (part.children().len(), HashSet::new());
    let is_keyed = part.children().next().is_some_and(|first| first.key().is_some());
    part.children().enumerate().all(|(index, child)| {
        (index + 1 == count || child.comma().is_some())
            && child.key().map_or(!is_keyed, |key| is_keyed && keys.insert(key))
            && is_tidy(child)
    })
}

/// The faults of a file that is not sound RON of a known format.
fn syntax_faults(source: Source, path: &str, file: Option<&Value>) -> Vec<Fault> {
    let mut after_format = source.text().split("format").skip(1);
    let is_whole = after_format
        .any(|rest| rest.trim_start_matches([':', ' ', '=']).starts_with("1"))
        && file.and_then(|file| file.get("format")).is_none_or(|format| format.word() == "1");
    let mut faults = Vec::new();
    if is_whole && super::merged_path(path) == path {
        return faults;
    }
    source.check(&mut faults, |source| {
        source.parse::<IgnoredAny>()?;
        let text = source.text();
        match file.and_then(|file| repeated_key(file.written())) {
            _ if !source.is_sound() => {}
            Some(again) => {
                let message = format!("the field `{}` is given twice", again.key()?);
                source.fault(&text[again.key_range()?], message);
            }
            None => match file.and_then(|file| file.written().get("format")) {
                Some(format) => _ = source.check_format(Literal::new(&text[format.range()])),
                None => source.fault(text, "the field `format` is missing"),
            },
        }
        source.is_sound().then(|| {
            source.fault(text, "expected fields in round brackets, with commas between them")
        })
    });
    faults
}

fn repeated_key(part: Part<'_>) -> Option<Part<'_>> {
    let mut keys = HashSet::new();
    part.children().find_map(|child| {
        let is_again = child.key().is_some_and(|key| !keys.insert(key));
        is_again.then_some(child).or_else(|| repeated_key(child))
    })
}
