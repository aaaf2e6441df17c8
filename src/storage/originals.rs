//! A content file on disk, as the Workshop finds it when it comes to save.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::FolderLock;
use crate::content::{DataFolder, MAX_FILE_BYTES, read_limited, write_atomically};

/// A content file on disk. The lock keeps other copies of the game from changing it between its
/// reading and its replacement.
pub struct Original<'a> {
    lock: &'a FolderLock,
    /// The file's path with links resolved, so that saving does not replace a link.
    path: PathBuf,
    /// The file's contents. `None` if there is no such file yet.
    pub bytes: Option<Vec<u8>>,
}

impl<'a> Original<'a> {
    pub fn open(folder: &DataFolder, key: &str, lock: &'a FolderLock) -> io::Result<Self> {
        let path = folder.path_of(key);
        match path.canonicalize() {
            Ok(path) => Ok(Self { lock, bytes: Some(read_limited(&path)?), path }),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(Self { lock, path, bytes: None })
            }
            Err(error) => Err(error),
        }
    }

    /// Replaces the file's contents. `None` removes the file.
    pub fn replace(&self, bytes: Option<&[u8]>) -> io::Result<()> {
        match bytes {
            _ if bytes == self.bytes.as_deref() => Ok(()),
            _ if self.path.metadata().is_ok_and(|file| file.permissions().readonly()) => {
                Err(io::Error::other("the file is read-only"))
            }
            Some(bytes) if bytes.len() as u64 > MAX_FILE_BYTES => Err(io::Error::other(format!(
                "it would have {} bytes; the limit is {MAX_FILE_BYTES}",
                bytes.len()
            ))),
            Some(bytes) => write_atomically(&self.path, bytes),
            None => fs::remove_file(&self.path),
        }
    }

    /// Writes another version next to the file, as `NAME-1.bak` or the next number.
    pub fn keep_beside(&self, bytes: &[u8]) -> io::Result<()> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let folder = self.path.parent().unwrap_or(Path::new(""));
        self.lock.add(&[folder], &name, "bak", bytes).map(drop)
    }
}
