//! A phone at a guest's machine.

use circenses::{
    input::Button,
    session::{
        Screen,
        games::duel::DuelView,
        modes::{lobby::Gathering, online::Opening, phones::PhoneHost},
    },
};

use super::{Evening, Headless};
use crate::phones::{Handset, socket::SocketPhone};

/// Taps the button with these `words`, as often as its screen changes, until something holds.
fn tap_until(
    evening: &mut Evening,
    phone: &SocketPhone,
    words: &str,
    holds: impl Fn(&Evening) -> bool,
) {
    let button = || phone.find(|found| found.can_tap() && found.says(words));
    evening.until(&format!("the phone offers `{words}`"), |_| button().is_some());
    for _ in 0..20 {
        button().inspect(|found| phone.touch(found));
        for _ in 0..100 {
            evening.frames(1);
            if holds(evening) {
                return;
            }
        }
    }
    panic!("`{words}` did nothing: {}", phone.root());
}

/// A game whose only person is on a guest's phone, as it begins.
fn begin(gathering: Gathering, screen: Screen) -> (Evening, SocketPhone) {
    let mut evening = Evening::open(&[], |game| game.lobby.gathering = gathering);
    let mut guest = Headless::launch(&[], |game| {
        (game.online.opening, game.first_screen) =
            (Some(Opening::Join(evening.invitation())), Screen::Waiting);
        game.phones.address = Some(([127, 0, 0, 1], 0).into());
    });
    guest.set_frame_rate(60);
    let phone = SocketPhone::new(guest.get::<PhoneHost>().url().unwrap());
    evening.guests.push(guest);
    evening.until_all_on(Screen::Lobby);
    phone.type_name("Livia");
    evening.until("the phone has its name", |_| phone.says("Livia"));
    tap_until(&mut evening, &phone, "I’m in!", |own| own.host.shows("Livia"));
    tap_until(&mut evening, &phone, "Ready!", |own| own.guests[0].screen() == screen);
    (evening, phone)
}

#[test]
fn it_walks_a_chef_in_the_hosts_kitchen() {
    let (mut evening, phone) = begin(Gathering::Kitchen, Screen::Kitchen);
    let seat = evening.seat_of(0).index() as u8;
    let start = evening.host.chef(seat).body.position;
    phone.hold(&[Button::Down, Button::Right]);
    evening.until("it walks", |own| own.host.chef(seat).body.position != start);
}

#[test]
fn it_holds_a_hand_in_the_hosts_duel() {
    let (mut evening, phone) = begin(Gathering::Duel, Screen::Duel);
    let turn = |own: &Evening| own.host.get::<DuelView>().duel().turn();
    tap_until(&mut evening, &phone, "Keep it", |own| turn(own) > 0);
    tap_until(&mut evening, &phone, "End turn", |own| turn(own) > 2);
}
