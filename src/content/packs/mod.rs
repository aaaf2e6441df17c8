//! Packs: layers of content that can be passed around, as a folder or a zip file.

pub mod archive;
mod manifest;
mod places;

use std::{
    io::BufReader,
    path::{Path, PathBuf},
    time::SystemTime,
};

use archive::Unzipped;
pub use manifest::Manifest;
pub use places::{Listed, PackOrder, PackPlaces};

use super::{
    Base, DataFolder, Fault, Files, Sprites, Warning,
    media::sprites::is_image,
    open_regular, paths,
    read::limits::{MAX_PACK_BYTES, too_large},
};

/// A pack's files as they were read, before they are merged or checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub path: PathBuf,
    /// If that cannot be read, it has only the file's name.
    pub manifest: Manifest,
    pub files: Files,
    /// Why it cannot be read.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Warning>,
    /// The size and the time of a zip file, which tell whether it must be read again.
    stamp: Option<(u64, SystemTime)>,
}

impl Pack {
    pub fn read(path: &Path) -> Self {
        Self::read_after(path, None)
    }

    /// Reads a pack, sharing memory with an `earlier` reading of it.
    fn read_after(path: &Path, earlier: Option<&Self>) -> Self {
        let stamp = stamp(path);
        if let Some(earlier) = earlier.filter(|earlier| stamp.is_some() && earlier.stamp == stamp) {
            return earlier.clone();
        }
        let label = path.display().to_string();
        let inside = |file: &str| format!("{label}/{file}");
        let (files, mut faults, warnings) = if path.is_dir() {
            let earlier = earlier.map(|pack| pack.files.clone()).unwrap_or_default();
            let reading = DataFolder::at(path.into()).read(&earlier, MAX_PACK_BYTES);
            let faults = reading
                .faults
                .into_iter()
                .map(|fault| Fault { file: inside(&fault.file), ..fault });
            let warnings = reading
                .warnings
                .iter()
                .map(|each| Warning::new(&inside(&each.file), &each.message));
            (reading.files, faults.collect(), warnings.collect())
        } else {
            match unzip(path) {
                Ok(Unzipped { files, unread }) => {
                    let advice = "this file is not read: content goes in `assets/`, `maps/` and `cards/`, beside one `pack.ron`";
                    (
                        files,
                        Vec::new(),
                        unread.iter().map(|name| Warning::new(&inside(name), advice)).collect(),
                    )
                }
                Err(cause) => (Files::default(), vec![Fault::in_file(&label, cause)], Vec::new()),
            }
        };
        let manifest = match files.get(paths::MANIFEST) {
            Some(bytes) => Manifest::read(&inside(paths::MANIFEST), bytes),
            None if faults.is_empty() => {
                Err(vec![Fault::in_file(&label, "this is not a pack: it has no `pack.ron`")])
            }
            None => Err(Vec::new()),
        };
        let manifest = manifest.unwrap_or_else(|found| {
            faults.extend(found);
            Manifest::called(&path.file_stem().unwrap_or_default().to_string_lossy())
        });
        Self { path: path.to_owned(), manifest, files, faults, warnings, stamp }
    }

    /// Where a picture in `cards/` goes once the cards of the pack called `id` have claimed it.
    pub(super) fn own_path(id: &str, path: &str) -> String {
        path.replacen(paths::CARDS, &format!("{}{id}/", paths::PACK_PICTURES), 1)
    }

    /// The names of those of the pack's pictures that are among the `sprites`.
    pub fn pictures(&self, sprites: &Sprites) -> impl Iterator<Item = String> {
        self.files.iter().filter(|(path, _)| is_image(path)).filter_map(|(path, _)| {
            let names = [&Self::own_path(&self.manifest.id, path), path].map(Sprites::name_of);
            names.into_iter().find(|name| sprites.contains(name))
        })
    }

    /// The files of a pack that changes what the `own` files do, and says nothing else.
    pub fn files_for(own: &Files, manifest: &Manifest, base: &Base) -> Result<Files, Vec<Fault>> {
        let mut files = base.essence(own)?;
        files.insert(paths::MANIFEST, manifest.to_ron());
        Manifest::read(paths::MANIFEST, manifest.to_ron().as_bytes())?;
        Ok(files)
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let file = path.metadata().ok().filter(|file| file.is_file())?;
    Some((file.len(), file.modified().ok()?))
}

fn unzip(path: &Path) -> Result<Unzipped, String> {
    match open_regular(path).map_err(|error| error.to_string())? {
        (_, size) if size > MAX_PACK_BYTES => Err(too_large(MAX_PACK_BYTES)),
        (file, _) => archive::unzip(BufReader::new(file)),
    }
}
