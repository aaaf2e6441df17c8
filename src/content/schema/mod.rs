//! What the files of cards, decks, recipes and maps may hold, as data.
//!
//! The Workshop makes its forms from this, and `docs/fields.md` is written from it. The readers
//! alone decide what is valid, and a test holds the two together.

mod cursus;
mod duel;
mod kitchen;
mod sounds_and_lessons;
mod together;

pub use cursus::CURSUS;
pub use duel::{ALTERATION, CARD, CARD_FILE, DECK, EVENT, SPELL, TAG};
pub use kitchen::{DISH, HOT_POT, INTERMEDIATE, LOOKS, MAP, PHASED, POOL, RECIPES};
pub use sounds_and_lessons::{LESSONS, SOUNDS};
pub use together::{CAMPAIGNS, FEAST};

use super::{
    Keyword,
    document::{Part, quoted},
    paths,
};

pub static PACK: Record = record!("pack" {
    ! "id": Shape::Text,
    ! "name": Shape::Text,
    ? "version": Shape::Text,
    ? "author": Shape::Text,
    ? "description": Shape::Text,
});

pub struct Record {
    pub name: &'static str,
    pub fields: &'static [Field],
}

pub struct Field {
    /// The field's usual name, then any others.
    pub names: &'static [&'static str],
    pub shape: &'static Shape,
    pub is_required: bool,
}

pub enum Shape {
    /// A number, with the value that a new one starts at.
    Number(u32),
    /// A number or a percentage in quotes, with the RON that a new one starts as.
    Amount(&'static str),
    Switch,
    Text,
    /// The id of the record that holds this field.
    Id,
    /// The id of something else.
    Name(Wanted),
    /// One of a list of keywords, each with its spellings.
    /// The text names the messages that translate them.
    Word(&'static str, fn() -> Vec<&'static [&'static str]>),
    Rule,
    Condition,
    Picture,
    List(&'static Shape),
    Table(&'static Shape, &'static Shape),
    Tuple(&'static [&'static Shape]),
    Choice(&'static [Variant]),
    Record(&'static Record),
    /// A plain value, or else a record.
    Either(&'static Shape, &'static Record),
    /// Any of the numbers in another file's field, given as that file's path and the field's name.
    Overrides(&'static str, &'static str),
}

/// A word, and what it takes in brackets.
pub type Variant = (&'static str, &'static [&'static Shape]);

/// The kind of thing that a name must refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Any card but a place or a relic.
    Card,
    Place,
    Relic,
    Spell,
    Alteration,
    Tag,
    Food,
    Ingredient,
    Dish,
    Look,
    Scenery,
}

/// Declares a [`Record`]. `!` marks a required field, and `?` an optional one.
macro_rules! record {
    ($name:literal { $($required:tt $($names:literal)|+: $shape:expr,)+ }) => {
        $crate::content::schema::Record {
            name: $name,
            fields: &[$($crate::content::schema::Field {
                names: &[$($names),+],
                shape: &$shape,
                is_required: $crate::content::schema::record!($required),
            }),+],
        }
    };
    (!) => { true };
    (?) => { false };
}
use record;

fn words<K: Keyword>() -> Vec<&'static [&'static str]> {
    K::ALL.iter().map(|word| word.spellings()).collect()
}

/// The schema of the file at `path`, if it is a kind of file that can hold names.
pub fn of_file(path: &str) -> Option<&'static Record> {
    match path {
        paths::RECIPES => Some(&RECIPES),
        paths::FESTIVAL => Some(&duel::FESTIVAL),
        paths::FEAST => Some(&FEAST),
        paths::CURSUS => Some(&CURSUS),
        _ if paths::is_card_file(path) => Some(&CARD_FILE),
        _ if paths::id_in(paths::DECKS, path).is_some() => Some(&DECK),
        _ => paths::id_in(paths::MAPS, path).map(|_| &MAP),
    }
}

impl Record {
    /// The field that goes by `name`, usually or otherwise.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.names.contains(&name))
    }

    /// Finds the field whose usual name is `name` in `part`, however it is spelt there.
    pub fn read<'a>(&self, part: Part<'a>, name: &str) -> Option<Part<'a>> {
        let field = self.fields.iter().find(|field| field.names[0] == name)?;
        Some(part.find(field.names)?.1)
    }

    /// The id of the message that explains one of this record's fields.
    pub fn meaning_id(&self, field: &Field) -> String {
        format!("field-{}-{}", self.name, field.names[0])
    }

    /// An example of this record in RON, with only its required fields.
    pub fn example(&self, name_of: &dyn Fn(Wanted) -> String) -> String {
        let required = self.fields.iter().filter(|field| field.is_required);
        let fields =
            required.map(|field| format!("{}: {}", field.names[0], field.shape.example(name_of)));
        format!("({})", fields.collect::<Vec<_>>().join(", "))
    }
}

impl Shape {
    /// A value to start from, in RON.
    pub fn example(&self, name_of: &dyn Fn(Wanted) -> String) -> String {
        match *self {
            Self::Number(number) => number.to_string(),
            Self::Amount(ron) => ron.to_owned(),
            Self::Switch => true.to_string(),
            Self::Text | Self::Id | Self::Picture => quoted(""),
            Self::Name(wanted) => quoted(&name_of(wanted)),
            Self::Word(_, words) => written_word(words()[0][0]),
            Self::Rule => quoted("damageModifier:self:+10%:Rule"),
            Self::Condition => quoted("healthPercentage,less,50"),
            Self::List(entry) => format!("[{}]", entry.example(name_of)),
            Self::Table(key, value) => {
                format!("{{{}: {}}}", key.example(name_of), value.example(name_of))
            }
            Self::Tuple(shapes) => variant_example(&("", shapes), name_of),
            Self::Choice(variants) => variant_example(&variants[0], name_of),
            Self::Record(record) => record.example(name_of),
            Self::Either(short, _) => short.example(name_of),
            Self::Overrides(..) => "()".to_owned(),
        }
    }
}

pub fn variant_example(&(name, shapes): &Variant, name_of: &dyn Fn(Wanted) -> String) -> String {
    let values: Vec<String> = shapes.iter().map(|shape| shape.example(name_of)).collect();
    if values.is_empty() { name.to_owned() } else { format!("{name}({})", values.join(", ")) }
}

/// A keyword as the shipped files write it: `base_hit` is `BaseHit`.
pub fn written_word(name: &str) -> String {
    name.split('_').map(crate::content::media::text::capitalised).collect()
}
