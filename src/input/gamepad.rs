//! Gamepads. The left stick presses the same four direction buttons as the d-pad.

use std::{collections::HashMap, f32::consts::FRAC_PI_4};

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnection, GamepadConnectionEvent},
    prelude::*,
};

use super::{Axis, Bindings, Button, ButtonEdge, Device, IgnoredPads, Pad, Pads, WriteEdges};
use crate::content::Direction;

/// A stick nearer to its centre than this, out of 1, is at rest.
#[derive(Resource, Default)]
pub struct DeadZone(pub f32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeadZone>()
        .insert_resource(IgnoredPads::of_environment())
        .add_systems(PreUpdate, (connect, read_buttons, read_sticks).chain().in_set(WriteEdges));
}

fn connect(
    mut connections: MessageReader<GamepadConnectionEvent>,
    ignored: Res<IgnoredPads>,
    pads: Query<(Entity, &Pad)>,
    mut commands: Commands,
) {
    if connections.is_empty() {
        return;
    }
    let mut names: HashMap<Entity, String> =
        pads.iter().map(|(entity, pad)| (entity, pad.name.clone())).collect();
    for change in connections.read() {
        names.remove(&change.gamepad);
        commands.entity(change.gamepad).try_remove::<Pad>();
        if let GamepadConnection::Connected { name: model, vendor_id, product_id } =
            &change.connection
            && !vendor_id.zip(*product_id).is_some_and(|ids| ignored.contains(ids))
        {
            // Bevy gives no serial number, so pads of one model are numbered as they come.
            let numbered = (2..).map(|number| format!("{model} #{number}"));
            let is_free = |name: &String| names.values().all(|taken| taken != name);
            let name = std::iter::once(model.clone())
                .chain(numbered)
                .find(is_free)
                .expect("numbers do not run out");
            names.insert(change.gamepad, name.clone());
            commands.entity(change.gamepad).try_insert(Pad { name });
        }
    }
}

fn read_buttons(
    bindings: Res<Bindings>,
    (pads, mut order): (Query<&Pad>, ResMut<Pads>),
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut edges: MessageWriter<ButtonEdge>,
) {
    for change in changes.read() {
        let Ok(pad) = pads.get(change.entity) else { continue };
        // A button that is bound to nothing also tells which pad is in hand.
        if change.state.is_pressed() {
            order.put_first(Device::Pad(change.entity));
        }
        let Some(button) = bindings.of_pad_button(Some(&pad.name), change.button) else { continue };
        edges.write(ButtonEdge {
            device: Device::Pad(change.entity),
            button,
            is_press: change.state.is_pressed(),
        });
    }
}

fn read_sticks(
    pads: Query<(Entity, &Gamepad, &Pad)>,
    bindings: Res<Bindings>,
    dead_zone: Res<DeadZone>,
    mut headings: Local<HashMap<Entity, IVec2>>,
    mut edges: MessageWriter<ButtonEdge>,
) {
    headings.retain(|&pad, _| pads.contains(pad));
    for (pad, gamepad, Pad { name }) in &pads {
        let signs =
            Axis::BOTH.map(|axis| if bindings.is_inverted(name, axis) { -1.0 } else { 1.0 });
        let before = headings.get(&pad).copied().unwrap_or_default();
        let now = heading(gamepad.left_stick() * Vec2::from(signs), before, dead_zone.0);
        headings.insert(pad, now);
        for button in Button::DIRECTIONS {
            let [was_held, is_press] =
                [before, now].map(|heading| heading.dot(button.vector()) > 0);
            if was_held != is_press {
                let device = Device::Pad(pad);
                edges.write(ButtonEdge { device, button, is_press });
            }
        }
    }
}

/// The nearest of the eight directions. A stick that trembles on a boundary keeps the one `before`.
fn heading(stick: Vec2, before: IVec2, dead_zone: f32) -> IVec2 {
    const GRIP: f32 = 1.2;
    let stick = stick * Vec2::new(1.0, -1.0);
    let is_held = before != IVec2::ZERO;
    if stick.length() * if is_held { GRIP } else { 1.0 } <= dead_zone {
        IVec2::ZERO
    } else if is_held && stick.angle_to(before.as_vec2()).abs() < GRIP * FRAC_PI_4 / 2.0 {
        before
    } else {
        Direction::East.turned((stick.to_angle() / FRAC_PI_4).round() as i32).vector()
    }
}
