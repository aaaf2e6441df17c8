//! The match's most remarkable chefs.

use bevy_egui::egui::Rect;

use crate::{
    session::{
        games::kitchen::{Award, KitchenView},
        play::Seating,
    },
    ui::kit::{Canvas, Layout, Size, TextStyle, face},
    view::{
        Pose,
        palette::{self, QUIET},
    },
};

const MOST: usize = 4;

pub(super) fn draw(canvas: &Canvas, game: &KitchenView, seating: &Seating, panel: Rect) {
    canvas.panel(panel, palette::MARBLE);
    let inside = face(panel).padded();
    let awards = game.stats().awards(|chef| seating.person(chef).is_some());
    if awards.is_empty() {
        let none = canvas.text.get("results-no-awards");
        canvas.paragraph(&none, TextStyle::SMALL.coloured(QUIET), inside);
    }
    let rows = inside.equal_rows(Size::NO_GAP, Size::FILL, MOST);
    for (row, (feat, chef, figure)) in rows.into_iter().zip(awards) {
        let who = canvas.text.seat_name(chef, seating);
        let (title, detail) = messages(feat);
        let detail = canvas.text.format(detail, [("who", who.into()), ("count", figure.into())]);
        let [medal, rest] = row.after_square(Size::NO_GAP);
        let [portrait, words] = rest.after_square(Size::SMALL_GAP);
        canvas.icon_in("icon/award", medal.shortened(Size::ICON));
        canvas.portrait(chef, seating, Pose::Cheer, portrait);
        canvas.captioned(&canvas.text.get(title), TextStyle::SMALL.left(), &detail, words);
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
