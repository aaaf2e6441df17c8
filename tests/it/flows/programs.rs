//! Setting up a match in the lobby with the contest's talents, or with a program.

use bevy::prelude::*;
use circenses::{
    content::{CELL, Talent},
    seats::{SeatId, TeamId},
    session::{Intent, Screen, games::kitchen::KitchenView, modes::lobby::Gathering, play::Seat},
};

use crate::support::headless::Headless;

fn lobby_with_program(team: u8, command: &str) -> Headless {
    let mut game = Headless::title(&[]);
    game.tap(&[KeyCode::Enter; 2]);
    game.walk_and_choose(None, Intent::Open(Screen::More));
    game.walk_and_choose(None, Intent::EditCommand(TeamId(team)));
    game.type_text(command);
    game.tap(&[KeyCode::Enter]);
    assert!(game.screen() == Screen::Lobby && game.shows("Your program"));
    game
}

#[test]
fn a_program_that_is_typed_in_the_lobby_partners_a_person() {
    let mut game = lobby_with_program(
        0,
        concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/bots/example.py'"),
    );
    assert_eq!(game.seating()[SeatId(1)], Seat::Program);
    game.click(Intent::Ready);
    let start = game.chef(0).body.position;
    game.until("its chef took something", |game| game.held(1).is_some());
    assert!(game.get::<KitchenView>().failures().is_empty());
    assert!(
        game.held(0).is_none()
            && (game.chef(0).body.position - start).abs().max_element() <= 2 * CELL
    );
}

#[test]
fn a_program_that_fails_is_named_and_the_match_goes_on() {
    let mut game = lobby_with_program(2, "run:exit 4");
    game.click(Intent::Ready);
    game.until("it failed", |game| game.shows("was stopped: it exited (exit status: 4)"));
    let (then, place) = (game.frame().clock.now, game.chef(4).body.position);
    game.seconds(1.0);
    assert!(game.frame().clock.now >= then + 59 && game.chef(4).body.position == place);

    game.set_frame_rate(8);
    game.race_until("the match ended", |game| game.screen() == Screen::Results);
    assert!(game.shows("was stopped: it exited (exit status: 4)"));
}

#[test]
fn a_program_has_no_seat_in_a_festival() {
    let mut game = lobby_with_program(1, "exit");
    game.click(Intent::Open(Screen::Title));
    game.click(Intent::Gather(Gathering::Festival));
    assert_eq!(game.seating()[SeatId(2)], Seat::STAND_IN);
}

#[test]
fn the_lobby_offers_the_contests_own_talents() {
    let mut game = Headless::open(&[], Screen::Lobby, |lobby, _| lobby.talents[0] = Talent::Runner);
    game.tap(&[KeyCode::Enter]);
    game.walk_and_choose(None, Intent::Open(Screen::More));
    game.walk_and_choose(None, Intent::TogglePreset);
    assert!(game.shows("Talents: contest"));
    game.tap(&[KeyCode::Escape]);
    game.click(Intent::Ready);
    assert_eq!(game.chef(0).abilities.speed * 60, 8 * CELL);
}
