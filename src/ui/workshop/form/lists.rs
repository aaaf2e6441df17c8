//! Lists and tables: an entry can be added, changed and taken out.

use bevy_egui::egui::{Button, Frame, Ui};

use crate::{
    content::{
        document::{Address, Change, Part, quoted},
        schema::{Shape, Wanted},
    },
    ui::workshop::WorkshopUi,
    view::palette,
};

impl WorkshopUi<'_> {
    pub(super) fn list(&self, ui: &mut Ui, entry: &Shape, address: &Address, part: Part) {
        let at = |index: usize| if part.is_list() { address.index(index) } else { address.clone() };
        let entries: Vec<_> = part
            .one_or_many()
            .into_iter()
            .enumerate()
            .map(|(index, child)| (at(index), child))
            .collect();
        if let Shape::Name(wanted) = *entry {
            return ui.horizontal_wrapped(|ui| self.names(ui, wanted, address, &entries)).inner;
        }
        ui.vertical(|ui| {
            for (inner, child) in &entries {
                let frame = Frame::new()
                    .stroke((2.0, palette::MARBLE_SHADE))
                    .corner_radius(10)
                    .inner_margin(7);
                ui.push_id(inner, |ui| {
                    frame.show(ui, |ui| {
                        self.removable(ui, inner, true, |ui| self.value(ui, entry, inner, *child))
                    })
                });
            }
            let added = ui.horizontal(|ui| match *entry {
                Shape::Either(&Shape::Name(wanted), record) => {
                    let own = self
                        .button(ui, "form-write-spell")
                        .then(|| self.example(&Shape::Record(record)));
                    own.or(self
                        .picker(ui, &self.text.get("form-share-spell"), wanted, &[])
                        .map(|id| quoted(&id)))
                }
                _ => self.button(ui, "form-add").then(|| self.example(entry)),
            });
            added.inner.inspect(|ron| self.change(address, Change::Push(ron.clone())));
        });
    }

    fn names(&self, ui: &mut Ui, wanted: Wanted, address: &Address, entries: &[(Address, Part)]) {
        let ids: Vec<String> = entries.iter().map(|(_, part)| part.word()).collect();
        for ((inner, _), id) in entries.iter().zip(&ids) {
            let chip =
                Button::new(format!("{}  ×", self.name_of(wanted, id))).fill(palette::PASTELS[0]);
            if ui.add(chip).on_hover_text(self.text.get("workshop-remove")).clicked() {
                self.change(inner, Change::Remove);
            }
        }
        if let Some(id) = self.picker(ui, &self.text.get("form-add"), wanted, &ids) {
            self.change(address, Change::Push(quoted(&id)));
        }
    }

    /// Draws the editor of a table whose keys are names.
    pub(super) fn table(
        &self,
        ui: &mut Ui,
        key: &Shape,
        value: &Shape,
        address: &Address,
        part: Part,
    ) {
        let Shape::Name(wanted) = *key else { return };
        let ids: Vec<String> = part.children().filter_map(Part::key).collect();
        for (index, (id, child)) in ids.iter().zip(part.children()).enumerate() {
            let inner = address.index(index);
            self.removable(ui, &inner, true, |ui| {
                ui.horizontal(|ui| {
                    self.value(ui, value, &inner, child);
                    ui.label(self.name_of(wanted, id));
                });
            });
        }
        if let Some(id) = self.picker(ui, &self.text.get("form-add"), wanted, &ids) {
            self.set(&address.key(&id), self.example(value));
        }
    }
}
