//! A player's own decks, one file each.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{FolderLock, files};
use crate::content::{Fault, duel::DeckList, write_atomically};

/// The `decks` folder, as it was last read.
#[derive(Clone, Debug)]
pub struct DeckStore {
    folder: PathBuf,
    /// The decks, sorted by name.
    pub decks: Vec<OwnDeck>,
    /// The first fault of each file that could not be read.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnDeck {
    pub path: PathBuf,
    pub list: DeckList,
}

impl DeckStore {
    pub fn open(user_folder: &Path) -> Self {
        let mut deck_store =
            Self { folder: user_folder.join("decks"), decks: Vec::new(), faults: Vec::new() };
        deck_store.refresh();
        deck_store
    }

    /// Another machine's decks, to be shown. It has no folder.
    pub fn lent(decks: Vec<OwnDeck>) -> Self {
        Self { folder: PathBuf::new(), decks, faults: Vec::new() }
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

    /// Saves `list` over the `earlier` deck, and returns its path.
    ///
    /// If there is no earlier deck, or its file has changed meanwhile, a new file is made, so that
    /// nothing is lost.
    pub fn save(&mut self, list: &DeckList, earlier: Option<&OwnDeck>) -> io::Result<PathBuf> {
        let (lock, text) = (FolderLock::take(&self.folder)?, list.to_ron());
        let path = match earlier.filter(|deck| deck.is_unchanged()) {
            Some(deck) => write_atomically(&deck.path, text.as_bytes()).map(|()| deck.path.clone()),
            None => lock.add(&[&self.folder], "deck", files::RON, text.as_bytes()),
        };
        drop(lock);
        self.refresh();
        path
    }

    /// Deletes the deck's file, unless that has changed meanwhile.
    pub fn delete(&mut self, deck: &OwnDeck) -> io::Result<()> {
        let _lock = FolderLock::take(&self.folder)?;
        let deleted = match deck.is_unchanged() {
            true => fs::remove_file(&deck.path),
            false if !deck.path.exists() => Ok(()),
            false => Err(io::Error::other("it has been changed elsewhere, so it is kept")),
        };
        self.refresh();
        deleted
    }
}

impl OwnDeck {
    fn is_unchanged(&self) -> bool {
        files::holds(&self.path, DeckList::read, &self.list)
    }
}
