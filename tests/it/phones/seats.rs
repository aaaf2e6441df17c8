//! Phones as devices: taking seats, playing every game, sleeping and coming back.

use bevy::prelude::*;
use circenses::{
    content::{EventKind, Sound},
    input::{Button, Device},
    phones::{Hello, Network, Request},
    seats::SeatId,
    session::{
        Intent, Modal, Screen,
        games::{classic::ClassicView, duel::DuelView, spectacle::SpectacleView},
        modes::{
            festival::{FestivalIntent, LiveFestival},
            lobby::Gathering,
            phones::{HostIntent, PhoneHost},
        },
        play::{Pause, Seat},
    },
    sim::festival::Next,
};

use super::{Handset, Heard, all_parts, duel, lobby, socket::SocketPhone};
use crate::support::headless::Headless;

const SAVE: &str = "user/festivals/festival-1.ron";
const SHORT: [(&str, &str); 2] = [
    ("assets/festival.ron", "(format: 2, kitchen_seconds: 20, duel_seconds: 30, turn_seconds: 8)"),
    ("assets/arena.ron", "(format: 2, spectacle: (rounds: 2))"),
];

pub fn seated(game: &mut Headless, count: usize) -> Vec<SocketPhone> {
    let join = |number: usize| {
        let phone = SocketPhone::new(&game.url());
        game.join(&phone, &format!("Guest {number}"));
        phone
    };
    (1..=count).map(join).collect()
}

pub fn in_a_kitchen(count: usize) -> (Headless, Vec<SocketPhone>) {
    let mut game = lobby(&[], |_| ());
    let phones = seated(&mut game, count);
    phones.iter().for_each(|phone| game.tap_on(phone, "Ready!"));
    game.wait_for_the_start();
    phones.iter().for_each(|phone| game.wait_for(phone, "Empty-handed"));
    (game, phones)
}

impl Headless {
    pub(super) fn hold_on(&mut self, phone: &SocketPhone, buttons: &[Button]) {
        let before = self.get::<Heard>().edges.len();
        phone.hold(buttons);
        self.stand_still_until("the buttons have changed", |game| {
            game.get::<Heard>().edges.len() > before
        });
    }

    fn put_to_sleep(&mut self, phone: &SocketPhone, seat: SeatId) {
        phone.state().is_asleep = true;
        self.mind_silence(true);
        self.stand_still_until("it has dropped out", |game| {
            game.seating().person(seat).is_none_or(|person| person.device.is_none())
        });
    }
}

#[test]
fn nothing_listens_until_somebody_asks_and_keys_alone_can_ask_without_taking_a_seat() {
    let mut game = Headless::launch(&[], |game| {
        game.first_screen = Screen::Lobby;
        game.phones.networks = || {
            Ok([1, 2]
                .map(|last| Network {
                    name: format!("Net {last}"),
                    address: [127, 0, 0, last].into(),
                })
                .into())
        };
    });
    assert!(game.get::<PhoneHost>().url().is_none() && game.shows("Use phones"));
    game.walk_and_choose(None, Intent::Cover(Modal::Phones));
    let first = game.url();
    assert!(first.starts_with("http://127.0.0.1:") && game.shows(&first) && game.shows("Net 1"));
    assert!(game.seating().people().next().is_none() && !game.shows("firewall"));
    game.set_frame_rate(2);
    game.seconds(21.0);
    assert!(game.shows("firewall") && game.shows("Guest, hotel and campus Wi-Fi"));

    if cfg!(target_os = "linux") {
        game.walk_and_choose(None, HostIntent::NextNetwork.into());
        assert!(game.url().starts_with("http://127.0.0.2:") && game.shows("Net 2"));
    }
    let phones = [first, game.url()].map(|url| SocketPhone::new(&url));
    phones.iter().for_each(|phone| game.wait_for(phone, "Join the feast!"));
    assert!(game.shows("Legionary (joining)") && !game.shows("firewall"));
    game.walk_and_choose(None, HostIntent::Stop.into());
    game.until("both are sent away", |_| phones.iter().all(|phone| phone.state().is_closed));
    assert!(game.shows("Use phones"));
}

