//! The people at a guest's machine, who ask the host for seats.

use bevy::prelude::*;

use super::Visit;
use crate::{
    input::{Button, ButtonEdge, Device, Hand, Pads},
    people::{Character, Name},
    seats::SEATS,
    session::{
        Chosen, Intent, Modal, Screen, SessionSystems,
        modes::{
            online::{
                protocol::{Member, Request},
                scene::Occupant,
            },
            phones::Phone,
            profiles::Regulars,
        },
        play::{Pause, Seating},
    },
};

pub(super) fn plugin(app: &mut App) {
    let gather = (join, follow_phones, tell).chain().run_if(resource_exists::<Visit>);
    app.add_systems(Update, gather.after(SessionSystems::Apply).before(SessionSystems::Show));
}

#[derive(Default)]
pub(super) struct Party {
    members: Vec<(Device, Member)>,
    /// What the host was last told on this link.
    pub told: Option<Vec<Member>>,
    /// A slot is not used again soon, so that a newcomer is not taken for somebody who has left.
    last_slot: u8,
}

impl Party {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn device(&self, slot: u8) -> Option<Device> {
        self.members.iter().find(|(_, member)| member.slot == slot).map(|&(device, _)| device)
    }

    pub fn slot(&self, device: Device) -> Option<u8> {
        self.members.iter().find(|&&(own, _)| own == device).map(|(_, member)| member.slot)
    }

    pub fn add(&mut self, device: Device, name: Name, character: Option<Character>) {
        if self.slot(device).is_none() && self.members.len() < SEATS {
            let mut slots = (1..=u8::MAX).map(|ahead| self.last_slot.wrapping_add(ahead));
            let slot = slots
                .find(|&slot| self.device(slot).is_none())
                .expect("there are more slots than seats");
            self.members.push((device, Member { slot, name, character, is_here: true }));
            self.last_slot = slot;
        }
    }

    pub fn remove(&mut self, device: Device) {
        self.members.retain(|&(own, _)| own != device);
    }
}

/// Away from the lobby, a free device asks for a bot's seat with its first button.
fn join(
    (mut chosen, mut edges): (MessageReader<Chosen>, MessageReader<ButtonEdge>),
    pause: Option<Res<State<Pause>>>,
    (modal, screen): (Res<State<Modal>>, Res<State<Screen>>),
    regulars: Res<Regulars>,
    mut visit: ResMut<Visit>,
) {
    let is_watching = **modal == Modal::None
        && (pause.is_some_and(|pause| **pause == Pause::Running) || **screen == Screen::Festival);
    let has_keyboard = visit.party.members.iter().any(|(device, _)| device.is_keyboard());
    let presses =
        edges.read().filter(|edge| edge.is_press && edge.button == Button::Grab && is_watching);
    let late = presses
        .map(|edge| edge.device)
        .filter(|own| if own.is_keyboard() { !has_keyboard } else { !own.is_phone() });
    let asked = chosen.read().filter(|choice| choice.intent == Intent::Join);
    for device in asked.map(|choice| choice.by.unwrap_or(Device::Keyboard(Hand::Left))).chain(late)
    {
        let regular = regulars.at(device);
        visit.party.add(
            device,
            regular.map(|own| own.name).unwrap_or_default(),
            regular.map(|own| own.character),
        );
    }
}

fn follow_phones(phones: Query<(Entity, &Phone)>, mut visit: ResMut<Visit>) {
    let is_in = |entity: Entity| phones.get(entity).is_ok_and(|(_, phone)| phone.is_in);
    visit
        .party
        .members
        .retain(|&(device, _)| !matches!(device, Device::Phone(phone) if !is_in(phone)));
    for (entity, phone) in phones.iter().filter(|(_, phone)| phone.is_in) {
        visit.party.add(Device::Phone(entity), phone.name, Some(phone.character));
    }
}

/// A name that differs from the scene's has just been given here.
fn tell(pads: Res<Pads>, seating: Res<Seating>, mut visit: ResMut<Visit>) {
    let Visit { party, scene, .. } = &mut *visit;
    for (device, member) in &mut party.members {
        member.is_here = pads.is_connected(*device);
        if let Some((scene, (seat, person))) = scene.as_ref().zip(seating.owner(*device))
            && matches!(scene.seats[seat.index()].1, Occupant::Person(told) if told.name != person.name)
        {
            (member.name, member.character) = (person.name, Some(person.character));
        }
    }
    let members: Vec<Member> = party.members.iter().map(|&(_, member)| member).collect();
    if party.told.replace(members.clone()).as_ref() != Some(&members) {
        visit.ask(&Request::Party(members));
    }
}
