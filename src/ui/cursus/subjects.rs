//! What there is to say about whatever is pointed at: in the side panel, and at length on a sheet.

use bevy_egui::egui::{Rect, vec2};

use super::Scene;
use crate::{
    content::{
        Content, Keyword, Text,
        cursus::{Rival, StopKind},
        duel::{CardId, Gloss, Setting},
    },
    session::modes::cursus::Subject,
    sim::cursus::{Cursus, Gift, Stop},
    ui::{
        duel::{DetailSheet, Face, badges, details, notes},
        kit::{Layout, Size, TextStyle},
    },
    view::palette::{self, MARBLE, QUIET},
};

/// How many cards of a deck are pictured in a row, and in all.
const ACROSS: usize = 7;
const MOST_PICTURED: usize = 2 * ACROSS;

#[derive(Default)]
struct Description {
    title: String,
    /// A drawing's name, and a line to go beside it.
    portrait: Option<(String, String)>,
    card: Option<CardId>,
    rows: Vec<Gloss>,
    /// The different cards of its deck.
    deck: Vec<CardId>,
}

/// The message `kind-id-about`, or nothing.
pub(super) fn about(text: &Text, kind: &str, id: &str) -> String {
    let message = format!("{kind}-{id}-about");
    if text.contains(&message) { text.get(&message) } else { String::new() }
}

pub(super) fn stop_art(content: &Content, stop: &Stop) -> String {
    match (stop.kind, stop.rival.as_ref().and_then(|id| content.cursus.rival(id))) {
        (_, Some(rival)) => rival.art.clone(),
        (StopKind::Market | StopKind::Baths | StopKind::Shrine, _) => {
            format!("cursus/{}", stop.kind.name())
        }
        _ => "icon/sword".into(),
    }
}

pub(super) fn card_of(gift: &Gift, content: &Content) -> Option<CardId> {
    if let Gift::Card(id) | Gift::Relic(id) = gift { content.cards.known_card(id) } else { None }
}

/// A gift that has no card to show.
pub(super) fn service(text: &Text, gift: &Gift) -> Gloss {
    let (icon, id, amount) = match gift {
        &Gift::Healing(amount) => ("cursus/baths", "healing", amount),
        &Gift::Vigour(amount) => ("icon/heart", "vigour", amount),
        Gift::Removal => ("icon/erase", "removal", 0),
        Gift::Card(id) | Gift::Relic(id) => {
            return Gloss::new(
                "icon/alert",
                id.clone(),
                text.format("flaw-gone", [("card", id.as_str().into())]),
            );
        }
    };
    Gloss::new(
        icon,
        text.title("gift", id),
        text.format(&format!("gift-{id}-about"), [("amount", amount.into())]),
    )
}

fn describe(scene: Scene, subject: Subject) -> Option<Description> {
    let (content, text, run) = (scene.canvas.content, scene.canvas.text, scene.climb.run());
    let (wording, known) = (content.wording(), |id: &String| content.cards.known_card(id));
    let of_card = |card: CardId| Description {
        title: wording.card(card),
        card: Some(card),
        rows: details::card(wording, card),
        ..Description::default()
    };
    Some(match subject {
        Subject::Card(index) => of_card(known(run?.deck.get(index)?)?),
        Subject::Relic(index) => of_card(known(run?.relics.get(index)?)?),
        Subject::Offer(index) => {
            let gift = &run?.spread()?.offers.get(index)?.gift;
            card_of(gift, content).map(of_card).unwrap_or_else(|| {
                let Gloss { icon, heading, text } = service(text, gift);
                Description {
                    title: heading,
                    portrait: Some((icon, text)),
                    rows: rules(scene),
                    ..Description::default()
                }
            })
        }
        Subject::House(index) => {
            let house = content.cursus.houses.get(index)?;
            let held =
                house.relics.iter().chain(&house.deck.places).map(|&card| wording.summary(card));
            Description {
                title: text.title("house", &house.id),
                rows: held.chain(rules(scene)).collect(),
                deck: house.deck.cards.clone(),
                ..Description::default()
            }
        }
        Subject::Stop { row, index } => {
            let stop = run?.map.get(row)?.get(index)?;
            let kind = stop.kind.name();
            let (title, about) = (text.title("stop_kind", kind), about(text, "stop_kind", kind));
            match stop.rival.as_ref().and_then(|id| content.cursus.rival(id)) {
                Some(rival) => of_rival(scene, run?, rival, Gloss::new("icon/award", title, about)),
                None => Description {
                    title,
                    portrait: Some((stop_art(content, stop), about)),
                    rows: rules(scene),
                    ..Description::default()
                },
            }
        }
    })
}

