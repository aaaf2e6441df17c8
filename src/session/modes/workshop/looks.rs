//! Edits that give a food, a map or a card its name and its picture.

use std::path::Path;

use super::{Drafts, Edit, EntryKind};
use crate::content::{
    Content, Keyword, Language, Sprites,
    document::{Change, quoted},
    id_for, message_id, normalised, paths, read_limited,
};

/// Something that has a name in each language and a picture, by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Food(String),
    Map(String),
    Card(String),
}

impl Subject {
    pub fn of(sort: EntryKind, id: &str) -> Option<Self> {
        match sort {
            EntryKind::Card => Some(Self::Card(id.to_owned())),
            _ => sort.is_food().then(|| Self::Food(id.to_owned())),
        }
    }

    /// The word that its messages and its picture's name begin with, and its id.
    pub fn parts(&self) -> (&'static str, &str) {
        match self {
            Self::Food(id) => ("food", id),
            Self::Map(id) => ("map", id),
            Self::Card(id) => ("card", id),
        }
    }

    /// The id of the message that names it.
    pub fn message(&self) -> String {
        let (kind, id) = self.parts();
        format!("{kind}-{id}")
    }

    /// The messages that name it as typed: in that `language`, and in English for all the rest.
    pub(super) fn naming(
        &self,
        name: &str,
        language: Language,
    ) -> Vec<(Language, String, Option<String>)> {
        [Language::English, language]
            .map(|language| (language, message_id(&self.message()), Some(name.trim().to_owned())))
            .into()
    }

    /// The path of its picture in `assets/sprites/`, but for the extension.
    fn stem(&self) -> Option<String> {
        let (kind, id) = self.parts();
        // A picture is found whatever its case and separators, but an id may have worse in it.
        let name = id_for(id).filter(|name| normalised(name).eq(normalised(id)))?;
        Some(format!("assets/sprites/{kind}/{name}"))
    }

    /// The paths of the top layer's pictures for it in `assets/sprites/`.
    pub fn own_pictures(&self, drafts: &Drafts) -> Vec<String> {
        let paths = self
            .stem()
            .into_iter()
            .flat_map(|stem| Sprites::EXTENSIONS.map(|end| format!("{stem}.{end}")));
        paths.filter(|path| drafts.files().get(path).is_some()).collect()
    }

    /// The edit that takes away the top layer's names and pictures for it.
    pub fn forgetting(&self, drafts: &Drafts) -> Edit {
        let messages =
            self.messages().into_iter().map(|(language, id)| (language, message_id(&id), None));
        let files = self.own_pictures(drafts).into_iter().map(|path| (path, None));
        Edit { files: files.collect(), messages: messages.collect(), changes: Vec::new() }
    }

    /// The edit that gives `heir` this one's picture, and its messages from any layer but ours.
    pub(super) fn bequest(&self, heir: &Self, drafts: &Drafts, content: &Content) -> Edit {
        let messages = self.messages().into_iter().zip(heir.messages()).filter_map(
            |((language, id), (_, new_id))| {
                let text = content.text.speaking(language);
                text.is_users(&id).then(|| (language, message_id(&new_id), Some(text.get(&id))))
            },
        );
        let (kind, id) = self.parts();
        let picture = content
            .sprites
            .path_of(&format!("{kind}/{id}"))
            .filter(|_| !matches!(self, Self::Card(_)));
        let copy = picture.and_then(|path| {
            Some((
                format!("{}.{}", heir.stem()?, path.rsplit('.').next()?),
                Some(drafts.merged().get(path)?.to_vec()),
            ))
        });
        Edit {
            files: copy.into_iter().collect(),
            messages: messages.collect(),
            changes: Vec::new(),
        }
    }

    fn messages(&self) -> Vec<(Language, String)> {
        let ids = ["", "-blurb", "-about"].map(|ending| self.message() + ending);
        Language::ALL.iter().flat_map(|&language| ids.clone().map(|id| (language, id))).collect()
    }

    /// The edit that copies a picture `file` into the content as its own.
    pub(super) fn picturing(&self, file: &Path, drafts: &Drafts) -> Result<Edit, String> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !Sprites::EXTENSIONS.contains(&extension.as_str()) {
            return Err("a picture is a PNG, a JPEG or an SVG file".into());
        }
        let bytes = read_limited(file).map_err(|error| error.to_string())?;
        let (mut edit, unfit) = (Edit::default(), "this id cannot be the name of a file");
        let path = if let Self::Card(id) = self {
            let card =
                drafts.index().find(EntryKind::Card, id).ok_or("there is no such card any more")?;
            let (name, image) = (id_for(id).ok_or(unfit)?, card.address.field("image"));
            // A picture that no other card shows goes with the one that replaces it.
            let old = drafts.get(&image).map(|image| image.word()).filter(|old| {
                let shows_it = |entry: &&super::Entry| {
                    drafts
                        .get(&entry.address.field("image"))
                        .is_some_and(|image| image.word() == *old)
                };
                old.starts_with(paths::CARDS)
                    && drafts.index().entries().iter().filter(shows_it).count() == 1
            });
            let suffixes =
                [String::new()].into_iter().chain((2..).map(|number| format!("_{number}")));
            let path = suffixes
                .map(|suffix| format!("{}pictures/{name}{suffix}.{extension}", paths::CARDS))
                .find(|path| drafts.merged().get(path).is_none() || old.as_ref() == Some(path))
                .expect("numbers do not run out");
            edit.files.extend(old.map(|old| (old, None)));
            edit.changes.push((image, Change::Set(quoted(&path))));
            path
        } else {
            edit.files.extend(self.own_pictures(drafts).into_iter().map(|old| (old, None)));
            format!("{}.{extension}", self.stem().ok_or(unfit)?)
        };
        Sprites::check(&path, &bytes).map_err(|fault| fault.message)?;
        edit.files.push((path, Some(bytes)));
        Ok(edit)
    }
}
