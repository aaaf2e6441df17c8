//! Festivals that are under way, one file each.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{FolderLock, files};
use crate::{
    content::{FORMAT, Fault, MAX_NUMBER, Talent, read_ron, write_atomically},
    seats::{SEATS, TeamId},
};

const STEM: &str = "festival";

/// All that a Festival needs to go on between two events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FestivalRecord {
    format: u32,
    pub seed: u64,
    pub map: String,
    pub seats: [SavedSeat; SEATS],
    pub talents: [Talent; SEATS],
    pub teams: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SavedSeat {
    Nobody,
    IdleBot,
    RandomBot,
    EasyBot,
    NormalBot,
    HardBot,
    /// A person at the keyboard's left half. Like `RightHand` and `Pad`, it holds their number.
    LeftHand(u8),
    RightHand(u8),
    Pad(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub team: TeamId,
    /// The kitchen's result. Its score is in points.
    pub kitchen: Option<Earned>,
    /// The duel's result. Its score is 1 for a win, 0 for a draw and -1 for a loss.
    pub duel: Option<Earned>,
    /// The arena's result. Its score is the team's mean favour, in tenths.
    pub arena: Option<Earned>,
    /// The dishes that the team takes into its duel, each with its points.
    pub dishes: Vec<(String, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earned {
    pub score: i32,
    pub laurels: u32,
}

impl Standing {
    pub fn events(&self) -> [Option<Earned>; 3] {
        [self.kitchen, self.duel, self.arena]
    }

    pub fn laurels(&self) -> u32 {
        self.events().into_iter().flatten().map(|earned| earned.laurels).sum()
    }
}

impl FestivalRecord {
    /// The record of a Festival before its first event.
    pub fn new(
        seed: u64,
        map: String,
        seats: [SavedSeat; SEATS],
        talents: [Talent; SEATS],
    ) -> Self {
        let teams = seated(&seats).map(|team| Standing {
            team,
            kitchen: None,
            duel: None,
            arena: None,
            dishes: Vec::new(),
        });
        Self { format: FORMAT, seed, map, teams: teams.collect(), seats, talents }
    }

    /// Why no real Festival could have made this record. `None` if it is valid.
    fn flaw(&self) -> Option<&'static str> {
        let done =
            |event: usize| self.teams.iter().filter(|team| team.events()[event].is_some()).count();
        let (all, mut earned) =
            (self.teams.len(), self.teams.iter().flat_map(Standing::events).flatten());
        let is_in_order = matches!([0, 1, 2].map(done), [0, 0, 0])
            || (done(0) == all && (done(2) == 0 || [done(1), done(2)] == [all; 2]));
        if all < 2 || !self.teams.iter().map(|standing| standing.team).eq(seated(&self.seats)) {
            Some("its teams are not those of its seats")
        } else if earned.any(|earned| earned.laurels > MAX_NUMBER)
            || self.teams.iter().any(|team| team.dishes.len() > 100)
        {
            Some("a team has more than it could have earned")
        } else {
            (!is_in_order).then_some("its events are out of order")
        }
    }
}

fn seated(seats: &[SavedSeat; SEATS]) -> impl Iterator<Item = TeamId> {
    TeamId::all().filter(|team| team.pair().any(|chef| seats[chef.index()] != SavedSeat::Nobody))
}

/// A Festival's file, and what it held when this copy of the game last read or wrote it.
#[derive(Clone, Debug)]
pub struct SavedFestival {
    pub path: PathBuf,
    pub record: FestivalRecord,
}

impl SavedFestival {
    fn is_unchanged(&self) -> bool {
        files::holds(&self.path, parse, &self.record)
    }
}

/// The `festivals` folder, as it was last read.
#[derive(Clone, Debug)]
pub struct FestivalStore {
    folder: PathBuf,
    /// The saved Festival that was begun last.
    pub latest: Option<SavedFestival>,
    pub faults: Vec<Fault>,
}

impl FestivalStore {
    pub fn open(user_folder: &Path) -> Self {
        let mut archive =
            Self { folder: user_folder.join("festivals"), latest: None, faults: Vec::new() };
        archive.refresh();
        archive
    }

    pub fn refresh(&mut self) {
        let (records, faults) = files::read_all(&self.folder, parse);
        let latest = records.into_iter().max_by_key(|(path, _)| files::number(path, STEM));
        self.latest = latest.map(|(path, record)| SavedFestival { path, record });
        self.faults = faults;
    }

    /// Saves over the `earlier` file, or to a new one if there is none or it has changed meanwhile.
    pub fn save(
        &self,
        record: &FestivalRecord,
        earlier: Option<&SavedFestival>,
    ) -> io::Result<SavedFestival> {
        let text = ron::ser::to_string_pretty(record, ron::ser::PrettyConfig::new().depth_limit(3))
            .map_err(io::Error::other)?;
        let lock = FolderLock::take(&self.folder)?;
        let path = match earlier.filter(|saved| saved.is_unchanged()) {
            Some(SavedFestival { path, .. }) => {
                write_atomically(path, text.as_bytes()).map(|()| path.clone())?
            }
            None => lock.add(&[&self.folder], STEM, files::RON, text.as_bytes())?,
        };
        Ok(SavedFestival { path, record: record.clone() })
    }

    /// Removes a Festival that is over, unless its file has changed meanwhile.
    pub fn discard(&self, saved: &SavedFestival) -> io::Result<()> {
        let _lock = FolderLock::take(&self.folder)?;
        if saved.is_unchanged() { fs::remove_file(&saved.path) } else { Ok(()) }
    }
}

fn parse(path: &str, bytes: &[u8]) -> Result<FestivalRecord, Vec<Fault>> {
    let record: FestivalRecord = read_ron(path, bytes)?;
    record.flaw().map_or(Ok(record), |flaw| Err(vec![Fault::in_file(path, flaw)]))
}
