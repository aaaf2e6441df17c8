//! Pictures of the buttons that a person really has.

use bevy::prelude::{Entity, GamepadButton};
use bevy_egui::egui::{Color32, Pos2, Rect, StrokeKind, Vec2, vec2};

use super::{Canvas, TextStyle};
use crate::{
    input::{Button, Device, Hand},
    view::palette::{self, GOLD, INK, LABEL, MARBLE, MARBLE_SHADE, QUIET},
};

const CAP: f32 = 23.0;
const CAP_TYPE: TextStyle = TextStyle::new(14.0, INK);
const GAP: f32 = 7.0;

/// A button on one device.
#[derive(Clone, Copy)]
pub enum Prompt {
    Key(Hand, Button),
    /// With none, it is on a pad that nobody has rebound.
    Pad(Option<Entity>, Button),
    Phone(Button),
}

impl Prompt {
    /// A seat with no device is waiting for a pad.
    pub fn on(device: Option<Device>, button: Button) -> Self {
        match device {
            Some(Device::Keyboard(hand)) => Self::Key(hand, button),
            Some(Device::Pad(pad)) => Self::Pad(Some(pad), button),
            Some(Device::Phone(_)) => Self::Phone(button),
            Some(Device::Remote(_)) | None => Self::Pad(None, button),
        }
    }

    /// For whatever was last pressed. Of the keyboard, it names the left hand's key, which is a letter.
    pub fn for_device(device: Option<Device>, button: Button) -> Self {
        if device.is_none_or(Device::is_keyboard) {
            Self::Key(Hand::Left, button)
        } else {
            Self::on(device, button)
        }
    }
}

