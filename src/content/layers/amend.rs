//! Turns an edit of the merged files into the least change to the top layer's own.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Base, Stack,
    carry::Edits,
    diff::patch_file,
    family,
    keys::Keys,
    lists::{EntryKey, List, merged_path},
    patch::{Action, Patch},
    render::Rendering,
    stack::Entry,
    value::{Value, are_same},
};
use crate::content::{
    Files, Keyword,
    document::{Change, Document, Segment},
    paths,
    read::source::Source,
};

/// The contents of some files, by path. `None` means no file.
pub type Versions = BTreeMap<String, Option<Vec<u8>>>;

impl Base {
    /// The files among the top layer's `own` that must change, for the layers to merge into the
    /// `edited` files. `None` if one that has to change cannot be read.
    pub fn amend(&self, own: &Files, edited: &Versions) -> Option<Versions> {
        let families: BTreeSet<&str> = edited.keys().map(|path| family(path)).collect();
        let is_affected = |path: &str| families.contains(family(path));
        let (base, before) = (self.only(is_affected), own.only(is_affected));
        let (mut own, old) = (before.clone(), base.under(&before));
        let mut wanted = old.clone();
        for (path, bytes) in edited {
            if paths::is_layered(path) && !old.plain.contains_key(path) {
                wanted.replace_file(path, bytes.as_deref())?;
            } else {
                own.set(path, bytes.as_deref());
            }
        }
        let entries: Vec<EntryKey> =
            wanted.changed_entries(&old).into_iter().map(|(key, _)| key.clone()).collect();
        let roots: Vec<String> =
            wanted.changed_roots(&old).into_iter().map(str::to_owned).collect();

        // Taking an entry out may uncover another beneath it, which takes a second pass. What a file
        // still cannot say after that, it says once it has been written afresh in the patch format.
        let mut now = old;
        for rewrites in [Some(false), Some(false), Some(true), None] {
            let value =
                |stack: &Stack, key| stack.entries.get(key).map(|entry| entry.value.clone());
            let entries: Vec<_> = entries
                .iter()
                .filter(|key| !are_same(value(&now, key).as_ref(), value(&wanted, key).as_ref()))
                .collect();
            let roots: Vec<_> =
                roots.iter().filter(|path| wanted.root_patch(&now, path).is_some()).collect();
            if entries.is_empty() && roots.is_empty() {
                break;
            }
            own = Amendment::new(&base, &now, &wanted, &own).apply(&entries, &roots, rewrites?)?;
            now = base.under(&own);
        }
        let paths = own.iter().chain(before.iter()).map(|(path, _)| path);
        let changed = paths.filter(|path| own.get(path) != before.get(path));
        Some(changed.map(|path| (path.to_owned(), own.get(path).map(Vec::from))).collect())
    }
}

impl Stack {
    /// Makes the merged file at `path` exactly these `bytes`.
    fn replace_file(&mut self, path: &str, bytes: Option<&[u8]>) -> Option<()> {
        self.entries.retain(|key, entry| entry.file != path || key.0.is_empty());
        self.roots.remove(path);
        self.touched.insert(path.to_owned());
        let Some(bytes) = bytes else { return Some(()) };
        let patch =
            Patch::as_written(path, Value::parse(Source::new(path, bytes).text(), None)?, true);
        self.roots.insert(path.to_owned(), patch.root.value()?.clone());
        for (place, entry) in
            patch.entries.into_iter().enumerate().filter(|(_, entry)| !entry.key.0.is_empty())
        {
            let value = entry.action.value()?.clone();
            self.entries
                .insert(entry.key, Entry { file: path.to_owned(), list: entry.list, place, value });
        }
        Some(())
    }
}

/// One pass over the top layer's files.
struct Amendment<'a> {
    base: &'a Stack,
    is_checkout: bool,
    now: &'a Stack,
    wanted: &'a Stack,
    own: &'a Files,
    patches: BTreeMap<&'a str, Patch>,
    /// The file and the position at which the layer lists each entry.
    listed: BTreeMap<EntryKey, (&'a str, List, usize)>,
}

impl<'a> Amendment<'a> {
    fn new(base: &'a Base, now: &'a Stack, wanted: &'a Stack, own: &'a Files) -> Self {
        let read = |(path, bytes)| Some((path, Patch::read(path, bytes, &base.top).ok()?));
        let patches: BTreeMap<&str, Patch> =
            own.iter().filter(|(path, _)| paths::is_layered(path)).filter_map(read).collect();
        // Where a copy and a patch both list an entry, the patch has the last word.
        let mut in_order: Vec<_> = patches.iter().collect();
        in_order.sort_by_key(|(_, patch)| !patch.is_whole);
        let listed = in_order.into_iter().flat_map(|(&path, patch)| {
            patch.entries.iter().filter_map(move |entry| {
                Some((entry.key.clone(), (path, entry.list, entry.position?)))
            })
        });
        Self {
            base: &base.stack,
            is_checkout: base.top.is_checkout(),
            now,
            wanted,
            own,
            listed: listed.collect(),
            patches,
        }
    }

