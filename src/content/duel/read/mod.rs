//! Reads `cards/`.
//! Any file may define tags, alterations, spells and cards, and use those of the others.

mod alterations;
mod cards;
mod rules;
mod spells;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    AlterationKind, CardSet, Dialect, Kind, SetSource, Settings, Spell, Tag, deck_file,
    names::{NameIndex, Names},
    rule::Grammar,
    settings_file,
};
use crate::content::{
    Fault, Files, Sprites, paths,
    read::{
        limits::{MAX_CARDS, MAX_LIST},
        literal::Literal,
        source::Source,
    },
};
pub(in crate::content) use alterations::AlterationFields;
pub(in crate::content) use cards::CardFields;
pub(in crate::content) use rules::TagFields;
pub(in crate::content) use spells::SpellFields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct SetFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    #[serde(default)]
    tags: Vec<TagFields<'a>>,
    #[serde(default)]
    alterations: Vec<AlterationFields<'a>>,
    #[serde(default)]
    spells: Vec<SpellFields<'a>>,
    #[serde(default)]
    cards: Vec<CardFields<'a>>,
}

/// Tags, alterations, spells and cards as one file writes them.
#[derive(Default)]
pub(in crate::content) struct Definitions<'a> {
    pub tags: Vec<TagFields<'a>>,
    pub alterations: Vec<AlterationFields<'a>>,
    pub spells: Vec<SpellFields<'a>>,
    pub cards: Vec<CardFields<'a>>,
}

/// What reading one definition needs: its file, and the names in every file.
#[derive(Clone, Copy)]
struct Reader<'a> {
    source: &'a Source<'a>,
    names: &'a Names,
    /// The kind of every card, by number.
    kinds: &'a [Option<Kind>],
    /// Whether each alteration, by number, is a buff.
    buffs: &'a [bool],
    sprites: &'a Sprites,
    grammar: Grammar,
}

impl CardSet {
    pub(in crate::content) fn read(
        files: &Files,
        sprites: &Sprites,
        dialect: Dialect,
        faults: &mut Vec<Fault>,
    ) -> Option<Self> {
        let sources = files.under(paths::CARDS, ".ron").map(|(_, source)| source);
        let sources: Vec<Source> =
            sources.filter(|source| paths::is_card_file(source.path())).collect();
        let parsed: Vec<_> = sources.iter().map(|source| Some((source, parse(source)?))).collect();
        // Stop if a file did not parse, or every use of its names would be reported too.
        let parsed: Option<Vec<_>> = parsed.into_iter().collect();
        let set = parsed
            .and_then(|parsed| Self::empty(&dialect).extended(&parsed, sprites, dialect.grammar));
        for source in sources {
            source.check(faults, |_| Some(()));
        }

        let mut decks = BTreeMap::new();
        for (id, source) in files.under(paths::DECKS, ".ron") {
            let deck = source.check(faults, |source| deck_file::read(source, set.as_ref()));
            decks.extend(deck.map(|deck| (id.to_owned(), deck)));
        }
        // The built-in settings are read first, so that a user's older copy leaves no gaps.
        let mut settings = Settings::lowest();
        for (layer, set) in [(&Files::built_in(), None), (files, set.as_ref())] {
            settings = layer.source(paths::DUEL).check(faults, |source| {
                let (settings, places) = settings_file::read(source, source.parse()?, settings)?;
                set.inspect(|set| set.check_playable(source, &settings, &places));
                Some(settings)
            })?;
        }
        Some(Self { decks, settings, source: SetSource::of(files, &dialect), ..set? })
    }

    fn empty(dialect: &Dialect) -> Self {
        let mut names = Names::default();
        names.tags.translate(&dialect.tags);
        names.alterations.translate(&dialect.alterations);
        Self {
            cards: Vec::new(),
            spells: Vec::new(),
            alterations: Vec::new(),
            tags: Vec::new(),
            names,
            decks: BTreeMap::new(),
            settings: Settings::lowest(),
            source: SetSource::default(),
        }
    }

