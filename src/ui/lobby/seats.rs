//! A column of two seats.

use bevy_egui::egui::{Align2, Rect, vec2};

use crate::{
    bots::BotLevel,
    input::{Device, Hand},
    seats::{PAIR, SeatId, TeamId},
    session::{
        Intent,
        modes::lobby::{Gathering, SeatedLobby},
        play::{Person, Seat},
    },
    ui::kit::{Canvas, Layout, Menu, Size, TextStyle, side_in},
    view::{
        Art,
        palette::{self, INK, QUIET},
    },
};

const BAND: Size = Size::between(40.0, 50.0);
const TEAM_NAME: Size = Size::between(16.0, 22.0);
const PORTRAIT: Size = Size::between(46.0, 90.0);
/// The side of a badge beside a portrait, as a share of the portrait's.
const BADGE: f32 = 0.42;
const DEVICE: TextStyle = TextStyle::new(13.0, QUIET);

/// Draws a `pair` of seats under the team that both play for, or else under their own.
pub(super) fn draw_pair(
    canvas: &Canvas,
    menu: &mut Menu,
    pair: TeamId,
    lobby: &SeatedLobby,
    column: Rect,
) {
    let seats: Vec<SeatId> =
        lobby.seating.iter().map(|(chef, _)| chef).skip(pair.index() * PAIR).take(PAIR).collect();
    let team = if seats[0].team() == seats[1].team() { seats[0].team() } else { pair };
    let (style, takes_program) = (palette::team(team), lobby.gathering == Gathering::Kitchen);
    let [band, inside] = canvas.card(column, BAND, style.colour);
    let row = band.shrink(band.height() / 7.0);
    let [disc, mut name] = row.after_square(Size::SMALL_GAP);
    canvas.painter.circle(disc.center(), disc.height() / 2.0, palette::MARBLE, (2.0, INK));
    canvas.icon_in(style.emblem, disc.scale_from_center(0.74));
    // A team that has several columns has one button for its program.
    if takes_program
        && lobby.seating.seats_of(team).next().is_some_and(|first| seats.contains(&first))
    {
        let button;
        [name, button] = name.columns(Size::SMALL_GAP, [Size::FILL, Size::fixed(row.height())]);
        menu.icon_button(button, "icon/terminal", Intent::EditCommand(team));
    }
    let lettering = TextStyle::new(canvas.adapt(TEAM_NAME).round(), style.contrast).left();
    canvas.label(&canvas.team_name(team), lettering, name);
    let percent = canvas.options.aids().percents[team.index()];
    if percent != 100 && lobby.gathering != Gathering::Spectacle {
        let handicap = canvas.text.format("option-percent", [("percent", percent.into())]);
        canvas.tag(&handicap, palette::GOLD, INK, |size| {
            Rect::from_center_size(band.center_top(), size)
        });
    }
    let gap = Size::fixed(canvas.adapt(Size::between(12.0, 24.0)));
    let [upper, lower] = inside.rows(gap, [Size::FILL; 2]);
    canvas.painter.hline(inside.x_range(), inside.center().y + 2.0, (2.0, palette::MARBLE_SHADE));
    for (chef, rect) in seats.into_iter().zip([upper, lower]) {
        draw_seat(canvas, menu, chef, lobby, rect);
    }
}

