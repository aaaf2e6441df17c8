//! Classic in play.

use bevy::{
    math::DVec2,
    prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, State},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, Rect, Shape, Vec2, vec2},
};

use super::{panels, sand, spot::draw_controls};
use crate::{
    replay::Game,
    session::{
        Chosen, MatchContext,
        games::classic::{ClassicIntent, ClassicPhase, ClassicView},
        play::{Pause, Seating},
        showing,
    },
    sim::arena::{Outcome, Tally},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, TextStyle},
    },
    view::{
        arena::Sand,
        palette::{self, INK, MARBLE, QUIET},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(showing(Game::Classic)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    view: Res<ClassicView>,
    context: MatchContext,
    phase: Option<Res<State<Pause>>>,
    mut focus: ResMut<Focus>,
    mut chosen: MessageWriter<Chosen>,
) {
    let canvas = canvas_param.canvas();
    let sand = Sand(view.game().ring().size);
    sand::draw_ruler(&canvas, sand);
    draw_scene(&canvas, sand, &view);
    draw_rounds(&canvas, &view);
    draw_tally(&canvas, &view, context.seating());
    let rows = [("icon/tick", "escape"), ("icon/skull", "death"), ("icon/coin", "win")];
    let rows = rows.map(|(icon, case)| {
        (
            icon,
            canvas.text.get(&format!("legend-{case}")),
            canvas.text.get(&format!("legend-{case}-result")),
        )
    });
    panels::legend(&canvas, canvas.area(16.0, 576.0, 224.0, 130.0), &rows);

    // A replay has no pause state, and controls of its own.
    if phase.is_none_or(|phase| **phase != Pause::Running) {
        return;
    }
    // Only over the sand, so that the mouse can go to a button and leave the marker where it is.
    let pointer = canvas.painter.ctx().input(|input| {
        input
            .pointer
            .latest_pos()
            .filter(|_| input.pointer.delta() != Vec2::ZERO || input.pointer.primary_pressed())
    });
    if let Some(point) = pointer.filter(|&point| sand::rect(&canvas).expand(24.0).contains(point)) {
        chosen.write(Chosen {
            intent: ClassicIntent::Point(
                (sand::spot(&canvas, sand, point) * 100.0).round().as_ivec2(),
            )
            .into(),
            by: None,
        });
    }
    draw_controls(&canvas, &view, &mut focus);
}

/// Draws what is said of the round. Its figures are sprites.
fn draw_scene(canvas: &Canvas, sand: Sand, view: &ClassicView) {
    let reach = view.game().ring().reach;
    if let ClassicPhase::Waiting(round) = view.scene {
        let place = ribbon_place(canvas, sand, &[round.spot]);
        panels::ribbon(canvas, place, &canvas.text.get("classic-wait"), "", palette::PURPLE);
    } else if let ClassicPhase::Outcome(round) = view.scene {
        let (verdict, colour) = match round.outcome {
            Outcome::Escaped => ("classic-escaped", palette::LAUREL),
            Outcome::Died => ("classic-died", palette::RED),
            Outcome::FelledHim => ("classic-won", palette::MOTIVATION),
        };
        let ends = [round.gladiator.at, round.spot].map(|spot| sand::point(canvas, sand, spot));
        canvas.painter.extend(Shape::dotted_line(&ends, INK, 9.0, 2.0));
        let (mood, fill) = if round.gladiator.attacks {
            ("mood-attacking", palette::DEEP_RED)
        } else {
            ("mood-resting", palette::DEEP_LAUREL)
        };
        canvas.tag(&canvas.text.get(mood), fill, MARBLE, |size| {
            Rect::from_center_size(ends[0] + vec2(0.0, 40.0), size)
        });
        let distance = round.gladiator.distance(round.spot);
        // Rounded away from the edge, so that the figure never contradicts the verdict.
        let shown = if round.outcome == Outcome::Escaped {
            (distance * 100.0).ceil()
        } else {
            (distance * 100.0).floor()
        } / 100.0;
        let id = if round.outcome == Outcome::Escaped {
            "classic-out-of-reach"
        } else {
            "classic-in-reach"
        };
        let detail = canvas.text.format(
            id,
            [
                ("distance", sand::metres(canvas, shown).into()),
                ("reach", sand::metres(canvas, reach).into()),
            ],
        );
        panels::ribbon(
            canvas,
            ribbon_place(canvas, sand, &[round.spot, round.gladiator.at]),
            &canvas.text.get(verdict),
            &detail,
            colour,
        );
    }
}

/// Where the ribbon goes: at the bottom, or at the top if somebody stands there.
fn ribbon_place(canvas: &Canvas, sand: Sand, spots: &[DVec2]) -> Pos2 {
    let is_taken = spots
        .iter()
        .any(|&spot| sand::point(canvas, sand, spot).y > sand::rect(canvas).bottom() - 84.0);
    canvas.at(640.0, if is_taken { 42.0 } else { 660.0 })
}

/// Draws the results of the ten rounds around the present one.
fn draw_rounds(canvas: &Canvas, view: &ClassicView) {
    let (rect, shown, rounds) =
        (canvas.area(16.0, 14.0, 224.0, 178.0), view.rounds_shown(), view.game().ring().rounds);
    let current = shown.len() - usize::from(matches!(view.scene, ClassicPhase::Outcome(_)));
    panels::round_panel(canvas, rect, current + 1, rounds);
    for index in (current / 10 * 10..rounds as usize).take(10) {
        let centre = rect.min
            + vec2(30.0 + 41.0 * (index % 5) as f32, 89.0 + 48.0 * (index % 10 / 5) as f32);
        if index == current {
            canvas.painter.circle(centre, 20.0, palette::GOLD, (2.0, INK));
        }
        match shown.get(index) {
            Some(round) => canvas.icon(icon(round.outcome), 34, centre),
            None => {
                canvas.painter.circle_filled(centre, 16.0, palette::WELL);
                canvas.write(&(index + 1).to_string(), TextStyle::new(15.0, QUIET), centre);
            }
        }
    }
}

fn icon(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Escaped => "icon/tick",
        Outcome::Died => "icon/skull",
        Outcome::FelledHim => "icon/coin",
    }
}

