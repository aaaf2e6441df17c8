//! Reads settings from RON or JSON. A file may name only some, and the rest stay as they were.

use std::{collections::BTreeMap, path::Path};

use super::{CardSet, DeckList, Flaw, Form, Rarity, Setting, Settings, settings::Resolution};
use crate::content::{
    Fault, Keyword, PATCH_FORMAT,
    read::{
        keyword::normalised,
        literal::{Entries, Literal},
        source::Source,
    },
    unknown_word,
};

/// Where in a file each setting is written.
pub(super) type Places<'a> = BTreeMap<Setting, &'a str>;

impl CardSet {
    /// The set's own settings, changed by a file.
    /// The file is JSON if `path` ends in `.json`, else RON.
    pub fn configure(&self, path: &str, bytes: &[u8]) -> Result<Settings, Vec<Fault>> {
        let is_json =
            Path::new(path).extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
        let mut faults = Vec::new();
        let settings =
            Source::new(path, bytes).up_to_format(PATCH_FORMAT).check(&mut faults, |source| {
                let entries = if is_json { source.parse_json()? } else { source.parse()? };
                let (settings, places) = read(source, entries, self.settings)?;
                self.check_playable(source, &settings, &places);
                Some(settings)
            });
        settings.ok_or(faults)
    }

    /// Reports settings under which no legal deck can be made of this set.
    pub(in crate::content) fn check_playable(
        &self,
        source: &Source,
        settings: &Settings,
        places: &Places,
    ) {
        let Err(flaws) = DeckList::default().fitted(self, settings).resolve(self, settings) else {
            return;
        };
        for flaw in flaws {
            let (setting, found) = match flaw {
                Flaw::Size { found, .. } => (Setting::DeckSize, found),
                Flaw::Places { found, .. } => (Setting::PlacesPerPlayer, found),
                _ => (Setting::DeckSize, 0),
            };
            let (name, wanted) = (setting.name(), settings[setting]);
            let place = places.get(&setting).copied().unwrap_or(source.text());
            source.fault(
                place,
                format!(
                    "`{name}` cannot be {wanted}: the cards that are allowed make at most {found}"
                ),
            );
        }
    }
}

pub(in crate::content) fn read<'a>(
    source: &'a Source,
    entries: Entries<String, Literal<'a>>,
    mut settings: Settings,
) -> Option<(Settings, Places<'a>)> {
    let mut places = Places::new();
    for (name, literal) in entries.0 {
        for (setting, literal) in named(source, &name, literal) {
            if places.insert(setting, literal.text()).is_some() {
                source.fault(
                    literal.text(),
                    format!("`{name}` sets `{}`, which is set already", setting.name()),
                );
            }
            settings.set(setting, source.about(&name, || value(source, setting, literal)));
        }
    }
    if let Some((setting, bound)) = settings.conflict().filter(|_| source.is_sound()) {
        let place = places.get(&setting).or(places.get(&bound)).copied().unwrap_or(source.text());
        let [large, small] =
            [setting, bound].map(|each| format!("`{}` ({})", each.name(), settings[each]));
        source.fault(place, format!("{large} cannot be more than {small}"));
    }
    source.is_sound().then_some((settings, places))
}

/// The settings that one field sets, each with its value.
fn named<'a>(source: &Source, name: &str, literal: Literal<'a>) -> Vec<(Setting, Literal<'a>)> {
    if let Some(setting) = Setting::recognise(name) {
        return vec![(setting, literal)];
    }
    let is_named = |field: &str| normalised(field).eq(normalised(name));
    let Some((_, by_rarity)) = Setting::BY_RARITY.into_iter().find(|(field, _)| is_named(field))
    else {
        if is_named("format") {
            source.check_format(literal);
        } else {
            let known = Setting::every_spelling().chain(Setting::BY_RARITY.map(|(field, _)| field));
            source
                .fault(literal.text(), unknown_word(Setting::KIND, name, known.chain(["format"])));
        }
        return Vec::new();
    };
    let as_tuple = || literal.read::<[Literal; 4]>().map(Vec::from);
    let values = literal.read::<Vec<Literal>>().or_else(as_tuple).unwrap_or_default();
    if values.len() != Rarity::ALL.len() {
        source
            .fault(literal.text(), format!("`{name}` takes four numbers, such as [5, 10, 20, 40]"));
    }
    Rarity::ALL.iter().copied().map(by_rarity).zip(values).collect()
}

fn value(source: &Source, setting: Setting, literal: Literal) -> i32 {
    match setting.form() {
        Form::Number => source.integer(literal, setting.range()),
        Form::Switch => source.switch(literal).into(),
        Form::Resolution => source.keyword::<Resolution>(literal).map_or(0, |found| found as i32),
    }
}
