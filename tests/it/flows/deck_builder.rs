//! Building decks through the real screens.

use bevy::prelude::*;
use circenses::{
    session::{
        Intent, Screen,
        games::duel::DuelView,
        modes::duel_lobby::{Builder, BuilderIntent, Overlay, SetupIntent},
    },
    sim::duel::Player,
    storage::DeckStore,
};

use crate::support::headless::Headless;

fn lobby(files: &[(&str, &str)]) -> Headless {
    Headless::launch(files, |game| game.first_screen = Screen::DuelRules)
}

fn on_disk(game: &Headless) -> DeckStore {
    DeckStore::open(&game.data.path().join("user"))
}

#[test]
fn a_copy_is_changed_saved_and_played_with_a_pad_alone() {
    let mut game = lobby(&[]);
    let gamepad = game.plug_in();
    let pad = Some(gamepad);
    game.walk_and_choose(pad, SetupIntent::EditDeck(Player::A).into());
    assert!(game.shows("ready to play") && on_disk(&game).decks.is_empty());
    game.walk_and_choose(pad, BuilderIntent::Remove(9).into());
    assert!(game.shows("It has 29 cards, and needs 30."));

    game.walk_and_choose(pad, Intent::Open(Screen::DuelRules));
    game.walk_and_choose(pad, SetupIntent::Start.into());
    assert!(game.screen() == Screen::DuelRules && game.shows("It has 29 cards"));

    game.walk_and_choose(pad, SetupIntent::EditDeck(Player::A).into());
    for filter in [
        BuilderIntent::CycleKind,
        BuilderIntent::CycleKind,
        BuilderIntent::CycleRarity,
        BuilderIntent::CycleRarity,
        BuilderIntent::CycleTag,
    ] {
        game.walk_and_choose(pad, filter.into());
    }
    assert!(game.shows("No card passes"));
    while game.get::<Builder>().tag.is_some() {
        game.walk_and_choose(pad, BuilderIntent::CycleTag.into());
    }
    game.walk_and_choose(pad, BuilderIntent::Add(0).into());
    game.press(gamepad, &[GamepadButton::East, GamepadButton::South]);

    let duel = game.get::<DuelView>().duel();
    let (side, added) = (duel.side(Player::A), duel.set().card("cast_die").unwrap());
    assert!(side.hand.iter().chain(&side.deck).any(|&card| card == added));
    assert_eq!(on_disk(&game).decks.iter().map(|deck| deck.list.size()).collect::<Vec<_>>(), [30]);
}

#[test]
fn a_deck_is_named_by_typing_and_deleted_only_on_a_second_word() {
    let mut game = lobby(&[]);
    game.click(SetupIntent::NewDeck(Player::B).into());
    game.tap(&[KeyCode::Enter; 3]);
    assert!(game.shows("Too many of Raw Recruit: the most is 2."));

    game.click(BuilderIntent::Show(Overlay::Naming).into());
    game.type_text("Fée q, w");
    game.tap(&[KeyCode::Backspace, KeyCode::Enter]);
    let saved = on_disk(&game).decks[0].list.clone();
    assert_eq!((&*saved.name, saved.size()), ("Fée q,", 2));

    game.click(BuilderIntent::Show(Overlay::ConfirmDelete).into());
    game.tap(&[KeyCode::Enter]);
    assert_eq!(on_disk(&game).decks.len(), 1);
    game.click(BuilderIntent::Show(Overlay::ConfirmDelete).into());
    game.click(BuilderIntent::Delete.into());
    assert!(
        on_disk(&game).decks.is_empty()
            && game.screen() == Screen::DuelRules
            && game.shows("Start")
    );
}

#[test]
fn a_deck_whose_card_has_gone_opens_and_names_it() {
    let mut game = lobby(&[
        ("user/decks/old.ron", include_str!("../../data/deck-format-1.ron")),
        ("user/decks/torn.ron", "(format: 1, name:"),
    ]);
    assert!(game.shows("torn.ron:1:"));
    game.click(SetupIntent::TurnDeck(Player::A, -1).into());
    assert!(game.shows("The card “atlantis” no longer exists."));

    game.click(SetupIntent::EditDeck(Player::A).into());
    game.click(BuilderIntent::Add(0).into());
    assert!(
        game.shows("atlantis")
            && on_disk(&game).decks[0].list.entries().any(|(id, _)| id == "atlantis")
    );
    game.click(BuilderIntent::Remove(1).into());
    assert!(!game.shows("atlantis"));
}

#[test]
fn a_save_that_fails_is_reported() {
    let mut game = lobby(&[("user/decks", "a file is in the folder's way")]);
    game.click(SetupIntent::NewDeck(Player::A).into());
    game.click(BuilderIntent::Add(0).into());
    assert!(game.shows("could not be changed"));
}
