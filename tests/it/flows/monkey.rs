//! Somebody who presses, clicks, resizes and edits at random.

use std::fs;

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::pos2;
use circenses::{
    content::Files,
    session::{
        Chosen, Intent, Screen,
        modes::{online::OnlineIntent, phones::HostIntent},
        play::Purpose,
    },
    ui::kit::Focus,
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::support::{built_in, headless::Headless, save};

/// Each frame is then as long as the game lets one be.
const FRAMES_A_SECOND: u32 = 8;
/// None of them carries text, so no command line can be typed.
const KEYS: [KeyCode; 20] = {
    use KeyCode::*;
    [
        KeyW, KeyA, KeyS, KeyD, KeyE, KeyE, KeyF, KeyQ, ArrowUp, ArrowLeft, ArrowDown, ArrowRight,
        Comma, Period, Slash, Enter, Enter, Space, Tab, F5,
    ]
};
const BUTTONS: [GamepadButton; 9] = {
    use GamepadButton::*;
    [South, South, West, North, DPadUp, DPadDown, DPadLeft, DPadRight, LeftTrigger]
};

pub struct Monkey {
    pub game: Headless,
    pub dice: Xoshiro256PlusPlus,
    pads: Vec<Entity>,
    /// Bevy keeps the entity of each, in case it comes back.
    unplugged: usize,
    edited: Option<String>,
}

impl Monkey {
    pub fn new(mut game: Headless, seed: u64) -> Self {
        game.set_frame_rate(FRAMES_A_SECOND);
        let (pads, dice) = (vec![game.plug_in()], Xoshiro256PlusPlus::seed_from_u64(seed));
        Self { game, dice, pads, unplugged: 0, edited: None }
    }

    pub fn act(&mut self) {
        let (game, dice) = (&mut self.game, &mut self.dice);
        let pad = self.pads.choose(dice).copied();
        match (dice.random_range(0..200), pad) {
            (0..60, _) => game.key(
                *KEYS.choose(dice).unwrap(),
                *[ButtonState::Pressed, ButtonState::Released].choose(dice).unwrap(),
            ),
            (60..100, Some(pad)) => game.press(pad, &[*BUTTONS.choose(dice).unwrap()]),
            (100..110, Some(pad)) => game.push_stick(
                pad,
                Vec2::new(dice.random_range(-1.0..1.0), dice.random_range(-1.0..1.0)),
                0.3,
            ),
            (110..130, _) => {
                let is_calm =
                    |intent: &Intent| !matches!(intent, Intent::Quit | Intent::Open(Screen::Title));
                let focus = game.get::<Focus>();
                let target = focus.widgets().filter(is_calm).choose(dice);
                if let Some(rect) = target.and_then(|intent| focus.rect_of(intent)) {
                    game.drag(&[rect.center()]);
                }
            }
            (130..150, _) => game.drag(
                &[(); 2]
                    .map(|()| pos2(dice.random_range(0.0..1760.0), dice.random_range(0.0..990.0)))
                    [..dice.random_range(1..=2)],
            ),
            (150, _) => game.tap(&[KeyCode::Escape]),
            (151, Some(pad)) => game
                .press(pad, &[*[GamepadButton::Start, GamepadButton::East].choose(dice).unwrap()]),
            (152, _) if self.pads.len() < 9 => self.pads.push(game.plug_in()),
            (153, Some(_)) if dice.random_bool(0.5) => {
                game.unplug(self.pads.swap_remove(0));
                self.unplugged += 1;
            }
            (154, _) => {
                let (width, height) = *[
                    (0.0, 0.0),
                    (640.0, 360.0),
                    (1024.0, 600.0),
                    (1280.0, 720.0),
                    (700.0, 1500.0),
                    (1920.0, 1080.0),
                ]
                .choose(dice)
                .unwrap();
                game.resize(width, height);
            }
            (155, _) => self.edit(),
            _ => {}
        }
        self.game.frames(1);
    }

    /// Takes back the last edit, and then changes one digit of a file or cuts a line from it.
    fn edit(&mut self) {
        let root = self.game.data.path();
        self.edited.take().inspect(|path| fs::remove_file(root.join(path)).unwrap());
        let files = Files::built_in();
        let (path, _) = files
            .iter()
            .filter(|(path, _)| path.ends_with(".ron") && !root.join(path).exists())
            .choose(&mut self.dice)
            .unwrap();
        let mut text = built_in(path);
        let (at, _) =
            text.match_indices(|sign: char| sign.is_ascii_digit()).choose(&mut self.dice).unwrap();
        match self.dice.random_range(0..12) {
            digit @ 0..10 => text.replace_range(at..=at, &digit.to_string()),
            _ => text.replace_range(
                text[..at].rfind('\n').unwrap_or(0)..at + text[at..].find('\n').unwrap(),
                "",
            ),
        }
        save(root, path, text);
        self.edited = Some(path.to_owned());
    }

    pub fn choose(&mut self, intent: Intent) {
        self.game.send(Chosen { intent, by: None });
        self.game.frames(4);
    }

    /// Sends all visitors away, goes to the title, and counts the entities there. Bevy keeps one for each pad that it has seen.
    pub fn rest(&mut self) -> usize {
        self.choose(OnlineIntent::Stop.into());
        self.choose(HostIntent::Stop.into());
        self.choose(Intent::Open(self.game.get::<Purpose>().exit()));
        self.choose(Intent::Open(Screen::Title));
        self.game.app.world().entities().count_spawned() as usize
            - self.game.count::<Gamepad>()
            - self.unplugged
    }
}
