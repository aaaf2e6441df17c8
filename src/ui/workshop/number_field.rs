//! A number that can be typed or dragged. Typed text is taken as it is, or refused with a reason.

use std::cell::RefCell;

use bevy_egui::egui::{DragValue, Response, Tooltip, Ui};

use super::{WorkshopUi, widgets::complaint};
use crate::content::{NumberRange, duel::Value};

/// What a field remembers while it is typed in.
#[derive(Clone)]
struct Entry {
    /// The number before the first key, which comes back while the text is refused.
    original: f64,
    /// Why the text is refused, and the gesture in which it last was.
    refusal: Option<(String, u64)>,
}

impl WorkshopUi<'_> {
    /// A field for a `number` within the `number_range`. `style` gives it its look and its speed.
    pub fn number_field(
        &self,
        ui: &mut Ui,
        number: &mut f64,
        number_range: &NumberRange,
        style: impl FnOnce(DragValue) -> DragValue,
    ) -> Response {
        let id = ui.next_auto_id();
        let was_focused = ui.memory(|memory| memory.had_focus_last_frame(id));
        let mut entry =
            ui.data(|data| data.get_temp(id)).unwrap_or(Entry { original: *number, refusal: None });
        if !was_focused && entry.refusal.is_none() {
            entry.original = *number;
        }
        let (original, verdict) = (entry.original, RefCell::new(None));
        let parse = |text: &str| {
            let read = if text == original.to_string() {
                Ok(original)
            } else {
                self.read_number(text, number_range)
            };
            verdict.replace(Some(read.clone().err()));
            Some(read.unwrap_or(original))
        };
        // The range is for dragging. It must not move an `original` that is out of it.
        let (least, most) =
            (number_range.range.start().min(original), number_range.range.end().max(original));
        let field = DragValue::new(number).range(least..=most).clamp_existing_to_range(false);
        let response = ui.add(style(
            field.custom_formatter(|number, _| number.to_string()).custom_parser(parse),
        ));

        match verdict.into_inner() {
            Some(refusal) => entry.refusal = refusal.map(|message| (message, self.gesture)),
            None if response.has_focus() && was_focused => {}
            None => _ = entry.refusal.take_if(|(_, gesture)| *gesture != self.gesture),
        }
        if let Some((message, _)) = &entry.refusal {
            Tooltip::for_widget(&response).show(|ui| complaint(ui, message));
        }
        ui.data_mut(|data| data.insert_temp(id, entry));
        response
    }

    /// Parses a typed number. It allows a decimal point or comma, but not what might be thousands.
    fn read_number(&self, text: &str, number_range: &NumberRange) -> Result<f64, String> {
        // A seed may be larger than any number of the content.
        let number = match text.trim().parse::<u32>() {
            Ok(whole) => whole.into(),
            Err(_) => match Value::parse(text)? {
                Value { is_percent: true, .. } => return Err(self.text.get("number-no-percent")),
                value => value.number(),
            },
        };
        let (&least, &most) = (number_range.range.start(), number_range.range.end());
        if !number_range.range.contains(&number) {
            return Err(self
                .text
                .format("number-range", [("least", least.into()), ("most", most.into())]));
        }
        if number_range.is_whole && number.fract() != 0.0 {
            return Err(self.text.get("number-whole"));
        }
        Ok(number)
    }
}
