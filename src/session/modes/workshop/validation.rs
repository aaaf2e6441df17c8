//! Checks the drafts after every edit, off the main thread, and puts the result in play.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Drafts, Workshop};
use crate::{
    content::{Content, Fault, Library, NumberRange, Warning, document::Address},
    session::LiveContent,
};

type NumberRanges = BTreeMap<Address, NumberRange>;

pub struct Validation {
    pub findings: Vec<Finding>,
    /// The warnings about the drafts' files.
    pub warnings: Vec<Warning>,
    pub number_ranges: NumberRanges,
    /// The files whose last good version is in play instead, because they have or cause a fault.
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
    pub(in crate::session) fn new(content: &Content) -> Self {
        Self {
            findings: Vec::new(),
            warnings: Vec::new(),
            number_ranges: content.number_ranges(),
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
                .filter(|&(path, bytes)| library.content.files().get(path) != Some(bytes));
            validation.held_back = held_back.map(|(path, _)| path.to_owned()).collect();
            validation.findings = faults.map(|fault| locate(fault, drafts)).collect();
            validation.warnings = library.warnings;
        }
        (validation.revision, validation.number_ranges, validation.task) =
            (Some(revision), number_ranges, None);
        live.preview(Some(library.content));
    }
    if validation.task.is_none() && !validation.is_current(drafts) {
        let (revision, files, last_good) =
            (drafts.revision(), drafts.files().clone(), Arc::clone(&live.content));
        validation.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let library = Library::of(files, &last_good);
            let number_ranges = library.content.number_ranges();
            (revision, library, number_ranges)
        }));
    }
}

fn locate(fault: &Fault, drafts: &Drafts) -> Finding {
    let document = drafts.documents().get(&fault.file);
    let steps =
        document.map(|document| document.steps_at(fault.line, fault.column)).unwrap_or_default();
    Finding { fault: fault.clone(), address: Address { file: fault.file.clone(), steps } }
}
