//! The log. It tells only what both players may know, and the viewer's own plan.

use bevy_egui::egui::{Rect, StrokeKind, vec2};

use super::TableContext;
use crate::{
    content::duel::{CardId, Gloss},
    session::games::duel::LogEntry,
    sim::duel::{Event, Mark, Origin, Player},
    ui::{
        duel::{badges, forecast, sums},
        kit::TextStyle,
    },
    view::palette::{self, INK, QUIET},
};

const LINES: usize = 6;
/// The most rows that the whole log shows.
const MOST_ROWS: usize = 300;

pub(super) fn draw(scene: &TableContext) {
    let (canvas, rect) = (scene.canvas, scene.layout.log());
    canvas.painter.rect(
        rect,
        0,
        palette::MARBLE.lerp_to_gamma(palette::SAND, 0.5),
        (2.5, INK),
        StrokeKind::Inside,
    );
    for end in [rect.center_top(), rect.center_bottom()] {
        let roller = Rect::from_center_size(end, vec2(rect.width() + 12.0, 17.0));
        canvas.painter.rect(roller, 9, palette::MASONRY, (2.5, INK), StrokeKind::Inside);
    }
    let plan = &scene.duel.side(scene.layout.viewer).plan;
    let is_planning = scene.table.shows_hand && !plan.is_empty();
    let mut lines: Vec<Gloss> = if is_planning {
        plan.iter().rev().filter_map(|event| planned(scene, event)).take(LINES).collect()
    } else {
        // What a spell does names the spell, so that its casting needs no line of its own here.
        let told =
            scene.table.log().iter().rev().filter(|entry| {
                !matches!(entry.event, Event::Cast { .. } | Event::Triggered { .. })
            });
        told.filter_map(|entry| row(scene, entry, false)).take(LINES).collect()
    };
    lines.reverse();

    let heading = if is_planning { "chronicle-plan" } else { "chronicle-heading" };
    canvas.say(
        heading,
        TextStyle::new(18.0, INK).within(180.0),
        rect.center_top() + vec2(0.0, 25.0),
    );
    for (index, line) in lines.iter().enumerate() {
        let corner = rect.min + vec2(10.0, 41.0 + 38.0 * index as f32);
        canvas.painter.hline(
            corner.x..=rect.right() - 10.0,
            corner.y,
            (1.5, palette::MARBLE_SHADE),
        );
        badges::thumbnail(canvas, &line.icon, 28.0, corner + vec2(14.0, 19.0));
        canvas.write(
            &line.heading,
            TextStyle::new(13.0, INK).left().within(156.0),
            corner + vec2(33.0, if line.text.is_empty() { 19.0 } else { 11.0 }),
        );
        canvas.write(
            &line.text,
            TextStyle::new(12.0, QUIET).left().within(156.0),
            corner + vec2(33.0, 27.0),
        );
    }
}

/// The rows of the whole log, newest first, with the working of each hit.
pub(super) fn whole(scene: &TableContext) -> Vec<Gloss> {
    scene
        .table
        .log()
        .iter()
        .rev()
        .filter_map(|entry| row(scene, entry, true))
        .take(MOST_ROWS)
        .collect()
}

/// A move of the viewer's plan, with the choices that they made.
fn planned(scene: &TableContext, event: &Event) -> Option<Gloss> {
    let line = row(scene, &LogEntry::new(event.clone(), scene.duel), false)?;
    let (heading, order) = match *event {
        Event::Cast { card, spell, order, .. } => (scene.wording.spell(spell, card), order),
        Event::Played { card, order, .. } => (scene.wording.card(card), order),
        _ => return Some(line),
    };
    let x = (order.x > 0).then(|| scene.canvas.text.format("x-is", [("x", order.x.into())]));
    let target = order.target.and_then(|mark| mark_name(scene, mark));
    Some(Gloss {
        heading,
        text: scene.wording.list("list-dots", x.into_iter().chain(target)),
        ..line
    })
}

pub(super) fn mark_name(scene: &TableContext, mark: Mark) -> Option<String> {
    match mark {
        Mark::Fighter(piece) => {
            scene.duel.fighter(piece).map(|fighter| scene.wording.card(fighter.card))
        }
        Mark::Base(player) => Some(base_name(scene, player)),
    }
}