fn of_rival(scene: Scene, run: &Cursus, rival: &Rival, prize: Gloss) -> Description {
    let (text, wording, tuning) =
        (scene.canvas.text, scene.canvas.content.wording(), &scene.canvas.content.cursus);
    let base = Gloss::new(
        "icon/base",
        text.format("cursus-rival-base", [("base", rival.base.into())]),
        String::new(),
    );
    let habit = Gloss::new(
        "icon/bot",
        text.title("habit", &rival.habit),
        about(text, "habit", &rival.habit),
    );
    let bent = Setting::ALL
        .iter()
        .filter(|&&setting| rival.settings[setting] != tuning.duel[setting])
        .map(|&setting| {
            let [value, usual] = [&rival.settings, &tuning.duel]
                .map(|settings| wording.setting_value(setting, settings));
            let values = [
                ("setting", wording.setting(setting).into()),
                ("value", value.into()),
                ("usual", usual.into()),
            ];
            Gloss::new(
                "icon/decree",
                text.get("cursus-bends"),
                text.format("cursus-bends-about", values),
            )
        });
    let held =
        rival.relics.iter().chain(&tuning.rank(run.rank).rival_relics).chain(&rival.deck.places);
    Description {
        title: text.title("rival", &rival.id),
        portrait: Some((rival.art.clone(), about(text, "rival", &rival.id))),
        card: None,
        rows: [base]
            .into_iter()
            .chain(bent)
            .chain([habit, prize])
            .chain(held.map(|&card| wording.summary(card)))
            .collect(),
        deck: rival.deck.cards.clone(),
    }
}

/// How a run's duels differ from any other.
fn rules(scene: Scene) -> Vec<Gloss> {
    let (text, loss) =
        (scene.canvas.text, scene.canvas.content.cursus.duel[Setting::BaseLossPerFall]);
    let about = text.format("cursus-rules-about", [("loss", loss.into())]);
    vec![Gloss::new("icon/base", text.get("cursus-rules"), about)]
}

pub(super) fn draw_panel(scene: Scene, rect: Rect) {
    let (canvas, set) = (scene.canvas, &scene.canvas.content.cards);
    let described = scene.pointed.and_then(|subject| describe(scene, subject));
    let Description { title, portrait, rows, mut deck, .. } =
        described.unwrap_or_else(|| Description {
            title: canvas.text.get("game-cursus"),
            portrait: Some(("cursus/emblem".into(), String::new())),
            rows: rules(scene),
            ..Description::default()
        });
    deck.dedup();
    deck.truncate(MOST_PICTURED);
    let [band, inside] = canvas.card(rect, Size::fixed(50.0), palette::PURPLE);
    canvas.paragraph(
        &title,
        TextStyle::NAME.coloured(MARBLE).outlined().tight(),
        band.shrink2(vec2(10.0, 4.0)),
    );
    let cell = inside.width() / ACROSS as f32;
    let heights =
        [if portrait.is_some() { 92.0 } else { 0.0 }, cell * deck.len().div_ceil(ACROSS) as f32]
            .map(Size::fixed);
    let [top, middle, bottom] = inside.rows(Size::SMALL_GAP, [heights[0], Size::FILL, heights[1]]);
    if let Some((art, line)) = portrait {
        let [picture, words] = top.after_square(Size::SMALL_GAP);
        badges::thumbnail(
            canvas,
            &art,
            picture.width(),
            if line.is_empty() { top } else { picture }.center(),
        );
        canvas.paragraph(&line, TextStyle::NOTE.coloured(QUIET).left().tight(), words);
    }
    notes::draw(canvas, &rows, middle);
    canvas.well(bottom, palette::WELL);
    for (&card, cell) in deck.iter().zip(bottom.grid(ACROSS, deck.len())) {
        badges::thumbnail(canvas, &set[card].art, (cell.width() - 3.0).floor(), cell.center());
    }
}

pub(super) fn sheet<'a>(scene: Scene<'a>, subject: Subject) -> DetailSheet<'a> {
    let (content, wording) = (scene.canvas.content, scene.canvas.content.wording());
    let Description { title, portrait, card, rows, deck } =
        describe(scene, subject).unwrap_or_default();
    let face = |card: CardId| Face::printed(wording, card, &content.cursus.duel);
    let piles = deck.chunk_by(|a, b| a == b).map(|pile| {
        let values = [("card", wording.card(pile[0]).into()), ("copies", pile.len().into())];
        Gloss::new(
            &wording.set[pile[0]].art,
            wording.text.format("cursus-pile", values),
            face(pile[0]).text(),
        )
    });
    let portrait = portrait.map(|(art, line)| Gloss::new(&art, title.clone(), line));
    DetailSheet {
        title,
        face: card.map(face),
        rows: portrait.into_iter().chain(rows).chain(piles).collect(),
    }
}
