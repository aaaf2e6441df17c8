//! Where packs are looked for, and the order in which they lie.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Pack;
use crate::content::{
    FORMAT, Fault, PackState, Warning, paths, read::limits::MAX_PACKS, read_limited, read_ron,
};

#[derive(Clone, Debug, Default)]
pub struct PackPlaces {
    /// The player's folder of packs.
    pub installed: Option<PathBuf>,
    /// The packs that are named on the command line, which lie over the installed ones.
    pub chosen: Vec<PathBuf>,
}

/// The installed packs, lowest first. One that is not listed lies on top, and is on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackOrder {
    format: u32,
    pub packs: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub is_on: bool,
}

impl PackOrder {
    pub const FILE: &str = "order.ron";

    pub fn of(packs: Vec<Listed>) -> Self {
        Self { format: FORMAT, packs }
    }

    /// Reads the order of the packs in `folder`.
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let path = folder.join(Self::FILE);
        if !path.exists() {
            return Ok(Self::of(Vec::new()));
        }
        let label = path.display().to_string();
        let bytes = read_limited(&path).map_err(|error| Fault::in_file(&label, error))?;
        read_ron(&label, &bytes).map_err(|mut faults| faults.swap_remove(0))
    }
}

impl PackPlaces {
    /// The player's own packs alone.
    pub fn of_user(user_folder: &Path) -> Self {
        Self { installed: Some(user_folder.join("packs")), chosen: Vec::new() }
    }

    /// Every pack, lowest first, and warnings about any that are passed over.
    /// If the data folder at `root` is itself one of them, only those beneath it are listed.
    pub fn read(&self, root: &Path, earlier: &[PackState]) -> (Vec<PackState>, Vec<Warning>) {
        let mut warnings = Vec::new();
        let installed =
            self.installed.iter().flat_map(|folder| packs_in(folder)).map(|path| (path, true));
        let mut found: Vec<_> =
            installed.chain(self.chosen.iter().map(|path| (path.clone(), false))).collect();
        if let Some((extra, _)) = found.get(MAX_PACKS) {
            let message = format!(
                "found {} packs; the limit is {MAX_PACKS}, so the rest are left out",
                found.len()
            );
            warnings.push(Warning::new(&extra.display().to_string(), message));
            found.truncate(MAX_PACKS);
        }
        let order = self.installed.as_deref().map(PackOrder::read).transpose();
        let order = order.map_err(|fault| {
            warnings
                .push(Warning::new(&fault.file, format!("line {}: {}", fault.line, fault.message)))
        });
        let listed = order.ok().flatten().map(|order| order.packs).unwrap_or_default();
        let position = |state: &PackState| {
            listed.iter().position(|each| state.is_installed && each.id == state.pack.manifest.id)
        };

        let read = |(path, is_installed): (PathBuf, bool)| {
            let earlier = earlier.iter().map(|state| &*state.pack).find(|pack| pack.path == path);
            let pack = Arc::new(Pack::read_after(&path, earlier));
            let state = PackState { faults: pack.faults.clone(), pack, is_on: true, is_installed };
            PackState { is_on: position(&state).is_none_or(|at| listed[at].is_on), ..state }
        };
        let mut packs: Vec<PackState> = found.into_par_iter().map(read).collect();
        packs.sort_by_key(|state| position(state).unwrap_or(usize::MAX));
        let real_root = root.canonicalize().ok();
        let own = packs.iter().position(|state| {
            real_root.is_some() && state.pack.path.canonicalize().ok() == real_root
        });
        packs.truncate(own.unwrap_or(usize::MAX));
        for index in 0..packs.len() {
            let id = &packs[index].pack.manifest.id;
            let is_twin = |later: &&PackState| {
                later.is_on && later.faults.is_empty() && later.pack.manifest.id == *id
            };
            if let Some(later) =
                packs[index + 1..].iter().find(is_twin).filter(|_| packs[index].is_on)
            {
                let message = format!(
                    "{} has the id `{id}` too, and is used instead",
                    later.pack.path.display()
                );
                warnings.push(Warning::new(&packs[index].pack.path.display().to_string(), message));
                packs[index].is_on = false;
            }
        }
        (packs, warnings)
    }
}

/// The zip files in `folder`, and its folders that have a manifest, oldest number first.
fn packs_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_pack = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_zip = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"));
        !is_hidden && (is_zip || path.join(paths::MANIFEST).exists())
    };
    let mut paths: Vec<PathBuf> = paths.filter(is_pack).collect();
    paths.sort_by_cached_key(|path| (path.file_stem().map(|stem| stem.len()), path.clone()));
    paths
}
