//! The lobby of every game: who is playing, and what.

mod bubble;
mod command;
mod game;
mod hall;
mod more;
mod seats;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::online::Online;
use super::{
    UiLayer, descriptions,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle},
    phone_host, profiles,
};
use crate::{
    content::{Content, Keyword, Misfit, Text},
    input::{Device, Hand},
    session::{
        Intent, Modal, Screen,
        modes::{
            lobby::{Gathering, NameDrafts, SeatIntent, SeatedLobby, Sitter},
            phones::PhoneHost,
            profiles::Profiles,
        },
    },
    view::palette,
};
pub(super) use game::GameSetup;

const HEADER: Size = Size::between(64.0, 104.0);
const FRIEZE: Size = Size::between(12.0, 20.0);
const ARCHES: Size = Size::between(200.0, 330.0);
const PLATES: Size = Size::between(58.0, 82.0);
const FOOT: Size = Size::between(146.0, 184.0);
const BACK_ARROW: Size = Size::between(38.0, 48.0);
const PHONES_WIDTH: Size = Size::between(112.0, 148.0);
const GAME_WIDTH: Size = Size::between(180.0, 264.0);
const SETUP_WIDTH: Size = Size::between(340.0, 520.0);
const START_WIDTH: Size = Size::between(180.0, 272.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((command::plugin, more::plugin)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Lobby)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    (lobby, setup, online): (SeatedLobby, GameSetup, Online),
    (drafts, profiles, host): (Res<NameDrafts>, Res<Profiles>, Res<PhoneHost>),
    mut focus: ResMut<Focus>,
) {
    let (canvas, seating) = (canvas_param.canvas().for_menu(), &*lobby.seating);
    let [header, frieze, arches, plates, foot] =
        canvas.stage_area().rows(Size::NO_GAP, [HEADER, FRIEZE, ARCHES, PLATES, FOOT]);
    let ribbon = hall::draw(&canvas, [header, frieze, arches, plates, foot]);
    match focus.latest.and_then(|intent| explanation(&canvas, intent, &lobby, &profiles)) {
        Some(text) => {
            canvas.paragraph(&text, TextStyle::BODY.coloured(palette::MARBLE).tight(), ribbon)
        }
        None => canvas.label(
            &canvas.text.title("heading", lobby.gathering.name()),
            TextStyle::HEADING,
            ribbon,
        ),
    };

    let go = if seating.people_here().any(|(_, person)| !person.is_guest) {
        Intent::Ready
    } else {
        Intent::Join
    };
    let mut menu = Menu::new(&canvas, &mut focus, go)
        .with_back(Intent::Leave)
        .with_cursors(seating)
        .divided_at(foot.top());
    let side = canvas.adapt(BACK_ARROW);
    let back = Rect::from_min_size(header.min + vec2(16.0, 14.0), vec2(side, side));
    // No person's number is 0. Only the mouse reaches this arrow, so no stray press sends everybody home.
    menu.privately(Some(0), |menu| menu.arrow(back, -1, Intent::Open(Screen::Title)));

    if online.is_on() {
        menu.icon_button(
            back.translate(vec2(side + 12.0, 0.0)),
            "icon/globe",
            Intent::Cover(Modal::Guests),
        );
    }
    let inside =
        foot.shrink2(vec2(canvas.adapt(Size::WIDE_GAP), canvas.adapt(Size::between(10.0, 18.0))));
    let [phones, game, details, start] =
        inside.columns(Size::GAP, [PHONES_WIDTH, GAME_WIDTH, SETUP_WIDTH.growing(), START_WIDTH]);
    phone_host::draw_tile(&canvas, &mut menu, &host, phones);
    game::draw_choice(&canvas, &mut menu, &lobby, game);
    game::draw_details(&canvas, &mut menu, &lobby, &setup, details);
    draw_start(&canvas, &mut menu, &lobby, go, start);
    seats::draw(&canvas, &mut menu, &lobby, &drafts, arches, plates);
    seats::draw_delays(&canvas, seating, &online, plates);
    menu.finish();
    let unsaved = setup.together.trouble(canvas.text).filter(|_| lobby.gathering.is_cooperative());
    canvas.notices(profiles::trouble(&canvas, &profiles).into_iter().chain(unsaved));
}

