//! Classic's controls: picking a spot, and moving on.

use super::sand;
use crate::{
    input::{Button, Device},
    session::{
        Intent,
        games::classic::{ClassicIntent, ClassicPhase, ClassicView},
        play::Pause,
    },
    sim::arena::BadSpot,
    ui::kit::{Canvas, Focus, Menu, Prompt, TextField, TextStyle},
    view::palette::{self, INK, MARBLE, QUIET},
};
use bevy_egui::egui::{Key, Rect, StrokeKind, vec2};

/// The most characters in a field. Both coordinates may be pasted into the first.
const LONGEST_SPOT: usize = 64;
const PAUSE: Intent = Intent::Pause(Pause::Paused);

pub(super) fn draw_controls(canvas: &Canvas, view: &ClassicView, focus: &mut Focus) {
    let device = focus.device;
    let back = if view.typist.is_some() { ClassicIntent::StopTyping.into() } else { PAUSE };
    let mut menu = Menu::new(canvas, focus, ClassicIntent::Confirm).with_back(back).pinned();
    menu.shortcut(Button::Start, PAUSE);
    menu.zone(sand::rect(canvas).expand(24.0), ClassicIntent::Click);
    let button = canvas.area(1040.0, 624.0, 224.0, 68.0);
    menu.button(button, &canvas.text.get(next_step(view)), ClassicIntent::Confirm);
    canvas.prompt_under(button, Prompt::for_device(device, Button::Confirm));
    menu.button(canvas.area(16.0, 526.0, 110.0, 38.0), &canvas.text.get("duel-menu"), PAUSE);
    if view.scene == ClassicPhase::Choosing {
        draw_spot(canvas, &mut menu, view, device);
    }
    menu.finish();
}

/// The id of the message that says what confirming does now.
pub(in crate::ui) fn next_step(view: &ClassicView) -> &'static str {
    match (view.scene, view.next_player()) {
        (ClassicPhase::Choosing, _) => "classic-stand",
        (ClassicPhase::Waiting(_) | ClassicPhase::Revealing(_), _) => "turn-hurry",
        (ClassicPhase::Outcome(_), None) => "classic-results",
        (ClassicPhase::Outcome(_), Some(next)) if next == view.player => "classic-next-round",
        (ClassicPhase::Outcome(_), Some(_)) => "classic-next-player",
    }
}

/// Draws the marker's coordinates, which can be typed over.
fn draw_spot(canvas: &Canvas, menu: &mut Menu, view: &ClassicView, device: Option<Device>) {
    let rect = canvas.area(1040.0, 446.0, 224.0, 164.0);
    canvas.panel(rect, MARBLE);
    let help =
        if device.is_none_or(Device::is_keyboard) { "classic-help" } else { "classic-help-pad" };
    canvas.say(
        help,
        TextStyle::new(14.0, QUIET).within(200.0).rows(4).tight(),
        rect.center_bottom() - vec2(0.0, 50.0),
    );
    let active = view.typist.as_ref().map(|typist| typist.axis);
    let active = active.or_else(|| (view.is_choosing() && menu.awaits_number()).then_some(0));
    for (axis, label) in ["x", "y"].into_iter().enumerate() {
        let field = Rect::from_min_size(
            rect.min + vec2(30.0 + 104.0 * axis as f32, 20.0),
            vec2(78.0, 44.0),
        );
        let typed = view.typist.as_ref().map_or("", |typist| &typist.fields[axis]);
        let marked = format!("{:.2}", view.marker[axis]);
        menu.zone(field, ClassicIntent::Type(axis));
        canvas.write(label, TextStyle::new(18.0, INK), field.left_center() - vec2(11.0, 1.0));
        if active == Some(axis) {
            menu.text_field(
                field,
                TextField { fill: palette::GOLD, ..TextField::new(typed, &marked, LONGEST_SPOT) },
            );
            let is_erased = canvas.painter.ctx().input(|input| input.key_pressed(Key::Backspace));
            if is_erased && typed.is_empty() {
                menu.choose(ClassicIntent::Type(0));
            }
        } else {
            canvas.painter.rect(field, 10, palette::WELL, (2.0, INK), StrokeKind::Inside);
            let shown = if typed.is_empty() { &marked } else { typed };
            canvas.write(shown, TextStyle::new(22.0, INK).within(70.0), field.center());
        }
    }
    let reason = match &view.refusal {
        Some(BadSpot::Outside { found, size }) => canvas
            .text
            .format("spot-outside", [("found", (*found).into()), ("size", (*size).into())]),
        Some(BadSpot::NotANumber(text) | BadSpot::NotAPair(text)) => {
            canvas.text.format("spot-not-a-number", [("text", text.as_str().into())])
        }
        None => return,
    };
    canvas.notice(&reason, canvas.area(340.0, 22.0, 600.0, 56.0));
}
