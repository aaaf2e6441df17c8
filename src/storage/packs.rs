//! The player's folder of packs. A pack's id is never part of a path.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::FolderLock;
use crate::content::{
    DataFolder, Fault, Files, Library, Listed, MAX_PACKS, Manifest, Pack, PackOrder, PackPlaces,
    PackState, archive, paths, unknown_word, write_atomically,
};

const STEM: &str = "pack";
/// Where a pack that is a folder goes when it is removed, since it may be somebody's only copy.
const REMOVED: &str = "removed";

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
    Faults(Vec<Fault>),
    #[error("{0}")]
    Unknown(String),
    #[error("the pack `{id}` is being edited in {}; remove it first, or give the new one another id", path.display())]
    Edited { id: String, path: PathBuf },
    #[error("{0}")]
    Zip(String),
    #[error("there are {MAX_PACKS} packs already, which is the limit")]
    Full,
    #[error("cannot change the packs: {0}")]
    Io(#[from] io::Error),
}

#[derive(Clone, Debug)]
pub struct PackStore {
    folder: PathBuf,
}

impl PackStore {
    pub fn new(user_folder: &Path) -> Self {
        Self { folder: PackPlaces::of_user(user_folder).installed.unwrap_or_default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every installed pack, lowest first, read but not checked.
    pub fn packs(&self) -> Vec<PackState> {
        PackPlaces { installed: Some(self.folder.clone()), chosen: Vec::new() }
            .read(&self.folder, &[])
            .0
    }

    /// Locks the folder for a change. None is made while the packs' order cannot be read.
    fn lock(&self) -> Result<FolderLock, PackError> {
        let lock = FolderLock::take(&self.folder)?;
        PackOrder::read(&self.folder).map(|_| lock).map_err(|fault| PackError::Faults(vec![fault]))
    }

    /// Installs a copy of the pack at `path`, on top or in the place of its earlier version.
    /// It must be sound there.
    pub fn add(&self, path: &Path) -> Result<Pack, PackError> {
        let (lock, pack, installed) = (self.lock()?, Pack::read(path), self.packs());
        let id = &pack.manifest.id;
        let place = installed.iter().rposition(|state| state.pack.manifest.id == *id);
        let beneath =
            installed[..place.unwrap_or(installed.len())].iter().filter(|state| state.is_on);
        // No content is kept right in the folder of packs, so it serves as an empty data folder.
        let mut trial = DataFolder::at(self.folder.clone());
        trial.packs.chosen =
            beneath.map(|state| state.pack.path.clone()).chain([path.to_owned()]).collect();
        let library = Library::open(&trial);
        match library.base.packs.last().filter(|state| state.pack.path == path) {
            None => return Err(PackError::Full),
            Some(state) if !state.faults.is_empty() => {
                return Err(PackError::Faults(state.faults.clone()));
            }
            Some(_) => {}
        }
        let bytes = archive::write(&pack.files).map_err(PackError::Zip)?;
        match place.map(|at| &installed[at].pack.path) {
            Some(old) if old.is_dir() => {
                return Err(PackError::Edited { id: id.clone(), path: old.clone() });
            }
            Some(old) => write_atomically(old, &bytes)?,
            None if installed.len() >= MAX_PACKS => return Err(PackError::Full),
            None => _ = lock.add(&[&self.folder], STEM, "zip", &bytes)?,
        }
        self.rearrange(&lock, |order| switch(order, id, true))?;
        Ok(pack)
    }

    /// Makes an empty pack to edit, and returns its folder.
    pub fn create(&self, name: &str) -> Result<PathBuf, PackError> {
        let lock = self.lock()?;
        let (mut manifest, packs) = (Manifest::called(name), self.packs());
        let ids = [manifest.id.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{}_{number}", manifest.id)));
        let is_free = |id: &String| packs.iter().all(|state| state.pack.manifest.id != *id);
        manifest.id = { ids }.find(is_free).expect("numbers do not run out");
        let mut files = Files::default();
        files.insert(paths::MANIFEST, manifest.to_ron());
        let folder = self.write_folder(&lock, &files)?;
        self.rearrange(&lock, |_| ()).map(|()| folder)
    }

    /// The folder in which the pack called `id` can be edited. A zip file is unpacked into one.
    pub fn folder_of(&self, id: &str) -> Result<PathBuf, PackError> {
        let lock = self.lock()?;
        let Pack { path, files, faults, .. } = &*self.find(id)?.pack;
        if path.is_dir() {
            return Ok(path.clone());
        }
        if !faults.is_empty() {
            return Err(PackError::Faults(faults.clone()));
        }
        self.rearrange(&lock, |_| ())?;
        let folder = self.write_folder(&lock, files)?;
        Ok(fs::remove_file(path).map(|()| folder)?)
    }

    /// Writes a new folder, which appears whole or not at all.
    fn write_folder(&self, lock: &FolderLock, files: &Files) -> io::Result<PathBuf> {
        let draft = tempfile::tempdir_in(&self.folder)?;
        files
            .iter()
            .try_for_each(|(path, bytes)| write_atomically(&draft.path().join(path), bytes))?;
        let folder = lock.new_path(&[&self.folder], STEM, "pack");
        fs::rename(draft.path(), &folder).map(|()| folder)
    }

    /// Removes the pack called `id`. If it is a folder, returns where that has been put.
    pub fn remove(&self, id: &str) -> Result<Option<PathBuf>, PackError> {
        let lock = self.lock()?;
        let (path, removed) = (&self.find(id)?.pack.path, self.folder.join(REMOVED));
        let kept = path.is_dir().then(|| lock.new_path(&[&removed], STEM, "pack"));
        match &kept {
            Some(kept) => fs::create_dir_all(removed).and_then(|()| fs::rename(path, kept))?,
            None => fs::remove_file(path)?,
        }
        self.rearrange(&lock, |_| ()).map(|()| kept)
    }

    pub fn switch(&self, id: &str, is_on: bool) -> Result<(), PackError> {
        self.rearrange(&self.lock()?, |order| switch(order, id, is_on))
    }

    /// Moves a pack one place: over the next if `by` is 1, and under the last if it is -1.
    pub fn shift(&self, id: &str, by: isize) -> Result<(), PackError> {
        self.rearrange(&self.lock()?, |order| {
            if let Some(from) = order.iter().position(|listed| listed.id == id) {
                let to = from.saturating_add_signed(by).min(order.len() - 1);
                order.swap(from, to);
            }
        })
    }

    fn find(&self, id: &str) -> Result<PackState, PackError> {
        let packs = self.packs();
        let ids = packs.iter().map(|state| state.pack.manifest.id.as_str());
        let unknown = || PackError::Unknown(unknown_word("pack", id, ids));
        packs.iter().rfind(|state| state.pack.manifest.id == id).cloned().ok_or_else(unknown)
    }

    /// Writes the order of the packs that are there now, after a `change`.
    fn rearrange(
        &self,
        _lock: &FolderLock,
        change: impl FnOnce(&mut Vec<Listed>),
    ) -> Result<(), PackError> {
        let listed =
            |state: &PackState| Listed { id: state.pack.manifest.id.clone(), is_on: state.is_on };
        let mut order: Vec<Listed> = Vec::new();
        for pack in self.packs().iter().map(listed) {
            order.retain(|earlier| earlier.id != pack.id);
            order.push(pack);
        }
        change(&mut order);
        let style = ron::ser::PrettyConfig::new().depth_limit(2);
        let text =
            ron::ser::to_string_pretty(&PackOrder::of(order), style).map_err(io::Error::other)?;
        Ok(write_atomically(&self.folder.join(PackOrder::FILE), (text + "\n").as_bytes())?)
    }
}

fn switch(order: &mut [Listed], id: &str, is_on: bool) {
    order.iter_mut().filter(|listed| listed.id == id).for_each(|listed| listed.is_on = is_on);
}

/// Writes the pack that the `own` files of a data folder make, and returns its files.
pub fn write_pack(
    path: &Path,
    own: &Files,
    manifest: &Manifest,
    library: &Library,
) -> Result<Files, PackError> {
    let files = Pack::files_for(own, manifest, &library.base).map_err(PackError::Faults)?;
    write_atomically(path, &archive::write(&files).map_err(PackError::Zip)?)?;
    Ok(files)
}
