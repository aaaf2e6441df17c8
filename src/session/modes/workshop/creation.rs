//! New entries and maps, from a template or as a copy.

use std::sync::LazyLock;

use super::{Drafts, Edit, Entry, EntryKind, uses};
use crate::content::{
    Content, Keyword, MAX_NAME_CHARS,
    document::{Address, Change, Document, Part, quoted},
    duel::Kind,
    paths,
    schema::Wanted,
};

/// The file that new cards go in. An edited copy of a shipped file would hide its updates.
const CARD_FILE: &str = "cards/workshop.ron";

static TEMPLATES: LazyLock<Document> = LazyLock::new(|| {
    Document::parse(include_bytes!("templates.ron")).expect("the tests use every template")
});

pub(super) fn template(name: &str) -> String {
    TEMPLATES.root().get(name).map(Part::snippet).unwrap_or_default()
}

/// Makes an id from a typed name. It is safe in a rule, and as a file's name on any system.
pub fn id_for(name: &str) -> Option<String> {
    let plain = name.replace(['\'', '’'], "");
    let words = plain.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let id = words.collect::<Vec<_>>().join("_").to_lowercase();
    // A file's name has 255 bytes at most, and Windows keeps a few for its devices.
    let is_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&id.trim_end_matches(char::is_numeric));
    let fits = id.len() < 200 && id.chars().count().max(name.chars().count()) <= MAX_NAME_CHARS;
    (fits && !id.is_empty()).then(|| if is_device { id + "_" } else { id })
}

/// The edit that adds a new entry from its template. `kind` matters only for a card.
pub fn entry(drafts: &Drafts, sort: EntryKind, kind: Kind, id: &str, name: &str) -> Edit {
    add(
        drafts,
        sort,
        template(if sort == EntryKind::Card { kind.name() } else { sort.name() }),
        id,
        name,
    )
    .0
}

pub fn copy(drafts: &Drafts, original: &Entry, id: &str, name: &str, content: &Content) -> Edit {
    let ron = drafts.get(&original.address).map(Part::snippet).unwrap_or_default();
    let (mut edit, address) = add(drafts, original.sort, ron, id, name);
    let picture = uses::kept_picture(drafts, original, &content.sprites);
    edit.changes.extend(picture.map(|picture| (address.field("image"), picture)));
    edit
}

fn add(drafts: &Drafts, sort: EntryKind, ron: String, id: &str, name: &str) -> (Edit, Address) {
    let mut edit = Edit::default();
    let address = match sort.list() {
        None => {
            let path = paths::deck(id);
            edit.files.push((path.clone(), Some((ron + "\n").into())));
            Address::of(&path)
        }
        Some(list) => {
            let path = if sort.is_food() { paths::RECIPES } else { CARD_FILE };
            if drafts.files().get(path).is_none() {
                edit.files.push((path.to_owned(), Some((template("card_file") + "\n").into())));
            }
            let list = Address::of(path).field(list);
            let count = drafts.get(&list).map(|list| list.children().len());
            if count.is_none() {
                edit.changes.push((list.clone(), Change::Set("[\n]".into())));
            }
            edit.changes.push((list.clone(), Change::Push(ron)));
            list.index(count.unwrap_or(0))
        }
    };
    let own_id = if sort == EntryKind::Ingredient {
        Some(address.clone())
    } else {
        sort.id_field().map(|field| address.field(field))
    };
    edit.changes.extend(own_id.map(|at| (at, Change::Set(quoted(id)))));
    if matches!(sort, EntryKind::Card | EntryKind::Spell | EntryKind::Deck) {
        edit.changes.push((address.field("name"), Change::Set(quoted(name.trim()))));
    }
    (edit, address)
}

/// The edit that adds a map: a copy of `original`, or a bare kitchen that serves the first dish.
pub fn map(drafts: &Drafts, id: &str, original: Option<&str>) -> Edit {
    let path = paths::map(id);
    match original.and_then(|original| drafts.files().get(&paths::map(original))) {
        Some(bytes) => Edit { files: vec![(path, Some(bytes.into()))], changes: Vec::new() },
        None => {
            let dish = Change::Push(quoted(&drafts.index().first_name(Wanted::Dish)));
            let changes = vec![(Address::of(&path).field("menu"), dish)];
            Edit { files: vec![(path, Some((template("map") + "\n").into()))], changes }
        }
    }
}
