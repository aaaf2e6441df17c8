//! Writes a [`Value`] as RON, and remembers where each piece of the text came from.

use std::ops::Range;

use super::value::Value;

const INDENT: &str = "    ";
/// A value that is longer than this gets a line for each item.
const LONGEST_LINE: usize = 100;

#[derive(Default)]
pub(super) struct Rendering {
    pub text: String,
    /// Each copied piece: its offset in `text`, its value, and its range in that value's file.
    pieces: Vec<(usize, Value, Range<usize>)>,
    /// Whether values of several lines are indented afresh, in which case they cannot be traced.
    is_snippet: bool,
}

impl Rendering {
    /// A whole file of that `format`, with the fields of `root`.
    pub fn file(root: &Value, format: u32) -> Self {
        let mut file = Self::default();
        // Readers put a fault of the whole file at its format.
        let written = root.written();
        let place = written.get("format").unwrap_or(written).range().start;
        file.pieces.extend(root.origin().map(|_| (0, root.clone(), place..place)));
        file.text = format!("(\n{INDENT}format: {format},\n");
        for item in root.items().iter() {
            file.line(item, 1);
        }
        file.closing(root);
        file.text.push('\n');
        file
    }

    /// A value without its key, to be spliced into another file.
    pub fn snippet(value: &Value) -> String {
        let mut snippet = Self { is_snippet: true, ..Self::default() };
        snippet.item(&value.without_key(), 0);
        snippet.text
    }

    /// The value that the text at `offset` came from, and the same place in that value's file.
    pub fn trace(&self, offset: usize) -> Option<(&Value, usize)> {
        let before = self.pieces.partition_point(|(start, ..)| *start <= offset);
        let (start, value, range) = self.pieces[..before].last()?;
        Some((value, range.end.min(range.start + offset - start)))
    }

    fn copy(&mut self, value: &Value, range: Range<usize>) {
        let start = self.text.len();
        self.text.push_str(&value.text(range.clone()));
        self.pieces.extend(value.origin().map(|_| (start, value.clone(), range)));
    }

    fn line(&mut self, item: &Value, depth: usize) {
        self.text.push_str(&INDENT.repeat(depth));
        self.item(item, depth);
        self.text.push_str(",\n");
    }

    fn item(&mut self, value: &Value, depth: usize) {
        if let Some(key) = value.key_range() {
            self.copy(value, key);
            self.text.push_str(": ");
        }
        let written = value.written();
        let Some(opening) = written.opening().filter(|_| !value.is_as_written()) else {
            if self.is_snippet {
                let line_break = format!("\n{}", INDENT.repeat(depth));
                return self.text.push_str(&written.snippet().replace('\n', &line_break));
            }
            return self.copy(value, written.range());
        };
        self.copy(value, written.range().start..opening + 1);
        let items = value.items();
        let lists_entries = value.is_list() && items.iter().any(Value::is_keyed);
        if !lists_entries && width(value).is_some_and(|width| width <= LONGEST_LINE) {
            for (index, item) in items.iter().enumerate() {
                self.text.push_str(if index == 0 { "" } else { ", " });
                self.item(item, depth);
            }
        } else {
            self.text.push('\n');
            items.iter().for_each(|item| self.line(item, depth + 1));
            self.text.push_str(&INDENT.repeat(depth));
        }
        self.closing(value);
    }

    fn closing(&mut self, value: &Value) {
        let end = value.written().range().end;
        self.copy(value, end - 1..end);
    }
}

/// About how long a value is on one line. `None` if some of it was written on several.
fn width(value: &Value) -> Option<usize> {
    let inside = if value.is_as_written() {
        Some(value.written().ron()).filter(|ron| !ron.contains('\n'))?.len()
    } else {
        value.items().iter().map(width).sum::<Option<usize>>()?
    };
    Some(inside + value.key_range().map_or(0, |key| key.len() + 2) + 2)
}
