//! The layer that is being edited: which it is, all that it changes, and making a pack of it.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::{
    Dialog, WorkshopUi,
    context::{Cached, scrolling},
    dialogs::Naming,
    entry,
    widgets::{menu, note},
};
use crate::{
    content::{
        Difference, Files, Keyword, Manifest, PackState, Sprites,
        document::{Address, Segment},
        paths, schema,
    },
    session::modes::workshop::{Edit, EntryKind, LayerChoice, Request, resetting},
    ui::packs::overlap_text,
    view::{Art, palette},
};

const ROW_HEIGHT: f32 = 46.0;
const STATE_WIDTH: f32 = 130.0;
const MOST_NOTES: usize = 50;

#[derive(Default)]
pub(super) struct Page {
    /// The installed packs, cached by how often the folders have been read.
    packs: Cached<u64, Vec<PackState>>,
}

/// One thing that the layer changes.
enum Row<'a> {
    Merged(&'a Difference),
    /// A picture or a file of text, by its path.
    File(&'a str),
}

impl Page {
    /// Draws the page, and returns the address of any change that was clicked.
    pub fn draw(&mut self, workshop_ui: &WorkshopUi) -> Option<Address> {
        let (text, live) = (workshop_ui.text, workshop_ui.live);
        let ui = &mut workshop_ui.pane("layer", workshop_ui.side());
        ui.horizontal_wrapped(|ui| {
            ui.label(text.get("layer-editing"));
            let packs = self.packs.get(live.readings(), || workshop_ui.packs.packs());
            let label = |state: &PackState| {
                format!("{} ({})", state.pack.manifest.name, state.pack.manifest.id)
            };
            let own = packs.iter().find(|state| state.pack.path == live.folder().root());
            let packs = packs
                .iter()
                .map(|state| (LayerChoice::Pack(state.pack.manifest.id.clone()), label(state)));
            let choices =
                [(LayerChoice::DataFolder, text.get("layer-own"))].into_iter().chain(packs);
            let choice = menu(
                ui,
                &own.filter(|_| live.is_in_pack()).map_or(text.get("layer-own"), label),
                choices,
            );
            choice.into_iter().for_each(|choice| workshop_ui.ask(Request::EditLayer(choice)));
            if workshop_ui.button(ui, "layer-new") {
                workshop_ui.open(Dialog::naming(Naming::Pack));
            }
        });
        note(ui, &text.get(if live.is_in_pack() { "layer-pack-help" } else { "layer-own-help" }));
        ui.separator();
        if workshop_ui.main_button(
            ui,
            workshop_ui.workshop.validation.findings.is_empty(),
            "layer-export",
        ) {
            workshop_ui.ask(Request::ExportPack(None));
        }
        scrolling(ui, "manifest", |ui| {
            draw_manifest(ui, workshop_ui);
            draw_notes(ui, workshop_ui);
        });
        draw_changes(&mut workshop_ui.pane("changes", workshop_ui.stage()), workshop_ui)
    }
}

fn draw_manifest(ui: &mut Ui, workshop_ui: &WorkshopUi) {
    if workshop_ui.drafts.files().get(paths::MANIFEST).is_some() {
        return workshop_ui.form(ui, &schema::PACK, &Address::of(paths::MANIFEST), &[]);
    }
    note(ui, &workshop_ui.text.get("layer-unnamed"));
    if workshop_ui.button(ui, "layer-describe") {
        let manifest = Manifest::called(&workshop_ui.text.get("layer-usual-name"));
        workshop_ui.edit(Edit::file(paths::MANIFEST, Some(manifest.to_ron().into())));
    }
}

fn draw_notes(ui: &mut Ui, workshop_ui: &WorkshopUi) {
    let library = &workshop_ui.workshop.validation.library;
    let overlaps =
        library.overlaps.iter().map(|overlap| overlap_text(workshop_ui.text, overlap, library));
    let notes: Vec<String> =
        overlaps.chain(library.notes.iter().map(ToString::to_string)).take(MOST_NOTES).collect();
    if !notes.is_empty() {
        ui.separator();
        ui.label(workshop_ui.text.get("layer-notes"));
        notes.iter().for_each(|words| note(ui, words));
    }
}

fn draw_changes(ui: &mut Ui, workshop_ui: &WorkshopUi) -> Option<Address> {
    let (text, drafts) = (workshop_ui.text, workshop_ui.drafts);
    let is_changed = |&(path, bytes): &(&str, &[u8])| {
        !path.ends_with(".ron") && Files::built_in_file(path).as_deref() != Some(bytes)
    };
    let files = drafts.files().iter().filter(is_changed).map(|(path, _)| Row::File(path));
    let rows: Vec<Row> = drafts.differences().map(Row::Merged).chain(files).collect();
    if rows.is_empty() {
        ui.vertical_centered(|ui| {
            ui.set_max_width(720.0);
            ui.add_space(180.0);
            workshop_ui.picture(ui, Art::new("icon/pack", 180));
            workshop_ui.heading(ui, &text.get("layer-empty"));
            ui.label(text.get("layer-empty-help"));
        });
        return None;
    }
    workshop_ui.heading(ui, &text.format("layer-changes", [("count", rows.len().into())]));
    ui.separator();
    let shown = ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        rows.len(),
        |ui, range| {
            let size = vec2(ui.available_width(), ROW_HEIGHT);
            let draw = |row| {
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    draw_row(ui, workshop_ui, row)
                })
                .inner
            };
            rows[range].iter().filter_map(draw).last()
        },
    );
    shown.inner
}

