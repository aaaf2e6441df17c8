//! Everybody who has given a name, with their character and lifetime figures, in `profiles.ron`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files;
use crate::{
    content::{Fault, read_ron_up_to},
    people::{Character, Name},
};

const FORMAT: u32 = 1;
pub const MOST_PROFILES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Name,
    pub character: Character,
    #[serde(default)]
    pub figures: Figures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Figures {
    /// Matches of any game that were played to the end, in a Festival too.
    pub games: u32,
    pub wins: u32,
    /// Festivals won.
    pub crowns: u32,
    pub dishes: u32,
    /// Gladiators felled.
    pub kills: u32,
}

impl Figures {
    /// One game, and nothing else.
    pub fn game(is_won: bool) -> Self {
        Self { games: 1, wins: is_won.into(), ..Self::default() }
    }

    fn plus(self, more: Self) -> Self {
        Self {
            games: self.games.saturating_add(more.games),
            wins: self.wins.saturating_add(more.wins),
            crowns: self.crowns.saturating_add(more.crowns),
            dishes: self.dishes.saturating_add(more.dishes),
            kills: self.kills.saturating_add(more.kills),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ProfilesFile {
    format: u32,
    profiles: Vec<Profile>,
}

/// The profiles, as they were last read or written.
#[derive(Clone, Debug)]
pub struct ProfileStore {
    folder: PathBuf,
    /// Those who played last come first.
    pub profiles: Vec<Profile>,
    /// Why the file could not be read, or last written. One that cannot be read is left as it is.
    pub fault: Option<Fault>,
}

impl ProfileStore {
    pub fn open(user_folder: &Path) -> Self {
        let mut store = Self { folder: user_folder.to_owned(), profiles: Vec::new(), fault: None };
        match store.read() {
            Ok(profiles) => store.profiles = profiles,
            Err(fault) => store.fault = Some(fault),
        }
        store
    }

    pub fn find(&self, name: Name) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.name.is_like(name))
    }

    /// Adds each one's figures to those under the same name, and remembers the character. Those
    /// with no name are passed over.
    pub fn add(&mut self, news: &[Profile]) {
        if news.iter().all(|new| new.name.is_empty()) {
            return;
        }
        let mut is_full = false;
        self.change(|profiles| {
            for &new in news.iter().filter(|new| !new.name.is_empty()) {
                let old = profiles.iter().position(|old| old.name.is_like(new.name));
                if old.is_none() && profiles.len() >= MOST_PROFILES {
                    is_full = true;
                    continue;
                }
                let figures = old.map(|index| profiles.remove(index).figures).unwrap_or_default();
                profiles.insert(0, Profile { figures: figures.plus(new.figures), ..new });
            }
        });
        if is_full {
            self.fault = Some(self.fault(format!(
                "a new name needs another forgotten; the limit is {MOST_PROFILES}"
            )));
        }
    }

    pub fn forget(&mut self, name: Name) {
        self.change(|profiles| profiles.retain(|profile| !profile.name.is_like(name)));
    }

    fn path(&self) -> PathBuf {
        self.folder.join("profiles.ron")
    }

    fn read(&self) -> Result<Vec<Profile>, Fault> {
        let parse = |path: &str, bytes: &[u8]| read_ron_up_to::<ProfilesFile>(FORMAT, path, bytes);
        let profiles =
            files::read_if_there(&self.path(), parse)?.map_or(Vec::new(), |file| file.profiles);
        match profiles.len() {
            ..=MOST_PROFILES => Ok(profiles),
            count => {
                Err(self
                    .fault(format!("{count} profiles are too many; the limit is {MOST_PROFILES}")))
            }
        }
    }

    fn fault(&self, cause: impl ToString) -> Fault {
        Fault::in_file(&self.path().display().to_string(), cause.to_string())
    }

    /// Changes the file as it is now, so that what another copy of the game has saved stays.
    fn change(&mut self, change: impl FnOnce(&mut Vec<Profile>)) {
        let saved = files::rewrite(&self.path(), 2, || {
            let mut file = ProfilesFile { format: FORMAT, profiles: self.read()? };
            change(&mut file.profiles);
            Ok(file)
        });
        match saved {
            Ok(file) => (self.profiles, self.fault) = (file.profiles, None),
            Err(fault) => self.fault = Some(fault),
        }
    }
}
