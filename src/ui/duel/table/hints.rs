//! What the move under the cursor would do, or why it is not allowed.

use bevy_egui::egui::{Align2, Color32, Rect, StrokeKind, vec2};

use super::{TableContext, effects, log, zones};
use crate::{
    content::duel::Kind,
    session::games::duel::{Inspectable, MoveSource, PendingMove, TableIntent},
    sim::duel::{Action, Event, Mark, Preview, Refusal, Sum},
    ui::{
        duel::{face::Face, forecast, sums},
        kit::TextStyle,
    },
    view::palette::{self, INK, LABEL, MARBLE},
};

/// The last preview, with its action and the checksum of its duel.
#[derive(Default)]
pub(super) struct PreviewCache(Option<((Action, u64), Option<Preview>)>);

impl PreviewCache {
    fn get(&mut self, scene: &TableContext, action: Action) -> Option<&Preview> {
        let duel = scene.table.duel();
        let key = (action, duel.checksum());
        self.0.take_if(|(known, _)| *known != key);
        self.0.get_or_insert_with(|| (key, duel.preview(action))).1.as_ref()
    }
}

pub(super) fn draw(scene: &TableContext, cache: &mut PreviewCache) {
    let pointed = if scene.table.is_viewers_move() { pointed_move(scene) } else { Ok(None) };
    let refused =
        scene.table.refusal.map(|(refusal, _)| refusal).filter(|_| scene.cursor.is_some());
    let action = match (pointed, refused) {
        (Err(refusal), _) | (Ok(None), Some(refusal)) => {
            return say(
                scene,
                &forecast::reason(
                    scene.canvas.text,
                    scene.table.duel().side(scene.layout.viewer),
                    refusal,
                ),
                palette::DEEP_RED,
            );
        }
        (Ok(action), _) => action,
    };
    // While a move is still being shown, the numbers on the table are not yet those of the preview.
    let preview =
        action.filter(|_| scene.table.beat().is_none()).and_then(|action| cache.get(scene, action));
    if let Some(preview) = preview {
        draw_aim(scene);
        draw_outlooks(scene, preview);
    }
    let summary = preview.map(|preview| summary(scene, preview)).unwrap_or_default();
    let parts = description(scene, summary.is_empty()).into_iter().chain(summary);
    let text = scene.wording.list("list-dots", parts.filter(|part| !part.is_empty()));
    if !text.is_empty() {
        say(scene, &text, INK);
    }
}

/// The whole move that the cursor stands for, if it stands for one.
fn pointed_move(scene: &TableContext) -> Result<Option<Action>, Refusal> {
    let duel = scene.table.duel();
    let action = match (scene.cursor, scene.table.reach) {
        (Some(TableIntent::Act(Action::EndTurn | Action::Keep | Action::Redraw)), _) => None,
        (Some(TableIntent::Act(action)), _) => return duel.check(action).map(|_| Some(action)),
        (Some(TableIntent::Use(source)), _) => {
            source.check(duel).map(|_| Some(source.action(None, source.largest_x(duel))))?
        }
        (Some(TableIntent::ChangeX(_)), PendingMove::Holding { source, x }) => {
            Some(source.action(None, x))
        }
        _ => None,
    };
    Ok(action.filter(|&action| duel.check(action).is_ok()))
}

/// Describes what is under the cursor, where its own face has no room to say it all.
fn description(scene: &TableContext, has_room: bool) -> Option<String> {
    let TableContext { wording, duel, .. } = *scene;
    let (viewer, text) = (scene.layout.viewer, scene.canvas.text);
    match (scene.cursor?, scene.table.reach) {
        (TableIntent::Use(MoveSource::Spell { lane, spell }), _) => {
            let caster = duel.side(viewer).in_lane(lane)?;
            let id = *wording.set[caster.card].spells.get(spell)?;
            Some(
                wording.list(
                    "list-dots",
                    has_room
                        .then(|| {
                            wording.describe(&forecast::boosted(duel, caster, &wording.set[id]).0)
                        })
                        .into_iter()
                        .chain(wording.spell_limits(id)),
                ),
            )
        }
        (TableIntent::Act(Action::Summon { .. } | Action::Move { .. }), _) => {
            Some(text.get("hint-lane"))
        }
        (TableIntent::Act(Action::EndTurn), _) => {
            let left = duel.side(viewer).motivation;
            let could_cast =
                duel.legal_actions().iter().any(|action| matches!(action, Action::Cast { .. }));
            could_cast.then(|| text.format("hint-unspent", [("motivation", left.into())]))
        }
        (_, PendingMove::Holding { source: MoveSource::Object(slot), .. }) => Some(text.format(
            "hint-sell",
            [("card", wording.card(duel.side(viewer).objects.get(slot)?.as_ref()?.card).into())],
        )),
        (_, PendingMove::Holding { .. }) => None,
        (cursor, _) => match zones::spot(scene, cursor)? {
            Inspectable::Card(index) => {
                let card = *duel.side(viewer).hand.get(index)?;
                (wording.set[card].kind == Kind::Character)
                    .then(|| Face::in_duel(wording, card, duel, viewer).text())
            }
            Inspectable::Piece(piece) => {
                let fixture = duel
                    .side(piece.owner)
                    .fixtures()
                    .find(|fixture| fixture.piece == piece)
                    .map(|fixture| fixture.card);
                let character = duel.fighter(piece);
                let afflictions = character
                    .into_iter()
                    .flat_map(|character| &character.afflictions)
                    .map(|each| wording.alteration(each.alteration));
                let abilities = wording.paragraph(
                    wording.card_text(fixture.or(character.map(|character| character.card))?),
                );
                Some(wording.list(
                    "list-dots",
                    afflictions.chain(Some(abilities).filter(|text| !text.is_empty())),
                ))
            }
            _ => None,
        },
    }
}

