//! One card, spell, food or the like: its heading, what can be done with it, and its form.

use bevy_egui::egui::Ui;

use super::{Dialog, WorkshopUi, dialogs::Naming, layer, looks, widgets::note};
use crate::{
    content::{Keyword, paths, schema::Wanted},
    session::modes::workshop::{
        Edit, Entry, EntryKind, Subject,
        uses::{self, Use},
    },
};

/// The selected entry. It is known by its id, which outlasts a move in its file.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Selection {
    pub sort: EntryKind,
    pub id: String,
}

impl Selection {
    pub fn of(entry: &Entry) -> Self {
        Self { sort: entry.sort, id: entry.id.clone() }
    }

    pub fn is(&self, entry: &Entry) -> bool {
        self.sort == entry.sort && self.id == entry.id
    }

    pub fn find<'a>(&self, workshop_ui: &WorkshopUi<'a>) -> Option<&'a Entry> {
        workshop_ui.drafts.index().entries().iter().find(|entry| self.is(entry))
    }
}

pub(super) fn title(workshop_ui: &WorkshopUi, entry: &Entry) -> String {
    match entry.sort {
        EntryKind::Card | EntryKind::Spell | EntryKind::Deck
            if !entry.name.is_empty()
                && !workshop_ui.text.contains(&format!("{}-{}", entry.sort.name(), entry.id)) =>
        {
            entry.name.clone()
        }
        EntryKind::Card | EntryKind::Spell | EntryKind::Deck | EntryKind::Alteration => {
            workshop_ui.text.title(entry.sort.name(), &entry.id)
        }
        EntryKind::Tag => workshop_ui.name_of(Wanted::Tag, &entry.id),
        EntryKind::Ingredient | EntryKind::Intermediate | EntryKind::Dish => {
            workshop_ui.name_of(Wanted::Food, &entry.id)
        }
    }
}

/// The names of everything that uses the entry, each once.
pub(super) fn users(workshop_ui: &WorkshopUi, entry: &Entry) -> Vec<String> {
    let mut names: Vec<String> = uses::of(workshop_ui.drafts, entry, workshop_ui.content)
        .into_iter()
        .map(|Use { address, .. }| {
            let holder = workshop_ui.drafts.index().holding(&address);
            let (sort, name) = match (holder, paths::id_in(paths::MAPS, &address.file)) {
                (Some(holder), _) => {
                    (workshop_ui.text.title("sort", holder.sort.name()), title(workshop_ui, holder))
                }
                (None, Some(map)) => {
                    (workshop_ui.text.get("sort-map"), workshop_ui.text.title("map", map))
                }
                (None, None) => return address.file.clone(),
            };
            workshop_ui.text.format("workshop-user", [("sort", sort.into()), ("name", name.into())])
        })
        .collect();
    names.sort();
    names.dedup();
    names
}

pub(super) fn draw_heading(ui: &mut Ui, workshop_ui: &WorkshopUi, entry: &Entry) {
    workshop_ui.heading(ui, &title(workshop_ui, entry));
    let state = workshop_ui
        .drafts
        .difference(&entry.address)
        .map(|difference| workshop_ui.text.get(layer::state_of(difference)));
    let facts: Vec<String> =
        [entry.id.clone(), entry.address.file.clone()].into_iter().chain(state).collect();
    note(ui, &facts.join(" · "));
    ui.horizontal_wrapped(|ui| {
        if workshop_ui.button(ui, "workshop-copy") {
            workshop_ui.open(Dialog::naming(Naming::Copy(entry.clone())));
        }
        // A deck's id is the name of its file.
        if entry.sort != EntryKind::Deck && workshop_ui.button(ui, "workshop-rename") {
            workshop_ui.open(Dialog::Name(
                Naming::Rename(entry.clone()),
                String::new(),
                users(workshop_ui, entry),
            ));
        }
        if workshop_ui.button(ui, "workshop-delete") {
            match entry.sort {
                EntryKind::Deck => workshop_ui.edit(Edit::file(&entry.address.file, None)),
                _ => workshop_ui.open(Dialog::Delete(entry.clone(), users(workshop_ui, entry))),
            }
        }
        workshop_ui.reset_all_button(ui, &entry.address);
    });
    ui.separator();
}

pub(super) fn draw_form(ui: &mut Ui, workshop_ui: &WorkshopUi, entry: &Entry) {
    Subject::of(entry.sort, &entry.id).inspect(|subject| looks::draw(ui, workshop_ui, subject));
    match entry.sort.record() {
        Some(record) => workshop_ui.form(ui, record, &entry.address, &[]),
        None => workshop_ui.faults_within(ui, &entry.address),
    }
}
