//! Above each rival character, the worst that it could do next turn, and to whom.

use bevy_egui::egui::{Rect, StrokeKind, vec2};

use super::TableContext;
use crate::{
    session::games::duel::TableIntent,
    sim::duel::{Action, Blow, DuelPhase, Mark, Threat},
    ui::{duel::badges, kit::TextStyle},
    view::palette::{DEEP_RED, INK, LABEL, MARBLE},
};

const HEIGHT: f32 = 28.0;
const PORTRAIT: f32 = 24.0;

/// The checksum of a duel, and a change of lanes in it.
type Position = (u64, Option<Action>);

/// The last threats, with the position that they follow.
#[derive(Default)]
pub(super) struct ThreatCache(Option<(Position, Vec<Threat>)>);

impl ThreatCache {
    /// The threats to the viewer in their turn. While a new lane is pointed at, they are as they would be after that move.
    pub fn get(&mut self, scene: &TableContext) -> Option<&[Threat]> {
        let duel = scene.table.duel();
        if !scene.table.is_viewers_move() || !matches!(duel.stage(), DuelPhase::Turn(_)) {
            return None;
        }
        let step = match scene.cursor {
            Some(TableIntent::Act(step @ Action::Move { .. })) if !duel.is_planning() => Some(step),
            _ => None,
        };
        let key = (duel.checksum(), step);
        self.0.take_if(|(known, _)| *known != key);
        let work_out = || {
            let mut duel = duel.clone();
            step.map(|step| duel.apply(step));
            (key, duel.threats())
        };
        Some(&self.0.get_or_insert_with(work_out).1)
    }
}

pub(super) fn draw(scene: &TableContext, threats: Option<&[Threat]>) {
    let (TableContext { canvas, duel, layout, .. }, Some(threats)) = (*scene, threats) else {
        return;
    };
    let rival = layout.viewer.rival();
    for (lane, fighter) in duel.side(rival).lanes.iter().enumerate() {
        // One that is only waiting to be shown falling threatens nobody.
        let Some(fighter) = fighter.as_ref().and_then(|own| scene.table.duel().fighter(own.piece))
        else {
            continue;
        };
        let own = threats.iter().filter(|threat| threat.caster == fighter.piece);
        let blows: Vec<Blow> = own.flat_map(|threat| &threat.blows).copied().collect();
        let card = layout.lane(rival, lane);
        match blows.iter().map(|blow| blow.damage).max() {
            Some(worst) => draw_blows(scene, worst, &blows, card),
            None if card.width() >= 120.0 => {
                canvas.tag(&canvas.text.get("threat-no-attack"), INK, LABEL, |size| {
                    Rect::from_center_size(card.center_top() - vec2(0.0, 9.0), size)
                });
            }
            None => {}
        }
    }
}

/// A sword, the damage, and whoever is in reach. A skull marks any whom one blow could fell.
fn draw_blows(scene: &TableContext, worst: i32, blows: &[Blow], card: Rect) {
    let (canvas, duel) = (scene.canvas, scene.table.duel());
    let style = TextStyle::new(17.0, MARBLE).within(44.0);
    let figure = 32.0 + canvas.measure(&worst.to_string(), style).x;
    let reached = duel.marks().filter(|&mark| blows.iter().any(|blow| blow.mark == mark));
    let reached: Vec<Mark> =
        reached.take(((card.width() - figure - 8.0) / PORTRAIT) as usize).collect();
    let width = figure + 8.0 + PORTRAIT * reached.len() as f32;
    let pill = Rect::from_center_size(card.center_top() - vec2(0.0, 12.0), vec2(width, HEIGHT));
    canvas.painter.rect(pill, 14, DEEP_RED, (2.0, INK), StrokeKind::Inside);
    canvas.icon("icon/sword", 22, pill.left_center() + vec2(16.0, 0.0));
    canvas.write(&worst.to_string(), style.left(), pill.left_center() + vec2(29.0, 0.0));
    for (index, mark) in reached.into_iter().enumerate() {
        let centre = pill.left_center() + vec2(figure + 3.0 + PORTRAIT * (index as f32 + 0.5), 0.0);
        let art = match mark {
            Mark::Fighter(piece) => duel.fighter(piece).map_or("", |own| &duel.set()[own.card].art),
            Mark::Base(_) => "icon/base",
        };
        canvas.painter.circle_filled(centre, 11.0, MARBLE);
        badges::thumbnail(canvas, art, PORTRAIT - 2.0, centre);
        if blows.iter().any(|blow| blow.mark == mark && blow.is_fatal) {
            canvas.icon("icon/skull", 18, centre + vec2(6.0, 9.0));
        }
    }
}
