//! Steam's virtual gamepads, which stand in for real ones.

use std::env;

use bevy::prelude::*;

/// The models of pad that Steam hides from a game, since it offers a virtual pad in the place of each.
#[derive(Resource, Default)]
pub struct IgnoredPads {
    /// Each is a vendor's number and a product's.
    listed: Vec<(u16, u16)>,
    /// If there are any, all other models are ignored.
    excepted: Vec<(u16, u16)>,
}

impl IgnoredPads {
    const STEAMS_VIRTUAL_PAD: (u16, u16) = (0x28DE, 0x11FF);

    /// Reads two lists such as `0x045e/0x028e,0x054c/0x09cc`.
    pub fn new(listed: &str, excepted: &str) -> Self {
        let number = |hex: &str| u16::from_str_radix(hex.trim().trim_start_matches("0x"), 16).ok();
        let model = |model: &str| {
            model.split_once('/').and_then(|(vendor, product)| number(vendor).zip(number(product)))
        };
        let [listed, excepted] =
            [listed, excepted].map(|list| list.split(',').filter_map(model).collect());
        Self { listed, excepted }
    }

    /// On other systems, Steam hides the real pads itself, and its virtual one has a listed model.
    pub(super) fn of_environment() -> Self {
        let list = |name: &str| {
            env::var(name).ok().filter(|_| cfg!(target_os = "linux")).unwrap_or_default()
        };
        Self::new(
            &list("SDL_GAMECONTROLLER_IGNORE_DEVICES"),
            &list("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"),
        )
    }

    pub(super) fn contains(&self, model: (u16, u16)) -> bool {
        model != Self::STEAMS_VIRTUAL_PAD
            && if self.excepted.is_empty() {
                self.listed.contains(&model)
            } else {
                !self.excepted.contains(&model)
            }
    }
}
