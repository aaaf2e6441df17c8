//! The host's content on its way to a guest, who keeps it in memory for that game alone.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Cursor,
};

use serde::{Deserialize, Serialize};

use crate::content::{Content, Files, archive, paths};

/// How all of a host's layers together differ from the built-in content. It has a pack's limits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pack {
    pub id: u64,
    zip: Vec<u8>,
    removed: Vec<String>,
}

impl Pack {
    /// `None` if it would be past the limits.
    pub fn of(files: &Files) -> Option<Self> {
        let built_in = Files::built_in();
        let mut own = files.only(|path| files.get(path) != built_in.get(path));
        // It marks the top of the zip file, which a map called `pack` would otherwise seem to.
        own.insert(paths::MANIFEST, "");
        let removed =
            built_in.iter().map(|(path, _)| path).filter(|path| files.get(path).is_none());
        let (zip, removed): (_, Vec<String>) =
            (archive::write(&own).ok()?, removed.map(str::to_owned).collect());
        let mut hasher = DefaultHasher::new();
        (&zip, &removed).hash(&mut hasher);
        Some(Self { id: hasher.finish(), zip, removed })
    }

    /// Reads and checks it as any other content. The error is its first fault.
    pub fn load(&self) -> Result<Content, String> {
        let (own, mut files) = (archive::read(Cursor::new(&self.zip))?, Files::built_in());
        self.removed.iter().for_each(|path| files.set(path, None));
        own.iter().for_each(|(path, bytes)| files.insert(path, bytes));
        files.set(paths::MANIFEST, None);
        Content::load(files)
            .map_err(|faults| faults.first().map(ToString::to_string).unwrap_or_default())
    }
}
