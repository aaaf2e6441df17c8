//! The end of a run, on the throne or short of it.

use bevy_egui::egui::vec2;

use super::{Scene, map};
use crate::{
    session::modes::cursus::CursusIntent,
    sim::cursus::{Cursus, Stage},
    ui::{
        duel::badges,
        kit::{Layout, Menu, Size, TextStyle},
    },
    view::{
        Art,
        palette::{self, GOLD, QUIET},
    },
};

pub(super) fn draw(scene: Scene, menu: &mut Menu, run: &Cursus) {
    let (canvas, text, tuning) = (scene.canvas, scene.canvas.text, &scene.canvas.content.cursus);
    let [panel, ladder] = scene.stage().rows(Size::WIDE_GAP, [Size::fixed(480.0), Size::FILL]);
    let [band, inside] = canvas.card(panel, Size::fixed(92.0), palette::PURPLE);
    let (is_won, rival) = (run.stage == Stage::Won, run.rival(canvas.content));
    let heading = text.get(if is_won { "cursus-won" } else { "cursus-lost" });
    canvas.label(&heading, TextStyle::new(50.0, GOLD).outlined(), band.shrink(10.0));

    let [picture, rest] = inside.after_square(Size::WIDE_GAP);
    canvas.well(picture, palette::PASTELS[0]);
    canvas.cropped_picture(
        Art::new("effect/rays", 440).with_height(330),
        picture.center(),
        picture.shrink(4.0),
    );
    let art = rival.filter(|_| !is_won).map_or("cursus/emblem", |rival| &rival.art);
    badges::thumbnail(
        canvas,
        art,
        260.0,
        picture.center() + vec2(0.0, 4.0 * canvas.wave(2.5, 0.0)),
    );

    let values = [
        ("office", text.title("office", &tuning.act(run.act).id).into()),
        ("rival", rival.map(|rival| text.title("rival", &rival.id)).unwrap_or_default().into()),
        ("duels", run.duels_won.into()),
    ];
    let story = text.format(if is_won { "cursus-won-about" } else { "cursus-lost-about" }, values);
    let next = tuning.ranks.get(run.rank + 1).filter(|_| is_won);
    let opened = next.map(|rank| {
        text.format("cursus-rank-opened", [("rank", text.title("rank", &rank.id).into())])
    });
    let [words, news, seed, button] =
        rest.rows(Size::GAP, [Size::FILL, Size::fixed(56.0), Size::LINE, Size::MAIN_BUTTON]);
    canvas.paragraph(&story, TextStyle::new(26.0, palette::INK).tight(), words);
    canvas.paragraph(
        &opened.unwrap_or_default(),
        TextStyle::NAME.coloured(palette::DEEP_LAUREL).tight(),
        news,
    );
    canvas.label(
        &text.format("feast-seed", [("seed", run.seed.to_string().into())]),
        TextStyle::NOTE.coloured(QUIET),
        seed,
    );
    menu.button(
        button.narrowed(Size::MAIN_BUTTON_WIDTH),
        &text.get("cursus-again"),
        CursusIntent::GiveUp,
    );
    map::draw_ladder(scene, run, ladder);
}
