//! Numbers on sliders, each with its unit and its meaning.

use bevy_egui::egui::{
    Align, CollapsingHeader, Label, Layout, RichText, Slider, SliderClamping, Ui, vec2,
};

use crate::{
    content::{
        Keyword, NumberRange,
        document::{Address, Part, Segment},
        duel::Rarity,
        paths,
        schema::{self, Field, Shape},
    },
    session::modes::{demo::DemoKitchen, workshop::resetting},
    ui::workshop::{
        WorkshopUi,
        widgets::{menu, note},
    },
    view::palette,
};

impl WorkshopUi<'_> {
    /// Draws every number and switch at `address`.
    pub fn dials(&self, ui: &mut Ui, address: &Address, part: Part) {
        for (step, child) in part.steps() {
            let (label, inner) = (self.label_of(&step), address.then(step));
            let number_range = self.workshop.validation.number_ranges.get(&inner);
            if let Some((value, number_range)) = child
                .number()
                .zip(number_range)
                .filter(|_| child.key().is_none_or(|key| key != "format"))
            {
                let was = resetting::number_beneath(self.drafts, &inner);
                self.dial(ui, &label, &inner, value, number_range, was);
            } else if let Some(mut is_on) = child.switch() {
                if ui.checkbox(&mut is_on, label).changed() {
                    self.set(&inner, is_on);
                }
                self.reset_button(ui, &inner);
            } else if child.children().any(has_number) {
                let heading = RichText::new(label).size(23.0).color(palette::PURPLE);
                CollapsingHeader::new(heading).id_salt(&inner).default_open(true).show_unindented(
                    ui,
                    |ui| {
                        self.text.meaning(&inner).inspect(|meaning| note(ui, meaning));
                        self.dials(ui, &inner, child);
                    },
                );
                ui.separator();
                continue;
            } else {
                continue;
            }
            self.text.meaning(&inner).inspect(|meaning| note(ui, meaning));
            self.draw_overrides(ui, &inner);
            self.faults_within(ui, &inner);
            ui.add_space(6.0);
        }
    }

    /// Draws sliders for those of the numbers at `defaults` that are overridden at `address`.
    pub(super) fn overrides(&self, ui: &mut Ui, defaults: &Address, address: &Address, part: Part) {
        let Some(usual) = self.drafts.get(defaults) else { return };
        for (step, child) in part.steps() {
            let (default, inner) = (defaults.then(step.clone()), address.then(step.clone()));
            self.removable(ui, &inner, true, |ui| {
                let label = self.label_of(&step);
                match child.number().zip(self.workshop.validation.number_ranges.get(&default)) {
                    Some((value, number_range)) => {
                        self.dial(ui, &label, &inner, value, number_range, None)
                    }
                    None => _ = ui.label(label),
                }
                self.text.meaning(&default).inspect(|meaning| note(ui, meaning));
            });
        }
        let unset = usual.steps().filter(|(step, _)| part.child(step).is_none());
        let unset: Vec<_> =
            unset.map(|(step, child)| ((step.clone(), child), self.label_of(&step))).collect();
        if let Some((step, child)) =
            (!unset.is_empty()).then(|| menu(ui, &self.text.get("form-add"), unset)).flatten()
        {
            self.set(&address.then(step), child.ron());
        }
    }

    /// Says which maps have a number of their own in place of the one at `address`.
    fn draw_overrides(&self, ui: &mut Ui, address: &Address) -> Option<()> {
        const NAMED: usize = 3;
        let [Segment::Field(section), number] = &address.steps[..] else { return None };
        let is_it = |field: &&Field| matches!(*field.shape, Shape::Overrides(file, name) if file == address.file && name == section);
        let field = schema::MAP.fields.iter().find(is_it)?.names[0];
        let own = |id: &String| {
            self.drafts
                .get(&Address::of(&paths::map(id)).field(field).then(number.clone()))?
                .number()
        };
        if let DemoKitchen::Map(id) = &self.demo.venue
            && let Some(number) = own(id)
        {
            let values = [("map", self.text.title("map", id).into()), ("number", number.into())];
            ui.label(
                RichText::new(self.text.format("dial-overridden", values)).color(palette::DEEP_RED),
            );
        }
        let others =
            self.content.maps.keys().filter(|id| {
                self.demo.venue != DemoKitchen::Map((*id).clone()) && own(id).is_some()
            });
        let mut names: Vec<String> =
            others.take(NAMED + 1).map(|id| self.text.title("map", id)).collect();
        names.iter_mut().skip(NAMED).for_each(|name| *name = "…".into());
        names.first().map(|_| {
            note(ui, &self.text.format("dial-overridden-by", [("maps", names.join(", ").into())]))
        })
    }

    fn label_of(&self, step: &Segment) -> String {
        match step {
            Segment::Field(name) if self.text.contains(&format!("setting-{name}")) => {
                self.text.title("setting", name)
            }
            Segment::Field(name) => self.text.title("label", name.trim_end_matches("_seconds")),
            Segment::Key(id) => {
                let kind = ["twist", "event"]
                    .into_iter()
                    .find(|kind| self.text.contains(&format!("{kind}-{id}")));
                self.text.title(kind.unwrap_or("item"), id)
            }
            Segment::Index(index) => Rarity::ALL
                .get(*index)
                .map(|rarity| self.text.title("rarity", rarity.name()))
                .unwrap_or_default(),
        }
    }

    fn dial(
        &self,
        ui: &mut Ui,
        label: &str,
        address: &Address,
        old: f64,
        number_range: &NumberRange,
        was: Option<f64>,
    ) {
        let (mut new, (&least, &most)) =
            (old, (number_range.range.start(), number_range.range.end()));
        let is_slid = ui.push_id(address, |ui| {
            let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                let unit = if number_range.unit.is_empty() {
                    String::new()
                } else {
                    format!(" {}", self.text.title("unit", &number_range.unit.replace(' ', "_")))
                };
                self.number_field(ui, &mut new, number_range, |field| {
                    field.speed(0.0).suffix(unit)
                });
                if let Some(was) = was.filter(|was| {
                    self.was_button(ui, &self.text.format("dial-was", [("number", (*was).into())]))
                }) {
                    new = was;
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(label).truncate())
                });
            });
            ui.spacing_mut().slider_width = ui.available_width();
            ui.spacing_mut().interact_size.y = 22.0;
            let slider = Slider::new(&mut new, least..=most)
                .show_value(false)
                .clamping(SliderClamping::Edits);
            ui.add(slider.logarithmic(most > 30.0).smallest_positive(if number_range.is_whole {
                0.4
            } else {
                0.1
            }))
            .changed()
        });
        let steps_in_one = if number_range.is_whole {
            1.0
        } else if is_slid.inner {
            100.0
        } else {
            1000.0
        };
        let rounded = (new * steps_in_one).round() / steps_in_one;
        if new != old && rounded != old {
            self.set(address, rounded);
        }
    }
}

fn has_number(part: Part) -> bool {
    part.number().is_some() || part.children().any(has_number)
}
