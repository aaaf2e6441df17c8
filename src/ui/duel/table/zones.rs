//! What on the table can be pointed at, and where the cursor starts.

use super::{TableContext, controls::END_TURN, fighter, hand};
use crate::{
    session::games::duel::{Inspectable, MoveSource, PendingMove, TableIntent},
    sim::duel::{Action, Mark, Player},
    view::palette,
};
use bevy_egui::egui::{Rect, StrokeKind};

/// The places that can be pointed at, each with its intent. They are drawn elsewhere.
pub(super) type Zones = Vec<(Rect, TableIntent)>;

/// Where the cursor starts. In an open turn, that is never where one stray press would spend.
pub(super) fn home(scene: &TableContext, zones: &Zones) -> TableIntent {
    let (duel, mut intents) = (scene.table.duel(), zones.iter().map(|&(_, intent)| intent));
    let is_allowed = |intent: &TableIntent| match *intent {
        TableIntent::Act(action) => duel.check(action).is_ok(),
        TableIntent::Use(source) => source.check(duel).is_ok(),
        _ => false,
    };
    match scene.table.reach {
        PendingMove::Idle => {
            let again = intents.clone().filter(is_allowed).find(|&intent| {
                match (intent, scene.table.last_source) {
                    (TableIntent::Use(source @ MoveSource::Spell { .. }), Some(last)) => {
                        source == last
                    }
                    _ => false,
                }
            });
            let summons = |intent: &TableIntent| matches!(*intent, TableIntent::Use(source) if source.takes_lane(duel));
            let is_spent = duel.legal_actions().iter().all(|action| {
                matches!(action, Action::EndTurn | Action::Move { .. } | Action::Sell { .. })
            });
            let character =
                intents.clone().find(|intent| matches!(intent, TableIntent::OpenCharacter(_)));
            let harmless = intents.filter(is_allowed).find(summons).or(character);
            again
                .or(is_spent.then_some(END_TURN))
                .or(harmless)
                .unwrap_or(TableIntent::Inspect(Inspectable::Side(scene.layout.viewer)))
        }
        PendingMove::Character(_) => intents.find(is_allowed).unwrap_or(TableIntent::Cancel),
        PendingMove::Holding { source, x } => {
            intents.find(is_allowed).unwrap_or(TableIntent::Act(source.action(None, x)))
        }
    }
}

pub(super) fn hand_zones(
    scene: &TableContext,
    is_in_turn: bool,
) -> impl Iterator<Item = (Rect, TableIntent)> {
    let count =
        if scene.table.shows_hand { scene.duel.side(scene.layout.viewer).hand.len() } else { 0 };
    (0..count).map(move |index| {
        let intent = if is_in_turn {
            TableIntent::Use(MoveSource::Card(index))
        } else {
            TableIntent::Inspect(Inspectable::Card(index))
        };
        (scene.layout.in_hand(index, count), intent)
    })
}

pub(super) fn table_zones(scene: &TableContext, is_in_turn: bool) -> Zones {
    let TableContext { layout, duel, .. } = *scene;
    let mut zones: Zones = hand_zones(scene, is_in_turn).collect();
    for player in Player::BOTH {
        let (side, is_usable) = (duel.side(player), is_in_turn && player == layout.viewer);
        for (lane, character) in side
            .lanes
            .iter()
            .enumerate()
            .filter_map(|(lane, character)| Some((lane, character.as_ref()?)))
        {
            let rect = layout.lane(player, lane);
            if is_usable {
                zones.push((
                    fighter::portrait(scene, character, rect),
                    TableIntent::OpenCharacter(lane),
                ));
                let rows = fighter::spell_rows(scene, character, rect).into_iter().enumerate();
                zones.extend(rows.map(|(spell, row)| {
                    (row, TableIntent::Use(MoveSource::Spell { lane, spell }))
                }));
            } else {
                zones.push((rect, TableIntent::Inspect(Inspectable::Piece(character.piece))));
            }
        }
        for fixture in side.fixtures() {
            let slot = side
                .objects
                .iter()
                .position(|object| *object == Some(*fixture))
                .filter(|_| is_usable);
            let intent = slot
                .map_or(TableIntent::Inspect(Inspectable::Piece(fixture.piece)), |slot| {
                    TableIntent::Use(MoveSource::Object(slot))
                });
            zones.extend(layout.piece(duel, fixture.piece).map(|rect| (rect, intent)));
        }
        zones.push((layout.panel(player), TableIntent::Inspect(Inspectable::Side(player))));
    }
    zones.extend(
        scene
            .is_rivals_hand_open()
            .then(|| (layout.rival_hand(), TableIntent::Inspect(Inspectable::RivalHand))),
    );
    zones.extend(duel.place().map(|_| (layout.place(), TableIntent::Inspect(Inspectable::Place))));
    zones.push((layout.log(), TableIntent::Inspect(Inspectable::Log)));
    zones
}

