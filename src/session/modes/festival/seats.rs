//! Seats as they are saved. A pad or a phone cannot be known again, so its seat waits for one.

use crate::{
    bots::BotLevel,
    input::{Device, Hand},
    seats::{SEATS, SeatId},
    session::play::{Person, Seat, Seating},
    storage::{FestivalRecord, SavedSeat},
};

pub(super) fn saved(seating: &Seating) -> [SavedSeat; SEATS] {
    std::array::from_fn(|seat| seating[SeatId(seat as u8)].into())
}

/// Notes who is in each seat now. The teams are the Festival's own, whatever colours allies have on.
pub(super) fn note(record: &mut FestivalRecord, seating: &Seating) {
    record.seats = saved(seating);
    record.people = seating.participants();
    for person in &mut record.people {
        let own = record.festival.seats.iter().find(|seat| seat.index() == person.seat.index());
        person.seat = *own.unwrap_or(&person.seat);
    }
}

pub(super) fn restored(record: &FestivalRecord) -> Seating {
    let mut seating = Seating::with_people(0);
    for (seat, sitter) in SeatId::all().zip(record.seats) {
        seating[seat] = sitter.into();
    }
    let seated =
        record.people.iter().copied().filter(|person| seating.person(person.seat).is_some());
    seating.restore(&seated.collect::<Vec<_>>());
    seating
}

impl From<Seat> for SavedSeat {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Nobody => Self::Nobody,
            Seat::Bot(BotLevel::Idle) => Self::IdleBot,
            Seat::Bot(BotLevel::Random) => Self::RandomBot,
            Seat::Bot(BotLevel::Easy) | Seat::Program => Self::EasyBot,
            Seat::Bot(BotLevel::Normal) => Self::NormalBot,
            Seat::Bot(BotLevel::Hard) => Self::HardBot,
            Seat::Person(Person { number, device, .. }) => match device {
                Some(Device::Keyboard(Hand::Left)) => Self::LeftHand(number),
                Some(Device::Keyboard(Hand::Right)) => Self::RightHand(number),
                Some(Device::Pad(_) | Device::Phone(_) | Device::Remote(_)) | None => {
                    Self::Pad(number)
                }
            },
        }
    }
}

impl From<SavedSeat> for Seat {
    fn from(seat: SavedSeat) -> Self {
        let person = |number: u8, hand: Option<Hand>| {
            Self::Person(Person::new(number, hand.map(Device::Keyboard)))
        };
        match seat {
            SavedSeat::Nobody => Self::Nobody,
            SavedSeat::IdleBot => Self::Bot(BotLevel::Idle),
            SavedSeat::RandomBot => Self::Bot(BotLevel::Random),
            SavedSeat::EasyBot => Self::Bot(BotLevel::Easy),
            SavedSeat::NormalBot => Self::Bot(BotLevel::Normal),
            SavedSeat::HardBot => Self::Bot(BotLevel::Hard),
            SavedSeat::LeftHand(number) => person(number, Some(Hand::Left)),
            SavedSeat::RightHand(number) => person(number, Some(Hand::Right)),
            SavedSeat::Pad(number) => person(number, None),
        }
    }
}
