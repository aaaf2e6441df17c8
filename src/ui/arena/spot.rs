//! Classic's controls: picking a spot, and moving on.

use super::stadium::Sand;
use crate::{
    input::{Button, Device},
    session::{
        Intent, TurnPhase,
        arena::{ClassicIntent, Scene, Turns},
    },
    sim::gladiator::BadSpot,
    ui::kit::{Canvas, Focus, Menu, Prompt, Type},
    view::palette::{self, INK, MARBLE, QUIET},
};
use bevy_egui::egui::{Rect, StrokeKind, vec2};

const PAUSE: Intent = Intent::Turn(TurnPhase::Paused);

pub(super) fn draw_controls(canvas: &Canvas, sand: Sand, turns: &Turns, focus: &mut Focus) {
    let device = focus.device;
    let back = if turns.typist.is_some() { ClassicIntent::StopTyping.into() } else { PAUSE };
    let mut menu = Menu::new(canvas, focus, ClassicIntent::Confirm).with_back(back).pinned();
    menu.shortcut(Button::Start, PAUSE);
    menu.zone(sand.rect.expand(24.0), ClassicIntent::Click);
    let label = match (turns.scene, turns.next_player()) {
        (Scene::Choosing, _) => "classic-stand",
        (Scene::Waiting(_) | Scene::Revealing(_), _) => "turn-hurry",
        (Scene::Outcome(_), None) => "classic-results",
        (Scene::Outcome(_), Some(next)) if next == turns.player => "classic-next-round",
        (Scene::Outcome(_), Some(_)) => "classic-next-player",
    };
    let button = canvas.area(1040.0, 624.0, 224.0, 68.0);
    menu.button(button, &canvas.text.get(label), ClassicIntent::Confirm);
    canvas.prompt_under(button, Prompt::for_device(device, Button::Confirm));
    menu.button(canvas.area(16.0, 526.0, 110.0, 38.0), &canvas.text.get("duel-menu"), PAUSE);
    if turns.scene == Scene::Choosing {
        draw_spot(canvas, &mut menu, turns, device);
    }
    menu.finish();
}

/// The marker's coordinates, which can be typed over.
fn draw_spot(canvas: &Canvas, menu: &mut Menu, turns: &Turns, device: Option<Device>) {
    let rect = canvas.area(1040.0, 446.0, 224.0, 164.0);
    canvas.panel(rect, MARBLE);
    let help =
        if device.is_none_or(Device::is_keyboard) { "classic-help" } else { "classic-help-pad" };
    canvas.say(
        help,
        Type::new(14.0, QUIET).within(200.0).rows(4).tight(),
        rect.center_bottom() - vec2(0.0, 50.0),
    );
    for (axis, label) in ["x", "y"].into_iter().enumerate() {
        let field = Rect::from_min_size(
            rect.min + vec2(30.0 + 104.0 * axis as f32, 20.0),
            vec2(78.0, 44.0),
        );
        let typist = turns.typist.as_ref();
        let (typed, is_active) = (
            typist.map_or("", |typist| &typist.fields[axis]),
            typist.is_some_and(|typist| typist.axis == axis),
        );
        menu.zone(field, ClassicIntent::Type(axis));
        canvas.write(label, Type::new(18.0, INK), field.left_center() - vec2(11.0, 1.0));
        canvas.painter.rect(
            field,
            8,
            if is_active { palette::GOLD } else { palette::WELL },
            (2.0, INK),
            StrokeKind::Inside,
        );
        let style = Type::new(22.0, INK).within(70.0);
        let written = match typed {
            "" => canvas.faded(if is_active { 0.3 } else { 1.0 }).write(
                &format!("{:.2}", turns.marker[axis]),
                style,
                field.center(),
            ),
            _ => canvas.write(typed, style, field.center()),
        };
        if is_active {
            canvas.caret(written.right_center() + vec2(2.0, 0.0), 26.0);
        }
    }
    let reason = match &turns.refusal {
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
