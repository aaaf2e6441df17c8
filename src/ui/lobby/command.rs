//! Typing the command line of a team's program.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, vec2},
};

use crate::{
    session::{Intent, Screen, modes::lobby::CommandDraft},
    ui::{
        UiLayer,
        kit::{CanvasParam, Focus, Menu, TextField, TextStyle},
    },
    view::palette::{self, INK, QUIET},
};

const LONGEST_COMMAND: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::BotCommand)),
    );
}

fn draw(mut canvas_param: CanvasParam, draft: Res<CommandDraft>, mut focus: ResMut<Focus>) {
    let (canvas, team) = (canvas_param.canvas(), palette::team(draft.team));
    let band = canvas.banded_panel(canvas.area(220.0, 150.0, 840.0, 390.0), 72.0, team.colour);
    canvas.icon("icon/terminal", 48, band.left_center() + vec2(50.0, 0.0));
    let heading =
        canvas.text.format("program-heading", [("team", canvas.team_name(draft.team).into())]);
    canvas.write(&heading, TextStyle::new(30.0, team.contrast).within(660.0), band.center());
    canvas.say(
        "program-help",
        TextStyle::new(18.0, INK).within(760.0).rows(3),
        canvas.at(640.0, 272.0),
    );

    canvas.say(
        "program-warning",
        TextStyle::new(15.0, QUIET).within(760.0),
        canvas.at(640.0, 410.0),
    );

    let back = Intent::Open(Screen::Lobby);
    let mut menu = Menu::new(&canvas, &mut focus, Intent::EnterCommand).with_back(back);
    let example = canvas.text.get("program-example");
    let field = TextField::new(&draft.text, &example, LONGEST_COMMAND);
    let field = TextField { align: Align::LEFT, intent: Some(Intent::EnterCommand), ..field };
    menu.text_field(canvas.area(260.0, 330.0, 760.0, 56.0), field);
    let buttons = [
        ("back", back),
        ("program-seat", Intent::SeatProgram),
        ("program-dismiss", Intent::DismissProgram),
    ];
    for (column, (label, intent)) in buttons.into_iter().enumerate() {
        menu.button(
            canvas.area(260.0 + 260.0 * column as f32, 450.0, 240.0, 56.0),
            &canvas.text.get(label),
            intent,
        );
    }
    menu.finish();
}
