//! The best content that a set of files can give, whatever mistakes are in some of them.

use std::{
    collections::{BTreeSet, HashSet},
    path::PathBuf,
    sync::Arc,
};

use super::folder::Reading;
use crate::content::{Content, DataFolder, Fault, Files, Warning, paths};

#[derive(Clone)]
pub struct Library {
    pub content: Arc<Content>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Warning>,
    /// The files as they are now, mistakes and all.
    pub files: Files,
}

impl Library {
    /// Reads `folder`, using the built-in content in place of whatever is broken.
    pub fn open(folder: &DataFolder) -> Self {
        Self::read(folder, &Arc::new(Content::built_in())).0
    }

    /// Reads `folder`, using `last_good` for whatever is broken.
    /// Also returns the other folders to watch.
    pub(crate) fn read(folder: &DataFolder, last_good: &Arc<Content>) -> (Self, BTreeSet<PathBuf>) {
        let Reading { mut files, mut faults, mut warnings, extra_folders } =
            folder.read(&last_good.files);
        files.revert(&faults, &last_good.files);
        let mut library = Self::of(files, last_good);
        faults.append(&mut library.faults);
        warnings.append(&mut library.warnings);
        (Self { faults, warnings, ..library }, extra_folders)
    }

    /// Reads `files`.
    /// A broken file falls back to its version in `last_good`, and holds no other back.
    pub fn of(files: Files, last_good: &Arc<Content>) -> Self {
        let (mut usable, mut faults) = (files.clone(), Vec::<Fault>::new());
        let content = loop {
            if usable == last_good.files {
                break last_good.clone();
            }
            let found = match Content::read(usable.clone(), Some(last_good)) {
                Ok(content) => break Arc::new(content),
                Err(found) => found,
            };
            // A file that needs a broken one can only be checked once that has been reverted.
            let put_back = Reversion::between(&files, &usable);
            let basic: Vec<Fault> =
                found.iter().filter(|fault| !needs_others(&fault.file)).cloned().collect();
            let is_changed = usable.revert(&basic, &last_good.files)
                || usable.revert(&found, &last_good.files)
                || put_back_causes(&mut usable, &found, &last_good.files);
            let known: HashSet<Fault> = faults.iter().cloned().collect();
            let own = found
                .into_iter()
                .filter(|fault| !put_back.explains(fault) && !known.contains(fault));
            faults.extend(own);
            if !is_changed {
                break last_good.clone();
            }
        };
        faults.sort_by_cached_key(|fault| (fault.file.clone(), fault.line, fault.column));
        // With a file reverted, whatever was meant for it would wrongly seem unused.
        let warnings = if faults.is_empty() { content.warnings() } else { Vec::new() };
        Self { content, faults, warnings, files }
    }
}

/// Reverts the changed files that may have caused `faults` in unchanged ones.
/// Returns whether there were any.
fn put_back_causes(usable: &mut Files, faults: &[Fault], earlier: &Files) -> bool {
    let paths = usable.iter().chain(earlier.iter()).map(|(path, _)| path);
    let changed: Vec<&str> = paths.filter(|path| usable.get(path) != earlier.get(path)).collect();
    let is_of_duel = |path: &str| path.starts_with(paths::CARDS) || path == paths::FESTIVAL;
    let causes: Vec<String> = if faults.iter().any(|fault| is_of_duel(&fault.file)) {
        changed.into_iter().filter(|path| is_of_duel(path)).map(str::to_owned).collect()
    } else {
        [paths::RECIPES, paths::ITEMS, paths::KITCHEN]
            .into_iter()
            .find(|path| changed.contains(path))
            .map(str::to_owned)
            .into_iter()
            .collect()
    };
    causes.iter().for_each(|path| usable.set(path, earlier.get(path)));
    !causes.is_empty()
}

fn needs_others(path: &str) -> bool {
    path.starts_with(paths::MAPS)
        || path.starts_with(paths::DECKS)
        || [paths::DUEL, paths::FESTIVAL].contains(&path)
}

/// The files that have been reverted: each path, and its text before and after, in lower case.
struct Reversion(Vec<(String, [String; 2])>);

impl Reversion {
    fn between(files: &Files, usable: &Files) -> Self {
        let put_back = files.iter().filter(|&(path, bytes)| usable.get(path) != Some(bytes));
        let text = |files: &Files, path: &str| match files.get(path) {
            Some(_) => format!("{path} {}", files.source(path).text()).to_lowercase(),
            None => String::new(),
        };
        Self(
            put_back
                .map(|(path, _)| (path.to_owned(), [text(files, path), text(usable, path)]))
                .collect(),
        )
    }

    /// Whether `fault` is in a reverted file, or is about a name that came or went with one.
    fn explains(&self, fault: &Fault) -> bool {
        let message = fault.message.to_lowercase();
        let stated = message.split("did you mean").next().unwrap_or_default();
        let names: Vec<&str> = stated.split('`').skip(1).step_by(2).collect();
        self.0.iter().any(|(path, [before, after])| {
            *path == fault.file
                || names.iter().any(|name| before.contains(name) != after.contains(name))
        })
    }
}
