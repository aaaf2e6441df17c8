//! Spectacle in play.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, vec2},
};

use super::{
    figures,
    scoreboard::{draw_round, draw_rules, draw_scores, name},
    stadium::{self, Sand},
    tells,
};
use crate::{
    content::{TICKS_PER_SECOND, duel::Value},
    input::Button,
    replay::Game,
    seats::SeatId,
    session::{MatchContext, games::spectacle::SpectacleView, showing},
    sim::arena::{Fate, Gladiator, RoundPhase, Runner},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Prompt, TextStyle},
        kitchen::chef_tag,
    },
    view::palette::{self, GOLD, MARBLE},
};

const SIDE: u32 = 66;
/// The seconds that the gladiator takes to appear, before anybody's fate shows.
const ENTRANCE: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(showing(Game::Spectacle)),
    );
}

fn draw(mut canvas_param: CanvasParam, view: Res<SpectacleView>, context: MatchContext) {
    let (canvas, spectacle) = (canvas_param.canvas(), view.spectacle());
    let (tuning, seconds) =
        (spectacle.tuning(), spectacle.ticks() as f32 / TICKS_PER_SECOND as f32);
    let sand = Sand::new(&canvas, tuning.ring.size);
    let revealed =
        if let RoundPhase::Reveal(gladiator) = spectacle.act() { Some(gladiator) } else { None };
    let shows_fates =
        spectacle.act() == RoundPhase::Over || (revealed.is_some() && seconds > ENTRANCE);
    stadium::draw(&canvas, sand, if shows_fates { 1.0 } else { 0.1 });

    let has_tells = spectacle.act() == RoundPhase::Countdown && view.prelude == 0;
    let progress = (seconds / ENTRANCE).min(1.0);
    if has_tells {
        tells::draw(&canvas, sand, spectacle, tells::FRESH..f32::INFINITY);
    }
    revealed.inspect(|&gladiator| draw_reach(&canvas, sand, &view, gladiator, progress));
    // A new round deals new places, which nobody slides to.
    let blend = if spectacle.ticks() == 0 { 1.0 } else { context.blend().into() };
    let mut cast: Vec<_> = (0..)
        .zip(spectacle.runners())
        .map(|(seat, runner)| {
            (view.seats[seat], runner, sand.point(view.previous[seat].lerp(runner.at, blend)))
        })
        .collect();
    cast.sort_by(|a, b| a.2.y.total_cmp(&b.2.y));
    // The gladiator is drawn over everybody but whoever has felled him.
    let has_felled =
        |runner: &Runner| shows_fates && matches!(runner.fate, Some(Fate::FelledHim(_)));
    let (victors, others): (Vec<_>, Vec<_>) =
        cast.iter().partition(|(_, runner, _)| has_felled(runner));
    let draw_all = |group: &[&(SeatId, &Runner, Pos2)]| {
        group.iter().for_each(|&&(chef, runner, feet)| {
            draw_runner(&canvas, chef, runner, runner.fate.filter(|_| shows_fates), feet)
        });
    };
    draw_all(&others);
    revealed.inspect(|&gladiator| {
        figures::gladiator(&canvas, sand, gladiator, !victors.is_empty(), 108, progress)
    });
    draw_all(&victors);
    if has_tells {
        tells::draw(&canvas, sand, spectacle, 0.0..tells::FRESH);
    }
    for &(chef, runner, feet) in &cast {
        chef_tag(&canvas, chef, context.seating(), feet - vec2(0.0, SIDE as f32 - 4.0));
        runner.fate.filter(|_| shows_fates).inspect(|&fate| draw_fate(&canvas, fate, feet));
    }

    draw_round(&canvas, &view);
    draw_scores(&canvas, &view, context.seating(), shows_fates);
    draw_rules(&canvas, canvas.area(16.0, 416.0, 244.0, 290.0));
    draw_call(&canvas, &view, &context, revealed.filter(|_| shows_fates));
}

fn draw_reach(
    canvas: &Canvas,
    sand: Sand,
    view: &SpectacleView,
    gladiator: Gladiator,
    progress: f32,
) {
    let tuning = view.spectacle().tuning();
    for band in (1..=tuning.daring_bands).filter(|_| gladiator.attacks) {
        let radius =
            sand.length(tuning.ring.reach + f64::from(band) * tuning.daring_band_width) * progress;
        canvas.clipped(sand.rect).painter.circle(
            sand.point(gladiator.at),
            radius,
            GOLD.gamma_multiply(0.2),
            (1.5, palette::WOOD),
        );
    }
    figures::reach(canvas, sand, gladiator, tuning.ring.reach, progress);
}