    /// This set plus what `files` define. `None` if any of them has a fault.
    pub(in crate::content) fn extended(
        mut self,
        files: &[(&Source, Definitions)],
        sprites: &Sprites,
        grammar: Grammar,
    ) -> Option<Self> {
        let mut names = std::mem::take(&mut self.names);
        let mut kinds: Vec<_> = self.cards.iter().map(|card| Some(card.kind)).collect();
        let mut buffs: Vec<_> =
            self.alterations.iter().map(|each| each.kind == AlterationKind::Buff).collect();
        for (source, file) in files {
            buffs.extend(
                file.alterations
                    .iter()
                    .map(|each| source.keyword(each.kind) == Some(AlterationKind::Buff)),
            );
            kinds.extend(file.cards.iter().map(|card| source.keyword(card.kind)));
        }
        names.spells.pad_to(self.spells.len());
        declare(&mut names.tags, files, |file| {
            file.tags.iter().map(|tag| Some(tag.name)).collect()
        })?;
        declare(&mut names.alterations, files, |file| {
            file.alterations.iter().map(|each| Some(each.name)).collect()
        })?;
        declare(&mut names.spells, files, |file| {
            file.spells.iter().map(|spell| spell.id).collect()
        })?;
        declare(&mut names.cards, files, |file| {
            file.cards.iter().map(|card| Some(card.id)).collect()
        })?;

        let readers = || {
            files.iter().map(|(source, file)| {
                (
                    Reader {
                        source,
                        names: &names,
                        kinds: &kinds,
                        buffs: &buffs,
                        sprites,
                        grammar,
                    },
                    file,
                )
            })
        };
        for (reader, file) in readers() {
            for fields in &file.tags {
                let name = names.tags.name(self.tags.len() as u32);
                self.tags.push(reader.tag(name, fields));
            }
            for fields in &file.alterations {
                let name = names.alterations.name(self.alterations.len() as u32);
                self.alterations.push(reader.alteration(name, fields));
            }
            for fields in &file.spells {
                let id = names.spells.name(self.spells.len() as u32);
                self.spells.push(reader.spell(id.to_owned(), fields));
            }
        }
        let mut parts = Parts { tags: &self.tags, spells: &mut self.spells };
        for (reader, file) in readers() {
            self.cards
                .extend(file.cards.iter().filter_map(|fields| reader.card(fields, &mut parts)));
        }
        files.iter().all(|(source, _)| source.is_sound()).then_some(Self { names, ..self })
    }
}

/// The tags and spells that cards refer to. A spell written inside a card is added to `spells`.
struct Parts<'a> {
    tags: &'a [Tag],
    spells: &'a mut Vec<Spell>,
}

fn parse<'a>(source: &'a Source) -> Option<Definitions<'a>> {
    let SetFile { tags, alterations, spells, cards, .. } = source.parse()?;
    Some(Definitions { tags, alterations, spells, cards })
}

/// Numbers the names that `listed` finds in each file.
/// A name that is defined twice is a fault in both places, since either may be the new one.
fn declare<'a>(
    register: &mut NameIndex,
    files: &[(&Source, Definitions<'a>)],
    listed: impl Fn(&Definitions<'a>) -> Vec<Option<Literal<'a>>>,
) -> Option<()> {
    let (kind, earlier) = (register.kind, register.len());
    let all = files
        .iter()
        .flat_map(|(source, file)| listed(file).into_iter().map(move |name| (*source, name)));
    let all: Vec<_> = all.collect();
    if let Some((source, _)) =
        all.get(MAX_CARDS.saturating_sub(earlier)).filter(|_| !all.is_empty())
    {
        let message = format!("found {} {kind}s; the limit is {MAX_CARDS}", earlier + all.len());
        source.fault(source.text(), message);
        return None;
    }
    for &(source, literal) in &all {
        let Some(literal) = literal else {
            source.fault(source.text(), format!("a {kind} outside a card needs an `id`"));
            return None;
        };
        let name = source.name(literal)?;
        let Err(owner) = register.add(&name) else { continue };
        match (owner as usize).checked_sub(earlier).map(|index| all[index]) {
            Some((first, Some(original))) => {
                for ((here, place), (there, other)) in
                    [((source, literal), (first, original)), ((first, original), (source, literal))]
                {
                    let line = there.locate(other.text()).0;
                    here.fault(
                        place.text(),
                        format!("the {kind} `{name}` is also defined at {}:{line}", there.path()),
                    );
                }
            }
            _ => source.fault(literal.text(), format!("the {kind} `{name}` is defined already")),
        }
    }
    Some(())
}

impl Reader<'_> {
    /// The number of the thing called `name`. An unknown name is reported at `place`.
    fn find(&self, register: &NameIndex, name: &str, place: &str) -> Option<u32> {
        let found = register.get(name);
        if found.is_none() {
            self.source.unknown(place, register.kind, name, register.all());
        }
        found
    }

    fn find_literal(&self, register: &NameIndex, literal: Literal) -> Option<u32> {
        self.find(register, &self.source.name(literal)?, literal.text())
    }

    /// The entries of a field that takes either one value or a list of them.
    fn one_or_many<'a>(&'a self, literal: Option<Literal<'a>>) -> Vec<Literal<'a>> {
        match literal {
            Some(list) if list.text().starts_with('[') => {
                self.limited(self.source.nested(list).unwrap_or_default())
            }
            one => one.into_iter().collect(),
        }
    }

    fn limited<'a>(&self, mut list: Vec<Literal<'a>>) -> Vec<Literal<'a>> {
        if let Some(extra) = list.get(MAX_LIST) {
            self.source.fault(
                extra.text(),
                format!("this list takes at most {MAX_LIST} entries; found {}", list.len()),
            );
            list.clear();
        }
        list
    }
}
