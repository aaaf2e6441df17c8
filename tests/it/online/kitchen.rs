//! The kitchen over a link that is slow, lossy or cut.

use bevy::{input::ButtonState, prelude::KeyCode};
use circenses::{
    bots::BotLevel,
    content::{Content, Direction, TICKS_PER_SECOND},
    replay::{Replay, ReplayError},
    seats::SeatId,
    session::{
        Intent, Screen,
        games::kitchen::KitchenView,
        modes::{
            lobby::Gathering,
            online::{
                Visit,
                protocol::{Request, Step, Walk},
            },
        },
        play::{Pause, ReplaySaver, Seat},
    },
    sim::kitchen::{Action, ChefCommand, KitchenEvent},
};

use super::{
    Evening, GRAB,
    weather::{Conditions, HOST_SIDE, Weather},
};
use crate::support::headless::Headless;

/// A guest who cooks alone on the corridor, over that link, once the countdown is over.
fn alone(conditions: Conditions) -> (Evening, Weather) {
    let mut evening = Evening::open(&[], |game| {
        (game.online.listen, game.lobby.map) = (HOST_SIDE, "corridor".into());
        SeatId::all().for_each(|seat| game.seating[seat] = Seat::Nobody);
    });
    let weather = Weather::between(&evening.invitation(), conditions);
    evening.bring(weather.invitation.clone());
    evening.sit(0);
    evening.start(Screen::Kitchen);
    evening.until("the countdown is over", |own| own.guests[0].frame().clock.now > 20);
    (evening, weather)
}

pub fn only_replay(game: &mut Headless) -> Replay {
    game.until("the replay is saved", |game| !game.get::<ReplaySaver>().is_saving());
    let [stored] = &game.get::<ReplaySaver>().store.list()[..] else { panic!("not one replay") };
    Replay::read(&stored.path).unwrap()
}

#[test]
fn on_a_bad_link_ones_chef_moves_in_the_frame_of_the_press_and_no_tap_is_lost_or_doubled() {
    let (mut evening, _weather) = alone(Conditions::BAD);
    let start = evening.guests[0].chef(0).body.position;
    evening.guests[0].key(KeyCode::KeyD, ButtonState::Pressed);
    evening.guests[0].frames(1);
    assert!(evening.guests[0].chef(0).body.position.x > start.x);
    assert_eq!(evening.host.chef(0).body.position, start);

    // At the stall, it takes the food, and then puts it down and takes it up by turns.
    evening.guests[0].key(KeyCode::KeyD, ButtonState::Released);
    evening.guests[0].key(KeyCode::KeyA, ButtonState::Pressed);
    evening.frames(40);
    evening.guests[0].key(KeyCode::KeyA, ButtonState::Released);
    evening.guests[0].key(GRAB, ButtonState::Pressed);
    evening.guests[0].frames(2);
    assert!(evening.guests[0].held(0).is_some() && evening.host.held(0).is_none());
    evening.guests[0].key(GRAB, ButtonState::Released);
    evening.guests[0].key(KeyCode::KeyD, ButtonState::Pressed);
    evening.frames(26);
    evening.guests[0].key(KeyCode::KeyD, ButtonState::Released);
    (0..60).for_each(|_| evening.tap(0, GRAB));
    let handled = |game: &Headless| {
        game.events()
            .iter()
            .filter(|event| matches!(event, KitchenEvent::Took { .. } | KitchenEvent::Put { .. }))
            .count()
    };
    evening.until("the host has every tap", |own| handled(&own.host) >= 61);
    evening.frames(90);
    assert_eq!([&evening.host, &evening.guests[0]].map(handled), [61, 61]);
    assert_eq!(evening.guests[0].chef(0), evening.host.chef(0));
    let corrections = evening.guests[0].get::<Visit>().corrections;
    assert!(
        corrections.checked > 50 && corrections.large * 20 < corrections.checked,
        "{corrections:?}"
    );
}

#[test]
fn an_action_is_played_no_sooner_than_its_guest_saw_it_happen() {
    let mut evening = Evening::open(&[], |game| {
        game.lobby.map = "corridor".into();
        SeatId::all().for_each(|seat| game.seating[seat] = Seat::Nobody);
    });
    let stranger = evening.let_in_stranger(1);
    evening.host.ask(Intent::Ready);
    evening.until_all_on(Screen::Kitchen);
    evening.until("the countdown is over", |own| own.host.frame().clock.now > 0);

    let take = Step::Chef(ChefCommand::act(Direction::West, Action::Take));
    let (ticks, due) = (vec![vec![(SeatId(0), take)]], evening.host.frame().clock.now + 50);
    evening.strangers[stranger].ask(&Request::Walk(Walk { ticks, last: 1, acted_at: Some(due) }));
    evening.until("the food is taken", |own| {
        let is_taken = own.host.held(0).is_some();
        assert!(!is_taken || own.host.frame().clock.now > due);
        is_taken
    });
}