#[test]
fn a_computer_on_no_network_says_so() {
    let mut game = Headless::launch(&[], |game| {
        (game.first_screen, game.phones.networks) = (Screen::Lobby, || Ok(Vec::new()))
    });
    game.click(Intent::Cover(Modal::Phones));
    assert!(game.shows("on no network") && game.get::<PhoneHost>().url().is_none());
}

#[test]
fn a_homes_own_network_is_tried_before_tunnels_and_virtual_machines() {
    let networks = [
        ("docker0", "172.17.0.1"),
        ("tailscale0", "100.64.0.7"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("eth0", "10.0.0.5"),
        ("Wi-Fi", "192.168.1.20"),
    ];
    let networks = networks
        .map(|(name, address)| Network { name: name.into(), address: address.parse().unwrap() });
    let names: Vec<_> =
        Network::ranked(networks.into()).into_iter().map(|network| network.name).collect();
    assert_eq!(names[..3], ["Wi-Fi", "eth0", "Ethernet 2"]);
}

#[test]
fn eight_phones_play_a_kitchen_match_and_no_tap_is_lost_or_doubled() {
    const TAPS: usize = 20;
    let (mut game, phones) = in_a_kitchen(8);
    assert!(game.heard().contains(&Sound::Confirm));
    let ninth = SocketPhone::new(&game.url());
    game.join(&ninth, "Late");

    let starts: Vec<_> = (0..8).map(|seat| game.chef(seat).body.position).collect();
    for (seat, phone) in phones.iter().enumerate() {
        let ways = Button::DIRECTIONS.into_iter().filter(|&way| {
            game.hold_on(phone, &[way]);
            game.seconds(0.2);
            game.chef(seat as u8).body.position != starts[seat]
        });
        assert!(ways.count() > 0);
        game.hold_on(phone, &[]);
    }

    // Far faster than a thumb, all between two frames.
    let before = game.get::<Heard>().edges.len();
    for _ in 0..TAPS {
        phones.iter().for_each(|phone| {
            [&[Button::Grab][..], &[]].into_iter().for_each(|held| phone.hold(held))
        });
    }
    game.stand_still_until("all have come", |game| {
        game.get::<Heard>().edges.len() >= before + 8 * 2 * TAPS
    });
    game.set_frame_rate(8);
    game.race_until("the match is over", |game| game.screen() == Screen::Results);
    for (_, person) in game.seating().people() {
        let own = game.get::<Heard>().edges[before..]
            .iter()
            .filter(|edge| Some(edge.device) == person.device);
        assert_eq!(own.map(|edge| edge.is_press).collect::<Vec<_>>(), [true, false].repeat(TAPS));
    }

    game.tap_on(&phones[7], "Change the set-up");
    game.wait_for(&ninth, "All eight seats are taken.");
    game.tap_on(&phones[2], "Change name");
    assert_eq!(&*game.seating().person(SeatId(2)).unwrap().name, "Late");
}

#[test]
fn phones_keys_and_pads_share_a_lobby_and_a_name_is_had_once() {
    let mut game = lobby(&[], |_| ());
    let (pad, phones) = (game.plug_in(), seated(&mut game, 1));
    game.tap(&[KeyCode::KeyE]);
    game.press(pad, &[GamepadButton::South]);
    let twin = SocketPhone::new(&game.url());
    game.join(&twin, "GUEST 1");
    game.wait_for(&twin, "Already here");
    assert_eq!(game.seating().people().count(), 3);

    game.tap_on(&phones[0], "Ready!");
    game.wait_for(&phones[0], "Waiting for Nonna and");
    game.tap(&[KeyCode::KeyE]);
    game.press(pad, &[GamepadButton::South]);
    let devices: Vec<_> =
        game.seating().people().map(|(_, person)| person.device.unwrap()).collect();
    assert!(matches!(devices[..], [Device::Phone(_), Device::Keyboard(_), Device::Pad(_)]));
    assert_eq!(game.screen(), Screen::Kitchen);
}

#[test]
fn a_phone_gets_its_seat_back_from_a_bot_even_in_a_new_tab() {
    let (mut game, phones) = in_a_kitchen(1);
    let person = game.seating().person(SeatId(0)).unwrap();
    game.hold_on(&phones[0], &[Button::Down]);
    game.put_to_sleep(&phones[0], SeatId(0));
    assert!(!game.get::<Heard>().edges.last().unwrap().is_press && game.phase() == Pause::Paused);
    game.click(Intent::Pause(Pause::Running));
    assert_eq!(game.seating()[SeatId(0)], Seat::STAND_IN);

    let tab = SocketPhone::greeting(
        &game.url(),
        Hello { earlier_pass: Some(phones[0].pass()), ..default() },
    );
    game.until("the seat is back", |game| game.seating().person(SeatId(0)).is_some());
    game.mind_silence(false);
    let back = game.seating().person(SeatId(0)).unwrap();
    assert_eq!(
        (back.name, back.character, back.device),
        (person.name, person.character, person.device)
    );
    game.seconds(1.0);
    let place = game.chef(0).body.position;
    game.seconds(1.0);
    assert_eq!(game.chef(0).body.position, place, "the bot has let go");

    // While that tab is awake, one more is somebody else.
    let other =
        SocketPhone::greeting(&game.url(), Hello { earlier_pass: Some(tab.pass()), ..default() });
    game.wait_for(&other, "Join the feast!");
    assert_ne!(other.pass(), tab.pass());
}

#[test]
fn a_phone_alone_goes_from_the_title_through_the_arena() {
    let mut game = lobby(&SHORT, |game| game.first_screen = Screen::Title);
    game.set_frame_rate(10);
    let phone = &seated(&mut game, 1)[0];
    for label in ["Arena", "Classic", "Ready!"] {
        game.tap_on(phone, label);
    }
    game.wait_for(phone, "Stand here");
    let start = game.get::<ClassicView>().marker;
    game.hold_on(phone, &[Button::Right]);
    game.hold_on(phone, &[]);
    assert!(game.get::<ClassicView>().marker.x > start.x);
    game.tap_on(phone, "Stand here");
    assert_eq!(game.get::<ClassicView>().game().rounds().len(), 1);

    for label in ["Menu", "Leave to the title", "Arena", "Spectacle", "Ready!"] {
        game.tap_on(phone, label);
    }
    game.wait_for(phone, "Shove");
    let at = |game: &Headless| game.get::<SpectacleView>().spectacle().runners()[0].at;
    let start = at(&game);
    game.hold_on(phone, &[if start.x < 5.0 { Button::Right } else { Button::Left }]);
    game.seconds(4.0);
    assert!((at(&game).x - start.x).abs() > 0.5);
    game.race_until("it is over", |game| game.screen() == Screen::SpectacleResults);
    game.wait_for(phone, "Rematch");
}

#[test]
fn a_festival_on_phones_is_picked_bet_on_and_resumed_by_name() {
    let mut game = lobby(&SHORT, |game| game.lobby.gathering = Gathering::Festival);
    game.set_frame_rate(8);
    let phones = seated(&mut game, 6);
    phones.iter().for_each(|phone| game.tap_on(phone, "Ready!"));
    let pairing = loop {
        game.race_until("the match is over", |game| game.screen().game().is_none());
        if game.screen() != Screen::Festival {
            game.tap_on(&phones[0], "On with the Festival");
        }
        game.seconds(1.0);
        let festival = game.get::<LiveFestival>();
        match festival.next() {
            Next::Pick(team) => {
                let index = festival
                    .offers
                    .iter()
                    .position(|event| event.kind == EventKind::Duel)
                    .unwrap_or(0);
                let pick = |phone: &SocketPhone| {
                    all_parts(&phone.root())
                        .into_iter()
                        .filter(|found| found.is("offer"))
                        .nth(index)
                };
                game.tap_until_taken(&phones[(2 * team.index() + 2) % 6], pick);
                assert_eq!(Vec::from_iter(game.get::<LiveFestival>().pleas.values()), [&index]);
                game.tap_until_taken(&phones[2 * team.index()], pick);
            }
            Next::Duel(pairing) => break pairing,
            Next::Crowning => panic!("there was no duel"),
            _ => game.tap_on(&phones[0], "Begin!"),
        }
    };
    game.tap_on(&phones[0], "Begin!");
    let (seat, _) = game
        .seating()
        .people()
        .find(|(seat, _)| !pairing.teams().contains(&Some(seat.team())))
        .unwrap();
    let watcher = &phones[seat.index()];
    game.wait_for(watcher, "Place your bets!");
    for buttons in [&[Button::Right][..], &[], &[Button::Cook]] {
        game.hold_on(watcher, buttons);
    }
    let view = game.get::<DuelView>();
    let audience = view.audience.as_ref().unwrap();
    assert_eq!(
        (audience.bet_of(seat).map(|bet| bet.laurels), audience.reactions.len()),
        (Some(1), 1)
    );
    let duellist =
        game.seating().people().find(|&(seat, _)| view.side_of(seat).is_some()).unwrap().0;
    let (player, phone) = (view.side_of(duellist).unwrap(), &phones[duellist.index()]);
    assert!(view.is_private(player));
    duel::make_a_move(&mut game, phone);

    let save = std::fs::read_to_string(game.data.path().join(SAVE)).unwrap();
    let mut game = lobby(&[(SAVE, &save)], |game| game.first_screen = Screen::Title);
    game.click(FestivalIntent::Resume.into());
    let [known, stranger] = ["guest 3", "Zed"].map(|name| {
        let phone = SocketPhone::new(&game.url());
        game.join(&phone, name);
        phone
    });
    game.tap_on(&stranger, "I am Guest 5");
    let held: Vec<_> = game
        .seating()
        .people()
        .filter(|(_, person)| person.has_phone())
        .map(|(seat, _)| seat.index())
        .collect();
    assert_eq!(held, [2, 4]);
    game.wait_for(&known, "Begin!");
}

#[test]
fn a_phone_can_press_and_choose_only_what_its_screen_offers() {
    let mut game = lobby(&[], |game| game.first_screen = Screen::Title);
    let phone = &seated(&mut game, 1)[0];
    game.wait_for(phone, "What shall we play?");
    for forbidden in ["Extras", "Settings", "Quit", "Play online"] {
        assert!(game.shows(forbidden) && !phone.says(forbidden));
    }
    let (offered, before) = (phone.root().to_string(), game.get::<Heard>().chosen.len());
    phone.hold(&[Button::Confirm, Button::Start, Button::Back, Button::Grab, Button::Down]);
    for number in
        (0..60).chain([u32::MAX]).filter(|number| !offered.contains(&format!(":{number}}}")))
    {
        phone.send(&Request::Choose(number));
        game.frames(2);
    }
    game.seconds(1.0);
    game.tap_on(phone, "Kitchen");
    let heard = game.get::<Heard>();
    assert!(heard.edges.is_empty());
    assert_eq!(
        Vec::from_iter(heard.chosen[before..].iter().map(|choice| choice.intent)),
        [Intent::Gather(Gathering::Kitchen)]
    );

    game.click(Intent::Open(Screen::More));
    game.wait_for(phone, "Eyes on the big screen!");
    assert_eq!(phone.find(|found| found.can_tap()), None);
}
