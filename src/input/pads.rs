//! The gamepads that are plugged in, by names that last from one evening to the next.

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnection, GamepadConnectionEvent},
    prelude::*,
};

/// The one whose button was last pressed comes first.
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

pub(super) fn keep_track(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut pads: ResMut<Pads>,
) {
    for change in connections.read() {
        pads.0.retain(|&(pad, _)| pad != change.gamepad);
        if let GamepadConnection::Connected { name, .. } = &change.connection {
            let name = pads.free_name(name);
            pads.0.push((change.gamepad, name));
        }
    }
    for press in buttons.read().filter(|change| change.state.is_pressed()) {
        pads.0.sort_by_key(|&(pad, _)| pad != press.entity);
    }
}
