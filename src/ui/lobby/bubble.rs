//! The bubble over a seat, while a cursor is there: its name, team and talent, or the keys to spell a name.

use bevy_egui::egui::{Rect, StrokeKind, pos2, vec2};

use crate::{
    content::Keyword,
    input::Button,
    people::Name,
    seats::SeatId,
    session::{
        Intent,
        modes::lobby::{NameDraft, NameDrafts, NameKey, SeatIntent, SeatRole, SeatedLobby, Sitter},
        play::Seat,
    },
    ui::kit::{Canvas, Layout, Menu, Size, TextField, TextStyle, face, side_in},
    view::{
        Art, Pose,
        palette::{self, DEEP_RED, GOLD, INK, MARBLE, QUIET},
    },
};

const ROW: Size = Size::between(19.0, 27.0);
const KEY: Size = Size::between(20.0, 27.0);
const FIELD: Size = Size::between(30.0, 36.0);
pub(super) const MOST_ROWS: usize = 3;
const KEYS_ACROSS: usize = 6;
const LABEL: TextStyle = TextStyle::new(16.0, INK);

/// The height of a bubble with that many rows, tip and all.
pub(super) fn height(canvas: &Canvas, rows: usize) -> f32 {
    23.0 + rows as f32 * canvas.adapt(ROW)
}

/// Draws it in the seat's `slot`, with its tip at the height of the `head`.
pub(super) fn draw(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    drafts: &NameDrafts,
    seat: SeatId,
    slot: Rect,
    head: f32,
) {
    let (sitter, person) = (Sitter::of(seat, &lobby.seating), lobby.seating.person(seat));
    if let Some((person, draft)) =
        person.and_then(|person| Some((person, drafts.get(&person.number)?)))
    {
        return draw_naming(canvas, menu, lobby, (seat, person.number), draft, slot);
    }
    let is_here =
        menu.is_pointed_at(|intent| matches!(intent, Intent::Seat(own) if own.sitter() == sitter));
    let is_playing = lobby.role(seat, &lobby.seating) == SeatRole::Playing
        && lobby.seating[seat] != Seat::Nobody;
    let has_choices = person.map_or(!lobby.gathering.takes_guests(), |person| !person.is_ready);
    if !(is_here && is_playing && has_choices) {
        return;
    }
    let has_teams = !lobby.gathering.is_cooperative();
    let count = usize::from(has_teams)
        + usize::from(person.is_some())
        + usize::from(
            lobby.gathering.has_kitchen() || person.is_some_and(|person| person.is_guest),
        );
    let tip = pos2(slot.center().x, head + 4.0);
    let rect = slot.with_max_y(tip.y - 9.0).with_min_y(tip.y - height(canvas, count));
    canvas.pointer(tip, vec2(0.0, 12.0), INK);
    canvas.panel(rect, MARBLE);
    let mut rows = face(rect).shrink(5.0).equal_rows(Size::NO_GAP, Size::FILL, count).into_iter();
    let owner = person.filter(|person| !person.is_guest).map(|person| person.number);
    menu.privately(owner, |menu| {
        if let Some((person, row)) = person.and_then(|person| Some((person, rows.next()?))) {
            let room = menu.dial(row, SeatIntent::Rename(person.number), |way| {
                SeatIntent::Profile(person.number, way)
            });
            let name = if person.name.is_empty() {
                canvas.text.get("seat-name")
            } else {
                person.name.to_string()
            };
            draw_choice(canvas, Art::new("icon/pencil", side_in(room.shrink(3.0))), &name, room);
        }
        if let Some(row) = has_teams.then(|| rows.next()).flatten() {
            let room =
                menu.dial(row, SeatIntent::Team(sitter, 1), |way| SeatIntent::Team(sitter, way));
            let emblem = Art::new(palette::team(seat.team()).emblem, side_in(room.shrink(3.0)));
            draw_choice(canvas, emblem, &canvas.text.get("seat-team"), room);
        }
        if let Some((guest, row)) =
            person.filter(|person| person.is_guest).and_then(|guest| Some((guest, rows.next()?)))
        {
            let turn = |way: i8| SeatIntent::Character(guest.number, way);
            let room = menu.dial(row, turn(1), turn);
            let figure =
                Art::figure(Some(guest.character), Pose::Front, seat.team(), side_in(room));
            draw_choice(
                canvas,
                figure,
                &canvas.text.title("character", guest.character.name()),
                room,
            );
        }
        if let Some(row) = rows.next() {
            let (room, talent) = (
                menu.dial(row, SeatIntent::Talent(sitter, 1), |way| {
                    SeatIntent::Talent(sitter, way)
                }),
                lobby.talents[seat.index()],
            );
            draw_choice(
                canvas,
                Art::talent(talent, side_in(room.shrink(2.0))),
                &canvas.text.title("talent", talent.name()),
                room,
            );
        }
    });
}

