//! Each party's way along the campaigns, and the best runs of the Feast, in `progress.ron`.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::files;
use crate::{
    content::{Fault, read_ron_up_to},
    people::Name,
    sim::road::Progress,
};

const FORMAT: u32 = 1;
/// How many runs are kept of all time, and how many of the latest daily Feast.
const BEST_RUNS: usize = 10;

/// It is random, so that two copies of the game never give two parties the same one.
pub type PartyId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub id: PartyId,
    /// Those who last played, as far as they gave names.
    pub names: Vec<Name>,
    pub progress: Progress,
}

/// A run of the Feast, as far as it came.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// Tells it from other runs on the same seed.
    pub id: u32,
    pub seed: u64,
    /// For a daily Feast, its day since 1970, in UTC.
    pub day: Option<u64>,
    pub courses: usize,
    pub points: i32,
    pub chefs: usize,
    pub names: Vec<Name>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProgressFile {
    format: u32,
    #[serde(default)]
    parties: Vec<Party>,
    #[serde(default)]
    runs: Vec<Run>,
}

/// A change that has not reached the file yet.
type Change = Box<dyn Fn(&mut ProgressFile) + Send + Sync>;

pub struct ProgressStore {
    path: PathBuf,
    file: ProgressFile,
    /// They count meanwhile, and are tried again with the next.
    unsaved: Vec<Change>,
    /// Why the file could not be read, or last written. One that cannot be read is left as it is.
    pub fault: Option<Fault>,
}

impl ProgressStore {
    pub fn open(user_folder: &Path) -> Self {
        let path = user_folder.join("progress.ron");
        let (file, fault) = read(&path)
            .map_or_else(|fault| (ProgressFile::default(), Some(fault)), |file| (file, None));
        Self { path, file, unsaved: Vec::new(), fault }
    }

    /// Another machine's party and runs, to be shown. It has no file.
    pub fn lent(party: Option<Party>, runs: Vec<Run>) -> Self {
        let file = ProgressFile { format: FORMAT, parties: party.into_iter().collect(), runs };
        Self { path: PathBuf::new(), file, unsaved: Vec::new(), fault: None }
    }

    /// The one that played last comes first.
    pub fn parties(&self) -> &[Party] {
        &self.file.parties
    }

    pub fn party(&self, id: PartyId) -> Option<&Party> {
        self.parties().iter().find(|party| party.id == id)
    }

    /// The best comes first.
    pub fn runs(&self) -> &[Run] {
        &self.file.runs
    }

    /// Changes a party's progress, and adds the party if it is new.
    pub fn advance(
        &mut self,
        id: PartyId,
        names: Vec<Name>,
        change: impl Fn(&mut Progress) + Send + Sync + 'static,
    ) {
        self.change(Box::new(move |file| {
            let old = file.parties.extract_if(.., |party| party.id == id).next();
            let mut party = old.unwrap_or(Party { id, ..Party::default() });
            change(&mut party.progress);
            if !names.is_empty() {
                party.names.clone_from(&names);
            }
            file.parties.insert(0, party);
        }));
    }

    pub fn forget(&mut self, id: PartyId) {
        self.change(Box::new(move |file| file.parties.retain(|party| party.id != id)));
    }

    /// Adds a run, in place of any earlier state of it, and lets the worst go.
    pub fn add_run(&mut self, run: Run) {
        self.change(Box::new(move |file| {
            file.runs.retain(|old| old.id != run.id);
            file.runs.push(run.clone());
            file.runs.sort_by_key(|run| Reverse((run.courses, run.points)));
            let (latest, mut ranks) = (file.runs.iter().filter_map(|run| run.day).max(), [0, 0]);
            file.runs.retain(|run| {
                let is_of_the_day = run.day.is_some() && run.day == latest;
                ranks = [ranks[0] + 1, ranks[1] + usize::from(is_of_the_day)];
                ranks[0] <= BEST_RUNS || (is_of_the_day && ranks[1] <= BEST_RUNS)
            });
        }));
    }

    fn change(&mut self, change: Change) {
        change(&mut self.file);
        self.unsaved.push(change);
        let saved = files::rewrite(&self.path, 5, || {
            let mut file = read(&self.path)?;
            self.unsaved.iter().for_each(|change| change(&mut file));
            Ok(file)
        });
        match saved {
            Ok(file) => (self.file, self.unsaved, self.fault) = (file, Vec::new(), None),
            Err(fault) => self.fault = Some(fault),
        }
    }
}

fn read(path: &Path) -> Result<ProgressFile, Fault> {
    let file = files::read_if_there(path, |path, bytes| read_ron_up_to(FORMAT, path, bytes))?;
    Ok(ProgressFile { format: FORMAT, ..file.unwrap_or_default() })
}
