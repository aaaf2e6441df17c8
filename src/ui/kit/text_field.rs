//! The text field of a menu. It is egui's own, so it has a caret, a selection, paste and input methods.

use bevy_egui::egui::{
    Align, Color32, Event, FontId, Frame, Id, Key, LayerId, Modifiers, Order, Rect, RichText,
    StrokeKind, TextEdit, Ui, UiBuilder, text_edit::TextEditState, vec2,
};

use super::Menu;
use crate::{
    input::Typing,
    session::Intent,
    view::palette::{INK, QUIET, WELL},
};

/// What a text field holds, and how it looks.
pub struct TextField<'a> {
    pub text: &'a str,
    /// What it shows faintly while it is empty.
    pub hint: &'a str,
    /// In characters.
    pub limit: usize,
    pub size: f32,
    pub align: Align,
    pub fill: Color32,
    /// If the cursor can rest on it, what a press there asks for. The left and right keys move its
    /// caret only while the cursor is there.
    pub intent: Option<Intent>,
}

impl<'a> TextField<'a> {
    pub fn new(text: &'a str, hint: &'a str, limit: usize) -> Self {
        Self { text, hint, limit, size: 22.0, align: Align::Center, fill: WELL, intent: None }
    }
}

impl Menu<'_> {
    /// The menu's one field, which takes all that is typed. The session hears of that as `Typed`.
    pub fn text_field(&mut self, rect: Rect, field: TextField) {
        let (context, zoom) = (self.canvas.painter.ctx().clone(), self.canvas.zoom);
        if let Some(intent) = field.intent {
            self.outline.widgets.push((intent, rect * zoom));
            if self.focus.pointed_at().unwrap_or(self.outline.home) == intent {
                self.canvas.halo(rect, 10);
            } else {
                for key in [Key::ArrowLeft, Key::ArrowRight] {
                    context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
                }
            }
        }
        self.canvas.painter.rect(rect, 10, field.fill, (2.0, INK), StrokeKind::Inside);

        if self.is_live && self.focus.typing() == Typing::Off {
            // This frame's keys were buttons, and one of them may have opened the field.
            let is_typed = |event: &Event| matches!(event, Event::Text(_));
            context.input_mut(|input| input.events.retain(|event| !is_typed(event)));
        }
        let id = Id::new(("text field", (rect.min - self.canvas.at(0.0, 0.0)).x as i32));
        if self.is_live && !context.memory(|memory| memory.has_focus(id)) {
            // The caret starts at the end, wherever it was the last time.
            TextEditState::default().store(&context, id);
            context.memory_mut(|memory| memory.request_focus(id));
        }
        let inside = rect.shrink2(vec2((rect.width() / 16.0).min(16.0), 4.0)) * zoom;
        // A zoomed layer would blur the text, so there the field gets a plain one in front.
        let layer = if zoom == 1.0 {
            self.canvas.painter.layer_id()
        } else {
            LayerId::new(Order::Foreground, id)
        };
        let builder = UiBuilder::new().layer_id(layer).max_rect(inside);
        let (mut text, font) = (field.text.to_owned(), FontId::proportional(field.size * zoom));
        let edit = TextEdit::singleline(&mut text)
            .id(id)
            .interactive(self.is_live)
            .frame(Frame::NONE)
            .hint_text(RichText::new(field.hint).font(font.clone()))
            .font(font)
            .text_color(INK)
            .char_limit(field.limit)
            .horizontal_align(field.align)
            .vertical_align(Align::Center)
            .return_key(None);
        let mut ui = Ui::new(context, id.with("area"), builder);
        ui.visuals_mut().weak_text_color = Some(QUIET.gamma_multiply(0.5));
        if ui.add_sized(inside.size(), edit).changed() {
            self.focus.typed = Some(text);
        }
        self.outline.typing = Typing::On;
    }

    /// Lets keys be buttons until a number is typed, and says whether one has just been begun.
    pub fn awaits_number(&mut self) -> bool {
        self.outline.typing = Typing::AwaitingNumber;
        let begins =
            |event: &Event| matches!(event, Event::Text(text) if Typing::begins_number(text));
        self.is_live && self.canvas.painter.ctx().input(|input| input.events.iter().any(begins))
    }
}