pub(super) fn spell_zones(scene: &TableContext, lane: usize) -> Zones {
    let character = scene.duel.side(scene.layout.viewer).in_lane(lane);
    let spells = 0..character.map_or(0, |character| scene.wording.set[character.card].spells.len());
    spells
        .map(|spell| {
            (hand::spell_button(scene, spell), TableIntent::Use(MoveSource::Spell { lane, spell }))
        })
        .collect()
}

/// The zones of the lanes or targets to choose from. Forbidden ones are included, to say why.
pub(super) fn choice_zones(scene: &TableContext, source: MoveSource, x: i32) -> Zones {
    let TableContext { layout, duel, .. } = *scene;
    if source.takes_lane(duel) {
        let lanes = (0..duel.side(layout.viewer).lanes.len())
            .filter(|&lane| source != MoveSource::Mover(lane));
        return lanes
            .map(|lane| {
                (layout.lane(layout.viewer, lane), TableIntent::Act(source.into_lane(lane)))
            })
            .collect();
    }
    let marks = duel.marks().filter(|_| source.takes_target(duel));
    marks
        .filter_map(|mark| {
            Some((layout.mark(duel, mark)?, TableIntent::Act(source.action(Some(mark), x))))
        })
        .collect()
}

/// Frames the cursor, and every allowed choice. Cards in hand and spells light up by themselves.
pub(super) fn mark_zone(scene: &TableContext, rect: Rect, intent: TableIntent) {
    let canvas = scene.canvas;
    match intent {
        TableIntent::Use(MoveSource::Card(_) | MoveSource::Spell { .. })
        | TableIntent::Inspect(Inspectable::Card(_)) => {}
        TableIntent::OpenCharacter(lane) if scene.cursor == Some(intent) => {
            canvas.halo(scene.layout.lane(scene.layout.viewer, lane), 12)
        }
        _ if scene.cursor == Some(intent) => canvas.halo(rect, 12),
        TableIntent::Act(action) if scene.table.duel().check(action).is_ok() => {
            let pulse = palette::GOLD.gamma_multiply(0.75 + 0.25 * canvas.wave(6.0, 0.0));
            canvas.painter.rect_filled(rect, 12, pulse.gamma_multiply(0.14));
            canvas.painter.rect_stroke(rect, 12, (3.0, pulse), StrokeKind::Outside);
        }
        _ => {}
    }
}

/// What the inspect button would open.
pub(super) fn spot(scene: &TableContext, cursor: TableIntent) -> Option<Inspectable> {
    let side = scene.duel.side(scene.layout.viewer);
    let in_lane =
        |lane: usize| side.in_lane(lane).map(|character| Inspectable::Piece(character.piece));
    match cursor {
        TableIntent::Inspect(spot) => Some(spot),
        TableIntent::Use(MoveSource::Card(card))
        | TableIntent::Act(Action::Summon { card, .. }) => Some(Inspectable::Card(card)),
        TableIntent::Use(MoveSource::Spell { lane, .. } | MoveSource::Mover(lane))
        | TableIntent::OpenCharacter(lane) => in_lane(lane),
        TableIntent::Use(MoveSource::Object(slot)) => {
            side.objects.get(slot)?.map(|object| Inspectable::Piece(object.piece))
        }
        TableIntent::Act(Action::Play { order, .. } | Action::Cast { order, .. }) => {
            order.target.map(|mark| match mark {
                Mark::Fighter(piece) => Inspectable::Piece(piece),
                Mark::Base(player) => Inspectable::Side(player),
            })
        }
        _ => None,
    }
}
