//! Getting over a gangplank that is up.

use super::{
    errand::{Errand, ErrandAction},
    situation::{NEVER, Situation},
};
use crate::content::{Cell, TICKS_PER_SECOND, Ticks, Tile};

/// The time that a bot allows for stepping from a gangplank's near end to its far side.
const CROSSING_TIME: Ticks = TICKS_PER_SECOND;

impl Situation<'_> {
    /// The first gangplank that is up on the way from `here` for `errand`.
    fn raised_plank(&self, here: Cell, errand: Errand) -> Option<Cell> {
        let ground = self.frame.ground(self.rules);
        self.routes.trail(here, &errand.approach(self).field).find(|&cell| ground.is_raised(cell))
    }

    /// The errand of working the nearest lever or plate with that number, of those with no gangplank up in the way.
    pub fn control_for(&self, number: u8, here: Cell) -> Option<Errand> {
        let kinds =
            [(Tile::Lever(number), ErrandAction::Pull), (Tile::Plate(number), ErrandAction::Tread)];
        let controls = kinds.into_iter().flat_map(|(tile, deed)| {
            self.layout().stations(tile).iter().map(move |&at| Errand { at, deed, purpose: None })
        });
        let open = controls.filter(|&control| {
            self.travel(here, control.at) < NEVER && self.raised_plank(here, control).is_none()
        });
        open.min_by_key(|control| self.travel(here, control.at))
    }

    /// What a bot in `here` must do first, if `errand` leads over a gangplank that it can lower
    /// sooner than it would come down, and can reach before it is up again.
    pub fn preparation(&self, here: Cell, errand: Errand) -> Option<Errand> {
        if self.frame.mechanics.terrain.raised == 0 {
            return None;
        }
        let (cell, map) = (self.raised_plank(here, errand)?, &self.rules.map);
        let plank = self.frame.gangplank(self.layout().tile(cell).number()?)?;
        let control = self.control_for(plank.number, here)?;
        let (stays_down, pause) = match control.deed {
            ErrandAction::Pull => (map.mechanics.lever_time, self.skill.reaction_time),
            _ => (map.mechanics.plate_time, 0),
        };
        let back = pause + self.travel(control.at, cell);
        let is_sooner = self.now() + self.travel(here, control.at) + back < plank.falls_at(map);
        (is_sooner && back + CROSSING_TIME <= stays_down).then_some(control)
    }
}
