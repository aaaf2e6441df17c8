//! The podium after a match.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    Layer, backdrop,
    kit::{Canvas, Easel, Focus, Menu, Type},
    kitchen::{chef_tag, team_card},
};
use crate::{
    session::{Intent, Lobby, Match, Screen},
    sim::kitchen::Score,
    view::palette::{self, QUIET},
};

const STEP_WIDTH: f32 = 216.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Screen).run_if(in_state(Screen::Results)),
    );
}

fn draw(mut easel: Easel, game: Res<Match>, lobby: Res<Lobby>, mut focus: ResMut<Focus>) {
    let canvas = easel.canvas();
    backdrop::arena(&canvas, 540.0);
    let ranking = Score::ranking(&game.frame().scores);
    let verdict = verdict(&canvas, &ranking);
    canvas.write(
        &verdict,
        Type::new(56.0, palette::GOLD).outlined().within(940.0),
        canvas.at(640.0, 62.0),
    );

    let left = 640.0 - ranking.len() as f32 * (STEP_WIDTH + 12.0) / 2.0 + 6.0;
    for (index, &(place, score)) in ranking.iter().enumerate() {
        let height = 310.0 - 46.0 * (place - 1) as f32;
        let step = canvas.area(
            left + index as f32 * (STEP_WIDTH + 12.0),
            600.0 - height,
            STEP_WIDTH,
            height,
        );
        draw_step(&canvas, &game, &lobby, place, score, step);
    }

    let rematch = Intent::Open(Screen::Kitchen);
    let mut menu = Menu::new(&canvas, &mut focus, rematch).with_back(Intent::Open(Screen::Lobby));
    menu.button(
        canvas.area(236.0, 634.0, 230.0, 56.0),
        &canvas.text.get("to-lobby"),
        Intent::Open(Screen::Lobby),
    );
    menu.button(
        canvas.area(490.0, 628.0, 300.0, 68.0),
        &canvas.text.get("results-rematch"),
        rematch,
    );
    menu.button(
        canvas.area(814.0, 634.0, 230.0, 56.0),
        &canvas.text.get("to-title"),
        Intent::Open(Screen::Title),
    );
    menu.finish();
}

fn verdict(canvas: &Canvas, ranking: &[(usize, Score)]) -> String {
    match ranking {
        [_, (1, _), ..] | [] => canvas.text.get("results-tie"),
        [(_, winner), ..] => {
            let team = canvas.text.title("team", palette::team(winner.team).name);
            canvas.text.format("results-winner", [("team", team.into())])
        }
    }
}

fn draw_step(canvas: &Canvas, game: &Match, lobby: &Lobby, place: usize, score: Score, step: Rect) {
    let chefs: Vec<_> =
        score.team.chefs().filter(|&chef| game.frame().chef(chef).is_some()).collect();
    for (index, &chef) in chefs.iter().enumerate() {
        let hop = if place == 1 { 14.0 * canvas.wave(6.0, index as f32).abs() } else { 0.0 };
        let offset = vec2(96.0 * index as f32 - 48.0 * (chefs.len() - 1) as f32, -53.0 - hop);
        canvas.chef(chef, 112, step.center_top() + offset);
        chef_tag(canvas, chef, &lobby.seating, step.center_top() + offset - vec2(0.0, 58.0));
    }
    let band = team_card(canvas, place, score, step, 1.3);
    let served = canvas.text.format("results-served", [("count", score.served.into())]);
    canvas.write(
        &served,
        Type::new(17.0, QUIET).within(STEP_WIDTH - 20.0),
        band.center_bottom() + vec2(0.0, 90.0),
    );
    if place == 1 {
        canvas.icon("icon/crown", 120, step.center_bottom() - vec2(0.0, 84.0));
    }
}
