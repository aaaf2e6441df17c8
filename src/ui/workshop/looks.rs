//! The picture of a food, a map or a card, and its name in each language.

use bevy_egui::egui::{CollapsingHeader, Grid, Id, RichText, Ui};

use super::{
    WorkshopUi,
    widgets::{field, note},
};
use crate::{
    content::{Keyword, Language, MAX_NAME_CHARS, message_id},
    session::modes::workshop::{Edit, Request, Subject},
    view::{Art, palette},
};

const PICTURE: u32 = 72;
const LONGEST_BLURB: usize = 200;

/// Draws the controls for how `subject` is named and pictured, and takes a file that is dropped.
pub(super) fn draw(ui: &mut Ui, workshop_ui: &WorkshopUi, subject: &Subject) {
    if let Some(file) = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned())) {
        workshop_ui.ask(Request::Picture(subject.clone(), Some(file)));
    }
    CollapsingHeader::new(workshop_ui.text.get("looks-heading"))
        .id_salt(subject.parts().0)
        .show_unindented(ui, |ui| {
            ui.horizontal(|ui| draw_picture(ui, workshop_ui, subject));
            Grid::new("names").num_columns(2).show(ui, |ui| {
                for &language in Language::ALL {
                    ui.label(workshop_ui.text.title("language", language.name()));
                    message_field(ui, workshop_ui, language, &subject.message(), MAX_NAME_CHARS);
                    ui.end_row();
                }
                if let Subject::Map(_) = subject {
                    ui.label(workshop_ui.text.title("label", "description"));
                    message_field(
                        ui,
                        workshop_ui,
                        workshop_ui.text.language(),
                        &format!("{}-blurb", subject.message()),
                        LONGEST_BLURB,
                    );
                }
            });
        });
    ui.separator();
}

fn draw_picture(ui: &mut Ui, workshop_ui: &WorkshopUi, subject: &Subject) {
    let ((kind, id), set) = (subject.parts(), &workshop_ui.content.cards);
    let art = match subject {
        Subject::Card(_) => set.known_card(id).map(|card| set[card].art.clone()),
        Subject::Food(_) => Some(format!("{kind}/{id}")),
        Subject::Map(_) => {
            Some(format!("{kind}/{id}")).filter(|name| workshop_ui.content.sprites.contains(name))
        }
    };
    art.into_iter().for_each(|art| workshop_ui.picture(ui, Art::new(art, PICTURE)));
    ui.vertical(|ui| {
        ui.horizontal(|ui| {
            if workshop_ui.button(ui, "picture-choose") {
                workshop_ui.ask(Request::Picture(subject.clone(), None));
            }
            let own = subject.own_pictures(workshop_ui.drafts);
            if !own.is_empty() && workshop_ui.remove_button(ui) {
                own.into_iter()
                    .for_each(|path| workshop_ui.ask(Request::Discard(path, workshop_ui.gesture)));
            }
        });
        note(ui, &workshop_ui.text.get("picture-help"));
    });
}

/// Draws a field for a message. While it is empty, it hints at what is shown instead.
fn message_field(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    language: Language,
    id: &str,
    longest: usize,
) {
    let (text, widget) = (workshop_ui.text.speaking(language), Id::new((language, id)));
    let shown = if text.contains(id) { text.get(id) } else { String::new() };
    // What is typed reaches the content a few frames later.
    let typed = ui
        .memory(|memory| memory.has_focus(widget).then(|| memory.data.get_temp(widget)))
        .flatten();
    let mut words: String =
        typed.unwrap_or_else(|| if text.is_users(id) { shown.clone() } else { String::new() });
    let hint = RichText::new(shown).color(palette::QUIET.gamma_multiply(0.55));
    if ui.add(field(&mut words).id(widget).hint_text(hint).char_limit(longest)).changed() {
        let own = Some(words.trim().to_owned()).filter(|words| !words.is_empty());
        workshop_ui
            .edit(Edit { messages: vec![(language, message_id(id), own)], ..Edit::default() });
    }
    ui.data_mut(|data| data.insert_temp(widget, words));
}
