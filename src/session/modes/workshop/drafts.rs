//! The content's files with the designer's edits, and the history for undo and redo.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::Index;
use crate::{
    content::{
        FORMAT, Files,
        document::{Address, Change, Document, Part},
    },
    storage::Draft,
};

/// The most bytes of undo history. Past this, the oldest edits can no longer be undone.
const HISTORY_BYTES: usize = 64 * 1024 * 1024;

static REVISIONS: AtomicU64 = AtomicU64::new(0);

/// A path and the file's whole contents. `None` means no file.
pub type WholeFile = (String, Option<Vec<u8>>);

#[derive(Clone, Debug, Default)]
pub struct Edit {
    /// Whole files to write or remove, before the `changes` are made.
    pub files: Vec<WholeFile>,
    pub changes: Vec<(Address, Change)>,
}

impl Edit {
    pub fn at(address: Address, change: Change) -> Self {
        Self::of([(address, change)])
    }

    pub fn of(changes: impl IntoIterator<Item = (Address, Change)>) -> Self {
        Self { files: Vec::new(), changes: changes.into_iter().collect() }
    }
}

/// The contents of some files at one time, by path. `None` means no file.
type Versions = BTreeMap<String, Option<Vec<u8>>>;

pub struct Drafts {
    /// The files as the data folder has them, without the edits.
    stored: Files,
    files: Files,
    /// What each unsaved file was when its first edit was made.
    bases: BTreeMap<String, Option<Arc<[u8]>>>,
    /// The parsed form of each RON file that can be edited.
    documents: BTreeMap<String, Document>,
    index: Index,
    done: VecDeque<Versions>,
    undone: Vec<Versions>,
    /// The gesture that made the last edit.
    gesture: Option<u64>,
    revision: u64,
}

impl Drafts {
    pub fn new(stored: Files) -> Self {
        let mut drafts = Self {
            stored: Files::default(),
            files: Files::default(),
            bases: BTreeMap::new(),
            documents: BTreeMap::new(),
            index: Index::default(),
            done: VecDeque::new(),
            undone: Vec::new(),
            gesture: None,
            revision: 0,
        };
        drafts.follow(&stored);
        drafts
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// A number that is new after every change, and that no two [`Drafts`] ever share.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn documents(&self) -> &BTreeMap<String, Document> {
        &self.documents
    }

    pub fn get(&self, address: &Address) -> Option<Part<'_>> {
        self.documents.get(&address.file)?.get(&address.steps)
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
            let document = new.as_ref().or(self.documents.get(path))?;
            let document =
                document.changed(own.map(|(address, change)| (&address.steps[..], change)))?;
            after.insert(path.clone(), Some(document.to_bytes()));
        }
        after.retain(|path, bytes| self.files.get(path) != bytes.as_deref());
        if after.is_empty() {
            return Some(());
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
        Some(())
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
    pub fn follow(&mut self, stored: &Files) {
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
        if !theirs.is_empty() {
            self.exchange(theirs);
        }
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
            match bytes
                .as_deref()
                .filter(|_| path.ends_with(".ron"))
                .and_then(Document::parse)
                .filter(is_known_format)
            {
                Some(document) => self.documents.insert(path.clone(), document),
                None => self.documents.remove(path),
            };
            let earlier = self.files.get(path).map(Vec::from);
            self.files.set(path, bytes.as_deref());
            *bytes = earlier;
        }
        self.index = Index::of(&self.documents);
        self.revision = REVISIONS.fetch_add(1, Relaxed);
        versions
    }
}

/// Whether this version of the game may edit a document. What a newer version wrote may mean
/// something else, and must be left as it is.
fn is_known_format(document: &Document) -> bool {
    document
        .root()
        .get("format")
        .and_then(Part::number)
        .is_none_or(|format| format <= FORMAT.into())
}
