//! A RON file that can be changed one value at a time, with every other byte left as it was.

mod address;
mod part;
mod splice;
mod syntax;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

pub use address::{Address, Segment};
pub(super) use part::SharedPart;
pub use part::{Part, quoted};
pub use splice::Change;
pub(super) use splice::Splice;
pub(super) use syntax::first_too_deep;

use syntax::{BYTE_ORDER_MARK, Node};

#[derive(Clone, Debug)]
pub struct Document {
    /// The file's bytes. A UTF-16 file is held as UTF-8, with its byte-order mark.
    text: Vec<u8>,
    encoding: &'static Encoding,
    root: Node,
}

impl Document {
    /// Parses a file. Returns `None` if its brackets or quotes do not pair up.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
        let text = match encoding == UTF_8 {
            true => bytes.to_vec(),
            false => encoding.decode_without_bom_handling(bytes).0.into_owned().into(),
        };
        Some(Self { root: syntax::parse(&text)?, text, encoding })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        if self.encoding == UTF_8 {
            return self.text.clone();
        }
        let order = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        String::from_utf8_lossy(&self.text).encode_utf16().flat_map(order).collect()
    }

    pub fn root(&self) -> Part<'_> {
        Part { text: &self.text, node: &self.root }
    }

    pub(super) fn into_root(self) -> SharedPart {
        SharedPart { text: self.text.into(), node: self.root }
    }

    pub fn get(&self, steps: &[Segment]) -> Option<Part<'_>> {
        steps.iter().try_fold(self.root(), Part::child)
    }

    /// The document after each of the `changes` in turn. `None` if any of them cannot be made.
    ///
    /// A run of changes that goes from the back of the file to the front needs only one parse.
    pub fn changed<'a>(
        &self,
        changes: impl IntoIterator<Item = (&'a [Segment], &'a Change)>,
    ) -> Option<Self> {
        let (mut document, mut run) = (self.clone(), Vec::<Splice>::new());
        for (steps, change) in changes {
            let is_clear =
                |next: &Splice| run.last().is_none_or(|last| next.range.end < last.range.start);
            if let Some(next) = document.root().splice(steps, change).filter(is_clear) {
                run.push(next);
            } else {
                document = document.spliced(&run)?;
                run = vec![document.root().splice(steps, change)?];
            }
        }
        document.spliced(&run)
    }

    fn spliced(&self, back_to_front: &[Splice]) -> Option<Self> {
        let (mut text, mut copied) = (Vec::with_capacity(self.text.len()), 0);
        for splice in back_to_front.iter().rev() {
            text.extend_from_slice(&self.text[copied..splice.range.start]);
            text.extend_from_slice(&splice.text);
            copied = splice.range.end;
        }
        text.extend_from_slice(&self.text[copied..]);
        Some(Self { root: syntax::parse(&text)?, text, encoding: self.encoding })
    }

    /// The path to the innermost value at a line and column, counted as in a
    /// [`Fault`](super::Fault).
    pub fn steps_at(&self, line: usize, column: usize) -> Vec<Segment> {
        let text = &self.text[..];
        let mut start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        for _ in 1..line {
            let end = splice::line_end(text, start);
            start = text.len().min(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 });
        }
        let is_character = |at: &usize| text[*at] & 0xC0 != 0x80;
        let offset = (start..text.len()).filter(is_character).nth(column.saturating_sub(1));
        self.steps_to(offset.unwrap_or(start))
    }

    pub(super) fn steps_to(&self, offset: usize) -> Vec<Segment> {
        let (mut part, mut steps) = (self.root(), Vec::new());
        loop {
            let index = part.node.children.partition_point(|child| child.extent().end <= offset);
            match part.child(&Segment::Index(index)) {
                Some(child) if child.node.extent().contains(&offset) => part = child,
                _ => return steps,
            }
            steps.push(part.step(index));
        }
    }
}
