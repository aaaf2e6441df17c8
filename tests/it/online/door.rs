//! Who gets in, what they may ask for, and what becomes of those who misbehave.

use std::fs;

use bevy::prelude::KeyCode;
use circenses::{
    net::Invitation,
    people::Name,
    session::{
        Intent, LiveContent, Modal, Options, Screen,
        modes::{
            lobby::{Gathering, Lobby, SeatIntent, Sitter},
            online::{
                Choice, Host, Machines, OnlineIntent, Trouble, Visit,
                protocol::{Farewell, Request, encode, version},
            },
            phones::is_for_guests,
        },
        play::Seat,
    },
};
use walkdir::WalkDir;

use super::{Evening, GRAB, Stranger, silent_host, wait_for};
use crate::support::{CORRIDOR, headless::Headless};

#[test]
fn nothing_listens_until_somebody_hosts_and_a_pad_alone_can_host_and_stop() {
    let mut game = Headless::title(&[]);
    let pad = Some(game.plug_in());
    let is_hosting = |game: &Headless| game.app.world().contains_resource::<Host>();
    for intent in
        [Intent::Open(Screen::Online), Intent::Open(Screen::Relay), OnlineIntent::UseNoRelay.into()]
    {
        game.walk_and_choose(pad, intent);
        assert!(!is_hosting(&game));
    }
    assert!(
        fs::read_to_string(game.data.path().join("user/settings.ron"))
            .unwrap()
            .contains("relay: \"none\"")
    );
    game.walk_and_choose(pad, OnlineIntent::Host.into());
    game.until("there is an invitation", |game| game.shows("circenses"));
    assert!(game.screen() == Screen::Lobby && game.shows("No relay is used"));
    game.walk_and_choose(pad, OnlineIntent::Stop.into());
    assert!(!is_hosting(&game));
}

#[test]
fn the_screen_says_when_a_public_relay_would_be_used() {
    let game = Headless::launch(&[], |game| {
        (game.online.listen, game.first_screen) = (Default::default(), Screen::Online)
    });
    assert!(game.shows("uses a public relay") && !game.app.world().contains_resource::<Host>());
    assert_eq!(game.get::<Options>().relay.to_string(), "public");
}

#[test]
fn a_guest_types_an_invitation_brings_two_people_and_leaves_with_its_own_files_untouched() {
    let mut evening =
        Evening::open(&[("maps/villa.ron", CORRIDOR)], |game| game.lobby.map = "villa".into());
    let mut guest = Headless::launch(&[], |game| game.first_screen = Screen::Join);
    guest.type_text("not it");
    guest.tap(&[KeyCode::Enter]);
    guest.walk_and_choose(None, OnlineIntent::Join.into());
    assert!(guest.shows("That is no invitation"));
    let files = |game: &Headless| -> Vec<_> {
        let paths = WalkDir::new(game.data.path()).sort_by_file_name().into_iter().flatten();
        let paths = paths
            .filter(|entry| entry.file_name() != "settings.ron" && entry.file_type().is_file());
        paths.map(|entry| (entry.path().to_owned(), fs::read(entry.path()).unwrap())).collect()
    };
    let before = files(&guest);
    guest.send_text(&format!(" {}", evening.invitation()));
    guest.frames(2);
    guest.click(OnlineIntent::Join.into());
    evening.guests.push(guest);
    evening.until_all_on(Screen::Lobby);
    assert!(evening.guests[0].shows("Villa"), "{:?}", evening.guests[0].words());

    let pad = evening.guests[0].plug_in();
    evening.guests[0].press(pad, &[bevy::prelude::GamepadButton::South]);
    evening.tap(0, GRAB);
    evening.until("both are seated", |own| own.guests[0].seating().people_here().count() == 2);
    evening.guests[0].ask(SeatIntent::Rename(2));
    evening.frames(4);
    evening.guests[0].type_text("Livia");
    evening.tap(0, KeyCode::Enter);
    evening
        .until("the name is there", |own| own.host.shows("Livia") && own.guests[0].shows("Livia"));
    evening.until("the delay is shown", |own| own.host.shows(" ms") && own.guests[0].shows(" ms"));
    assert_eq!(evening.host.seating().numbered(2).unwrap().1.name, Name::new("Livia"));

    evening.guests[0].ask(Intent::Open(Screen::Title));
    evening.until("they have gone", |own| own.host.seating().people().next().is_none());
    let guest = &evening.guests[0];
    assert!(
        guest.screen() == Screen::Title
            && !guest.get::<LiveContent>().content.maps.contains_key("villa")
    );
    assert_ne!(guest.get::<Lobby>().map, "villa");
    let new: Vec<_> = files(guest)
        .into_iter()
        .filter(|file| !before.contains(file))
        .map(|(path, _)| path)
        .collect();
    assert!(
        new.iter()
            .all(|path| path.ends_with("profiles.ron") || path.to_string_lossy().contains("lock")),
        "{new:?}"
    );
}

