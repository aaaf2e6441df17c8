//! One card, spell, food or the like: its heading, what can be done with it, and its form.

use bevy_egui::egui::Ui;

use super::{Bench, Dialog, dialogs::Naming, widgets::note};
use crate::{
    content::{Keyword, paths, schema::Wanted},
    session::workshop::{
        Entry, Sort,
        uses::{self, Use},
    },
};

/// Known by its id, which outlasts a move in its file.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Selection {
    pub sort: Sort,
    pub id: String,
}

impl Selection {
    pub fn of(entry: &Entry) -> Self {
        Self { sort: entry.sort, id: entry.id.clone() }
    }

    pub fn is(&self, entry: &Entry) -> bool {
        self.sort == entry.sort && self.id == entry.id
    }

    pub fn find<'a>(&self, bench: &Bench<'a>) -> Option<&'a Entry> {
        bench.desk.index().entries().iter().find(|entry| self.is(entry))
    }
}

pub(super) fn title(bench: &Bench, entry: &Entry) -> String {
    match entry.sort {
        Sort::Card | Sort::Spell | Sort::Deck
            if !entry.name.is_empty()
                && !bench.text.contains(&format!("{}-{}", entry.sort.name(), entry.id)) =>
        {
            entry.name.clone()
        }
        Sort::Card | Sort::Spell | Sort::Deck | Sort::Alteration => {
            bench.text.title(entry.sort.name(), &entry.id)
        }
        Sort::Tag => bench.name_of(Wanted::Tag, &entry.id),
        Sort::Ingredient | Sort::Intermediate | Sort::Dish => {
            bench.name_of(Wanted::Food, &entry.id)
        }
    }
}

/// What names it, each once.
pub(super) fn users(bench: &Bench, entry: &Entry) -> Vec<String> {
    let mut names: Vec<String> = uses::of(bench.desk, entry, bench.content)
        .into_iter()
        .map(|Use { address, .. }| {
            let holder = bench.desk.index().holding(&address);
            let (sort, name) = match (holder, paths::id_in(paths::MAPS, &address.file)) {
                (Some(holder), _) => {
                    (bench.text.title("sort", holder.sort.name()), title(bench, holder))
                }
                (None, Some(map)) => (bench.text.get("sort-map"), bench.text.title("map", map)),
                (None, None) => return address.file.clone(),
            };
            bench.text.format("workshop-user", [("sort", sort.into()), ("name", name.into())])
        })
        .collect();
    names.sort();
    names.dedup();
    names
}

pub(super) fn draw_heading(ui: &mut Ui, bench: &Bench, entry: &Entry) {
    bench.heading(ui, &title(bench, entry));
    note(ui, &format!("{} · {}", entry.id, entry.address.file));
    ui.horizontal_wrapped(|ui| {
        if bench.button(ui, "workshop-copy") {
            bench.open(Dialog::naming(Naming::Copy(entry.clone())));
        }
        // A deck's id is the name of its file.
        if entry.sort != Sort::Deck && bench.button(ui, "workshop-rename") {
            bench.open(Dialog::Name(
                Naming::Rename(entry.clone()),
                String::new(),
                users(bench, entry),
            ));
        }
        if entry.sort == Sort::Deck {
            bench.delete_file_button(ui, &entry.address.file);
        } else if bench.button(ui, "workshop-delete") {
            bench.open(Dialog::Delete(entry.clone(), users(bench, entry)));
        }
    });
    ui.separator();
}

pub(super) fn draw_form(ui: &mut Ui, bench: &Bench, entry: &Entry) {
    match entry.sort.record() {
        Some(record) => bench.form(ui, record, &entry.address, &[]),
        None => bench.faults_within(ui, &entry.address),
    }
}
