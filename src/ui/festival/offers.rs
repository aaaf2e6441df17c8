//! The three events that the last-placed team picks from, and how any event is pictured and named.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::{Board, icon};
use crate::{
    content::{Content, EventKind, Format, Keyword, Text},
    seats::TeamId,
    session::{Intent, modes::festival::FestivalIntent},
    sim::festival::{Event, OFFERS, Round},
    ui::{
        kit::{Canvas, Layout, Menu, Size, TextStyle, side_in},
        map_picture,
    },
    view::{
        Art, Pose,
        palette::{self, GOLD, MARBLE},
    },
};

const HEADING: Size = Size::between(34.0, 52.0);
const ABOUT: Size = Size::between(66.0, 84.0);
const TWISTS_SHOWN: usize = 4;

pub(super) fn draw(board: &Board, menu: &mut Menu, picker: TeamId, rect: Rect) {
    let Board { canvas, festival, seating, .. } = *board;
    let [heading, cards] = rect.rows(Size::GAP, [HEADING, Size::FILL]);
    let id = if festival.is_final_next() { "festival-pick-final" } else { "festival-pick" };
    let who = canvas.text.people_names(picker, seating).unwrap_or(canvas.text.team_name(picker));
    canvas.label(&canvas.text.format(id, [("who", who.into())]), TextStyle::HEADING, heading);
    let width = Size::fixed(cards.width() / OFFERS as f32);
    for (index, (event, card)) in festival
        .offers
        .iter()
        .zip(cards.equal_columns(Size::WIDE_GAP, width, festival.offers.len()))
        .enumerate()
    {
        let intent = Intent::from(FestivalIntent::Pick(index));
        menu.zone(card, intent);
        if seating.people_of(picker).any(|(_, person)| menu.is_under_cursor(person.number, intent))
        {
            canvas.halo(card.expand(1.0), 12);
        }
        let round = festival.round_of(event.clone(), &canvas.content.festival);
        let [band, inside] = canvas.card(card, Size::between(38.0, 52.0), colour(event.kind));
        let [badge, title] = band.shrink(7.0).after_square(Size::SMALL_GAP);
        canvas.icon_in(icon(event.kind), badge);
        canvas.label(
            &canvas.text.title("event", &event.id),
            TextStyle::new(26.0, MARBLE).outlined(),
            title,
        );
        let [picture, about, stake] = inside.rows(Size::SMALL_GAP, [Size::FILL, ABOUT, Size::LINE]);
        draw_picture(board, &round, picture);
        canvas.paragraph(
            &about_text(canvas.text, canvas.content, event),
            TextStyle::BODY.tight(),
            about,
        );
        canvas.label(
            &stake_text(canvas.text, &round),
            TextStyle::SMALL.coloured(palette::DEEP_LAUREL),
            stake,
        );
        menu.mark_cursors(card.translate(vec2(12.0, 0.0)), intent);
        let callers = festival
            .pleas
            .iter()
            .filter(|&(_, &own)| own == index)
            .filter_map(|(&number, _)| seating.numbered(number));
        for (place, (seat, _)) in callers.enumerate() {
            let hop = 5.0 * canvas.wave(7.0, place as f32).abs();
            let centre = picture.left_bottom() + vec2(20.0 + 34.0 * place as f32, -22.0 - hop);
            canvas.portrait(
                seat,
                seating,
                Pose::Cheer,
                Rect::from_center_size(centre, Vec2::splat(52.0)),
            );
        }
    }
}

pub(in crate::ui) fn colour(kind: EventKind) -> Color32 {
    match kind {
        EventKind::Kitchen => palette::TERRACOTTA,
        EventKind::Duel => palette::PURPLE,
        EventKind::Arena => palette::DEEP_RED,
    }
}

/// What is special about an event, after its map if it has one.
pub(in crate::ui) fn about_text(text: &Text, content: &Content, event: &Event) -> String {
    let (id, rules) = (format!("event-{}-about", event.id), event.rules(&content.festival));
    let about = if text.contains(&id) {
        text.format(&id, [("percent", rules.last_place_percent.saturating_sub(100).into())])
    } else {
        String::new()
    };
    match &event.map {
        Some(map) => text.format(
            "festival-on-map",
            [("map", text.title("map", map).into()), ("about", about.into())],
        ),
        None => about,
    }
}

pub(in crate::ui) fn stake_text(text: &Text, round: &Round) -> String {
    text.format(
        "festival-stake",
        [("kind", round.event.kind.name().into()), ("laurels", round.stake.into())],
    )
}

/// A kitchen's plan and allies, the duels' pairings, or the arena's twists.
pub(super) fn draw_picture(board: &Board, round: &Round, rect: Rect) {
    let canvas = board.canvas;
    match round.event.kind {
        EventKind::Kitchen => {
            let allies = if round.event.format == Format::Alliances {
                Size::between(40.0, 60.0)
            } else {
                Size::NO_GAP
            };
            let [plan, below] = rect.rows(Size::NO_GAP, [Size::FILL, allies]);
            map_picture::draw(
                canvas,
                canvas.content.map_or_default(round.event.map.as_deref().unwrap_or_default()),
                &board.festival.seats_in(round),
                plan,
            );
            draw_pairings(
                canvas,
                round,
                "icon/handshake",
                &below.equal_columns(Size::WIDE_GAP, Size::FILL, round.pairings.len()),
            );
        }
        EventKind::Duel => {
            canvas.well(rect, palette::WELL);
            draw_pairings(
                canvas,
                round,
                "icon/sword",
                &rect.padded().equal_rows(Size::GAP, Size::fixed(76.0), round.pairings.len()),
            );
        }
        EventKind::Arena => {
            canvas.well(rect, palette::SAND);
            let all = canvas.content.arena.spectacle.twist_ids().map(str::to_owned).collect();
            let ids: Vec<String> =
                round.event.rules(&canvas.content.festival).twists.clone().unwrap_or(all);
            let across = if ids.len() > TWISTS_SHOWN { TWISTS_SHOWN } else { TWISTS_SHOWN / 2 };
            for (id, cell) in
                ids.iter().zip(rect.padded().grid(across, ids.len().min(3 * TWISTS_SHOWN)))
            {
                canvas.picture(
                    Art::new(format!("twist/{id}"), side_in(cell.shrink(3.0))),
                    cell.center(),
                );
            }
            if round.event.format == Format::Champions {
                canvas.painter.circle(
                    rect.center(),
                    0.3 * rect.height(),
                    GOLD,
                    (3.0, palette::INK),
                );
                canvas.icon_in(
                    "arena/helmet",
                    Rect::from_center_size(rect.center(), Vec2::splat(0.44 * rect.height())),
                );
            }
        }
    }
}

/// Each pairing's emblems, with that icon `between` them.
fn draw_pairings(canvas: &Canvas, round: &Round, between: &'static str, places: &[Rect]) {
    for (pairing, place) in round.pairings.iter().zip(places) {
        let [home, away] = pairing.teams().map(|team| team.map(|team| palette::team(team).emblem));
        let away = away.or((round.event.kind == EventKind::Duel).then_some("icon/bot"));
        let icons: Vec<_> = [home, away.and(Some(between)), away].into_iter().flatten().collect();
        for (&name, cell) in icons.iter().zip(place.grid(icons.len(), icons.len())) {
            canvas.icon_in(name, cell.scale_from_center(0.85));
        }
    }
}
