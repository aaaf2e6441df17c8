//! Making a pack in the Workshop, and managing packs on their screen.

use bevy::prelude::*;
use circenses::{
    content::{CELL, Language, Pack},
    session::{
        Intent, LiveContent, Screen,
        modes::{
            packs::{PackKey, PacksIntent},
            workshop::{RecoveryIntent, Request},
        },
    },
};

use crate::{
    packs::write_pack,
    support::{TUNING, headless::Headless, save},
};

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8"/></svg>"#;

fn drop_file(game: &mut Headless, name: &str) {
    game.send(FileDragAndDrop::DroppedFile {
        window: game.window,
        path_buf: game.data.path().join(name),
    });
    game.settle();
}

fn speed(game: &Headless) -> i32 {
    game.get::<LiveContent>().content.tuning.chefs.speed * 60 / CELL
}

fn begin_pack(game: &mut Headless, name: &str) {
    game.click_on("Pack");
    game.click_on("+ Pack");
    game.enter(name);
    game.settle();
}

#[test]
fn a_pack_is_made_apart_from_the_folders_own_edits_and_exported() {
    let mut game =
        Headless::workshop(&[(TUNING, "(format: 2, chefs: (speed: 7))"), ("photo.txt", "")]);
    begin_pack(&mut game, "Ab Ovo");
    assert!(speed(&game) == 5 && game.shows("Nothing is changed yet"));
    game.click_on("Recipes");
    game.click_on("+ Dish");
    game.enter("Œufs à la coque");
    for part in ["pork", "egg"] {
        game.click_on("+ Add");
        game.enter(part);
    }
    game.click_on("Put it on a menu…");
    game.enter("forum");
    save(game.data.path(), "egg.photo.SVG", SQUARE);
    drop_file(&mut game, "egg.photo.SVG");
    game.click_on("Names and picture");
    game.seconds(0.5);
    game.drag(&[game.place_of("French").center() + bevy_egui::egui::vec2(200.0, 0.0)]);
    game.write("Cocos");
    game.click_on("Pack");
    assert!(
        game.shows("Œufs à la coque (Dish)") && game.shows("The Forum (Map)"),
        "{:?}",
        game.words()
    );

    let file = game.data.path().join("ovo.zip");
    game.send(Request::ExportPack(Some(file.clone())));
    game.settle();
    let pack = Pack::read(&file);
    assert_eq!(
        (&*pack.manifest.id, pack.files.iter().count(), pack.files.get(TUNING)),
        ("ab_ovo", 6, None)
    );

    game.click_on("Leave");
    game.click_on("Save and leave");
    game.until("both layers are in play", |game| {
        speed(game) == 7 && game.get::<LiveContent>().content.maps["forum"].menu.len() == 5
    });
    let content = &game.get::<LiveContent>().content;
    let names = [Language::Chinese, Language::French]
        .map(|language| content.text.speaking(language).title("food", "œufs_à_la_coque"));
    assert!(
        names == ["Œufs à la coque", "Cocos"] && content.sprites.contains("food/œufs_à_la_coque"),
        "{names:?}"
    );
}

#[test]
fn unsaved_edits_of_a_pack_are_offered_back_into_that_pack() {
    let mut first = Headless::workshop(&[]);
    begin_pack(&mut first, "Fast");
    first.click_on("Tuning");
    first.click_on("5 cells/s");
    first.enter("9");
    first.app.world_mut().clear_all();
    let mut second = super::endings::start_again(first.data.path());
    second.click(RecoveryIntent::Restore.into());
    second.settle();
    second.click_on("Save");
    assert!(
        first.data.path().join("user/packs/pack-1.pack").join(TUNING).exists()
            && !first.data.path().join(TUNING).exists()
    );
}