/// The `icon` is left out if the label needs its room.
fn draw_choice(canvas: &Canvas, icon: Art, label: &str, rect: Rect) {
    let [picture, words] = rect.after_square(Size::NO_GAP);
    let has_room = canvas.fits(label, LABEL.within(words.width()));
    if has_room {
        canvas.picture(icon, picture.center());
    }
    canvas.paragraph(
        label,
        LABEL.tight(),
        if has_room { words } else { rect.expand2(vec2(5.0, 2.0)) },
    );
}

fn draw_naming(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    (seat, number): (SeatId, u8),
    draft: &NameDraft,
    slot: Rect,
) {
    let keys: Vec<NameKey> = ('a'..='z')
        .chain([' '])
        .map(NameKey::Letter)
        .chain([NameKey::Accent, NameKey::Erase, NameKey::Done])
        .collect();
    let key_rows = if draft.pad.is_some() { keys.len().div_ceil(KEYS_ACROSS) } else { 1 };
    let height = canvas.adapt(FIELD) + key_rows as f32 * canvas.adapt(KEY) + 22.0;
    let rect = slot.with_min_y(slot.bottom() - height);
    canvas.panel(rect, MARBLE);
    let [field, below] = face(rect)
        .shrink(6.0)
        .rows(Size::SMALL_GAP, [Size::fixed(canvas.adapt(FIELD)), Size::FILL]);
    let (press, hint) = (|key: NameKey| SeatIntent::Key(number, key), canvas.text.get("seat-name"));
    menu.forget(SeatIntent::Rename(number));
    let writer =
        draft.pad.and_then(|pad| lobby.seating.owner(pad)).map(|(_, person)| person.number);
    if let Some(writer) = writer {
        canvas.well(field, palette::WELL);
        let (shown, colour) =
            if draft.text.is_empty() { (&hint, QUIET) } else { (&draft.text, INK) };
        canvas.label(shown, TextStyle::LARGE.coloured(colour), field.shrink(3.0));
        let cells = below
            .equal_rows(Size::NO_GAP, Size::FILL, key_rows)
            .into_iter()
            .flat_map(|row| row.equal_columns(Size::NO_GAP, Size::FILL, KEYS_ACROSS));
        menu.confining(writer, |menu| {
            keys.iter()
                .zip(cells)
                .for_each(|(&key, cell)| draw_key(canvas, menu, key, press(key).into(), cell))
        });
    } else {
        menu.text_field(
            field,
            TextField { size: 17.0, ..TextField::new(&draft.text, "", Name::LONGEST) },
        );
        menu.shortcut(Button::Confirm, press(NameKey::Done));

        menu.confining(number, |menu| {
            draw_key(canvas, menu, NameKey::Done, press(NameKey::Done).into(), below)
        });
    }
    if lobby.seating.is_taken(Name::new(&draft.text), seat) {
        canvas.tag(&canvas.text.get("seat-name-taken"), DEEP_RED, MARBLE, |size| {
            Rect::from_center_size(rect.center_top() - vec2(0.0, 8.0), size)
        });
    }
}

fn draw_key(canvas: &Canvas, menu: &mut Menu, key: NameKey, intent: Intent, cell: Rect) {
    menu.zone(cell, intent);
    if menu.is_pointed_at(|own| own == intent) {
        canvas.painter.rect(cell, 6, GOLD, (2.0, INK), StrokeKind::Inside);
    }
    match key {
        NameKey::Letter(' ') => {
            _ = canvas.painter.hline(cell.x_range().shrink(6.0), cell.bottom() - 8.0, (2.5, INK))
        }
        NameKey::Letter(letter) => {
            _ = canvas.write(&letter.to_uppercase().to_string(), LABEL, cell.center())
        }
        NameKey::Accent => _ = canvas.write("é", LABEL.coloured(palette::PURPLE), cell.center()),
        NameKey::Erase => canvas.icon_in("icon/erase", cell.shrink(2.0)),
        NameKey::Done => canvas.icon_in("icon/tick", cell.shrink(2.0)),
    }
}
