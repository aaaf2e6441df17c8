//! The lists whose entries merge by id, whichever file each is written in.

use super::{keys::Keys, value::Value};
use crate::content::{
    Keyword,
    duel::Kind,
    keywords, normalised, paths,
    schema::{self, Record},
};

keywords! {
    pub(super) enum List: "list" {
        Ingredients = "ingredients",
        Intermediates = "intermediates",
        Dishes = "dishes",
        Tags = "tags",
        Alterations = "alterations",
        Spells = "spells",
        Cards = "cards",
    }
}

/// What identifies an entry: the kind of thing that it is, and its id in one spelling.
pub(super) type EntryKey = (&'static str, String);

/// The whole file that the one at `path` goes into.
pub fn merged_path(path: &str) -> &str {
    if paths::is_recipe_file(path) { paths::RECIPES } else { path }
}

impl List {
    /// The lists that the file at `path` may have.
    pub fn of_file(path: &str) -> &'static [Self] {
        match path {
            _ if paths::is_recipe_file(path) => &Self::ALL[..3],
            _ if paths::is_card_file(path) => &Self::ALL[3..],
            _ => &[],
        }
    }

    pub fn is_food(self) -> bool {
        self <= Self::Dishes
    }

    /// What an entry is called in a message. Foods of all three lists share one set of ids.
    pub fn kind(self) -> &'static str {
        self.record().filter(|_| !self.is_food()).map_or("food", |record| record.name)
    }

    fn record(self) -> Option<&'static Record> {
        match self {
            Self::Ingredients => None,
            Self::Intermediates => Some(&schema::INTERMEDIATE),
            Self::Dishes => Some(&schema::DISH),
            Self::Tags => Some(&schema::TAG),
            Self::Alterations => Some(&schema::ALTERATION),
            Self::Spells => Some(&schema::SPELL),
            Self::Cards => Some(&schema::CARD),
        }
    }

    pub fn keys(self) -> Keys {
        self.record().map_or(Keys::Exact, Keys::Record)
    }

    /// The value that holds an entry's id.
    pub fn id_of(self, entry: &Value) -> Option<Value> {
        let id = match self {
            Self::Ingredients => entry.clone(),
            Self::Tags | Self::Alterations => entry.get("name")?,
            _ => entry.get("id")?,
        };
        id.bracket().is_none().then_some(id)
    }

    pub fn key(self, id: &str) -> EntryKey {
        (self.kind(), if self.is_food() { id.trim().to_owned() } else { normalised(id).collect() })
    }

    /// The field that every new entry has. One without it can only be a change to another.
    pub fn defining_field(self) -> Option<&'static str> {
        match self {
            Self::Ingredients | Self::Tags => None,
            Self::Intermediates | Self::Dishes => Some("from"),
            Self::Alterations | Self::Cards => Some("type"),
            Self::Spells => Some("effects"),
        }
    }

    /// Whether `entry` replaces the one `beneath` it even with no mark: a food with all that it
    /// needs does, and so does a card of another type.
    pub fn stands_alone(self, entry: &Value, beneath: &Value) -> bool {
        let kind = |card: &Value| card.get("type").map(|kind| Kind::recognise(&kind.word()));
        let fields = self.record().iter().flat_map(|record| record.fields).collect::<Vec<_>>();
        match self {
            Self::Cards => kind(entry).is_some_and(|own| Some(own) != kind(beneath)),
            _ if self.is_food() => {
                fields.iter().all(|field| !field.is_required || entry.get(field.names[0]).is_some())
            }
            _ => false,
        }
    }
}

/// Whether a map's legend explains its whole grid, so that it needs nothing of a map beneath it.
pub(super) fn is_whole_map(root: &Value) -> bool {
    let Some((legend, grid)) = root.get("legend").zip(root.get("grid")) else { return false };
    let signs: std::collections::HashSet<char> =
        legend.items().iter().filter_map(|item| item.key()?.chars().next()).collect();
    grid.items().iter().all(|row| row.word().chars().all(|sign| signs.contains(&sign)))
}
