//! Over each stove: what its load would make, or how its pot is doing.

use bevy::prelude::{Query, Res, Vec2};
use bevy_egui::egui::{Align2, Pos2, Rect, StrokeKind, vec2};

use super::{Overlay, seconds_text};
use crate::{
    content::{Cell, FoodId, Forecast, Ticks},
    session::Match,
    sim::kitchen::{Doneness, Pot},
    ui::kit::{Canvas, Easel, Type},
    view::{
        kitchen::{Pane, cell_to_world},
        palette::{self, INK, MARBLE},
    },
};

const RING_RADIUS: f32 = 26.0;
const ICON: u32 = 24;

pub(super) fn draw(mut easel: Easel, game: Res<Match>, panes: Query<&Pane>) {
    let (canvas, frame) = (easel.canvas(), game.frame());
    for overlay in panes.iter().map(|pane| Overlay::new(&canvas, pane)) {
        for stove in frame.stoves.iter().filter(|stove| overlay.shows(cell_to_world(stove.cell))) {
            let tip = overlay.at(cell_to_world(stove.cell) + Vec2::Y * 27.0);
            match stove.pot {
                Some(pot) => draw_pot(&overlay.canvas, pot, frame.clock.now, tip),
                None => draw_load(&overlay.canvas, &game, stove.cell, tip),
            }
        }
    }
}

fn draw_pot(canvas: &Canvas, pot: Pot, now: Ticks, tip: Pos2) {
    let centre = tip - vec2(0.0, RING_RADIUS + 4.0);
    let part = |from: Ticks, to: Ticks| (now - from) as f32 / (to - from).max(1) as f32;
    let doneness = pot.doneness(now);
    let is_late = doneness == Doneness::Done && part(pot.done_at, pot.burnt_at) >= 0.5;
    let say = |id: &str| canvas.text.get(id);
    let (fraction, colour, badge, words, fill) = match doneness {
        Doneness::Cooking => (
            part(pot.lit_at, pot.done_at),
            palette::GOLD,
            None,
            seconds_text(canvas, pot.done_at - now),
            INK,
        ),
        Doneness::Done if is_late => {
            canvas.icon("effect/burst", 74 + 4 * u32::from(canvas.wave(14.0, 0.0) > 0.0), centre);
            let left = 2.0 * (1.0 - part(pot.done_at, pot.burnt_at));
            (left, palette::RED, Some("icon/alert"), say("pot-hurry"), palette::DEEP_RED)
        }
        Doneness::Done => {
            (1.0, palette::LAUREL, Some("icon/tick"), say("pot-ready"), palette::DEEP_LAUREL)
        }
        Doneness::Burnt => (0.0, palette::TROUGH, None, say("pot-burnt"), INK),
    };

    if pot.is_protected(now) {
        let shield = centre - vec2(RING_RADIUS + 12.0, -1.0);
        canvas.icon("icon/shield", 42, shield);
        canvas.icon(palette::team(pot.by.team()).emblem, 20, shield - vec2(0.0, 2.0));
        canvas.icon("icon/padlock", 18, shield + vec2(-12.0, 16.0));
    }
    let beside = centre + vec2(RING_RADIUS - 4.0, 10.0);
    canvas.tag(&words, fill, MARBLE, |size| Align2::LEFT_CENTER.anchor_size(beside, size));
    canvas.pointer(tip + vec2(0.0, 2.0), vec2(0.0, 9.0), INK);
    canvas.ring(centre, RING_RADIUS, fraction, colour);
    canvas.food(if doneness == Doneness::Burnt { FoodId::BURNT } else { pot.makes }, 27, centre);
    if let Some(badge) = badge {
        canvas.icon(badge, 22, centre + vec2(0.85, -0.8) * RING_RADIUS);
    }
}

/// What a stove's load is nearest to: exactly a recipe, else something ordered, else on the menu.
fn forecast(game: &Match, stove: Cell) -> Forecast {
    let (frame, rules) = (game.frame(), game.rules());
    let (book, kinds) = (&rules.content.cookbook, frame.kinds(stove));
    let wanted = frame.orders.iter().map(|order| order.dish).chain(rules.map.menu.iter().copied());
    let candidates = book.made_from(&kinds).into_iter().chain(book.chain(wanted));
    book.forecasts(&kinds, candidates)
        .next()
        .unwrap_or(Forecast { makes: FoodId::DARK, missing: Vec::new() })
}

/// What lies there, then faintly what is missing, then what that makes.
fn draw_load(canvas: &Canvas, game: &Match, stove: Cell, tip: Pos2) {
    const STEP: f32 = ICON as f32 + 1.0;
    const MOST_SHOWN: usize = 8;
    let loaded = game.frame().kinds(stove);
    if loaded.is_empty() {
        return;
    }
    let Forecast { makes, missing } = forecast(game, stove);
    let count = loaded.len().min(MOST_SHOWN) + missing.len();
    let rect = Align2::CENTER_BOTTOM
        .anchor_size(tip - vec2(0.0, 5.0), vec2(STEP * count as f32 + 53.0, 36.0));
    let fill = if makes == FoodId::DARK { palette::BLUSH } else { MARBLE };
    canvas.pointer(tip + vec2(0.0, 2.0), vec2(0.0, 9.0), INK);
    canvas.painter.rect(rect, 12, fill, (2.0, INK), StrokeKind::Inside);

    let slot = |index: usize| rect.left_center() + vec2(6.0 + STEP * (index as f32 + 0.5), 0.0);
    for (index, &food) in loaded.iter().take(MOST_SHOWN).enumerate() {
        canvas.food(food, ICON, slot(index));
    }
    for (index, &food) in missing.iter().enumerate() {
        let centre = slot(loaded.len() + index);
        canvas.painter.rect_filled(
            Rect::from_center_size(centre, vec2(STEP, STEP + 2.0)),
            6,
            palette::WELL,
        );
        canvas.faded(0.55).food(food, ICON, centre);
        canvas.write("+", Type::new(16.0, palette::GOLD).outlined(), centre + vec2(-7.0, -9.0));
    }
    let result = rect.right_center() - vec2(20.0, 0.0);
    canvas.pointer(result - vec2(17.0, 0.0), vec2(7.0, 0.0), INK);
    canvas.food(makes, 29, result);
    if missing.is_empty() {
        canvas.icon(
            if makes == FoodId::DARK { "icon/alert" } else { "icon/tick" },
            18,
            rect.right_top() + vec2(-3.0, 3.0),
        );
    }
}
