//! The built-in content of each release. A whole copy of a file is compared with the edition that
//! it was copied from, to find what its author changed.

use std::{io::Cursor, sync::LazyLock};

use crate::content::{Files, packs::archive, read::source::Source};

/// The content of each earlier release, oldest first. The built-in content is the next edition.
static EARLIER: [LazyLock<Files>; 1] = [LazyLock::new(|| {
    archive::read(Cursor::new(include_bytes!("edition-1.zip")))
        .expect("the tests open every edition")
})];

pub(super) const CURRENT: usize = EARLIER.len() + 1;

/// The files of the edition with that `number`, counted from 1.
pub fn edition(number: usize) -> Option<Files> {
    let earlier = EARLIER.get(number.checked_sub(1)?).map(|files| Files::clone(files));
    earlier.or_else(|| (number == CURRENT).then(Files::built_in))
}

/// The text of the file at `path` in each edition that has it, newest first.
pub(super) fn versions(path: &str) -> impl Iterator<Item = String> {
    let editions = (1..=CURRENT).rev().filter(move |_| Files::is_built_in(path));
    editions.filter_map(move |number| text(number, path))
}

pub(super) fn text(number: usize, path: &str) -> Option<String> {
    let bytes = match EARLIER.get(number - 1) {
        Some(files) if Files::is_built_in(path) => files.shared(path),
        _ => Files::built_in_file(path),
    };
    Some(Source::new(path, &bytes?).text().to_owned())
}

/// A built-in file as it is exported: with its `edition`, unless it is the same in the first.
pub(in crate::content) fn stamped(path: &str, bytes: &[u8]) -> Vec<u8> {
    const FORMAT: &str = "format: 1,";
    if !path.ends_with(".ron") || EARLIER[0].get(path) == Some(bytes) {
        return bytes.to_vec();
    }
    let stamp = format!("{FORMAT} edition: {CURRENT},");
    String::from_utf8_lossy(bytes).replacen(FORMAT, &stamp, 1).into()
}
