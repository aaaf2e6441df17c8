//! The pads that are connected, of whatever kind.

use bevy::prelude::*;

use super::{ButtonEdge, Device};

/// Makes an entity a device that people can join with. It writes [`ButtonEdge`]s as
/// [`Device::Pad`], and drops out by losing this component.
#[derive(Component, Clone)]
pub struct Pad {
    /// A name that lasts from one evening to the next. Its bindings are saved under this.
    pub name: String,
    /// The drawing that marks its seat.
    pub icon: &'static str,
    /// The id of the message that names its kind.
    pub label: &'static str,
}

/// Every entity with a [`Pad`]. The one that was last pressed comes first.
#[derive(Resource, Default)]
pub struct Pads(Vec<(Entity, Pad)>);

impl Pads {
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.0.iter().map(|&(pad, _)| pad)
    }

    pub fn latest(&self) -> Option<Entity> {
        self.iter().next()
    }

    pub fn get(&self, pad: Entity) -> Option<&Pad> {
        self.0.iter().find(|(own, _)| *own == pad).map(|(_, found)| found)
    }

    pub fn name(&self, pad: Entity) -> Option<&str> {
        self.get(pad).map(|pad| pad.name.as_str())
    }

    pub(super) fn put_first(&mut self, device: Device) {
        self.0.sort_by_key(|&(pad, _)| Device::Pad(pad) != device);
    }

    /// Whether `device` can be used. The keyboard always can.
    pub fn is_connected(&self, device: Device) -> bool {
        !matches!(device, Device::Pad(pad) if self.get(pad).is_none())
    }
}

pub(super) fn keep_track(
    connected: Query<(Entity, Ref<Pad>)>,
    mut edges: MessageReader<ButtonEdge>,
    mut pads: ResMut<Pads>,
) {
    pads.0.retain(|&(entity, _)| connected.get(entity).is_ok_and(|(_, pad)| !pad.is_changed()));
    let new = connected.iter().filter(|(_, pad)| pad.is_changed());
    pads.0.extend(new.map(|(entity, pad)| (entity, Pad::clone(&pad))));
    for press in edges.read().filter(|edge| edge.is_press && !edge.button.is_direction()) {
        pads.put_first(press.device);
    }
}
