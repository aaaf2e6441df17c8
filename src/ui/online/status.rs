//! What is shown of the network over other screens: each guest's delay, a knock, and a lost host.

use bevy::prelude::{App, IntoScheduleConfigs, Res, State};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{Online, delay, machine_name};
use crate::{
    input::Button,
    session::{
        Modal, Screen,
        modes::online::Machine,
        play::{Pause, Seating},
    },
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, TextStyle},
    },
    view::palette::{DARK_PANEL, MARBLE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiLayer::Banner));
}

fn draw(
    mut canvas_param: CanvasParam,
    (online, seating): (Online, Res<Seating>),
    (screen, modal): (Res<State<Screen>>, Res<State<Modal>>),
    pause: Option<Res<State<Pause>>>,
) {
    if !online.is_on() {
        return;
    }
    let canvas = canvas_param.canvas();
    let (text, is_running) = (canvas.text, pause.is_some_and(|pause| **pause == Pause::Running));
    let is_lost = online.visit.as_ref().is_some_and(|visit| visit.cut_off_for().is_some());
    let knock = online
        .machines
        .iter()
        .find(|machine| machine.is_knocking)
        .filter(|_| !is_running && **modal == Modal::None);
    let knock = knock.map(|own| {
        text.format("online-knock-where", [("name", machine_name(text, own, &seating).into())])
    });
    canvas.for_menu().notices(is_lost.then(|| text.get("online-lost")).into_iter().chain(knock));
    let is_real_time =
        screen.game().is_some_and(|game| game.is_real_time() && **screen == Screen::playing(game));
    let mut corner = canvas.screen().left_bottom() + vec2(6.0, -4.0);
    let is_shown = |machine: &&Machine| {
        !machine.people.is_empty() && (is_real_time || (is_running && machine.delay.is_none()))
    };
    for machine in online.machines.iter().filter(is_shown).filter(|_| !is_lost) {
        let ((delay, fill, ink), first) =
            (delay(text, machine), seating.numbered(machine.people[0]));
        let words = text.list(
            "list-dots",
            first.map(|(_, person)| text.person_name(person)).into_iter().chain([delay]),
        );
        corner.x = canvas
            .faded(0.85)
            .tag(&words, fill, ink, |size| Align2::LEFT_BOTTOM.anchor_size(corner, size))
            .right()
            + 4.0;
    }
    if let Some(visit) = online
        .visit
        .as_ref()
        .filter(|_| is_running && !is_lost && seating.people_here().next().is_none())
    {
        draw_watching(&canvas, visit.has_party());
    }
}

/// Tells a guest with no seat how to get one, or that there is none to be had.
fn draw_watching(canvas: &Canvas, has_asked: bool) {
    let prompts = if has_asked { &[][..] } else { &canvas.on_any_device(Button::Grab)[..] };
    let (label, style) = (
        canvas.text.get(if has_asked { "online-next-game" } else { "online-take-seat" }),
        TextStyle::new(16.0, MARBLE),
    );
    let size = vec2(canvas.prompt_width(prompts, &label, style) + 24.0, 36.0);
    let rect =
        Align2::CENTER_BOTTOM.anchor_size(canvas.screen().center_bottom() - vec2(0.0, 32.0), size);
    canvas.panel(rect, DARK_PANEL);
    canvas.prompt(prompts, &label, style, rect.left_center() + vec2(12.0, -2.0));
}