#[test]
fn whoever_has_no_secret_waits_to_be_admitted_and_whoever_is_removed_stays_out() {
    let mut evening = Evening::open(&[], |_| ());
    let first = evening.invitation();
    evening.call(Invitation { secret: None, ..first.clone() });
    evening
        .until("it knocks", |own| own.guests[0].shows("Knocking") && own.host.shows("is knocking"));
    assert!(evening.guests[0].get::<Visit>().rights().is_none());
    let machine = evening.host.get::<Machines>()[0].entity.unwrap();
    evening.host.click(Intent::Cover(Modal::Guests));
    evening.host.click(OnlineIntent::Admit(machine).into());
    evening.until_all_on(Screen::Lobby);
    evening.sit(0);

    evening.host.click(OnlineIntent::Remove(machine).into());
    evening.until("it is out", |own| {
        own.guests[0].trouble() == Some(Trouble::Farewell(Farewell::Removed))
    });
    assert!(evening.host.seating().people().next().is_none() && evening.invitation() != first);
    evening.call(first);
    evening.until("the old invitation fails", |own| own.guests[1].shows("no longer good"));
}

#[test]
fn versions_that_differ_say_so_with_both_numbers() {
    let mut evening = Evening::open(&[], |_| ());
    evening.strangers.push(Stranger::call(&evening.invitation(), "9.9.9\u{1b}[2J"));
    evening.host.ask(Intent::Cover(Modal::Guests));
    evening.until("the host is told", |own| {
        own.host.shows("version 9.9.9[2J") && own.host.shows(version())
    });
    evening.until("the caller is told", |own| own.strangers[0].messages == [encode(&version())]);

    let (mut listener, invitation) = silent_host();
    evening.call(invitation);
    let mut link = wait_for("a call", || {
        evening.frames(1);
        listener.next_arrival()
    });
    link.send(encode(&"0.0.1"));
    evening.until("the guest is told", |own| {
        own.guests[0].shows("version 0.0.1") && own.guests[0].shows(version())
    });
}

#[test]
fn a_guest_cannot_ask_for_what_no_screen_of_its_own_offers() {
    let mut evening = Evening::open(&[], |_| ());
    evening.host.tap(&[GRAB]);
    let stranger = evening.let_in_stranger(1);
    let before = evening.host.seating().clone();
    let forbidden = [
        Choice::Open(Screen::Workshop(None)),
        Choice::Open(Screen::Title),
        Choice::Open(Screen::Kitchen),
        Choice::Open(Screen::Festival),
        Choice::Restart,
        Choice::Press(Sitter::Person(1)),
        Choice::Team(Sitter::Person(1), 1),
        Choice::Character(1, 1),
        Choice::Press(Sitter::Seat(7)),
        Choice::CycleTeams,
    ];
    for choice in forbidden.into_iter().chain([Choice::TurnGame(1)]) {
        evening.strangers[stranger].ask(&Request::Choose(Some(0), choice));
    }
    evening.until("the last is heeded", |own| {
        own.host.get::<Lobby>().gathering == Gathering::Festival
    });
    assert!(evening.host.screen() == Screen::Lobby && *evening.host.seating() == before);
    assert!(is_for_guests(Choice::TurnGame(1).intent()));
}

#[test]
fn a_guest_that_floods_or_talks_nonsense_is_dropped_and_a_bot_plays_on() {
    let mut evening = Evening::open(&[], |_| ());
    let strangers = [1, 1, 1].map(|seats| evening.let_in_stranger(seats));
    evening.host.ask(Intent::Ready);
    evening.until_all_on(Screen::Kitchen);
    evening.strangers[strangers[0]].link.send(vec![255; 20]);
    evening.strangers[strangers[1]]
        .link
        .send((0..5_000_u32).map(|at| at.wrapping_mul(at) as u8).collect::<Vec<_>>());
    let flooder = strangers[2];
    let give_up_at = std::time::Instant::now() + std::time::Duration::from_secs(60);
    while !evening.strangers[flooder].link.is_over() && std::time::Instant::now() < give_up_at {
        (0..100).for_each(|_| evening.strangers[flooder].ask(&Request::SwapBodies));
        evening.frames(1);
    }
    evening.until("all three are gone", |own| own.host.get::<Machines>().is_empty());
    evening.until("bots have their seats", |own| {
        own.host.seating().iter().all(|(_, seat)| matches!(seat, Seat::Bot(_)))
    });
    assert_eq!(evening.host.screen(), Screen::Kitchen);
}

#[test]
fn a_hosts_seeds_do_not_follow_one_another() {
    let mut evening = Evening::open(&[], |game| game.online.fixed_seed = None);
    let mut seeds = vec![1];
    for _ in 0..3 {
        evening.frames(1);
        seeds.push(evening.host.get::<Lobby>().seed);
    }
    assert!(seeds.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1 << 20), "{seeds:?}");
}
