//! Turns a card manager's JSON into a file of cards. What has no meaning here is kept as a note.

mod cards;
mod effects;
mod entry;
mod fields;
mod glossary;
mod ids;
mod json;
mod notes;
mod piece;
mod rules;
mod spells;
mod terms;
mod trial;

use std::collections::HashMap;

use serde::Serialize;

use crate::content::{
    Content, Fault, MAX_FILE_BYTES, excerpt, id_for, paths,
    read::{limits::MAX_CARDS, source::Source},
};
use entry::Entry;
pub use entry::Sort;
use fields::{Fields, Given};
use glossary::Glossary;
use ids::{Existing, Ids};
use json::Json;
pub use notes::Note;
use notes::Notes;

/// A file of cards made from JSON, which is known to load with the rest of the content.
#[derive(Debug)]
pub struct Import {
    pub ron: String,
    pub cards: Vec<ImportedCard>,
    pub notes: Vec<ListedNote>,
}

#[derive(Debug, Serialize)]
pub struct ImportedCard {
    pub id: String,
    /// The card's id in the JSON.
    pub source_id: Option<String>,
    pub unfinished: bool,
}

/// A note, and what it is about.
#[derive(Debug, Serialize)]
pub struct ListedNote {
    pub about: Sort,
    pub id: String,
    #[serde(flatten)]
    pub note: Note,
}

/// What is known so far of the JSON that is being converted.
struct Importer<'a> {
    existing: Existing<'a>,
    ids: Ids,
    glossary: Glossary<'a>,
    /// The new id of each shared spell, by the essence of its name and of its id in the JSON.
    spells: HashMap<String, String>,
    /// The same for each place.
    places: HashMap<String, String>,
}

impl Import {
    /// Where in the data folder the import of a file with that `stem` goes.
    pub fn path_for(stem: &str) -> String {
        let id = id_for(&excerpt(stem)).unwrap_or_else(|| "cards".into());
        format!("{}imported/{id}.ron", paths::CARDS)
    }

    /// Converts the `bytes` of the file called `name`, to add to `content` at `path`.
    /// Whatever is at `path` already is taken to be replaced.
    pub fn of(name: &str, bytes: &[u8], content: &Content, path: &str) -> Result<Self, Vec<Fault>> {
        let mut faults = Vec::new();
        let json = Source::new(name, bytes).check(&mut faults, |source| Json::read(source, bytes));
        let json = json.ok_or(faults)?;
        let refusal = |message: String| vec![Fault::in_file(name, message)];

        let importer = Importer {
            existing: Existing::new(content, path),
            ids: Ids::default(),
            glossary: Glossary::default(),
            spells: HashMap::new(),
            places: HashMap::new(),
        };
        let mut entries = importer.entries(&json).map_err(refusal)?;
        // Notes only make the file longer, so one that is too long already need not be tried.
        limited(entry::file_of(&entries)).map_err(refusal)?;
        trial::give_up_faults(&mut entries, content.files(), path);
        trial::flag_users(&mut entries);
        let ron = limited(entry::file_of(&entries)).map_err(refusal)?;

        let mut files = content.files().clone();
        files.insert(path, &ron);
        if let Err(faults) = Content::load(files) {
            let message = "this import would break other content, so nothing is written";
            return Err([refusal(message.into()), faults].concat());
        }
        Ok(Self::listing(ron, entries))
    }

    fn listing(ron: String, entries: Vec<Entry>) -> Self {
        let (mut cards, mut notes) = (Vec::new(), Vec::new());
        for entry in entries {
            let unfinished = entry.is_unfinished();
            let Entry { sort: about, id, source_id, .. } = entry;
            let listed = |note| ListedNote { about, id: id.clone(), note };
            notes.extend(entry.notes.0.into_iter().map(listed));
            if about == Sort::Card && entry.record.is_some() {
                cards.push(ImportedCard { id, source_id, unfinished });
            }
        }
        Self { ron, cards, notes }
    }
}

impl<'a> Importer<'a> {
    /// Converts everything. Each entry comes after those that it uses.
    fn entries(mut self, json: &'a Json) -> Result<Vec<Entry<'a>>, String> {
        let mut file = Entry::new(Sort::File, String::new(), None);
        let lists = lists(json, &mut file.notes)?;
        let (mut spells, mut cards) = (Vec::new(), Vec::new());
        for (sort, list) in Sort::LISTED.into_iter().zip(lists) {
            let Some(list) = list else { continue };
            let is_added = matches!(sort, Sort::Spell | Sort::Card);
            let existing = if is_added { self.existing.count(sort) } else { 0 };
            within_limit(sort, list.entries().count(), existing)?;
            for given in list.entries() {
                let whole = Given::whole(given.json);
                match (sort, Fields::of(&whole)) {
                    (Sort::Tag | Sort::Alteration, _) if self.mention(sort, &given).is_some() => {}
                    (Sort::Spell, Some(fields)) => spells.push(self.shared_spell(whole, &fields)),
                    (Sort::Card, Some(mut fields)) => {
                        cards.push((self.name_card(&mut fields), whole, fields));
                    }
                    _ => file.notes.keep(&given, format!("this is no {}", sort.name())),
                }
            }
        }
        let cards = cards.into_iter().map(|(mut card, given, fields)| {
            self.card(given, fields, &mut card);
            card
        });
        let cards: Vec<Entry> = cards.collect();

        let terms: Vec<Entry> =
            self.glossary.terms.iter().map(|term| self.definition(term)).collect();
        for sort in [Sort::Tag, Sort::Alteration] {
            let new = terms.iter().filter(|term| term.sort == sort && term.record.is_some());
            within_limit(sort, new.count(), self.existing.count(sort))?;
        }
        if terms.is_empty() && spells.is_empty() && cards.is_empty() {
            return Err("found no card, spell, tag or alteration".into());
        }
        Ok([file].into_iter().chain(terms).chain(spells).chain(cards).collect())
    }
}

/// What the JSON has of each [listed](Sort::LISTED) sort.
fn lists<'a>(json: &'a Json, notes: &mut Notes) -> Result<[Option<Given<'a>>; 4], String> {
    let only_cards = Ok([None, None, None, Some(Given::whole(json))]);
    let Some(mut fields) = Fields::of(&Given::whole(json)) else { return only_cards };
    if fields.get(&["cards"]).is_none() && fields.get(&["name", "type", "rarity"]).is_some() {
        return only_cards;
    }
    let lists = Sort::LISTED.map(|sort| fields.take(&[&sort.list()]));
    if lists.iter().all(Option::is_none) {
        let shapes = "a list of cards, one card, or an object with `cards`, `spells`, `tags` or `alterations`";
        return Err(format!("expected {shapes}"));
    }
    fields.finish(notes);
    Ok(lists)
}

fn within_limit(sort: Sort, new: usize, existing: usize) -> Result<(), String> {
    if new + existing > MAX_CARDS {
        let list = sort.list();
        return Err(format!(
            "found {new} {list}, and the game has {existing}; the limit is {MAX_CARDS} in all"
        ));
    }
    Ok(())
}

fn limited(ron: String) -> Result<String, String> {
    if ron.len() as u64 > MAX_FILE_BYTES {
        return Err(format!(
            "as RON this has {} bytes; the limit is {MAX_FILE_BYTES} (8 MiB), so import it in parts",
            ron.len()
        ));
    }
    Ok(ron)
}
