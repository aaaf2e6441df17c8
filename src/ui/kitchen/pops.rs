//! Words that pop up: points won and lost, and the calls that begin and end a match.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::Overlay;
use crate::{
    content::{Cell, TICKS_PER_SECOND, Ticks},
    replay::Game,
    seats::TeamId,
    session::{SessionSystems, games::kitchen::KitchenView, showing},
    sim::kitchen::KitchenEvent,
    ui::kit::{Canvas, CanvasParam, TextStyle},
    view::{
        kitchen::{MatchEntity, Pane, cell_to_world},
        palette,
    },
};

const POP_SECONDS: f32 = 1.6;
const OPENING_CALL_SECONDS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn, age).in_set(SessionSystems::Show).run_if(showing(Game::Kitchen)),
    );
}

#[derive(Component)]
#[require(MatchEntity)]
pub(super) struct Pop {
    points: i32,
    team: TeamId,
    from: Cell,
    life: Timer,
}

fn spawn(mut events: MessageReader<KitchenEvent>, mut commands: Commands) {
    for &event in events.read() {
        let (team, points, from) = match event {
            KitchenEvent::Served { chef, points, cell, .. } => (chef.team(), points, cell),
            KitchenEvent::Fined { team, points, cell } => (team, points, cell),
            _ => continue,
        };
        commands.spawn(Pop {
            points,
            team,
            from,
            life: Timer::from_seconds(POP_SECONDS, TimerMode::Once),
        });
    }
}

fn age(time: Res<Time>, mut pops: Query<(Entity, &mut Pop)>, mut commands: Commands) {
    for (entity, mut pop) in &mut pops {
        if pop.life.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

pub(super) fn draw(mut canvas_param: CanvasParam, pops: Query<&Pop>, panes: Query<&Pane>) {
    let canvas = canvas_param.canvas();
    for overlay in Overlay::all(&canvas, &panes) {
        for pop in pops.iter().filter(|pop| overlay.shows(pop.from)) {
            let age = pop.life.fraction();
            let start = overlay.fit(overlay.at(cell_to_world(pop.from)), vec2(140.0, 140.0));
            let centre =
                start + vec2(16.0, -46.0 * EaseFunction::BackOut.sample_clamped(2.5 * age));
            let canvas = overlay.canvas.faded((5.0 * (1.0 - age)).min(1.0));
            let text = canvas.write(
                &format!("{:+}", pop.points),
                TextStyle::new(36.0, if pop.points < 0 { palette::RED } else { palette::GOLD })
                    .outlined(),
                centre,
            );
            canvas.icon(palette::team(pop.team).emblem, 30, text.left_center() - vec2(20.0, 0.0));
        }
    }
}

pub(super) fn draw_start_and_end(mut canvas_param: CanvasParam, game: Res<KitchenView>) {
    let clock = game.frame().clock;
    if let Some(ticks) = game
        .countdown()
        .or(Some(clock.left()).filter(|left| (1..=KitchenView::LAST_COUNT).contains(left)))
    {
        return draw_count(&canvas_param.canvas(), ticks, game.countdown().is_some());
    }
    let opening_left = OPENING_CALL_SECONDS - clock.now as f32 / TICKS_PER_SECOND as f32;
    let (call, opacity) = if clock.is_over() {
        ("call-end", 1.0)
    } else {
        ("call-start", (4.0 * opening_left).min(1.0))
    };
    if opacity > 0.0 {
        let canvas = canvas_param.canvas().faded(opacity);
        canvas.say(
            call,
            TextStyle::new(96.0, palette::GOLD).outlined().within(1000.0),
            canvas.at(558.0, 410.0),
        );
    }
}

/// Draws a countdown's number. At a match's end it is faint, since play goes on beneath it.
fn draw_count(canvas: &Canvas, ticks: Ticks, is_opening: bool) {
    let (seconds, centre) = (ticks.div_ceil(TICKS_PER_SECOND), canvas.at(558.0, 410.0));
    let age = seconds as f32 - ticks as f32 / TICKS_PER_SECOND as f32;
    let canvas = canvas.faded(if is_opening { 1.0 } else { 0.7 * (1.0 - age) });
    let size = if canvas.options.reduced_motion {
        1.0
    } else {
        0.4 + 0.6 * EaseFunction::BackOut.sample_clamped(4.0 * age)
    };
    canvas.zoomed(centre, size, || {
        _ = canvas.write(
            &seconds.to_string(),
            TextStyle::new(170.0, palette::GOLD).outlined(),
            centre,
        )
    });
}