pub(super) fn name(canvas: &Canvas, seating: &Seating, player: usize) -> String {
    let person = seating.in_order().get(player).map(|&(_, person)| person);
    person.map_or_else(|| canvas.text.get("arena-bot"), |person| canvas.text.person_name(person))
}

fn draw_tally(canvas: &Canvas, view: &ClassicView, seating: &Seating) {
    let tally = Tally::of(view.rounds_shown());
    let rows = [
        ("icon/laurel", "arena-survivors", tally.survivors, palette::DEEP_LAUREL),
        ("icon/skull", "arena-victims", tally.victims, palette::DEEP_RED),
    ];
    for ((icon, label, count, colour), top) in rows.into_iter().zip([14.0, 108.0]) {
        let rect = canvas.area(1040.0, top, 224.0, 84.0);
        canvas.panel(rect, MARBLE);
        canvas.painter.circle_filled(rect.left_center() + vec2(42.0, -2.0), 30.0, palette::WELL);
        canvas.icon(icon, 48, rect.left_center() + vec2(42.0, -2.0));
        canvas.say(
            label,
            TextStyle::new(18.0, INK).left().within(90.0),
            rect.left_center() + vec2(80.0, -2.0),
        );
        canvas.write(
            &count.to_string(),
            TextStyle::new(38.0, colour).right().within(46.0),
            rect.right_center() - vec2(12.0, 2.0),
        );
    }
    if view.games.len() > 1 {
        let (rect, team) = (
            canvas.area(16.0, 204.0, 224.0, 60.0),
            palette::team(ClassicView::seat(view.player, seating).team()),
        );
        canvas.panel(rect, team.colour);
        canvas.icon(team.emblem, 36, rect.left_center() + vec2(32.0, -2.0));
        canvas.write(
            &name(canvas, seating, view.player),
            TextStyle::new(26.0, team.contrast).left().within(156.0),
            rect.left_center() + vec2(58.0, -2.0),
        );
    }
}
