//! The control for each shape of value.

use std::ops::RangeInclusive;

use bevy_egui::egui::{TextEdit, Ui, vec2};

use crate::{
    content::{
        MAX_NUMBER, NumberRange, Sprites,
        document::{Address, Part, quoted},
        normalised, paths,
        schema::{Record, Shape, Variant, variant_example, written_word},
    },
    ui::workshop::{
        WorkshopUi,
        widgets::{field, menu},
    },
};

impl WorkshopUi<'_> {
    pub fn value(&self, ui: &mut Ui, shape: &Shape, address: &Address, part: Part) {
        let new = match *shape {
            Shape::Number(_) if part.number().is_some() => {
                part.number().and_then(|old| self.number(ui, old, None)).map(|new| new.to_string())
            }
            Shape::Number(_) | Shape::Amount(_) => amount(ui, part.word()),
            Shape::Switch => {
                let mut is_on = part.switch() == Some(true);
                ui.checkbox(&mut is_on, "").changed().then(|| is_on.to_string())
            }
            Shape::Text | Shape::Id => line(ui, part.word()).map(|text| quoted(&text)),
            Shape::Name(wanted) => self
                .picker(ui, &self.name_of(wanted, &part.word()), wanted, &[])
                .map(|id| quoted(&id)),
            Shape::Word(kind, words) => self.word(ui, kind, &words(), &part.word()),
            Shape::Rule => self.rule(ui, part.word()).map(|text| quoted(&text)),
            Shape::Condition => self.lone_condition(ui, part.word()).map(|text| quoted(&text)),
            Shape::Picture => self.image(ui, part).map(|path| quoted(&path)),
            Shape::Choice(variants) => {
                ui.horizontal_top(|ui| self.choice(ui, variants, address, part)).inner
            }
            Shape::Tuple(shapes) => {
                return ui.horizontal_top(|ui| self.in_order(ui, shapes, address, part)).inner;
            }
            Shape::List(entry) => return self.list(ui, entry, address, part),
            Shape::Table(key, value) => return self.table(ui, key, value, address, part),
            Shape::Overrides(file, name) => {
                return self.overrides(ui, &Address::of(file).field(name), address, part);
            }
            Shape::Either(short, long) if !part.is_struct() => {
                self.short_form(ui, short, long, address, part)
            }
            Shape::Record(record) | Shape::Either(_, record) => {
                return self.record(ui, record, address, part);
            }
        };
        new.inspect(|ron| self.set(address, ron));
    }

    fn word(&self, ui: &mut Ui, kind: &str, words: &[&[&str]], written: &str) -> Option<String> {
        let label = |spellings: &[&str]| self.text.title(kind, spellings[0]);
        let current = words.iter().find(|spellings| {
            spellings.iter().any(|spelling| normalised(spelling).eq(normalised(written)))
        });
        let current = current.map_or(written.to_owned(), |spellings| label(spellings));
        menu(
            ui,
            &current,
            words.iter().map(|spellings| (written_word(spellings[0]), label(spellings))),
        )
    }

    fn choice(
        &self,
        ui: &mut Ui,
        variants: &[Variant],
        address: &Address,
        part: Part,
    ) -> Option<String> {
        let (written, label) = (part.variant(), |name: &str| self.text.title("variant", name));
        let picked =
            menu(ui, &label(&written), variants.iter().map(|variant| (variant, label(variant.0))));
        if let Some((_, shapes)) = variants.iter().find(|(name, _)| *name == written) {
            self.in_order(ui, shapes, address, part);
        }
        picked.map(|variant| variant_example(variant, &|wanted| self.first_name(wanted)))
    }

    fn in_order(&self, ui: &mut Ui, shapes: &[&Shape], address: &Address, part: Part) {
        for (index, (shape, child)) in shapes.iter().zip(part.children()).enumerate() {
            self.value(ui, shape, &address.index(index), child);
        }
    }

    /// Draws a value's short form. Once an effect is given another field, returns its long form.
    fn short_form(
        &self,
        ui: &mut Ui,
        short: &Shape,
        long: &Record,
        address: &Address,
        part: Part,
    ) -> Option<String> {
        let (Shape::Choice(_), [main, others @ ..]) = (short, long.fields) else {
            self.value(ui, short, address, part);
            return None;
        };
        let row = ui.horizontal_top(|ui| {
            self.value(ui, short, address, part);
            self.offer_fields(ui, long, others.iter().collect())
        });
        row.inner.map(|other| {
            format!(
                "({}: {}, {}: {})",
                main.names[0],
                part.snippet(),
                other.names[0],
                self.example(other.shape)
            )
        })
    }

    fn image(&self, ui: &mut Ui, part: Part) -> Option<String> {
        let typed = line(ui, part.word());
        let known = || {
            let paths =
                self.content.sprites.paths().filter(|path| !path.starts_with(paths::PACK_PICTURES));
            paths.map(|path| (path.to_owned(), Sprites::name_of(path))).collect()
        };
        typed.or(self.search_menu(ui, &self.text.get("picture-from-game"), known))
    }
}

impl WorkshopUi<'_> {
    /// Draws a number's field, and returns any new value. Dragging gives whole numbers, and typing
    /// any. Other limits are left to the readers of the files.
    pub(super) fn number(
        &self,
        ui: &mut Ui,
        old: f64,
        range: Option<RangeInclusive<f64>>,
    ) -> Option<f64> {
        let (mut new, most) = (old, f64::from(MAX_NUMBER));
        let number_range =
            NumberRange { range: range.unwrap_or(-most..=most), unit: "", is_whole: false };
        let response = self.number_field(ui, &mut new, &number_range, |field| field.speed(0.15));
        Some(if response.dragged() { new.round() } else { new })
            .filter(|&new| response.changed() && new != old)
    }
}

fn line(ui: &mut Ui, mut text: String) -> Option<String> {
    let rows = TextEdit::multiline(&mut text).desired_rows(1).return_key(None);
    ui.add(rows.margin(vec2(8.0, 4.0)).desired_width(f32::INFINITY)).changed().then_some(text)
}

/// Draws an amount's field, and returns any new RON: a plain number bare, and anything else, such
/// as a percentage, in quotes.
fn amount(ui: &mut Ui, mut text: String) -> Option<String> {
    ui.add(field(&mut text).desired_width(84.0)).changed().then_some(())?;
    let is_plain = text.trim_start_matches('-').starts_with(|sign: char| sign.is_ascii_digit())
        && text.parse::<f64>().is_ok();
    Some(if is_plain { text } else { quoted(&text) })
}
