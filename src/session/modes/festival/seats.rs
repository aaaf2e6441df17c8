//! Seats as they are saved. A pad cannot be known again, so its seat waits for one.

use crate::{
    bots::BotLevel,
    input::{Device, Hand},
    seats::{SEATS, SeatId},
    session::play::{Person, Seat, Seating},
    storage::SavedSeat,
};

pub(super) fn saved_seats(seating: &Seating) -> [SavedSeat; SEATS] {
    std::array::from_fn(|seat| seating[SeatId(seat as u8)].into())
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
                Some(Device::Pad(_)) | None => Self::Pad(number),
            },
        }
    }
}

impl From<SavedSeat> for Seat {
    fn from(seat: SavedSeat) -> Self {
        let person = |number: u8, hand: Option<Hand>| {
            Self::Person(Person { number, device: hand.map(Device::Keyboard), is_ready: false })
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