fn row(scene: &TableContext, entry: &LogEntry, shows_working: bool) -> Option<Gloss> {
    let TableContext { wording, .. } = *scene;
    let (text, set) = (wording.text, wording.set);
    let about = |id: &str, what: String| text.format(id, [("what", what.into())]);
    let by_player = |player: Player, card: CardId, id: &str| {
        Gloss::new(&set[card].art, wording.card(card), about(id, scene.name(player)))
    };
    let subject = match (entry.subject, entry.event.mark()) {
        (Some(card), _) => wording.card(card),
        (None, Some(Mark::Base(player))) => base_name(scene, player),
        _ => String::new(),
    };
    let portrait = entry.subject.map_or("icon/base", |card| &set[card].art);
    Some(match entry.event {
        Event::Drew(_) | Event::Gained { origin: Origin::Income, .. } => return None,
        Event::Redrew(player) => {
            Gloss::new("icon/cards", scene.name(player), text.get("log-redrew"))
        }
        Event::Overflowed(player) => {
            Gloss::new("icon/cards", scene.name(player), text.get("log-overflowed"))
        }
        Event::TurnBegan(Some(player)) => Gloss::new(
            palette::team(scene.team(player)).emblem,
            turn_heading(scene, player),
            String::new(),
        ),
        Event::TurnBegan(None) => {
            Gloss::new("icon/hourglass", text.get("turn-of-both"), String::new())
        }
        Event::PlansRevealed => Gloss::new("icon/cards", text.get("plans-revealed"), String::new()),
        Event::Summoned { piece, card } => by_player(piece.owner, card, "log-summoned"),
        Event::Played { player, card, .. } => by_player(player, card, "log-played"),
        Event::Sold { player, card } => by_player(player, card, "log-sold"),
        Event::Expired { card, .. } => {
            Gloss::new(&set[card].art, wording.card(card), text.get("log-expired"))
        }
        Event::Cast { card, spell, .. } => Gloss::new(
            &set[card].art,
            wording.card(card),
            about("log-cast", wording.spell(spell, card)),
        ),
        Event::Triggered { card, .. } => {
            Gloss::new(&set[card].art, wording.card(card), text.get("log-triggered"))
        }
        Event::Moved { card, .. } => {
            Gloss::new(&set[card].art, wording.card(card), text.get("log-moved"))
        }
        Event::Fell { card, .. } => {
            Gloss::new("icon/skull", wording.card(card), text.get("log-fell"))
        }
        Event::Hurt { lost, blocked, ref sum, origin, .. } => {
            let mut line = text.format(
                if lost == 0 && blocked == 0 { "log-unhurt" } else { "log-hurt" },
                [("whom", subject.into()), ("lost", lost.into()), ("blocked", blocked.into())],
            );
            if shows_working && (!sum.terms.is_empty() || sum.share.is_some()) {
                line =
                    wording.list("list-dots", [line, sums::hit(wording, sum, blocked)].into_iter());
            }
            Gloss::new(icon(scene, origin), sums::origin(wording, origin), line)
        }
        Event::Healed { amount, origin, .. } => {
            let line =
                text.format("log-healed", [("whom", subject.into()), ("amount", amount.into())]);
            Gloss::new("icon/heart", sums::origin(wording, origin), line)
        }
        Event::Gained { player, origin, resource, .. } => {
            let line = [forecast::remark(scene.wording, &entry.event)?]
                .into_iter()
                .chain(shows_working.then(|| sums::origin(wording, origin)));
            Gloss::new(
                badges::icon_of(resource),
                scene.name(player),
                wording.list("list-dots", line),
            )
        }
        Event::Afflicted { alteration, .. } => Gloss::new(
            &set[alteration].art,
            subject,
            forecast::remark(scene.wording, &entry.event)?,
        ),
        Event::Missed { .. }
        | Event::Resisted { .. }
        | Event::Tagged { .. }
        | Event::Disarmed { .. } => {
            Gloss::new(portrait, subject, forecast::remark(scene.wording, &entry.event)?)
        }
        Event::PlaceChanged(place) => {
            Gloss::new(&set[place].art, wording.card(place), text.get("log-place"))
        }
        Event::ChainCut => {
            Gloss::new("icon/alert", text.get("chain-cut"), text.get("log-chain-cut"))
        }
    })
}

pub(super) fn turn_heading(scene: &TableContext, player: Player) -> String {
    scene.canvas.text.format(
        if scene.is_you(player) { "turn-of-you" } else { "turn-of" },
        [("name", scene.name(player).into())],
    )
}

fn base_name(scene: &TableContext, player: Player) -> String {
    scene.canvas.text.format(
        if scene.is_you(player) { "base-of-you" } else { "base-of" },
        [("name", scene.name(player).into())],
    )
}

fn icon<'a>(scene: &'a TableContext, origin: Origin) -> &'a str {
    match origin {
        Origin::Card(card) | Origin::Spell(_, card) => &scene.wording.set[card].art,
        Origin::Alteration(alteration) => &scene.wording.set[alteration].art,
        _ => "icon/skull",
    }
}
