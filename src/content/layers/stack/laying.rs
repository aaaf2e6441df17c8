//! Lays one more layer's files over a [`Stack`].

use std::{collections::HashMap, sync::Arc};

use super::{Entry, Stack};
use crate::content::{
    Fault, Files, Keyword, Language, Warning,
    layers::{
        Layer, editions,
        keys::Keys,
        lists::{EntryKey, merged_path},
        merge::{Merge, is_list_edit, repeated},
        patch::{Action, EntryPatch, Patch, Unmergeable},
        value::Value,
    },
    paths,
    read::limits::MAX_FAULTS_PER_FILE,
    unknown_word,
};

/// One layer on its way into a stack.
pub(super) struct Laying<'a> {
    pub stack: &'a mut Stack,
    pub layer: &'a Arc<Layer>,
    pub faults: Vec<Fault>,
    /// How many faults have been found in merging. Each takes a pass over its file to place.
    slips: usize,
}

impl Stack {
    /// Lays a layer's `files` over this stack, and returns the faults that only merging can find.
    pub(in crate::content::layers) fn lay(
        &mut self,
        files: &Files,
        layer: &Arc<Layer>,
    ) -> Vec<Fault> {
        let mut laying = Laying { stack: self, layer, faults: Vec::new(), slips: 0 };
        let mut patches = Vec::new();
        for (path, bytes) in files.iter().filter(|(path, _)| *path != paths::MANIFEST) {
            if layer.rank > 0 && is_as_shipped(files, path, layer.edition) {
                continue;
            }
            match Language::of_file(path) {
                Some(language) => laying.text(language, path, bytes),
                None if paths::is_layered(path) => match Patch::read(path, bytes, layer) {
                    Ok(patch) => patches.push(patch),
                    Err(Unmergeable(faults)) => {
                        laying.plain(files, path, !faults.is_empty());
                        laying.faults.extend(faults);
                    }
                },
                None => laying.plain(files, path, false),
            }
        }
        laying.entries(&patches);
        patches.iter().for_each(|patch| laying.root(patch));
        laying.displace_foods();
        if let Some(pack) = &layer.pack {
            laying.keep_pictures_apart(pack);
        }
        laying.faults
    }
}

/// Whether the file at `path` is an untouched copy, which changes nothing.
fn is_as_shipped(files: &Files, path: &str, edition: usize) -> bool {
    let is_same = |version: String| version == files.source(path).text();
    files.shared(path) == Files::built_in_file(path)
        || match path.ends_with(".svg") {
            true => editions::versions(path).any(is_same),
            false => editions::text(edition, path).is_some_and(is_same),
        }
}

