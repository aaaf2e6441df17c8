//! Judging one card in the Workshop.

use std::fs;

use bevy_egui::egui::vec2;
use circenses::{matches::Judgement, session::modes::workshop::Workshop};

use crate::support::headless::Headless;

const VOLCANO: &str = r#"(format: 1, cards: [(id: "volcano", name: "Volcano", type: Place,
    rarity: Divine, passive_effect: "damageModifier:ownTeam:+500%:Hot")])"#;

fn judgement(game: &Headless) -> &Judgement {
    game.get::<Workshop>().lab.results.as_ref().unwrap().judgement.as_ref().unwrap()
}

#[test]
fn the_open_card_is_judged_in_a_chosen_deck_and_exported() {
    let mut game = Headless::workshop(&[("cards/lab.ron", VOLCANO)]);
    game.click_on("Cards");
    game.click_on("Search");
    game.write("volcano");
    game.drag(&[game.place_of("1 found").center() + vec2(0.0, 60.0)]);
    for label in ["Balance", "One card", "Each in turn", "Night Owls", "800"] {
        game.click_on(label);
    }
    game.enter("50");
    game.try_it();
    game.race_until("it was judged", |game| game.shows("Warps the duel"));
    let found = judgement(&game);
    assert_eq!((&*found.card, found.pairs, found.decks.len()), ("volcano", 50, 1));

    game.click_on("Export as CSV");
    let table = fs::read_to_string(game.data.path().join("user/balance/study-1.csv")).unwrap();
    for row in ["measure,turns,50,", "deck,night,50,", "rival,legion,10,"] {
        assert!(table.contains(&format!("\nvolcano,warping,,{row}")), "{table}");
    }
}

#[test]
fn a_trial_can_be_stopped_and_shows_what_it_has() {
    let mut game = Headless::workshop(&[]);
    for label in ["Balance", "One card", "800"] {
        game.click_on(label);
    }
    game.enter("100000");
    game.try_it();
    game.race_until("two seeds were played", |game| {
        game.get::<Workshop>().lab.progress().unwrap().0 >= 2
    });
    game.click_on("Stop here");
    game.race_until("it stopped", |game| game.shows("What the card changes"));
    assert!((2..100_000).contains(&judgement(&game).pairs));
}
