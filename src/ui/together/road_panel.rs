//! Beside a campaign's map: the chosen kitchen, its stars, and the button that starts it.

use bevy_egui::egui::{StrokeKind, vec2};

use super::road::numeral;
use crate::{
    content::{Leg, Text},
    session::{modes::together::RoadIntent, play::Seating},
    sim::road::{Lock, Progress},
    ui::{
        kit::{Canvas, Layout, Menu, Size, TextStyle},
        map_picture,
    },
    view::palette::{self, INK, LABEL, MARBLE, QUIET},
};

/// As in "Ostia · III".
pub(in crate::ui) fn leg_heading(text: &Text, leg: Leg) -> String {
    text.list("list-dots", [text.title("stop", &leg.stop.id), numeral(leg.index + 1)])
}

/// `None` if its map has none.
pub(in crate::ui) fn leg_blurb(text: &Text, leg: Leg) -> Option<String> {
    let id = format!("map-{}-blurb", leg.map);
    text.contains(&id).then(|| text.get(&id))
}

pub(in crate::ui) fn lock_text(text: &Text, lock: Lock) -> String {
    match lock {
        Lock::Stars(count) => text.format("road-needs-stars", [("count", count.into())]),
        Lock::TooFarAhead => text.get("road-too-far"),
    }
}

pub(super) fn draw(
    canvas: &Canvas,
    menu: &mut Menu,
    leg: Leg,
    lock: Option<Lock>,
    progress: &Progress,
    seating: &Seating,
) {
    let (text, map, chefs) = (canvas.text, &canvas.content.maps[leg.map], seating.filled());
    let [band, inside] =
        canvas.card(canvas.area(950.0, 16.0, 294.0, 384.0), Size::fixed(58.0), palette::PURPLE);
    let [stop, name] =
        band.shrink2(vec2(10.0, 5.0)).rows(Size::NO_GAP, [Size::fixed(17.0), Size::FILL]);
    canvas.label(&leg_heading(text, leg), TextStyle::new(14.0, LABEL), stop);
    canvas.label(&text.title("map", leg.map), TextStyle::new(24.0, MARBLE).outlined(), name);

    let heights =
        [Size::FILL, Size::fixed(50.0), Size::fixed(50.0), Size::fixed(24.0), Size::fixed(46.0)];
    let [plan, blurb, goals, record, button] = inside.expand(4.0).rows(Size::fixed(5.0), heights);
    map_picture::draw(canvas, map, &chefs, plan.shrink(2.0));
    if let Some(about) = leg_blurb(text, leg) {
        canvas.paragraph(&about, TextStyle::new(14.0, INK).tight(), blurb);
    }
    let thresholds = map.stars.iter().flat_map(|stars| stars.thresholds(chefs.len()));
    for ((stars, least), cell) in
        (1..).zip(thresholds).zip(goals.columns(Size::SMALL_GAP, [Size::FILL; 3]))
    {
        let is_earned = progress.stars_in(leg.map) >= stars;
        canvas.painter.rect(
            cell,
            8,
            if is_earned { palette::PASTELS[0] } else { palette::WELL },
            (0.0, INK),
            StrokeKind::Inside,
        );
        let [row, figure] = cell.shrink(3.0).rows(Size::NO_GAP, [Size::fixed(20.0), Size::FILL]);
        for star in row.grid(stars as usize, stars as usize) {
            canvas.icon_in(if is_earned { "icon/star" } else { "icon/star_empty" }, star);
        }
        canvas.label(&least.to_string(), TextStyle::LARGE, figure);
    }
    let people = ("people", seating.people().count().into());
    let line = match progress.best_in(leg.map, chefs.len()) {
        Some(best) => text.format("road-best", [people, ("points", best.into())]),
        None => text.format("road-for", [people]),
    };
    canvas.label(&line, TextStyle::new(15.0, QUIET), record.with_max_y(record.bottom() - 5.0));
    match lock {
        None => menu.button(button, &text.get("road-cook"), RoadIntent::Cook),
        Some(lock) => {
            menu.zone(button, RoadIntent::Cook);
            canvas.well(button, palette::WELL);
            let [sign, words] = button.shrink(6.0).after_square(Size::SMALL_GAP);
            canvas.icon_in("icon/padlock", sign);
            canvas.paragraph(&lock_text(text, lock), TextStyle::SMALL.left().tight(), words);
        }
    }
}
