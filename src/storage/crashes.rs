//! Crash reports, and the replays saved with them.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    FolderLock,
    files::{files_in, number},
};
use crate::{
    content::write_atomically,
    replay::{EXTENSION, Replay},
};

/// A marker file, which exists until the player has been shown the latest report.
const UNSEEN: &str = "unseen";

#[derive(Clone, Debug)]
pub struct Crashes(PathBuf);

impl Crashes {
    pub fn new(user_folder: &Path) -> Self {
        Self(user_folder.join("crashes"))
    }

    /// Saves a crash report, and returns its path.
    pub fn add(&self, report: &str) -> io::Result<PathBuf> {
        let path = FolderLock::take(&self.0)?.add(&[&self.0], "crash", "txt", report.as_bytes())?;
        write_atomically(&self.0.join(UNSEEN), &[]).map(|()| path)
    }

    /// Saves a replay beside the `report`, and returns its path.
    pub fn add_replay(report: &Path, replay: &Replay) -> io::Result<PathBuf> {
        let path = report.with_extension(EXTENSION);
        write_atomically(&path, &replay.to_bytes()).map(|()| path)
    }

    /// The path of the latest report, if the player has not seen it. Marks it as seen.
    pub fn take_unseen(&self) -> Option<PathBuf> {
        fs::remove_file(self.0.join(UNSEEN)).ok()?;
        files_in(&self.0, "txt").ok()?.into_iter().max_by_key(|path| number(path, "crash"))
    }
}
