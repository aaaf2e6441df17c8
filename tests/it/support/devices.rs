//! Keys, pads and the mouse, as the messages that real ones send.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiContext, egui};
use circenses::{session::Intent, ui::kit::Focus};

use super::headless::Headless;

impl Headless {
    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        self.labelled_key(key_code, Key::Unidentified(NativeKey::Unidentified), state);
    }

    pub fn labelled_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses and releases each key within a single frame, and lets it take effect.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed);
            self.key(key, ButtonState::Released);
            self.seconds(0.1);
        }
    }

    pub fn hold(&mut self, key: KeyCode, seconds: f32) {
        self.key(key, ButtonState::Pressed);
        self.seconds(seconds);
        self.key(key, ButtonState::Released);
        self.seconds(0.1);
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.frames(1);
        pad
    }

    pub fn unplug(&mut self, pad: Entity) {
        self.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        self.frames(3);
    }

    pub fn press(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            for value in [1.0, 0.0] {
                self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                    pad, button, value,
                )));
            }
            self.seconds(0.1);
        }
    }

    /// Holds the left stick for a while. Up is positive, as on a pad.
    pub fn push_stick(&mut self, pad: Entity, stick: Vec2, seconds: f32) {
        for (position, seconds) in [(stick, seconds), (Vec2::ZERO, 0.1)] {
            for (axis, value) in
                [(GamepadAxis::LeftStickX, position.x), (GamepadAxis::LeftStickY, position.y)]
            {
                self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
            }
            self.seconds(seconds);
        }
    }

    /// Moves the mouse onto the widget that asks for `intent`.
    pub fn hover(&mut self, intent: Intent) {
        let rect = self
            .get::<Focus>()
            .rect_of(intent)
            .unwrap_or_else(|| panic!("nothing offers {intent:?}"));
        self.move_mouse(rect.center());
    }

    /// To a place in points.
    pub fn move_mouse(&mut self, to: egui::Pos2) {
        let world = self.app.world_mut();
        let zoom =
            world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().zoom_factor();
        let (window, position) = (self.window, Vec2::new(to.x, to.y) * zoom);
        for position in [position + 1.0, position] {
            self.send(WindowEvent::CursorMoved(CursorMoved { window, position, delta: None }));
            self.frames(1);
        }
    }

    /// Down by that many lines, wherever the mouse is.
    pub fn scroll(&mut self, lines: f32) {
        let (unit, window, phase) = (MouseScrollUnit::Line, self.window, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: -lines, window, phase });
        self.seconds(0.5);
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        let (button, window) = (MouseButton::Left, self.window);
        self.send(WindowEvent::MouseButtonInput(MouseButtonInput { button, state, window }));
        self.frames(1);
    }

    pub fn click(&mut self, intent: Intent) {
        self.hover(intent);
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
        self.frames(3);
    }
}