fn draw_seat(canvas: &Canvas, menu: &mut Menu, chef: SeatId, lobby: &SeatedLobby, rect: Rect) {
    let (seat, talent) = (lobby.seating[chef], lobby.talents[chef.index()]);
    let button = Size::SMALL_BUTTON;
    let [picture, who, skill, status] =
        rect.rows(Size::SMALL_GAP, [PORTRAIT, button, button, button]);
    let (portrait, side) = (picture.center(), side_in(picture));
    let badge = |way: f32| portrait + vec2(way, 0.5) * picture.height() / 2.0;
    let badge_side = (picture.height() * BADGE) as u32;
    canvas.painter.circle_filled(
        portrait,
        picture.height() / 2.0,
        if matches!(seat, Seat::Person(_)) { palette::GOLD } else { palette::WELL },
    );
    let label = match seat {
        Seat::Person(person) => {
            canvas.chef(chef, side, portrait - vec2(0.0, 4.0 * canvas.wave(4.0, 0.0).abs()));
            draw_person(canvas, person, [who, status]);
            None
        }
        Seat::Nobody => {
            canvas.icon_in("icon/nobody", picture.scale_from_center(0.67));
            Some("seat-nobody")
        }
        Seat::Program => {
            canvas.chef(chef, side * 9 / 10, portrait);
            canvas.icon("icon/terminal", badge_side, badge(1.0));
            Some("seat-program")
        }
        Seat::Bot(level) => {
            canvas.chef(chef, side * 9 / 10, portrait);
            canvas.icon("icon/bot", badge_side, badge(1.0));
            Some(match level {
                BotLevel::Idle => "seat-idle",
                BotLevel::Random => "seat-random",
                BotLevel::Easy => "seat-easy",
                BotLevel::Normal => "seat-normal",
                BotLevel::Hard => "seat-hard",
            })
        }
    };
    // The intents name a seat by its place, so that a cursor stays on it when its team changes.
    let (team, chef) = (chef.team(), SeatId(chef.index() as u8));
    if seat != Seat::Nobody && lobby.gathering == Gathering::Kitchen {
        let side = canvas.adapt(button).min(picture.height());
        menu.icon_button(
            Align2::RIGHT_TOP.align_size_within_rect(vec2(side, side), picture),
            palette::team(team).emblem,
            Intent::CycleTeam(chef),
        );
    }
    if seat != Seat::Nobody && lobby.gathering != Gathering::Spectacle {
        canvas.picture(Art::talent(talent, badge_side), badge(-1.0));
        menu.button(skill, &canvas.text.title("talent", talent.name()), Intent::CycleTalent(chef));
    }
    if let Some(label) = label {
        menu.button(who, &canvas.text.get(label), Intent::CycleBot(chef));
        menu.button(status, &canvas.text.get("seat-sit"), Intent::Sit(chef));
    }
}

fn draw_person(canvas: &Canvas, person: Person, [upper, lower]: [Rect; 2]) {
    let name = canvas.text.format("player", [("number", person.number.into())]);
    let [above, below] = upper
        .expand2(vec2(0.0, 3.0))
        .rows(Size::NO_GAP, [Size::between(18.0, 22.0), Size::between(15.0, 18.0)]);
    canvas.label(&name, TextStyle::BODY, above);
    let (icon, device) = match person.device {
        Some(Device::Keyboard(Hand::Left)) => ("icon/keyboard", "device-left"),
        Some(Device::Keyboard(Hand::Right)) => ("icon/keyboard", "device-right"),
        Some(Device::Pad(pad)) if let Some(pad) = canvas.pads.get(pad) => (pad.icon, pad.label),
        Some(Device::Pad(_)) | None => ("icon/gamepad", "device-pad"),
    };
    let device = canvas.text.get(device);
    let widths = [below.height() * 1.3, canvas.measure(&device, DEVICE).x.ceil()].map(Size::fixed);
    let [picture, words] = below.columns(Size::SMALL_GAP, widths);
    canvas.icon(icon, picture.width() as u32, picture.center());
    canvas.label(&device, DEVICE, words);

    let (status, fill) = if person.is_ready {
        ("seat-ready", palette::DEEP_LAUREL)
    } else {
        ("seat-not-ready", QUIET)
    };
    let tag = canvas.tag(&canvas.text.get(status), fill, palette::MARBLE, |size| {
        Rect::from_center_size(lower.center(), size)
    });
    if person.is_ready {
        canvas.icon("icon/tick", 28, tag.left_center() - vec2(10.0, 0.0));
    }
}
