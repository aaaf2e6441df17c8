//! After the arena: who did best, and how.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{classic, figures, scoreboard, stadium};
use crate::{
    replay::Game,
    seats::SeatId,
    session::{
        Screen,
        games::{classic::ClassicView, spectacle::SpectacleView},
        play::{Purpose, Seating},
    },
    sim::ranking,
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, TextStyle},
        results_menu,
    },
    view::palette::{self, INK, MARBLE, QUIET},
};

pub(super) fn plugin(app: &mut App) {
    let screens = (
        draw_classic.run_if(in_state(Screen::ClassicResults)),
        draw_spectacle.run_if(in_state(Screen::SpectacleResults)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Screen));
}

struct Line {
    place: usize,
    chef: SeatId,
    name: String,
    figures: [String; 3],
}

fn draw_classic(mut canvas_param: CanvasParam, turns: Res<ClassicView>, mut focus: ResMut<Focus>) {
    let canvas = canvas_param.canvas();
    let tallies: Vec<_> = turns.games.iter().map(|game| game.tally()).enumerate().collect();
    let lines = ranking(&tallies, |(_, tally)| tally.merit()).into_iter().map(
        |(place, &(player, tally))| {
            let felled = canvas
                .text
                .format("classic-felled-in", [("rounds", (tally.wins * tally.rounds).into())]);
            Line {
                place,
                chef: classic::seat(player),
                name: classic::name(&canvas, &turns, player),
                figures: [tally.survivors.to_string(), tally.victims.to_string(), felled],
            }
        },
    );
    let lines: Vec<Line> = lines.collect();
    let heading = match tallies[..] {
        [(_, alone)] => canvas.text.format(
            "classic-verdict",
            [("wins", alone.wins.into()), ("rounds", alone.rounds.into())],
        ),
        _ => winner(&canvas, &lines),
    };
    let has_won = tallies.len() > 1 || tallies[0].1.wins > 0;
    draw_table(
        &canvas,
        &heading,
        ["arena-survivors", "arena-victims", "classic-felled"],
        &lines,
        has_won,
    );
    results_menu::menu(&canvas, &mut focus, Game::Classic, Purpose::Own);
}

fn draw_spectacle(
    mut canvas_param: CanvasParam,
    show: Res<SpectacleView>,
    seating: Res<Seating>,
    purpose: Res<Purpose>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    let cast: Vec<_> = show.seats.iter().copied().zip(show.spectacle().runners()).collect();
    let lines =
        ranking(&cast, |(_, runner)| runner.favour).into_iter().map(|(place, &(chef, runner))| {
            Line {
                place,
                chef,
                name: scoreboard::name(&canvas, chef, &seating),
                figures: [
                    runner.kills.to_string(),
                    runner.deaths.to_string(),
                    runner.favour.to_string(),
                ],
            }
        });
    let lines: Vec<Line> = lines.collect();
    draw_table(
        &canvas,
        &winner(&canvas, &lines),
        ["spectacle-kills", "spectacle-deaths", "spectacle-favour"],
        &lines,
        true,
    );
    results_menu::menu(&canvas, &mut focus, Game::Spectacle, *purpose);
}

fn winner(canvas: &Canvas, lines: &[Line]) -> String {
    match lines {
        [_, Line { place: 1, .. }, ..] | [] => canvas.text.get("results-tie"),
        [first, ..] => canvas.text.format("verdict-wins", [("name", first.name.as_str().into())]),
    }
}

/// Those in first place cheer, if there `is_triumph`.
fn draw_table(
    canvas: &Canvas,
    heading: &str,
    columns: [&str; 3],
    lines: &[Line],
    is_triumph: bool,
) {
    stadium::draw(canvas, stadium::Sand::new(canvas, canvas.content.arena.classic.size), 1.0);
    let pitch = (430.0 / lines.len() as f32).min(130.0).floor();
    let height = 142.0 + pitch * lines.len() as f32;
    let rect = canvas.area(240.0, (618.0 - height).min(190.0), 800.0, height);
    let band = canvas.banded_panel(rect, 84.0, palette::PURPLE);
    canvas.write(
        heading,
        TextStyle::new(42.0, palette::GOLD).outlined().within(750.0),
        band.center(),
    );
    let column = |index: usize| rect.left() + 420.0 + 140.0 * index as f32;
    for (index, label) in columns.into_iter().enumerate() {
        canvas.say(
            label,
            TextStyle::new(16.0, QUIET).within(134.0),
            [column(index), band.bottom() + 22.0].into(),
        );
    }
    for (row, line) in lines.iter().enumerate() {
        let strip = Rect::from_min_size(
            band.left_bottom() + vec2(14.0, 42.0 + pitch * row as f32),
            vec2(772.0, pitch - 4.0),
        );
        let cheers = line.place == 1 && is_triumph;
        canvas.painter.rect_filled(
            strip,
            10,
            if cheers { palette::GOLD.lerp_to_gamma(MARBLE, 0.35) } else { palette::WELL },
        );
        if lines.len() > 1 {
            canvas.write(
                &canvas.text.format("place", [("place", line.place.into())]),
                TextStyle::new(22.0, INK).within(56.0),
                strip.left_center() + vec2(34.0, 0.0),
            );
        }
        let pose = if cheers { "arena/challenger_cheer" } else { "arena/challenger_stand" };
        figures::challenger(
            canvas,
            line.chef,
            pose,
            (pitch * 0.82) as u32,
            strip.left_bottom() + vec2(112.0, -0.12 * pitch),
        );
        canvas.write(
            &line.name,
            TextStyle::new(22.0, INK).left().within(170.0),
            strip.left_center() + vec2(168.0, 0.0),
        );
        for (index, figure) in line.figures.iter().enumerate() {
            canvas.write(
                figure,
                TextStyle::new(26.0, INK).within(134.0),
                [column(index), strip.center().y].into(),
            );
        }
    }
}
