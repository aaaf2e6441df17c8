//! Layers merged so far, with the origin of every value.

mod foods;
mod laying;
mod media;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::{Arc, LazyLock},
};

use serde::Serialize;

use super::{
    Layer, editions,
    lists::{EntryKey, List},
    messages::Messages,
    render::Rendering,
    value::Value,
};
use crate::content::{Files, Keyword, Language, Warning, paths};

static BUILT_IN: LazyLock<Stack> = LazyLock::new(|| {
    let mut stack = Stack::default();
    stack.lay(&Files::built_in().only(|path| path.ends_with(".ron")), &Layer::built_in());
    stack.touched.clear();
    stack
});

/// The built-in content, with any number of layers over it.
#[derive(Clone, Debug, Default)]
pub struct Stack {
    /// The fields of each RON file, by its path, but for its lists of entries.
    pub(super) roots: BTreeMap<String, Value>,
    pub(super) entries: BTreeMap<EntryKey, Entry>,
    pub(super) messages: Messages,
    /// The layers' files that are taken as they are: pictures, and whatever cannot be merged.
    pub(super) plain: BTreeMap<String, PlainFile>,
    /// The paths of the RON files that are no longer just as they are built in.
    pub(super) touched: BTreeSet<String>,
    /// The entries, maps and decks that have been taken out, each with the layer that did it.
    pub(super) removed: BTreeMap<EntryKey, Arc<Layer>>,
    /// For a file and a value in it that has been taken out, the layer that did it.
    removed_values: BTreeMap<(String, String), Arc<Layer>>,
    /// The place in its list of the next new entry.
    next_place: usize,
    /// For a file and a value in it, the layers that gave it different values. The last one wins.
    overlaps: BTreeMap<(String, String), Vec<Arc<Layer>>>,
    /// What has been left out or passed over, and why.
    pub notes: Vec<Warning>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// The path of the merged file that lists it.
    pub file: String,
    pub list: List,
    pub place: usize,
    pub value: Value,
}

impl Entry {
    pub fn id(&self) -> String {
        self.list.id_of(&self.value).map(|id| id.word()).unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlainFile {
    pub bytes: Arc<[u8]>,
    pub layer: Arc<Layer>,
    /// The file's path in its own layer.
    pub path: String,
    /// Whether its faults have been reported already, so that it must not be read.
    pub is_refused: bool,
}

/// A value that more than one layer sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Overlap {
    pub file: String,
    /// The value's place in its file, such as `chefs.speed`. Empty for the whole file.
    pub value: String,
    /// The id of the pack whose value is used. `None` is the data folder.
    pub winner: Option<String>,
    /// The ids of the packs whose values are not.
    pub losers: Vec<String>,
}

impl Overlap {
    pub fn place(&self) -> String {
        if self.value.is_empty() {
            self.file.clone()
        } else {
            format!("{}: {}", self.file, self.value)
        }
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let winner =
            self.winner.as_ref().map_or("the data folder".into(), |id| format!("the pack `{id}`"));
        let place = self.place().replace(char::is_control, " ");
        write!(f, "{place}: {winner} wins over `{}`", self.losers.join("`, `"))
    }
}

impl Stack {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// A copy with only the files whose paths are `wanted`, which is quicker to lay more over.
    #[must_use]
    pub fn only(&self, wanted: impl Fn(&str) -> bool) -> Self {
        fn kept<K: Clone + Ord, V: Clone>(
            all: &BTreeMap<K, V>,
            keeps: impl Fn(&K, &V) -> bool,
        ) -> BTreeMap<K, V> {
            all.iter()
                .filter(|(key, value)| keeps(key, value))
                .map(|(key, value)| (key.clone(), value.clone()))
                .collect()
        }
        let has_text = wanted(&Language::default().file());
        Self {
            roots: kept(&self.roots, |path, _| wanted(path)),
            entries: kept(&self.entries, |_, entry| wanted(&entry.file)),
            plain: kept(&self.plain, |path, _| wanted(path)),
            messages: Messages(kept(&self.messages.0, |_, _| has_text)),
            touched: self.touched.iter().filter(|path| wanted(path)).cloned().collect(),
            removed: self.removed.clone(),
            next_place: self.next_place,
            ..Self::default()
        }
    }

