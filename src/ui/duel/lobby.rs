//! The duel's set-up: who plays, with which decks, and under which settings.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::badges;
use crate::{
    content::{
        Keyword,
        duel::{DeckList, Form, Kind, Setting, Settings},
    },
    seats::TeamId,
    session::{
        Intent, Screen,
        modes::duel_lobby::{Decks, DuelLobby, SetupIntent},
    },
    sim::duel::Player,
    storage::DeckChoice,
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
    },
    view::palette::{self, DEEP_RED, INK, MARBLE, QUIET},
};

const SETTINGS_A_PAGE: usize = 11;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::DuelLobby)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    lobby: Res<DuelLobby>,
    decks: Res<Decks>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    let (settings, title) = (lobby.settings(canvas.content), Intent::Open(Screen::Title));
    canvas.say(
        "duel-heading",
        TextStyle::new(42.0, palette::GOLD).outlined().within(640.0),
        canvas.at(440.0, 52.0),
    );

    let mut menu = Menu::new(&canvas, &mut focus, SetupIntent::Start).with_back(title);
    menu.arrow(canvas.area(28.0, 28.0, 56.0, 48.0), -1, title);
    let mut is_ready = true;
    for player in Player::BOTH {
        let rect = canvas.area(28.0 + 396.0 * player.index() as f32, 102.0, 380.0, 540.0);
        is_ready &= draw_seat(&canvas, &mut menu, &lobby, &decks, player, rect);
    }
    draw_settings(
        &canvas,
        &mut menu,
        &settings,
        lobby.page,
        canvas.area(828.0, 28.0, 424.0, 528.0),
    );
    let label =
        if is_ready && settings.conflict().is_none() { "duel-start" } else { "duel-not-ready" };
    menu.button(
        canvas.area(828.0, 574.0, 424.0, 68.0),
        &canvas.text.get(label),
        SetupIntent::Start,
    );
    menu.finish();

    let wording = canvas.content.wording();
    let conflict = settings.conflict().map(|(setting, bound)| {
        canvas.text.format(
            "setting-conflict",
            [
                ("setting", wording.setting(setting).into()),
                ("bound", wording.setting(bound).into()),
            ],
        )
    });
    let unread = decks
        .faults
        .first()
        .map(|fault| canvas.text.format("deck-unreadable", [("fault", fault.to_string().into())]));
    match conflict.or(unread) {
        Some(trouble) => canvas.notice(&trouble, canvas.area(28.0, 656.0, 1224.0, 56.0)),
        None => canvas.menu_prompts(canvas.at(640.0, 684.0)),
    }
}

/// Says whether its deck is legal.
fn draw_seat(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &DuelLobby,
    decks: &Decks,
    player: Player,
    rect: Rect,
) -> bool {
    let (seat, team) = (&lobby.seats[player.index()], palette::team(TeamId(player.index() as u8)));
    let place = |x: f32, y: f32, width: f32, height: f32| {
        Rect::from_min_size(rect.min + vec2(x, y), vec2(width, height))
    };
    let band = canvas.banded_panel(rect, 72.0, team.colour);
    canvas.icon(team.emblem, 44, band.left_center() + vec2(38.0, 0.0));
    let who = match seat.bot {
        Some(level) => canvas.text.title("bot", level.name()),
        None => canvas.text.format("player", [("number", (player.index() + 1).into())]),
    };
    menu.button(place(72.0, 12.0, 236.0, 46.0), &who, SetupIntent::CycleSeat(player));
    canvas.icon(
        if seat.bot.is_some() { "icon/bot" } else { "icon/gamepad" },
        44,
        band.right_center() - vec2(38.0, 0.0),
    );

    let list = lobby.list(player, canvas.content, decks);
    for (way, x) in [(-1, 18.0), (1, 312.0)] {
        menu.arrow(place(x, 88.0, 50.0, 44.0), way, SetupIntent::TurnDeck(player, way));
    }
    canvas.write(
        &list.name,
        TextStyle::new(23.0, INK).within(232.0),
        place(0.0, 88.0, 380.0, 42.0).center(),
    );
    draw_stars(canvas, &list, place(18.0, 148.0, 344.0, 150.0));

    let (wording, settings) = (canvas.content.wording(), lobby.settings(canvas.content));
    let flaws = list.resolve(wording.set, &settings).err();
    let text = place(18.0, 310.0, 344.0, 146.0).center();
    match &flaws {
        Some(flaws) => {
            let reasons = std::iter::once(canvas.text.get("deck-illegal"))
                .chain(flaws.iter().map(|flaw| wording.flaw(flaw)));
            canvas.write(
                &wording.paragraph(reasons),
                TextStyle::new(16.0, DEEP_RED).within(340.0).rows(6),
                text,
            )
        }
        None => {
            let places = list
                .places
                .iter()
                .filter_map(|id| wording.set.known_card(id))
                .map(|id| wording.card(id));
            let values = [
                ("cards", list.size().into()),
                ("count", list.places.len().into()),
                ("places", wording.list("list-commas", places).into()),
            ];
            canvas.write(
                &list.description,
                TextStyle::new(16.0, INK).within(340.0).rows(4),
                text - vec2(0.0, 26.0),
            );
            canvas.write(
                &canvas.text.format("deck-summary", values),
                TextStyle::new(14.0, QUIET).within(340.0).rows(2),
                text + vec2(0.0, 48.0),
            )
        }
    };
    let edit = if matches!(seat.deck, DeckChoice::Own(_)) { "deck-edit" } else { "deck-copy" };
    menu.button(
        place(18.0, 470.0, 166.0, 46.0),
        &canvas.text.get(edit),
        SetupIntent::EditDeck(player),
    );
    menu.button(
        place(196.0, 470.0, 166.0, 46.0),
        &canvas.text.get("deck-new"),
        SetupIntent::NewDeck(player),
    );
    flaws.is_none()
}

