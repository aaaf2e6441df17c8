//! `circenses import cards`

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use clap::Subcommand;
use serde::Serialize;

use super::{Failure, Output, check};
use crate::content::{
    DataFolder, Fault, FolderError, Library,
    duel::import::{Import, ImportedCard, ListedNote, Note},
    excerpt, read_limited, write_atomically,
};

#[derive(Subcommand)]
pub(super) enum Subject {
    /// Turn a card manager's JSON into cards/imported/NAME.ron, in the data folder
    Cards {
        /// A list of cards, one card, or an object with cards, spells, tags and alterations
        file: PathBuf,
        /// Replace a different import of that name, and keep the old file as a .bak
        #[arg(long)]
        replace: bool,
    },
}

#[derive(Serialize)]
struct Report {
    file: PathBuf,
    /// False if the file held this very import already.
    written: bool,
    backup: Option<PathBuf>,
    cards: Vec<ImportedCard>,
    notes: Vec<ListedNote>,
}

/// Why nothing was written.
#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    errors: Vec<Fault>,
}

pub(super) fn run(folder: &DataFolder, subject: Subject, output: Output) -> Result<(), Failure> {
    let Subject::Cards { file, replace } = subject;
    let name = file.display().to_string();
    let refuse = |errors: Vec<Fault>| {
        let refusal = Refusal { errors };
        match output.json.then(|| output.print(&refusal)) {
            Some(Err(error)) => error.into(),
            _ => Failure::Import(refusal),
        }
    };
    let bytes = read_limited(&file).map_err(|error| refuse(vec![Fault::in_file(&name, error)]))?;

    let key = Import::path_for(&file.file_stem().unwrap_or_default().to_string_lossy());
    let library = Library::open(folder);
    // A fault in the file that is to be replaced is no obstacle.
    if library.faults.iter().any(|fault| fault.file != key) {
        check::report(&library, output)?;
    }
    let Import { ron, cards, notes } =
        Import::of(&name, &bytes, &library.content, &key).map_err(refuse)?;

    let path = folder.path_of(&key);
    let earlier = match read_limited(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        earlier => Some(earlier.map_err(|error| refuse(vec![Fault::in_file(&key, error)]))?),
    };
    let is_new = earlier.as_deref() != Some(ron.as_bytes());
    let backup = match earlier.filter(|_| is_new) {
        Some(_) if !replace => {
            let message =
                "this file holds something else; `--replace` overwrites it, and keeps a .bak";
            return Err(refuse(vec![Fault::in_file(&key, message)]));
        }
        Some(earlier) => Some(write(backup_path(&path), &earlier)?),
        None => None,
    };
    let file = if is_new { write(path, ron.as_bytes())? } else { path };
    Ok(output.print(&Report { file, written: is_new, backup, cards, notes })?)
}

fn write(path: PathBuf, bytes: &[u8]) -> Result<PathBuf, FolderError> {
    match write_atomically(&path, bytes) {
        Ok(()) => Ok(path),
        Err(source) => Err(FolderError::Write { path, source }),
    }
}

/// The first free path for a backup of the RON file at `path`.
fn backup_path(path: &Path) -> PathBuf {
    let mut paths = (1_u64..).map(|number| path.with_extension(format!("ron-{number}.bak")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("some number is free")
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.errors.iter().map(check::quoted).collect::<Vec<_>>().join("\n"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for ListedNote { about, id, note } in &self.notes {
            let mut original = excerpt(&note.original);
            if original.len() < note.original.len() {
                original.push('…');
            }
            let owner = format!("{} {id}", about.name());
            let line = format!("{}: {}", owner.trim_end(), Note { original, ..note.clone() });
            // A file's text must not send control codes to the terminal.
            writeln!(f, "{}", line.replace(char::is_control, " "))?;
        }
        let unfinished = self.cards.iter().filter(|card| card.unfinished);
        let unfinished: Vec<&str> = unfinished.map(|card| &*card.id).collect();
        writeln!(f, "cards       {}", self.cards.len())?;
        if !unfinished.is_empty() {
            writeln!(f, "unfinished  {}: {}", unfinished.len(), unfinished.join(", "))?;
        }
        if let Some(backup) = &self.backup {
            writeln!(f, "The old file is kept as {}", backup.display())?;
        }
        let outcome = if self.written { "Written to" } else { "This import is already in" };
        write!(f, "{outcome} {}", self.file.display())
    }
}