#[test]
fn packs_are_installed_ordered_switched_and_removed_with_a_pad() {
    let mut game = Headless::title(&[]);
    let pad = Some(game.plug_in());
    game.walk_and_choose(pad, Intent::Open(Screen::Extras));
    game.walk_and_choose(pad, Intent::Open(Screen::Packs));
    for (id, own) in [("slow", 2), ("fast", 9)] {
        write_pack(
            game.data.path(),
            id,
            &[(TUNING, &format!("(format: 2, chefs: (speed: {own}))"))],
        );
        drop_file(&mut game, &format!("{id}.zip"));
        game.until("it is in play", |game| speed(game) == own);
    }
    write_pack(game.data.path(), "bad", &[(TUNING, "(format: 2, chefs: (speed: 0))")]);
    drop_file(&mut game, "bad.zip");
    game.until("it was refused", |game| game.shows("expected 0.1 to 30"));

    let key = PackKey::of(&game.get::<LiveContent>().base.packs[0]);
    game.walk_and_choose(pad, PacksIntent::Shift(key, 1).into());
    game.until("the other wins", |game| {
        speed(game) == 2
            && game.shows("Pack slow wins over Pack fast in assets/kitchen.ron: chefs.speed")
    });
    game.walk_and_choose(pad, PacksIntent::Switch(key).into());
    game.until("it is off", |game| speed(game) == 9);
    game.walk_and_choose(pad, PacksIntent::Remove(key).into());
    assert!(game.shows("Really?") && game.get::<LiveContent>().base.packs.len() == 2);
    game.walk_and_choose(pad, PacksIntent::Remove(key).into());
    game.until("it is gone", |game| !game.shows("Pack slow"));
}

#[test]
fn a_pack_among_many_that_disagree_is_told_only_its_own_part() {
    let mut game = Headless::title(&[]);
    game.click(Intent::Open(Screen::Extras));
    game.click(Intent::Open(Screen::Packs));
    for own in 1..=5 {
        let tuning = format!("(format: 2, chefs: (speed: {own}))");
        write_pack(game.data.path(), &format!("p{own}"), &[(TUNING, &tuning)]);
        drop_file(&mut game, &format!("p{own}.zip"));
        game.until("it is in play", |game| game.get::<LiveContent>().base.packs.len() == own);
    }
    let pad = Some(game.plug_in());
    for (at, losers) in [(1, "Pack p2"), (4, "Pack p1, Pack p2, Pack p3, …")] {
        let key = PackKey::of(&game.get::<LiveContent>().base.packs[at]);
        game.walk_and_choose(pad, PacksIntent::Remove(key).into());
        assert!(game.shows(&format!("Pack p5 wins over {losers} in")), "{:?}", game.words());
    }
}

#[test]
fn each_list_keeps_its_selection_and_a_short_deck_shows_what_fills_it() {
    let deck = r#"(format: 2, name: "Aaa", cards: {"scribe": 1})"#;
    let mut game = Headless::workshop(&[("cards/decks/aaa.ron", deck)]);
    game.click_on("Cards");
    let list = |game: &mut Headless, name: &str| {
        let chip = game.placed_words().find(|(words, _)| *words == name).unwrap().1;
        game.drag(&[chip.center()]);
    };
    game.click_on("Search");
    game.write("cutpurse");
    game.drag(&[game.place_of("1 found").center() + bevy_egui::egui::vec2(0.0, 60.0)]);
    list(&mut game, "Decks");
    assert!(
        game.shows("aaa · cards/decks/aaa.ron · New") && game.shows("+ 1 × Junior Scribe"),
        "{:?}",
        game.words()
    );
    game.click_on("Maps");
    game.click_on("Cards");
    list(&mut game, "Cards");
    assert!(game.shows("cutpurse · cards/"));
}

#[test]
fn a_number_that_the_running_map_overrides_says_so() {
    let mut game = Headless::workshop(&[]);
    for section in ["Chefs", "Throws", "Stoves"] {
        game.click_on(section);
        game.seconds(0.5);
    }
    assert!(game.shows("No effect here: The Forum has its own, 180."), "{:?}", game.words());
}
