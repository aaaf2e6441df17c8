//! Lays one value over another: structs and tables key by key, and anything else whole.

use std::collections::HashSet;

use super::{keys::Keys, value::Value};
use crate::content::{
    Keyword,
    duel::{Rarity, Setting},
};

pub(super) const ADD: &str = "Add";
pub(super) const REMOVE: &str = "Remove";

#[derive(Default)]
pub(super) struct Merge {
    /// The keys that lead to the value being merged.
    trail: Vec<String>,
    /// Each value that gave way to a different one, with the keys that lead to it.
    pub replaced: Vec<(Vec<String>, Value)>,
    /// The keys that lead to each thing that was to be removed, but was not there.
    pub missed: Vec<Vec<String>>,
    /// The keys that lead to each field, or name in a list, that has been taken out.
    pub removed: Vec<Vec<String>>,
    /// The keys that lead to each that has been put in.
    pub added: Vec<Vec<String>>,
}

impl Merge {
    pub fn value(&mut self, beneath: Option<&Value>, patch: &Value, keys: Keys) -> Value {
        if let Some(beneath) = beneath.filter(|beneath| beneath.is_keyed_like(patch)) {
            return self.keyed(&beneath.items(), patch, keys);
        }
        if is_list_edit(patch) {
            return self.edited_list(beneath, patch);
        }
        self.note(beneath.filter(|beneath| !beneath.is_same(patch)));
        let written = patch.written().ron();
        let may_have_marks = written.contains(ADD) || written.contains(REMOVE);
        if patch.is_keyed() && (may_have_marks || !patch.is_as_written()) {
            self.keyed(&[], patch, keys)
        } else {
            patch.clone()
        }
    }

    fn note(&mut self, replaced: Option<&Value>) {
        self.replaced.extend(replaced.map(|value| (self.trail.clone(), value.clone())));
    }

    fn keyed(&mut self, beneath: &[Value], patch: &Value, keys: Keys) -> Value {
        let mut positions = keys.index(beneath);
        let mut items: Vec<Option<Value>> = beneath.iter().cloned().map(Some).collect();
        for item in patch.items().iter() {
            let key = item.key().unwrap_or_default();
            self.trail.push(key.clone());
            let is_placed = matches!(keys, Keys::Settings) && self.by_rarity(&mut items, item);
            if !is_placed {
                // A key that the patch has twice stays twice, for the reader to report.
                let position = positions.remove(&keys.identity(&key)).unwrap_or_else(|| {
                    items.push(None);
                    items.len() - 1
                });
                let old = items[position].take();
                if item.written().ron() == REMOVE {
                    let trails = if old.is_some() { &mut self.removed } else { &mut self.missed };
                    trails.push(self.trail.clone());
                    self.note(old.as_ref());
                } else {
                    self.added.extend(old.is_none().then(|| self.trail.clone()));
                    items[position] = Some(self.value(old.as_ref(), item, keys.inside(&key)));
                }
            }
            self.trail.pop();
        }
        patch.with_items(items.into_iter().flatten())
    }

    fn edited_list(&mut self, beneath: Option<&Value>, edits: &Value) -> Value {
        let name = |item: &Value| Keys::Names.identity(&item.word());
        let mut items = match beneath {
            Some(list) if list.is_list() => list.items().to_vec(),
            one => one.map(Value::without_key).into_iter().collect(),
        };
        let (edits, list) = (edits.items(), edits);
        let removed: HashSet<String> =
            edits.iter().filter_map(|edit| Some(name(&edit.marked(REMOVE)?))).collect();
        let names: HashSet<String> = items.iter().map(name).collect();
        let missed = edits
            .iter()
            .filter_map(|edit| edit.marked(REMOVE))
            .filter(|id| !names.contains(&name(id)));
        let trail = |item: &Value| [&self.trail[..], &[item.word()]].concat();
        self.missed.extend(missed.map(|id| trail(&id)));
        for item in items.extract_if(.., |item| removed.contains(&name(item))) {
            self.removed.push(trail(&item));
            self.replaced.push((trail(&item), item));
        }
        let mut present: HashSet<String> = items.iter().map(name).collect();
        let added = edits.iter().filter(|edit| edit.marked(REMOVE).is_none());
        let added = added.map(|edit| edit.marked(ADD).unwrap_or_else(|| edit.clone()));
        for item in added.filter(|item| present.insert(name(item))) {
            self.added.push(trail(&item));
            items.push(item);
        }
        list.with_items(items)
    }

    /// Some settings can be written one by one, or four to a list. This puts a single one into
    /// the list beneath it, and returns whether it did. A list replaces the single ones.
    fn by_rarity(&mut self, items: &mut [Option<Value>], item: &Value) -> bool {
        let (key, rank) =
            (Keys::Settings.of(item), |value: &Value| value.author().map(|layer| layer.rank));
        for (list, setting) in Setting::BY_RARITY {
            let list = Keys::Settings.identity(list);
            let rarity_at = |key: &str| {
                Rarity::ALL
                    .iter()
                    .position(|&rarity| Keys::Settings.identity(setting(rarity).name()) == key)
            };
            for slot in items.iter_mut() {
                let Some(old) = slot.clone().filter(|old| rank(old) != rank(item)) else {
                    continue;
                };
                let (old_key, mut numbers) = (Keys::Settings.of(&old), old.items().to_vec());
                if key == list && rarity_at(&old_key).is_some() {
                    self.note(slot.take().as_ref());
                } else if let Some(number) =
                    rarity_at(&key).filter(|_| old_key == list).and_then(|at| numbers.get_mut(at))
                {
                    self.note(Some(&std::mem::replace(number, item.without_key())));
                    *slot = Some(old.with_items(numbers));
                    return true;
                }
            }
        }
        false
    }
}

/// Whether a list changes the one beneath it, rather than replacing it.
pub(super) fn is_list_edit(list: &Value) -> bool {
    let is_mark = |item: &Value| item.marked(ADD).or_else(|| item.marked(REMOVE)).is_some();
    list.is_list() && list.items().iter().any(is_mark)
}

/// `beneath`, with each part that a whole `copy` repeats taken from the copy, so that a fault in
/// it is reported where its author can see it.
pub(super) fn repeated(beneath: &Value, copy: &Value, keys: Keys) -> Value {
    if beneath.is_same(copy) {
        return copy.as_repeated();
    }
    if !beneath.is_keyed_like(copy) {
        return beneath.clone();
    }
    let copies = copy.items();
    let positions = keys.index(&copies);
    beneath.with_items(beneath.items().iter().map(|item| {
        let key = keys.of(item);
        positions
            .get(&key)
            .map_or(item.clone(), |&at| repeated(item, &copies[at], keys.inside(&key)))
    }))
}
