//! Turns one person's buttons into their chef's command, tick by tick.

use super::{Cook, Grab, Offer, aim::tapped_distance};
use crate::{
    content::{CELL, Cell, Length, Ticks},
    input::{Button, Buttons},
    sim::kitchen::{Action, Chef, ChefCommand, Frame, Rules, Slot},
};

/// Remembers the presses that last longer than a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controller {
    /// How long Cook has been held with something to throw.
    winding_up: Option<Ticks>,
    /// The unfinished pot that Grab is being held on, and for how long.
    tipping: Option<(Cell, Ticks)>,
}

impl Controller {
    pub fn command(
        &mut self,
        buttons: Buttons,
        chef: &Chef,
        frame: &Frame,
        rules: &Rules,
    ) -> ChefCommand {
        let (offer, here) = (Offer::to(chef, frame, rules), chef.body.cell());
        let walk = buttons.direction();
        let act = |action: Option<Action>| ChefCommand {
            walk,
            face: offer.direction(here).or(Some(chef.body.facing)),
            action,
        };

        if self.grabs(buttons, &offer, rules) {
            return act(offer.grab_action(here));
        }
        match offer.cook {
            Some(Cook::Light) if buttons.is_pressed(Button::Cook) => {
                return act(Some(Action::Light));
            }
            Some(Cook::Throw) if buttons.is_pressed(Button::Cook) => self.winding_up = Some(0),
            Some(Cook::Throw) => self.winding_up = self.winding_up.map(|ticks| ticks + 1),
            _ => self.winding_up = None,
        }

        let aimed = self.aim(rules);
        let mut command = match aimed {
            Some(_) => ChefCommand { face: walk, ..Default::default() },
            None => ChefCommand { walk, ..Default::default() },
        };
        if !buttons.is_held(Button::Cook) && self.winding_up.take().is_some() {
            let (slot, way) = (Slot::Food, walk.unwrap_or(chef.body.facing));
            let distance = aimed.unwrap_or_else(|| tapped_distance(chef, way, slot, frame, rules));
            command.action = Some(Action::Throw { slot, distance });
        }
        command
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
    pub fn aim(&self, rules: &Rules) -> Option<Length> {
        let tuning = &rules.content.tuning;
        let aiming_for = self.winding_up?.checked_sub(tuning.controls.tap_time)?;
        let grown = tuning.controls.aim_speed.saturating_mul(aiming_for as Length);
        Some(grown.saturating_add(CELL).min(tuning.throws.range))
    }

    /// How far along tipping out a pot is, from 0 to 1.
    pub fn tip_progress(&self, rules: &Rules) -> f32 {
        let held = self.tipping.map_or(0, |(_, ticks)| ticks);
        held as f32 / rules.content.tuning.controls.tip_out_time as f32
    }
}
