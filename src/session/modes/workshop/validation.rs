//! Checks the drafts after every edit, off the main thread, and puts the result in play.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Drafts, Workshop};
use crate::{
    content::{
        Fault, Library, Manifest, NumberRange,
        document::{Address, Document, Segment},
        merged_path, paths,
    },
    session::LiveContent,
};

type NumberRanges = BTreeMap<Address, NumberRange>;

pub struct Validation {
    pub findings: Vec<Finding>,
    pub number_ranges: NumberRanges,
    /// The latest reading of the drafts.
    pub library: Library,
    /// The merged files whose last good version is in play instead, because they have or cause a fault.
    held_back: Vec<String>,
    /// The revision of the drafts that was last checked.
    revision: Option<u64>,
    task: Option<Task<(u64, Library, NumberRanges)>>,
}

pub struct Finding {
    pub fault: Fault,
    /// The address of the value at fault, or else of its file.
    pub address: Address,
}

impl Validation {
    pub(in crate::session) fn new(library: Library) -> Self {
        Self {
            findings: Vec::new(),
            number_ranges: library.content.number_ranges(),
            library,
            held_back: Vec::new(),
            revision: None,
            task: None,
        }
    }

    /// Whether the content in play has caught up with the `drafts`.
    pub fn is_current(&self, drafts: &Drafts) -> bool {
        self.revision == Some(drafts.revision())
    }

    pub fn is_in_play(&self, path: &str) -> bool {
        !self.held_back.iter().any(|held| held == path)
    }

    pub fn within<'a>(&'a self, address: &'a Address) -> impl Iterator<Item = &'a Finding> {
        self.findings.iter().filter(|finding| address.holds(&finding.address))
    }
}

pub(in crate::session) fn keep_up(mut workshop: ResMut<Workshop>, mut live: ResMut<LiveContent>) {
    let Workshop { drafts, validation, .. } = &mut *workshop;
    if let Some((revision, library, number_ranges)) = validation.task.as_mut().and_then(check_ready)
    {
        // The faults of an older draft are at places that may have moved since.
        if revision == drafts.revision() {
            let is_unread = |fault: &&Fault| {
                fault.quote.is_none()
                    && !library.faults.contains(fault)
                    && drafts.unsaved().all(|(path, _)| path != fault.file)
            };
            let faults = library.faults.iter().chain(live.faults.iter().filter(is_unread));
            let held_back = library
                .files
                .iter()
                .filter(|&(path, bytes)| library.in_play.get(path) != Some(bytes));
            let manifest = drafts
                .files()
                .get(paths::MANIFEST)
                .and_then(|bytes| Manifest::read(paths::MANIFEST, bytes).err());
            let mut parsed = BTreeMap::new();
            validation.findings = faults
                .chain(manifest.iter().flatten())
                .map(|fault| locate(fault, drafts, &mut parsed))
                .collect();
            validation.held_back =
                held_back.map(|(path, _)| merged_path(path).to_owned()).collect();
        }
        (validation.revision, validation.number_ranges, validation.task) =
            (Some(revision), number_ranges, None);
        live.preview(Some(library.content.clone()));
        validation.library = library;
    }
    if validation.task.is_none() && !validation.is_current(drafts) {
        let (revision, files) = (drafts.revision(), drafts.files().clone());
        let earlier = Library { base: live.base.clone(), ..validation.library.clone() };
        validation.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let library = earlier.with(files);
            let number_ranges = library.content.number_ranges();
            (revision, library, number_ranges)
        }));
    }
}

/// Finds the place in the merged files of a fault in the drafts' own. `parsed` caches those.
fn locate(
    fault: &Fault,
    drafts: &Drafts,
    parsed: &mut BTreeMap<String, Option<Document>>,
) -> Finding {
    let parse =
        || Document::parse(drafts.files().get(&fault.file).or(drafts.merged().get(&fault.file))?);
    let document = parsed.entry(fault.file.clone()).or_insert_with(parse).as_ref();
    let steps =
        document.map(|document| document.steps_at(fault.line, fault.column)).unwrap_or_default();
    // An entry has another position there, and may be in another file.
    let in_entry = || {
        let [Segment::Field(list), Segment::Index(_), rest @ ..] = &steps[..] else { return None };
        let entry = drafts.index().counterpart(list, document?.get(&steps[..2])?)?;
        Some(rest.iter().fold(entry.address.clone(), |address, step| address.then(step.clone())))
    };
    let address = in_entry()
        .unwrap_or(Address { file: merged_path(&fault.file).to_owned(), steps: steps.clone() });
    Finding { fault: fault.clone(), address }
}