fn draw_runner(canvas: &Canvas, chef: SeatId, runner: &Runner, fate: Option<Fate>, feet: Pos2) {
    let pose = match fate {
        Some(Fate::Died(_)) => "arena/challenger_down",
        Some(Fate::Dared(_) | Fate::FelledHim(_) | Fate::Helped(_)) => "arena/challenger_cheer",
        Some(Fate::Spared) => "arena/challenger_scared",
        None if runner.is_reeling() || runner.fate.is_some() => "arena/challenger_scared",
        None if runner.is_moving || runner.is_dashing() => "arena/challenger_run",
        Some(Fate::Ignored) | None => "arena/challenger_stand",
    };
    let lean = match () {
        () if runner.is_reeling() => 0.5 * canvas.wave(30.0, 0.0),
        () if runner.is_dashing() => 0.45,
        () => 0.1 * f32::from(runner.is_moving) * canvas.wave(18.0, chef.0.into()),
    };
    canvas.mirrored(runner.facing.x < 0.0, feet, || {
        canvas.tilted(feet, lean, || figures::challenger(canvas, chef, pose, SIDE, feet))
    });
    if runner.helmets > 0 || fate == Some(Fate::Spared) {
        canvas.icon("arena/helmet", 30, feet + vec2(24.0, -50.0));
    }
    if runner.is_reeling() {
        canvas.icon("effect/star", 26, feet - vec2(20.0, 54.0));
    }
}

fn draw_fate(canvas: &Canvas, fate: Fate, feet: Pos2) {
    let change = canvas.content.wording().change(Value::flat(fate.favour()));
    let (label, size, colour) = match fate {
        Fate::Ignored => return,
        Fate::Spared => (canvas.text.get("fate-spared"), 20.0, MARBLE),
        Fate::Died(_) => (change, 26.0, palette::RED),
        Fate::FelledHim(_) => (change, 38.0, GOLD),
        Fate::Dared(_) | Fate::Helped(_) => (change, 26.0, GOLD),
    };
    canvas.write(&label, TextStyle::new(size, colour).outlined(), feet + vec2(0.0, 14.0));
}

/// Draws the announcement before the first round, and once the gladiator is seen.
fn draw_call(
    canvas: &Canvas,
    view: &SpectacleView,
    context: &MatchContext,
    revealed: Option<Gladiator>,
) {
    let seating = context.seating();
    let fates = || {
        view.seats
            .iter()
            .zip(view.spectacle().runners())
            .filter_map(|(&chef, runner)| Some((chef, runner.fate?)))
    };
    let (call, detail, colour) = match revealed {
        None if view.prelude > 0 => {
            (canvas.text.get("spectacle-ready"), String::new(), palette::PURPLE)
        }
        None if context.playback.is_some() => return,
        None => {
            let people: Vec<_> = seating
                .people()
                .map(|(_, person)| [Prompt::on(person.device, Button::Grab)])
                .take(2)
                .collect();
            for (prompt, y) in people.iter().zip([654.0, 690.0]) {
                canvas.painter.rect_filled(
                    canvas.area(1120.0, y - 17.0, 148.0, 34.0),
                    17,
                    palette::DARK_PANEL,
                );
                canvas.prompt(
                    prompt,
                    &canvas.text.get("spectacle-shove"),
                    TextStyle::new(18.0, MARBLE).within(92.0),
                    canvas.at(1130.0, y),
                );
            }
            return;
        }
        Some(Gladiator { attacks: true, .. }) => {
            let fallen = fates().filter(|(_, fate)| matches!(fate, Fate::Died(_))).count();
            (
                canvas.text.get("spectacle-attack"),
                canvas.text.format("spectacle-fallen", [("count", fallen.into())]),
                palette::RED,
            )
        }
        Some(_) => match fates().find(|(_, fate)| matches!(fate, Fate::FelledHim(_))) {
            Some((chef, _)) => {
                (canvas.text.get("spectacle-felled"), name(canvas, chef, seating), palette::LAUREL)
            }
            None => (
                canvas.text.get("spectacle-slept"),
                canvas.text.get("spectacle-nobody-near"),
                palette::LAUREL,
            ),
        },
    };
    stadium::ribbon(canvas, canvas.at(640.0, 42.0), &call, &detail, colour);
}
