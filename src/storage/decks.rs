//! A player's own decks, one file each.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::files;
use crate::content::{Fault, cards::DeckList, write_atomically};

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
        let (decks, faults) = files::read_all(&self.folder, DeckList::read);
        (self.decks, self.faults) =
            (decks.into_iter().map(|(path, list)| OwnDeck { path, list }).collect(), faults);
        self.decks.sort_by_key(|deck| deck.list.name.to_lowercase());
    }

    pub fn get(&self, path: &Path) -> Option<&OwnDeck> {
        self.decks.iter().find(|deck| deck.path == path)
    }

    /// Saves `list` over the `earlier` deck, and returns its file.
    ///
    /// If there is none, or its file has changed meanwhile, it gets a new file, so that nothing is lost.
    pub fn save(&mut self, list: &DeckList, earlier: Option<&OwnDeck>) -> io::Result<PathBuf> {
        let unchanged = earlier.filter(|deck| {
            files::read(&deck.path, DeckList::read).is_ok_and(|found| found == deck.list)
        });
        let path = unchanged.map_or_else(
            || files::new_path(&[&self.folder], "deck", files::RON),
            |deck| deck.path.clone(),
        );
        write_atomically(&path, list.to_ron().as_bytes())?;
        self.refresh();
        Ok(path)
    }

    pub fn delete(&mut self, deck: &OwnDeck) -> io::Result<()> {
        fs::remove_file(&deck.path)?;
        self.refresh();
        Ok(())
    }
}
