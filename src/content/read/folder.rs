//! The data folder on disk, whose files are the top layer of the content.

use std::{
    collections::{BTreeSet, HashSet},
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use walkdir::{DirEntry, WalkDir};

use super::{
    files::{FOLDERS, is_content},
    limits::{MAX_FILE_BYTES, MAX_FILES, too_large},
    misplaced,
};
use crate::content::{Fault, Files, PackPlaces, Warning, layers::stamped, paths};

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("the data folder {} does not exist, or is not a folder", .0.display())]
    Missing(PathBuf),
    #[error("there is no pack at {}", .0.display())]
    NoPack(PathBuf),
    #[error("this user has no home directory, so there is nowhere to keep their files")]
    NoHome,
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
}

/// A folder that may hold `assets/`, `maps/` and `cards/`.
#[derive(Clone, Debug)]
pub struct DataFolder {
    root: PathBuf,
    /// Where the packs are that lie beneath it.
    pub packs: PackPlaces,
}

/// The result of reading a data folder once.
pub(crate) struct Reading {
    pub files: Files,
    /// A fault for each file that cannot be read.
    pub faults: Vec<Fault>,
    /// A warning for each file that looks like content, but is not where content is read from.
    pub warnings: Vec<Warning>,
    /// The other folders to watch: those that links lead to, and those with misplaced files.
    pub extra_folders: BTreeSet<PathBuf>,
}

impl DataFolder {
    /// Finds the data folder: the `chosen` one, else the enclosing checkout, else the user's own.
    pub fn locate(chosen: Option<PathBuf>) -> Result<Self, FolderError> {
        let root = match chosen {
            Some(root) if root.is_dir() => root,
            Some(root) => return Err(FolderError::Missing(root)),
            None => enclosing_checkout().or_else(user_folder).ok_or(FolderError::NoHome)?,
        };
        Ok(Self::at(root))
    }

    /// The folder at `root`, with no packs beneath it.
    pub fn at(root: PathBuf) -> Self {
        Self { root, packs: PackPlaces::default() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Reads the folder, or stops with a fault once it has read over `most_bytes`.
    /// A file that is unchanged since `earlier` shares its memory with that version.
    pub(crate) fn read(&self, earlier: &Files, most_bytes: u64) -> Reading {
        let (files, extra_folders) = (Files::default(), BTreeSet::new());
        let mut reading =
            Reading { files, faults: Vec::new(), warnings: Vec::new(), extra_folders };
        let entries: Vec<_> = self.walk().take(MAX_FILES + 1).collect();
        if entries.len() > MAX_FILES {
            let message = format!("found more than {MAX_FILES} files; the limit is {MAX_FILES}");
            reading.faults.push(Fault::in_file(&self.root.display().to_string(), message));
            return reading;
        }
        let (mut unread, mut names, mut size) = (Vec::new(), HashSet::new(), 0);
        for entry in entries {
            let path = match &entry {
                Ok(entry) => entry.path(),
                Err(error) => error.path().unwrap_or(&self.root),
            };
            let key = self.key(path);
            if is_content(&key) {
                reading.extra_folders.extend(link_folders(path));
                if !names.insert(key.to_lowercase()) {
                    let advice =
                        "another file has this name but for letter case; rename or remove one";
                    reading.warnings.push(Warning::new(&key, advice));
                }
            }
            let bytes = match entry {
                Ok(entry) if is_content(&key) => read_limited(entry.path()),
                Ok(entry) => {
                    unread.push(entry.into_path());
                    continue;
                }
                // An editor's lock file is a link to nowhere, and its scratch file comes and goes.
                Err(error) if is_not_found(&error) && !is_content(&key) => continue,
                Err(error) => Err(error.into()),
            };
            size += bytes.as_ref().map_or(0, Vec::len) as u64;
            match bytes {
                _ if size > most_bytes => {
                    reading.faults.push(Fault::in_file(&key, too_large(most_bytes)));
                    return reading;
                }
                Ok(bytes) => reading.files.update(&key, &bytes, earlier),
                Err(error) => reading.faults.push(Fault::in_file(&key, error)),
            }
        }
        misplaced::note(self, unread, &mut reading);
        reading
    }

    /// Where the file of that `key` is, or would be.
    pub fn path_of(&self, key: &str) -> PathBuf {
        let found = self.walk().flatten().find(|entry| self.key(entry.path()) == key);
        found.map_or_else(|| self.root.join(key), DirEntry::into_path)
    }

    fn walk(&self) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
        let names = FOLDERS.iter().map(|(name, _)| *name);
        let manifest = Some(self.root.join(paths::MANIFEST)).filter(|path| path.exists());
        let folders = names.map(|name| self.root.join(name)).chain(manifest);
        let walk = |folder| WalkDir::new(folder).follow_links(true).sort_by_file_name();
        folders
            .flat_map(move |folder| walk(folder).into_iter().filter_entry(is_visible))
            .filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()))
    }

    /// A path as `Files` spells it: relative, with `/`, and with a lower-case extension.
    pub(crate) fn key(&self, path: &Path) -> String {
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

pub(crate) fn is_visible(entry: &DirEntry) -> bool {
    !entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The folders that a chain of links from `path` leads through. An ordinary file has none.
fn link_folders(path: &Path) -> impl Iterator<Item = PathBuf> {
    // No system follows a longer chain.
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let targets = std::iter::successors(follow(&path.to_owned()), follow).take(MOST_LINKS);
    targets.filter_map(|target| target.parent()?.canonicalize().ok())
}

fn is_not_found(error: &walkdir::Error) -> bool {
    error.io_error().map(io::Error::kind) == Some(io::ErrorKind::NotFound)
}

/// Opens a regular file and returns its size too. Other kinds are refused, as they might never end.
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
    here.ancestors().find(|folder| is_checkout(folder)).map(Path::to_owned)
}

pub(crate) fn is_checkout(folder: &Path) -> bool {
    folder.join("Cargo.toml").exists() && folder.join(paths::KITCHEN).exists()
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
            write_atomically(&path, &stamped(name, bytes))
                .map_err(|source| FolderError::Write { path, source })?;
            report.written.push(name.to_owned());
        }
    }
    Ok(report)
}

/// Writes a file so that, whatever goes wrong, it is either as it was or complete.
/// No temporary file is left.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // A temporary file of the usual kind could be read by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(earlier) = path.metadata() {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}
