//! Two recipes of one station cannot have the same parts, so the upper layer's displaces the lower one's.

use std::collections::{BTreeSet, HashMap};

use super::{Entry, Stack, laying::Laying};
use crate::content::{layers::lists::EntryKey, paths};

impl Laying<'_> {
    pub(super) fn displace_foods(&mut self) {
        let foods = self.stack.entries.iter().filter(|(_, entry)| entry.list.is_food());
        let recipes = foods.filter_map(|(key, entry)| {
            let from = entry.value.get("from").filter(|from| !from.items().is_empty())?;
            let parts: BTreeSet<String> =
                from.items().iter().map(|part| part.word().trim().to_owned()).collect();
            Some(((entry.value.is_on("board"), parts), (key.clone(), entry.clone(), from)))
        });
        let (own, lower): (Vec<_>, Vec<_>) =
            recipes.partition(|(_, (.., from))| from.author() == Some(self.layer));
        let lower: HashMap<_, _> = lower.into_iter().collect();
        for (parts, (_, entry, from)) in own {
            let Some((key, twin, twins_from)) = lower.get(&parts) else { continue };
            // Its author could see an original recipe, so a clash with that is a slip.
            let is_a_packs = twins_from.author().is_some_and(|layer| layer.pack.is_some());
            let is_in_own_copy =
                twins_from.origin().is_some_and(|origin| origin.layer == *self.layer);
            if is_in_own_copy || (!is_a_packs && Stack::is_original(key, paths::RECIPES)) {
                self.fault(&from, |_| {
                    let station = if parts.0 { "board" } else { "stove" };
                    format!("`{}` has the same parts, so a {station} could not choose", twin.id())
                });
            } else {
                let path = from.origin().map(|origin| origin.path.clone()).unwrap_or_default();
                self.displace(key, twin, &entry, &path);
            }
        }
    }

    fn displace(&mut self, key: &EntryKey, twin: &Entry, winner: &Entry, path: &str) {
        self.note(
            path,
            format!("`{}` has the same parts as `{}`, which is left out", winner.id(), twin.id()),
        );
        self.stack.overlap(paths::RECIPES, twin.id(), twin.value.author(), self.layer);
        self.stack.take_out(key, self.layer);
    }
}
