//! After a match: the podium, the scores over time, and the awards.

mod awards;
mod chart;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, Rect, vec2},
};

use super::{
    UiLayer, backdrop,
    kit::{Canvas, CanvasParam, Focus, TextStyle, legible},
    kitchen::{chef_tag, failures, team_card},
    results_menu,
};
use crate::{
    replay::Game,
    session::{
        Screen,
        games::kitchen::KitchenView,
        play::{Purpose, Seating},
    },
    sim::kitchen::Score,
    view::{
        Art,
        palette::{self, INK, QUIET},
    },
};

const STEP_WIDTH: f32 = 238.0;
/// The kinds of dish that fit across a step.
const DISHES_SHOWN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Results)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    game: Res<KitchenView>,
    seating: Res<Seating>,
    purpose: Res<Purpose>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    backdrop::arena(&canvas, 540.0);
    let ranking = Score::ranking(&game.frame().scores);
    let verdict = verdict(&canvas, &ranking);
    canvas.write(
        &verdict,
        TextStyle::new(46.0, palette::GOLD).outlined().within(940.0),
        canvas.at(640.0, 38.0),
    );

    let left = 640.0 - ranking.len() as f32 * (STEP_WIDTH + 12.0) / 2.0 + 6.0;
    for (index, &(place, score)) in ranking.iter().enumerate() {
        let height = 240.0 - 20.0 * (place - 1) as f32;
        let step = canvas.area(
            left + index as f32 * (STEP_WIDTH + 12.0),
            418.0 - height,
            STEP_WIDTH,
            height,
        );
        draw_step(&canvas, &game, &seating, place, score, step);
    }
    chart::draw(&canvas, &game, canvas.area(146.0, 432.0, 560.0, 194.0));
    awards::draw(&canvas, &game, &seating, canvas.area(718.0, 432.0, 416.0, 194.0));

    results_menu::menu(&canvas, &mut focus, Game::Kitchen, *purpose);
}

fn verdict(canvas: &Canvas, ranking: &[(usize, Score)]) -> String {
    match ranking {
        [_, (1, _), ..] | [] => canvas.text.get("results-tie"),
        [(_, winner), ..] => {
            let team = canvas.team_name(winner.team);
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
    let chefs: Vec<_> =
        score.team.seats().filter(|&chef| game.frame().chef(chef).is_some()).collect();
    for (index, &chef) in chefs.iter().enumerate() {
        let hop = if place == 1 { 8.0 * canvas.wave(6.0, index as f32).abs() } else { 0.0 };
        let offset = vec2(80.0 * index as f32 - 40.0 * (chefs.len() - 1) as f32, -38.0 - hop);
        canvas.chef(chef, 80, step.center_top() + offset);
        chef_tag(canvas, chef, seating, step.center_top() + offset - vec2(0.0, 40.0));
    }
    let band = team_card(canvas, place, score, step, 1.2);
    let served = canvas.text.format("results-served", [("count", score.served.into())]);
    canvas.write(
        &served,
        TextStyle::new(14.0, QUIET).within(STEP_WIDTH - 20.0),
        band.center_bottom() + vec2(0.0, 71.0),
    );

    let below = band.center_bottom() + vec2(0.0, 104.0);
    match game.failures().iter().find(|failure| failure.team == score.team) {
        Some(failure) => {
            let style =
                TextStyle::new(14.0, palette::DEEP_RED).within(STEP_WIDTH - 20.0).rows(3).tight();
            canvas.write(&legible(&failures::describe(canvas, failure)), style, below);
        }
        None => draw_dishes(canvas, &game.stats().dishes(score.team), below),
    }
    if place == 1 {
        canvas.icon("icon/crown", 60, step.center_bottom() - vec2(0.0, 42.0));
    }
}

fn draw_dishes(canvas: &Canvas, dishes: &[(&str, u32)], middle: Pos2) {
    let dishes = &dishes[..dishes.len().min(DISHES_SHOWN)];
    for (index, &(name, count)) in dishes.iter().enumerate() {
        let centre = middle + vec2(44.0 * (index as f32 - (dishes.len() - 1) as f32 / 2.0), 0.0);
        canvas.picture(Art::named_food(name, 38), centre);
        canvas.painter.circle_filled(centre + vec2(13.0, 13.0), 9.0, INK);
        canvas.write(
            &count.to_string(),
            TextStyle::new(12.0, palette::MARBLE),
            centre + vec2(13.0, 13.0),
        );
    }
}
