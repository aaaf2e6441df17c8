//! The top of the board: the evening's events, and each team's laurels.

use std::cmp::Ordering;

use bevy_egui::egui::{Rect, vec2};

use super::{Board, icon};
use crate::{
    content::duel::Value,
    seats::{TEAMS, TeamId},
    sim::festival::Next,
    ui::kit::{Layout, Size, TextStyle, face},
    view::{
        Pose,
        palette::{self, GOLD, INK, MARBLE},
    },
};

const BAND: Size = Size::between(28.0, 38.0);
const TOTAL_WIDTH: Size = Size::between(66.0, 104.0);
const CAPTION: TextStyle = TextStyle::new(14.0, INK);

/// A disc for each event: its kind if it has been picked, and a crown for the final.
pub(super) fn draw_programme(board: &Board, rect: Rect) {
    let Board { canvas, festival, .. } = *board;
    let (count, played) =
        (festival.length as usize, festival.rounds.iter().filter(|round| round.is_over()).count());
    let discs = rect.equal_columns(Size::SMALL_GAP, Size::fixed(rect.height()), count);
    canvas.painter.hline(
        discs[0].center().x..=discs[count - 1].center().x,
        rect.center().y,
        (4.0, palette::PURPLE),
    );
    for (index, disc) in discs.into_iter().enumerate() {
        let fill = match index.cmp(&played) {
            Ordering::Less => MARBLE,
            Ordering::Equal => GOLD,
            Ordering::Greater if index + 1 == count => palette::LABEL,
            Ordering::Greater => palette::PURPLE,
        };
        canvas.painter.circle(disc.center(), disc.size().min_elem() / 2.0, fill, (2.0, INK));
        let kind = festival.rounds.get(index).map(|round| icon(round.event.kind));
        if let Some(name) = (index + 1 == count).then_some("icon/crown").or(kind) {
            canvas.icon_in(name, disc.scale_from_center(0.72));
        }
    }
}

/// The teams, best first.
pub(super) fn draw_teams(board: &Board, rect: Rect) {
    let order = board.festival.order();
    let width = Size::fixed(rect.width() / TEAMS.min(order.len() + 1) as f32);
    for (team, tile) in order.iter().zip(rect.equal_columns(Size::GAP, width, order.len())) {
        draw_team(board, *team, tile);
    }
}

fn draw_team(board: &Board, team: TeamId, rect: Rect) {
    let (Board { canvas, festival, seating, .. }, style) = (*board, palette::team(team));
    let band = canvas.banded_panel(rect, canvas.adapt(BAND), style.colour);
    let [emblem, name] = band.shrink(5.0).after_square(Size::SMALL_GAP);
    canvas.painter.circle_filled(emblem.center(), emblem.height() / 2.0, MARBLE);
    canvas.icon_in(style.emblem, emblem.shrink(2.0));
    canvas.label(
        &canvas.text.team_name(team),
        TextStyle::LARGE.coloured(style.contrast).left(),
        name.with_max_x(name.right() - 44.0),
    );

    let [people, total] = face(rect)
        .with_min_y(band.bottom())
        .shrink(5.0)
        .columns(Size::NO_GAP, [Size::FILL, Size::fixed(canvas.adapt(TOTAL_WIDTH))]);
    let leads = festival.laurels(team) > 0 && festival.ranking().contains(&(1, team));
    let seats: Vec<_> = festival.seats.iter().filter(|seat| seat.team() == team).collect();
    for (&&seat, cell) in
        seats.iter().zip(people.equal_columns(Size::NO_GAP, Size::FILL, seats.len()))
    {
        let name = seating.person(seat).map(|person| canvas.text.person_name(person));
        let [picture, caption] = cell.rows(Size::NO_GAP, [Size::FILL, Size::between(12.0, 14.0)]);
        canvas.portrait(seat, seating, if leads { Pose::Cheer } else { Pose::Front }, picture);
        if let Some(name) =
            name.filter(|name| canvas.fits(name, CAPTION.within(cell.width() - 4.0)))
        {
            canvas.write(&name, CAPTION.within(cell.width() - 4.0), caption.center());
        }
    }
    let [figure, laurel] =
        total.columns(Size::NO_GAP, [Size::FILL, Size::fixed(0.42 * total.width())]);
    canvas.label(&festival.laurels(team).to_string(), TextStyle::new(42.0, INK).right(), figure);
    canvas.icon_in("icon/laurel", laurel.shrink(2.0));

    let latest = festival.rounds.iter().rfind(|round| round.results.iter().any(Option::is_some));
    if let Some(pay) = latest
        .map(|round| round.pay(team))
        .filter(|&pay| pay != 0 && festival.next() != Next::Crowning)
    {
        let fill = if pay > 0 { palette::DEEP_LAUREL } else { palette::DEEP_RED };
        let change = canvas.content.wording().change(Value::flat(pay));
        canvas.tag(&change, fill, MARBLE, |size| {
            Rect::from_center_size(band.right_center() - vec2(26.0, 0.0), size)
        });
    }
}
