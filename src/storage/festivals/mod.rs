//! Festivals that are under way, one file each.

mod format1;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{DeckChoice, FolderLock, files};
use crate::{
    content::{Fault, Talent, read_ron_up_to, write_atomically},
    people::Participant,
    seats::{SEATS, TEAMS},
    sim::festival::Festival,
};

const STEM: &str = "festival";
const FORMAT: u32 = 2;

/// All that a Festival needs to go on between two events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FestivalRecord {
    format: u32,
    pub festival: Festival,
    pub seats: [SavedSeat; SEATS],
    pub talents: [Talent; SEATS],
    pub people: Vec<Participant>,
    /// The deck that each team has chosen. With none, it is dealt one.
    pub decks: [Option<DeckChoice>; TEAMS],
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

impl FestivalRecord {
    pub fn new(festival: Festival, seats: [SavedSeat; SEATS], talents: [Talent; SEATS]) -> Self {
        Self {
            format: FORMAT,
            festival,
            seats,
            talents,
            people: Vec::new(),
            decks: Default::default(),
        }
    }

    /// Why no real Festival could have made this record. `None` if it is valid.
    fn flaw(&self) -> Option<&'static str> {
        let filled = (0..SEATS).filter(|&seat| self.seats[seat] != SavedSeat::Nobody);
        let agree = filled.eq(self.festival.seats.iter().map(|seat| seat.index()));
        self.festival.flaw().or((!agree).then_some("its teams are not those of its seats"))
    }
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
        let text = ron::ser::to_string_pretty(record, ron::ser::PrettyConfig::new().depth_limit(4))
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
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let refuse = |flaw: &str| vec![Fault::in_file(path, flaw)];
    let record: FestivalRecord = match read_ron_up_to::<Header>(FORMAT, path, bytes)?.format {
        1 => read_ron_up_to::<format1::Record>(1, path, bytes)?.upgrade().map_err(refuse)?,
        _ => read_ron_up_to(FORMAT, path, bytes)?,
    };
    record.flaw().map_or(Ok(record), |flaw| Err(refuse(flaw)))
}
