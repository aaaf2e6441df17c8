//! Content files in a zip file. It is read into memory, and never unpacked onto the disk.

use std::io::{Cursor, Read, Seek, Write};

use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use crate::content::{
    Files, MAX_FILE_BYTES, excerpt, paths,
    read::limits::{MAX_FILES, MAX_PACK_BYTES, too_large},
    read::misplaced::PICTURES,
};

/// The content files of a zip file, which may have them all inside one folder.
pub fn read(reader: impl Read + Seek) -> Result<Files, String> {
    unzip(reader).map(|unzipped| unzipped.files)
}

pub(super) struct Unzipped {
    pub files: Files,
    /// The names of the files that look like content, but are not where it is read from.
    pub unread: Vec<String>,
}

pub(super) fn unzip(reader: impl Read + Seek) -> Result<Unzipped, String> {
    let bad = |error: ZipError| format!("this is not a sound zip file: {error}");
    let mut archive = ZipArchive::new(reader).map_err(bad)?;
    if archive.len() > MAX_FILES {
        return Err(format!("found {} files; the limit is {MAX_FILES}", archive.len()));
    }
    let (mut names, mut size) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(bad)?;
        // Some tools on Windows write their own separator.
        let name = entry.name().replace('\\', "/");
        if entry.is_symlink()
            || name.starts_with('/')
            || name.get(1..2) == Some(":")
            || name.split('/').any(|part| part == "..")
        {
            return Err(format!("`{}` leads outside the pack", shown(&name)));
        }
        size = size.saturating_add(entry.size());
        if size > MAX_PACK_BYTES {
            return Err(format!("unpacked, {}", too_large(MAX_PACK_BYTES)));
        }
        names.push(name);
    }
    let roots = names.iter().filter_map(|name| name.strip_suffix(paths::MANIFEST));
    let root =
        roots.filter(|root| root.is_empty() || root.ends_with('/')).min_by_key(|root| root.len());

    let (mut files, mut unread) = (Files::default(), Vec::new());
    for (index, name) in names.iter().enumerate() {
        let Some(path) = name
            .strip_prefix(root.unwrap_or_default())
            .map(key)
            .filter(|path| Files::can_hold(path))
        else {
            unread.extend(looks_like_content(name).then(|| name.clone()));
            continue;
        };
        let in_file = |cause: String| format!("`{}`: {cause}", shown(&path));
        let entry = archive.by_index(index).map_err(|error| in_file(bad(error)))?;
        let (size, mut bytes) = (entry.size(), Vec::new());
        if size > MAX_FILE_BYTES {
            return Err(in_file(too_large(MAX_FILE_BYTES)));
        }
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| in_file(error.to_string()))?;
        if bytes.len() as u64 > size {
            return Err(in_file("it is larger than the zip file says".into()));
        }
        files.insert(&path, bytes);
    }
    Ok(Unzipped { files, unread })
}

fn looks_like_content(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_hidden = name.split('/').any(|part| part.starts_with('.') && part != ".");
    let is_among_content = name.split('/').any(|part| ["assets", "maps", "cards"].contains(&part));
    let endings = name.rsplit('/').next().unwrap_or_default().split('.').skip(1);
    let is_meant = |ending| {
        ["ron", "ftl"].contains(&ending) || (is_among_content && PICTURES.contains(&ending))
    };
    !is_hidden && !name.ends_with(".bak") && { endings }.any(is_meant)
}

/// A name as [`Files`] spells it, with its extension in lower case.
fn key(name: &str) -> String {
    name.rsplit_once('.')
        .map_or(name.to_owned(), |(stem, end)| format!("{stem}.{}", end.to_lowercase()))
}

fn shown(name: &str) -> String {
    excerpt(name).replace(char::is_control, " ")
}

/// A zip file of the `files`. The same files always give the same bytes.
pub fn write(files: &Files) -> Result<Vec<u8>, String> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let written = files.iter().try_for_each(|(path, bytes)| {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes).map_err(ZipError::from)
    });
    let bytes =
        written.and_then(|()| archive.finish()).map_err(|error| error.to_string())?.into_inner();
    // What is past the limits is refused now, and not by whoever is given it.
    read(Cursor::new(&bytes)).map(|_| bytes)
}
