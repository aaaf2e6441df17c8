//! The pads and phones that are connected.

use bevy::prelude::*;

use super::{ButtonEdge, Device};

/// Makes an entity a device that people can join with. It writes [`ButtonEdge`]s as
/// [`Device::Pad`], and drops out by losing this component.
#[derive(Component, Clone)]
pub struct Pad {
    /// A name that lasts from one evening to the next. Its bindings are saved under this.
    pub name: String,
}

/// Marks a [`Device::Phone`] or [`Device::Remote`] that has been heard from lately. Without it, that has dropped out.
#[derive(Component)]
pub struct Awake;

#[derive(Resource, Default)]
pub struct Pads {
    /// The one that was last pressed comes first.
    pads: Vec<(Entity, Pad)>,
    awake: Vec<Entity>,
}

impl Pads {
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.pads.iter().map(|&(pad, _)| pad)
    }

    pub fn latest(&self) -> Option<Entity> {
        self.iter().next()
    }

    pub fn name(&self, pad: Entity) -> Option<&str> {
        self.pads.iter().find(|(own, _)| *own == pad).map(|(_, found)| found.name.as_str())
    }

    pub(super) fn put_first(&mut self, device: Device) {
        self.pads.sort_by_key(|&(pad, _)| Device::Pad(pad) != device);
    }

    pub fn is_connected(&self, device: Device) -> bool {
        match device {
            Device::Keyboard(_) => true,
            Device::Pad(pad) => self.name(pad).is_some(),
            Device::Phone(own) | Device::Remote(own) => self.awake.contains(&own),
        }
    }
}

pub(super) fn keep_track(
    connected: Query<(Entity, Ref<Pad>)>,
    awake: Query<Entity, With<Awake>>,
    mut edges: MessageReader<ButtonEdge>,
    mut known: ResMut<Pads>,
) {
    known.awake = awake.iter().collect();
    known.pads.retain(|&(entity, _)| connected.get(entity).is_ok_and(|(_, pad)| !pad.is_changed()));
    let new = connected.iter().filter(|(_, pad)| pad.is_changed());
    known.pads.extend(new.map(|(entity, pad)| (entity, Pad::clone(&pad))));
    for press in edges.read().filter(|edge| edge.is_press && !edge.button.is_direction()) {
        known.put_first(press.device);
    }
}
