//! The match's most remarkable chefs.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    session::{
        games::kitchen::{Award, KitchenView},
        play::Seating,
    },
    ui::kit::{Canvas, TextStyle},
    view::palette::{self, INK, QUIET},
};

const MOST: usize = 4;

pub(super) fn draw(canvas: &Canvas, game: &KitchenView, seating: &Seating, panel: Rect) {
    canvas.panel(panel, palette::MARBLE);
    let awards: Vec<_> =
        game.stats().awards(|chef| seating.person(chef).is_some()).take(MOST).collect();
    if awards.is_empty() {
        canvas.say(
            "results-no-awards",
            TextStyle::new(16.0, QUIET).within(panel.width() - 40.0).rows(2),
            panel.center(),
        );
    }
    let step = (panel.height() - 18.0) / MOST as f32;
    for (row, (feat, chef, figure)) in awards.into_iter().enumerate() {
        let start = panel.min + vec2(14.0, 7.0 + step * (row as f32 + 0.5));
        let who = match seating.person(chef) {
            Some(person) => canvas.text.format("player", [("number", person.number.into())]),
            None => {
                let team = canvas.team_name(chef.team());
                canvas.text.format("results-bot", [("team", team.into())])
            }
        };
        let (title, detail) = messages(feat);
        let detail = canvas.text.format(detail, [("who", who.into()), ("count", figure.into())]);
        let width = panel.width() - 110.0;
        canvas.icon("icon/award", 34, start + vec2(16.0, 0.0));
        canvas.chef(chef, 42, start + vec2(56.0, 0.0));
        canvas.say(title, TextStyle::new(16.0, INK).left().within(width), start + vec2(84.0, -9.0));
        canvas.write(
            &detail,
            TextStyle::new(13.0, QUIET).left().within(width),
            start + vec2(84.0, 10.0),
        );
    }
}

fn messages(feat: Award) -> (&'static str, &'static str) {
    match feat {
        Award::LongestThrow => ("award-throw", "award-throw-detail"),
        Award::PotsBurnt => ("award-burnt", "award-burnt-detail"),
        Award::DishesServed => ("award-served", "award-served-detail"),
        Award::PotsStolen => ("award-stolen", "award-stolen-detail"),
        Award::RivalsTrapped => ("award-trapped", "award-trapped-detail"),
        Award::DarkDishes => ("award-dark", "award-dark-detail"),
        Award::PotsLit => ("award-lit", "award-lit-detail"),
    }
}
