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
        kit::{CanvasParam, Focus, Layout, Menu, Size, TextField, TextStyle, Tile},
    },
    view::palette::{self, QUIET, WELL},
};

const RELAY_ROW: Size = Size::between(72.0, 96.0);
const LONGEST_URL: usize = 200;
const HOST: Tile = Tile {
    intent: Intent::Online(OnlineIntent::Host),
    pictures: &["icon/house"],
    colour: palette::MINT,
    name: "online-host",
    about: "online-host-about",
};
const JOIN: Tile = Tile {
    intent: Intent::Open(Screen::Join),
    pictures: &["icon/globe"],
    colour: palette::LILAC,
    name: "online-join",
    about: "online-join-about",
};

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
    let [above, below] =
        room.rows(Size::WIDE_GAP, [Size::FILL, Size::fixed(canvas.adapt(RELAY_ROW))]);
    let hosting = Tile { name: "online-guests", about: "online-hosting", ..HOST };
    let tiles: &[Tile] = if online.host.is_some() { &[hosting] } else { &[HOST, JOIN] };
    menu.described_tiles(above, tiles);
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
