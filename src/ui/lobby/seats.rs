//! The eight seats: two under each arch, in their teams' colours, each over a plate with its name.

use bevy_egui::egui::{Align2, Rect, Vec2, vec2};

use super::bubble;
use crate::{
    content::Keyword,
    input::Device,
    seats::{PAIR, SeatId, TEAMS, TeamId},
    session::{
        Intent,
        modes::lobby::{Gathering, NameDrafts, SeatIntent, SeatRole, SeatedLobby, Sitter},
        play::{DUELLISTS, Person, Seat},
    },
    ui::kit::{Canvas, Layout, Menu, Size, TextStyle, side_in},
    view::{
        Art, Pose, Tint,
        palette::{self, GOLD, INK, LABEL, MARBLE},
    },
};
use crate::{
    seats::SEATS,
    session::play::Seating,
    ui::online::{Online, delay},
};

const SIGN: Size = Size::between(30.0, 44.0);
const PLATE: Size = Size::between(32.0, 44.0);
const WINS: Size = Size::between(20.0, 28.0);
/// More wins than this are shown as a number.
const MOST_LAURELS: u32 = 4;
/// A bot's height, as a share of a person's.
const BOT_SCALE: f32 = 0.7;

pub(super) fn draw(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    drafts: &NameDrafts,
    arches: Rect,
    plates: Rect,
) {
    let seats: Vec<SeatId> = lobby.seating.iter().map(|(seat, _)| seat).collect();
    let columns = arches.equal_columns(Size::NO_GAP, Size::FILL, TEAMS);
    for (pair, &arch) in seats.chunks(PAIR).zip(&columns) {
        draw_arch(canvas, lobby, pair, arch);
    }
    for arch in &columns[1..] {
        let width = arch.width() * 0.28;
        let garland = Art::new("lobby/garland", width as u32).with_height((width * 0.375) as u32);
        canvas.picture(garland, arch.left_top() + vec2(0.0, 0.22 * width));
    }
    let headroom = canvas.adapt(SIGN) + bubble::height(canvas, bubble::MOST_ROWS) + 2.0;
    let slots = columns.iter().flat_map(|arch| {
        arch.shrink2(vec2(0.025 * arch.width(), 0.0)).columns(Size::NO_GAP, [Size::FILL; PAIR])
    });
    let places: Vec<_> = seats
        .into_iter()
        .zip(slots)
        .map(|(seat, slot)| {
            let figure = Align2::CENTER_BOTTOM.anchor_size(
                slot.center_bottom() - vec2(0.0, 0.02 * slot.height()),
                Vec2::splat((1.04 * slot.width()).min(slot.height() - headroom)),
            );
            (seat, slot, figure)
        })
        .collect();
    for &(seat, slot, figure) in &places {
        let below = Rect::from_x_y_ranges(slot.x_range().shrink(5.0), plates.y_range());
        let [plate, wins] = below.rows(Size::SMALL_GAP, [PLATE, WINS]);
        match lobby.seating.person(seat) {
            Some(person) => draw_person(canvas, menu, seat, person, drafts, [figure, plate, wins]),
            None => draw_other(canvas, menu, lobby, seat, figure, plate),
        }
    }
    for (seat, slot, figure) in places {
        bubble::draw(canvas, menu, lobby, drafts, seat, slot, figure.top());
    }
}

/// Each half of an arch is in the colour of the seat under it.
fn draw_arch(canvas: &Canvas, lobby: &SeatedLobby, pair: &[SeatId], arch: Rect) {
    let art =
        Art::new("lobby/arch", arch.width().ceil() as u32).with_height(arch.height().ceil() as u32);
    for (seat, half) in pair.iter().zip(arch.expand(1.0).columns(Size::NO_GAP, [Size::FILL; PAIR]))
    {
        canvas.cropped_picture(art.clone().dyed(Tint::Kit(seat.team())), arch.center(), half);
    }
    let mut teams: Vec<TeamId> = pair.iter().map(|seat| seat.team()).collect();
    teams.dedup();
    teams.retain(|_| !lobby.gathering.is_cooperative());
    let row = arch.with_max_y(arch.top() + canvas.adapt(SIGN)).translate(vec2(0.0, 5.0));
    let signs = row.shrink2(vec2(6.0, 0.0)).equal_columns(
        Size::SMALL_GAP,
        Size::fixed(0.58 * arch.width()),
        teams.len(),
    );
    for (team, sign) in teams.into_iter().zip(signs) {
        let style = palette::team(team);
        canvas.slab(sign, 14, style.colour);
        let [disc, name] = sign.after_square(Size::NO_GAP);
        canvas.painter.circle(disc.center(), disc.height() / 2.0 + 1.0, MARBLE, (2.5, INK));
        canvas.icon_in(style.emblem, disc.scale_from_center(0.7));
        canvas.label(
            &canvas.text.team_name(team),
            TextStyle::new(24.0, style.contrast),
            name.shrink2(vec2(5.0, 3.0)).translate(vec2(-2.0, -2.0)),
        );
        let percent = canvas.options.aids().percents[team.index()];
        let note = match lobby.gathering {
            Gathering::Duel if !DUELLISTS.contains(&team) => canvas.text.get("lobby-watching"),
            game if game.has_kitchen() && percent != 100 => {
                canvas.text.format("option-percent", [("percent", percent.into())])
            }
            _ => continue,
        };
        canvas.tag(&note, GOLD, INK, |size| {
            Align2::CENTER_TOP.anchor_size(sign.center_bottom() + vec2(0.0, 3.0), size)
        });
    }
}

