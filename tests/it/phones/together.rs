//! The co-operative modes by phones alone.

use circenses::{
    input::Button,
    seats::SeatId,
    session::{
        Intent, Screen,
        modes::lobby::{Gathering, Lobby},
    },
};

use super::{Handset, lobby, seats::seated};
use crate::flows::together::{SHORT, wait_for_the_kitchen};

#[test]
fn a_lone_phone_reads_the_story_cooks_and_swaps_with_its_bot() {
    let mut game = lobby(&SHORT, |game| game.lobby.gathering = Gathering::Road);
    let phone = seated(&mut game, 1).remove(0);
    game.tap_on(&phone, "Ready!");
    game.wait_for(&phone, "They deliver turnips");
    game.tap_on(&phone, "Onwards");
    game.tap_on(&phone, "Cook!");
    game.wait_for_the_start();
    game.wait_for(&phone, "Swap chefs");
    game.hold_on(&phone, &[Button::Confirm]);
    game.frames(3);
    assert!(game.seating().person(SeatId(1)).is_some());
    game.race_until("the results are up", |game| game.screen() == Screen::Results);
    game.tap_on(&phone, "Back to the road");
    game.wait_for(&phone, "Cook!");
}

#[test]
fn phones_begin_a_feast_and_are_told_how_it_ended() {
    let mut game = lobby(&SHORT, |game| game.lobby.gathering = Gathering::Feast);
    let phones = seated(&mut game, 2);
    phones.iter().for_each(|phone| game.tap_on(phone, "Ready!"));
    wait_for_the_kitchen(&mut game);
    game.wait_for(&phones[1], "Course I");
    game.tap_on(&phones[0], "Begin");
    game.set_frame_rate(8);
    game.race_until("the results are up", |game| game.screen() == Screen::Results);
    game.tap_on(&phones[1], "Back to the table");
    game.wait_for(&phones[0], "The Feast is over");
    assert!(phones[0].says("No course"));
}

#[test]
fn a_phone_finds_the_adventures_that_it_can_play_from_the_title() {
    let mut game = lobby(&[], |_| ());
    let phone = seated(&mut game, 1).remove(0);
    game.click(Intent::Open(Screen::Title));
    game.wait_for(&phone, "Card duel");
    game.tap_on(&phone, "Adventures");
    game.wait_for(&phone, "The Road to Rome");
    assert!(!phone.says("Cursus"));
    game.tap_on(&phone, "Feast");
    assert_eq!((game.screen(), game.get::<Lobby>().gathering), (Screen::Lobby, Gathering::Feast));
}
