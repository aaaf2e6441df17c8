//! Classic in play.

use bevy::{
    math::DVec2,
    prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, State},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, Shape, Vec2, vec2},
};

use super::{
    figures,
    spot::draw_controls,
    stadium::{self, Sand},
};
use crate::{
    replay::Game,
    seats::{PAIR, SeatId, TEAMS},
    session::{
        Chosen,
        games::classic::{ClassicIntent, ClassicPhase, ClassicView},
        play::Pause,
        showing,
    },
    sim::arena::{Outcome, Round, Tally},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, TextStyle},
    },
    view::palette::{self, INK, MARBLE, QUIET},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(showing(Game::Classic)),
    );
}

/// The seat whose looks a player gets. The first four players get a colour each.
pub(super) fn seat(player: usize) -> SeatId {
    SeatId((player % TEAMS * PAIR + player / TEAMS) as u8)
}

fn draw(
    mut canvas_param: CanvasParam,
    view: Res<ClassicView>,
    phase: Option<Res<State<Pause>>>,
    mut focus: ResMut<Focus>,
    mut chosen: MessageWriter<Chosen>,
) {
    let canvas = canvas_param.canvas();
    let sand = Sand::new(&canvas, view.game().ring().size);
    let excitement = match view.scene {
        ClassicPhase::Choosing => 0.25,
        ClassicPhase::Waiting(_) => 0.0,
        ClassicPhase::Outcome(Round { outcome: Outcome::Escaped, .. })
        | ClassicPhase::Revealing(_) => 0.45,
        ClassicPhase::Outcome(_) => 1.0,
    };
    stadium::draw(&canvas, sand, excitement);
    draw_scene(&canvas, sand, &view);
    draw_rounds(&canvas, &view);
    draw_tally(&canvas, &view);
    let rows = [("icon/tick", "escape"), ("icon/skull", "death"), ("icon/coin", "win")];
    let rows = rows.map(|(icon, case)| {
        (
            icon,
            canvas.text.get(&format!("legend-{case}")),
            canvas.text.get(&format!("legend-{case}-result")),
        )
    });
    stadium::legend(&canvas, canvas.area(16.0, 576.0, 224.0, 130.0), &rows);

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
    if let Some(point) = pointer.filter(|&point| sand.rect.expand(24.0).contains(point)) {
        chosen.write(Chosen {
            intent: ClassicIntent::Point((sand.spot(point) * 100.0).round().as_ivec2()).into(),
            by: None,
        });
    }
    draw_controls(&canvas, sand, &view, &mut focus);
}

fn draw_scene(canvas: &Canvas, sand: Sand, view: &ClassicView) {
    let (chef, reach) = (seat(view.player), view.game().ring().reach);
    let (round, progress) = match view.scene {
        ClassicPhase::Choosing => {
            return figures::challenger(
                canvas,
                chef,
                "arena/challenger_stand",
                96,
                sand.point(view.marker),
            );
        }
        ClassicPhase::Waiting(round) => {
            let tremble = vec2(2.0 * canvas.wave(45.0, 0.0), 0.0);
            figures::challenger(
                canvas,
                chef,
                "arena/challenger_scared",
                96,
                sand.point(round.spot) + tremble,
            );
            return stadium::ribbon(
                canvas,
                ribbon_place(canvas, sand, &[round.spot]),
                &canvas.text.get("classic-wait"),
                "",
                palette::PURPLE,
            );
        }
        ClassicPhase::Revealing(round) => (round, view.seconds / ClassicView::REVEAL),
        ClassicPhase::Outcome(round) => (round, 1.0),
    };
    let is_decided = matches!(view.scene, ClassicPhase::Outcome(_));
    let (pose, verdict, colour) = match round.outcome {
        Outcome::Escaped => ("arena/challenger_scared", "classic-escaped", palette::LAUREL),
        Outcome::Died => ("arena/challenger_down", "classic-died", palette::RED),
        Outcome::FelledHim => ("arena/challenger_cheer", "classic-won", palette::MOTIVATION),
    };
    figures::reach(canvas, sand, round.gladiator, reach, progress.min(1.0));
    let ends = [round.gladiator.at, round.spot].map(|spot| sand.point(spot));
    canvas.painter.extend(Shape::dotted_line(&ends, INK, 9.0, 2.0));
    figures::gladiator(
        canvas,
        sand,
        round.gladiator,
        is_decided && round.outcome == Outcome::FelledHim,
        132,
        progress.min(1.0),
    );
    figures::challenger(
        canvas,
        chef,
        if is_decided { pose } else { "arena/challenger_scared" },
        96,
        ends[1],
    );
    if is_decided {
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
                ("distance", stadium::metres(canvas, shown).into()),
                ("reach", stadium::metres(canvas, reach).into()),
            ],
        );
        stadium::ribbon(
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
    let is_taken = spots.iter().any(|&spot| sand.point(spot).y > sand.rect.bottom() - 84.0);
    canvas.at(640.0, if is_taken { 42.0 } else { 660.0 })
}

/// Draws the results of the ten rounds around the present one.
fn draw_rounds(canvas: &Canvas, view: &ClassicView) {
    let (rect, shown, rounds) =
        (canvas.area(16.0, 14.0, 224.0, 178.0), view.rounds_shown(), view.game().ring().rounds);
    let current = shown.len() - usize::from(matches!(view.scene, ClassicPhase::Outcome(_)));
    stadium::round_panel(canvas, rect, current + 1, rounds);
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

pub(super) fn name(canvas: &Canvas, view: &ClassicView, player: usize) -> String {
    if view.has_bot() {
        canvas.text.get("arena-bot")
    } else {
        canvas.text.format("player", [("number", (player + 1).into())])
    }
}

fn draw_tally(canvas: &Canvas, view: &ClassicView) {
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
        let (rect, team) =
            (canvas.area(16.0, 204.0, 224.0, 60.0), palette::team(seat(view.player).team()));
        canvas.panel(rect, team.colour);
        canvas.icon(team.emblem, 36, rect.left_center() + vec2(32.0, -2.0));
        canvas.write(
            &name(canvas, view, view.player),
            TextStyle::new(26.0, team.contrast).left().within(156.0),
            rect.left_center() + vec2(58.0, -2.0),
        );
    }
}
