//! New entries and maps, from a template or as a copy.

use std::sync::LazyLock;

use super::{Drafts, Edit, Entry, EntryKind, Subject, uses};
use crate::content::{
    Content, Keyword,
    document::{Address, Change, Document, Part, quoted},
    duel::Kind,
    paths,
    schema::Wanted,
};

/// The file that new cards go in.
const CARD_FILE: &str = "cards/workshop.ron";

static TEMPLATES: LazyLock<Document> = LazyLock::new(|| {
    Document::parse(include_bytes!("templates.ron")).expect("the tests use every template")
});

pub(super) fn template(name: &str) -> String {
    TEMPLATES.root().get(name).map(Part::snippet).unwrap_or_default()
}

/// The edit that adds a new entry from its template. `kind` matters only for a card.
pub fn entry(
    drafts: &Drafts,
    sort: EntryKind,
    kind: Kind,
    id: &str,
    name: &str,
    content: &Content,
) -> Edit {
    let ron = template(if sort == EntryKind::Card { kind.name() } else { sort.name() });
    add(drafts, sort, ron, id, name).0.and(food_name(sort, id, name, content))
}

pub fn copy(drafts: &Drafts, original: &Entry, id: &str, name: &str, content: &Content) -> Edit {
    let ron = drafts.get(&original.address).map(Part::snippet).unwrap_or_default();
    let (mut edit, address) = add(drafts, original.sort, ron, id, name);
    let picture = uses::kept_picture(drafts, original, &content.sprites);
    edit.changes.extend(picture.map(|picture| (address.field("image"), picture)));
    edit.and(food_name(original.sort, id, name, content))
}

/// The edit that names a food as typed. Other entries have their names in their own files.
pub(super) fn food_name(sort: EntryKind, id: &str, name: &str, content: &Content) -> Edit {
    let messages =
        sort.is_food().then(|| Subject::Food(id.to_owned()).naming(name, content.text.language()));
    Edit { messages: messages.unwrap_or_default(), ..Edit::default() }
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
            if drafts.merged().get(path).is_none() {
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
pub fn map(
    drafts: &Drafts,
    id: &str,
    original: Option<&str>,
    name: &str,
    content: &Content,
) -> Edit {
    let path = paths::map(id);
    let edit = match original.and_then(|original| drafts.merged().get(&paths::map(original))) {
        Some(bytes) => Edit::file(&path, Some(bytes.into())),
        None => {
            let dish = Change::Push(quoted(&drafts.index().first_name(Wanted::Dish)));
            Edit::file(&path, Some(template("map").into()))
                .and(Edit::at(Address::of(&path).field("menu"), dish))
        }
    };
    Edit { messages: Subject::Map(id.to_owned()).naming(name, content.text.language()), ..edit }
}