fn draw_person(
    canvas: &Canvas,
    menu: &mut Menu,
    seat: SeatId,
    person: Person,
    drafts: &NameDrafts,
    [figure, plate, wins]: [Rect; 3],
) {
    let (number, press) =
        (person.number, Intent::from(SeatIntent::Press(Sitter::Person(person.number))));
    let is_choosing =
        !person.is_ready && !person.is_guest && menu.is_pointed_at(|intent| intent == press);
    let hop = if person.is_ready {
        6.0 * canvas.wave(5.0, number.into()).abs()
    } else {
        canvas.wave(2.5, number.into())
    };
    let pose = if person.is_ready { Pose::Cheer } else { Pose::Front };
    canvas.figure(
        Some(person.character),
        pose,
        seat.team(),
        side_in(figure),
        figure.center() - vec2(0.0, hop),
    );

    let arrows = [figure.left() + 0.14 * figure.width(), figure.right() - 0.14 * figure.width()]
        .map(|x| Rect::from_center_size([x, figure.bottom() - 16.0].into(), Vec2::splat(26.0)));
    if drafts.contains_key(&number) {
        canvas.slab(plate, 14, MARBLE);
    } else {
        menu.set_home(number, press);
        menu.privately((!person.is_guest).then_some(number), |menu| menu.plate(plate, press));
    }
    // Everybody's cursor must get past a guest's plate, so a guest's character is turned in the bubble.
    if !person.is_guest && !drafts.contains_key(&number) {
        menu.turn_by(press, arrows, |way| SeatIntent::Character(number, way));
    }
    for (arrow, way) in arrows.into_iter().zip([-1.0, 1.0]).filter(|_| is_choosing) {
        canvas.painter.circle(arrow.center(), 13.0, GOLD, (2.5, INK));
        canvas.pointer(arrow.center() + vec2(5.0 * way, 0.0), vec2(7.0 * way, 0.0), INK);
    }
    let inside = plate.shrink2(vec2(canvas.adapt(Size::SMALL_GAP), 3.0)).translate(vec2(0.0, -2.0));
    let [picture, beside] =
        inside.columns(Size::SMALL_GAP, [Size::fixed(0.7 * inside.height()), Size::FILL]);
    let device = match person.device {
        Some(Device::Keyboard(_)) => "icon/keyboard",
        Some(Device::Pad(_)) => "icon/gamepad",
        Some(Device::Phone(_)) => "icon/phone",
        Some(Device::Remote(_)) => "icon/globe",
        None => "icon/handshake",
    };
    let name = canvas.text.person_name(person);
    let has_room = canvas.measure(&name, TextStyle::NOTE).x <= beside.width();
    if has_room {
        canvas.icon_in(device, picture);
    }
    canvas.label(&name, TextStyle::NAME, if has_room { beside } else { inside });
    if person.is_ready {
        canvas.corner_tick(plate.translate(vec2(0.0, -6.0)));
    }
    draw_wins(canvas, person.wins, wins);
}

fn draw_wins(canvas: &Canvas, wins: u32, rect: Rect) {
    let count = if wins > MOST_LAURELS { PAIR } else { wins as usize };
    for (index, cell) in rect.grid(MOST_LAURELS as usize, count).into_iter().enumerate() {
        if wins > MOST_LAURELS && index > 0 {
            canvas.write(&wins.to_string(), TextStyle::BODY.coloured(GOLD), cell.center());
        } else {
            canvas.icon_in("icon/wreath", cell);
        }
    }
}

/// A bot, a program, an empty seat or a place for a guest.
fn draw_other(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    seat: SeatId,
    figure: Rect,
    plate: Rect,
) {
    let (text, sitter) = (canvas.text, lobby.seating[seat]);
    let level = match sitter {
        _ if lobby.gathering == Gathering::Duel => lobby.seating.duel_bot(Some(seat.team())),
        Seat::Bot(level) => Some(level),
        _ => None,
    };
    let (label, has_figure) = match (lobby.role(seat, &lobby.seating), level) {
        (SeatRole::Unused, _) => return,
        (SeatRole::ForGuest, _) => (text.get("seat-guest"), false),
        (_, Some(level)) => (text.title("bot", level.name()), true),
        _ if sitter == Seat::Program => (text.get("seat-program"), true),
        _ => (text.get("seat-nobody"), false),
    };
    if has_figure {
        let small =
            Align2::CENTER_BOTTOM.anchor_size(figure.center_bottom(), figure.size() * BOT_SCALE);
        canvas.portrait(seat, &lobby.seating, Pose::Front, small);
    }
    let is_for_guest = lobby.role(seat, &lobby.seating) == SeatRole::ForGuest;
    let (press, chip) = (
        if is_for_guest {
            Intent::AddGuest
        } else {
            SeatIntent::Press(Sitter::Seat(seat.index())).into()
        },
        plate.shrink2(vec2(2.0, 0.12 * plate.height())),
    );
    if menu.is_pointed_at(|intent| intent == press) {
        menu.button(chip, &label, press);
    } else {
        menu.zone(chip, press);
        canvas.well(chip, palette::BACKDROP);
        canvas.paragraph(&label, TextStyle::new(15.0, LABEL).tight(), chip.shrink2(vec2(5.0, 0.0)));
    }
}

/// Each guest's delay, at the feet of its people.
pub(super) fn draw_delays(canvas: &Canvas, seating: &Seating, online: &Online, plates: Rect) {
    for (seat, person) in seating.people() {
        if let Some(machine) =
            online.machines.iter().find(|own| own.people.contains(&person.number))
        {
            let slot = plates.equal_columns(Size::NO_GAP, Size::FILL, SEATS)[seat.index()];
            let (delay, fill, ink) = delay(canvas.text, machine);
            canvas.tag(&delay, fill, ink, |size| {
                Align2::CENTER_BOTTOM.anchor_size(slot.center_top() + vec2(0.0, 2.0), size)
            });
        }
    }
}
