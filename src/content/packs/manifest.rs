//! `pack.ron`, which says what a pack is.

use serde::{Deserialize, Serialize};

use crate::content::{
    Fault, MAX_NAME_CHARS, PATCH_FORMAT,
    document::quoted,
    id_for,
    read::{literal::Literal, source::Source},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Manifest {
    pub id: String,
    pub name: String,
    pub version: String,
    pub author: String,
    pub description: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ManifestFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    id: Literal<'a>,
    name: Literal<'a>,
    version: Option<Literal<'a>>,
    author: Option<Literal<'a>>,
    description: Option<Literal<'a>>,
}

impl Manifest {
    /// The manifest of a new pack.
    pub fn called(name: &str) -> Self {
        let name: String =
            name.chars().filter(|sign| !sign.is_control()).take(MAX_NAME_CHARS).collect();
        let id = if is_id(&name) { name.clone() } else { id_for(&name).unwrap_or("pack".into()) };
        let name = if name.trim().is_empty() { id.clone() } else { name };
        Self { id, name, version: "1".into(), author: String::new(), description: String::new() }
    }

    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, Vec<Fault>> {
        let read = |source: &Source| {
            let file: ManifestFile = source.parse()?;
            let id = source.name(file.id)?;
            if !is_id(&id) {
                source.fault(
                    file.id.text(),
                    "an id begins with a letter or a digit, and has only those, `_`, `-` and `.`",
                );
            }
            // These are printed, and must send no control codes to a terminal.
            let line = |text: String| text.replace(char::is_control, " ");
            Some(Self {
                id,
                version: line(file.version.map(Literal::word).unwrap_or_default()),
                author: line(source.optional_string(file.author)),
                description: line(source.optional_string(file.description)),
                name: line(source.name(file.name)?),
            })
        };
        let mut faults = Vec::new();
        Source::new(path, bytes).up_to_format(PATCH_FORMAT).check(&mut faults, read).ok_or(faults)
    }

    pub fn to_ron(&self) -> String {
        let Self { id, name, version, author, description } = self;
        let fields = [
            ("id", id),
            ("name", name),
            ("version", version),
            ("author", author),
            ("description", description),
        ];
        let lines = fields.map(|(field, text)| format!("    {field}: {},\n", quoted(text)));
        format!("(\n    format: {PATCH_FORMAT},\n{})\n", lines.concat())
    }
}

fn is_id(id: &str) -> bool {
    id.starts_with(char::is_alphanumeric)
        && id.chars().all(|sign| sign.is_alphanumeric() || "_-.".contains(sign))
}
