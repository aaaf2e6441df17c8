//! `ron` stops at a file's first error. Repairing that error in a copy lets it go on to the next.

use std::cell::OnceCell;

use ron::Error;

use super::{
    limits::{MAX_FAULTS_PER_FILE, MAX_REPAIRED_BYTES},
    suggestion::near_word,
};
use crate::content::document::{Change, Document, Segment, Splice};

/// The repaired copies of one file, or of parts of it. Values that are read from them borrow them.
#[derive(Default)]
pub(crate) struct Repairs(OnceCell<Vec<OnceCell<Repaired>>>);

struct Repaired {
    text: String,
    /// The address in memory of the text that this is a copy of.
    original: usize,
    splice: Splice,
}

impl Repairs {
    fn copies(&self) -> impl DoubleEndedIterator<Item = &Repaired> {
        self.0.get().into_iter().flatten().filter_map(OnceCell::get)
    }

    /// A copy of `text` with the `error` that `ron` met at `offset` repaired, if it can be.
    pub fn repair(&self, text: &str, error: &Error, offset: usize) -> Option<&str> {
        if self.copies().map(|copy| copy.text.len()).sum::<usize>() + text.len()
            > MAX_REPAIRED_BYTES
        {
            return None;
        }
        let splice = remedy(text, error, offset)?;
        let mut copy = text.to_owned();
        copy.replace_range(splice.range.clone(), str::from_utf8(&splice.text).ok()?);
        let slots =
            self.0.get_or_init(|| (0..MAX_FAULTS_PER_FILE).map(|_| OnceCell::new()).collect());
        let free = slots.iter().find(|slot| slot.get().is_none())?;
        Some(
            &free
                .get_or_init(|| Repaired { text: copy, original: text.as_ptr().addr(), splice })
                .text,
        )
    }

    /// The address in the original text that `place` stands for, and whether a repair inserted it.
    pub fn trace(&self, place: &str) -> (usize, bool) {
        let (mut address, mut is_made_up) = (place.as_ptr().addr(), false);
        for Repaired { text, original, splice } in self.copies().rev() {
            let offset = address.wrapping_sub(text.as_ptr().addr());
            if offset <= text.len() {
                let added = splice.range.start..splice.range.start + splice.text.len();
                is_made_up |= added.contains(&offset);
                address = original
                    + offset
                        .checked_sub(added.end)
                        .map_or(offset.min(added.start), |past| splice.range.end + past);
            }
        }
        (address, is_made_up)
    }
}

fn remedy(text: &str, error: &Error, offset: usize) -> Option<Splice> {
    let change = |offset: usize, decide: &dyn Fn(&Document, &mut Vec<Segment>) -> Change| {
        let document = Document::parse(text.as_bytes())?;
        let mut steps = document.steps_to(offset);
        let change = decide(&document, &mut steps);
        document.root().splice(&steps, &change)
    };
    match error {
        _ if text[offset..].starts_with('%') => {
            Some(Splice { range: offset..offset + 1, text: Vec::new() })
        }
        Error::ExpectedComma => Some(Splice { range: offset..offset, text: ",".into() }),
        Error::ExpectedMapColon if text[offset..].starts_with('=') => {
            Some(Splice { range: offset..offset + 1, text: ":".into() })
        }
        Error::ExpectedBoolean => change(offset, &|_, _| Change::Set("false".into())),
        Error::SuggestRawIdentifier(found)
            if found.starts_with(|sign: char| sign.is_ascii_digit()) =>
        {
            change(offset, &|_, _| Change::Remove)
        }
        Error::NoSuchEnumVariant { expected, found, .. } => Some(Splice {
            range: text[..offset].strip_suffix(found)?.len()..offset,
            text: near_word(found, expected.iter().copied()).or(expected.first().copied())?.into(),
        }),
        Error::NoSuchStructField { expected, found, .. } => {
            change(offset.checked_sub(1)?, &|document, steps| {
                let siblings = steps.split_last().and_then(|(_, parent)| document.get(parent));
                let is_unset =
                    |name: &&str| siblings.is_some_and(|siblings| siblings.get(name).is_none());
                let meant = near_word(found, expected.iter().copied()).filter(is_unset);
                meant.map_or(Change::Remove, |name| Change::Rekey(name.to_owned()))
            })
        }
        Error::DuplicateStructField { .. } => {
            change(offset.checked_sub(1)?, &|_, _| Change::Remove)
        }
        Error::MissingStructField { field, .. } => change(offset, &|_, steps| {
            steps.push(Segment::Field((*field).to_owned()));
            Change::Set("[]".into())
        }),
        _ => None,
    }
}
