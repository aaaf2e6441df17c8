//! The top layer's files with the designer's edits, and the history for undo and redo.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::{Index, merged::Merged};
use crate::{
    content::{
        Base, Difference, Files, Language, Versions,
        document::{Address, Change, Document, Part},
        with_message,
    },
    storage::Draft,
};

/// The most bytes of undo history. Past this, the oldest edits can no longer be undone.
const HISTORY_BYTES: usize = 64 * 1024 * 1024;

static REVISIONS: AtomicU64 = AtomicU64::new(0);

/// A path and the file's whole contents. `None` means no file.
pub type WholeFile = (String, Option<Vec<u8>>);

/// An edit to the merged files. The drafts work out what their own must say for it.
#[derive(Clone, Debug, Default)]
pub struct Edit {
    /// Whole files to write or remove, before the `changes` are made.
    pub files: Vec<WholeFile>,
    pub changes: Vec<(Address, Change)>,
    /// The words that each message is to have in a language. `None` takes the layer's own away.
    pub messages: Vec<(Language, String, Option<String>)>,
}

impl Edit {
    pub fn at(address: Address, change: Change) -> Self {
        Self::of([(address, change)])
    }

    pub fn of(changes: impl IntoIterator<Item = (Address, Change)>) -> Self {
        Self { changes: changes.into_iter().collect(), ..Self::default() }
    }

    /// This edit, and then the `next`.
    #[must_use]
    pub fn and(mut self, next: Self) -> Self {
        self.files.extend(next.files);
        self.changes.extend(next.changes);
        self.messages.extend(next.messages);
        self
    }

    pub fn file(path: &str, bytes: Option<Vec<u8>>) -> Self {
        Self { files: vec![(path.to_owned(), bytes)], ..Self::default() }
    }
}

pub struct Drafts {
    /// The files as the data folder has them, without the edits.
    stored: Files,
    files: Files,
    /// What each unsaved file was when its first edit was made.
    bases: BTreeMap<String, Option<Arc<[u8]>>>,
    merged: Merged,
    done: VecDeque<Versions>,
    undone: Vec<Versions>,
    /// The gesture that made the last edit.
    gesture: Option<u64>,
    revision: u64,
}

impl Drafts {
    pub fn new(base: Arc<Base>, stored: Files) -> Self {
        let mut drafts = Self {
            stored: Files::default(),
            files: Files::default(),
            bases: BTreeMap::new(),
            merged: Merged::new(base),
            done: VecDeque::new(),
            undone: Vec::new(),
            gesture: None,
            revision: REVISIONS.fetch_add(1, Relaxed),
        };
        drafts.follow(&stored);
        drafts
    }

