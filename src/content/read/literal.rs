//! Pieces of a file that are read later, and remember where they are.

use std::{fmt, marker::PhantomData};

use ron::{extensions::Extensions, value::RawValue};
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};

use super::limits::MAX_NESTING;

pub(crate) fn ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        // ron counts up to four steps for one level. The limit itself is checked on the text.
        .with_recursion_limit(4 * (MAX_NESTING as usize + 1))
}

/// A value as it was typed. It borrows the file's text, and so knows its own place.
#[derive(Clone, Copy)]
pub(crate) struct Literal<'a>(&'a str);

impl<'de: 'a, 'a> Deserialize<'de> for Literal<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.trim().get_ron()))
    }
}

impl<'a> Literal<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text)
    }

    pub fn text(self) -> &'a str {
        self.0
    }

    /// Whether the value is a struct in brackets, for a field that also takes a shorter form.
    pub fn is_struct(self) -> bool {
        self.0.starts_with('(')
    }

    pub fn read<T: Deserialize<'a>>(self) -> Option<T> {
        ron_options().from_str(self.0).ok()
    }

    /// The value's text, without its quotes if it has any.
    pub fn word(self) -> String {
        self.read().unwrap_or_else(|| self.0.to_owned())
    }

    /// The value's text from a line and column within it, which count from 1.
    pub fn at(self, line: usize, column: usize) -> &'a str {
        let above: usize =
            self.0.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let mut rest = self.0[above..].chars();
        rest.by_ref().take(column.saturating_sub(1)).for_each(drop);
        rest.as_str()
    }

    /// The text of a string from its character number `index`, which counts an escape as one.
    pub fn within(self, index: usize) -> &'a str {
        let has_escapes = self.0.starts_with('"');
        let mut rest = self.0.split_once('"').map_or(self.0, |(_, inside)| inside).chars();
        for _ in 0..index {
            if rest.next() == Some('\\') && has_escapes {
                match rest.next() {
                    Some('u') => _ = rest.find(|&c| c == '}'),
                    Some('x') => _ = rest.nth(1),
                    _ => {}
                }
            }
        }
        rest.as_str()
    }
}

/// A map or a struct in the order written.
/// Unlike a real map it keeps a repeated key, to be reported.
pub(crate) struct Entries<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Collect<K, V>(PhantomData<(K, V)>);

        impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for Collect<K, V> {
            type Value = Entries<K, V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map")
            }

            fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
                Ok(Entries::default())
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Entries)
            }
        }

        deserializer.deserialize_any(Collect(PhantomData))
    }
}
