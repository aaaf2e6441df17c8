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
        kit::{Canvas, CanvasParam, Focus, Layout, Size, TextStyle, side_in},
        results_menu,
    },
    view::palette::{self, INK, MARBLE, QUIET},
};

const TABLE_WIDTH: Size = Size::fixed(800.0);
const BAND: Size = Size::between(52.0, 84.0);
const ROW: Size = Size::between(34.0, 126.0);
const PLACE_WIDTH: Size = Size::fixed(64.0);
const PORTRAIT_WIDTH: Size = Size::fixed(96.0);
const FIGURE_WIDTH: Size = Size::fixed(134.0);
const FIGURE: TextStyle = TextStyle::new(26.0, INK);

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
    results_menu::menu(&canvas.for_menu(), &mut focus, Game::Classic, Purpose::Own);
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
    results_menu::menu(&canvas.for_menu(), &mut focus, Game::Spectacle, *purpose);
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
    let canvas = &canvas.for_menu();
    let list = ROW.repeated(lines.len(), Size::SMALL_GAP);
    let height = BAND + Size::WIDE_GAP + Size::LINE + list + Size::WIDE_GAP + Size::GAP;
    let [_, room] = results_menu::room_above(canvas).rows(Size::NO_GAP, [Size::GAP, Size::FILL]);
    let [band, inside] =
        canvas.card(room.narrowed(TABLE_WIDTH).shortened(height), BAND, palette::PURPLE);
    canvas.band_title(heading, palette::GOLD, band.flanked()[1]);

    let [header, list] = inside.rows(Size::SMALL_GAP, [Size::LINE, Size::FILL]);
    let [_, _, _, headings @ ..] = cells(header);
    for (id, cell) in columns.into_iter().zip(headings) {
        canvas.label(&canvas.text.get(id), TextStyle::SMALL.coloured(QUIET), cell);
    }
    for (line, row) in lines.iter().zip(list.equal_rows(Size::SMALL_GAP, ROW, lines.len())) {
        let cheers = line.place == 1 && is_triumph;
        canvas.well(
            row,
            if cheers { palette::GOLD.lerp_to_gamma(MARBLE, 0.35) } else { palette::WELL },
        );
        let [place, portrait, name, numbers @ ..] = cells(row);
        if lines.len() > 1 {
            let rank = canvas.text.format("place", [("place", line.place.into())]);
            canvas.label(&rank, TextStyle::NAME, place);
        }
        let pose = if cheers { "arena/challenger_cheer" } else { "arena/challenger_stand" };
        let portrait = portrait.scale_from_center2(vec2(1.0, 0.82));
        figures::challenger(canvas, line.chef, pose, side_in(portrait), portrait.center_bottom());
        canvas.label(&line.name, TextStyle::NAME.left(), name);
        for (figure, cell) in line.figures.iter().zip(numbers) {
            canvas.label(figure, FIGURE, cell);
        }
    }
}

fn cells(row: Rect) -> [Rect; 6] {
    let widths =
        [PLACE_WIDTH, PORTRAIT_WIDTH, Size::FILL, FIGURE_WIDTH, FIGURE_WIDTH, FIGURE_WIDTH];
    row.columns(Size::SMALL_GAP, widths)
}