#[test]
fn guests_are_told_when_the_host_quits() {
    let mut evening = Evening::of_two(&[], Gathering::Kitchen, |_| ());
    evening.start(Screen::Kitchen);
    evening.host.ask(Intent::Quit);
    evening.until("the guest is told", |own| own.guests[0].shows("The host has closed the game"));
    assert!(evening.guests[0].heard().contains(&circenses::content::Sound::Refusal));
}

#[test]
fn a_bot_holds_a_dropped_seat_and_its_owner_gets_it_back_in_mid_match() {
    let (mut evening, weather) = alone(Conditions::default());
    let (seat, start) = (evening.seat_of(0), evening.host.chef(0).body.position);
    weather.cut(true);
    evening.until("the guest is told", |own| own.guests[0].shows("connection to the host is lost"));
    evening.until("a bot walks its chef", |own| own.host.chef(0).body.position != start);
    assert_eq!(
        (evening.host.seating().bots(), evening.host.phase()),
        (vec![(seat, BotLevel::Normal)], Pause::Running)
    );

    weather.cut(false);
    evening.until("it is back", |own| {
        !own.guests[0].is_cut_off() && own.host.seating().bots().is_empty()
    });
    evening.until("it has its seat", |own| own.guests[0].seating().is_here(seat));
    evening.frames(30);
    let here = evening.host.chef(0).body.position;
    let way = if here.x > start.x { KeyCode::KeyA } else { KeyCode::KeyD };
    evening.guests[0].key(way, ButtonState::Pressed);
    evening.until("it walks again", |own| own.host.chef(0).body.position != here);
}

#[test]
fn a_guest_whose_host_vanishes_is_told_and_keeps_a_replay_of_what_it_saw() {
    let (mut evening, weather) = alone(Conditions::default());
    evening.until("some seconds are played", |own| {
        own.guests[0].frame().clock.now > 2 * TICKS_PER_SECOND
    });
    weather.cut(true);
    evening.until("the guest is told", |own| own.guests[0].shows("connection to the host is lost"));
    let guest = &mut evening.guests[0];
    guest.tap(&[KeyCode::Escape]);
    guest.walk_and_choose(None, Intent::Open(Screen::Title));
    assert_eq!(guest.screen(), Screen::Title);
    let (replay, content) = (only_replay(guest), Content::built_in());
    assert!(
        replay.summary.length >= 1 && !replay.summary.is_finished && replay.open(&content).is_ok()
    );
    assert!(matches!(replay.verify(&content), Err(ReplayError::FilmOnly)));
}

#[test]
fn a_latecomer_watches_takes_a_bots_seat_pauses_and_has_the_same_results() {
    let mut evening = Evening::open(&[], |game| {
        (game.lobby.gathering, game.lobby.map) = (Gathering::Kitchen, "classic".into());
        game.lobby.length = Some(20 * TICKS_PER_SECOND);
    });
    evening.host.tap(&[GRAB]);
    evening.start(Screen::Kitchen);
    evening.bring(evening.invitation());
    assert!(
        evening.guests[0].shows("Take a bot’s seat") && evening.guests[0].frame().chefs.len() == 8
    );
    evening.sit(0);
    let seat = evening.seat_of(0);
    assert!(
        seat.team() != SeatId(0).team() && evening.host.seating().person(seat).unwrap().is_remote()
    );
    assert_eq!(
        [&mut evening.host, &mut evening.guests[0]]
            .map(|own| own.count::<circenses::view::kitchen::Pane>()),
        [1, 1]
    );

    evening.tap(0, KeyCode::Escape);
    evening.until("all are paused", |own| own.host.phase() == Pause::Paused);
    evening.host.ask(Intent::Pause(Pause::Running));
    evening.until("all go on", |own| own.guests[0].phase() == Pause::Running);
    evening.until_all_on(Screen::Results);
    let results = |game: &Headless| {
        (
            game.frame().scores.clone(),
            game.frame().chefs.len(),
            game.get::<KitchenView>().stats().clone(),
        )
    };
    assert_eq!(results(&evening.guests[0]), results(&evening.host));

    evening.guests[0].ask(Intent::Open(Screen::Kitchen));
    evening.until_all_on(Screen::Kitchen);
    assert!(evening.guests[0].get::<KitchenView>().countdown().is_some());
    assert!(only_replay(&mut evening.guests[0]).summary.is_finished);
}
