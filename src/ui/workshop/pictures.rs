//! Choosing a card's picture from the files on this computer.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use bevy_egui::egui::{Key, ScrollArea, Ui};
use directories::UserDirs;

use super::{
    WorkshopUi,
    context::Cached,
    dialogs::confirm,
    widgets::{field, note},
};
use crate::{
    content::{Sprites, document::Address},
    session::modes::workshop::Request,
};

pub(super) struct Chooser {
    /// The field that will hold the picture's path.
    address: Address,
    typed: String,
    /// The open folder's entries, each with its label.
    listing: Cached<PathBuf, Vec<(PathBuf, String)>>,
}

impl Chooser {
    pub fn new(address: Address) -> Self {
        let start = UserDirs::new().map(|user| {
            user.picture_dir().filter(|path| path.is_dir()).unwrap_or(user.home_dir()).to_owned()
        });
        Self {
            address,
            typed: start.unwrap_or_default().display().to_string(),
            listing: Cached::default(),
        }
    }

    /// Draws the chooser, and returns whether it stays open.
    pub fn draw(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi) -> bool {
        workshop_ui.heading(ui, &workshop_ui.text.get("picture-heading"));
        note(ui, &workshop_ui.text.get("picture-help"));
        ui.add(field(&mut self.typed)).request_focus();
        // A path that is copied from a file manager often comes in quotes.
        let path = PathBuf::from(self.typed.trim().trim_matches(['"', '\'']));
        let folder =
            path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(".")).to_owned();
        let listing = self.listing.get(folder.clone(), || list(&folder));
        let scroll = ScrollArea::vertical()
            .id_salt(&folder)
            .max_height(380.0)
            .min_scrolled_height(380.0)
            .auto_shrink(false);
        scroll.show_rows(ui, ui.spacing().interact_size.y, listing.len(), |ui, rows| {
            for (entry, name) in &listing[rows] {
                if ui.selectable_label(*entry == path, name).clicked() {
                    self.typed = entry.display().to_string();
                }
            }
        });

        let answer = confirm(ui, workshop_ui, path.is_file(), "picture-use");
        let is_chosen = answer == Some(true)
            || (path.is_file() && ui.input(|input| input.key_pressed(Key::Enter)));
        let file = is_chosen.then_some(path).or_else(|| dropped_file(ui));
        file.inspect(|file| {
            workshop_ui.ask(Request::Import(
                file.clone(),
                self.address.clone(),
                workshop_ui.gesture,
            ))
        })
        .is_none()
            && answer.is_none()
    }
}

pub(super) fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
}

/// Lists a folder: its parent, then its folders, then its pictures.
fn list(folder: &Path) -> Vec<(PathBuf, String)> {
    let is_picture = |path: &Path| {
        path.extension().is_some_and(|end| {
            Sprites::EXTENSIONS.iter().any(|known| end.eq_ignore_ascii_case(known))
        })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        match path.is_dir() {
            _ if name.starts_with('.') => None,
            true => Some((path, format!("{name}{MAIN_SEPARATOR}"))),
            false => is_picture(&path).then_some((path, name)),
        }
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_cached_key(|(_, name)| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
    folder
        .parent()
        .map(|parent| (parent.to_owned(), format!("..{MAIN_SEPARATOR}")))
        .into_iter()
        .chain(entries)
        .collect()
}
