//! Content as bytes by path, whether it came from the binary or from a folder.

use std::{
    collections::BTreeMap,
    rc::Rc,
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, DirEntry, include_dir};
use serde::{Deserialize, Serialize};

use super::source::Source;
use crate::content::{Fault, Keyword, Language, is_patch, media::sprites, merged_path, paths};

/// The folders of a data folder, each with its built-in copy.
pub(crate) static FOLDERS: [(&str, Dir); 3] = [
    ("assets", include_dir!("$CARGO_MANIFEST_DIR/assets")),
    ("maps", include_dir!("$CARGO_MANIFEST_DIR/maps")),
    ("cards", include_dir!("$CARGO_MANIFEST_DIR/cards")),
];

static BUILT_IN: LazyLock<Files> = LazyLock::new(|| {
    let mut files = Files::default();
    FOLDERS.iter().for_each(|(folder, dir)| files.embed(folder, dir));
    files
});

/// File contents by their path in a data folder, such as `maps/classic.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Files(BTreeMap<String, Arc<[u8]>>);

type Stored = Vec<(String, Vec<u8>)>;

impl From<Stored> for Files {
    fn from(files: Stored) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect())
    }
}

impl From<Files> for Stored {
    fn from(files: Files) -> Self {
        files.0.into_iter().map(|(path, bytes)| (path, bytes.to_vec())).collect()
    }
}

impl Files {
    /// The files that are compiled into the binary.
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    pub fn is_built_in(path: &str) -> bool {
        BUILT_IN.get(path).is_some()
    }

    pub fn built_in_file(path: &str) -> Option<Arc<[u8]>> {
        BUILT_IN.shared(path)
    }

    /// Whether `path` is where a data folder could have a content file, and so leads nowhere else.
    pub fn can_hold(path: &str) -> bool {
        let folder = path.split_once('/').map(|(folder, _)| folder);
        let has_other_separator = cfg!(windows) && path.contains(['\\', ':']);
        (path == paths::MANIFEST || FOLDERS.iter().any(|(own, _)| folder == Some(own)))
            && is_content(path)
            && !has_other_separator
    }

