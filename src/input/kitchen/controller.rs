//! Turns one person's buttons into their chef's command, tick by tick.

use bevy::math::IVec2;

use super::{Cook, Grab, ItemUse, Offer, aim::tapped_distance};
use crate::{
    content::{CELL, Cell, Item, Length, Ticks},
    input::{Button, Buttons},
    sim::kitchen::{Action, Chef, ChefCommand, Frame, Rules, Slot, gate_exit},
};

/// The ticks before a held direction starts to move a gate's marker again, every `MARKER_REPEAT`.
const MARKER_DELAY: Ticks = 12;
const MARKER_REPEAT: Ticks = 4;

/// Turns a person's buttons into commands, and remembers the presses that last longer than a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controller {
    /// The slot whose button is being held with something in it to throw, and for how long.
    winding_up: Option<(Slot, Ticks)>,
    /// The unfinished pot that Grab is being held on, and for how long.
    tipping: Option<(Cell, Ticks)>,
    /// A Space gate's marker, relative to the chef's cell, and how long a direction has been held.
    marker: Option<(IVec2, Ticks)>,
}

impl Controller {
    pub fn command(
        &mut self,
        buttons: Buttons,
        chef: &Chef,
        frame: &Frame,
        rules: &Rules,
    ) -> ChefCommand {
        if chef.stunned_until.is_some() {
            *self = Self::default();
            return ChefCommand::default();
        }
        self.marker.take_if(|_| chef.hands.item != Some(Item::SpaceGate));
        if self.marker.is_some() {
            return ChefCommand {
                action: self.steer_gate(buttons, chef, frame, rules),
                ..Default::default()
            };
        }

        let (offer, here, walk) =
            (Offer::to(chef, frame, rules), chef.body.cell(), buttons.direction());
        let act = |action: Option<Action>| ChefCommand {
            walk,
            face: offer.direction(here).or(Some(chef.body.facing)),
            action,
        };
        if self.grabs(buttons, &offer, rules) {
            return act(offer.grab_action(here));
        }
        if offer.cook == Some(Cook::Light) && buttons.is_pressed(Button::Cook) {
            return act(Some(Action::Light));
        }

        if buttons.is_pressed(Button::Dash) && self.winding_up.is_none() {
            return ChefCommand { walk, face: walk, action: Some(Action::Dash) };
        }
        if offer.cook == Some(Cook::Chop) && buttons.is_held(Button::Cook) {
            return act(Some(Action::Chop));
        }
        let pressed =
            [Slot::Food, Slot::Item].into_iter().find(|&slot| buttons.is_pressed(button_for(slot)));
        let winding_up = pressed
            .map(|slot| (slot, 0))
            .or(self.winding_up.map(|(slot, ticks)| (slot, ticks + 1)));
        self.winding_up = winding_up.filter(|&(slot, _)| chef.hands.get(slot).is_some());
        let aimed = self.aim(chef, rules);
        let released = self.winding_up.take_if(|&mut (slot, _)| !buttons.is_held(button_for(slot)));
        let action = match (released, aimed) {
            (None, _) => None,
            (Some((slot, _)), Some(distance)) => Some(Action::Throw { slot, distance }),
            (Some((slot @ Slot::Food, _)), None) => {
                let distance =
                    tapped_distance(chef, walk.unwrap_or(chef.body.facing), slot, frame, rules);
                Some(Action::Throw { slot, distance })
            }
            (Some((Slot::Item, _)), None) if offer.item != Some(ItemUse::OpenGate) => {
                return act(self.tap_item(&offer, chef));
            }
            (Some((Slot::Item, _)), None) => self.tap_item(&offer, chef),
        };
        ChefCommand { walk: walk.filter(|_| aimed.is_none()), face: walk, action }
    }

