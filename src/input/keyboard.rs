//! The keyboard as two devices, side by side. Keys are physical places, whatever the layout.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Bindings, ButtonEdge, Device, Typed, Typing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    Left,
    Right,
}

/// What is printed on each key. Nothing tells us the layout, so it is learnt as keys are pressed.
#[derive(Resource, Default)]
pub struct KeyNames(HashMap<KeyCode, String>);

impl KeyNames {
    /// Until it has been pressed, what it is called on a US keyboard.
    pub fn of(&self, key: KeyCode) -> String {
        let sign = match key {
            _ if self.0.contains_key(&key) => &self.0[&key],
            KeyCode::ArrowUp => "⏶",
            KeyCode::ArrowLeft => "⏴",
            KeyCode::ArrowDown => "⏷",
            KeyCode::ArrowRight => "⏵",
            KeyCode::Comma => ",",
            KeyCode::Period => ".",
            KeyCode::Slash => "/",
            KeyCode::Semicolon => ";",
            KeyCode::Escape => "Esc",
            _ => {
                return format!("{key:?}")
                    .replace("Key", "")
                    .replace("Digit", "")
                    .replace("Numpad", "Num ")
                    .replace("Control", "Ctrl");
            }
        };
        sign.to_owned()
    }
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    bindings: Res<Bindings>,
    mut names: ResMut<KeyNames>,
    mut edges: MessageWriter<ButtonEdge>,
    mut typing: ResMut<Typing>,
    mut typed: MessageWriter<Typed>,
) {
    for key in keys.read() {
        // A key of the number pad would be taken for its twin in the top row.
        if let Key::Character(letter) = &key.logical_key
            && !format!("{:?}", key.key_code).starts_with("Numpad")
        {
            names.0.insert(key.key_code, letter.to_uppercase());
        }
        let is_text = |text: &Typed| {
            *typing == Typing::On || (*typing == Typing::AwaitingNumber && text.begins_number())
        };
        if let Some(text) = Typed::by(key).filter(is_text) {
            *typing = Typing::On;
            typed.write(text);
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
