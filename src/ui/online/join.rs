//! Joining: by an invitation or from the games nearby, and then waiting for the host.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, vec2},
};

use super::{page, relay_text};
use crate::{
    net::Invitation,
    session::{
        Intent, Modal, Options, Screen,
        modes::online::{OnlineIntent, OnlineMenu, OnlineSetup, Stage, Visit},
    },
    ui::{
        UiLayer,
        kit::{CanvasParam, Focus, Layout, Menu, Size, TextField, TextStyle, side_in},
    },
    view::palette::{LABEL, QUIET, WELL},
};

const GAMES_ACROSS: usize = 3;
const GAMES_DOWN: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let screens =
        (draw.run_if(in_state(Screen::Join)), draw_waiting.run_if(in_state(Screen::Waiting)));
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Screen));
}

fn draw(
    mut canvas_param: CanvasParam,
    (state, setup, options): (Res<OnlineMenu>, Res<OnlineSetup>, Res<Options>),
    mut focus: ResMut<Focus>,
) {
    let (canvas, invitation) =
        (canvas_param.canvas().for_menu(), state.invitation.parse::<Invitation>().ok());
    let home = if invitation.is_some() { OnlineIntent::Join } else { OnlineIntent::Paste };
    if invitation.is_some() {
        focus.forget(OnlineIntent::Paste);
    }
    let (text, mut menu) = (canvas.text, Menu::new(&canvas, &mut focus, home));
    let room = page(
        &canvas,
        &mut menu,
        "online-join",
        Intent::Open(Screen::Online),
        state.trouble.as_ref(),
    );
    let (heading, note) = (Size::between(28.0, 40.0), Size::between(40.0, 56.0));
    let [first, field, buttons, note, second, nearby] = room
        .rows(Size::GAP, [heading, Size::BUTTON, Size::LARGE_BUTTON, note, heading, Size::FILL]);
    canvas.label(&text.get("online-by-invitation"), TextStyle::NAME.left(), first);
    let hint = text.get("online-invitation-hint");
    let entry = TextField::new(&state.invitation, &hint, Invitation::LONGEST);
    menu.text_field(
        field,
        TextField {
            size: 17.0,
            align: Align::Min,
            intent: Some(OnlineIntent::Field.into()),
            ..entry
        },
    );
    let entries =
        [("online-paste", OnlineIntent::Paste.into()), ("online-go", OnlineIntent::Join.into())];
    menu.buttons(buttons.equal_columns(Size::WIDE_GAP, Size::FILL, entries.len()), entries);
    if let Some(invitation) = invitation {
        let relay = setup.reach(&options).towards(&invitation).relay;
        canvas.paragraph(&relay_text(text, &relay), TextStyle::SMALL.coloured(QUIET).tight(), note);
    }
    canvas.label(&text.get("online-nearby"), TextStyle::NAME.left(), second);
    canvas.well(nearby, WELL);
    let games = state.nearby.as_ref().map_or(&[][..], |search| &search.games);
    if games.is_empty() {
        canvas.paragraph(
            &text.get("online-nobody-nearby"),
            TextStyle::BODY.coloured(QUIET),
            nearby.padded(),
        );
    }
    let rows = nearby.shrink(8.0).equal_rows(Size::SMALL_GAP, Size::LARGE_BUTTON, GAMES_DOWN);
    let cells =
        rows.into_iter().flat_map(|row| row.equal_columns(Size::GAP, Size::FILL, GAMES_ACROSS));
    for ((index, game), cell) in games.iter().enumerate().zip(cells) {
        menu.button(
            cell,
            &text.format("online-game-of", [("name", game.name.to_string().into())]),
            OnlineIntent::JoinNearby(index),
        );
    }
    menu.finish();
}

fn draw_waiting(
    mut canvas_param: CanvasParam,
    visit: Option<Res<Visit>>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, stage) =
        (canvas_param.canvas().for_menu(), visit.map_or(Stage::Calling, |visit| visit.stage));
    let heights = [
        Size::FILL,
        Size::between(120.0, 200.0),
        Size::between(44.0, 64.0),
        Size::between(48.0, 64.0),
        Size::MAIN_BUTTON,
        Size::FILL,
    ];
    let [_, picture, heading, about, button, _] = canvas.page_area().rows(Size::GAP, heights);
    let (icon, id) = match stage {
        Stage::Calling => ("icon/globe", "online-calling"),
        Stage::Knocking => ("icon/house", "online-knocking"),
        Stage::Loading => ("icon/pack", "online-loading"),
        Stage::In => ("icon/hourglass", "online-waiting"),
    };
    canvas.icon(icon, side_in(picture), picture.center() + vec2(0.0, 6.0 * canvas.wave(3.0, 0.0)));
    canvas.label(&canvas.text.get(id), TextStyle::HEADING, heading);
    canvas.paragraph(
        &canvas.text.get(&format!("{id}-about")),
        TextStyle::LARGE.coloured(LABEL),
        about,
    );
    // A guest that is in lands here in mid-press, which must not make it leave.
    let (label, intent) = match stage {
        Stage::Calling | Stage::Knocking => ("confirm-cancel", OnlineIntent::Stop.into()),
        Stage::Loading | Stage::In => ("online-guests", Intent::Cover(Modal::Guests)),
    };
    let mut menu = Menu::new(&canvas, &mut focus, intent).with_back(intent);
    menu.button(
        button.narrowed(Size::BUTTON_WIDTH).shortened(Size::BUTTON),
        &canvas.text.get(label),
        intent,
    );
    menu.finish();
}