/// How the first hit is worked out, and what would happen to the players and the place.
fn summary(scene: &TableContext, preview: &Preview) -> Vec<String> {
    let (wording, text) = (scene.wording, scene.canvas.text);
    // The spell's own hit matters more than any counter-attack.
    let (own, rivals): (Vec<_>, Vec<_>) =
        preview.outlooks.iter().partition(|outlook| outlook.mark.owner() == scene.layout.viewer);
    let hit = if rivals.is_empty() { own } else { rivals }.into_iter().find_map(|outlook| {
        let is_telling = |(sum, blocked): &&(Sum, i32)| {
            *blocked > 0 || !sum.terms.is_empty() || sum.share.is_some()
        };
        let (sum, blocked) = outlook.hit.as_ref().filter(is_telling)?;
        let whom = log::mark_name(scene, outlook.mark)?;
        Some(text.format(
            "preview-hit",
            [("whom", whom.into()), ("sum", sums::hit(wording, sum, *blocked).into())],
        ))
    });
    let others = preview.events.iter().filter_map(|(event, odds)| {
        let remark = match *event {
            Event::Gained { player, .. } => text.format(
                "preview-for",
                [
                    ("name", scene.name(player).into()),
                    ("what", forecast::remark(scene.wording, event)?.into()),
                ],
            ),
            Event::PlaceChanged(place) => wording.card(place),
            Event::Overflowed(_) => forecast::remark(scene.wording, event)?,
            _ => return None,
        };
        Some(forecast::with_odds(text, remark, *odds))
    });
    let aside = (scene.duel.is_planning() && !preview.outlooks.is_empty())
        .then(|| text.get("preview-plans-aside"));
    let caveat = (!preview.is_complete).then(|| text.get("preview-incomplete"));
    hit.into_iter().chain(others).chain(caveat).chain(aside).collect()
}

fn say(scene: &TableContext, text: &str, fill: Color32) {
    let (canvas, strip) = (scene.canvas, scene.layout.strip());
    let style = |size: f32, rows: usize| {
        TextStyle::new(size, if fill == INK { LABEL } else { MARBLE })
            .within(strip.width() - 36.0)
            .rows(rows)
            .tight()
    };
    let style = if canvas.fits(text, style(15.0, 1).never_smaller()) {
        style(15.0, 1)
    } else {
        style(13.0, 2)
    };
    let rect = Rect::from_center_size(
        strip.center(),
        vec2(canvas.measure(text, style).x + 30.0, strip.height() - 2.0),
    );
    canvas.painter.rect(rect, 17, fill, (2.0, INK), StrokeKind::Inside);
    canvas.write(text, style, rect.center());
}

/// Draws an arrow from whatever is held to the target under the cursor.
fn draw_aim(scene: &TableContext) -> Option<()> {
    let TableContext { layout, duel, .. } = *scene;
    let (from, order) = match scene.cursor? {
        TableIntent::Act(Action::Cast { lane, order, .. }) => {
            (layout.lane(layout.viewer, lane), order)
        }
        TableIntent::Act(Action::Play { card, order }) => {
            (layout.in_hand(card, duel.side(layout.viewer).hand.len()), order)
        }
        _ => return None,
    };
    effects::arrow(scene.canvas, from, layout.mark(duel, order.target?)?, 1.0);
    Some(())
}

/// Labels each character and base with what may happen to it.
fn draw_outlooks(scene: &TableContext, preview: &Preview) {
    let canvas = scene.canvas;
    for mark in scene.duel.marks() {
        let Some(rect) = scene.layout.mark(scene.duel, mark) else { continue };
        let mut top =
            rect.center_top() + vec2(0.0, if let Mark::Base(_) = mark { 80.0 } else { 108.0 });
        for (label, colour) in forecast::labels(scene.wording, preview, mark).into_iter().take(3) {
            let style = TextStyle::new(if colour == LABEL { 14.0 } else { 17.0 }, colour)
                .within(rect.width().max(90.0));
            let pill = Align2::CENTER_TOP
                .anchor_size(top, vec2(canvas.measure(&label, style).x + 20.0, 27.0));
            canvas.painter.rect(pill, 14, INK, (1.5, MARBLE), StrokeKind::Outside);
            canvas.write(&label, style, pill.center());
            top.y += 29.0;
        }
    }
}