    fn apply(&self, entries: &[&EntryKey], roots: &[&String], rewrites: bool) -> Option<Files> {
        let mut work = BTreeMap::<String, (Vec<&EntryKey>, bool)>::new();
        entries.iter().for_each(|key| work.entry(self.home_of(key)).or_default().0.push(key));
        roots.iter().for_each(|path| work.entry(self.home_of_root(path)).or_default().1 = true);
        let mut own = self.own.clone();
        for (path, (keys, has_root)) in work {
            let is_gone = has_root && !self.wanted.roots.contains_key(merged_path(&path));
            let bytes = match (self.own.get(&path), self.patches.get(&*path)) {
                (Some(_), None) => return None,
                (Some(bytes), Some(patch))
                    if !rewrites && !is_gone && !matches!(patch.root, Action::Remove) =>
                {
                    self.spliced(bytes, patch, keys, has_root)?
                }
                (Some(_), Some(patch)) if self.is_checkout && patch.is_whole && !is_gone => {
                    return None;
                }
                (None, _)
                    if self.is_checkout
                        && self.wanted.roots.contains_key(&path)
                        && !self.base.roots.contains_key(&path) =>
                {
                    self.wanted.files().get(&path).map(Vec::from)
                }
                (_, patch) => self.rewritten(&path, patch, keys, has_root),
            };
            own.set(&path, bytes.as_deref());
        }
        Some(own)
    }

    /// The path of the layer's file that is to say what becomes of an entry.
    fn home_of(&self, key: &EntryKey) -> String {
        if let Some((path, ..)) = self.listed.get(key) {
            return (*path).to_owned();
        }
        let old = self.now.entries.get(key);
        let Some(entry) = self.wanted.entries.get(key).or(old) else { return String::new() };
        // A whole file can take a whole entry, but not a change to one from elsewhere.
        match self.patches.get(&*entry.file).is_some_and(|patch| patch.is_whole) && old.is_some() {
            true if entry.list.is_food() => format!("{}changes.ron", paths::MORE_RECIPES),
            true => format!("{}changes.ron", paths::CARDS),
            false => entry.file.clone(),
        }
    }

    /// The path of the layer's last file with a say in the fields of the merged file at `path`.
    fn home_of_root(&self, path: &str) -> String {
        let has_a_say = |patch: &&Patch| merged_path(&patch.path) == path && has_fields(patch);
        self.patches.values().rfind(has_a_say).map_or(path, |patch| &patch.path).to_owned()
    }

    /// A file written afresh, with all that it said before and these changes too.
    fn rewritten(
        &self,
        path: &str,
        patch: Option<&Patch>,
        keys: Vec<&EntryKey>,
        has_root: bool,
    ) -> Option<Vec<u8>> {
        let said = patch.iter().flat_map(|patch| &patch.entries).map(|entry| &entry.key);
        let said = said.filter(|key| self.listed.get(key).is_none_or(|(home, ..)| *home == path));
        let mut seen = BTreeSet::new();
        let keys = said.chain(keys).filter(|key| seen.insert(*key));
        let root = (has_root || patch.is_some_and(has_fields))
            .then(|| self.wanted.root_patch(self.base, merged_path(path)));
        patch_file(
            root.flatten(),
            keys.filter_map(|key| self.wanted.entry_patch(self.base, key)).collect(),
        )
    }

    /// A file with these changes made in place. The inner `None` is a file with nothing left in it.
    fn spliced(
        &self,
        bytes: &[u8],
        patch: &Patch,
        mut keys: Vec<&EntryKey>,
        has_root: bool,
    ) -> Option<Option<Vec<u8>>> {
        // A whole file holds each value as it is merged, and a patch only how that differs.
        let entry = |stack: &Stack, key: &EntryKey| match patch.is_whole {
            true => stack.entries.get(key).map(|entry| (entry.list, entry.value.clone())),
            false => stack.entry_patch(self.base, key),
        };
        let mut edits = Edits::default();
        keys.sort_by_key(|key| std::cmp::Reverse(self.listed.get(key)));
        let mut lacking: BTreeSet<_> =
            List::ALL.iter().filter(|list| patch.file.get(list.name()).is_none()).collect();
        for key in keys {
            let field = |list: List| Segment::Field(list.name().to_owned());
            match (self.listed.get(key), entry(self.wanted, key)) {
                (Some(&(_, list, index)), None) => {
                    edits.add(&[field(list), Segment::Index(index)], Change::Remove)
                }
                (Some(&(_, list, index)), Some((_, new))) => {
                    let (own, old) =
                        (patch.file.get(list.name())?.items()[index].clone(), entry(self.now, key));
                    edits.carry(
                        &[field(list), Segment::Index(index)],
                        &own,
                        old.map(|old| old.1).as_ref(),
                        &new,
                        list.keys(),
                    );
                }
                (None, Some((list, new))) => {
                    if lacking.remove(&list) {
                        edits.add(&[field(list)], Change::Set("[\n]".into()));
                    }
                    edits.add(&[field(list)], Change::Push(Rendering::snippet(&new)));
                }
                (None, None) => {}
            }
        }
        if has_root {
            let path = merged_path(&patch.path);
            let [old, new] = [self.now, self.wanted].map(|stack| match patch.is_whole {
                true => stack.roots.get(path).cloned(),
                false => stack.root_patch(self.base, path),
            });
            edits.carry(
                &[],
                &patch.file,
                old.as_ref(),
                &new.unwrap_or(Value::made_up("()")),
                Keys::of_file(path),
            );
        }
        let document = Document::parse(bytes)?
            .changed(edits.0.iter().map(|(steps, change)| (&steps[..], change)))?;
        let bytes = document.to_bytes();
        let says_nothing = document.root().children().all(|field| {
            field.key().as_deref() == Some("format")
                || (field.is_list() && field.children().len() == 0)
        });
        let has_comment = bytes.contains(&b'/');
        Some((patch.is_whole || has_comment || !says_nothing).then_some(bytes))
    }
}

fn has_fields(patch: &Patch) -> bool {
    patch.root.value().is_none_or(|fields| !fields.items().is_empty())
}
