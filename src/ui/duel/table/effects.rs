//! Animates the event that is being shown.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, emath::easing, pos2, vec2};

use super::{TableContext, log};
use crate::{
    content::duel::CardId,
    session::games::duel::Beat,
    sim::duel::{Event, Mark, Origin, Piece, Player},
    ui::{
        duel::{badges, face::Face, forecast},
        kit::{Canvas, TextStyle},
    },
    view::palette::{self, GOLD, INK, MARBLE},
};

/// Draws a character by `draw`, moved as the present event moves it.
pub(super) fn animate(scene: &TableContext, piece: Piece, rect: Rect, draw: impl FnOnce(&Canvas)) {
    let canvas = scene.canvas;
    let Some(Beat { event, progress }) = scene.table.beat() else { return draw(canvas) };
    let (is_about_it, left) = (event.mark() == Some(Mark::Fighter(piece)), 1.0 - progress);
    match *event {
        Event::Summoned { .. } | Event::Moved { .. } if is_about_it => {
            canvas.zoomed(rect.center(), 1.0 + 0.35 * left.powi(3), || {
                draw(&canvas.faded((4.0 * progress).min(1.0)))
            });
        }
        Event::Hurt { lost: 1.., .. } if is_about_it => {
            canvas.tilted(rect.center(), 0.09 * left * left * (progress * 30.0).sin(), || {
                draw(canvas)
            })
        }
        Event::Fell { .. } if is_about_it => {
            canvas.tilted(rect.center_bottom(), 0.5 * progress * progress, || {
                draw(&canvas.faded(1.0 - progress.powi(2)))
            });
        }
        Event::Cast { caster, .. } | Event::Triggered { caster, .. } if caster == Some(piece) => {
            canvas.zoomed(rect.center(), 1.0 + 0.08 * (progress * PI).sin(), || draw(canvas));
        }
        _ => draw(canvas),
    }
}

pub(super) fn draw(scene: &TableContext) -> Option<()> {
    let TableContext { canvas, layout, duel, wording, .. } = *scene;
    let &Beat { ref event, progress } = scene.table.beat()?;
    let stricken = event.mark().and_then(|mark| layout.mark(duel, mark));
    let float = |text: &str, colour: Color32, over: Rect| {
        float(canvas, text, colour, over.center(), progress)
    };
    match *event {
        Event::Hurt { lost, blocked, by, .. } => {
            let rect = stricken?;
            by.and_then(|piece| layout.piece(duel, piece)).inspect(|&from| {
                arrow(&canvas.faded(1.0 - progress.powi(3)), from, rect, (5.0 * progress).min(1.0))
            });
            wound(canvas, rect.center() - vec2(0.0, 40.0), lost, progress);
            if blocked > 0 {
                float(
                    &canvas.text.format("remark-blocked", [("amount", blocked.into())]),
                    palette::PASTELS[3],
                    rect.translate(vec2(0.0, 50.0)),
                );
            }
        }
        Event::Healed { amount, .. } => {
            float(&format!("+{amount}"), palette::PASTELS[4], stricken?)
        }
        Event::Fell { .. } => canvas.faded((progress * PI).sin()).icon(
            "icon/skull",
            88,
            stricken?.center() - vec2(0.0, 30.0 * progress),
        ),
        Event::Cast { card, spell, caster, .. } | Event::Triggered { card, spell, caster, .. } => {
            let over = caster.and_then(|piece| layout.piece(duel, piece)).unwrap_or(layout.strip());
            float(&wording.spell(spell, card), GOLD, over);
        }
        Event::Gained { origin: Origin::Income, .. } => {}
        Event::Gained { player, .. } | Event::Overflowed(player) => {
            float(&forecast::remark(scene.wording, event)?, GOLD, layout.panel(player))
        }
        Event::Drew(player) if player != layout.viewer => {
            let centre = layout.rival_hand().center()
                + vec2(150.0 * (1.0 - easing::cubic_out(progress)), -18.0);
            badges::back(
                &canvas.faded(1.0 - progress.powi(4)),
                Rect::from_center_size(centre, vec2(56.0, 76.0)),
            );
        }
        Event::Played { player, card, .. } => show_card(scene, card, Some(player), progress),
        Event::PlaceChanged(place) => show_card(scene, place, None, progress),
        Event::TurnBegan(Some(player)) => {
            banner(scene, &log::turn_heading(scene, player), progress)
        }
        Event::TurnBegan(None) => banner(scene, &canvas.text.get("turn-of-both"), progress),
        Event::PlansRevealed => banner(scene, &canvas.text.get("plans-revealed"), progress),
        Event::ChainCut => banner(scene, &canvas.text.get("chain-cut"), progress),
        _ => float(&forecast::remark(scene.wording, event)?, MARBLE, stricken?),
    }
    Some(())
}

