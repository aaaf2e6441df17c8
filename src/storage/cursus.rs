//! The run of the Cursus Honorum that is under way, and the ranks that have been won, in `cursus.ron`.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::files;
use crate::{
    content::{Fault, read_ron_up_to},
    sim::{
        cursus::{Cursus, Stage},
        duel::Action,
    },
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    pub cursus: Cursus,
    /// Its duel so far, if one has been begun.
    pub duel: Option<SavedDuel>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    pub actions: Vec<Action>,
    /// The duel's checksum after them, which tells whether the cards are still the same.
    pub checksum: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CursusFile {
    format: u32,
    /// For each house, how many ranks it has won.
    #[serde(default)]
    ranks_won: BTreeMap<String, usize>,
    run: Option<SavedRun>,
}

pub struct CursusStore {
    path: PathBuf,
    file: CursusFile,
    /// The run as it was when the file was last read or written.
    stored: Option<SavedRun>,
    /// Why the file could not be read, or last written. One that cannot be read is left as it is.
    pub fault: Option<Fault>,
}

impl CursusStore {
    pub fn open(user_folder: &Path) -> Self {
        let path = user_folder.join("cursus.ron");
        let (file, fault) = read(&path)
            .map_or_else(|fault| (CursusFile::default(), Some(fault)), |file| (file, None));
        Self { path, stored: file.run.clone(), file, fault }
    }

    /// Takes up what another copy of the game has saved, unless there is something unsaved here.
    pub fn refresh(&mut self) {
        if self.file.run == self.stored
            && let Ok(file) = read(&self.path)
        {
            (self.stored, self.file, self.fault) = (file.run.clone(), file, None);
        }
    }

    pub fn run(&self) -> Option<&SavedRun> {
        self.file.run.as_ref()
    }

    /// How many ranks `house` has won.
    pub fn ranks_won_by(&self, house: &str) -> usize {
        self.file.ranks_won.get(house).copied().unwrap_or(0)
    }

    /// How many ranks any house has won, which is the index of the highest that is open.
    pub fn ranks_won(&self) -> usize {
        self.file.ranks_won.values().copied().max().unwrap_or(0)
    }

    /// Puts `run` in place of the last. A run that another copy of the game has saved meanwhile is
    /// left alone, though a win still counts.
    pub fn save(&mut self, run: Option<SavedRun>) {
        if let Some(won) = run.as_ref().map(|run| &run.cursus).filter(|run| run.stage == Stage::Won)
        {
            note_win(&mut self.file, &won.house, won.rank + 1);
        }
        self.file.run = run;
        let saved = files::rewrite(&self.path, 4, || {
            let mut file = read(&self.path)?;
            self.file
                .ranks_won
                .iter()
                .for_each(|(house, &ranks)| note_win(&mut file, house, ranks));
            if file.run == self.stored {
                file.run.clone_from(&self.file.run);
            }
            Ok(file)
        });
        self.fault = match saved {
            Ok(file) if file.run == self.file.run => {
                (self.stored, self.file) = (file.run.clone(), file);
                None
            }
            Ok(_) => Some(fault(&self.path, "another copy of the game has saved its run there")),
            Err(fault) => Some(fault),
        };
    }
}

fn note_win(file: &mut CursusFile, house: &str, ranks: usize) {
    let known = file.ranks_won.entry(house.to_owned()).or_default();
    *known = ranks.max(*known);
}

fn fault(path: &Path, cause: &str) -> Fault {
    Fault::in_file(&path.display().to_string(), cause)
}

fn read(path: &Path) -> Result<CursusFile, Fault> {
    let file: Option<CursusFile> =
        files::read_if_there(path, |path, bytes| read_ron_up_to(FORMAT, path, bytes))?;
    match file.unwrap_or_default() {
        file if file.run.as_ref().is_none_or(|run| run.cursus.is_sound()) => {
            Ok(CursusFile { format: FORMAT, ..file })
        }
        _ => Err(fault(path, "its run has a path, a stage or a number that no run can have")),
    }
}
