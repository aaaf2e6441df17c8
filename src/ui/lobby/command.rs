//! Typing the command line of a team's program.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Align};

use crate::{
    session::{Intent, Screen, modes::lobby::CommandDraft},
    ui::{
        UiLayer,
        kit::{CanvasParam, Focus, Layout, Menu, Size, TextField, TextStyle, band_controls},
    },
    view::palette,
};

const LONGEST_COMMAND: usize = 500;
const HEADING: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::BotCommand)),
    );
}

fn draw(mut canvas_param: CanvasParam, draft: Res<CommandDraft>, mut focus: ResMut<Focus>) {
    let (canvas, team) = (canvas_param.canvas().for_menu(), palette::team(draft.team));
    let dialog = canvas.page_area().narrowed(Size::DIALOG_WIDTH).shortened(Size::DIALOG_HEIGHT);
    let [band, inside] = canvas.card(dialog, Size::BAND, team.colour);
    let [icon, middle, _] = band_controls(band).flanked();
    canvas.icon_in("icon/terminal", icon);
    let heading =
        canvas.text.format("program-heading", [("team", canvas.text.team_name(draft.team).into())]);
    canvas.label(&heading, TextStyle::new(HEADING, team.contrast), middle);
    let heights = [Size::FILL, Size::LARGE_BUTTON, Size::LINE, Size::LARGE_BUTTON];
    let [help, command, warning, row] = inside.rows(Size::WIDE_GAP, heights);
    canvas.paragraph(&canvas.text.get("program-help"), TextStyle::BODY, help);
    canvas.label(&canvas.text.get("program-warning"), TextStyle::NOTE, warning);

    let back = Intent::Open(Screen::More);
    let mut menu = Menu::new(&canvas, &mut focus, Intent::EnterCommand).with_back(back);
    let example = canvas.text.get("program-example");
    let field = TextField::new(&draft.text, &example, LONGEST_COMMAND);
    let field = TextField { align: Align::LEFT, intent: Some(Intent::EnterCommand), ..field };
    menu.text_field(command, field);
    let buttons = [
        ("back", back),
        ("program-seat", Intent::SeatProgram),
        ("program-dismiss", Intent::DismissProgram),
    ];
    menu.buttons(row.equal_columns(Size::WIDE_GAP, Size::FILL, buttons.len()), buttons);
    menu.finish();
}
