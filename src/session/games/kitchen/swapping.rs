//! Somebody who cooks alone with a bot can trade bodies with it.

use super::KitchenView;
use crate::{
    input::{Button, Buttons, Device},
    seats::{SEATS, SeatId},
    session::play::Seating,
};

/// Each device has one of these that the kitchen does not use otherwise.
pub fn swap_button(device: Option<Device>) -> Button {
    if matches!(device, Some(Device::Pad(_))) { Button::Back } else { Button::Confirm }
}

impl KitchenView {
    /// The seats of the one person in a co-operative match, and of their bot.
    pub fn swappers(&self, seating: &Seating) -> Option<[SeatId; 2]> {
        let (people, bots): (Vec<SeatId>, Vec<SeatId>) = self
            .frame
            .chefs
            .iter()
            .map(|chef| chef.id)
            .partition(|&chef| seating.person(chef).is_some());
        match (&people[..], &bots[..]) {
            (&[person], &[bot]) if !self.goals.is_empty() => Some([person, bot]),
            _ => None,
        }
    }

    pub(in crate::session) fn asks_to_swap(
        &self,
        buttons: &[Buttons; SEATS],
        seating: &Seating,
    ) -> bool {
        self.swappers(seating).is_some_and(|[person, _]| {
            let device = seating.person(person).and_then(|own| own.device);
            buttons[person.index()].is_pressed(swap_button(device))
        })
    }

    /// Says whether there was anybody to trade with.
    pub(super) fn swap_bodies(&mut self, seating: &mut Seating) -> bool {
        let Some([person, bot]) = self.swappers(seating) else { return false };
        seating.swap(person, bot);
        self.stats.swap(person, bot);
        self.pointed.swap(person.index(), bot.index());
        self.controllers = Default::default();
        true
    }
}
