//! The whole files that the drafts and the layers beneath them come to, parsed for the forms.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::Index;
use crate::content::{
    Base, Difference, Files, PATCH_FORMAT,
    document::{Address, Document, Part},
    family, paths,
};

pub(super) struct Merged {
    pub base: Arc<Base>,
    pub files: Files,
    /// The parsed form of each RON file that can be edited.
    pub documents: BTreeMap<String, Document>,
    pub index: Index,
    /// What the drafts change, by the [`family`] of files that it is in.
    pub differences: BTreeMap<String, Vec<Difference>>,
    /// The position among its family's of the difference at each address.
    positions: BTreeMap<Address, usize>,
}

impl Merged {
    pub fn new(base: Arc<Base>) -> Self {
        let files = base.merged(&Files::default()).0;
        let documents = files
            .iter()
            .filter_map(|(path, bytes)| Some((path.to_owned(), parse(path, bytes)?)))
            .collect();
        let index = Index::of(&documents);
        Self {
            base,
            files,
            documents,
            index,
            differences: BTreeMap::new(),
            positions: BTreeMap::new(),
        }
    }

    /// Merges again all that the files at the `changed` paths among the `own` have a say in.
    pub fn update<'a>(&mut self, own: &Files, changed: impl Iterator<Item = &'a str>) {
        for name in changed.map(family).collect::<BTreeSet<_>>() {
            let is_kin = |path: &str| family(path) == name;
            let (mut files, differences) = self.base.only(is_kin).merged(&own.only(is_kin));
            files.set(paths::MANIFEST, own.get(paths::MANIFEST));
            let (old, new) = (self.files.only(is_kin), files.only(is_kin));
            for (path, _) in old.iter().chain(new.iter()) {
                if self.files.get(path) != new.get(path) {
                    self.files.set(path, new.get(path));
                    self.documents.remove(path);
                    self.documents.extend(
                        new.get(path)
                            .and_then(|bytes| Some((path.to_owned(), parse(path, bytes)?))),
                    );
                }
            }
            self.positions.retain(|address, _| !is_kin(&address.file));
            let addresses = differences
                .iter()
                .enumerate()
                .filter_map(|(at, each)| Some((each.address.clone()?, at)));
            self.positions.extend(addresses);
            self.differences.insert(name.to_owned(), differences);
        }
        self.index = Index::of(&self.documents);
    }

    pub fn difference(&self, address: &Address) -> Option<&Difference> {
        let holder = self
            .index
            .holding(address)
            .map_or(Address::of(&address.file), |entry| entry.address.clone());
        self.differences.get(family(&address.file))?.get(*self.positions.get(&holder)?)
    }
}

/// Parses a RON file, unless a newer version of the game wrote it. Then it may mean something
/// else, and must be left as it is.
fn parse(path: &str, bytes: &[u8]) -> Option<Document> {
    let document = path.ends_with(".ron").then(|| Document::parse(bytes))??;
    let format = document.root().get("format").and_then(Part::number);
    format.is_none_or(|format| format <= PATCH_FORMAT.into()).then_some(document)
}
