//! What the top layer changes, for the Workshop to mark and to reset.

use std::collections::BTreeMap;

use super::{Stack, keys::Keys, render::Rendering, value::Value};
use crate::content::{Keyword, document::Address};

/// An entry, or a file's own fields, that differ from what is beneath the top layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The address of the entry's list, or of the file.
    pub home: Address,
    /// The entry's id. Empty for a file.
    pub id: String,
    /// Where it is in the merged files. `None` if it has been removed.
    pub address: Option<Address>,
    /// Its RON as it is beneath. `None` if it is new.
    pub beneath: Option<String>,
    /// Each value that differs, if it is neither new nor removed, with its RON as it is beneath.
    pub values: Vec<(Address, Option<String>)>,
}

impl Stack {
    pub fn differences(&self, base: &Self) -> Vec<Difference> {
        let (mut counts, mut positions) = (BTreeMap::<_, usize>::new(), BTreeMap::new());
        for (key, entry) in self.in_order() {
            let count = counts.entry((&entry.file, entry.list)).or_default();
            positions.insert(key, std::mem::replace(count, *count + 1));
        }
        let entries = self.changed_entries(base).into_iter().map(|(key, entry)| {
            let home = Address::of(&entry.file).field(entry.list.name());
            let address = positions.get(key).map(|&position| home.index(position));
            let old =
                base.entries.get(key).filter(|old| old.list == entry.list).map(|old| &old.value);
            let values = differing(address.as_ref(), old, &entry.value, entry.list.keys());
            Difference {
                home,
                id: entry.id(),
                address,
                beneath: old.map(Rendering::snippet),
                values,
            }
        });
        let roots = self
            .changed_roots(base)
            .into_iter()
            .filter(|path| self.root_patch(base, path).is_some())
            .map(|path| {
                let (home, old, new) =
                    (Address::of(path), base.roots.get(path), self.roots.get(path));
                let values = new.map(|new| differing(Some(&home), old, new, Keys::of_file(path)));
                Difference {
                    id: String::new(),
                    address: new.map(|_| home.clone()),
                    beneath: old.map(|old| Rendering::file(old, 1).text),
                    values: values.unwrap_or_default(),
                    home,
                }
            });
        roots.chain(entries).collect()
    }
}

fn differing(
    address: Option<&Address>,
    old: Option<&Value>,
    new: &Value,
    keys: Keys,
) -> Vec<(Address, Option<String>)> {
    let Some((address, old)) = address.zip(old).filter(|(_, old)| !old.is_same(new)) else {
        return Vec::new();
    };
    if !old.is_keyed_like(new) {
        return vec![(address.clone(), Some(Rendering::snippet(old)))];
    }
    let inside = |item: &Value| address.then(item.step());
    let olds = old.items();
    let mut positions = keys.index(&olds);
    let mut found = Vec::new();
    for item in new.items().iter() {
        let key = keys.of(item);
        match positions.remove(&key) {
            Some(at) => found.extend(differing(
                Some(&inside(item)),
                Some(&olds[at]),
                item,
                keys.inside(&key),
            )),
            None => found.push((inside(item), None)),
        }
    }
    let gone = olds.iter().filter(|old| positions.contains_key(&keys.of(old)));
    found.extend(gone.map(|old| (inside(old), Some(Rendering::snippet(old)))));
    found
}