/// The deck's three rarest characters.
fn draw_stars(canvas: &Canvas, list: &DeckList, rect: Rect) {
    let set = &canvas.content.cards;
    let cards = list.cards.iter().filter_map(|(id, _)| set.known_card(id)).map(|id| &set[id]);
    let mut stars: Vec<_> = cards.filter(|card| card.kind == Kind::Character).collect();
    stars.sort_by_key(|card| std::cmp::Reverse(card.rarity));
    for (index, way) in [(1, -1.0_f32), (2, 1.0), (0, 0.0)] {
        let frame = Rect::from_center_size(
            rect.center() + vec2(108.0 * way, 5.0 * way.abs()),
            vec2(116.0, 140.0),
        );
        canvas.tilted(frame.center(), 0.09 * way, || match stars.get(index) {
            Some(card) => {
                badges::frame(canvas, frame, card);
                badges::picture(canvas, frame.shrink(7.0), card);
            }
            None => badges::back(canvas, frame),
        });
    }
}

fn draw_settings(canvas: &Canvas, menu: &mut Menu, settings: &Settings, page: isize, rect: Rect) {
    let pages: Vec<_> = Setting::ALL.chunks(SETTINGS_A_PAGE).collect();
    let page = page.rem_euclid(pages.len() as isize) as usize;
    let band = canvas.banded_panel(rect, 62.0, palette::PURPLE);
    let heading = canvas
        .text
        .format("settings-page", [("page", (page + 1).into()), ("pages", pages.len().into())]);
    canvas.write(&heading, TextStyle::new(24.0, MARBLE).outlined().within(270.0), band.center());
    for way in [-1, 1] {
        let centre = band.center() + vec2(f32::from(way) * 172.0, -2.0);
        menu.arrow(
            Rect::from_center_size(centre, vec2(50.0, 40.0)),
            way,
            SetupIntent::TurnPage(way),
        );
    }

    let wording = canvas.content.wording();
    for (row, &setting) in pages[page].iter().enumerate() {
        let control = Rect::from_min_size(
            rect.min + vec2(256.0, 72.0 + 37.0 * row as f32),
            vec2(150.0, 31.0),
        );
        let colour =
            if settings[setting] == wording.set.settings[setting] { INK } else { palette::PURPLE };
        canvas.write(
            &wording.setting(setting),
            TextStyle::new(16.0, colour).left().within(228.0),
            control.left_center() - vec2(238.0, 1.0),
        );
        let value = wording.setting_value(setting, settings);
        if setting.form() == Form::Number {
            menu.arrow(
                control.with_max_x(control.left() + 40.0),
                -1,
                SetupIntent::Adjust(setting, -1),
            );
            menu.arrow(
                control.with_min_x(control.right() - 40.0),
                1,
                SetupIntent::Adjust(setting, 1),
            );
            canvas.write(
                &value,
                TextStyle::new(18.0, colour).within(66.0),
                control.center() - vec2(0.0, 1.0),
            );
        } else {
            menu.button(control, &value, SetupIntent::Adjust(setting, 1));
        }
    }
    let reset = Rect::from_min_size(rect.min + vec2(206.0, 481.0), vec2(200.0, 31.0));
    menu.button(reset, &canvas.text.get("settings-reset"), SetupIntent::ResetSettings);
}
