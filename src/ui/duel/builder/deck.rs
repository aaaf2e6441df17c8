//! The deck that is being built: its list, its cost curve, and whether it is legal.

use bevy_egui::egui::{Rect, StrokeKind, pos2, vec2};

use crate::{
    content::duel::{Card, Cost, Kind, Resource, Setting, Settings},
    session::{
        Intent,
        modes::duel_lobby::{Builder, BuilderIntent, Overlay},
    },
    ui::{
        duel::badges,
        kit::{Canvas, Menu, TextStyle},
    },
    view::palette::{self, DEEP_RED, INK, MARBLE, QUIET},
};

const ROWS: usize = 14;
/// The dearest cost in each bar of a cost curve. The last bar takes the rest.
const CHARISMA_BARS: [i32; 4] = [10, 20, 40, i32::MAX];
const MOTIVATION_BARS: [i32; 6] = [0, 1, 2, 3, 4, i32::MAX];

pub(super) fn draw(
    canvas: &Canvas,
    menu: &mut Menu,
    builder: &Builder,
    settings: &Settings,
    cursor: Option<Intent>,
) {
    let rect = canvas.area(872.0, 14.0, 394.0, 692.0);
    let place = |x: f32, y: f32, width: f32, height: f32| {
        Rect::from_min_size(rect.min + vec2(x, y), vec2(width, height))
    };
    let (wording, list) = (canvas.content.wording(), &builder.list);
    canvas.banded_panel(rect, 62.0, palette::PURPLE);
    menu.button(place(56.0, 10.0, 324.0, 40.0), &list.name, BuilderIntent::Show(Overlay::Naming));
    canvas.icon("icon/pencil", 32, rect.min + vec2(30.0, 30.0));

    let known = list
        .cards
        .iter()
        .filter_map(|(id, copies)| Some((&wording.set[wording.set.known_card(id)?], *copies)));
    let known: Vec<(&Card, u32)> = known.collect();
    let characters: u32 = known
        .iter()
        .filter(|(card, _)| card.kind == Kind::Character)
        .map(|(_, copies)| copies)
        .sum();
    let counts = [
        ("builder-cards", list.size(), settings.count(Setting::DeckSize)),
        ("builder-characters", characters as usize, settings.most_characters()),
        ("builder-places", list.places.len(), settings.count(Setting::PlacesPerPlayer)),
    ];
    let counts = counts.map(|(id, found, wanted)| {
        canvas.text.format(id, [("found", found.into()), ("wanted", wanted.into())])
    });
    canvas.write(
        &wording.list("list-dots", counts.into_iter()),
        TextStyle::new(14.0, INK).within(370.0),
        place(0.0, 66.0, 394.0, 24.0).center(),
    );

    let pages = list.entries().count().div_ceil(2 * ROWS).max(1);
    let first = builder.list_page % pages * 2 * ROWS;
    for (entry, (id, copies)) in list.entries().enumerate().skip(first).take(2 * ROWS) {
        let (column, row) = ((entry - first) / ROWS, (entry - first) % ROWS);
        let line = place(12.0 + 187.0 * column as f32, 94.0 + 25.0 * row as f32, 183.0, 23.0);
        menu.zone(line, BuilderIntent::Remove(entry));
        draw_entry(canvas, line, id, copies, cursor == Some(BuilderIntent::Remove(entry).into()));
    }
    if list.entries().next().is_none() {
        canvas.say(
            "builder-empty",
            TextStyle::new(16.0, QUIET).within(300.0).rows(3),
            place(0.0, 94.0, 394.0, 350.0).center(),
        );
    }

    let charisma =
        known.iter().filter_map(|&(card, copies)| Some((settings.summon_cost(card)?, copies)));
    let motivation = known.iter().filter(|(card, _)| settings.summon_cost(card).is_none()).map(
        |&(card, copies)| {
            let takes_x =
                card.played_spell().is_some_and(|spell| wording.set[spell].cost == Cost::X);
            (if takes_x { i32::MAX } else { card.motivation_cost }, copies)
        },
    );
    draw_curve(
        canvas,
        place(14.0, 452.0, 160.0, 98.0),
        Resource::Charisma,
        &CHARISMA_BARS,
        charisma,
    );
    draw_curve(
        canvas,
        place(182.0, 452.0, 198.0, 98.0),
        Resource::Motivation,
        &MOTIVATION_BARS,
        motivation,
    );

    let (icon, colour, verdict) = match list.resolve(wording.set, settings) {
        Ok(_) => ("icon/tick", palette::DEEP_LAUREL, canvas.text.get("deck-legal")),
        Err(flaws) => {
            ("icon/alert", DEEP_RED, wording.paragraph(flaws.iter().map(|flaw| wording.flaw(flaw))))
        }
    };
    canvas.icon(icon, 30, rect.min + vec2(32.0, 590.0));
    canvas.write(
        &verdict,
        TextStyle::new(15.0, colour).left().within(324.0).rows(4).tight(),
        rect.min + vec2(56.0, 590.0),
    );

    if builder.saved.is_some() {
        menu.button(
            place(14.0, 634.0, 110.0, 40.0),
            &canvas.text.get("builder-delete"),
            BuilderIntent::Show(Overlay::ConfirmDelete),
        );
    }
    if pages > 1 {
        let label = canvas.text.format(
            "sheet-page",
            [("page", (builder.list_page % pages + 1).into()), ("pages", pages.into())],
        );
        menu.button(place(230.0, 634.0, 150.0, 40.0), &label, BuilderIntent::TurnList);
    } else if builder.saved.is_some() && builder.error.is_none() {
        canvas.say(
            "builder-saved",
            TextStyle::new(14.0, QUIET).right().within(240.0),
            rect.min + vec2(376.0, 654.0),
        );
    }
}

