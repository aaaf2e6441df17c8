//! The gamepads that are plugged in, by names that last from one evening to the next.

use std::env;

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnection, GamepadConnectionEvent},
    prelude::*,
};

/// The one whose button was last pressed comes first. A pad that is not here is not listened to.
#[derive(Resource, Default)]
pub struct Pads(Vec<(Entity, String)>);

impl Pads {
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.0.iter().map(|&(pad, _)| pad)
    }

    pub fn latest(&self) -> Option<Entity> {
        self.iter().next()
    }

    pub fn name(&self, pad: Entity) -> Option<&str> {
        self.0.iter().find(|(own, _)| *own == pad).map(|(_, name)| name.as_str())
    }

    /// Bevy gives no serial number, so pads of one model are numbered as they come.
    fn free_name(&self, model: &str) -> String {
        let numbered = (2..).map(|number| format!("{model} #{number}"));
        let mut names = std::iter::once(model.to_owned()).chain(numbered);
        names
            .find(|name| self.0.iter().all(|(_, taken)| taken != name))
            .expect("numbers do not run out")
    }
}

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

    /// From two lists such as `0x045e/0x028e,0x054c/0x09cc`.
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

    fn contains(&self, model: (u16, u16)) -> bool {
        model != Self::STEAMS_VIRTUAL_PAD
            && if self.excepted.is_empty() {
                self.listed.contains(&model)
            } else {
                !self.excepted.contains(&model)
            }
    }
}

pub(super) fn keep_track(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    ignored: Res<IgnoredPads>,
    mut pads: ResMut<Pads>,
) {
    for change in connections.read() {
        pads.0.retain(|&(pad, _)| pad != change.gamepad);
        if let GamepadConnection::Connected { name, vendor_id, product_id } = &change.connection
            && !vendor_id.zip(*product_id).is_some_and(|model| ignored.contains(model))
        {
            let name = pads.free_name(name);
            pads.0.push((change.gamepad, name));
        }
    }
    for press in buttons.read().filter(|change| change.state.is_pressed()) {
        pads.0.sort_by_key(|&(pad, _)| pad != press.entity);
    }
}
