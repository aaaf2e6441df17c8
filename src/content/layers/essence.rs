//! A layer's files less all that they repeat, which is what a pack holds.

use std::collections::{BTreeMap, HashMap};

use super::{
    Base, Stack,
    diff::{WHOLE, mark, marked_whole, patch_file, root_diff},
    keys::Keys,
    lists::{EntryKey, merged_path},
    merge::REMOVE,
    patch::{Action, EntryPatch, Patch},
    value::{Value, are_same},
};
use crate::content::{Fault, Files, paths};

impl Base {
    /// Files of the patch format that say what the `own` files change in the built-in content, and
    /// nothing else. They must be sound, by themselves or over these packs.
    pub fn essence(&self, own: &Files) -> Result<Files, Vec<Fault>> {
        let plain = Self { packs: Vec::new(), stack: Stack::built_in(), ..self.clone() };
        plain.load(own, &self.content).or_else(|_| self.load(own, &self.content))?;
        let (base, stack) = (&plain.stack, plain.under(own));
        let mut files = stack.messages.added_to(&base.messages);
        stack.plain.iter().for_each(|(path, file)| files.share(path, file.bytes.clone()));

        let layered = own.iter().filter(|(path, _)| paths::is_layered(path));
        let patches: Vec<Patch> =
            layered.filter_map(|(path, bytes)| Patch::read(path, bytes, &self.top).ok()).collect();
        let mut mentions = HashMap::<&EntryKey, Vec<&EntryPatch>>::new();
        patches
            .iter()
            .flat_map(|patch| &patch.entries)
            .for_each(|entry| mentions.entry(&entry.key).or_default().push(entry));
        let item = |entry: &EntryPatch| match &mentions[&entry.key][..] {
            [_] => Some((
                entry.list,
                entry_essence(entry, base.entries.get(&entry.key).map(|old| &old.value))?,
            )),
            // One file of the patch format must say what several have said of one entry.
            all => {
                std::ptr::eq(all[0], entry).then(|| stack.entry_patch(base, &entry.key)).flatten()
            }
        };
        let written: BTreeMap<&str, _> = patches
            .iter()
            .map(|patch| {
                let root = root_essence(patch, base.roots.get(merged_path(&patch.path)));
                (&*patch.path, patch_file(root, patch.entries.iter().filter_map(item).collect()))
            })
            .collect();
        written.iter().for_each(|(path, bytes)| files.set(path, bytes.as_deref()));
        Ok(files)
    }
}

fn entry_essence(
    EntryPatch { list, id, action, .. }: &EntryPatch,
    old: Option<&Value>,
) -> Option<Value> {
    match action {
        Action::Remove => Some(mark(REMOVE, &id.word())),
        Action::Copy(_, None) => None,
        Action::Replace(new) | Action::Merge(new) if are_same(old, Some(new)) => None,
        Action::Replace(new) if !list.is_food() => Some(marked_whole(new)),
        Action::Replace(new) => Some(new.clone()),
        Action::Merge(new)
            if old.is_none_or(|old| list.stands_alone(new, old) && !list.is_food()) =>
        {
            Some(new.clone())
        }
        Action::Merge(changes) | Action::Copy(_, Some(changes)) => {
            let fields = unrepeated(&changes.without(&[&id.key()?]), old, list.keys())?;
            Some(fields.with_items([id.clone()].into_iter().chain(fields.items().iter().cloned())))
        }
    }
}

fn root_essence(patch: &Patch, old: Option<&Value>) -> Option<Value> {
    let path = merged_path(&patch.path);
    match &patch.root {
        Action::Remove => Some(Value::made_up("(remove: true)")),
        Action::Copy(_, None) => None,
        Action::Replace(new) if patch.file.is_on(WHOLE) => Some(marked_whole(new)),
        Action::Replace(new) => root_diff(path, old, Some(new)),
        Action::Merge(changes) | Action::Copy(_, Some(changes)) => {
            unrepeated(changes, old, Keys::of_file(path))
        }
    }
}

/// A `patch` without the values that are the same `beneath` it. `None` if that is all of them.
fn unrepeated(patch: &Value, beneath: Option<&Value>, keys: Keys) -> Option<Value> {
    let Some(beneath) = beneath.filter(|beneath| beneath.is_keyed_like(patch)) else {
        return (!are_same(beneath, Some(patch))).then(|| patch.clone());
    };
    let (olds, items) = (beneath.items(), patch.items());
    let positions = keys.index(&olds);
    let kept = items.iter().filter_map(|item| {
        let key = keys.of(item);
        unrepeated(item, positions.get(&key).map(|&at| &olds[at]), keys.inside(&key))
    });
    Some(patch.with_items(kept)).filter(|patch| !patch.items().is_empty())
}
