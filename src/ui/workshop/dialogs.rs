//! What opens over the Workshop: naming, deleting, and the questions of saving.

use bevy_egui::egui::{Frame, Id, Key, Modal, Ui};

use super::{
    Tab, View, WorkshopUi,
    entry::{self, Selection},
    widgets::{complaint, field, note},
};
use crate::{
    content::{FoodId, Keyword, MAX_NAME_CHARS, duel::Kind, id_for, paths},
    session::modes::workshop::{
        Answer, Entry, EntryKind, LayerChoice, Question, Request, creation, uses,
    },
    ui::kit::legible,
    view::palette,
};

const WIDTH: f32 = 680.0;

pub(super) enum Dialog {
    /// Asks for a name. It holds what has been typed, and the users of anything being renamed.
    Name(Naming, String, Vec<String>),
    /// Asks whether to delete an entry. It holds the names of the entry's users.
    Delete(Entry, Vec<String>),
}

pub(super) enum Naming {
    /// A new entry. The kind matters only for a card.
    New(EntryKind, Kind),
    Copy(Entry),
    Rename(Entry),
    /// A new map, or a copy of the map with this id.
    Map(Option<String>),
    Pack,
}

impl Dialog {
    pub fn naming(naming: Naming) -> Self {
        Self::Name(naming, String::new(), Vec::new())
    }
}

pub(super) fn draw(workshop_ui: &WorkshopUi, view: &mut View) {
    if let Some(question) = &workshop_ui.workshop.question {
        if !modal(workshop_ui, "question", |ui| ask(ui, workshop_ui, question)) {
            workshop_ui.ask(Request::Answer(Answer::Cancel));
        }
    } else if let Some(mut dialog) = view.dialog.take() {
        let stays = modal(workshop_ui, "dialog", |ui| match &mut dialog {
            Dialog::Name(naming, name, users) => {
                name_it(ui, workshop_ui, view, naming, name, users)
            }
            Dialog::Delete(entry, users) => delete(ui, workshop_ui, entry, users),
        });
        view.dialog = stays.then_some(dialog);
    }
}

/// Draws a modal, and returns whether it stays open. `contents` returns `false` to close it.
fn modal(workshop_ui: &WorkshopUi, id: &str, contents: impl FnOnce(&mut Ui) -> bool) -> bool {
    let context = workshop_ui.canvas.painter.ctx();
    let frame = Frame::popup(&context.global_style()).inner_margin(26);
    let modal = Modal::new(Id::new(id))
        .frame(frame)
        .backdrop_color(palette::DARK_PANEL.gamma_multiply(0.75));
    let shown = modal.show(context, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 12.0;
        contents(ui)
    });
    shown.inner && !shown.should_close()
}

fn ask(ui: &mut Ui, workshop_ui: &WorkshopUi, question: &Question) -> bool {
    let unsaved =
        || workshop_ui.drafts.unsaved().map(|(path, _)| path).collect::<Vec<_>>().join(", ");
    let (id, subject) = match question {
        Question::Unsaved => ("ask-unsaved", unsaved()),
        Question::Faulty => (
            "ask-faulty",
            workshop_ui
                .workshop
                .validation
                .findings
                .first()
                .map(|first| first.fault.to_string())
                .unwrap_or_default(),
        ),
        Question::Changed(path) => ("ask-changed", path.clone()),
    };
    workshop_ui.heading(ui, &workshop_ui.text.get(id));
    ui.label(legible(
        &workshop_ui.text.format(&format!("{id}-help"), [("subject", subject.into())]),
    ));
    let answers = [
        (format!("{id}-save"), Answer::Save),
        (format!("{id}-discard"), Answer::Discard),
        ("workshop-cancel".into(), Answer::Cancel),
    ];
    ui.horizontal(|ui| {
        for (label, answer) in answers {
            if workshop_ui.text.contains(&label) && workshop_ui.button(ui, &label) {
                workshop_ui.ask(Request::Answer(answer));
            }
        }
    });
    true
}

