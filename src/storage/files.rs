//! A folder of numbered files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::FolderLock;
use crate::content::{Fault, read_limited, write_atomically};

pub(super) const RON: &str = "ron";

type Parser<T> = fn(&str, &[u8]) -> Result<T, Vec<Fault>>;

/// Parses every RON file in `folder`. A file that cannot be read gives its first fault instead.
pub(super) fn read_all<T>(folder: &Path, parse: Parser<T>) -> (Vec<(PathBuf, T)>, Vec<Fault>) {
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    match files_in(folder, RON) {
        Ok(paths) => {
            for path in paths {
                match read(&path, parse) {
                    Ok(value) => found.push((path, value)),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => faults.push(Fault::in_file(&folder.display().to_string(), error)),
    }
    (found, faults)
}

pub(super) fn read<T>(path: &Path, parse: Parser<T>) -> Result<T, Fault> {
    let name = path.display().to_string();
    let bytes = read_limited(path).map_err(|error| Fault::in_file(&name, error))?;
    parse(&name, &bytes).map_err(|mut faults| faults.swap_remove(0))
}

/// Like [`read`], for a file that need not be there yet.
pub(super) fn read_if_there<T>(path: &Path, parse: Parser<T>) -> Result<Option<T>, Fault> {
    path.symlink_metadata().ok().map(|_| read(path, parse)).transpose()
}

/// Writes whatever `changed` gives, which reads the file afresh. The folder is locked meanwhile,
/// so that what another copy of the game has saved stays. Values nested past `depth` go on one line.
pub(super) fn rewrite<T: Serialize>(
    path: &Path,
    depth: usize,
    changed: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, Fault> {
    let fault =
        |cause: &dyn ToString| Fault::in_file(&path.display().to_string(), cause.to_string());
    let _lock = FolderLock::take(path.parent().unwrap_or(path)).map_err(|error| fault(&error))?;
    let (value, layout) = (changed()?, ron::ser::PrettyConfig::new().depth_limit(depth));
    let text = ron::ser::to_string_pretty(&value, layout).map_err(|error| fault(&error))?;
    let real = path.canonicalize().unwrap_or(path.to_owned());
    write_atomically(&real, (text + "\n").as_bytes()).map_err(|error| fault(&error))?;
    Ok(value)
}

/// Whether the file at `path` still holds `value`, and so may be replaced with nothing lost.
pub(super) fn holds<T: PartialEq>(path: &Path, parse: Parser<T>, value: &T) -> bool {
    read(path, parse).is_ok_and(|found| found == *value)
}

pub(super) fn number(path: &Path, stem: &str) -> Option<u32> {
    path.file_stem()?.to_str()?.strip_prefix(stem)?.strip_prefix('-')?.parse().ok()
}

pub(super) fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension)));
    let mut paths: Vec<PathBuf> = paths.collect();
    paths.sort();
    Ok(paths)
}
