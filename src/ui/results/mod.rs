//! After a match: the podium, the scores over time, and the awards.

mod awards;
mod chart;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, SystemCondition, in_state, not};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Vec2, vec2},
};

use super::{
    UiLayer, backdrop,
    kit::{Canvas, CanvasParam, Focus, Layout, Size, TextStyle, face, legible, side_in},
    kitchen::{chef_tag, failures, team_card},
    results_menu,
};
use crate::{
    replay::Game,
    seats::PAIR,
    session::{
        Screen,
        games::kitchen::KitchenView,
        play::{Purpose, Seating},
    },
    sim::kitchen::Score,
    view::{
        Art, Pose,
        palette::{self, INK},
    },
};

const VERDICT: Size = Size::between(44.0, 68.0);
const PODIUM: Size = Size::between(214.0, 338.0);
const PANELS: Size = Size::between(146.0, 194.0);
const CHART_WIDTH: Size = Size::between(420.0, 560.0);
const AWARDS_WIDTH: Size = Size::between(380.0, 416.0);
const STEP_WIDTH: Size = Size::between(196.0, 238.0);
/// How much lower each place's step is than the one before.
const STEP_DROP: Size = Size::between(5.0, 20.0);
const CHEF: Size = Size::between(46.0, 80.0);
/// The room over a chef for the tag that names its player.
const TAG_HEIGHT: f32 = 22.0;
/// The scale of a team's card from the kitchen.
const CARD_SCALE: Size = Size::between(0.85, 1.2);
/// What the score takes below that card's band, at a scale of 1.
const SCORE_HEIGHT: f32 = 48.0;
const COUNT: TextStyle = TextStyle::new(12.0, palette::MARBLE);
const COUNT_RADIUS: f32 = 9.0;
const DISHES: Size = Size::between(34.0, 46.0);
/// The kinds of dish that fit across a step.
const DISHES_SHOWN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Results).and_then(not(has_goals))),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    game: Res<KitchenView>,
    seating: Res<Seating>,
    purpose: Res<Purpose>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    backdrop::arena(&canvas);
    let [heading, podium] = draw_panels(&canvas, &game, &seating);
    let ranking = Score::ranking(&game.frame().scores);
    canvas.label(&verdict(&canvas, &ranking), TextStyle::HEADING, heading);

    let columns = podium.equal_columns(Size::GAP, STEP_WIDTH, ranking.len());
    for (column, &(place, score)) in columns.into_iter().zip(&ranking) {
        let drop = canvas.adapt(STEP_DROP) * (place - 1) as f32;
        let step = column.with_min_y(column.top() + TAG_HEIGHT + canvas.adapt(CHEF) + drop);
        draw_step(&canvas, &game, &seating, place, score, step);
    }
    results_menu::menu(&canvas, &mut focus, Game::Kitchen, *purpose);
}

/// A run condition: the match was co-operative, and so has no podium.
pub(super) fn has_goals(game: Option<Res<KitchenView>>) -> bool {
    game.is_some_and(|game| !game.goals().is_empty())
}

/// Draws the chart and the awards. Returns the places above them, of the verdict and of the podium.
pub(super) fn draw_panels(canvas: &Canvas, game: &KitchenView, seating: &Seating) -> [Rect; 2] {
    let [heading, podium, panels] =
        results_menu::room_above(canvas).rows(Size::GAP, [VERDICT, PODIUM, PANELS]);
    let [chart, awards] = panels.columns(Size::GAP, [CHART_WIDTH, AWARDS_WIDTH]);
    chart::draw(canvas, game, chart);
    awards::draw(canvas, game, seating, awards);
    [heading, podium]
}

fn verdict(canvas: &Canvas, ranking: &[(usize, Score)]) -> String {
    match ranking {
        [_, (1, _), ..] | [] => canvas.text.get("results-tie"),
        [(_, alone)] => canvas.text.format("results-together", [("points", alone.points.into())]),
        [(_, winner), ..] => {
            let team = canvas.text.team_name(winner.team);
            canvas.text.format("results-winner", [("team", team.into())])
        }
    }
}

fn draw_step(
    canvas: &Canvas,
    game: &KitchenView,
    seating: &Seating,
    place: usize,
    score: Score,
    step: Rect,
) {
    let chefs: Vec<_> = game
        .frame()
        .chefs
        .iter()
        .map(|chef| chef.id)
        .filter(|chef| chef.team() == score.team)
        .collect();
    let side = canvas.adapt(CHEF);
    let row = step.with_min_y(step.top() - side).with_max_y(step.top());
    let (spots, mut tags) = (row.equal_columns(Size::NO_GAP, Size::FILL, chefs.len()), Vec::new());
    for (index, (&chef, spot)) in chefs.iter().zip(spots).enumerate() {
        let hop = if place == 1 { side / 10.0 * canvas.wave(6.0, index as f32).abs() } else { 0.0 };
        let spot = spot.translate(vec2(0.0, 2.0 - hop));
        canvas.portrait(chef, seating, if place == 1 { Pose::Cheer } else { Pose::Front }, spot);
        // Neighbours' names would run into each other, so every other one is lower.
        let drop = if chefs.len() > PAIR && index % 2 == 1 {
            spot.height() + TAG_HEIGHT / 2.0
        } else {
            0.0
        };
        tags.push((chef, spot.center_top() + vec2(0.0, drop)));
    }
    let scale = canvas.adapt(CARD_SCALE);
    let band = team_card(canvas, Some(place), score, step, scale);
    tags.into_iter().for_each(|(chef, tip)| chef_tag(canvas, chef, seating, tip));
    let below_score = face(step).with_min_y(band.bottom() + SCORE_HEIGHT * scale);
    let inside = below_score.shrink2(vec2(canvas.adapt(Size::GAP), 0.0));
    let [served, rest] =
        inside.rows(Size::NO_GAP, [Size::fixed(canvas.adapt(Size::LINE)), Size::FILL]);
    let count = canvas.text.format("results-served", [("count", score.served.into())]);
    canvas.label(&count, TextStyle::NOTE, served);

    let has_crown = place == 1 && rest.height() > 2.0 * canvas.adapt(DISHES);
    let [dishes, crown] = rest.rows(Size::NO_GAP, [DISHES, Size::FILL]);
    match game.failures().iter().find(|failure| failure.team == score.team) {
        Some(failure) => {
            let style = TextStyle::NOTE.coloured(palette::DEEP_RED).tight();
            let room = if has_crown { dishes } else { rest };
            canvas.paragraph(&legible(&failures::describe(canvas, failure)), style, room);
        }
        None => draw_dishes(canvas, &game.stats().dishes(score.team), dishes),
    }
    if has_crown {
        canvas.icon_in("icon/crown", crown);
    } else if place == 1 {
        canvas.icon("icon/crown", (0.6 * side) as u32, step.left_top());
    }
}

fn draw_dishes(canvas: &Canvas, dishes: &[(&str, u32)], rect: Rect) {
    let cells = rect.grid(DISHES_SHOWN, dishes.len().min(DISHES_SHOWN));
    for (cell, &(name, count)) in cells.into_iter().zip(dishes) {
        canvas.picture(Art::named_food(name, side_in(cell.shrink(2.0))), cell.center());
        let badge = cell.max - Vec2::splat(COUNT_RADIUS);
        canvas.painter.circle_filled(badge, COUNT_RADIUS, INK);
        canvas.write(&count.to_string(), COUNT, badge);
    }
}
