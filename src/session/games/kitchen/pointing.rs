//! Pointing at a ticket, which tells a team's bots what to cook.

use bevy::prelude::*;

use super::KitchenView;
use crate::{
    input::Device,
    matches::KitchenMatch,
    seats::{SeatId, TeamId},
    session::play::Seating,
    sim::kitchen::Serial,
};
use crate::{
    input::{Button, Buttons},
    seats::SEATS,
};

/// That order's ticket was clicked.
#[derive(Message)]
pub struct TicketClicked(pub Serial);

impl KitchenView {
    /// Heeds each person's pointing button.
    pub(in crate::session) fn point(&mut self, buttons: &[Buttons; SEATS], seating: &Seating) {
        let pressed = seating
            .people_here()
            .filter(|(chef, _)| buttons[chef.index()].is_pressed(Button::Point));
        pressed.for_each(|(chef, _)| self.point_at_next(chef));
    }

    /// Moves a chef's finger on to the next ticket for another dish, and after the last, off them all.
    fn point_at_next(&mut self, chef: SeatId) {
        let (orders, after) = (&self.frame.orders, self.pointed_at(chef).map(|order| order.serial));
        let mut firsts = orders.iter().filter(|order| {
            orders.iter().all(|other| other.dish != order.dish || other.serial >= order.serial)
        });
        self.pointed[chef.index()] =
            firsts.find(|order| Some(order.serial) > after).map(|order| order.serial);
    }

    /// Asks each team's bots for the oldest order that one of its people is pointing at.
    pub(super) fn pass_on_requests(&self, seating: &Seating, kitchen_match: &mut KitchenMatch) {
        for team in TeamId::all() {
            let orders = seating.seats_of(team).filter_map(|chef| self.pointed_at(chef));
            kitchen_match
                .ask_for(team, orders.min_by_key(|order| order.serial).map(|order| order.dish));
        }
    }
}

/// The mouse points for the first person at the keyboard, or else for the first person.
pub(super) fn point_by_mouse(
    mut clicks: MessageReader<TicketClicked>,
    seating: Res<Seating>,
    mut view: ResMut<KitchenView>,
) {
    let owner = seating
        .people_here()
        .min_by_key(|(_, person)| (!person.device.is_some_and(Device::is_keyboard), person.number));
    for (&TicketClicked(serial), (chef, _)) in clicks.read().zip(owner) {
        let pointed = &mut view.pointed[chef.index()];
        *pointed = Some(serial).filter(|&serial| *pointed != Some(serial));
    }
}