impl Canvas<'_> {
    /// On the keyboard, and on the pad that was last used.
    pub fn on_any_device(&self, button: Button) -> [Prompt; 2] {
        [Prompt::Key(Hand::Left, button), Prompt::Pad(self.pads.latest(), button)]
    }

    fn button_on_pad(&self, prompt: Prompt) -> Option<GamepadButton> {
        let Prompt::Pad(pad, button) = prompt else { return None };
        self.options.bindings.pad_button(pad.and_then(|pad| self.pads.name(pad)), button)
    }

    /// What is written on it, unless it is drawn.
    fn cap(&self, prompt: Prompt) -> Option<String> {
        match prompt {
            Prompt::Key(hand, button) => {
                self.options.bindings.key(hand, button).map(|key| self.keys.of(key))
            }
            Prompt::Phone(_) => None,
            Prompt::Pad(..) => Some(match self.button_on_pad(prompt)? {
                GamepadButton::LeftTrigger => "L1".into(),
                GamepadButton::LeftTrigger2 => "L2".into(),
                GamepadButton::RightTrigger => "R1".into(),
                GamepadButton::RightTrigger2 => "R2".into(),
                _ => return None,
            }),
        }
    }

    fn cap_width(&self, prompt: Prompt) -> f32 {
        self.cap(prompt).map_or(CAP, |name| CAP.max(self.measure(&name, CAP_TYPE).x + 10.0))
    }

    pub fn prompt_width(&self, prompts: &[Prompt], label: &str, style: TextStyle) -> f32 {
        let caps: f32 = prompts.iter().map(|&prompt| self.cap_width(prompt) + 1.0).sum();
        caps + GAP + self.measure(label, style).x
    }

    /// Buttons and what they do, rightwards from `start`.
    pub fn prompt(&self, prompts: &[Prompt], label: &str, style: TextStyle, mut start: Pos2) {
        for &prompt in prompts {
            let size = vec2(self.cap_width(prompt), CAP);
            let rect = Rect::from_min_size(start - vec2(0.0, CAP / 2.0), size);
            match (self.cap(prompt), prompt) {
                (Some(name), _) => self.key_cap(rect, &name),
                (None, Prompt::Phone(button)) => self.phone_button(rect.center(), button),
                (None, _) => self.pad_button(rect.center(), self.button_on_pad(prompt)),
            }
            start.x += size.x + 1.0;
        }
        self.write(label, style.left(), start + vec2(GAP, 0.0));
    }

    /// Names the button that presses the widget at `rect`.
    pub fn prompt_under(&self, rect: Rect, prompt: Prompt) {
        self.lone_prompt(prompt, rect.center_bottom() + vec2(0.0, 2.0));
    }

    pub fn lone_prompt(&self, prompt: Prompt, centre: Pos2) {
        self.prompt(&[prompt], "", CAP_TYPE, centre - vec2(self.cap_width(prompt) / 2.0, 0.0));
    }

    /// Several prompts side by side, centred on `centre`.
    pub fn prompt_row(&self, row: &[(&[Prompt], &str)], colour: Color32, centre: Pos2) {
        const SPACING: f32 = 28.0;
        let style = TextStyle::new(16.0, colour);
        let labels: Vec<String> = row.iter().map(|(_, id)| self.text.get(id)).collect();
        let width = |index: usize| self.prompt_width(row[index].0, &labels[index], style) + SPACING;
        let mut x = centre.x - ((0..row.len()).map(width).sum::<f32>() - SPACING) / 2.0;
        for (index, (prompts, _)) in row.iter().enumerate() {
            self.prompt(prompts, &labels[index], style, Pos2::new(x, centre.y));
            x += width(index);
        }
    }

    /// The same, with one button of one device for each label.
    pub fn device_prompts(&self, device: Option<Device>, row: &[(Button, &str)], centre: Pos2) {
        let prompts: Vec<_> =
            row.iter().map(|&(button, _)| [Prompt::for_device(device, button)]).collect();
        let row: Vec<_> =
            prompts.iter().zip(row).map(|(prompt, &(_, label))| (&prompt[..], label)).collect();
        self.prompt_row(&row, LABEL, centre);
    }

    /// How to choose and go back, on any device.
    pub fn menu_prompts(&self, centre: Pos2) {
        let [confirm, back] =
            [Button::Confirm, Button::Back].map(|button| self.on_any_device(button));
        self.prompt_row(&[(&confirm, "prompt-choose"), (&back, "back")], LABEL, centre);
    }

    fn key_cap(&self, rect: Rect, name: &str) {
        self.painter.rect(rect, 6, MARBLE_SHADE, (1.5, INK), StrokeKind::Inside);
        self.painter.rect_filled(rect.shrink(1.5).with_max_y(rect.bottom() - 4.5), 5, MARBLE);
        // A comma or a full stop at the size of a letter is a speck, and lies on the cap's edge.
        let (style, lift) = match name {
            "," | "." => (TextStyle::new(34.0, INK), 10.5),
            ";" | ":" | "'" | "`" => (TextStyle::new(22.0, INK), 2.0),
            _ => (CAP_TYPE, 1.0),
        };
        self.write(name, style, rect.center() - vec2(0.0, lift));
    }

    /// A phone's button is known by its colour, and its stick by its knob.
    fn phone_button(&self, centre: Pos2, button: Button) {
        self.painter.circle(centre, CAP / 2.0, palette::phone_button(button), (1.5, INK));
        if button.is_direction() {
            self.painter.circle(centre, 5.5, QUIET, (1.5, INK));
        } else {
            self.icon("icon/phone", 16, centre);
        }
    }

    /// Pads disagree on their buttons' names, so a button is shown by its place among the four.
    fn pad_button(&self, centre: Pos2, button: Option<GamepadButton>) {
        self.painter.circle(centre, CAP / 2.0, MARBLE, (1.5, INK));
        let place = match button {
            Some(GamepadButton::South) => Vec2::DOWN,
            Some(GamepadButton::West) => Vec2::LEFT,
            Some(GamepadButton::North) => Vec2::UP,
            Some(GamepadButton::East) => Vec2::RIGHT,
            Some(GamepadButton::Start) => {
                return self.pointer(centre + vec2(5.0, 0.0), vec2(7.0, 0.0), INK);
            }
            _ => {
                self.painter.circle(centre, 5.5, QUIET, (1.5, INK));
                return;
            }
        };
        for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
            if way == place {
                self.painter.circle(centre + way * 5.5, 3.0, GOLD, (2.0, INK));
            } else {
                self.painter.circle_filled(
                    centre + way * 6.0,
                    2.0,
                    MARBLE_SHADE.lerp_to_gamma(QUIET, 0.5),
                );
            }
        }
    }
}
