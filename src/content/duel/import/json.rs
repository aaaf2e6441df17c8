//! JSON as it was written, with its keys in order and a repeated key kept.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, SeqAccess, Visitor},
};

use crate::content::{duel::Value, normalised, read::source::Source};

/// The fields whose JSON a database may store as a string.
const PACKED: [&str; 10] = [
    "cards",
    "spells",
    "tags",
    "alterations",
    "alteration",
    "properties",
    "effects",
    "effect",
    "passiveeffect",
    "rules",
];
/// How many strings deep such JSON is unpacked.
const PACKINGS: u32 = 4;

#[derive(Debug, PartialEq)]
pub(super) enum Json {
    Null,
    Switch(bool),
    Number(serde_json::Number),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Parses `source`, which was decoded from `bytes`.
    pub fn read(source: &Source, bytes: &[u8]) -> Option<Self> {
        let text = source.text();
        let is_misread = |_: &usize| encoding_rs::UTF_8.decode(bytes).2;
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(is_misread) {
            source.fault(&text[at..], "this text is not UTF-8; save the file as UTF-8");
            return None;
        }
        let report = |error: serde_json::Error| {
            // serde_json counts a column in bytes, and ends its message with the place.
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            let column = line.char_indices().take_while(|&(at, _)| at < error.column()).count();
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            source.fault_at(error.line().max(1), column.max(1), format!("bad JSON: {cause}"));
        };
        let mut json: Self = serde_json::from_str(text).map_err(report).ok()?;
        json.unpack(true, PACKINGS);
        Some(json)
    }

    /// Replaces each string that holds a field's JSON by that JSON.
    fn unpack(&mut self, may_be_packed: bool, depth: u32) {
        match self {
            Self::Text(text) if may_be_packed && depth > 0 => {
                if let Ok(inner) = serde_json::from_str(text) {
                    *self = inner;
                    self.unpack(true, depth - 1);
                }
            }
            Self::List(items) => {
                items.iter_mut().for_each(|item| item.unpack(may_be_packed, depth))
            }
            Self::Object(entries) => {
                for (key, value) in entries {
                    value.unpack(PACKED.contains(&&*essence(key)), depth);
                }
            }
            _ => {}
        }
    }

    /// Whether the value says nothing: a null, or an empty text, list or object.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.trim().is_empty(),
            Self::List(items) => items.iter().all(Self::is_blank),
            Self::Object(entries) => entries.iter().all(|(_, value)| value.is_blank()),
            Self::Switch(_) | Self::Number(_) => false,
        }
    }

    /// A text without the spaces around it, or a number as text.
    pub fn word(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.trim().to_owned()),
            Self::Number(number) => Some(number.to_string()),
            _ => None,
        }
    }

    /// A number or a percentage, in quotes or not.
    pub fn amount(&self) -> Option<Value> {
        Value::parse(&self.word()?).ok()
    }

    pub fn number(&self) -> Option<f64> {
        self.amount().filter(|amount| !amount.is_percent).map(Value::number)
    }

    /// True or false, as JSON or a database writes it.
    pub fn switch(&self) -> Option<bool> {
        match &*essence(&self.to_string()) {
            "true" | "t" | "1" => Some(true),
            "false" | "f" | "0" => Some(false),
            _ => None,
        }
    }
}

/// A key or a word as it is compared, so that snake case and camel case are the same.
pub(super) fn essence(word: &str) -> String {
    normalised(word).collect()
}

/// Writes a text as it is, and anything else as JSON.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            _ => f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Switch(is_on) => is_on.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(entries) => {
                serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyJson)
    }
}

struct AnyJson;

impl<'de> Visitor<'de> for AnyJson {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, is_on: bool) -> Result<Json, E> {
        Ok(Json::Switch(is_on))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(serde_json::Number::from_f64(number).map_or(Json::Null, Json::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let entries = std::iter::from_fn(|| entries.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Json::Object)
    }
}
