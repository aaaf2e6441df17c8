//! Holds an import to the real reader, and gives up whatever that faults.

use std::collections::{BTreeMap, HashSet};

use super::{
    entry::{Entry, Sort},
    json::essence,
    piece::Complaints,
};
use crate::content::{Content, Files};

/// Turns each piece that the reader faults into a note, until it faults none.
/// `files` is the content, and `path` is the file in it that the entries will be.
pub(super) fn give_up_faults(entries: &mut [Entry], files: &Files, path: &str) {
    // The reader lists only so many faults of one file, so each entry is tried as a file of its own.
    let folder = format!("{path}/");
    loop {
        let mut files = files.clone();
        files.set(path, None);
        for (index, entry) in entries.iter().enumerate() {
            entry.trial().inspect(|ron| files.insert(&format!("{folder}{index}.ron"), ron));
        }
        let mut complaints: BTreeMap<usize, Complaints> = BTreeMap::new();
        for fault in Content::load(files).err().unwrap_or_default() {
            let name = fault.file.strip_prefix(&folder).and_then(|name| name.strip_suffix(".ron"));
            if let Some(index) = name.and_then(|name| name.parse().ok()) {
                complaints.entry(index).or_default().entry(fault.line).or_insert(fault.message);
            }
        }
        let mut is_changed = false;
        for (index, complaints) in &complaints {
            is_changed |= entries.get_mut(*index).is_some_and(|entry| entry.give_up(complaints));
        }
        if !is_changed {
            return;
        }
    }
}

/// Flags whatever uses an unfinished tag, alteration or spell. Each entry must follow those it uses.
pub(super) fn flag_users(entries: &mut [Entry]) {
    let mut unfinished: HashSet<(Sort, String)> = HashSet::new();
    for entry in entries {
        let mut seen = HashSet::new();
        for (sort, id) in &entry.uses {
            let key = (*sort, essence(id));
            if unfinished.contains(&key) && seen.insert(key) {
                let reason =
                    format!("the {} `{id}` has a note, in this file's comments", sort.name());
                entry.notes.flag("", String::new(), reason);
            }
        }
        if entry.notes.has_flag() {
            unfinished.insert((entry.sort, essence(&entry.id)));
        }
    }
}