/// The opacity of an effect at `progress`, which fades in and out quickly.
fn presence(progress: f32) -> f32 {
    (8.0 * progress.min(1.0 - progress)).min(1.0)
}

fn float(canvas: &Canvas, text: &str, colour: Color32, centre: Pos2, progress: f32) {
    let style = TextStyle::new(26.0, colour).outlined().within(210.0);
    canvas.faded(presence(progress)).write(
        text,
        style,
        centre - vec2(0.0, 20.0 + 26.0 * easing::cubic_out(progress)),
    );
}

fn wound(canvas: &Canvas, centre: Pos2, lost: i32, progress: f32) {
    let canvas = canvas.faded((6.0 * (1.0 - progress)).min(1.0));
    canvas.zoomed(centre, easing::back_out((4.0 * progress).min(1.0)).max(0.05), || {
        canvas.icon("effect/wound", 92, centre);
        canvas.write(
            &if lost > 0 { format!("−{lost}") } else { lost.to_string() },
            TextStyle::new(28.0, MARBLE).outlined().within(72.0),
            centre,
        );
    });
}

/// Holds a card up in the middle of the table, where it comes from its player's hand.
fn show_card(scene: &TableContext, card: CardId, player: Option<Player>, progress: f32) {
    let layout = scene.layout;
    let from = match player {
        Some(player) if player == layout.viewer => layout.hand(),
        Some(_) => layout.rival_hand(),
        None => layout.place(),
    };
    let centre =
        from.center().lerp(layout.board().center(), easing::cubic_out((5.0 * progress).min(1.0)));
    let canvas = scene.canvas.faded(presence(progress));
    Face::printed(scene.wording, card, scene.duel.settings())
        .draw(&canvas, Rect::from_center_size(centre, Face::SIZE * 1.4));
}

fn banner(scene: &TableContext, text: &str, progress: f32) {
    let canvas = scene.canvas.faded(presence(progress));
    let rect = Rect::from_center_size(scene.layout.strip().center(), vec2(520.0, 78.0));
    canvas.panel(rect, palette::PURPLE);
    canvas.write(
        text,
        TextStyle::new(40.0, GOLD).outlined().within(480.0),
        rect.center() - vec2(0.0, 3.0),
    );
}

/// Draws a curved arrow between two cards, as far as `reach`, from 0 to 1.
pub(super) fn arrow(canvas: &Canvas, from: Rect, to: Rect, reach: f32) {
    const SEGMENTS: u16 = 24;
    if from == to {
        return;
    }
    let (start, end) = (from.center_top() + vec2(0.0, 30.0), to.center_top() + vec2(0.0, 40.0));
    let bend = pos2(start.x, end.y).lerp(start.lerp(end, 0.5), 0.4) - vec2(0.0, 50.0);
    let point = |step: u16| {
        let along = 0.92 * reach * f32::from(step) / f32::from(SEGMENTS);
        start.lerp(bend, along).lerp(bend.lerp(end, along), along)
    };
    let (tip, way): (Pos2, Vec2) =
        (point(SEGMENTS), (point(SEGMENTS) - point(SEGMENTS - 1)).normalized());
    for (colour, width, head) in [(INK, 14.0, 25.0), (GOLD, 8.0, 17.5)] {
        canvas.painter.circle_filled(start, width / 2.0, colour);
        canvas.painter.line((0..=SEGMENTS).map(point).collect(), (width, colour));
        canvas.pointer(tip + way * (head * 0.6 + 6.0), way * head, colour);
    }
}
