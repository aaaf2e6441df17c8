//! Edits that make something what it is in the layers beneath.

use super::{Drafts, Edit};
use crate::content::{
    Difference,
    document::{Address, Change, Document, Part},
};

/// The edit that undoes a whole `difference`.
pub fn reset(difference: &Difference) -> Edit {
    let Difference { home, address, beneath, .. } = difference;
    match (address, beneath.clone()) {
        (_, beneath) if home.steps.is_empty() && difference.values.is_empty() => {
            Edit::file(&home.file, beneath.map(Vec::from))
        }
        (Some(address), Some(_)) => Edit::of(restorations(difference, address)),
        (Some(address), None) => Edit::at(address.clone(), Change::Remove),
        (None, beneath) => Edit::of(beneath.map(|ron| (home.clone(), Change::Push(ron)))),
    }
}

/// The edit that undoes what differs at `address` or inside it. `None` if nothing does, or if all
/// that holds it is new.
pub fn reset_within(drafts: &Drafts, address: &Address) -> Option<Edit> {
    Some(Edit::of(restorations(drafts.difference(address)?, address)))
        .filter(|edit| !edit.changes.is_empty())
}

fn restorations<'a>(
    difference: &'a Difference,
    within: &'a Address,
) -> impl Iterator<Item = (Address, Change)> + 'a {
    let values = difference.values.iter().filter(|(address, _)| within.holds(address));
    values.map(|(address, beneath)| {
        (address.clone(), beneath.clone().map_or(Change::Remove, Change::Set))
    })
}

/// The number at `address` in the layers beneath, if it is another there.
pub fn number_beneath(drafts: &Drafts, address: &Address) -> Option<f64> {
    let (holder, ron) =
        drafts.difference(address)?.values.iter().find(|(own, _)| own.holds(address))?;
    let old = Document::parse(ron.as_ref()?.as_bytes())?
        .get(&address.steps[holder.steps.len()..])?
        .number();
    old.filter(|&old| Some(old) != drafts.get(address).and_then(Part::number))
}
