//! Play between machines. Everything here stays on loopback, with a relay of its own or none.

mod door;
mod fuzz;
mod games;
mod kitchen;
mod links;
mod phones;
mod processes;
mod secrets;
mod trials;
mod weather;

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::KeyCode;
use circenses::{
    app::GamePlugin,
    net::{Dialer, Invitation, Link, Listen, Listener, Reach, Relay},
    seats::SeatId,
    session::{
        Chosen, Intent, Modal, Screen,
        modes::{
            lobby::Gathering,
            online::{
                Host, Occupant, OnlineMenu, Opening, Scene, Trouble, Visit,
                protocol::{Hello, Member, Report, Request, encode, version},
            },
        },
    },
};

use crate::support::headless::Headless;

/// At most half as fast again as real time, which the host's limits allow for.
const LEAST_FRAME: Duration = Duration::from_millis(11);
const GRAB: KeyCode = KeyCode::KeyE;

fn loopback() -> Reach {
    Reach { listen: Listen::At(([127, 0, 0, 1], 0).into()), relay: Relay::None }
}

/// A host that takes calls and says nothing, and an invitation to it.
pub fn silent_host() -> (Listener, Invitation) {
    let listener = Listener::open(&loopback()).unwrap();
    let address = wait_for("an address", || listener.address());
    (listener, Invitation { address, secret: None })
}

/// A host and its guests, each the whole app, whose frames take turns.
pub struct Evening {
    pub host: Headless,
    pub guests: Vec<Headless>,
    strangers: Vec<Stranger>,
}

impl Evening {
    /// A host in its lobby, with these files in its data folder.
    fn open(files: &[(&str, &str)], arrange: impl FnOnce(&mut GamePlugin)) -> Self {
        let mut host = Headless::launch(files, |game| {
            (game.online.opening, game.first_screen) = (Some(Opening::Host), Screen::Lobby);
            arrange(game);
        });
        host.set_frame_rate(60);
        let mut evening = Self { host, guests: Vec::new(), strangers: Vec::new() };
        evening
            .until("there is an invitation", |own| own.host.get::<Host>().invitation().is_some());
        evening.host.ask(Intent::Cover(Modal::None));
        evening.frames(3);
        evening
    }

    /// A host and a guest, with a person at each keyboard.
    fn of_two(
        files: &[(&str, &str)],
        gathering: Gathering,
        arrange: impl FnOnce(&mut GamePlugin),
    ) -> Self {
        let mut evening = Self::open(files, |game| {
            game.lobby.gathering = gathering;
            arrange(game);
        });
        evening.host.tap(&[GRAB]);
        evening.bring(evening.invitation());
        evening.sit(0);
        evening
    }

    fn invitation(&self) -> Invitation {
        self.host.get::<Host>().invitation().unwrap().clone()
    }

    /// Starts another guest, which calls by that `invitation`.
    fn call(&mut self, invitation: Invitation) {
        let mut guest = Headless::launch(&[], |game| {
            (game.online.opening, game.first_screen) =
                (Some(Opening::Join(invitation)), Screen::Waiting)
        });
        guest.set_frame_rate(60);
        self.guests.push(guest);
    }

    fn bring(&mut self, invitation: Invitation) {
        self.call(invitation);
        self.until("the guest is in", |own| {
            own.guests.last().unwrap().screen() == own.host.screen()
        });
    }

    fn sit(&mut self, guest: usize) {
        self.tap(guest, GRAB);
        self.until("the guest is seated", |own| {
            own.guests[guest].seating().people_here().next().is_some()
        });
    }

    fn seat_of(&self, guest: usize) -> SeatId {
        self.guests[guest].seating().people_here().next().unwrap().0
    }

    fn tap(&mut self, guest: usize, key: KeyCode) {
        self.guests[guest].key(key, bevy::input::ButtonState::Pressed);
        self.guests[guest].key(key, bevy::input::ButtonState::Released);
        self.frames(4);
    }

