//! The keys of each hand and the buttons of the pad that was last used, and waiting for a new one.

use bevy_egui::egui::Rect;

use crate::{
    input::{Axis, Button, Hand, KEY_ACTIONS, PAD_ACTIONS},
    session::options::OptionsIntent,
    ui::kit::{Canvas, Focus, Layout, Menu, Prompt, Size, TextStyle, face},
    view::palette::{self, INK, QUIET},
};

const ROW: Size = Size::between(32.0, 52.0);
const NAME_WIDTH: Size = Size::between(112.0, 200.0);
const KEY_WIDTH: Size = Size::between(76.0, 96.0);
const PAD_WIDTH: Size = Size::between(112.0, 124.0);
const REQUEST: TextStyle = TextStyle::new(28.0, INK);

fn name(canvas: &Canvas, button: Button) -> String {
    canvas.text.title("binding", &format!("{button:?}").to_lowercase())
}

/// Two tables side by side, since one would be too tall.
pub(super) fn draw(canvas: &Canvas, menu: &mut Menu, rect: Rect) {
    let actions: Vec<Button> = KEY_ACTIONS.into_iter().chain([Button::Back]).collect();
    let tables = rect.columns(Size::WIDE_GAP, [Size::FILL; 2]);
    let parts = actions.chunks(actions.len().div_ceil(tables.len()));
    for (index, (table, actions)) in tables.into_iter().zip(parts).enumerate() {
        let rows = table.equal_rows(Size::between(4.0, 12.0), ROW, 1 + actions.len());
        let [corner, headings @ ..] = cells(rows[0]);
        if index == 0 {
            let reset = canvas.text.get("binding-reset");
            menu.button(
                corner.shortened(Size::between(28.0, 42.0)),
                &reset,
                OptionsIntent::ResetBindings,
            );
        }
        draw_headings(canvas, headings);
        for (&row, &button) in rows[1..].iter().zip(actions) {
            draw_row(canvas, menu, button, row);
        }
    }
}

fn cells(row: Rect) -> [Rect; 4] {
    row.columns(Size::between(6.0, 8.0), [NAME_WIDTH, KEY_WIDTH, KEY_WIDTH, PAD_WIDTH])
}

fn pad_name<'a>(canvas: &Canvas<'a>) -> Option<&'a str> {
    canvas.pads.name(canvas.pads.latest()?)
}

fn draw_headings(canvas: &Canvas, places: [Rect; 3]) {
    let text = canvas.text;
    let pad = pad_name(canvas).map_or_else(|| text.get("device-pad"), str::to_owned);
    let headings = [text.get("device-left"), text.get("device-right"), pad];
    for (heading, place) in headings.iter().zip(places) {
        canvas.paragraph(heading, TextStyle::SMALL.coloured(QUIET).tight(), place);
    }
}

fn draw_row(canvas: &Canvas, menu: &mut Menu, button: Button, row: Rect) {
    let [label, left, right, pad] = cells(row);
    canvas.label(&name(canvas, button), TextStyle::NAME.left(), label);
    for (hand, place) in [(Some(Hand::Left), left), (Some(Hand::Right), right), (None, pad)] {
        if hand.map_or(&PAD_ACTIONS[..], |_| &KEY_ACTIONS).contains(&button) {
            menu.button(place, "", OptionsIntent::Rebind(hand, button));
            let on_pad = Prompt::Pad(canvas.pads.latest(), button);
            let prompt = hand.map_or(on_pad, |hand| Prompt::Key(hand, button));
            canvas.lone_prompt(prompt, face(place).center());
        }
    }
    // A pad's directions cannot be bound, which leaves their rows for these.
    let (axis, label) = match button {
        Button::Up => (Axis::Vertical, "binding-invert-vertical"),
        Button::Left => (Axis::Horizontal, "binding-invert-horizontal"),
        _ => return,
    };
    if let Some(name) = pad_name(canvas) {
        menu.button(pad, &canvas.text.get(label), OptionsIntent::Invert(axis));
        if canvas.options.bindings.is_inverted(name, axis) {
            canvas.corner_tick(pad);
        }
    }
}

pub(super) fn draw_wait(
    canvas: &Canvas,
    focus: &mut Focus,
    (hand, button, seconds): (Option<Hand>, Button, f32),
) {
    canvas.veil();
    let panel = canvas.page_area().narrowed(Size::fixed(700.0)).shortened(Size::fixed(160.0));
    canvas.panel(panel, palette::GOLD);
    let request = canvas.text.format(
        if hand.is_some() { "binding-press-key" } else { "binding-press-button" },
        [("action", name(canvas, button).into())],
    );
    let wait = canvas.text.format("binding-wait", [("seconds", seconds.max(1.0).ceil().into())]);
    let [upper, lower] = face(panel).padded().rows(Size::GAP, [Size::BUTTON, Size::SMALL_BUTTON]);
    canvas.label(&request, REQUEST, upper);
    canvas.label(&wait, TextStyle::BODY, lower);
    Menu::new(canvas, focus, OptionsIntent::Wait).on_top().finish();
}
