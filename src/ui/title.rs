//! The first screen, over a match of bots.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
};
use crate::{
    input::Button,
    replay::Game,
    session::{
        Intent, LastCrash, Modal, Options, Screen,
        modes::{
            festival::{FestivalIntent, FestivalSaves},
            lobby::Gathering,
            workshop::Recovery,
        },
    },
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Title)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    saves: Res<FestivalSaves>,
    options: Res<Options>,
    crash: Res<LastCrash>,
    recovery: Res<Recovery>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    draw_sign(&canvas);

    let kitchen = Intent::Gather(Gathering::Kitchen);
    let mut menu = Menu::new(&canvas, &mut focus, kitchen);
    let events = [
        ("title-kitchen", kitchen),
        ("title-duel", Intent::Open(Screen::DuelLobby)),
        ("title-arena", Intent::Open(Screen::Arena)),
        ("title-festival", Intent::Gather(Gathering::Festival)),
    ];
    for (row, (label, intent)) in events.into_iter().enumerate() {
        menu.button(
            canvas.area(490.0, 346.0 + 66.0 * row as f32, 300.0, 56.0),
            &canvas.text.get(label),
            intent,
        );
    }
    if saves.latest.is_some() {
        menu.button(
            canvas.area(490.0, 290.0, 300.0, 46.0),
            &canvas.text.get("festival-resume"),
            FestivalIntent::Resume,
        );
    }
    if recovery.on_offer().is_some() {
        let button = canvas.area(171.0, 552.0, 240.0, 44.0);
        menu.button(button, &canvas.text.get("title-unsaved"), Intent::Cover(Modal::Recovery));
    }
    let others = [
        ("title-workshop", Intent::Open(Screen::Workshop(Some(Game::Kitchen)))),
        ("title-replays", Intent::Open(Screen::Replays)),
        ("title-lessons", Intent::Open(Screen::LessonMenu)),
        ("title-settings", Intent::Cover(Modal::Options)),
        ("title-quit", Intent::Quit),
    ];
    for (column, (label, intent)) in others.into_iter().enumerate() {
        let button = canvas.area(171.0 + 190.0 * column as f32, 620.0, 178.0, 44.0);
        menu.button(button, &canvas.text.get(label), intent);
        if intent == Intent::Open(Screen::LessonMenu) && !options.has_seen_lessons {
            let tip = button.center_bottom() + vec2(0.0, 2.0 + 2.0 * canvas.wave(5.0, 0.0));
            canvas.pointer(tip - vec2(0.0, 4.0), vec2(0.0, -9.0), palette::INK);
            canvas.tag(&canvas.text.get("title-new-here"), palette::GOLD, palette::INK, |size| {
                Align2::CENTER_TOP.anchor_size(tip + vec2(0.0, 3.0), size)
            });
        }
    }
    menu.finish();

    let text = canvas.text;
    let notices =
        [
            crash.0.as_ref().map(|report| {
                text.format("title-crashed", [("file", report.display().to_string().into())])
            }),
            options.fault.as_ref().map(|fault| {
                text.format("options-unreadable", [("fault", fault.to_string().into())])
            }),
            saves.faults.first().map(|fault| {
                text.format("festival-unreadable", [("fault", fault.to_string().into())])
            }),
            recovery.faults.first().map(|fault| {
                text.format("recovery-unreadable", [("fault", fault.to_string().into())])
            }),
            options.lacks_font().then(|| text.get("options-no-font")),
        ];
    for (row, notice) in notices.iter().flatten().enumerate() {
        canvas.notice(notice, canvas.area(140.0, 6.0 + 62.0 * row as f32, 1000.0, 56.0));
    }
    let confirm = canvas.on_any_device(Button::Confirm);
    canvas.prompt_row(&[(&confirm, "prompt-choose")], palette::MARBLE, canvas.at(260.0, 694.0));
}

fn draw_sign(canvas: &Canvas) {
    canvas.painter.rect_filled(
        canvas.screen().expand(1.0),
        0,
        palette::BACKDROP.gamma_multiply(0.5),
    );
    canvas.footer(606.0);
    canvas.icon("scenery/emperor", 130, canvas.at(640.0, 72.0 + 2.0 * canvas.wave(2.0, 0.0)));
    let sign = canvas.area(250.0, 118.0, 780.0, 160.0);
    canvas.panel(sign, palette::PURPLE);
    canvas.say(
        "game-title",
        TextStyle::new(78.0, palette::GOLD).outlined().within(720.0),
        sign.center() - vec2(0.0, 20.0),
    );
    canvas.say(
        "game-tagline",
        TextStyle::new(20.0, palette::LABEL).within(720.0),
        sign.center() + vec2(0.0, 48.0),
    );
}
