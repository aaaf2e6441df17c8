//! The messages that layers add to the built-in text, or change in it.

use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
    sync::Arc,
};

use super::{Layer, editions};
use crate::content::{Files, Language, read::source::Source};

#[derive(Clone, Debug)]
pub(super) struct Message {
    /// The message's lines, its id included.
    text: Arc<str>,
    pub layer: Arc<Layer>,
    pub path: Arc<str>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Messages(pub BTreeMap<(Language, String), Message>);

/// Each message or term of a Fluent file: its id, and the range of its lines.
fn entries(text: &str) -> Vec<(&str, Range<usize>)> {
    let (mut entries, mut start, mut is_open) = (Vec::<(&str, Range<usize>)>::new(), 0, false);
    for line in text.split_inclusive('\n') {
        let is_in_id = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
        let rest = line.trim_start_matches('\u{FEFF}');
        let (begin, end) = (start + line.len() - rest.len(), start + line.trim_end().len());
        let id = &rest[..rest.len() - rest.trim_start_matches(is_in_id).len()];
        if !id.is_empty() && rest[id.len()..].trim_start().starts_with('=') {
            entries.push((id, begin..end));
            is_open = true;
        } else if rest.starts_with('#') {
            is_open = false;
        } else if let Some((_, lines)) = entries.last_mut().filter(|_| is_open && end > begin) {
            lines.end = end;
        }
        start += line.len();
    }
    entries
}

impl Messages {
    /// Adds a file's messages, and returns each different one that they replace, with its id.
    pub fn lay(
        &mut self,
        language: Language,
        path: &str,
        text: &str,
        layer: &Arc<Layer>,
    ) -> Vec<(String, Message)> {
        let plain = |lines: &str| lines.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut own = entries(text);
        // In a copy of a built-in file, only what its author changed counts.
        const FEWEST_IN_A_COPY: usize = 100;
        if own.len() >= FEWEST_IN_A_COPY {
            let mut shipped = HashSet::new();
            for version in editions::versions(&language.file()) {
                shipped
                    .extend(entries(&version).into_iter().map(|(_, lines)| plain(&version[lines])));
            }
            let is_changed =
                |(_, lines): &(&str, Range<usize>)| !shipped.contains(&plain(&text[lines.clone()]));
            if own.iter().filter(|entry| !is_changed(entry)).count() >= FEWEST_IN_A_COPY {
                own.retain(is_changed);
            }
        }
        let path: Arc<str> = path.into();
        let lay = |(id, lines): (&str, Range<usize>)| {
            let message =
                Message { text: text[lines].into(), layer: layer.clone(), path: path.clone() };
            let old = self.0.insert((language, id.to_owned()), message.clone())?;
            (plain(&old.text) != plain(&message.text)).then(|| (id.to_owned(), old))
        };
        own.into_iter().filter_map(lay).collect()
    }

    /// A file for each language that has messages which `base` lacks, or has otherwise.
    pub fn added_to(&self, base: &Self) -> Files {
        let is_new = |(key, message): &(&(Language, String), &Message)| {
            base.0.get(*key).is_none_or(|old| old.text != message.text)
        };
        let mut added: Vec<_> = self.0.iter().filter(is_new).collect();
        // An id may be spelt in several ways, and then the last one in the file counts.
        added.sort_by_key(|((language, _), message)| (*language, message.layer.rank));
        let mut files = Files::default();
        for messages in added.chunk_by(|(one, _), (other, _)| one.0 == other.0) {
            let lines = messages.iter().flat_map(|(_, message)| [&*message.text, "\n"]);
            files.insert(&messages[0].0.0.file(), lines.collect::<String>());
        }
        files
    }
}

/// The file among a layer's `own` that has or should have the message `id`, changed so that the
/// message is exactly these `words`. With none, the message is taken out.
pub fn with_message(
    own: &Files,
    language: Language,
    id: &str,
    words: Option<&str>,
) -> (String, Option<Vec<u8>>) {
    let text_of = |path: &str| {
        let bytes = own.get(path).unwrap_or_default();
        str::from_utf8(bytes)
            .map_or_else(|_| Source::new(path, bytes).text().to_owned(), str::to_owned)
    };
    let lines_in =
        |text: &str| entries(text).into_iter().rfind(|(own, _)| *own == id).map(|(_, lines)| lines);
    let paths =
        own.iter().map(|(path, _)| path).filter(|path| Language::of_file(path) == Some(language));
    let path = paths
        .filter(|path| lines_in(&text_of(path)).is_some())
        .last()
        .map_or(language.file(), str::to_owned);

    let mut text = text_of(&path);
    let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let line = words.map(|words| format!("{id} = {}", literal(words)));
    match (lines_in(&text), line) {
        (Some(lines), Some(line)) => text.replace_range(lines, &line),
        (Some(lines), None) => {
            let end = text[lines.end..].find('\n').map_or(text.len(), |at| lines.end + at + 1);
            text.replace_range(lines.start..end, "");
        }
        (None, Some(line)) => {
            let is_open = !text.is_empty() && !text.ends_with('\n');
            text.extend([if is_open { line_break } else { "" }, &line, line_break]);
        }
        (None, None) => {}
    }
    (path, Some(text.into_bytes()).filter(|bytes| !bytes.is_empty()))
}

/// The Fluent pattern that shows exactly these `words`, on one line.
fn literal(words: &str) -> String {
    let words = words.replace(char::is_control, " ");
    if words.contains(['{', '}']) || words.trim() != words || words.is_empty() {
        format!("{{\"{}\"}}", words.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        words
    }
}
