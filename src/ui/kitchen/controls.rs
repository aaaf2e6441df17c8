//! A reminder of the controls, at the foot of the sidebar.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    input::{Button, Device},
    seats::SeatId,
    session::{
        games::kitchen::{KitchenView, swap_button},
        play::Seating,
    },
    ui::kit::{Canvas, Prompt, TextStyle},
    view::palette::{self, MARBLE},
};

const ROW_STEP: f32 = 27.0;
const LABEL: TextStyle = TextStyle::new(14.0, MARBLE);

/// Draws the controls of two people at the bottom of `room`: those at the keyboard first, since a
/// pad's are the same for all. Everybody also sees their own buttons beside their chef.
pub(super) fn draw(canvas: &Canvas, seating: &Seating, game: &KitchenView, room: Rect) {
    let is_keyboard = |device: Option<Device>| device.is_some_and(Device::is_keyboard);
    // A phone labels its own buttons.
    let mut people: Vec<_> = seating
        .people()
        .map(|(_, person)| person)
        .filter(|person| !person.has_own_screen())
        .collect();
    people.sort_by_key(|person| (!is_keyboard(person.device), person.number));
    people.dedup_by(|one, other| !is_keyboard(one.device) && !is_keyboard(other.device));
    let devices: Vec<_> = people.iter().take(2).map(|person| person.device).collect();
    let on_each =
        |button: Button| devices.iter().map(|&device| Prompt::on(device, button)).collect();

    let mut rows: Vec<(Vec<Prompt>, &str)> = Vec::new();
    for &device in &devices {
        let buttons: &[Button] =
            if is_keyboard(device) { &Button::DIRECTIONS } else { &[Button::Up] };
        rows.push((
            buttons.iter().map(|&button| Prompt::on(device, button)).collect(),
            "controls-move",
        ));
    }
    let has_mate = |chef: SeatId| {
        game.frame().chefs.iter().any(|other| other.id != chef && other.id.team() == chef.team())
    };
    let actions = [
        (Button::Grab, "controls-grab", true),
        (Button::Cook, "controls-cook", true),
        (Button::Item, "controls-item", true),
        (Button::Dash, "controls-dash", game.rules().house().dash_cooldown > 0),
        (Button::Point, "controls-point", seating.people().any(|(chef, _)| has_mate(chef))),
    ];
    let actions = actions.into_iter().filter(|&(.., is_of_use)| is_of_use && !devices.is_empty());
    rows.extend(actions.map(|(button, label, _)| (on_each(button), label)));
    if let (Some(_), Some(&device)) = (game.swappers(seating), devices.first()) {
        rows.push((vec![Prompt::on(device, swap_button(device))], "controls-swap"));
    }
    let pause = match devices.first() {
        Some(&pad) if !is_keyboard(pad) => Prompt::on(pad, Button::Start),
        _ => Prompt::for_device(None, Button::Back),
    };
    rows.push((vec![pause], "controls-pause"));

    let rect = room.with_min_y(room.bottom() - 19.0 - ROW_STEP * rows.len() as f32);
    canvas.panel(rect, palette::DARK_PANEL);
    for (row, (prompts, label)) in rows.iter().enumerate() {
        let width = rect.width() - 13.0 - canvas.prompt_width(prompts, "", LABEL);
        let start = rect.min + vec2(8.0, 21.0 + ROW_STEP * row as f32);
        canvas.prompt(prompts, &canvas.text.get(label), LABEL.within(width), start);
    }
}
