//! The people among the seats: who they are, what they hold, and how they come and go.

use bevy::prelude::{Deref, Resource};

use super::{Seat, Seating};
use crate::{
    content::Keyword,
    input::{ButtonQueues, Buttons, Device},
    people::{Character, Name, Participant},
    seats::{SEATS, SeatId, TeamId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    /// Counts from 1, in the order of joining.
    pub number: u8,
    pub name: Name,
    pub character: Character,
    /// `None` for a guest, and while the seat waits for a pad.
    pub device: Option<Device>,
    /// A guest borrows whichever device is at hand, and so can play only the games that go in turns.
    pub is_guest: bool,
    /// Their pad or phone that has dropped out. It is theirs again if it comes back.
    pub lost_device: Option<Device>,
    pub is_ready: bool,
    /// The games won since the game was started.
    pub wins: u32,
}

impl Person {
    /// Somebody with no name yet, as the character that goes with their `number`.
    pub fn new(number: u8, device: Option<Device>) -> Self {
        let character =
            Character::ALL[usize::from(number.saturating_sub(1)) % Character::ALL.len()];
        Self {
            number,
            name: Name::default(),
            character,
            device,
            is_guest: false,
            lost_device: None,
            is_ready: false,
            wins: 0,
        }
    }

    pub fn lacks_pad(self) -> bool {
        self.device.is_none() && !self.is_guest && !self.is_away()
    }

    /// Whether they are at another machine, even one that is cut off.
    pub fn is_remote(self) -> bool {
        self.device.or(self.lost_device).is_some_and(Device::is_remote)
    }

    /// Whether their machine is cut off. Nothing waits for them: a bot plays until they are back.
    pub fn is_away(self) -> bool {
        self.device.is_none() && self.is_remote()
    }

    pub fn has_own_screen(self) -> bool {
        self.has_phone() || self.is_remote()
    }

    /// Whether they are on a phone, even one that is asleep.
    pub fn has_phone(self) -> bool {
        self.device.or(self.lost_device).is_some_and(Device::is_phone)
    }

    /// Whether a new phone may have their seat.
    pub fn is_unclaimed(self) -> bool {
        self.lacks_pad() && !self.has_phone()
    }

    pub(in crate::session) fn take_up(&mut self, device: Device) {
        (self.device, self.lost_device, self.is_guest) = (Some(device), None, false);
    }
}

/// The characters that can be chosen: all but those that stars have still to unlock.
#[derive(Resource, Deref, PartialEq)]
pub struct Cast(pub Vec<Character>);

impl Cast {
    /// The others, going round from `own` forwards for a `way` of 1, or backwards for -1.
    pub fn onwards(&self, own: Character, way: i8) -> impl Iterator<Item = Character> {
        let all = std::iter::successors(Some(own.turned(way)), move |next| Some(next.turned(way)));
        all.take(Character::ALL.len()).filter(|character| self.contains(character))
    }
}

impl Seating {
    pub fn participants(&self) -> Vec<Participant> {
        let of = |(seat, Person { number, name, character, .. })| Participant {
            seat,
            number,
            name,
            character,
        };
        self.people().map(of).collect()
    }

    /// Gives these people their names, characters and teams back. A seat's device stays.
    pub(in crate::session) fn restore(&mut self, people: &[Participant]) {
        for &Participant { seat, number, name, character } in people {
            let person = self.person(seat).unwrap_or(Person::new(number, None));
            self[seat] = Seat::Person(Person { number, name, character, ..person });
            self.set_team(seat, seat.team());
        }
    }

    /// The people at this machine.
    pub fn people_here(&self) -> impl Iterator<Item = (SeatId, Person)> + Clone {
        self.people().filter(|(_, person)| !person.is_remote())
    }

    pub fn is_here(&self, seat: SeatId) -> bool {
        self.person(seat).is_some_and(|person| !person.is_remote())
    }

    /// The people in the order in which they joined.
    pub fn in_order(&self) -> Vec<(SeatId, Person)> {
        let mut people: Vec<_> = self.people().collect();
        people.sort_by_key(|(_, person)| person.number);
        people
    }

    pub fn people_of(&self, team: TeamId) -> impl Iterator<Item = (SeatId, Person)> + Clone {
        self.people().filter(move |(seat, _)| seat.team() == team)
    }

    pub fn numbered(&self, number: u8) -> Option<(SeatId, Person)> {
        self.people().find(|(_, person)| person.number == number)
    }

    /// The seat's character. `None` is a bot's automaton.
    pub fn character(&self, seat: SeatId) -> Option<Character> {
        self.person(seat).map(|person| person.character)
    }

    /// Has the person in `seat` play as the first of the `wanted` that nobody else is.
    pub fn set_character(&mut self, seat: SeatId, wanted: impl IntoIterator<Item = Character>) {
        let is_free = |character: &Character| {
            self.people().all(|(other, person)| {
                other.index() == seat.index() || person.character != *character
            })
        };
        let free = wanted.into_iter().chain(Character::ALL.iter().copied()).find(is_free);
        if let (Seat::Person(person), Some(free)) = (&mut self[seat], free) {
            person.character = free;
        }
    }

    /// Whether somebody has joined with exactly this device.
    pub fn has_joined(&self, device: Device) -> bool {
        self.people().any(|(_, person)| person.device == Some(device))
    }

    /// Whose device this is. Somebody alone at the keyboard has both of its halves.
    pub fn owner(&self, device: Device) -> Option<(SeatId, Person)> {
        let exact = self.people().find(|(_, person)| person.device == Some(device));
        let at_keyboard =
            |(_, person): &(SeatId, Person)| person.device.is_some_and(Device::is_keyboard);
        exact.or_else(|| self.people().find(at_keyboard).filter(|_| device.is_keyboard()))
    }

    /// Whose device this was, before it dropped out.
    pub fn awaiting(&self, device: Device) -> Option<(SeatId, Person)> {
        self.people().find(|(_, person)| person.lost_device == Some(device))
    }

    /// Each seat's buttons for the next tick.
    pub fn buttons(&self, queues: &mut ButtonQueues) -> [Buttons; SEATS] {
        let mut buttons = [Buttons::default(); SEATS];
        for (device, of_device) in queues.next_tick() {
            if let Some((chef, _)) = self.owner(device) {
                buttons[chef.index()] = buttons[chef.index()] | of_device;
            }
        }
        buttons
    }

    /// The first person whose seat is waiting for a pad.
    pub fn vacancy(&self) -> Option<(SeatId, Person)> {
        self.people().find(|(_, person)| person.lacks_pad())
    }

    /// Seats a new person in the first seat that has none, if possible not a program's, and returns that seat.
    pub fn add_person(&mut self, device: Option<Device>) -> Option<SeatId> {
        let free = self.iter().filter(|(_, seat)| !matches!(seat, Seat::Person(_)));
        let (chef, _) = free.min_by_key(|&(_, seat)| seat == Seat::Program)?;
        self.seat_person(chef, device);
        Some(chef)
    }

    /// Seats a new person in `seat`, which has none.
    pub fn seat_person(&mut self, seat: SeatId, device: Option<Device>) {
        let number = (1..).find(|&number| self.numbered(number).is_none()).expect("a seat is free");
        let person = Person::new(number, device);
        self[seat] = Seat::Person(person);
        self.set_character(seat, [person.character]);
    }

    /// Gives `device` a waiting seat that has this `name` on it, or else one with no name.
    pub(in crate::session) fn claim_vacancy(
        &mut self,
        name: Name,
        device: Device,
    ) -> Option<SeatId> {
        let open = self.people().filter(|(_, person)| {
            person.is_unclaimed() && (person.name.is_empty() || person.name.is_like(name))
        });
        let (seat, _) = open.min_by_key(|(_, person)| person.name.is_empty())?;
        if let Seat::Person(person) = &mut self[seat] {
            person.take_up(device);
        }
        Some(seat)
    }

    /// Whether somebody in another seat than `own` goes by that name.
    pub fn is_taken(&self, name: Name, own: SeatId) -> bool {
        !name.is_empty()
            && self.people().any(|(seat, other)| seat != own && other.name.is_like(name))
    }

    /// Gives the person in `seat` this name and character, as far as nobody else has them.
    pub(in crate::session) fn introduce(
        &mut self,
        seat: SeatId,
        name: Name,
        character: Option<Character>,
    ) {
        if let (false, Seat::Person(person)) = (self.is_taken(name, seat), &mut self[seat]) {
            person.name = name;
        }
        let own = self.character(seat);
        self.set_character(seat, character.into_iter().chain(own));
    }

    /// Gives each seat that is waiting for a pad to a bot.
    pub fn fill_vacancies(&mut self) {
        while let Some((chef, _)) = self.vacancy() {
            self[chef] = Seat::STAND_IN;
        }
    }
}
