//! The few controls that the Workshop's pages share.

use bevy_egui::egui::{
    Button, ComboBox, Id, Key, PopupCloseBehavior, Response, RichText, ScrollArea, Sense, TextEdit,
    Ui, Vec2,
    containers::menu::{MenuButton, MenuConfig},
    vec2,
};

use super::WorkshopUi;
use crate::{
    content::{document::Address, schema::Wanted},
    session::modes::workshop::resetting,
    ui::kit::legible,
    view::{Art, palette},
};

/// The id under which a menu's search text is kept. One is enough, as only one menu is ever open.
const QUERY: Id = Id::NULL;

pub(super) fn field<'t>(text: &'t mut String) -> TextEdit<'t> {
    TextEdit::singleline(text).margin(vec2(8.0, 4.0)).desired_width(f32::INFINITY)
}

pub(super) fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(legible(text)).small().weak());
}

pub(super) fn complaint(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(legible(text)).color(palette::DEEP_RED));
}

/// A button that stays lit while it is the chosen one.
pub(super) fn chip(ui: &mut Ui, is_chosen: bool, label: &str) -> Response {
    ui.add(Button::new(label).selected(is_chosen))
}

/// Draws a row of [`chip`]s, and returns whether one was clicked.
pub(super) fn chips<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        let clicked = options
            .into_iter()
            .filter(|(option, label)| chip(ui, option == chosen, label).clicked());
        clicked.last()
    });
    row.inner.map(|(option, _)| *chosen = option).is_some()
}

/// Draws a menu of a few `options`, and returns the one just picked, unless that is `current`.
pub(super) fn menu<T>(
    ui: &mut Ui,
    current: &str,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let shown =
        ComboBox::from_id_salt(ui.next_auto_id()).selected_text(current).show_ui(ui, |ui| {
            options
                .into_iter()
                .filter(|(_, label)| ui.selectable_label(label == current, label).clicked())
                .last()
        });
    shown.inner.flatten().filter(|(_, label)| label != current).map(|(option, _)| option)
}

impl WorkshopUi<'_> {
    pub fn button(&self, ui: &mut Ui, label: &str) -> bool {
        self.button_if(ui, true, label)
    }

    pub fn button_if(&self, ui: &mut Ui, is_enabled: bool, label: &str) -> bool {
        ui.add_enabled(is_enabled, Button::new(self.text.get(label))).clicked()
    }

    /// Draws a page's main button, and returns whether it was pressed. F5 presses it too.
    pub fn main_button(&self, ui: &mut Ui, is_enabled: bool, label: &str) -> bool {
        let button = Button::new(self.text.get(label))
            .right_text(self.text.get("workshop-try-key"))
            .fill(palette::GOLD);
        ui.add_enabled(is_enabled, button.min_size(vec2(0.0, 42.0))).clicked()
            || (is_enabled && self.is_tried)
    }

    pub fn remove_button(&self, ui: &mut Ui) -> bool {
        ui.add(
            Button::new(RichText::new("×").size(24.0))
                .small()
                .min_size(Vec2::splat(34.0))
                .frame_when_inactive(false),
        )
        .on_hover_text(self.text.get("workshop-remove"))
        .clicked()
    }

    /// A `label` for the entry or the file at `address`, with a dot if the top layer changes it.
    pub fn marked(&self, label: String, address: &Address) -> String {
        if self.drafts.difference(address).is_some() { label + " •" } else { label }
    }

    /// Draws a button that resets the entry or the file at `address`, if it has been changed.
    pub fn reset_all_button(&self, ui: &mut Ui, address: &Address) {
        let difference =
            self.drafts.difference(address).filter(|difference| difference.beneath.is_some());
        if let Some(difference) = difference.filter(|_| self.button(ui, "workshop-reset")) {
            self.edit(resetting::reset(difference));
        }
    }

    /// Draws the faults of the value at `address`, and of all that is inside it.
    pub fn faults_within(&self, ui: &mut Ui, address: &Address) {
        self.workshop
            .validation
            .within(address)
            .for_each(|finding| complaint(ui, &finding.fault.message));
    }

    pub fn heading(&self, ui: &mut Ui, text: &str) {
        ui.label(RichText::new(text).heading().color(palette::PURPLE));
    }

    pub fn picture(&self, ui: &mut Ui, art: Art) {
        let (rect, _) = ui.allocate_exact_size(Vec2::from(art.size().to_array()), Sense::hover());
        if ui.is_rect_visible(rect) {
            self.canvas_in(ui).picture(art, rect.center());
        }
    }

    /// What a person calls the thing with that `id`.
    pub fn name_of(&self, wanted: Wanted, id: &str) -> String {
        let (set, wording) = (&self.content.cards, self.content.wording());
        match wanted {
            Wanted::Card | Wanted::Place | Wanted::Relic => {
                set.known_card(id).map_or(id.to_owned(), |card| wording.card(card))
            }
            Wanted::Spell => self.text.title("spell", id),
            Wanted::Look => self.text.title("map", id),
            Wanted::Scenery => id.to_owned(),
            Wanted::Alteration => self.text.title("alteration", id),
            Wanted::Tag => format!("#{}", id.trim_start_matches('#').to_uppercase()),
            Wanted::Food | Wanted::Ingredient | Wanted::Dish => self.text.title("food", id),
        }
    }

    /// Draws a [`Self::search_menu`] of all that is `wanted` and not `taken`, and returns the
    /// picked id.
    pub fn picker(
        &self,
        ui: &mut Ui,
        label: &str,
        wanted: Wanted,
        taken: &[String],
    ) -> Option<String> {
        self.search_menu(ui, label, || {
            let ids =
                self.drafts.index().names(wanted).filter(|id| !taken.iter().any(|own| own == id));
            ids.map(|id| (id.to_owned(), self.name_of(wanted, id))).collect()
        })
    }

    /// Draws a button that opens a list to search, and returns the picked id. Each option is an id
    /// and its name. Enter picks the first that is found.
    pub fn search_menu(
        &self,
        ui: &mut Ui,
        label: &str,
        options: impl FnOnce() -> Vec<(String, String)>,
    ) -> Option<String> {
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let (button, list) = MenuButton::new(label).config(stays_open).ui(ui, |ui| {
            ui.set_width(340.0);
            let mut query: String = ui.data(|data| data.get_temp(QUERY)).unwrap_or_default();
            ui.add(field(&mut query).hint_text(self.text.get("workshop-search"))).request_focus();
            let (mut found, lower) = (options(), query.to_lowercase());
            found.retain(|(id, name)| {
                id.to_lowercase().contains(&lower) || name.to_lowercase().contains(&lower)
            });
            found.sort_by_cached_key(|(id, name)| {
                (
                    *id != lower,
                    !name.trim_start_matches('#').to_lowercase().starts_with(&lower),
                    name.to_lowercase(),
                )
            });
            ui.data_mut(|data| data.insert_temp(QUERY, query));

            let list = ScrollArea::vertical()
                .max_height(400.0)
                .min_scrolled_height(400.0)
                .auto_shrink([false, true]);
            let clicked =
                list.show_rows(ui, ui.spacing().interact_size.y, found.len(), |ui, rows| {
                    rows.filter(|&row| ui.button(&found[row].1).clicked()).last()
                });
            let row =
                clicked.inner.or(ui.input(|input| input.key_pressed(Key::Enter)).then_some(0));
            found.into_iter().nth(row?).inspect(|_| ui.close()).map(|(id, _)| id)
        });
        if button.clicked() {
            ui.data_mut(|data| data.remove::<String>(QUERY));
        }
        list?.inner
    }
}
