//! `circenses pack`

use std::{
    fmt,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand};
use serde::Serialize;

use super::{Failure, Output, check, output::remark, user_folder};
use crate::{
    content::{DataFolder, Fault, FolderError, Library, Manifest, Overlap, Pack, paths},
    storage::{PackError, PackStore, write_pack},
};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Make a pack of what a data folder changes
    Make(MakeOptions),
    /// Install a pack, or a new version of one
    Add {
        /// A zip file or a folder, with a pack.ron
        file: PathBuf,
    },
    /// List the packs, lowest first, and the values that more than one of them sets
    List,
    /// Remove an installed pack
    Remove {
        /// Its id, as `pack list` shows it
        id: String,
    },
}

#[derive(Args)]
pub(super) struct MakeOptions {
    /// The data folder
    dir: PathBuf,
    /// The zip file to write
    file: PathBuf,
    /// [default: that of the folder's pack.ron, or else the file's name]
    #[arg(long)]
    id: Option<String>,
    /// [default: that of the folder's pack.ron, or else the file's name]
    #[arg(long)]
    name: Option<String>,
    /// [default: that of the folder's pack.ron, or else 1]
    #[arg(long)]
    version: Option<String>,
    /// [default: that of the folder's pack.ron]
    #[arg(long)]
    author: Option<String>,
}

/// What was done with one pack.
#[derive(Serialize)]
struct Receipt {
    #[serde(flatten)]
    manifest: Manifest,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    files: Vec<String>,
    #[serde(skip)]
    outcome: String,
}

#[derive(Serialize)]
struct Listing<'a> {
    packs: Vec<Row<'a>>,
    overlaps: &'a [Overlap],
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    manifest: &'a Manifest,
    path: String,
    on: bool,
    errors: &'a [Fault],
}

pub(super) fn run(folder: DataFolder, command: Command, output: Output) -> Result<(), Failure> {
    let store = PackStore::new(&user_folder()?);
    let receipt = |manifest, outcome| Receipt { manifest, files: Vec::new(), outcome };
    let done = match command {
        Command::List => return list(&Library::open(&folder), output),
        Command::Make(options) => make(options, &folder, output)?,
        Command::Add { file } if !file.exists() => return Err(FolderError::NoPack(file).into()),
        Command::Add { file } => store.add(&file).map(|pack| {
            pack.warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
            receipt(pack.manifest, "is installed".into())
        }),
        Command::Remove { id } => {
            let pack = store.packs().into_iter().rfind(|state| state.pack.manifest.id == id);
            store.remove(&id).map(|kept| {
                let place = kept.map(|path| format!(", and its folder is now {}", path.display()));
                let manifest =
                    pack.map_or(Manifest::called(&id), |state| state.pack.manifest.clone());
                receipt(manifest, format!("is removed{}", place.unwrap_or_default()))
            })
        }
    };
    match done {
        Ok(receipt) => Ok(output.print(&receipt)?),
        Err(PackError::Faults(faults)) => Err(output.refuse(faults)),
        Err(PackError::Unknown(message)) => Err(Failure::Usage(message)),
        Err(other) => Err(other.into()),
    }
}

fn make(
    options: MakeOptions,
    usual: &DataFolder,
    output: Output,
) -> Result<Result<Receipt, PackError>, Failure> {
    let MakeOptions { dir, file, id, name, version, author } = options;
    // A slip in the order of the arguments must not cost anybody a file.
    if file.exists() && !is_a_pack(&file) {
        return Err(Failure::Usage(format!(
            "{} is there already, and is not a pack",
            file.display()
        )));
    }
    let mut folder = DataFolder::locate(Some(dir))?;
    let mut library = Library::open(&folder);
    if !library.faults.is_empty() {
        folder.packs = usual.packs.clone();
        library = Library::open(&folder);
    }
    if !library.faults.is_empty() {
        check::report(&library, output)?;
    }
    library.warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
    let own = match library.files.get(paths::MANIFEST) {
        Some(bytes) => {
            Manifest::read(paths::MANIFEST, bytes).map_err(|faults| output.refuse(faults))?
        }
        None => Manifest::called(&file.file_stem().unwrap_or_default().to_string_lossy()),
    };
    let manifest = Manifest {
        id: id.unwrap_or(own.id),
        name: name.unwrap_or(own.name),
        version: version.unwrap_or(own.version),
        author: author.unwrap_or(own.author),
        ..own
    };
    Manifest::read("", manifest.to_ron().as_bytes())
        .map_err(|mut faults| Failure::Usage(faults.swap_remove(0).message))?;
    Ok(write_pack(&file, &library.files, &manifest, &library).map(|files| Receipt {
        manifest,
        files: files.iter().map(|(path, _)| path.to_owned()).collect(),
        outcome: format!(
            "is written to {}{}",
            file.display(),
            if files.iter().count() == 1 { ", but it changes nothing" } else { "" }
        ),
    }))
}

fn is_a_pack(file: &Path) -> bool {
    file.is_file()
        && (file.metadata().is_ok_and(|file| file.len() == 0) || Pack::read(file).faults.is_empty())
}

fn list(library: &Library, output: Output) -> Result<(), Failure> {
    let rows = library.base.packs.iter().map(|state| Row {
        manifest: &state.pack.manifest,
        path: state.pack.path.display().to_string(),
        on: state.is_on,
        errors: &state.faults,
    });
    Ok(output.print(&Listing { packs: rows.collect(), overlaps: &library.overlaps })?)
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.files
            .iter()
            .try_for_each(|file| writeln!(f, "{}", file.replace(char::is_control, " ")))?;
        write!(f, "The pack `{}` {}.", self.manifest.id, self.outcome)
    }
}

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.packs.iter().map(|row| row.manifest.id.chars().count()).max().unwrap_or(0);
        for Row { manifest: Manifest { id, name, version, author, .. }, on, errors, .. } in
            &self.packs
        {
            let state = if !errors.is_empty() {
                "left out"
            } else if *on {
                "on"
            } else {
                "off"
            };
            let by = if author.is_empty() { String::new() } else { format!(", by {author}") };
            writeln!(f, "{id:width$}  {state:8}  {name} {version}{by}")?;
            errors.first().iter().try_for_each(|fault| writeln!(f, "    {fault}"))?;
        }
        self.overlaps.iter().try_for_each(|overlap| writeln!(f, "{overlap}"))?;
        write!(f, "Packs: {}.", self.packs.len())
    }
}
