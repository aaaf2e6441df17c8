//! The data folder on disk, which lies over the built-in content file by file.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use walkdir::{DirEntry, WalkDir};

use super::{
    Fault, Files,
    files::{FOLDERS, is_content},
    limits::{MAX_FILE_BYTES, MAX_FILES},
    paths,
};

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("the data folder {} does not exist, or is not a folder", .0.display())]
    Missing(PathBuf),
    #[error("this user has no home directory, so there is nowhere to keep their files")]
    NoHome,
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
}

/// A folder that may hold `assets/`, `maps/` and `cards/`.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
}

impl DataFolder {
    /// The `chosen` folder, else the checkout that we are in, else the user's own.
    pub fn locate(chosen: Option<PathBuf>) -> Result<Self, FolderError> {
        let root = match chosen {
            Some(root) if root.is_dir() => root,
            Some(root) => return Err(FolderError::Missing(root)),
            None => enclosing_checkout().or_else(user_folder).ok_or(FolderError::NoHome)?,
        };
        Ok(Self { root })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder's files over the built-in ones, and a fault for each that cannot be read.
    pub(super) fn read(&self) -> (Files, Vec<Fault>) {
        let mut files = Files::built_in();
        let mut faults = Vec::new();
        let entries: Vec<_> = self.walk().take(MAX_FILES + 1).collect();
        if entries.len() > MAX_FILES {
            let message = format!("found more than {MAX_FILES} files; the limit is {MAX_FILES}");
            let root = self.root.display().to_string();
            return (files, vec![Fault::in_file(&root, message)]);
        }
        for entry in entries {
            let path = self.key(match &entry {
                Ok(entry) => entry.path(),
                Err(error) => error.path().unwrap_or(&self.root),
            });
            let bytes = match entry {
                Ok(entry) if is_content(&path) => read_limited(entry.path()),
                Ok(_) => continue,
                // An editor's lock file is a link to nowhere, and its scratch file comes and goes.
                Err(error) if is_not_found(&error) && !is_content(&path) => continue,
                Err(error) => Err(error.into()),
            };
            match bytes {
                Ok(bytes) => files.insert(&path, bytes),
                Err(error) => faults.push(Fault::in_file(&path, error)),
            }
        }
        (files, faults)
    }

    /// Where the file of that `key` is, or would be.
    pub fn path_of(&self, key: &str) -> PathBuf {
        let found = self.walk().flatten().find(|entry| self.key(entry.path()) == key);
        found.map_or_else(|| self.root.join(key), DirEntry::into_path)
    }

    fn walk(&self) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
        let folders = FOLDERS.iter().map(|(name, _)| self.root.join(name));
        folders
            .flat_map(|folder| WalkDir::new(folder).follow_links(true).sort_by_file_name())
            .filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()))
    }

    /// A path as `Files` spells it: relative, with `/`, and with a lower-case extension.
    fn key(&self, path: &Path) -> String {
        let relative = path.strip_prefix(&self.root).unwrap_or(path);
        let extension = relative.extension().unwrap_or_default();
        let relative = relative.with_extension(extension.to_ascii_lowercase());
        let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }
}

/// Where this platform keeps a user's files for the game.
pub fn user_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "circenses")?.data_dir().into())
}

fn is_not_found(error: &walkdir::Error) -> bool {
    error.io_error().map(io::Error::kind) == Some(io::ErrorKind::NotFound)
}

/// A file and its size, unless it is of a kind that might never end.
pub fn open_regular(path: &Path) -> io::Result<(File, u64)> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("this is not a regular file"));
    }
    Ok((File::open(path)?, metadata.len()))
}

/// A file's bytes, unless it is past the size limit.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, size) = open_regular(path)?;
    if size > MAX_FILE_BYTES {
        let message = format!("the file has {size} bytes; the limit is {MAX_FILE_BYTES} (8 MiB)");
        return Err(io::Error::other(message));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map(|_| bytes)
}

fn enclosing_checkout() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let is_checkout =
        |dir: &&Path| dir.join("Cargo.toml").exists() && dir.join(paths::KITCHEN).exists();
    here.ancestors().find(is_checkout).map(Path::to_owned)
}

/// What `export` did with each built-in file.
#[derive(Debug, Default, serde::Serialize)]
pub struct Export {
    pub written: Vec<String>,
    /// Files that were there already, and were left alone.
    pub kept: Vec<String>,
}

/// Writes the built-in content below `root`, overwriting nothing.
pub fn export(root: &Path) -> Result<Export, FolderError> {
    let mut report = Export::default();
    for (name, bytes) in Files::built_in().iter() {
        let path = root.join(name);
        if path.symlink_metadata().is_ok() {
            report.kept.push(name.to_owned());
        } else {
            write_atomically(&path, bytes).map_err(|source| FolderError::Write { path, source })?;
            report.written.push(name.to_owned());
        }
    }
    Ok(report)
}

/// Whatever goes wrong, the file at `path` is either as it was or complete.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
