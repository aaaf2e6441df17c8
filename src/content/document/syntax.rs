//! Finds where each value of a RON file begins and ends. Whether it is valid is for `ron` to say.
//!
//! It reads bytes, so that a comment in any encoding is carried through an edit unharmed.

use std::{ops::Range, sync::Arc};

use crate::content::read::limits::MAX_NESTING;

pub(super) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Debug)]
pub(super) struct Node {
    value: Range<u32>,
    /// The value's range together with its key, and any `Some(…)` around it.
    extent: Range<u32>,
    key_length: u32,
    /// The offset of the value's opening bracket. For a plain value, the offset of its end.
    opening: u32,
    pub children: Arc<[Node]>,
}

impl Node {
    pub fn value(&self) -> Range<usize> {
        self.value.start as usize..self.value.end as usize
    }

    pub fn extent(&self) -> Range<usize> {
        self.extent.start as usize..self.extent.end as usize
    }

    pub fn key(&self) -> Option<Range<usize>> {
        let start = self.extent.start as usize;
        (self.key_length > 0).then_some(start..start + self.key_length as usize)
    }

    pub fn opening(&self) -> Option<usize> {
        (self.opening < self.value.end).then_some(self.opening as usize)
    }
}

pub(super) fn parse(text: &[u8]) -> Option<Node> {
    let at = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let mut cursor = Cursor { text, at };
    while cursor.take(b"#!") {
        cursor.skip_blanks();
        cursor.skip_past(b"]")?;
    }
    let root = cursor.value(0)?;
    (after_blanks(text, cursor.at) == text.len()).then_some(root)
}

/// Where a bracket first opens past the limit of nesting.
pub(in crate::content) fn first_too_deep(text: &[u8]) -> Option<usize> {
    let (mut cursor, mut depth) = (Cursor { text, at: 0 }, 0_u32);
    loop {
        cursor.skip_blanks();
        let word = cursor.word();
        match *cursor.rest().first()? {
            quote @ (b'"' | b'\'') => {
                cursor.quoted(word, quote)?;
                continue;
            }
            _ if !word.is_empty() => continue,
            b'(' | b'[' | b'{' if depth == MAX_NESTING => return Some(cursor.at),
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        cursor.at += 1;
    }
}

/// The first place from `at` on that is neither a space nor in a comment.
pub(super) fn after_blanks(text: &[u8], at: usize) -> usize {
    let mut cursor = Cursor { text, at };
    cursor.skip_blanks();
    cursor.at
}

struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &[u8] {
        self.text.get(self.at..).unwrap_or_default()
    }

    fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) -> usize {
        let count = self.rest().iter().take_while(|&&byte| is_skipped(byte)).count();
        self.at += count;
        count
    }

    fn skip_past(&mut self, end: &[u8]) -> Option<()> {
        self.at += self.rest().windows(end.len()).position(|window| window == end)? + end.len();
        Some(())
    }

    fn skip_blanks(&mut self) {
        let mut open_comments = 0;
        loop {
            match (self.rest(), open_comments) {
                ([b'/', b'*', ..], _) => {
                    (self.at, open_comments) = (self.at + 2, open_comments + 1)
                }
                ([b'*', b'/', ..], 1..) => {
                    (self.at, open_comments) = (self.at + 2, open_comments - 1)
                }
                ([b'/', b'/', ..], 0) => _ = self.skip_while(|byte| !b"\r\n".contains(&byte)),
                ([b' ' | b'\t'..=b'\r', ..], _) | ([_, ..], 1..) => self.at += 1,
                _ => return,
            }
        }
    }

    /// Steps over `sign`, if it is the next thing.
    fn take(&mut self, sign: &[u8]) -> bool {
        let next = after_blanks(self.text, self.at);
        let is_there = self.text[next..].starts_with(sign);
        if is_there {
            self.at = next + sign.len();
        }
        is_there
    }

    /// Steps over a name or a number, and returns it. It is empty if there is none.
    fn word(&mut self) -> &'a [u8] {
        let start = self.at;
        self.skip_while(|byte| byte > b' ' && !b"()[]{},:\"'/".contains(&byte));
        &self.text[start..self.at]
    }

    fn value(&mut self, depth: u32) -> Option<Node> {
        self.skip_blanks();
        let (text, start) = (self.text, self.at);
        let word = self.word();
        let closing = match text.get(self.at) {
            Some(&quote @ (b'"' | b'\'')) => self.quoted(word, quote).map(|()| None)?,
            Some(b'[') if word.is_empty() && self.take(b"[") => Some(b']'),
            Some(b'{') if word.is_empty() && self.take(b"{") => Some(b'}'),
            _ => self.take(b"(").then_some(b')'),
        };
        let opening = (self.at - usize::from(closing.is_some())) as u32;
        let children = closing.map_or(Some(Vec::new()), |closing| self.children(closing, depth))?;
        let extent = start as u32..self.at as u32;
        match (word, &children[..]) {
            _ if extent.is_empty() => None,
            (b"Some", [inner]) => Some(Node { extent, ..inner.clone() }),
            _ => Some(Node {
                value: extent.clone(),
                extent,
                key_length: 0,
                opening,
                children: children.into(),
            }),
        }
    }

    /// Steps over a string or a character. A `prefix` such as `r#` makes it raw.
    fn quoted(&mut self, prefix: &[u8], quote: u8) -> Option<()> {
        self.at += 1;
        if let Some(hashes) = prefix.strip_prefix(b"r") {
            return self.skip_past(&[&[quote], hashes].concat());
        }
        loop {
            let byte = *self.rest().first()?;
            self.at += if byte == b'\\' { 2 } else { 1 };
            if byte == quote {
                return Some(());
            }
        }
    }

    fn children(&mut self, closing: u8, depth: u32) -> Option<Vec<Node>> {
        let mut children = Vec::new();
        while !self.take(&[closing]) {
            let depth = Some(depth + 1).filter(|&depth| depth <= MAX_NESTING)?;
            let first = self.value(depth)?;
            children.push(if self.take(b":") {
                let value = self.value(depth)?;
                let extent = first.extent.start..value.extent.end;
                Node { extent, key_length: first.extent.len() as u32, ..value }
            } else {
                first
            });
            self.take(b",");
        }
        Some(children)
    }
}