fn draw_entry(canvas: &Canvas, rect: Rect, id: &str, copies: u32, is_pointed_at: bool) {
    let wording = canvas.content.wording();
    let card = wording.set.known_card(id);
    let fill = if is_pointed_at {
        palette::GOLD
    } else if card.is_some() {
        palette::WELL
    } else {
        palette::BLUSH
    };
    canvas.painter.rect(
        rect,
        6,
        fill,
        (if is_pointed_at { 2.0 } else { 0.0 }, INK),
        StrokeKind::Outside,
    );
    let badge = rect.with_max_x(rect.left() + 26.0);
    canvas.painter.rect_filled(
        badge,
        6,
        card.map_or(DEEP_RED, |card| palette::ribbon(wording.set[card].kind)),
    );
    canvas.write(&copies.to_string(), TextStyle::new(14.0, MARBLE).within(26.0), badge.center());
    let name = card.map_or_else(|| id.to_owned(), |card| wording.card(card));
    canvas.write(
        &name,
        TextStyle::new(13.0, if card.is_some() { INK } else { DEEP_RED }).left().within(128.0),
        badge.right_center() + vec2(5.0, 0.0),
    );
    badges::thumbnail(
        canvas,
        card.map_or("icon/alert", |card| &wording.set[card].art),
        21.0,
        rect.right_center() - vec2(13.0, 0.0),
    );
}

fn draw_curve(
    canvas: &Canvas,
    rect: Rect,
    resource: Resource,
    bars: &[i32],
    costs: impl Iterator<Item = (i32, u32)>,
) {
    let mut counts = vec![0; bars.len()];
    for (cost, copies) in costs {
        counts[bars.partition_point(|&dearest| dearest < cost)] += copies;
    }
    canvas.painter.rect_filled(rect, 8, palette::WELL);
    canvas.icon(badges::icon_of(resource), 20, rect.left_bottom() + vec2(14.0, -13.0));
    let (tallest, width) = (
        counts.iter().copied().max().unwrap_or(0).max(6),
        (rect.width() - 30.0) / bars.len() as f32,
    );
    let colour =
        if resource == Resource::Charisma { palette::CHARISMA } else { palette::MOTIVATION };
    for (bar, &count) in counts.iter().enumerate() {
        let foot = pos2(rect.left() + 26.0 + width * (bar as f32 + 0.5), rect.bottom() - 23.0);
        let height = 2.0 + 52.0 * count as f32 / tallest as f32;
        let column =
            Rect::from_min_size(foot - vec2(width / 2.0 - 4.0, height), vec2(width - 8.0, height));
        canvas.painter.rect(column, 2, colour, (1.5, INK), StrokeKind::Inside);
        if count > 0 {
            canvas.write(
                &count.to_string(),
                TextStyle::new(13.0, INK),
                column.center_top() - vec2(0.0, 9.0),
            );
        }
        let label = if bar + 1 == bars.len() {
            format!("{}+", bars[bar - 1] + 1)
        } else {
            bars[bar].to_string()
        };
        canvas.write(&label, TextStyle::new(12.0, QUIET), foot + vec2(0.0, 11.0));
    }
}