/// What the choice under the cursor means, if its label does not say it all.
fn explanation(
    canvas: &Canvas,
    intent: Intent,
    lobby: &SeatedLobby,
    profiles: &Profiles,
) -> Option<String> {
    let intent = match intent {
        Intent::Seat(intent) => intent,
        Intent::Cover(Modal::Phones) => return Some(canvas.text.get("phones-about")),
        Intent::Cover(Modal::Guests) => return Some(canvas.text.get("online-guests-about")),
        Intent::Join => SeatIntent::Press(Sitter::Person(lobby.seating.in_order().pop()?.1.number)),
        _ => return None,
    };
    let (seat, _) = lobby
        .seating
        .iter()
        .find(|&(seat, _)| Sitter::of(seat, &lobby.seating) == intent.sitter())?;
    match intent {
        SeatIntent::Talent(..) => {
            Some(descriptions::talent(canvas.content, lobby.preset(), lobby.talents[seat.index()]))
        }
        SeatIntent::Press(_) if let Some(person) = lobby.seating.person(seat) => {
            let device = match person.device {
                Some(Device::Keyboard(Hand::Left)) => "device-left",
                Some(Device::Keyboard(Hand::Right)) => "device-right",
                Some(Device::Pad(_)) => "device-pad",
                Some(Device::Phone(_) | Device::Remote(_)) => return None,
                None => return Some(canvas.text.get("lobby-guest-help")),
            };
            let values = [
                ("name", canvas.text.person_name(person).into()),
                ("device", canvas.text.get(device).into()),
            ];
            (!person.is_ready).then(|| canvas.text.format("lobby-seat-help", values))
        }
        SeatIntent::Rename(_) => Some(match profiles.find(lobby.seating.person(seat)?.name) {
            Some(profile) => {
                let figures = profile.figures;
                let values = [
                    ("name", profile.name.to_string().into()),
                    ("wins", figures.wins.into()),
                    ("games", figures.games.into()),
                    ("crowns", figures.crowns.into()),
                ];
                canvas.text.format("lobby-profile", values)
            }
            None => canvas.text.get("lobby-name-help"),
        }),
        _ => None,
    }
}

/// Why the chosen game cannot start with those who are seated, if it cannot.
pub(super) fn obstacle(text: &Text, lobby: &SeatedLobby, content: &Content) -> Option<String> {
    match lobby.misfit(&lobby.seating, content) {
        Some(Misfit::Teams(count)) => {
            Some(text.format("lobby-too-many-teams", [("count", count.into())]))
        }
        Some(Misfit::Chefs(count)) => {
            Some(text.format("lobby-too-many-chefs", [("count", count.into())]))
        }
        None => lobby.next_screen(&lobby.seating, content).is_none().then(|| {
            text.get(if lobby.gathering == Gathering::Road {
                "road-none"
            } else {
                "festival-needs-teams"
            })
        }),
    }
}

fn draw_start(canvas: &Canvas, menu: &mut Menu, lobby: &SeatedLobby, go: Intent, rect: Rect) {
    let (seating, text) = (&*lobby.seating, canvas.text);
    let [row, button] = rect.rows(Size::GAP, [Size::between(30.0, 38.0), Size::FILL]);
    let [legend, more] = row.columns(
        Size::SMALL_GAP,
        [Size::between(100.0, 146.0).growing(), Size::between(70.0, 116.0)],
    );
    if seating.people().any(|(_, person)| person.wins > 0) {
        let [laurel, words] = legend.after_square(Size::SMALL_GAP);
        canvas.icon_in("icon/wreath", laurel.shrink(3.0));
        canvas.paragraph(
            &text.get("lobby-wins"),
            TextStyle::NOTE.coloured(palette::LABEL).left().tight(),
            words,
        );
    }
    menu.button(more, &text.get("lobby-more"), Intent::Open(Screen::More));

    let people = || seating.people().filter(|(_, person)| !person.is_guest);
    let label = obstacle(text, lobby, canvas.content).unwrap_or_else(|| {
        let ready = people().filter(|(_, person)| person.is_ready).count();
        text.format("lobby-go", [("people", people().count().into()), ("ready", ready.into())])
    });
    let face = menu.gold_widget(button, go);
    let sprig = Size::fixed(face.height() / 2.0);
    let [left, words, right] = face.shrink(8.0).columns(Size::NO_GAP, [sprig, Size::FILL, sprig]);
    canvas.icon_in("icon/laurel", left);
    canvas.icon_in("icon/laurel", right);
    let style = TextStyle::new(canvas.adapt(Size::between(32.0, 42.0)), palette::INK);
    if canvas.fits(&label, TextStyle::NAME.never_smaller().within(words.width())) {
        canvas.label(&label, style, words);
    } else {
        canvas.paragraph(&label, TextStyle::NAME.tight(), words);
    }
}
