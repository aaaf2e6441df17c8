//! Each person's name over their head, and at the reveal their fate beside it. None covers another.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, StrokeKind, Vec2, emath::easing, vec2};

use super::sand;
use crate::{
    content::duel::Value,
    sim::arena::Fate,
    ui::kit::{Canvas, TextStyle},
    view::{
        arena::{RUNNER_SIDE, ShownSpectacle},
        palette::{self, GOLD, INK, MARBLE},
    },
};

const NAME: TextStyle = TextStyle::new(15.0, INK).within(120.0);
const HEIGHT: f32 = 25.0;
const FATE_WIDTH: f32 = 62.0;
/// The part of a gladiator that no plaque covers.
const GLADIATOR: Vec2 = vec2(64.0, 84.0);
/// The seconds that a fate takes to pop up.
const POP: f32 = 0.25;

pub(super) fn draw(canvas: &Canvas, shown: &ShownSpectacle) {
    let seating = shown.context.seating();
    let mut runners: Vec<_> = shown
        .cast()
        .enumerate()
        .map(|(index, (seat, runner))| {
            let feet = shown.feet(index);
            (index, seat, runner, canvas.at(feet.x, feet.y))
        })
        .collect();
    runners.sort_by(|a, b| a.3.y.total_cmp(&b.3.y));
    // Once everybody stands still, a plaque keeps off the figures too.
    let bodies = runners.iter().filter(|(_, _, runner, _)| runner.fate.is_some());
    let mut taken: Vec<Rect> = bodies
        .map(|&(.., feet)| {
            Align2::CENTER_BOTTOM.anchor_size(feet, vec2(0.6, 0.85) * RUNNER_SIDE as f32)
        })
        .collect();
    let gladiators = shown
        .spectacle()
        .revealed()
        .into_iter()
        .map(|gladiator| sand::point(canvas, shown.sand(), gladiator.at));
    taken.extend(gladiators.map(|feet| Align2::CENTER_BOTTOM.anchor_size(feet, GLADIATOR)));
    let mut plaques = Vec::new();
    for (index, seat, runner, feet) in runners {
        let Some(person) = seating.person(seat) else {
            if let Some((fate, _)) = shown.shown_fate(index).filter(|(fate, _)| fate.favour() != 0)
            {
                let colour = if fate.favour() < 0 { palette::RED } else { GOLD };
                canvas.write(
                    &change(canvas, fate),
                    TextStyle::new(22.0, colour).outlined(),
                    feet + vec2(0.0, 12.0),
                );
            }
            continue;
        };
        let (name, head) =
            (canvas.text.person_name(person), feet - vec2(0.0, 0.9 * RUNNER_SIDE as f32));
        let has_fallen = matches!(shown.shown_fate(index), Some((Fate::Died(_), _)));
        let width = canvas.measure(&name, NAME).x
            + 16.0
            + if runner.fate.is_some() { FATE_WIDTH } else { 0.0 };
        let rect = free_place(head, vec2(width, HEIGHT), &taken);
        taken.push(rect.expand(1.5));
        let line = [
            rect.clamp(head),
            head + vec2(0.0, if has_fallen { 0.5 * RUNNER_SIDE as f32 } else { 5.0 }),
        ];
        canvas.painter.line_segment(line, (5.0, INK));
        canvas.painter.line_segment(line, (2.0, palette::team(seat.team()).colour));
        plaques.push((index, seat, name, rect));
    }
    for (index, seat, name, rect) in plaques {
        let team = palette::team(seat.team());
        canvas.painter.rect(rect, 12, team.colour, (2.0, INK), StrokeKind::Inside);
        canvas.write(
            &name,
            NAME.coloured(team.contrast).left(),
            rect.left_center() + vec2(8.0, 0.0),
        );
        let pill = rect.with_min_x(rect.right() - FATE_WIDTH).expand2(vec2(0.0, 1.0));
        if shown.spectacle().runners()[index].fate.is_some() && shown.shown_fate(index).is_none() {
            canvas.painter.rect(pill, 12, MARBLE, (2.0, INK), StrokeKind::Inside);
            canvas.write("?", TextStyle::BODY, pill.center());
        }
        if let Some((fate, age)) = shown.shown_fate(index) {
            canvas.zoomed(pill.center(), easing::back_out((age / POP).min(1.0)).max(0.05), || {
                draw_fate(canvas, fate, pill)
            });
        }
    }
}

/// The place nearest to just above the `head` that is clear of all that is `taken`.
fn free_place(head: Pos2, size: Vec2, taken: &[Rect]) -> Rect {
    const WAYS: [Vec2; 7] = [
        vec2(0.0, -1.0),
        vec2(-1.0, -0.6),
        vec2(1.0, -0.6),
        vec2(-1.4, 0.0),
        vec2(1.4, 0.0),
        vec2(-1.2, 0.6),
        vec2(1.2, 0.6),
    ];
    let above = Align2::CENTER_BOTTOM.anchor_size(head - vec2(0.0, 3.0), size);
    let mut places =
        (0..40_u8).flat_map(|step| WAYS.map(|way| above.translate(way * 6.0 * f32::from(step))));
    places.find(|place| taken.iter().all(|other| !other.intersects(*place))).unwrap_or(above)
}

fn change(canvas: &Canvas, fate: Fate) -> String {
    canvas.content.wording().change(Value::flat(fate.favour()))
}

fn draw_fate(canvas: &Canvas, fate: Fate, rect: Rect) {
    let (icon, fill, colour): (_, Color32, _) = match fate {
        Fate::Ignored => ("arena/dust", palette::WELL, palette::QUIET),
        Fate::Spared => ("arena/helmet", MARBLE, INK),
        Fate::Died(_) => ("icon/skull", palette::DEEP_RED, MARBLE),
        Fate::FelledHim(_) => ("icon/crown", GOLD, INK),
        Fate::Dared(_) | Fate::Helped(_) => ("icon/coin", palette::DEEP_LAUREL, MARBLE),
    };
    canvas.painter.rect(rect, 12, fill, (2.0, INK), StrokeKind::Inside);
    canvas.icon(icon, 22, rect.left_center() + vec2(15.0, 0.0));
    let figure = if fate.favour() == 0 { 0.to_string() } else { change(canvas, fate) };
    canvas.write(
        &figure,
        TextStyle::new(18.0, colour).within(32.0),
        rect.right_center() - vec2(19.0, 0.0),
    );
}
