//! Turns a change into the smallest replacement of text, laid out like what is around it.

use std::ops::Range;

use super::{Part, Segment, quoted, syntax::after_blanks};

const INDENT: &[u8] = b"    ";

/// An edit to the value at an address. Each string is RON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Sets the value. If it is missing it is added, and so is whatever should hold it.
    Set(String),
    /// Renames the value's key or field.
    Rekey(String),
    /// Adds an entry to a list. A missing or single value becomes a list first.
    Push(String),
    Remove,
}

pub(in crate::content) struct Splice {
    pub range: Range<usize>,
    pub text: Vec<u8>,
}

impl Part<'_> {
    pub(in crate::content) fn splice(self, steps: &[Segment], change: &Change) -> Option<Splice> {
        let Some((last, before)) = steps.split_last() else {
            return if let Change::Set(ron) = change { Some(self.replacement(ron)) } else { None };
        };
        let parent = before.iter().try_fold(self, Self::child);
        match (parent.and_then(|parent| parent.child(last)), change) {
            (Some(part), Change::Set(ron)) => Some(part.replacement(ron)),
            (Some(part), Change::Rekey(key)) => {
                Some(Splice { range: part.node.key()?, text: key.clone().into() })
            }
            (Some(part), Change::Remove) => Some(parent?.removal(part)),
            (Some(part), Change::Push(ron)) if part.is_list() => part.addition(ron),
            (Some(part), Change::Push(ron)) if part.ron() != "None" => {
                Some(part.replacement(&format!("[{}, {ron}]", part.snippet())))
            }
            (_, Change::Push(ron)) => self.splice(steps, &Change::Set(format!("[{ron}]"))),
            (None, Change::Set(ron)) => {
                let (entry, [open, close]) = match last {
                    Segment::Field(name) => (format!("{name}: {ron}"), ['(', ')']),
                    Segment::Key(key) => (format!("{}: {ron}", quoted(key)), ['{', '}']),
                    Segment::Index(_) => return None,
                };
                match parent {
                    Some(parent) => parent.addition(&entry),
                    None => self.splice(before, &Change::Set(format!("{open}{entry}{close}"))),
                }
            }
            (None, Change::Rekey(_) | Change::Remove) => None,
        }
    }

    fn replacement(self, ron: &str) -> Splice {
        let range = self.node.value();
        Splice { text: self.indented(ron, indent_at(self.text, range.start)), range }
    }

    /// `ron` with the file's own line breaks, and `indent` after each.
    fn indented(self, ron: &str, indent: &[u8]) -> Vec<u8> {
        let line_break: &[u8] = match &self.text[line_end(self.text, 0)..] {
            [b'\r', b'\n', ..] => b"\r\n",
            [b'\r', ..] => b"\r",
            _ => b"\n",
        };
        let lines: Vec<&[u8]> = ron.split('\n').map(str::as_bytes).collect();
        lines.join(&[line_break, indent].concat()[..])
    }

    /// Where the comma after this value ends, if there is one.
    pub(in crate::content) fn comma(self) -> Option<usize> {
        let next = after_blanks(self.text, self.node.extent().end);
        (self.text.get(next) == Some(&b',')).then_some(next + 1)
    }

    /// Adds `entry` inside this value's brackets, on its own line if the closing bracket has one.
    fn addition(self, entry: &str) -> Option<Splice> {
        let (text, opening, closing) = (self.text, self.node.opening()?, self.node.value().end - 1);
        let outer = indent_at(text, opening);
        let last = self.children().last();
        let indent = last.map_or([outer, INDENT].concat(), |last| {
            indent_at(text, last.node.extent().start).to_vec()
        });
        let insert = |at: usize, text: Vec<u8>| Splice { range: at..at, text };

        let end = last.map_or(opening + 1, |last| last.node.extent().end);
        let comma = last.and_then(Self::comma);
        Some(if begins_line(text, closing) {
            let line = line_start(text, closing);
            let line_above = line - if text[..line].ends_with(b"\r\n") { 2 } else { 1 };
            let lacking: &[u8] = if last.is_some() && comma.is_none() { b"," } else { b"" };
            let added = self.indented(&format!("\n{entry},"), &indent);
            Splice {
                range: end..line_above,
                text: [lacking, &text[end..line_above], &added].concat(),
            }
        } else if let Some(comma) = comma {
            insert(comma, self.indented(&format!(" {entry},"), &indent))
        } else if last.is_some() {
            insert(end, self.indented(&format!(", {entry}"), &indent))
        } else if entry.contains('\n') {
            insert(
                end,
                [self.indented(&format!("\n{entry},"), &indent), self.indented("\n", outer)]
                    .concat(),
            )
        } else {
            insert(end, entry.into())
        })
    }

    /// Removes `child` and its comma, and any lines that it has to itself.
    /// A comment beside it stays.
    fn removal(self, child: Self) -> Splice {
        let (text, Range { start, end }) = (self.text, child.node.extent());
        let comma = child.comma();
        let kept = comma.map_or(&[][..], |comma| text[end..comma - 1].trim_ascii_start());
        let end = comma.unwrap_or(end);
        let next = end + spaces(text[end..].iter());
        let previous = start - spaces(text[..start].iter().rev());
        let ends_line = line_end(text, next) == next;
        let range = match (begins_line(text, start), ends_line) {
            (true, true) if kept.is_empty() => {
                line_start(text, start)
                    ..next + if text[next..].starts_with(b"\r\n") { 2 } else { 1 }
            }
            (false, _) if comma.is_none() && text[..previous].ends_with(b",") => previous - 1..end,
            (false, _) if ends_line || next + 1 == self.node.value().end => previous..end,
            _ => start..next,
        };
        Splice { range, text: kept.to_vec() }
    }
}

fn spaces<'a>(bytes: impl Iterator<Item = &'a u8>) -> usize {
    bytes.take_while(|byte| b" \t".contains(byte)).count()
}

fn line_start(text: &[u8], at: usize) -> usize {
    text[..at].iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |found| found + 1)
}

pub(super) fn line_end(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|byte| !b"\r\n".contains(byte)).count()
}

fn begins_line(text: &[u8], at: usize) -> bool {
    matches!(text[..at - spaces(text[..at].iter().rev())], [.., b'\r' | b'\n'])
}

/// The indent of the line that holds the offset `at`.
pub(super) fn indent_at(text: &[u8], at: usize) -> &[u8] {
    let line = &text[line_start(text, at)..];
    &line[..spaces(line.iter())]
}
