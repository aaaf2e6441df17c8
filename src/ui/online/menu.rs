//! The choice between hosting and joining, and of a relay.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::{Online, page, relay_text};
use crate::{
    net::Relay,
    session::{
        Intent, Options, Screen,
        modes::online::{OnlineIntent, OnlineMenu, OnlineSetup},
    },
    ui::{
        UiLayer,
        kit::{CanvasParam, Focus, Layout, Menu, Size, TextField, TextStyle},
    },
    view::palette::{INK, QUIET, WELL},
};

const RELAY_ROW: Size = Size::between(84.0, 110.0);
const LONGEST_URL: usize = 200;

pub(super) fn plugin(app: &mut App) {
    let screens =
        (draw.run_if(in_state(Screen::Online)), draw_relay.run_if(in_state(Screen::Relay)));
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Screen));
}

fn draw(
    mut canvas_param: CanvasParam,
    (online, state): (Online, Res<OnlineMenu>),
    (setup, options): (Res<OnlineSetup>, Res<Options>),
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (text, mut menu) = (canvas.text, Menu::new(&canvas, &mut focus, OnlineIntent::Host));
    let room = page(
        &canvas,
        &mut menu,
        "online-title",
        Intent::Open(Screen::Title),
        state.trouble.as_ref(),
    );
    let [above, below] = room.rows(Size::WIDE_GAP, [Size::FILL, RELAY_ROW]);
    let tiles = match online.host {
        Some(_) => {
            vec![(OnlineIntent::Host.into(), "icon/globe", "online-guests", "online-hosting")]
        }
        None => vec![
            (OnlineIntent::Host.into(), "icon/house", "online-host", "online-host-about"),
            (Intent::Open(Screen::Join), "icon/globe", "online-join", "online-join-about"),
        ],
    };
    for (tile, (intent, picture, name, about)) in
        above.equal_columns(Size::WIDE_GAP, Size::FILL, tiles.len()).into_iter().zip(tiles)
    {
        let heights = [Size::FILL, Size::between(34.0, 50.0), Size::between(60.0, 84.0)];
        let [art, heading, words] =
            menu.widget(tile, intent).padded().rows(Size::SMALL_GAP, heights);
        canvas.icon_in(picture, art);
        canvas.label(&text.get(name), TextStyle::new(34.0, INK), heading);
        canvas.paragraph(&text.get(about), TextStyle::BODY.tight(), words);
    }
    canvas.well(below, WELL);
    let [words, button] = below.padded().columns(Size::GAP, [Size::FILL, Size::BUTTON_WIDTH]);
    let relay =
        online.host.as_ref().map_or_else(|| setup.reach(&options).relay, |host| host.relay.clone());
    canvas.paragraph(
        &relay_text(text, &relay),
        TextStyle::SMALL.coloured(QUIET).left().tight(),
        words,
    );
    if online.host.is_none() && setup.relay.is_none() {
        menu.button(
            button.shortened(Size::BUTTON),
            &text.get("online-relay"),
            Intent::Open(Screen::Relay),
        );
    }
    menu.finish();
}

fn draw_relay(
    mut canvas_param: CanvasParam,
    (state, options): (Res<OnlineMenu>, Res<Options>),
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let chosen = match options.relay {
        Relay::Public => OnlineIntent::UsePublicRelay,
        Relay::None => OnlineIntent::UseNoRelay,
        Relay::At(_) => OnlineIntent::UseTypedRelay,
    };
    let (text, mut menu) = (canvas.text, Menu::new(&canvas, &mut focus, chosen));
    let room = page(
        &canvas,
        &mut menu,
        "online-relay",
        Intent::Open(Screen::Online),
        state.trouble.as_ref(),
    );
    let row = Size::between(58.0, 104.0);
    let [about, public, none, own] =
        room.rows(Size::GAP, [Size::between(72.0, 130.0), row, row, row]);
    canvas.paragraph(&text.get("online-relay-about"), TextStyle::BODY.tight(), about);
    for (row, intent, label, relay) in [
        (public, OnlineIntent::UsePublicRelay, "online-use-public", Some(Relay::Public)),
        (none, OnlineIntent::UseNoRelay, "online-use-none", Some(Relay::None)),
        (own, OnlineIntent::UseTypedRelay, "online-use-own", None),
    ] {
        let [button, beside] = row.columns(Size::WIDE_GAP, [Size::BUTTON_WIDTH, Size::FILL]);
        let button = button.shortened(Size::LARGE_BUTTON);
        menu.button(button, &text.get(label), intent);
        if intent == chosen {
            canvas.corner_tick(button);
        }
        if let Some(relay) = relay {
            canvas.paragraph(
                &relay_text(text, &relay),
                TextStyle::SMALL.coloured(QUIET).left().tight(),
                beside,
            );
            continue;
        }
        let [field, paste] = beside
            .shortened(Size::BUTTON)
            .columns(Size::GAP, [Size::FILL, Size::between(110.0, 140.0)]);
        let entry = TextField::new(&state.relay, "https://relay.example.org", LONGEST_URL);
        menu.text_field(
            field,
            TextField { size: 18.0, intent: Some(OnlineIntent::Field.into()), ..entry },
        );
        menu.button(paste, &text.get("online-paste"), OnlineIntent::Paste);
    }
    menu.finish();
}
