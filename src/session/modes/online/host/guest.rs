//! A guest, as the host knows it.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{reports::Told, steps::StepQueue};
use crate::{
    input::Device,
    net::{Link, MachineId},
    people::Name,
    seats::SeatId,
    session::{
        modes::online::protocol::{Farewell, Hello, Member, Report, Request, encode},
        play::{Person, Seating},
    },
};

/// Another machine. It outlives its links, and its people's devices are its children.
#[derive(Component)]
pub(super) struct Guest {
    pub machine: MachineId,
    pub name: Name,
    pub is_program: bool,
    pub is_admitted: bool,
    pub arrived_at: Duration,
    /// `None` while it is cut off.
    pub link: Option<Link>,
    /// When it last had a link.
    pub heard_at: Duration,
    /// The id of the pack that it plays by.
    pub pack: Option<u64>,
    pub party: Vec<Visitor>,
    pub steps: StepQueue,
    /// What it has asked for, and is still to be done.
    pub waiting: VecDeque<Request>,
    pub told: Told,
}

/// One of a guest's people.
pub(super) struct Visitor {
    /// It is their [`Device::Remote`].
    pub entity: Entity,
    pub member: Member,
    /// The seat that they last had, and are given back.
    pub seat: Option<SeatId>,
    /// Whether their seat has their name and character.
    pub is_introduced: bool,
}

impl Visitor {
    pub fn device(&self) -> Device {
        Device::Remote(self.entity)
    }

    /// Their seat, even while they are away.
    pub fn seated(&self, seating: &Seating) -> Option<(SeatId, Person)> {
        seating.owner(self.device()).or(seating.awaiting(self.device()))
    }
}

impl Guest {
    pub fn new(link: Link, hello: &Hello, is_admitted: bool, now: Duration) -> Self {
        Self {
            machine: link.machine,
            name: hello.name,
            is_program: hello.is_program,
            is_admitted,
            arrived_at: now,
            link: Some(link),
            heard_at: now,
            pack: hello.pack,
            party: Vec::new(),
            steps: default(),
            waiting: VecDeque::new(),
            told: default(),
        }
    }

    /// Goes on over a new link, on which it is told everything afresh.
    pub fn reconnect(&mut self, link: Link, hello: &Hello) {
        (self.link, self.pack, self.told, self.steps) =
            (Some(link), hello.pack, default(), default());
    }

    pub fn is_present(&self) -> bool {
        self.is_admitted && self.link.is_some()
    }

    pub fn seats<'a>(&'a self, seating: &'a Seating) -> impl Iterator<Item = SeatId> + Clone + 'a {
        self.party.iter().filter_map(|visitor| Some(visitor.seated(seating)?.0))
    }

    pub fn visitor(&self, slot: u8) -> Option<&Visitor> {
        self.party.iter().find(|visitor| visitor.member.slot == slot)
    }

    pub fn tell(&mut self, reports: &[Report]) {
        if let Some(link) = self.link.as_mut().filter(|_| !reports.is_empty()) {
            link.send(encode(&reports));
        }
    }

    pub fn say_farewell(&mut self, farewell: Farewell) {
        self.tell(&[Report::Farewell(farewell)]);
        self.link = None;
    }
}
