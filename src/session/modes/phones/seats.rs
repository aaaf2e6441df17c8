//! Who a phone's owner is, and how they get a seat: in the lobby, or back from the bot that kept it warm.

use bevy::prelude::*;

use super::Phone;
use crate::session::play::is_in_charge;
use crate::{
    input::{Awake, Device},
    people::Character,
    seats::SeatId,
    session::{
        Chosen, Intent, Screen, SessionSystems,
        games::{kitchen::KitchenView, spectacle::SpectacleView},
        modes::lobby::Lobby,
        play::{Purpose, Seat, Seating},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_solitary = |purpose: Res<Purpose>| purpose.is_solitary();
    let seat =
        (forget_the_removed, take_seats).chain().run_if(not(is_solitary).and_then(is_in_charge));
    app.add_systems(OnEnter(Screen::Title), |mut phones: Query<&mut Phone>| {
        phones.iter_mut().for_each(|mut phone| phone.seat = None)
    })
    .add_systems(Update, (apply, seat).chain().in_set(SessionSystems::Apply));
}

/// What a phone asks for about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhoneIntent {
    Become(Character),
    /// Asks for a seat, under the name that has been typed.
    Enter,
    /// Gives its seat up, and goes back to the name and the character.
    Leave,
    /// Takes the place of the person with this number, who has no device.
    Claim(u8),
}

impl Phone {
    /// Whether somebody who is seated goes by its name, and is not waiting for a device.
    pub fn has_taken_name(&self, seating: &Seating) -> bool {
        !self.name.is_empty()
            && seating
                .people()
                .any(|(_, other)| other.name.is_like(self.name) && !other.is_unclaimed())
    }
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    mut phones: Query<&mut Phone>,
    mut seating: ResMut<Seating>,
) {
    for &Chosen { intent, by } in chosen.read() {
        let (Intent::Phone(intent), Some(device @ Device::Phone(entity))) = (intent, by) else {
            continue;
        };
        let Ok(mut phone) = phones.get_mut(entity) else { continue };
        match (intent, seating.owner(device)) {
            (PhoneIntent::Become(character), _) => phone.character = character,
            (PhoneIntent::Enter, _) => phone.is_in |= !phone.has_taken_name(&seating),
            (PhoneIntent::Leave, owner) => {
                (phone.is_in, phone.seat) = (false, None);
                owner.into_iter().for_each(|(seat, _)| seating[seat] = Seat::STAND_IN);
            }
            (PhoneIntent::Claim(number), None) => {
                let wanted = seating
                    .people_mut()
                    .find(|person| person.number == number && person.is_unclaimed());
                wanted.into_iter().for_each(|person| person.take_up(device));
            }
            (PhoneIntent::Claim(_), Some(_)) => {}
        }
    }
}

/// A phone that has been removed will not wake, so anybody may claim its seat.
fn forget_the_removed(phones: Query<(), With<Phone>>, mut seating: ResMut<Seating>) {
    for person in seating.people_mut() {
        person
            .lost_device
            .take_if(|device| matches!(*device, Device::Phone(phone) if !phones.contains(phone)));
    }
}

fn take_seats(
    (screen, purpose, lobby): (Res<State<Screen>>, Res<Purpose>, Res<Lobby>),
    (kitchen, spectacle): (Option<Res<KitchenView>>, Option<Res<SpectacleView>>),
    mut phones: Query<(Entity, &mut Phone), With<Awake>>,
    mut seating: ResMut<Seating>,
) {
    let may_come_back = |seat: SeatId| match **screen {
        Screen::Lobby | Screen::Results | Screen::SpectacleResults | Screen::Festival => true,
        Screen::Kitchen => kitchen.as_ref().is_some_and(|view| view.frame().chef(seat).is_some()),
        Screen::Spectacle => spectacle.as_ref().is_some_and(|view| view.seats.contains(&seat)),
        Screen::Duel => *purpose == Purpose::Festival,
        _ => false,
    };
    for (entity, mut phone) in phones.iter_mut().filter(|(_, phone)| phone.is_in) {
        let device = Device::Phone(entity);
        if let Some((seat, person)) = seating.owner(device).or(seating.awaiting(device)) {
            (phone.seat, phone.name, phone.character) = (Some(seat), person.name, person.character);
            continue;
        }
        let own = seating.iter().find(|&(seat, sitter)| {
            Some(seat.index()) == phone.seat.map(SeatId::index)
                && matches!(sitter, Seat::Bot(_))
                && may_come_back(seat)
        });
        let seat = match own {
            Some((seat, _)) => {
                seating.seat_person(seat, Some(device));
                Some(seat)
            }
            None if screen.takes_newcomers()
                && (**screen == Screen::Lobby || seating.vacancy().is_none()) =>
            {
                lobby.join(device, &mut seating)
            }
            None => seating.claim_vacancy(phone.name, device),
        };
        if let Some(seat) = seat {
            seating.introduce(seat, phone.name, Some(phone.character));
        }
    }
}
