//! The keys of each hand and the buttons of the pad that was last used, and waiting for a new one.

use bevy_egui::egui::vec2;

use crate::{
    input::{Axis, Button, Hand, KEY_ACTIONS, PAD_ACTIONS},
    session::options::OptionsIntent,
    ui::kit::{Canvas, Focus, Menu, Prompt, TextStyle},
    view::palette::{self, INK, QUIET},
};

fn name(canvas: &Canvas, button: Button) -> String {
    canvas.text.title("binding", &format!("{button:?}").to_lowercase())
}

pub(super) fn draw(canvas: &Canvas, menu: &mut Menu) {
    let (pad, text) = (canvas.pads.latest(), canvas.text);
    let pad_name = pad.and_then(|pad| canvas.pads.name(pad));
    let columns = [
        (Some(Hand::Left), text.get("device-left")),
        (Some(Hand::Right), text.get("device-right")),
        (None, pad_name.map_or_else(|| text.get("device-pad"), str::to_owned)),
    ];
    let row_top = |row: usize| 214.0 + 46.0 * row as f32;
    for (row, button) in KEY_ACTIONS.into_iter().chain([Button::Back]).enumerate() {
        canvas.write(
            &name(canvas, button),
            TextStyle::new(21.0, INK).left().within(220.0),
            canvas.at(220.0, row_top(row) + 18.0),
        );
        for (column, &(hand, ref heading)) in columns.iter().enumerate() {
            let rect = canvas.area(460.0 + 206.0 * column as f32, row_top(row), 188.0, 38.0);
            if row == 0 {
                canvas.write(
                    heading,
                    TextStyle::new(16.0, QUIET).within(rect.width() + 10.0).rows(2).tight(),
                    rect.center_top() - vec2(0.0, 20.0),
                );
            }
            if hand.map_or(&PAD_ACTIONS[..], |_| &KEY_ACTIONS).contains(&button) {
                menu.button(rect, "", OptionsIntent::Rebind(hand, button));
                canvas.lone_prompt(
                    hand.map_or(Prompt::Pad(pad, button), |hand| Prompt::Key(hand, button)),
                    rect.center() - vec2(0.0, 2.0),
                );
            }
        }
    }
    // A pad's directions cannot be bound, which leaves their rows for these.
    for (row, axis, label) in [
        (0, Axis::Vertical, "binding-invert-vertical"),
        (1, Axis::Horizontal, "binding-invert-horizontal"),
    ] {
        let (Some(name), rect) = (pad_name, canvas.area(872.0, row_top(row), 188.0, 38.0)) else {
            break;
        };
        menu.button(rect, &text.get(label), OptionsIntent::Invert(axis));
        if canvas.options.bindings.is_inverted(name, axis) {
            canvas.icon("icon/tick", 26, rect.right_top() + vec2(-2.0, 8.0));
        }
    }
    menu.button(
        canvas.area(216.0, 174.0, 210.0, 34.0),
        &canvas.text.get("binding-reset"),
        OptionsIntent::ResetBindings,
    );
}

pub(super) fn draw_wait(
    canvas: &Canvas,
    focus: &mut Focus,
    (hand, button, seconds): (Option<Hand>, Button, f32),
) {
    canvas.veil();
    let panel = canvas.area(290.0, 270.0, 700.0, 160.0);
    canvas.panel(panel, palette::GOLD);
    let request = canvas.text.format(
        if hand.is_some() { "binding-press-key" } else { "binding-press-button" },
        [("action", name(canvas, button).into())],
    );
    canvas.write(
        &request,
        TextStyle::new(28.0, INK).within(650.0),
        panel.center() - vec2(0.0, 24.0),
    );
    let wait = canvas.text.format("binding-wait", [("seconds", seconds.max(1.0).ceil().into())]);
    canvas.write(&wait, TextStyle::new(18.0, INK).within(650.0), panel.center() + vec2(0.0, 26.0));
    Menu::new(canvas, focus, OptionsIntent::Wait).on_top().finish();
}
