//! The keyboard as two devices, side by side. Keys are physical places, whatever the layout.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Bindings, ButtonEdge, Device, KeyNames, Typing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    Left,
    Right,
}

/// The keys that make another key type something other than what is printed on it.
const MODIFIERS: [Key; 5] = [Key::Shift, Key::Control, Key::Alt, Key::AltGraph, Key::Super];

pub(super) fn learn_names(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    mut names: ResMut<KeyNames>,
) {
    let is_modified = held.any_pressed(MODIFIERS) || held.any_just_released(MODIFIERS);
    for key in keys.read().filter(|key| key.state.is_pressed() && !is_modified) {
        // A key of the number pad would be taken for its twin in the top row.
        if let Key::Character(letter) = &key.logical_key
            && !format!("{:?}", key.key_code).starts_with("Numpad")
            && let Some(learnt) = names.learning(key.key_code, letter.to_uppercase())
        {
            *names = learnt;
        }
    }
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    bindings: Res<Bindings>,
    mut edges: MessageWriter<ButtonEdge>,
    mut typing: ResMut<Typing>,
) {
    for key in keys.read() {
        if typing.takes(key) {
            *typing = Typing::On;
            continue;
        }
        let Some((hand, button)) = bindings.of_key(key.key_code).filter(|_| !key.repeat) else {
            continue;
        };
        edges.write(ButtonEdge {
            device: Device::Keyboard(hand),
            button,
            is_press: key.state.is_pressed(),
        });
    }
}
