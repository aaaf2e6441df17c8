//! After the arena: who did best, and how.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::classic;
use crate::{
    replay::Game,
    seats::{SeatId, TeamId},
    session::{
        Screen,
        games::{classic::ClassicView, spectacle::SpectacleView},
        play::{Purpose, Seating},
    },
    sim::{festival::arena_score, ranking},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Size, TextStyle},
        results_menu,
    },
    view::{
        Pose,
        palette::{self, INK, MARBLE, QUIET},
    },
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

fn draw_classic(
    mut canvas_param: CanvasParam,
    turns: Res<ClassicView>,
    seating: Res<Seating>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    let tallies: Vec<_> = turns.games.iter().map(|game| game.tally()).enumerate().collect();
    let lines = ranking(&tallies, |(_, tally)| tally.merit()).into_iter().map(
        |(place, &(player, tally))| {
            let felled = canvas
                .text
                .format("classic-felled-in", [("rounds", (tally.wins * tally.rounds).into())]);
            Line {
                place,
                chef: ClassicView::seat(player, &seating),
                name: classic::name(&canvas, &seating, player),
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
        &seating,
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
    let (mut cast, favours) = (show.cast().collect::<Vec<_>>(), show.favours());
    let team_score =
        |seat: SeatId| show.format.map(|format| arena_score(format, seat.team(), &favours));
    cast.sort_by_key(|&(seat, runner)| (show.format.map(|_| seat.team()), -runner.favour));
    let lines = ranking(&cast, |&(seat, runner)| team_score(seat).unwrap_or(runner.favour))
        .into_iter()
        .map(|(place, &(chef, runner))| {
            // Between teams, a place is the team's.
            let ahead = TeamId::all().filter(|&team| {
                cast.iter()
                    .any(|&(other, _)| other.team() == team && team_score(other) > team_score(chef))
            });
            Line {
                place: if show.format.is_some() { 1 + ahead.count() } else { place },
                chef,
                name: canvas.text.seat_name(chef, &seating),
                figures: [
                    runner.kills.to_string(),
                    runner.deaths.to_string(),
                    runner.favour.to_string(),
                ],
            }
        });
    let lines: Vec<Line> = lines.collect();
    let mut first = lines.iter().filter(|line| line.place == 1).map(|line| line.chef.team());
    let heading = match first.next() {
        Some(team) if show.format.is_some() && first.all(|other| other == team) => {
            canvas.text.format("results-winner", [("team", canvas.text.team_name(team).into())])
        }
        _ => winner(&canvas, &lines),
    };
    draw_table(
        &canvas,
        &heading,
        ["spectacle-kills", "spectacle-deaths", "spectacle-favour"],
        &lines,
        &seating,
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
    seating: &Seating,
    is_triumph: bool,
) {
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
        canvas.portrait(
            line.chef,
            seating,
            if cheers { Pose::Cheer } else { Pose::Front },
            portrait,
        );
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