fn name_it(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    view: &mut View,
    naming: &Naming,
    name: &mut String,
    users: &[String],
) -> bool {
    let (text, drafts) = (workshop_ui.text, workshop_ui.drafts);
    let (heading, what, sort) = match naming {
        Naming::New(EntryKind::Card, kind) => {
            ("naming-new", text.title("kind", kind.name()), Some(EntryKind::Card))
        }
        Naming::New(sort, _) => ("naming-new", text.title("sort", sort.name()), Some(*sort)),
        Naming::Copy(entry) => ("naming-copy", entry::title(workshop_ui, entry), Some(entry.sort)),
        Naming::Rename(entry) => {
            ("naming-rename", entry::title(workshop_ui, entry), Some(entry.sort))
        }
        Naming::Pack => ("naming-new", text.get("tab-pack"), None),
        Naming::Map(None) => ("naming-new", text.get("sort-map"), None),
        Naming::Map(Some(id)) => ("naming-copy", text.title("map", id), None),
    };
    workshop_ui.heading(ui, &text.format(heading, [("what", what.into())]));
    ui.add(field(name).hint_text(text.get("naming-hint")).char_limit(MAX_NAME_CHARS))
        .request_focus();

    let id =
        id_for(name).map(|id| if sort == Some(EntryKind::Tag) { id.to_uppercase() } else { id });
    let is_taken = |id: &String| {
        let file = if sort.is_none() { paths::map(id) } else { paths::deck(id) };
        let has_file = (matches!(naming, Naming::Map(_)) || sort == Some(EntryKind::Deck))
            && drafts.merged().iter().any(|(path, _)| path.to_lowercase() == file);
        let is_built_in =
            sort.is_some_and(EntryKind::is_food) && FoodId::BUILT_IN_NAMES.contains(&id.as_str());
        has_file || is_built_in || sort.is_some_and(|sort| drafts.index().find(sort, id).is_some())
    };
    match &id {
        Some(id) if is_taken(id) => {
            complaint(ui, &text.format("naming-taken", [("id", id.as_str().into())]))
        }
        Some(id) => note(ui, &text.format("naming-id", [("id", id.as_str().into())])),
        None => note(ui, &text.get("naming-needed")),
    }
    list_users(ui, workshop_ui, "naming-users", users);

    let id = id.filter(|id| !is_taken(id));
    let answer = confirm(ui, workshop_ui, id.is_some(), &format!("{heading}-do"));
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
    let Some(id) = id.filter(|_| answer == Some(true) || is_entered) else {
        return answer.is_none();
    };
    workshop_ui.edit(match naming {
        Naming::New(sort, kind) => {
            creation::entry(drafts, *sort, *kind, &id, name, workshop_ui.content)
        }
        Naming::Copy(entry) => creation::copy(drafts, entry, &id, name, workshop_ui.content),
        Naming::Rename(entry) => uses::renaming(drafts, entry, &id, name, workshop_ui.content),
        Naming::Map(original) => {
            creation::map(drafts, &id, original.as_deref(), name, workshop_ui.content)
        }
        Naming::Pack => {
            workshop_ui.ask(Request::EditLayer(LayerChoice::NewPack(name.trim().to_owned())));
            return false;
        }
    });
    match sort {
        Some(sort) => view.show_entry(sort, &id),
        None => {
            view.tab = Tab::Maps;
            view.maps.select(&id);
        }
    }
    false
}

fn delete(ui: &mut Ui, workshop_ui: &WorkshopUi, entry: &Entry, users: &[String]) -> bool {
    workshop_ui.heading(
        ui,
        &workshop_ui.text.format("deleting", [("what", entry::title(workshop_ui, entry).into())]),
    );
    if users.is_empty() {
        ui.label(workshop_ui.text.get("deleting-unused"));
    }
    list_users(ui, workshop_ui, "deleting-users", users);
    if entry.sort == EntryKind::Card {
        note(ui, &workshop_ui.text.get("deleting-own-decks"));
    }
    let answer = confirm(ui, workshop_ui, true, "deleting-do");
    if answer == Some(true) {
        // The entry may have moved, if the folder changed while this was open.
        Selection::of(entry).find(workshop_ui).inspect(|now| {
            workshop_ui.edit(uses::deletion(workshop_ui.drafts, now, workshop_ui.content))
        });
    }
    answer.is_none()
}

fn list_users(ui: &mut Ui, workshop_ui: &WorkshopUi, introduction: &str, users: &[String]) {
    const SHOWN: usize = 24;
    if !users.is_empty() {
        ui.label(workshop_ui.text.format(introduction, [("count", users.len().into())]));
        note(
            ui,
            &(users[..users.len().min(SHOWN)].join(" · ")
                + if users.len() > SHOWN { " · …" } else { "" }),
        );
    }
}

/// Draws confirm and cancel buttons. `Some(true)` if confirmed, and `Some(false)` if cancelled.
pub(super) fn confirm(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    is_enabled: bool,
    label: &str,
) -> Option<bool> {
    let row = ui.horizontal(|ui| {
        (workshop_ui.button_if(ui, is_enabled, label), workshop_ui.button(ui, "workshop-cancel"))
    });
    (row.inner.0 || row.inner.1).then_some(row.inner.0)
}
