//! Unsaved Workshop edits, kept in the user's `drafts` folder so that they outlive a crash or exit.
//!
//! Each running copy of the game has a folder there, which it keeps locked. That holds a numbered
//! file for each version of a content file, and an index that says what they are. A folder that
//! nobody has locked was left by a copy that ended.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{FolderLock, files};
use crate::content::{DataFolder, FORMAT, Fault, Files, read_limited, read_ron, write_atomically};

const INDEX: &str = "index.ron";
const STEM: &str = "session";
const EXTENSION: &str = "drafts";

/// One unsaved file, in two versions. A version is `None` if the file does not exist in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The file's path within the data folder.
    pub path: String,
    /// The contents that the edits started from.
    pub base: Option<Arc<[u8]>>,
    pub edited: Option<Arc<[u8]>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    format: u32,
    data_folder: String,
    files: Vec<Entry>,
}

/// A [`Draft`], with the numbers of the files that hold its versions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    path: String,
    base: Option<u32>,
    edited: Option<u32>,
}

/// The drafts of one data folder.
#[derive(Clone, Debug)]
pub struct DraftStore {
    folder: PathBuf,
    data_folder: String,
}

/// The drafts that an ended copy of the game left unsaved. No other copy is offered them until this
/// is dropped.
pub struct AbandonedDrafts {
    pub drafts: Vec<Draft>,
    pub saved_at: SystemTime,
    /// The journal that holds the drafts. Write to it to carry on with them.
    pub journal: Journal,
}

impl DraftStore {
    pub fn new(user_folder: &Path, data: &DataFolder) -> Self {
        let root = data.root().canonicalize().unwrap_or(data.root().to_owned());
        Self { folder: user_folder.join("drafts"), data_folder: root.display().to_string() }
    }

    /// A new, empty journal. It makes no files until it is written to.
    pub fn journal(&self) -> Journal {
        Journal { store: self.clone(), place: None, versions: BTreeMap::new() }
    }

    /// Takes the lock needed to save content files, or to make, claim or remove a journal's folder.
    pub fn lock(&self) -> io::Result<FolderLock> {
        FolderLock::take(&self.folder)
    }

    /// The drafts left by ended copies of the game, oldest first, and faults for unreadable ones.
    pub fn left(&self) -> (Vec<AbandonedDrafts>, Vec<Fault>) {
        let (mut left, mut faults) = (Vec::new(), Vec::new());
        for folder in files::files_in(&self.folder, EXTENSION).unwrap_or_default() {
            match self.claim(folder) {
                Ok(found) => left.extend(found),
                Err(fault) => faults.push(fault),
            }
        }
        left.sort_by_key(|left: &AbandonedDrafts| left.saved_at);
        (left, faults)
    }

    fn claim(&self, folder: PathBuf) -> Result<Option<AbandonedDrafts>, Fault> {
        let index_path = folder.join(INDEX);
        let fault = |cause: &dyn ToString| {
            Fault::in_file(&index_path.display().to_string(), cause.to_string())
        };
        let _turn = self.lock().map_err(|error| fault(&error))?;
        let Ok(saved_at) = index_path.metadata().and_then(|file| file.modified()) else {
            return Ok(None);
        };
        let Some(lock) = FolderLock::try_take(&folder).map_err(|error| fault(&error))? else {
            return Ok(None);
        };
        let index: Index = files::read(&index_path, read_ron)?;
        if index.data_folder != self.data_folder {
            return Ok(None);
        }
        let mut versions = BTreeMap::new();
        let mut read = |number: Option<u32>| {
            let read = |number| {
                let bytes = read_limited(&version_path(&folder, number));
                let bytes: Arc<[u8]> = bytes.map_err(|error| fault(&error))?.into();
                versions.insert(number, bytes.clone());
                Ok(bytes)
            };
            number.map(read).transpose()
        };
        let drafts = index.files.into_iter().map(|Entry { path, base, edited }| {
            if !Files::can_hold(&path) {
                return Err(fault(&format!("`{path}` is not a content file")));
            }
            Ok(Draft { path, base: read(base)?, edited: read(edited)? })
        });
        let drafts = drafts.collect::<Result<_, Fault>>()?;
        let journal = Journal { store: self.clone(), place: Some((folder, lock)), versions };
        Ok(Some(AbandonedDrafts { drafts, saved_at, journal }))
    }
}

/// The drafts of one copy of the game, on disk. They stay there when this is dropped.
pub struct Journal {
    store: DraftStore,
    place: Option<(PathBuf, FolderLock)>,
    /// The contents of each numbered file.
    versions: BTreeMap<u32, Arc<[u8]>>,
}

impl Journal {
    /// Replaces all the journal's drafts in one step, writing only the versions that are new. With
    /// no `drafts`, it leaves nothing on disk.
    pub fn write(&mut self, drafts: &[Draft]) -> io::Result<()> {
        if drafts.is_empty() {
            return self.clear();
        }
        let folder = self.folder()?;
        let mut entries = Vec::new();
        for Draft { path, base, edited } in drafts {
            let [base, edited] = [base, edited]
                .map(|bytes| bytes.as_ref().map(|bytes| self.keep(&folder, bytes)).transpose());
            entries.push(Entry { path: path.clone(), base: base?, edited: edited? });
        }
        let data_folder = self.store.data_folder.clone();
        let index = Index { format: FORMAT, data_folder, files: entries };
        let text = ron::ser::to_string_pretty(&index, ron::ser::PrettyConfig::new())
            .map_err(io::Error::other)?;
        write_atomically(&folder.join(INDEX), text.as_bytes())?;

        let is_used = |number: u32| {
            index.files.iter().any(|entry| [entry.base, entry.edited].contains(&Some(number)))
        };
        let mut unused = self.versions.extract_if(.., |&number, _| !is_used(number));
        unused.try_for_each(|(number, _)| fs::remove_file(version_path(&folder, number)))
    }

    /// The number of the file that holds `bytes`, which is written if there is none.
    fn keep(&mut self, folder: &Path, bytes: &Arc<[u8]>) -> io::Result<u32> {
        if let Some((&number, _)) = self.versions.iter().find(|(_, own)| *own == bytes) {
            return Ok(number);
        }
        let number = self.versions.keys().next_back().map_or(1, |last| last.wrapping_add(1));
        write_atomically(&version_path(folder, number), bytes)?;
        self.versions.insert(number, bytes.clone());
        Ok(number)
    }

    fn folder(&mut self) -> io::Result<PathBuf> {
        if let Some((folder, _)) = &self.place {
            return Ok(folder.clone());
        }
        let turn = self.store.lock()?;
        let folder = turn.new_path(&[&self.store.folder], STEM, EXTENSION);
        self.place = Some((folder.clone(), FolderLock::take(&folder)?));
        Ok(folder)
    }

    fn clear(&mut self) -> io::Result<()> {
        let Some((folder, lock)) = self.place.take() else { return Ok(()) };
        let _turn = self.store.lock()?;
        self.versions.clear();
        // Without its index, what is left of the folder is never offered.
        let unlisted = fs::remove_file(folder.join(INDEX));
        drop(lock);
        fs::remove_dir_all(folder).or(unlisted)
    }
}

fn version_path(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("{number}.draft"))
}