    /// Has everybody say that they are ready, and waits for them all to be on that `screen`.
    fn start(&mut self, screen: Screen) {
        (0..self.guests.len()).for_each(|guest| self.guests[guest].ask(Intent::Ready));
        self.frames(10);
        self.host.ask(Intent::Ready);
        self.until_all_on(screen);
    }

    fn until_all_on(&mut self, screen: Screen) {
        let is_there =
            |own: &Self| own.guests.iter().chain([&own.host]).all(|each| each.screen() == screen);
        self.until(&format!("all are on {screen:?}"), is_there);
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            let began = Instant::now();
            self.guests.iter_mut().chain([&mut self.host]).for_each(|each| each.frames(1));
            self.strangers.iter_mut().for_each(Stranger::listen);
            thread::sleep(LEAST_FRAME.saturating_sub(began.elapsed()));
        }
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let give_up_at = Instant::now() + Duration::from_secs(90);
        while !holds(self) {
            let states: Vec<_> =
                self.guests.iter().map(|guest| (guest.screen(), guest.trouble())).collect();
            assert!(
                Instant::now() < give_up_at,
                "never saw that {what}: {:?}, {states:?}",
                self.host.screen()
            );
            self.frames(1);
        }
        self.frames(2);
    }

    /// Lets in a bare link that asks for that many seats, and returns its place among the strangers.
    fn let_in_stranger(&mut self, seats: u8) -> usize {
        let invitation = self.invitation();
        let mut stranger = Stranger::call(&invitation, version());
        let member =
            |slot| Member { slot, name: Default::default(), character: None, is_here: true };
        stranger.ask(&Request::Party((0..seats).map(member).collect()));
        self.strangers.push(stranger);
        let index = self.strangers.len() - 1;
        self.until("the stranger has its seats", |own| {
            own.strangers[index].seats().len() == usize::from(seats)
                && own.strangers[index].scene.is_some()
        });
        index
    }
}

impl Headless {
    /// Asks for `intent` as the mouse would, whether or not a widget offers it.
    fn ask(&mut self, intent: impl Into<Intent>) {
        self.send(Chosen { intent: intent.into(), by: None });
    }

    fn trouble(&self) -> Option<Trouble> {
        self.get::<OnlineMenu>().trouble.clone()
    }

    fn is_cut_off(&self) -> bool {
        self.get::<Visit>().cut_off_for().is_some()
    }
}

/// A guest that is only a link, and keeps all that it is sent.
pub struct Stranger {
    _dialer: Dialer,
    link: Link,
    messages: Vec<Vec<u8>>,
    scene: Option<Scene>,
}

impl Stranger {
    pub fn call(invitation: &Invitation, version: &str) -> Self {
        let mut dialer = Dialer::open(loopback(), invitation).unwrap();
        let mut link = wait_for("an answer", || dialer.next_link());
        link.send(encode(&(version, Hello { secret: invitation.secret, ..Hello::default() })));
        Self { _dialer: dialer, link, messages: Vec::new(), scene: None }
    }

    fn ask(&mut self, request: &Request) {
        self.link.send(encode(request));
    }

    fn listen(&mut self) {
        while let Some(message) = self.link.receive() {
            let reports = if self.messages.is_empty() { Vec::new() } else { read(&message) };
            self.messages.push(message);
            for report in reports {
                match report {
                    Report::Pack(pack) => self.ask(&Request::Loaded(pack.id)),
                    Report::Scene(scene) => self.scene = Some(*scene),
                    _ => {}
                }
            }
        }
    }

    fn reports(&self) -> impl Iterator<Item = Report> {
        self.messages.iter().skip(1).flat_map(|message| read(message))
    }

    fn seats(&self) -> Vec<SeatId> {
        let is_own =
            |occupant: &Occupant| matches!(occupant, Occupant::Person(own) if own.slot.is_some());
        let seats = self.scene.iter().flat_map(|scene| scene.seats);
        seats.filter(|(_, occupant)| is_own(occupant)).map(|(seat, _)| seat).collect()
    }
}

fn read(message: &[u8]) -> Vec<Report> {
    postcard::from_bytes(message).unwrap()
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let give_up_at = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < give_up_at, "never saw {what}");
        thread::sleep(Duration::from_millis(2));
    }
}
