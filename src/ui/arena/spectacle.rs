//! What is written over a Spectacle: the twist, the calls, the names and the scores. Its figures are sprites.

use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Rect, emath::easing},
};

use super::{
    panels, plaques,
    scoreboard::{draw_round, draw_rules, draw_scores},
};
use crate::{
    input::Button,
    replay::Game,
    session::showing,
    sim::arena::{Fate, RoundPhase},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Layout, Prompt, Size, TextStyle, face, side_in},
    },
    view::{
        Art,
        arena::ShownSpectacle,
        palette::{self, GOLD, MARBLE},
    },
};

/// The seconds that an announcement takes to pop up.
const POP: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(showing(Game::Spectacle)),
    );
}

fn draw(mut canvas_param: CanvasParam, shown: ShownSpectacle) {
    let (canvas, spectacle) = (canvas_param.canvas(), shown.spectacle());
    draw_round(&canvas, &shown);
    draw_scores(&canvas, &shown, shown.context.seating());
    draw_rules(&canvas, spectacle.tuning(), canvas.area(16.0, 416.0, 244.0, 290.0));
    match (&spectacle.twist().id, spectacle.act()) {
        _ if shown.prelude > 0 => {
            draw_call(&canvas, &canvas.text.get("spectacle-ready"), "", palette::PURPLE)
        }
        (Some(id), RoundPhase::Announcement) => {
            let rect = canvas.area(300.0, 12.0, 680.0, 156.0);
            let growth = easing::back_out((shown.seconds() / POP).min(1.0)).max(0.05);
            canvas.zoomed(rect.center(), growth, || draw_twist(&canvas, id, [44.0, 22.0], rect));
        }
        (Some(id), _) => {
            draw_twist(&canvas, id, [20.0, 14.0], canvas.area(16.0, 276.0, 244.0, 128.0))
        }
        (None, _) => {}
    }
    if shown.entrance() == 1.0 {
        draw_verdict(&canvas, &shown);
    } else if shown.context.playback.is_none() {
        draw_prompts(&canvas, &shown);
    }
    plaques::draw(&canvas, &shown);
}

/// A twist's picture, name and advice, in text of those `sizes`.
fn draw_twist(canvas: &Canvas, id: &str, sizes: [f32; 2], rect: Rect) {
    canvas.panel(rect, palette::PURPLE);
    let inside = face(rect).padded();
    let [picture, words] = inside
        .columns(Size::GAP, [Size::fixed(inside.height().min(inside.width() / 4.0)), Size::FILL]);
    canvas.painter.circle_filled(picture.center(), picture.width() / 2.0, MARBLE);
    canvas.picture(
        Art::new(format!("twist/{id}"), side_in(picture.scale_from_center(0.8))),
        picture.center(),
    );
    let [name, advice] = words.rows(Size::NO_GAP, [Size::fixed(1.25 * sizes[0]), Size::FILL]);
    canvas.label(
        &canvas.text.title("twist", id),
        TextStyle::new(sizes[0], GOLD).outlined().left(),
        name,
    );
    let about = format!("twist-{id}-about");
    if canvas.text.contains(&about) {
        canvas.paragraph(
            &canvas.text.get(&about),
            TextStyle::new(sizes[1], MARBLE).left().tight(),
            advice,
        );
    }
}

fn draw_call(canvas: &Canvas, call: &str, detail: &str, colour: Color32) {
    panels::ribbon(canvas, canvas.at(640.0, 42.0), call, detail, colour);
}

fn draw_prompts(canvas: &Canvas, shown: &ShownSpectacle) {
    let people = shown
        .context
        .seating()
        .people()
        .filter(|(_, person)| !person.has_own_screen())
        .map(|(_, person)| [Prompt::on(person.device, Button::Grab)]);
    for (prompt, y) in people.zip([654.0, 690.0]) {
        canvas.painter.rect_filled(
            canvas.area(1120.0, y - 17.0, 148.0, 34.0),
            17,
            palette::DARK_PANEL,
        );
        canvas.prompt(
            &prompt,
            &canvas.text.get("spectacle-shove"),
            TextStyle::new(18.0, MARBLE).within(92.0),
            canvas.at(1130.0, y),
        );
    }
}

/// What the gladiator did, and once every fate is known, to whom.
fn draw_verdict(canvas: &Canvas, shown: &ShownSpectacle) {
    let (text, Some(gladiator)) = (canvas.text, shown.spectacle().revealed().pop()) else { return };
    let fates = || shown.cast().filter_map(|(seat, runner)| Some((seat, runner.fate?)));
    let victors = fates().filter(|(_, fate)| matches!(fate, Fate::FelledHim(_)));
    let victors: Vec<_> =
        victors.map(|(seat, _)| canvas.text.seat_name(seat, shown.context.seating())).collect();
    let fallen = fates().filter(|(_, fate)| matches!(fate, Fate::Died(_))).count();
    let (call, detail) = match () {
        () if gladiator.attacks => {
            ("spectacle-attack", text.format("spectacle-fallen", [("count", fallen.into())]))
        }
        () if !shown.is_told() => ("spectacle-asleep", String::new()),
        () if victors.is_empty() => ("spectacle-slept", text.get("spectacle-nobody-near")),
        () => ("spectacle-felled", canvas.text.series(victors).unwrap_or_default()),
    };
    let colour = if gladiator.attacks { palette::RED } else { palette::LAUREL };
    draw_call(canvas, &text.get(call), if shown.is_told() { &detail } else { "" }, colour);
}
