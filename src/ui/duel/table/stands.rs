//! The stands below the table: everybody's bets, and what they throw.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::TableContext;
use crate::{
    content::duel::Value,
    input::Button,
    seats::SeatId,
    session::{
        games::duel::{Audience, Reaction},
        play::Person,
    },
    sim::duel::{Player, Verdict},
    ui::kit::{Layout, Prompt, Size, TextStyle},
    view::{
        Pose, STANDS_HEIGHT,
        palette::{self, GOLD, LABEL, MARBLE},
    },
};

const CALL_WIDTH: Size = Size::fixed(190.0);
const SEAT_WIDTH: Size = Size::fixed(190.0);
/// The seconds that a throw takes to land.
const FLIGHT: f32 = 0.55;
const ARC_HEIGHT: f32 = 140.0;
const SMALL: TextStyle = TextStyle::new(13.0, LABEL);

pub(super) fn draw(scene: &TableContext) {
    let (Some(audience), canvas) = (&scene.table.audience, scene.canvas) else { return };
    let strip = Rect::from_min_size(
        canvas.screen().left_bottom(),
        vec2(canvas.screen().width(), STANDS_HEIGHT),
    );
    canvas.painter.rect_filled(strip.expand2(vec2(1.0, 0.0)), 0, palette::DARK_PANEL);
    canvas.painter.hline(strip.x_range(), strip.top(), (3.0, GOLD));
    let [call, row] = strip.shrink2(vec2(10.0, 6.0)).columns(Size::GAP, [CALL_WIDTH, Size::FILL]);
    let people = scene.seating.in_order();
    let is_betting =
        audience.takes_bets(scene.table.duel().turn()) && scene.table.verdict().is_none();
    if is_betting && people.iter().any(|&(seat, _)| scene.table.side_of(seat).is_none()) {
        draw_odds(scene, call);
    } else {
        canvas.paragraph(
            &canvas.text.get("stands-call"),
            TextStyle::BODY.coloured(LABEL).tight(),
            call,
        );
    }
    for (&(seat, person), place) in
        people.iter().zip(row.equal_columns(Size::NO_GAP, SEAT_WIDTH, people.len()))
    {
        draw_person(scene, audience, (seat, person), is_betting, place);
        for reaction in audience.reactions.iter().filter(|reaction| reaction.by == seat) {
            draw_throw(scene, reaction, place.left_top() + vec2(24.0, 20.0));
        }
    }
}

/// Says which way to push for each side.
fn draw_odds(scene: &TableContext, rect: Rect) {
    let canvas = scene.canvas;
    let [heading, row] = rect.rows(Size::NO_GAP, [Size::FILL; 2]);
    canvas.label(&canvas.text.get("stands-bets"), TextStyle::LARGE.coloured(GOLD), heading);
    for (player, way) in Player::BOTH.into_iter().zip([-1.0, 1.0]) {
        canvas.icon(
            palette::team(scene.team(player)).emblem,
            32,
            row.center() + vec2(62.0 * way, 0.0),
        );
        canvas.pointer(
            row.center() + vec2((36.0 + 3.0 * canvas.wave(6.0, 0.0)) * way, 0.0),
            vec2(11.0 * way, 0.0),
            MARBLE,
        );
    }
    canvas.icon("icon/wreath", 30, row.center());
}

fn draw_person(
    scene: &TableContext,
    audience: &Audience,
    (seat, person): (SeatId, Person),
    is_betting: bool,
    rect: Rect,
) {
    let (canvas, is_watching) = (scene.canvas, scene.table.side_of(seat).is_none());
    let [picture, words] =
        rect.columns(Size::NO_GAP, [Size::between(44.0, 64.0), Size::between(86.0, 126.0)]);
    let [name, bet, keys] = words.rows(Size::NO_GAP, [Size::FILL; 3]);
    let is_throwing =
        audience.reactions.iter().any(|reaction| reaction.by == seat && reaction.age < FLIGHT);
    canvas.portrait(
        seat,
        scene.seating,
        if is_throwing { Pose::Cheer } else { Pose::Front },
        picture,
    );
    canvas.label(&canvas.text.person_name(person), TextStyle::new(15.0, MARBLE).left(), name);

    match (audience.bet_of(seat), scene.table.verdict().map(Verdict::winner)) {
        (Some(own), winner) => {
            let [emblem, laurel, figure] =
                bet.columns(Size::SMALL_GAP, [Size::fixed(20.0), Size::fixed(20.0), Size::FILL]);
            canvas.icon_in(palette::team(scene.team(own.on)).emblem, emblem);
            canvas.icon_in("icon/wreath", laurel);
            let shown = winner.map_or(own.laurels.to_string(), |winner| {
                scene.wording.change(Value::flat(own.pay(winner)))
            });
            canvas.label(&shown, TextStyle::BODY.coloured(GOLD).left(), figure);
        }
        (None, None) if is_betting && is_watching => {
            _ = canvas.label(&canvas.text.get("stands-no-bet"), SMALL.coloured(GOLD).left(), bet)
        }
        (None, _) => {}
    }
    let buttons =
        if is_watching { [Button::Grab, Button::Cook] } else { [Button::Dash, Button::Point] };
    for ((button, icon), place) in buttons
        .into_iter()
        .zip(["icon/cheer", "icon/heckle"])
        .zip(keys.columns(Size::NO_GAP, [Size::fixed(52.0); 2]))
    {
        if person.device.is_some_and(|device| !device.has_own_screen()) {
            canvas.icon(icon, 18, place.right_center() - vec2(11.0, 0.0));
            canvas.lone_prompt(
                Prompt::on(person.device, button),
                place.left_center() + vec2(11.0, 0.0),
            );
        }
    }
}

/// A rose or a tomato, on its way `from` the stands to a side's panel, or lying there.
fn draw_throw(scene: &TableContext, reaction: &Reaction, from: Pos2) {
    let scatter = vec2(
        0.15 + 0.1 * reaction.by.index() as f32,
        0.3 + 0.17 * (reaction.by.index() % 3) as f32,
    );
    let (to, progress) =
        (scene.layout.panel(reaction.at).lerp_inside(scatter), (reaction.age / FLIGHT).min(1.0));
    let centre =
        from.lerp(to, progress) - vec2(0.0, 4.0 * ARC_HEIGHT * progress * (1.0 - progress));
    let (icon, side) = match (reaction.is_cheer, progress < 1.0) {
        (true, _) => ("icon/rose", 48),
        (false, true) => ("food/tomato", 38),
        (false, false) => ("icon/splat", 64),
    };
    let canvas = scene.canvas.faded((2.0 * (Reaction::SECONDS - reaction.age)).min(1.0));
    canvas.tilted(centre, 7.0 * (1.0 - progress), || canvas.icon(icon, side, centre));
}
