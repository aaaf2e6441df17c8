//! Lets copies of the game that run at once take turns at a folder.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::files::{files_in, number};
use crate::content::write_atomically;

/// Keeps other copies of the game from changing a folder, until it is dropped. The system frees it
/// however the process ends.
#[derive(Debug)]
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    /// Locks the folder, waiting if need be. The folder is created if it is missing.
    pub fn take(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file = open(folder)?;
        file.lock().map(|()| Self { _file: file })
    }

    /// Locks the folder without waiting. `None` if it is already locked.
    pub(super) fn try_take(folder: &Path) -> io::Result<Option<Self>> {
        let file = open(folder)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// A free path, `stem-N.extension`, in the first of the `folders`, numbered past every file in
    /// any of them. A file's contents may be any text at all, so they are never used in its name.
    pub(super) fn new_path(&self, folders: &[&Path], stem: &str, extension: &str) -> PathBuf {
        let taken =
            folders.iter().flat_map(|folder| files_in(folder, extension).unwrap_or_default());
        let last = taken.filter_map(|path| number(&path, stem)).max();
        let mut paths = (u64::from(last.unwrap_or(0)) + 1..)
            .map(|number| folders[0].join(format!("{stem}-{number}.{extension}")));
        paths.find(|path| path.symlink_metadata().is_err()).expect("numbers do not run out")
    }

    /// Writes `bytes` to a new numbered file in the first of the `folders`, and returns its path.
    pub fn add(
        &self,
        folders: &[&Path],
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        let path = self.new_path(folders, stem, extension);
        write_atomically(&path, bytes).map(|()| path)
    }
}

fn open(folder: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(folder.join(".lock"))
}
