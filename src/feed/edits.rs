//! The difference between two versions of a list.

use minicbor::{Decode, Encode};

/// How many entries ahead the lists are searched for where they agree again.
const LOOK_AHEAD: usize = 8;

/// Replaces a run of a list's entries. A list's edits are applied in order.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct Edit<T> {
    #[n(0)]
    at: usize,
    #[n(1)]
    removed: usize,
    #[n(2)]
    added: Vec<T>,
}

impl<T: Clone + PartialEq> Edit<T> {
    /// The edits that turn `old` into `new`. They are few if the lists differ in few places.
    pub fn between(mut old: &[T], mut new: &[T]) -> Vec<Self> {
        let (mut edits, length) = (Vec::new(), new.len());
        loop {
            let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            (old, new) = (&old[same..], &new[same..]);
            let agree_after = |&(removed, added): &(usize, usize)| {
                removed <= old.len() && added <= new.len() && old.get(removed) == new.get(added)
            };
            let mut skips = (1..=LOOK_AHEAD)
                .flat_map(|both| (0..=both).map(move |removed| (removed, both - removed)));
            let (removed, added) = match (old, new) {
                ([], []) => return edits,
                ([], _) | (_, []) => (old.len(), new.len()),
                _ => skips.find(agree_after).unwrap_or((1, 1)),
            };
            edits.push(Self { at: length - new.len(), removed, added: new[..added].to_vec() });
            (old, new) = (&old[removed..], &new[added..]);
        }
    }

    /// Returns `None` if an edit reaches past the list's end.
    pub fn apply(edits: &[Self], list: &mut Vec<T>) -> Option<()> {
        for Self { at, removed, added } in edits {
            let end = at.checked_add(*removed).filter(|&end| end <= list.len())?;
            list.splice(*at..end, added.iter().cloned());
        }
        Some(())
    }
}