fn draw_row(ui: &mut Ui, workshop_ui: &WorkshopUi, row: &Row) -> Option<Address> {
    ui.set_min_height(ROW_HEIGHT);
    let (state, (art, name), detail, address) = match *row {
        Row::Merged(difference) => {
            let trail = |(address, _): &(Address, _)| {
                let steps = address.steps.iter().skip(difference.home.steps.len() * 2);
                let names = steps.filter_map(|step| match step {
                    Segment::Field(name) | Segment::Key(name) => Some(name.as_str()),
                    Segment::Index(_) => None,
                });
                names.collect::<Vec<_>>().join(".")
            };
            let detail = difference.values.iter().map(trail).collect::<Vec<_>>().join(", ");
            (
                state_of(difference),
                describe(workshop_ui, difference),
                detail,
                difference.address.clone(),
            )
        }
        Row::File(path) => {
            let art =
                if path.ends_with(".ftl") { "icon/book".into() } else { Sprites::name_of(path) };
            let is_new = !Files::is_built_in(path) || path.ends_with(".ftl");
            (
                if is_new { "layer-added" } else { "layer-changed" },
                (art, path.to_owned()),
                String::new(),
                None,
            )
        }
    };
    workshop_ui.picture(ui, Art::new(art, 40));
    ui.add_sized(
        [STATE_WIDTH, 30.0],
        Label::new(RichText::new(workshop_ui.text.get(state)).color(palette::PURPLE)),
    );
    let is_clicked = ui.add(Button::new(name).frame_when_inactive(false)).clicked();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let label = if state == "layer-added" { "workshop-delete" } else { "workshop-reset" };
        match *row {
            _ if !workshop_ui.button(ui, label) => {}
            Row::File(path) => {
                workshop_ui.ask(Request::Discard(path.to_owned(), workshop_ui.gesture))
            }
            Row::Merged(difference) => match address
                .as_ref()
                .and_then(|at| workshop_ui.drafts.index().holding(at))
            {
                Some(entry) if difference.beneath.is_none() && entry.sort != EntryKind::Deck => {
                    workshop_ui
                        .open(Dialog::Delete(entry.clone(), entry::users(workshop_ui, entry)));
                }
                _ => workshop_ui.edit(resetting::reset(difference)),
            },
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(detail).small().weak()).truncate())
        });
    });
    address.filter(|_| is_clicked)
}

/// The id of the message that says how something differs.
pub(super) fn state_of(difference: &Difference) -> &'static str {
    match (&difference.address, &difference.beneath) {
        (None, _) => "layer-removed",
        (_, None) => "layer-added",
        _ => "layer-changed",
    }
}

/// The name of a picture for what differs, and what it is called.
fn describe(
    workshop_ui: &WorkshopUi,
    Difference { home, id, .. }: &Difference,
) -> (String, String) {
    let (text, set) = (workshop_ui.text, &workshop_ui.content.cards);
    let sort = match home.steps.first() {
        Some(Segment::Field(list)) => EntryKind::of_list(list),
        _ => None,
    };
    let (art, sort, name) =
        match (sort, paths::id_in(paths::MAPS, &home.file), paths::id_in(paths::DECKS, &home.file))
        {
            (Some(sort), ..) if sort.is_food() => {
                (format!("food/{id}"), sort.name(), text.title("food", id))
            }
            (Some(sort), ..) => {
                let card = set.known_card(id).filter(|_| sort == EntryKind::Card);
                let entry = workshop_ui.drafts.index().find(sort, id);
                let name = entry
                    .map_or(text.title(sort.name(), id), |entry| entry::title(workshop_ui, entry));
                (card.map_or("icon/cards".into(), |card| set[card].art.clone()), sort.name(), name)
            }
            (_, Some(map), _) => ("icon/house".into(), "map", text.title("map", map)),
            (.., Some(deck)) => {
                ("icon/cards".into(), "deck", workshop_ui.content.wording().deck(deck))
            }
            _ => return ("icon/pencil".into(), home.file.clone()),
        };
    (
        art,
        text.format(
            "workshop-user",
            [("sort", text.title("sort", sort).into()), ("name", name.into())],
        ),
    )
}
