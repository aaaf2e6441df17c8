//! The card that an event opens on: what it is, its rules and its keys.

use bevy_egui::egui::{Rect, vec2};

use super::{Board, duel, icon, offers};
use crate::{
    content::{EventKind, Keyword},
    input::{Button, Device},
    sim::festival::Next,
    ui::kit::{Layout, Menu, Prompt, Size, TextStyle},
    view::palette::{self, MARBLE},
};

const PICTURE_WIDTH: Size = Size::between(300.0, 470.0);
const RULES_WIDTH: Size = Size::between(290.0, 440.0);
const KEYS_WIDTH: Size = Size::between(190.0, 250.0);
const KEY_ROW: Size = Size::between(25.0, 36.0);

pub(super) fn draw(board: &Board, menu: &mut Menu, next: Next, rect: Rect) {
    let (Board { canvas, festival, .. }, round) = (*board, board.festival.round());
    let (text, kind) = (canvas.text, round.event.kind);
    let [band, inside] = canvas.card(rect, Size::between(40.0, 60.0), offers::colour(kind));
    let [badge, title, _] = band.shrink(8.0).flanked();
    canvas.icon_in(if festival.is_at_final() { "icon/crown" } else { icon(kind) }, badge);
    let id = if festival.is_at_final() { "festival-final" } else { "festival-event" };
    let values = [
        ("number", festival.rounds.len().into()),
        ("event", text.title("event", &round.event.id).into()),
    ];
    canvas.label(&text.format(id, values), TextStyle::new(34.0, MARBLE).outlined(), title);

    let [picture, rules, keys] =
        inside.columns(Size::GAP, [PICTURE_WIDTH.growing(), RULES_WIDTH, KEYS_WIDTH]);
    match next {
        Next::Duel(pairing) => duel::draw(board, menu, pairing, picture),
        _ => offers::draw_picture(board, round, picture.shrink2(vec2(6.0, 0.0))),
    }
    let [about, how, stake] = rules.rows(
        Size::SMALL_GAP,
        [
            Size::between(52.0, 84.0),
            Size::between(110.0, 160.0).growing(),
            Size::between(44.0, 66.0),
        ],
    );
    canvas.paragraph(
        &offers::about_text(text, canvas.content, &round.event),
        TextStyle::LARGE.left().tight(),
        about,
    );
    canvas.paragraph(
        &text.title("rules", kind.name()),
        TextStyle::BODY.coloured(palette::QUIET).left().tight(),
        how,
    );
    let pay = [offers::stake_text(text, round)]
        .into_iter()
        .chain(helmets_text(board).filter(|_| kind == EventKind::Arena));
    canvas.paragraph(
        &pay.collect::<Vec<_>>().join("\n"),
        TextStyle::BODY.coloured(palette::DEEP_LAUREL).left().tight(),
        stake,
    );
    draw_keys(board, kind, keys);
}

fn helmets_text(board: &Board) -> Option<String> {
    let Board { canvas, festival, .. } = *board;
    let armed =
        festival.teams().filter(|&team| festival.helmets(team, &canvas.content.festival) > 0);
    let teams = canvas.text.series(armed.map(|team| canvas.text.team_name(team)))?;
    Some(canvas.text.format("festival-helmets", [("teams", teams.into())]))
}

/// Each action's button, on each half of the keyboard that is in use, and on the first pad.
fn draw_keys(board: &Board, kind: EventKind, rect: Rect) {
    let canvas = board.canvas;
    let actions: &[(Button, &str)] = match kind {
        EventKind::Kitchen => &[
            (Button::Grab, "controls-grab"),
            (Button::Cook, "controls-cook"),
            (Button::Item, "controls-item"),
            (Button::Dash, "controls-dash"),
            (Button::Point, "controls-point"),
        ],
        EventKind::Duel => &[
            (Button::Grab, "prompt-choose"),
            (Button::Cook, "prompt-inspect"),
            (Button::Item, "turn-end"),
            (Button::Dash, "stands-cheer"),
            (Button::Point, "stands-heckle"),
        ],
        EventKind::Arena => &[(Button::Grab, "spectacle-shove")],
    };
    let is_keyboard = |device: &Option<Device>| device.is_some_and(Device::is_keyboard);
    let all = || board.seating.people().map(|(_, person)| person.device);
    let devices: Vec<_> = all()
        .filter(is_keyboard)
        .chain(
            all()
                .filter(|device| !is_keyboard(device))
                .min_by_key(|device| device.is_some_and(Device::has_own_screen)),
        )
        .collect();
    let moves = devices.iter().map(|&device| {
        let buttons: &[Button] =
            if is_keyboard(&device) { &Button::DIRECTIONS } else { &[Button::Up] };
        (
            buttons.iter().map(|&button| Prompt::on(device, button)).collect::<Vec<_>>(),
            "controls-move",
        )
    });
    let actions = actions.iter().map(|&(button, id)| {
        (devices.iter().map(|&device| Prompt::on(device, button)).collect(), id)
    });
    let rows: Vec<_> = moves.chain(actions).collect();
    canvas.well(rect, palette::DARK_PANEL);
    for ((prompts, id), row) in
        rows.iter().zip(rect.shrink(8.0).equal_rows(Size::NO_GAP, KEY_ROW, rows.len()))
    {
        let style = TextStyle::SMALL.coloured(MARBLE).tight();
        let room = row.with_min_x(row.left() + canvas.prompt_width(prompts, "", style));
        canvas.prompt(
            prompts,
            &canvas.text.get(id),
            style.filling(room),
            row.left_center() + vec2(2.0, 0.0),
        );
    }
}
