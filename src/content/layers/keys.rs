//! Which keys of a struct or a table are the same key, spelt in two ways.

use std::collections::HashMap;

use super::value::Value;
use crate::content::{
    Keyword,
    duel::Setting,
    normalised, paths,
    schema::{self, Record, Shape},
};

#[derive(Clone, Copy)]
pub(super) enum Keys {
    Exact,
    /// Names, whose case and separators make no difference.
    Names,
    /// The duel's settings, which have other names too.
    Settings,
    Record(&'static Record),
}

impl Keys {
    pub fn of_file(path: &str) -> Self {
        match path {
            paths::DUEL => Self::Settings,
            paths::SOUNDS => Self::Record(&schema::SOUNDS),
            _ => schema::of_file(path).map_or(Self::Exact, Self::Record),
        }
    }

    /// One spelling for all the ways to write `key`.
    pub fn identity(self, key: &str) -> String {
        match self {
            Self::Exact => key.to_owned(),
            Self::Names => normalised(key).collect(),
            Self::Settings => {
                Self::Names.identity(Setting::recognise(key).map_or(key, |setting| setting.name()))
            }
            Self::Record(record) => {
                record.field(key).map_or(key, |field| field.names[0]).to_owned()
            }
        }
    }

    pub fn of(self, item: &Value) -> String {
        self.identity(&item.key().unwrap_or_default())
    }

    /// The position of each of the `items`, by the identity of its key.
    pub fn index(self, items: &[Value]) -> HashMap<String, usize> {
        items.iter().enumerate().map(|(index, item)| (self.of(item), index)).collect()
    }

    /// The keys inside the value at `key`.
    pub fn inside(self, key: &str) -> Self {
        let Self::Record(record) = self else { return Self::Exact };
        match record.field(key).map(|field| field.shape) {
            Some(Shape::Record(inner)) => Self::Record(inner),
            Some(Shape::Table(Shape::Name(_) | Shape::Word(..), _)) => Self::Names,
            None | Some(Shape::Overrides(..)) if key == "duel" => Self::Settings,
            _ => Self::Exact,
        }
    }
}
