//! A team's column of two seats.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    bots::BotLevel,
    input::{Device, Hand},
    seats::{SeatId, TeamId},
    session::{
        Intent,
        modes::lobby::{Gathering, SeatedLobby},
        play::{Person, Seat},
    },
    ui::kit::{Canvas, Menu, TextStyle},
    view::{
        Art,
        palette::{self, INK, QUIET},
    },
};

const SEAT_HEIGHT: f32 = 240.0;

pub(super) fn draw_team(
    canvas: &Canvas,
    menu: &mut Menu,
    team: TeamId,
    lobby: &SeatedLobby,
    column: Rect,
) {
    let (style, takes_program) = (palette::team(team), lobby.gathering == Gathering::Kitchen);
    let band = canvas.banded_panel(column, 50.0, style.colour);
    canvas.painter.circle(band.left_center() + vec2(30.0, 0.0), 19.0, palette::MARBLE, (2.0, INK));
    canvas.icon(style.emblem, 27, band.left_center() + vec2(30.0, 0.0));
    let name = canvas.team_name(team);
    canvas.write(
        &name,
        TextStyle::new(23.0, style.contrast).left().within(if takes_program {
            90.0
        } else {
            124.0
        }),
        band.left_center() + vec2(56.0, 0.0),
    );
    if takes_program {
        let button =
            Rect::from_center_size(band.right_center() - vec2(26.0, 1.0), vec2(38.0, 36.0));
        menu.icon_button(button, "icon/terminal", Intent::EditCommand(team));
    }
    let percent = lobby.aids.percents[team.index()];
    if percent != 100 && lobby.gathering != Gathering::Spectacle {
        let handicap = canvas.text.format("option-percent", [("percent", percent.into())]);
        canvas.tag(&handicap, palette::GOLD, INK, |size| {
            Rect::from_center_size(band.center_top(), size)
        });
    }
    for (row, chef) in team.seats().enumerate() {
        let corner = band.left_bottom() + vec2(0.0, row as f32 * SEAT_HEIGHT);
        let rect = Rect::from_min_size(corner, vec2(column.width(), SEAT_HEIGHT));
        if row > 0 {
            canvas.painter.hline(
                rect.shrink(14.0).x_range(),
                rect.top() + 2.0,
                (2.0, palette::MARBLE_SHADE),
            );
        }
        draw_seat(canvas, menu, chef, lobby, rect);
    }
}

fn draw_seat(canvas: &Canvas, menu: &mut Menu, chef: SeatId, lobby: &SeatedLobby, rect: Rect) {
    let (seat, talent) = (lobby.seating[chef], lobby.talents[chef.index()]);
    let portrait = rect.center_top() + vec2(0.0, 54.0);
    let slot = |row: f32| {
        Rect::from_min_size(
            rect.min + vec2(20.0, 106.0 + 43.0 * row),
            vec2(rect.width() - 40.0, 35.0),
        )
    };
    canvas.painter.circle_filled(
        portrait,
        44.0,
        if matches!(seat, Seat::Person(_)) { palette::GOLD } else { palette::WELL },
    );
    let label = match seat {
        Seat::Person(person) => {
            canvas.chef(chef, 90, portrait - vec2(0.0, 4.0 * canvas.wave(4.0, 0.0).abs()));
            draw_person(canvas, person, [slot(0.0), slot(2.0)]);
            None
        }
        Seat::Nobody => {
            canvas.icon("icon/nobody", 60, portrait);
            Some("seat-nobody")
        }
        Seat::Program => {
            canvas.chef(chef, 82, portrait);
            canvas.icon("icon/terminal", 36, portrait + vec2(46.0, 22.0));
            Some("seat-program")
        }
        Seat::Bot(level) => {
            canvas.chef(chef, 82, portrait);
            canvas.icon("icon/bot", 36, portrait + vec2(46.0, 22.0));
            Some(match level {
                BotLevel::Idle => "seat-idle",
                BotLevel::Random => "seat-random",
                BotLevel::Easy => "seat-easy",
                BotLevel::Normal => "seat-normal",
                BotLevel::Hard => "seat-hard",
            })
        }
    };
    if seat != Seat::Nobody && lobby.gathering != Gathering::Spectacle {
        canvas.picture(Art::talent(talent, 36), portrait + vec2(-46.0, 22.0));
        menu.button(
            slot(1.0),
            &canvas.text.title("talent", talent.name()),
            Intent::CycleTalent(chef),
        );
    }
    if let Some(label) = label {
        menu.button(slot(0.0), &canvas.text.get(label), Intent::CycleBot(chef));
        menu.button(slot(2.0), &canvas.text.get("seat-sit"), Intent::Sit(chef));
    }
}

fn draw_person(canvas: &Canvas, person: Person, [upper, lower]: [Rect; 2]) {
    let name = canvas.text.format("player", [("number", person.number.into())]);
    canvas.write(
        &name,
        TextStyle::new(19.0, INK).within(upper.width()),
        upper.center_top() + vec2(0.0, 6.0),
    );
    let (icon, device) = match person.device {
        Some(Device::Keyboard(Hand::Left)) => ("icon/keyboard", "device-left"),
        Some(Device::Keyboard(Hand::Right)) => ("icon/keyboard", "device-right"),
        Some(Device::Pad(pad)) if let Some(pad) = canvas.pads.get(pad) => (pad.icon, pad.label),
        Some(Device::Pad(_)) | None => ("icon/gamepad", "device-pad"),
    };
    let device = canvas.say(
        device,
        TextStyle::new(13.0, QUIET).within(upper.width() - 30.0),
        upper.center_top() + vec2(14.0, 27.0),
    );
    canvas.icon(icon, 24, device.left_center() - vec2(16.0, 0.0));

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