    /// The whole files that the layers come to.
    pub fn files(&self) -> Files {
        self.rendered().0
    }

    /// The whole files, and where the text of each merged one came from.
    pub(super) fn rendered(&self) -> (Files, BTreeMap<String, Rendering>) {
        let mut lists = BTreeMap::<&str, BTreeMap<List, Vec<Value>>>::new();
        for (_, entry) in
            self.in_order().into_iter().filter(|(_, entry)| self.touched.contains(&entry.file))
        {
            lists
                .entry(&entry.file)
                .or_default()
                .entry(entry.list)
                .or_default()
                .push(entry.value.clone());
        }
        let (mut files, mut renderings) = (Files::built_in(), BTreeMap::new());
        for path in self.touched.iter().filter(|path| !self.plain.contains_key(*path)) {
            let rendering = self.roots.get(path).map(|root| {
                let mut own = lists.remove(path.as_str()).unwrap_or_default();
                let unmerged =
                    List::of_file(path).iter().filter(|list| root.get(list.name()).is_none());
                let lists = unmerged.map(|list| {
                    Value::made_up(&format!("{}: []", list.name()))
                        .with_items(own.remove(list).unwrap_or_default())
                });
                Rendering::file(&root.with_items(lists.chain(root.items().iter().cloned())), 1)
            });
            files.set(path, rendering.as_ref().map(|rendering| rendering.text.as_bytes()));
            renderings.extend(rendering.map(|rendering| (path.clone(), rendering)));
        }
        for (path, bytes) in self.messages.added_to(&Messages::default()).iter() {
            files.insert(path, bytes);
        }
        for (path, file) in &self.plain {
            paths::other_pictures(path)
                .filter(|other| !self.plain.contains_key(other))
                .for_each(|other| files.set(&other, None));
            files.share(path, file.bytes.clone());
        }
        (files, renderings)
    }

    pub(super) fn in_order(&self) -> Vec<(&EntryKey, &Entry)> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(_, entry)| entry.place);
        entries
    }

    pub fn overlaps(&self) -> Vec<Overlap> {
        let overlap = |((file, value), layers): (&(String, String), &Vec<Arc<Layer>>)| {
            let (winner, losers) = layers.split_last()?;
            let losers = losers.iter().filter_map(|layer| layer.pack.clone()).collect();
            Some(Overlap {
                file: file.clone(),
                value: value.clone(),
                winner: winner.pack.clone(),
                losers,
            })
        };
        self.overlaps.iter().filter_map(overlap).collect()
    }

    /// Records that `winner` has replaced what `loser` set, if that is a pack.
    fn overlap(
        &mut self,
        file: &str,
        value: String,
        loser: Option<&Arc<Layer>>,
        winner: &Arc<Layer>,
    ) {
        if let Some(loser) = loser.filter(|loser| loser.pack.is_some() && loser.rank < winner.rank)
        {
            let layers = self.overlaps.entry((file.to_owned(), value)).or_default();
            layers.extend([loser.clone(), winner.clone()]);
            layers.dedup();
        }
    }

    /// Moves a `warning` about a merged file to the file that it was written in, and returns
    /// whether that is in the top layer.
    pub(in crate::content) fn trace(&self, warning: &mut Warning) -> bool {
        let message = || {
            let id = warning.message.split('`').nth(1)?;
            let message =
                self.messages.0.get(&(Language::of_file(&warning.file)?, id.to_owned()))?;
            Some((&message.layer, &*message.path))
        };
        let plain = self.plain.get(&warning.file).map(|file| (&file.layer, &*file.path));
        let root = self.roots.get(&warning.file).and_then(Value::origin);
        let found = plain.or(root.map(|origin| (&origin.layer, &*origin.path))).or_else(message);
        let Some((layer, path)) = found else { return true };
        warning.file = layer.label(path);
        layer.is_top()
    }

    /// Whether the entry at `key` has been built in from the first edition on.
    fn is_original(key: &EntryKey, file: &str) -> bool {
        let original = editions::text(1, file).and_then(|text| Value::parse(&text, None));
        original.is_some_and(|root| {
            super::patch::Patch::as_written(file, root, true)
                .entries
                .iter()
                .any(|entry| entry.key == *key)
        })
    }
}
