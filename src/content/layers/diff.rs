//! The least that a layer must say to turn one value into another.

use std::collections::{BTreeMap, HashSet};

use super::{
    PATCH_FORMAT, Stack,
    keys::Keys,
    lists::{EntryKey, List, is_whole_map},
    merge::{ADD, REMOVE},
    render::Rendering,
    stack::Entry,
    value::{Value, are_same},
};
use crate::content::{Keyword, document::quoted, paths};

/// The field that makes an entry, a map or a deck replace the one beneath it.
pub(super) const WHOLE: &str = "whole";

/// The patch that turns `old` into `new`. `None` if they are the same.
pub(super) fn diff(old: &Value, new: &Value, keys: Keys) -> Option<Value> {
    if !old.is_keyed_like(new) {
        return (!old.is_same(new)).then(|| new.clone());
    }
    let olds = old.items();
    let mut positions = keys.index(&olds);
    let mut items = Vec::new();
    for item in new.items().iter() {
        let key = keys.of(item);
        items.extend(match positions.remove(&key).map(|at| &olds[at]) {
            Some(old) if is_shared_list(keys, &key) => list_diff(old, item),
            Some(old) => diff(old, item, keys.inside(&key)),
            None => Some(item.clone()),
        });
    }
    let gone = olds.iter().filter(|old| positions.contains_key(&keys.of(old)));
    items.extend(gone.map(|old| old.replaced_by(REMOVE)));
    (!items.is_empty()).then(|| new.with_items(items))
}

/// Whether several packs are likely to add to the list at `key`.
fn is_shared_list(keys: Keys, key: &str) -> bool {
    matches!(keys, Keys::Record(record) if [("map", "menu"), ("hot_pot", "from")].contains(&(record.name, key)))
}

/// Marks that add and remove names, or else the whole list if its order has changed too.
fn list_diff(old: &Value, new: &Value) -> Option<Value> {
    let [olds, news] =
        [old, new].map(|list| list.items().iter().map(Value::word).collect::<Vec<_>>());
    let [was_there, is_there] = [&olds, &news].map(|names| names.iter().collect::<HashSet<_>>());
    let (kept, gone): (Vec<_>, Vec<_>) = olds.iter().partition(|name| is_there.contains(name));
    let added = news.iter().filter(|name| !was_there.contains(name));
    let is_in_order = kept.iter().copied().chain(added.clone()).eq(&news);
    if kept.is_empty() || !is_in_order || is_there.len() < news.len() {
        return diff(old, new, Keys::Exact);
    }
    let marks = gone.into_iter().map(|name| mark(REMOVE, name));
    let marks: Vec<_> = marks.chain(added.map(|name| mark(ADD, name))).collect();
    (!marks.is_empty()).then(|| new.with_items(marks))
}

pub(super) fn mark(name: &str, id: &str) -> Value {
    Value::made_up(&format!("{name}({})", quoted(id)))
}

pub(super) fn marked_whole(value: &Value) -> Value {
    value.with_items(value.items().iter().cloned().chain([Value::made_up("whole: true")]))
}

/// The item of a list that turns the entry `old` into `new`. `None` if they are the same.
pub(super) fn entry_diff(old: Option<&Entry>, new: Option<&Entry>) -> Option<Value> {
    let Some(Entry { list, value, .. }) = new else {
        return Some(mark(REMOVE, &old?.id()));
    };
    let whole = || if list.is_food() { value.clone() } else { marked_whole(value) };
    let Some(old) = old.filter(|old| old.list == *list && value.is_keyed()) else {
        return old.is_none_or(|old| old.list != *list).then(whole);
    };
    let fields = diff(&old.value, value, list.keys())?;
    let id = list.id_of(value)?;
    let others = fields.without(&[&id.key()?]).items();
    let patch = value.with_items([id].into_iter().chain(others.iter().cloned()));
    Some(if list.stands_alone(&patch, &old.value) { whole() } else { patch })
}

/// The fields of a file that turn the file `old` into `new`. `None` if they are the same.
pub(super) fn root_diff(path: &str, old: Option<&Value>, new: Option<&Value>) -> Option<Value> {
    let is_map = path.starts_with(paths::MAPS);
    match (old, new) {
        (None, None) => None,
        (Some(_), None) => Some(Value::made_up("(remove: true)")),
        (None, Some(new)) if path.starts_with(paths::DECKS) => Some(marked_whole(new)),
        (None, Some(new)) => Some(new.clone()).filter(|new| !new.items().is_empty()),
        (Some(old), Some(new)) => {
            // A layout means nothing apart from the rest of its map.
            let is_kept = |field| are_same(old.get(field).as_ref(), new.get(field).as_ref());
            match is_map && !["grid", "legend"].into_iter().all(is_kept) {
                true if is_whole_map(new) => Some(new.clone()),
                true => Some(marked_whole(new)),
                false => diff(old, new, Keys::of_file(path)),
            }
        }
    }
}

/// A file of the patch format, with the `root`'s fields and these items in its lists.
pub(super) fn patch_file(root: Option<Value>, items: Vec<(List, Value)>) -> Option<Vec<u8>> {
    let mut lists = BTreeMap::<List, Vec<Value>>::new();
    items.into_iter().for_each(|(list, item)| lists.entry(list).or_default().push(item));
    let lists = lists
        .into_iter()
        .map(|(list, items)| Value::made_up(&format!("{}: []", list.name())).with_items(items));
    let fields: Vec<Value> =
        lists.chain(root.iter().flat_map(|root| root.items().to_vec())).collect();
    let file = |fields| Rendering::file(&Value::made_up("()").with_items(fields), PATCH_FORMAT);
    (!fields.is_empty()).then(|| file(fields).text.into())
}

impl Stack {
    /// The list and the item that turn the entry at `key` from what it is in `base` into ours.
    pub(super) fn entry_patch(&self, base: &Self, key: &EntryKey) -> Option<(List, Value)> {
        let (old, new) = (base.entries.get(key), self.entries.get(key));
        Some((new.or(old)?.list, entry_diff(old, new)?))
    }

    pub(super) fn root_patch(&self, base: &Self, path: &str) -> Option<Value> {
        root_diff(path, base.roots.get(path), self.roots.get(path))
    }

    /// The entries that differ from those of `base`, in order: the removed ones, then the rest.
    pub(super) fn changed_entries<'a>(&'a self, base: &'a Self) -> Vec<(&'a EntryKey, &'a Entry)> {
        let removed =
            base.in_order().into_iter().filter(|(key, _)| !self.entries.contains_key(key));
        let changed = self.in_order().into_iter().filter(|(key, entry)| {
            let old = base.entries.get(key);
            !old.is_some_and(|old| old.list == entry.list && old.value.is_same(&entry.value))
        });
        removed.chain(changed).collect()
    }

    /// The paths of the files whose fields differ from those of `base`, their entries aside.
    pub(super) fn changed_roots<'a>(&'a self, base: &'a Self) -> Vec<&'a str> {
        let removed = base.roots.keys().filter(|path| !self.roots.contains_key(*path));
        let changed = self
            .roots
            .keys()
            .filter(|path| !are_same(base.roots.get(*path), self.roots.get(*path)));
        removed.chain(changed).map(String::as_str).collect()
    }
}
