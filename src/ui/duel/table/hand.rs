//! The viewer's hand, or in its place the spells of one character.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{TableContext, fighter};
use crate::{
    session::games::duel::{Inspectable, MoveSource, PendingMove, TableIntent},
    sim::duel::{DuelPhase, Event},
    ui::{
        duel::{badges, face::Face},
        kit::TextStyle,
    },
    view::palette,
};

/// The card that is pointed at grows by this much, which stops short of the spells above it.
const RAISED: f32 = 1.12;

pub(super) fn draw(scene: &TableContext) {
    let TableContext { canvas, layout, table, .. } = *scene;
    if let PendingMove::Character(lane) = table.reach {
        return draw_spells(scene, lane);
    }
    let count = scene.duel.side(layout.viewer).hand.len();
    let is_drawing = table.beat().filter(|beat| beat.event == Event::Drew(layout.viewer));
    for index in 0..count {
        let mut rect = layout.in_hand(index, count);
        if let Some(beat) = is_drawing.filter(|_| index + 1 == count) {
            rect = rect.translate(
                (layout.deck().center() - rect.center()) * (1.0 - beat.progress).powi(2),
            );
        }
        let lean = 0.03
            * (index as f32 / count.saturating_sub(1).max(1) as f32 - 0.5)
            * f32::from((2..=5).contains(&count));
        canvas.tilted(rect.center(), lean, || {
            if table.shows_hand {
                draw_card(scene, index, rect)
            } else {
                badges::back(canvas, rect)
            }
        });
    }

    let raised = match (table.reach, scene.cursor) {
        (PendingMove::Holding { source: MoveSource::Card(index), .. }, _) => Some((index, 1.0)),
        (
            _,
            Some(
                TableIntent::Use(MoveSource::Card(index))
                | TableIntent::Inspect(Inspectable::Card(index)),
            ),
        ) => Some((index, RAISED)),
        _ => None,
    };
    if let Some((index, scale)) = raised.filter(|&(index, _)| table.shows_hand && index < count) {
        let (size, bounds) = ((Face::SIZE * scale).round(), layout.hand());
        let x = layout
            .in_hand(index, count)
            .center()
            .x
            .clamp(bounds.left() + size.x / 2.0, bounds.right() - size.x / 2.0);
        let rect =
            Rect::from_min_size(pos2(x - size.x / 2.0, bounds.bottom() - size.y - 2.0), size);
        canvas.halo(rect, 12);
        draw_card(scene, index, rect);
    }
}

fn draw_card(scene: &TableContext, index: usize, rect: Rect) {
    let (viewer, table) = (scene.layout.viewer, scene.table);
    Face::in_duel(scene.wording, scene.duel.side(viewer).hand[index], scene.duel, viewer)
        .draw(scene.canvas, rect);
    let is_in_turn = table.is_viewers_move() && table.duel().stage() == DuelPhase::Turn(viewer);
    if is_in_turn && table.duel().can_play(index).is_err() {
        badges::dim(scene.canvas, rect, 12);
    }
}

/// Where the button for a character's spell of this number goes. Moving comes after the spells.
pub(super) fn spell_button(scene: &TableContext, number: usize) -> Rect {
    let corner = scene.layout.hand().min
        + vec2(14.0 + 266.0 * (number % 3) as f32, 14.0 + 64.0 * (number / 3) as f32);
    Rect::from_min_size(corner, vec2(256.0, 56.0))
}

fn draw_spells(scene: &TableContext, lane: usize) {
    let canvas = scene.canvas;
    let Some(character) = scene.duel.side(scene.layout.viewer).in_lane(lane) else { return };
    let count = scene.wording.set[character.card].spells.len();
    let tray = scene.layout.hand();
    canvas.panel(tray, palette::MARBLE);
    for spell in 0..count {
        fighter::draw_spell(
            scene,
            canvas,
            character,
            MoveSource::Spell { lane, spell },
            spell_button(scene, spell),
        );
    }
    if count < 3 {
        let text = [scene.wording.card_about(character.card)]
            .into_iter()
            .chain(scene.wording.card_text(character.card));
        canvas.write(
            &scene.wording.paragraph(text),
            TextStyle::new(17.0, palette::QUIET).within(740.0).rows(4),
            tray.center() + vec2(0.0, 30.0),
        );
    }
}