    /// The top layer's own files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// A number that is new after every change, and that no two [`Drafts`] ever share.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn index(&self) -> &Index {
        &self.merged.index
    }

    pub fn documents(&self) -> &BTreeMap<String, Document> {
        &self.merged.documents
    }

    pub fn get(&self, address: &Address) -> Option<Part<'_>> {
        self.merged.documents.get(&address.file)?.get(&address.steps)
    }

    /// The whole files that all the layers come to, which are what edits are made to.
    pub fn merged(&self) -> &Files {
        &self.merged.files
    }

    /// All that the top layer changes in the RON files beneath it.
    pub fn differences(&self) -> impl Iterator<Item = &Difference> {
        self.merged.differences.values().flatten()
    }

    /// How the entry or the file that holds `address` differs from the one beneath, if it does.
    pub fn difference(&self, address: &Address) -> Option<&Difference> {
        self.merged.difference(address)
    }

    /// Lays the drafts over other packs.
    pub fn rebase(&mut self, base: &Arc<Base>) {
        if !Arc::ptr_eq(base, &self.merged.base) {
            self.merged = Merged::new(base.clone());
            self.merged.update(&self.files, self.files.iter().map(|(path, _)| path));
            self.revision = REVISIONS.fetch_add(1, Relaxed);
        }
    }

    /// Takes the top layer's own file at `path` away.
    pub fn discard(&mut self, path: &str, gesture: u64) {
        self.record([(path.to_owned(), None)].into(), gesture);
    }

    /// Each unsaved file, with what it was edited from.
    pub fn unsaved(&self) -> impl ExactSizeIterator<Item = (&str, Option<&[u8]>)> {
        self.bases.iter().map(|(path, base)| (path.as_str(), base.as_deref()))
    }

    pub(in crate::session) fn drafts(&self) -> Vec<Draft> {
        let draft = |(path, base): (&String, &Option<Arc<[u8]>>)| Draft {
            path: path.clone(),
            base: base.clone(),
            edited: self.files.shared(path),
        };
        self.bases.iter().map(draft).collect()
    }

    /// Restores `drafts` from an earlier run. Saving one asks first if its file has changed since.
    pub(in crate::session) fn restore(&mut self, drafts: Vec<Draft>) {
        let edited = |draft: &Draft| (draft.path.clone(), draft.edited.as_deref().map(Vec::from));
        self.exchange(drafts.iter().map(edited).collect());
        for Draft { path, base, .. } in drafts {
            self.bases.entry(path).and_modify(|own| *own = base);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes all of an edit, or none. Edits of one `gesture`, such as a drag, are undone together.
    pub fn apply(&mut self, edit: Edit, gesture: u64) -> Option<()> {
        let mut after: Versions = edit.files.into_iter().collect();
        let changed: BTreeSet<&String> =
            edit.changes.iter().map(|(address, _)| &address.file).collect();
        for path in changed {
            let new = after.get(path).and_then(|bytes| Document::parse(bytes.as_ref()?));
            let own = edit.changes.iter().filter(|(address, _)| address.file == *path);
            let document = new.as_ref().or(self.merged.documents.get(path))?;
            let document =
                document.changed(own.map(|(address, change)| (&address.steps[..], change)))?;
            after.insert(path.clone(), Some(document.to_bytes()));
        }
        let mut after = self.merged.base.amend(&self.files, &after)?;
        let mut text = self.files.only(|path| Language::of_file(path).is_some());
        for (language, id, words) in edit.messages {
            let (path, bytes) = with_message(&text, language, &id, words.as_deref());
            text.set(&path, bytes.as_deref());
            after.insert(path, bytes);
        }
        self.record(after, gesture);
        Some(())
    }

    fn record(&mut self, mut after: Versions, gesture: u64) {
        after.retain(|path, bytes| self.files.get(path) != bytes.as_deref());
        if after.is_empty() {
            return;
        }

        let mut before = self.exchange(after);
        if self.gesture.replace(gesture) == Some(gesture) {
            before.extend(self.done.pop_back().unwrap_or_default());
        }
        self.done.push_back(before);
        self.undone.clear();
        let size = |done: &VecDeque<Versions>| {
            done.iter().flat_map(Versions::values).flatten().map(Vec::len).sum::<usize>()
        };
        while self.done.len() > 1 && size(&self.done) > HISTORY_BYTES {
            self.done.pop_front();
        }
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.done.pop_back() {
            let after = self.exchange(before);
            self.undone.push(after);
        }
        self.gesture = None;
    }

    pub fn redo(&mut self) {
        if let Some(after) = self.undone.pop() {
            let before = self.exchange(after);
            self.done.push_back(before);
        }
        self.gesture = None;
    }

    /// Takes in what has changed in the folder. An unsaved file stays as it is here.
    /// Returns the paths of the files that it took in.
    pub fn follow(&mut self, stored: &Files) -> Vec<String> {
        let paths = stored.iter().chain(self.stored.iter()).map(|(path, _)| path);
        let changed = paths.filter(|path| stored.get(path) != self.stored.get(path));
        let mut theirs: Versions =
            changed.map(|path| (path.to_owned(), stored.get(path).map(Vec::from))).collect();
        self.stored = stored.clone();
        self.bases.retain(|path, _| stored.get(path) != self.files.get(path));
        theirs.retain(|path, bytes| self.files.get(path) != bytes.as_deref());
        // Undoing an older edit would also undo the change on disk, with nobody asked.
        if self
            .done
            .iter()
            .chain(&self.undone)
            .flat_map(Versions::keys)
            .any(|path| theirs.contains_key(path))
        {
            self.done.clear();
            self.undone.clear();
        }
        theirs.retain(|path, _| !self.bases.contains_key(path));
        if theirs.is_empty() { Vec::new() } else { self.exchange(theirs).into_keys().collect() }
    }

    /// Records that the folder holds these `bytes` at `path`. They replace any draft of that file.
    pub(in crate::session) fn settle(&mut self, path: &str, bytes: Option<&[u8]>) {
        let mut stored = self.stored.clone();
        stored.set(path, bytes);
        self.stored.set(path, self.files.get(path));
        self.bases.remove(path);
        self.follow(&stored);
    }

    /// Makes these `versions` the current ones, and returns those that they replace.
    fn exchange(&mut self, mut versions: Versions) -> Versions {
        for (path, bytes) in &mut versions {
            let stored = self.stored.get(path);
            if stored == bytes.as_deref() {
                self.bases.remove(path);
            } else if !self.bases.contains_key(path) {
                self.bases.insert(path.clone(), self.stored.shared(path));
            }
            let earlier = self.files.get(path).map(Vec::from);
            self.files.set(path, bytes.as_deref());
            *bytes = earlier;
        }
        self.merged.update(&self.files, versions.keys().map(String::as_str));
        self.revision = REVISIONS.fetch_add(1, Relaxed);
        versions
    }
}
