//! Checks the desk's files after every edit, off the main thread, and puts the result in play.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{Desk, Workshop};
use crate::{
    content::{Content, Fault, Gauge, Library, Warning, document::Address},
    session::LiveContent,
};

type Gauges = BTreeMap<Address, Gauge>;

pub struct Proof {
    pub findings: Vec<Finding>,
    /// Of the desk's files.
    pub warnings: Vec<Warning>,
    pub gauges: Gauges,
    /// The files that are in play as they last were, for a fault in them or that they cause.
    held_back: Vec<String>,
    /// The desk's, when it was last checked.
    revision: Option<u64>,
    task: Option<Task<(u64, Library, Gauges)>>,
}

pub struct Finding {
    pub fault: Fault,
    /// Of the value at fault, or else of its file.
    pub address: Address,
}

impl Proof {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            findings: Vec::new(),
            warnings: Vec::new(),
            gauges: content.gauges(),
            held_back: Vec::new(),
            revision: None,
            task: None,
        }
    }

    /// Whether the content in play has caught up with the `desk`.
    pub fn is_current(&self, desk: &Desk) -> bool {
        self.revision == Some(desk.revision())
    }

    pub fn is_in_play(&self, path: &str) -> bool {
        !self.held_back.iter().any(|held| held == path)
    }

    pub fn within<'a>(&'a self, address: &'a Address) -> impl Iterator<Item = &'a Finding> {
        self.findings.iter().filter(|finding| address.holds(&finding.address))
    }
}

pub(super) fn keep_up(mut workshop: ResMut<Workshop>, mut live: ResMut<LiveContent>) {
    let Workshop { desk, proof, .. } = &mut *workshop;
    if let Some((revision, library, gauges)) = proof.task.as_mut().and_then(check_ready) {
        // The faults of an older draft are at places that may have moved since.
        if revision == desk.revision() {
            let is_unread = |fault: &&Fault| {
                fault.quote.is_none()
                    && !library.faults.contains(fault)
                    && desk.unsaved().all(|(path, _)| path != fault.file)
            };
            let faults = library.faults.iter().chain(live.faults.iter().filter(is_unread));
            let held_back = library
                .files
                .iter()
                .filter(|&(path, bytes)| library.content.files().get(path) != Some(bytes));
            proof.held_back = held_back.map(|(path, _)| path.to_owned()).collect();
            proof.findings = faults.map(|fault| locate(fault, desk)).collect();
            proof.warnings = library.warnings;
        }
        (proof.revision, proof.gauges, proof.task) = (Some(revision), gauges, None);
        live.preview(Some(library.content));
    }
    if proof.task.is_none() && !proof.is_current(desk) {
        let (revision, files, last_good) =
            (desk.revision(), desk.files().clone(), Arc::clone(&live.content));
        proof.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let library = Library::of(files, &last_good);
            let gauges = library.content.gauges();
            (revision, library, gauges)
        }));
    }
}

fn locate(fault: &Fault, desk: &Desk) -> Finding {
    let document = desk.documents().get(&fault.file);
    let steps =
        document.map(|document| document.steps_at(fault.line, fault.column)).unwrap_or_default();
    Finding { fault: fault.clone(), address: Address { file: fault.file.clone(), steps } }
}
