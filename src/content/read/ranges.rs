//! The range and unit of every number that tunes the game, as its reader states them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::source::Source;
use crate::content::{
    Content, Text, arena,
    document::{Address, Document, Segment},
    duel, festival,
    kitchen::{cookbook_file, items, skills, talents, tuning},
    paths,
};

#[derive(Clone, Debug, PartialEq)]
pub struct NumberRange {
    pub range: RangeInclusive<f64>,
    /// The unit in English, such as `cells a second`. Empty for a count.
    pub unit: &'static str,
    pub is_whole: bool,
}

impl NumberRange {
    /// The range of a count, which has no unit.
    pub fn whole(range: RangeInclusive<u32>) -> Self {
        let (least, most) = range.into_inner();
        Self { range: least.into()..=most.into(), unit: "", is_whole: true }
    }
}

type Reader<'a> = &'a dyn Fn(&Source);

impl Content {
    pub fn number_ranges(&self) -> BTreeMap<Address, NumberRange> {
        let readers: [(&str, Reader); 8] = [
            (paths::KITCHEN, &|source| _ = tuning::read(source, &[&self.tuning.default_map])),
            (paths::ITEMS, &|source| _ = items::read(source)),
            (paths::TALENTS, &|source| {
                _ = talents::read(source, self.cookbook.hot_pot.fewest_kinds)
            }),
            (paths::RECIPES, &|source| _ = cookbook_file::read(source)),
            (paths::BOTS, &|source| _ = skills::read(source)),
            (paths::ARENA, &|source| _ = arena::read(source)),
            (paths::FESTIVAL, &|source| {
                _ = festival::read(source, Some(&self.cards), Some(&self.arena))
            }),
            (paths::DUEL, &|source| {
                source
                    .parse()
                    .map(|entries| duel::read_settings(source, entries, self.cards.settings));
            }),
        ];
        let mut number_ranges = BTreeMap::new();
        for (file, read) in readers {
            let source = self.files.source(file).collecting_ranges();
            read(&source);
            let Some(document) = Document::parse(source.text().as_bytes()) else { continue };
            number_ranges.extend(source.into_number_ranges().into_iter().map(
                |(offset, number_range)| {
                    (
                        Address { file: file.to_owned(), steps: document.steps_to(offset) },
                        number_range,
                    )
                },
            ));
        }
        number_ranges
    }
}

impl Text {
    /// What the field at `address` in a file of numbers means. One message may serve a field of
    /// that name in one section, in one file, or anywhere.
    pub fn meaning(&self, address: &Address) -> Option<String> {
        let (Segment::Field(name), outer) = address.steps.split_last()? else { return None };
        let file = address.file.rsplit('/').next()?.trim_end_matches(".ron");
        let section = if let Some(Segment::Field(section)) = outer.last() { section } else { file };
        let ids = [
            format!("field-{section}-{name}"),
            format!("field-{file}-{name}"),
            format!("field-{name}"),
        ];
        ids.iter().find(|id| self.contains(id)).map(|id| self.get(id))
    }
}