impl Laying<'_> {
    pub fn fault(&mut self, place: &Value, message: impl FnOnce(&Stack) -> String) {
        self.slips += 1;
        if self.slips <= MAX_FAULTS_PER_FILE {
            self.faults.push(place.fault(message(self.stack)));
        }
    }

    pub fn note(&mut self, path: &str, message: String) {
        self.stack.notes.push(Warning::new(&self.layer.label(path), message));
    }

    fn entries(&mut self, patches: &[Patch]) {
        let mut all: Vec<_> = patches
            .iter()
            .flat_map(|patch| patch.entries.iter().map(move |entry| (patch, entry)))
            .collect();
        // Patches lie over whole files. In each, removals come first, so that an entry can be moved.
        all.sort_by_key(|(patch, entry)| (!patch.is_whole, entry.action.value().is_some()));
        let mut firsts: HashMap<&EntryKey, &EntryPatch> = HashMap::new();
        for (patch, entry) in all {
            let is_over_a_copy =
                |first: &&EntryPatch| !patch.is_whole && matches!(first.action, Action::Copy(..));
            if firsts.get(&entry.key).is_some_and(is_over_a_copy) {
                firsts.remove(&entry.key);
            }
            if entry.action.value().is_none() {
                self.entry(patch, entry);
                continue;
            }
            match *firsts.entry(&entry.key).or_insert(entry) {
                first if std::ptr::eq(first, entry) => self.entry(patch, entry),
                first => [(entry, first), (first, entry)].into_iter().for_each(|(here, there)| {
                    self.fault(&here.id, |_| {
                        let Fault { file, line, .. } = there.id.fault("");
                        format!(
                            "the {} `{}` is also defined at {file}:{line}",
                            here.list.kind(),
                            here.id.word()
                        )
                    });
                }),
            }
        }
    }

    fn entry(&mut self, patch: &Patch, EntryPatch { list, key, id, action, .. }: &EntryPatch) {
        let old = self.stack.entries.get(key).cloned();
        let (list, name) = (*list, id.word());
        let is_like = |old: &&Entry| old.list == list;
        let beneath = old.as_ref().filter(is_like).map(|old| &old.value);
        let is_change =
            |value: &Value| list.defining_field().is_some_and(|field| value.get(field).is_none());
        let action = match action {
            Action::Merge(value) if beneath.is_none() && is_change(value) && !key.0.is_empty() => {
                return self.orphan(patch, key, id, |stack| match &old {
                    Some(old) => format!("`{name}` is among the `{}`", old.list.name()),
                    None => {
                        let known: Vec<String> =
                            stack.entries.values().filter(is_like).map(Entry::id).collect();
                        let unknown =
                            unknown_word(list.kind(), &name, known.iter().map(String::as_str));
                        format!(
                            "{unknown} (a new one needs `{}`)",
                            list.defining_field().unwrap_or_default()
                        )
                    }
                });
            }
            Action::Merge(value)
                if beneath.is_none_or(|beneath| list.stands_alone(value, beneath)) =>
            {
                &Action::Replace(value.clone())
            }
            // An id that is spelt another way must not part an entry from its picture and its names.
            Action::Merge(value) if old.as_ref().is_some_and(|old| old.id() != name) => {
                &Action::Merge(value.without(&[&id.key().unwrap_or_default()]))
            }
            action => action,
        };
        let own_file = merged_path(&patch.path);
        let file = old.as_ref().map_or(own_file, |old| &old.file).to_owned();
        let old_value = old.as_ref().map(|old| &old.value);
        let value = self.act(patch, key, action, old_value, list.keys(), (&file, name.trim()));
        self.stack.touched.insert(file.clone());
        match value {
            Some(value) => {
                self.stack.next_place += 1;
                let place =
                    old.as_ref().filter(is_like).map_or(self.stack.next_place, |old| old.place);
                self.stack.entries.insert(key.clone(), Entry { file, list, place, value });
            }
            None => _ = self.stack.entries.remove(key),
        }
    }

    fn root(&mut self, patch: &Patch) {
        let path = merged_path(&patch.path);
        let (old, key) = (self.stack.roots.get(path).cloned(), ("file", path.to_owned()));
        if let Action::Merge(fields) = &patch.root {
            let needed = [(paths::MAPS, "map", "grid"), (paths::DECKS, "deck", "name")];
            for (folder, kind, field) in needed {
                if let Some(id) = paths::id_in(folder, path)
                    .filter(|_| old.is_none() && fields.get(field).is_none())
                {
                    return self.orphan(patch, &key, fields, |stack| {
                        let known =
                            stack.roots.keys().filter_map(|path| paths::id_in(folder, path));
                        format!("{} (a new one needs `{field}`)", unknown_word(kind, id, known))
                    });
                }
            }
            let has_menu = old
                .as_ref()
                .and_then(|old| old.get("menu"))
                .is_some_and(|menu| !menu.items().is_empty());
            if let Some(edits) = fields.get("menu").filter(|menu| is_list_edit(menu) && !has_menu) {
                self.fault(&edits, |_| {
                    "this map has no `menu` to change: it orders all that it can cook".into()
                });
            }
        }
        match self.act(patch, &key, &patch.root, old.as_ref(), Keys::of_file(path), (path, "")) {
            Some(root) => {
                let is_emptied = |menu: Option<Value>| {
                    menu.is_some_and(|menu| !menu.is_as_written() && menu.items().is_empty())
                };
                if is_emptied(root.get("menu").filter(|menu| menu.author() == Some(self.layer))) {
                    self.note(
                        &patch.path,
                        "nothing is left of the menu, so the map orders all that it can cook"
                            .into(),
                    );
                }
                self.stack.roots.insert(path.to_owned(), root)
            }
            None => self.stack.roots.remove(path),
        };
        self.stack.touched.insert(path.to_owned());
    }

    /// Deals with a change to something that is not there: a slip, unless a lower layer removed it.
    fn orphan(
        &mut self,
        patch: &Patch,
        key: &EntryKey,
        place: &Value,
        message: impl FnOnce(&Stack) -> String,
    ) {
        match self.stack.removed.contains_key(key) {
            true => self.note(
                &patch.path,
                format!("`{}` has been taken out, so the changes to it do nothing", key.1),
            ),
            false => self.fault(place, message),
        }
    }

    /// What an entry or a file's fields become. `place` is the merged file and the entry's id.
    fn act(
        &mut self,
        patch: &Patch,
        key: &EntryKey,
        action: &Action,
        old: Option<&Value>,
        keys: Keys,
        place: (&str, &str),
    ) -> Option<Value> {
        let mut merge = Merge::default();
        let new = match (action, old) {
            (Action::Remove, None) if !patch.is_whole && !self.stack.removed.contains_key(key) => {
                self.note(&patch.path, format!("there is no {} `{}` to remove", key.0, key.1));
                return None;
            }
            (Action::Remove, _) => None,
            (Action::Replace(value), _) => Some(merge.value(None, value, keys)),
            (Action::Merge(value), _) => Some(merge.value(old, value, keys)),
            (Action::Copy(_, None), None) => return None,
            (Action::Copy(copy, Some(_)), None) => Some(copy.clone()),
            (Action::Copy(copy, changes), Some(old)) => {
                let old = repeated(old, copy, keys);
                Some(
                    changes
                        .as_ref()
                        .map_or(old.clone(), |changes| merge.value(Some(&old), changes, keys)),
                )
            }
        };
        let is_replaced = matches!(action, Action::Remove | Action::Replace(_));
        let whole =
            old.filter(|old| is_replaced && !new.as_ref().is_some_and(|new| new.is_same(old)));
        let (file, id) = place;
        let name = |trail: &[String]| {
            let names = [id]
                .into_iter()
                .filter(|id| !id.is_empty())
                .chain(trail.iter().map(String::as_str));
            names.collect::<Vec<_>>().join(".")
        };
        for trail in merge.missed.iter().filter(|_| !patch.is_whole) {
            self.note(&patch.path, format!("there is no `{}` to remove", name(trail)));
        }
        for (trail, value) in
            merge.replaced.into_iter().chain(whole.map(|old| (Vec::new(), old.clone())))
        {
            self.stack.overlap(file, name(&trail), value.author(), self.layer);
        }
        for trail in &merge.added {
            let remover = self.stack.removed_values.remove(&(file.to_owned(), name(trail)));
            self.stack.overlap(file, name(trail), remover.as_ref(), self.layer);
        }
        for trail in &merge.removed {
            self.stack.removed_values.insert((file.to_owned(), name(trail)), self.layer.clone());
        }
        match &new {
            Some(_) => {
                let remover = self.stack.removed.remove(key);
                self.stack.overlap(file, id.to_owned(), remover.as_ref(), self.layer);
            }
            None => _ = self.stack.removed.insert(key.clone(), self.layer.clone()),
        }
        new
    }
}

impl Stack {
    /// Takes out an entry or a file on behalf of `layer`, so that later changes to it are no slip.
    pub(in crate::content::layers) fn take_out(&mut self, key: &EntryKey, layer: &Arc<Layer>) {
        let file = self.entries.remove(key).map_or_else(|| key.1.clone(), |entry| entry.file);
        if key.0 == "file" {
            self.roots.remove(&file);
        }
        self.touched.insert(file);
        self.removed.insert(key.clone(), layer.clone());
    }
}
