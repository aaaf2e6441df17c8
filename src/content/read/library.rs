//! The best content that a set of files can give, whatever mistakes are in some of them.

use std::{
    collections::{BTreeSet, HashSet},
    path::PathBuf,
    sync::Arc,
};

use super::folder::{Reading, is_checkout};
use crate::content::{
    Base, Content, DataFolder, Fault, Files, Overlap, Warning, layers::Stack, paths,
};

#[derive(Clone)]
pub struct Library {
    pub content: Arc<Content>,
    /// The faults of the data folder. Those of packs are in the `base`.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Warning>,
    /// What the layers have left out of each other, and the likely mistakes of packs.
    pub notes: Vec<Warning>,
    pub overlaps: Vec<Overlap>,
    /// The data folder's own files as they are now, mistakes and all.
    pub files: Files,
    /// The same, but with the last good version of each broken one.
    pub in_play: Files,
    pub base: Arc<Base>,
}

impl Library {
    pub fn built_in() -> Self {
        let base = Arc::new(Base::built_in());
        let (content, stack) = (base.content.clone(), Stack::built_in());
        Self::new(base, &stack, content, Files::default(), Files::default(), Vec::new())
    }

    /// Reads `folder` and its packs, leaving out whatever is broken.
    pub fn open(folder: &DataFolder) -> Self {
        Self::read(folder, &Self::built_in()).0
    }

    /// Reads `folder` and its packs, using what was in play `earlier` for a broken file.
    /// Also returns the other folders to watch.
    pub(crate) fn read(folder: &DataFolder, earlier: &Self) -> (Self, BTreeSet<PathBuf>) {
        let Reading { mut files, mut faults, mut warnings, extra_folders } =
            folder.read(&earlier.files, u64::MAX);
        files.revert(&faults, &earlier.in_play);
        let (packs, mut unlisted) = folder.packs.read(folder.root(), &earlier.base.packs);
        let base = Base::of(packs, is_checkout(folder.root()), &earlier.base);
        let mut library = Self::over(base, files, earlier);
        faults.append(&mut library.faults);
        warnings.append(&mut unlisted);
        warnings.append(&mut library.warnings);
        (Self { faults, warnings, ..library }, extra_folders)
    }

    /// This library, with other `files` in its data folder.
    /// A broken file falls back to the version that is in play here, and holds no other back.
    #[must_use]
    pub fn with(&self, files: Files) -> Self {
        Self::over(self.base.clone(), files, self)
    }

    fn over(base: Arc<Base>, files: Files, earlier: &Self) -> Self {
        let (mut usable, mut faults) = (files.clone(), Vec::<Fault>::new());
        // A version that was good may no longer be, if the packs have changed.
        for fallback in [&earlier.in_play, &Files::default()] {
            loop {
                let found = match base.load(&usable, &earlier.content) {
                    Ok((stack, content)) => {
                        return Self::new(base, &stack, content, files, usable, faults);
                    }
                    Err(found) => found,
                };
                // A file that needs a broken one can only be checked once that has been reverted.
                let put_back = Reversion::between(&files, &usable);
                let basic: Vec<Fault> =
                    found.iter().filter(|fault| !needs_others(&fault.file)).cloned().collect();
                let is_changed = usable.revert(&basic, fallback)
                    || usable.revert(&found, fallback)
                    || put_back_causes(&mut usable, &found, fallback);
                let known: HashSet<Fault> = faults.iter().cloned().collect();
                faults.extend(
                    found
                        .into_iter()
                        .filter(|fault| !put_back.explains(fault) && !known.contains(fault)),
                );
                if !is_changed {
                    break;
                }
            }
        }
        let content = base.content.clone();
        Self::new(base, &Stack::built_in(), content, files, Files::default(), faults)
    }

    fn new(
        base: Arc<Base>,
        stack: &Stack,
        content: Arc<Content>,
        files: Files,
        in_play: Files,
        mut faults: Vec<Fault>,
    ) -> Self {
        faults.sort_by_cached_key(|fault| (fault.file.clone(), fault.line, fault.column));
        let left_out = base.packs.iter().filter(|state| state.is_on).filter_map(|state| {
            let message = format!(
                "the pack `{}` is left out: {}",
                state.pack.manifest.id,
                state.faults.first()?
            );
            Some(Warning::new(&state.pack.path.file_name()?.to_string_lossy(), message))
        });
        let (mut warnings, mut notes) = (left_out.collect::<Vec<_>>(), stack.notes.clone());
        // With a file reverted, whatever was meant for it would wrongly seem unused.
        for mut warning in faults.is_empty().then(|| content.warnings()).into_iter().flatten() {
            if stack.trace(&mut warning) { &mut warnings } else { &mut notes }.push(warning);
        }
        let packs = base.packs.iter().filter(|state| state.is_on);
        notes.extend(packs.flat_map(|state| state.pack.warnings.iter().cloned()));
        Self { content, faults, warnings, notes, overlaps: stack.overlaps(), files, in_play, base }
    }

    /// The faults of each pack that is on, but left out.
    pub fn pack_faults(&self) -> impl Iterator<Item = &Fault> {
        self.base.packs.iter().filter(|state| state.is_on).flat_map(|state| &state.faults)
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
        let is_basic = |path: &&str| {
            paths::is_recipe_file(path) || [paths::ITEMS, paths::KITCHEN].contains(path)
        };
        let likeliest =
            changed.iter().copied().filter(is_basic).max_by_key(|path| paths::is_recipe_file(path));
        likeliest
            .or(changed.into_iter().find(|path| path.starts_with(paths::MAPS)))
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
        || [paths::DUEL, paths::FESTIVAL, paths::CAMPAIGNS, paths::FEAST, paths::CURSUS]
            .contains(&path)
}

/// The files that have been reverted: each path, and its text before and after, in lower case.
struct Reversion(Vec<(String, [String; 2])>);

impl Reversion {
    fn between(files: &Files, usable: &Files) -> Self {
        let put_back = files.iter().filter(|&(path, bytes)| usable.get(path) != Some(bytes));
        let built_in = Files::built_in();
        let text = |files: &Files, path: &str| {
            let holder = [files, &built_in].into_iter().find(|files| files.get(path).is_some());
            holder
                .map(|files| format!("{path} {}", files.source(path).text()).to_lowercase())
                .unwrap_or_default()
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