    fn embed(&mut self, folder: &str, dir: &Dir) {
        for entry in dir.entries() {
            match entry {
                DirEntry::Dir(inner) => self.embed(folder, inner),
                DirEntry::File(file) => {
                    let path = format!("{folder}/{}", file.path().display());
                    // A checkout is a data folder too, and what it has for that alone stays there.
                    if is_content(&path) && is_whole(&path, file.contents()) {
                        self.insert(&path, file.contents());
                    }
                }
            }
        }
    }

    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: &str, bytes: impl AsRef<[u8]>) {
        self.0.insert(path.to_owned(), bytes.as_ref().into());
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(AsRef::as_ref)
    }

    /// A file's bytes, with no copy made.
    pub fn shared(&self, path: &str) -> Option<Arc<[u8]>> {
        self.0.get(path).cloned()
    }

    /// Adds a file, with no copy made.
    pub fn share(&mut self, path: &str, bytes: Arc<[u8]>) {
        self.0.insert(path.to_owned(), bytes);
    }

    /// Adds a file, and shares its memory with the `earlier` version if that is the same.
    pub(crate) fn update(&mut self, path: &str, bytes: &[u8], earlier: &Self) {
        let same = earlier.shared(path).filter(|earlier| **earlier == *bytes);
        self.0.insert(path.to_owned(), same.unwrap_or_else(|| bytes.into()));
    }

    /// The paths of the files that are not built in, or that differ from the built-in ones.
    pub(crate) fn own_paths(&self) -> impl Iterator<Item = &str> {
        let own = self.0.iter().filter(|&(path, bytes)| BUILT_IN.0.get(path) != Some(bytes));
        own.map(|(path, _)| path.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, bytes)| (&**path, &**bytes))
    }

    /// Adds or replaces the file at `path`. `None` removes it.
    pub fn set(&mut self, path: &str, bytes: Option<&[u8]>) {
        match bytes {
            Some(bytes) => self.insert(path, bytes),
            None => _ = self.0.remove(path),
        }
    }

    /// A copy with only the files whose paths are `wanted`.
    pub fn only(&self, wanted: impl Fn(&str) -> bool) -> Self {
        let files = self.0.iter().filter(|(path, _)| wanted(path));
        Self(files.map(|(path, bytes)| (path.clone(), bytes.clone())).collect())
    }

    /// Restores each faulty file to its version in `earlier`, and returns whether any changed.
    pub(crate) fn revert(&mut self, faults: &[Fault], earlier: &Self) -> bool {
        let mut is_changed = false;
        for Fault { file, .. } in faults {
            is_changed |= self.get(file) != earlier.get(file);
            self.set(file, earlier.get(file));
        }
        is_changed
    }

    pub(crate) fn source<'a>(&'a self, path: &'a str) -> Source<'a> {
        Source::new(path, self.get(path).unwrap_or_default())
    }

    /// The files below `folder` that end in `extension`, each with the name between the two.
    pub(crate) fn under<'a>(
        &'a self,
        folder: &'a str,
        extension: &'a str,
    ) -> impl Iterator<Item = (&'a str, Source<'a>)> {
        let guesses = Rc::default();
        self.iter().filter_map(move |(path, bytes)| {
            let name = path.strip_prefix(folder)?.strip_suffix(extension)?;
            Some((name, Source::new(path, bytes).sharing(&guesses)))
        })
    }

    /// Faults for files that nothing reads: edits to a misnamed file must not vanish in silence.
    pub(crate) fn strays(&self) -> Vec<Fault> {
        let texts: Vec<String> = Language::ALL.iter().map(|language| language.file()).collect();
        let is_read = |path: &str| match path.rsplit_once('.') {
            Some((_, "ftl")) => Language::of_file(path).is_some(),
            _ if path.starts_with(paths::CARDS) => true,
            Some((_, "svg" | "png" | "jpg" | "jpeg")) => path.starts_with(sprites::FOLDER),
            _ => path.starts_with(paths::MAPS) || paths::ASSETS.contains(&path),
        };
        let strays = self.0.keys().filter(|path| !is_read(path));
        strays
            .map(|path| {
                let known = texts.iter().map(String::as_str).chain(paths::ASSETS);
                let meant = paths::with_near_stem(path, known);
                let advice = match (meant, path.rsplit('.').next()) {
                    (_, Some("svg")) => format!("drawings go in `{}`", sprites::FOLDER),
                    (Some(meant), _) => format!("did you mean `{meant}`?"),
                    (None, Some("ftl")) => format!("text goes in `{}`, or in folders of those names", texts.join("`, `")),
                    (None, _) => {
                        let (maps, cards, recipes) = (paths::MAPS, paths::CARDS, paths::MORE_RECIPES);
                        format!("maps go in `{maps}`, cards in `{cards}`, and more recipes in `{recipes}`")
                    }
                };
                Fault::in_file(path, format!("unknown file `{path}`; {advice}"))
            })
            .collect()
    }
}

/// Whether a file needs no merging with any other.
fn is_whole(path: &str, bytes: &[u8]) -> bool {
    match Language::of_file(path) {
        Some(language) => path == language.file(),
        None if path.ends_with(".ron") => merged_path(path) == path && !is_patch(bytes),
        None => true,
    }
}

/// Whether a path names content, rather than a note or an editor's scratch file.
pub(crate) fn is_content(path: &str) -> bool {
    let hidden = path.split('/').any(|part| part.starts_with('.'));
    match path.rsplit_once('.') {
        Some((_, "ron" | "svg" | "ftl")) => !hidden,
        _ => !hidden && sprites::is_image(path),
    }
}
