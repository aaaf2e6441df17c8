//! A form for any record of the schema. It shows the fields that the file has, and offers the rest.

mod dials;
mod lists;
mod rule;
mod values;

use bevy_egui::egui::{Align, Button, Label, Layout, Ui, vec2};

use super::{
    WorkshopUi,
    widgets::{complaint, menu},
};
use crate::{
    content::{
        document::{Address, Change, Part},
        schema::{Field, Record, Shape, Wanted},
    },
    session::modes::workshop::{Finding, resetting},
    ui::kit::legible,
    view::palette,
};

const LABEL_WIDTH: f32 = 158.0;
/// In less room than this, anything but a plain value goes under its label.
const ROOM_BESIDE_LABEL: f32 = 640.0;
const REMOVE_WIDTH: f32 = 46.0;
/// The most characters of an earlier value that its button shows.
const LONGEST_QUOTED: usize = 28;

impl WorkshopUi<'_> {
    /// Draws a record's form, each fault under its field. `hidden` fields are edited elsewhere.
    pub fn form(&self, ui: &mut Ui, record: &Record, address: &Address, hidden: &[&str]) {
        let Some(part) = self.drafts.get(address) else { return };
        let mut shown = Vec::new();
        self.fields(ui, record, address, part, hidden, |ui, at| {
            self.reset_button(ui, &at);
            self.faults_within(ui, &at);
            shown.push(at);
        });
        let has_no_field = |finding: &&Finding| !shown.iter().any(|at| at.holds(&finding.address));
        for finding in self.workshop.validation.within(address).filter(has_no_field) {
            complaint(ui, &finding.fault.message);
        }
    }

    /// Marks the field at `address` if it differs from the layers beneath, and offers to reset it.
    pub fn reset_button(&self, ui: &mut Ui, address: &Address) {
        let Some(edit) = resetting::reset_within(self.drafts, address) else { return };
        let label = match &edit.changes[..] {
            [(_, Change::Set(ron))] if ron.chars().count() <= LONGEST_QUOTED => {
                self.text.format("dial-was", [("number", ron.trim_matches('"').into())])
            }
            _ => self.text.get("workshop-reset"),
        };
        let row = vec2(ui.available_width(), 0.0);
        if ui
            .allocate_ui_with_layout(row, Layout::right_to_left(Align::Min), |ui| {
                self.was_button(ui, &label)
            })
            .inner
        {
            self.edit(edit);
        }
    }

    fn was_button(&self, ui: &mut Ui, label: &str) -> bool {
        let button = Button::new(label).small().fill(palette::PASTELS[1]);
        ui.add(button).on_hover_text(self.text.get("workshop-reset-help")).clicked()
    }

    /// Draws a record that is inside another. The outer form shows its faults.
    fn record(&self, ui: &mut Ui, record: &Record, address: &Address, part: Part) {
        ui.vertical(|ui| self.fields(ui, record, address, part, &[], |_, _| {}));
    }

    /// Draws a record's fields, and calls `below` after each one that the file has.
    fn fields(
        &self,
        ui: &mut Ui,
        record: &Record,
        address: &Address,
        part: Part,
        hidden: &[&str],
        mut below: impl FnMut(&mut Ui, Address),
    ) {
        let is_shown =
            |field: &&Field| !hidden.contains(&field.names[0]) && !matches!(field.shape, Shape::Id);
        let mut absent = Vec::new();
        for field in record.fields.iter().filter(is_shown) {
            match part.find(field.names) {
                Some((name, value)) => {
                    let at = address.field(name);
                    self.field(ui, record, field, &at, value);
                    below(ui, at);
                }
                None => absent.push(field),
            }
        }
        self.strays(ui, record, address, part);
        if let Some(field) = self.offer_fields(ui, record, absent) {
            self.set(&address.field(field.names[0]), self.example(field.shape));
        }
    }

    fn field(&self, ui: &mut Ui, record: &Record, field: &Field, address: &Address, part: Part) {
        let label = |ui: &mut Ui| {
            let label = Label::new(self.text.title("label", field.names[0]))
                .truncate()
                .show_tooltip_when_elided(false);
            ui.add(label).on_hover_text(self.meaning(record, field));
        };
        let is_wide = matches!(
            field.shape,
            Shape::List(_) | Shape::Table(..) | Shape::Overrides(..) | Shape::Condition
        );
        let is_stacked = is_wide && ui.available_width() < ROOM_BESIDE_LABEL;
        ui.push_id(address, |ui| {
            self.removable(ui, address, !field.is_required, |ui| {
                if is_stacked {
                    ui.horizontal(label);
                    return;
                }
                ui.horizontal_top(|ui| {
                    let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
                    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                        ui.set_min_size(size);
                        label(ui);
                    });
                    ui.vertical(|ui| self.value(ui, field.shape, address, part));
                });
            });
            if is_stacked {
                self.value(ui, field.shape, address, part);
            }
        });
    }

    /// Draws the fields that the schema lacks. Each can be renamed to a missing one, or removed.
    fn strays(&self, ui: &mut Ui, record: &Record, address: &Address, part: Part) {
        let is_known = |name: &String| name == "format" || record.field(name).is_some();
        for name in part.children().filter_map(Part::key).filter(|name| !is_known(name)) {
            let lacking = record.fields.iter().filter(|field| part.find(field.names).is_none());
            self.removable(ui, &address.field(&name), true, |ui| {
                if let Some(meant) = menu(
                    ui,
                    &name,
                    lacking.map(|field| (field.names[0], field.names[0].to_owned())),
                ) {
                    self.change(&address.field(&name), Change::Rekey(meant.to_owned()));
                }
            });
        }
    }

    /// Draws `contents`, with a cross at the right that removes the value at `address`.
    fn removable(
        &self,
        ui: &mut Ui,
        address: &Address,
        is_removable: bool,
        contents: impl FnOnce(&mut Ui),
    ) {
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - if is_removable { REMOVE_WIDTH } else { 0.0 };
            ui.vertical(|ui| {
                ui.set_width(width.max(0.0));
                contents(ui);
            });
            if is_removable && self.remove_button(ui) {
                self.change(address, Change::Remove);
            }
        });
    }

    fn offer_fields<'f>(
        &self,
        ui: &mut Ui,
        record: &Record,
        fields: Vec<&'f Field>,
    ) -> Option<&'f Field> {
        fields.first()?;
        let menu = ui.menu_button(self.text.get(&format!("form-more-{}", record.name)), |ui| {
            let is_clicked = |field: &&Field| {
                ui.button(self.text.title("label", field.names[0]))
                    .on_hover_text(self.meaning(record, field))
                    .clicked()
            };
            fields.into_iter().filter(is_clicked).last()
        });
        menu.inner.flatten()
    }

    fn meaning(&self, record: &Record, field: &Field) -> String {
        legible(&self.text.get(&record.meaning_id(field)))
    }

    fn first_name(&self, wanted: Wanted) -> String {
        self.drafts.index().first_name(wanted)
    }

    fn example(&self, shape: &Shape) -> String {
        shape.example(&|wanted| self.first_name(wanted))
    }
}