    fn tap_item(&mut self, offer: &Offer, chef: &Chef) -> Option<Action> {
        match offer.item? {
            ItemUse::Use | ItemUse::Season | ItemUse::Hide => Some(Action::USE),
            ItemUse::HotPot | ItemUse::PutDown | ItemUse::Bin => Some(Action::Put(Slot::Item)),
            ItemUse::OpenGate => {
                self.marker = Some((chef.body.facing.vector(), 0));
                None
            }
        }
    }

    /// Steers a gate's marker within range. Item or Grab jumps, and Cook or Back cancels.
    fn steer_gate(
        &mut self,
        buttons: Buttons,
        chef: &Chef,
        frame: &Frame,
        rules: &Rules,
    ) -> Option<Action> {
        let (offset, held_for) = self.marker.as_mut()?;
        let is_new = Button::DIRECTIONS.into_iter().any(|button| buttons.is_pressed(button));
        *held_for = if is_new { 0 } else { *held_for + 1 };
        if let Some(way) = buttons.direction()
            && (is_new || (*held_for >= MARKER_DELAY && held_for.is_multiple_of(MARKER_REPEAT)))
        {
            let (next, range) = (*offset + way.vector(), rules.powers(chef.talent).gate_range);
            if next.length_squared() <= range * range
                && rules.map.layout.contains(chef.body.cell().offset(next))
            {
                *offset = next;
            }
        }

        let offset = *offset;
        let is_any_pressed =
            |pair: [Button; 2]| pair.into_iter().any(|button| buttons.is_pressed(button));
        let jumps =
            is_any_pressed([Button::Item, Button::Grab]) && self.marker(chef, frame, rules)?.1;
        self.marker.take_if(|_| jumps || is_any_pressed([Button::Cook, Button::Back]));
        jumps.then_some(Action::Use { offset })
    }

    /// Where an open Space gate's marker is, and whether the chef could jump there.
    pub fn marker(&self, chef: &Chef, frame: &Frame, rules: &Rules) -> Option<(Cell, bool)> {
        let ((offset, _), here) = (self.marker?, chef.body.cell());
        let others = frame.positions_besides(chef.id);
        Some((
            here.offset(offset),
            gate_exit(here, offset, chef.talent, rules, frame.ground(rules), others).is_some(),
        ))
    }

    /// Whether Grab acts in this tick: at once, or after a hold if that would ruin a pot.
    fn grabs(&mut self, buttons: Buttons, offer: &Offer, rules: &Rules) -> bool {
        if offer.grab != Some(Grab::TipOut) {
            self.tipping = None;
            return buttons.is_pressed(Button::Grab) && offer.grab.is_some();
        }
        self.tipping = match self.tipping {
            _ if buttons.is_pressed(Button::Grab) => Some((offer.cell, 0)),
            Some((cell, ticks)) if cell == offer.cell && buttons.is_held(Button::Grab) => {
                Some((cell, ticks + 1))
            }
            _ => None,
        };
        self.tip_progress(rules) >= 1.0
    }

    /// How far the throw that is being aimed would go.
    pub fn aim(&self, chef: &Chef, rules: &Rules) -> Option<Length> {
        let tuning = &rules.content.tuning;
        let aiming_for = self.winding_up?.1.checked_sub(tuning.controls.tap_time)?;
        let grown = tuning.controls.aim_speed.saturating_mul(aiming_for as Length);
        Some(grown.saturating_add(CELL).min(chef.abilities.throw_range))
    }

    /// Whether the buttons do what the [`Offer`] says: the chef is neither aiming nor stunned.
    pub fn takes_offers(&self, chef: &Chef, rules: &Rules) -> bool {
        self.aim(chef, rules).is_none() && self.marker.is_none() && chef.stunned_until.is_none()
    }

    /// How far along tipping out a pot is, from 0 to 1.
    pub fn tip_progress(&self, rules: &Rules) -> f32 {
        let held = self.tipping.map_or(0, |(_, ticks)| ticks);
        held as f32 / rules.content.tuning.controls.tip_out_time as f32
    }
}

fn button_for(slot: Slot) -> Button {
    match slot {
        Slot::Food => Button::Cook,
        Slot::Item => Button::Item,
    }
}
