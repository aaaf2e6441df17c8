//! Replays: the latest few, and any number that are kept.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{FolderLock, files};
use crate::replay::{EXTENSION, Replay, ReplayError, Summary, read_summary};

/// How many recent replays are stored. Older ones are removed, unless they are kept.
pub const RECENT_REPLAYS: usize = 20;
const STEM: &str = "match";

/// The `replays` folder. Keeping a replay moves it out of the only folder that is pruned.
#[derive(Clone, Debug)]
pub struct ReplayStore {
    folder: PathBuf,
    recent: PathBuf,
    kept: PathBuf,
}

#[derive(Debug)]
pub struct StoredReplay {
    pub path: PathBuf,
    pub is_kept: bool,
    pub saved_at: SystemTime,
    pub summary: Result<Summary, ReplayError>,
}

impl ReplayStore {
    pub fn new(user_folder: &Path) -> Self {
        let folder = user_folder.join("replays");
        Self { recent: folder.join("recent"), kept: folder.join("kept"), folder }
    }

    /// Every stored replay, newest first.
    pub fn list(&self) -> Vec<StoredReplay> {
        let paths = [&self.recent, &self.kept].map(|folder| files::files_in(folder, EXTENSION));
        let stored = paths.into_iter().flatten().flatten().map(|path| StoredReplay {
            is_kept: path.starts_with(&self.kept),
            saved_at: path
                .metadata()
                .and_then(|file| file.modified())
                .unwrap_or(SystemTime::UNIX_EPOCH),
            summary: read_summary(&path),
            path,
        });
        let mut stored: Vec<StoredReplay> = stored.collect();
        stored.sort_by_key(|each| Reverse((each.saved_at, files::number(&each.path, STEM))));
        stored
    }

    /// Saves a replay as a recent one, removes any past [`RECENT_REPLAYS`], and returns its path. A
    /// file that we did not name, or cannot read, is never removed.
    pub fn add(&self, replay: &Replay) -> io::Result<PathBuf> {
        let (bytes, lock) = (replay.to_bytes(), FolderLock::take(&self.folder)?);
        let added = lock.add(&[&self.recent, &self.kept], STEM, EXTENSION, &bytes)?;
        let ours = files::files_in(&self.recent, EXTENSION)?.into_iter().filter_map(|path| {
            Some((Reverse(files::number(&path, STEM)?), path))
                .filter(|(_, path)| read_summary(path).is_ok())
        });
        let mut ours: Vec<_> = ours.collect();
        ours.sort_unstable();
        ours.iter().skip(RECENT_REPLAYS).try_for_each(|(_, path)| fs::remove_file(path))?;
        Ok(added)
    }

    /// Whether the replay at `path` is kept. `None` if it is not in this store.
    pub fn is_kept(&self, path: &Path) -> Option<bool> {
        let folder = path.parent()?;
        (folder == self.kept || folder == self.recent).then(|| folder == self.kept)
    }

    /// Moves a replay from recent to kept, or back, and returns its new path.
    pub fn toggle_kept(&self, path: &Path) -> io::Result<PathBuf> {
        let lock = FolderLock::take(&self.folder)?;
        let folder = if path.starts_with(&self.kept) { &self.recent } else { &self.kept };
        let moved = Some(folder.join(path.file_name().unwrap_or_default()))
            .filter(|moved| moved.symlink_metadata().is_err())
            .unwrap_or_else(|| lock.new_path(&[folder, &self.recent, &self.kept], STEM, EXTENSION));
        fs::create_dir_all(folder)?;
        fs::rename(path, &moved).map(|()| moved)
    }
}
