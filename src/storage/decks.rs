//! A player's own decks, one file each.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::content::{Fault, cards::DeckList, read_limited, write_atomically};

/// The `decks` folder, as it was last read.
#[derive(Clone, Debug)]
pub struct DeckBox {
    folder: PathBuf,
    /// In the order of their names.
    pub decks: Vec<OwnDeck>,
    /// The first fault of each file that could not be read.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnDeck {
    pub path: PathBuf,
    pub list: DeckList,
}

impl DeckBox {
    pub fn open(user_folder: &Path) -> Self {
        let mut deck_box =
            Self { folder: user_folder.join("decks"), decks: Vec::new(), faults: Vec::new() };
        deck_box.refresh();
        deck_box
    }

    pub fn refresh(&mut self) {
        (self.decks, self.faults) = Default::default();
        let paths = match fs::read_dir(&self.folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return,
            Err(error) => {
                return self.faults.push(Fault::in_file(&self.folder.display().to_string(), error));
            }
        };
        for path in paths.filter(|path| is_deck(path)) {
            match read(&path) {
                Ok(list) => self.decks.push(OwnDeck { path, list }),
                Err(fault) => self.faults.push(fault),
            }
        }
        self.decks.sort_by_key(|deck| (deck.list.name.to_lowercase(), deck.path.clone()));
    }

    pub fn get(&self, path: &Path) -> Option<&OwnDeck> {
        self.decks.iter().find(|deck| deck.path == path)
    }

    /// Saves `list` over the `earlier` deck, and returns its file.
    ///
    /// If there is none, or its file has changed meanwhile, it gets a new file, so that nothing is lost.
    pub fn save(&mut self, list: &DeckList, earlier: Option<&OwnDeck>) -> io::Result<PathBuf> {
        let unchanged =
            earlier.filter(|deck| read(&deck.path).is_ok_and(|found| found == deck.list));
        let path = unchanged.map_or_else(|| self.free_path(), |deck| deck.path.clone());
        write_atomically(&path, list.to_ron().as_bytes())?;
        self.refresh();
        Ok(path)
    }

    pub fn delete(&mut self, deck: &OwnDeck) -> io::Result<()> {
        fs::remove_file(&deck.path)?;
        self.refresh();
        Ok(())
    }

    /// A deck's name is any text at all, so its file is numbered instead.
    fn free_path(&self) -> PathBuf {
        let mut paths = (1_u64..).map(|number| self.folder.join(format!("deck-{number}.ron")));
        paths.find(|path| path.symlink_metadata().is_err()).expect("numbers do not run out")
    }
}

fn is_deck(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

fn read(path: &Path) -> Result<DeckList, Fault> {
    let name = path.display().to_string();
    let bytes = read_limited(path).map_err(|error| Fault::in_file(&name, error))?;
    DeckList::read(&name, &bytes).map_err(|mut faults| faults.swap_remove(0))
}
