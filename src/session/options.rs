//! The player's settings: changing them, saving them, and putting them into effect.

use std::path::Path;

use bevy::{
    input::{gamepad::GamepadButtonStateChangedEvent, keyboard::KeyboardInput},
    prelude::*,
};

use super::{Chosen, Intent, LiveContent, Screen, SessionSystems};
use crate::{
    content::{Content, Fault, Keyword, Language, keywords},
    input::{Axis, Bindings, Button, ButtonQueues, DeadZone, Hand, KeyNames, Pads},
    net::Relay,
    seats::TeamId,
    sim::kitchen::Aids,
    storage::{Percent, Preferences, PreferencesFile, SystemFont},
};

/// The seconds to wait for a new key. With only a pad, there is no other way out of the wait.
const REBIND_SECONDS: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    let follow =
        (keep_key_names.run_if(resource_changed::<KeyNames>), share_with_input, share_language);
    let recall_key_names =
        |options: Res<Options>, mut names: ResMut<KeyNames>| names.clone_from(&options.key_names);
    app.add_systems(OnEnter(Screen::LessonMenu), |mut options: ResMut<Options>| {
        options.change(|own| own.has_seen_lessons = true)
    })
    .add_systems(PreStartup, (share_language, recall_key_names))
    .add_systems(Update, (capture, apply_choices, follow).chain().in_set(SessionSystems::Apply));
}

keywords! {
    #[derive(Default)]
    pub enum OptionsPage: "page" {
        #[default]
        General = "general",
        Sound = "sound",
        Comfort = "comfort",
        Kitchen = "kitchen",
        Controls = "controls",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionField {
    Language,
    FullScreen,
    Vsync,
    Scale,
    Volume,
    Music,
    Effects,
    Rumble,
    ReducedMotion,
    Shake,
    ColourBlind,
    DeadZone,
    Assist,
    Handicap(TeamId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionsIntent {
    Turn(OptionsPage),
    Adjust(OptionField, i8),
    /// Waits for a new key for a button of that hand, or with `None` for a button of any pad.
    Rebind(Option<Hand>, Button),
    /// Inverts an axis of the stick of the pad that was last used.
    Invert(Axis),
    ResetBindings,
    /// Does nothing. Every press asks for this while a new key is awaited.
    Wait,
}

#[derive(Resource, Clone, Debug, Deref)]
pub struct Options {
    #[deref]
    pub preferences: Preferences,
    pub system_language: Language,
    pub chinese_font: Option<&'static SystemFont>,
    pub page: OptionsPage,
    /// The button that waits for its new key, and for how many more seconds.
    pub rebinding: Option<(Option<Hand>, Button, f32)>,
    /// Why the settings file cannot be read. It is then left alone.
    pub fault: Option<Fault>,
    /// Why the last change was not saved.
    pub failure: Option<String>,
    file: PreferencesFile,
    /// The preferences as they were last read or saved.
    saved: Preferences,
}

impl Options {
    pub fn open(user_folder: &Path) -> Self {
        let file = PreferencesFile::new(user_folder);
        let read = file.read();
        let mut preferences = read.clone().unwrap_or_default();
        if read.is_err() {
            // Settings that cannot be read may be the ones that refuse the public relay.
            preferences.relay = Relay::None;
        }
        Self {
            saved: preferences.clone(),
            preferences,
            system_language: Language::among(sys_locale::get_locales()),
            chinese_font: SystemFont::chinese(),
            page: default(),
            rebinding: None,
            fault: read.err(),
            failure: None,
            file,
        }
    }

    /// Whether the system has no font for the wanted language, so that English is used instead.
    pub fn lacks_font(&self) -> bool {
        self.preferences.language.unwrap_or(self.system_language) == Language::Chinese
            && self.chinese_font.is_none()
    }

    /// The help that kitchen matches give.
    pub fn aids(&self) -> Aids {
        Aids { is_assisted: self.assist, percents: self.handicaps.map(Percent::get) }
    }

    pub fn spoken(&self) -> Language {
        if self.lacks_font() { default() } else { self.language.unwrap_or(self.system_language) }
    }

    pub fn dead_zone(&self, content: &Content) -> Percent<5, 90, 5> {
        self.dead_zone
            .unwrap_or(Percent::nearest((content.tuning.controls.dead_zone * 100.0).round() as u16))
    }

    pub fn shakes(&self) -> bool {
        self.shake && !self.reduced_motion
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        if self.preferences != before && self.fault.is_none() {
            let written = self.file.save_changes(&self.saved, &self.preferences);
            self.failure = written.err().map(|error| error.to_string());
            if self.failure.is_none() {
                self.saved.clone_from(&self.preferences);
            }
        }
    }

    fn adjust(&mut self, knob: OptionField, way: i8, content: &Content) {
        let dead_zone = self.dead_zone(content);
        self.change(|own| match knob {
            OptionField::Language => {
                let choices: Vec<_> =
                    [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).collect();
                let index =
                    choices.iter().position(|&choice| choice == own.language).unwrap_or_default();
                own.language = choices[super::turned(index, way, choices.len())];
            }
            OptionField::FullScreen => own.full_screen ^= true,
            OptionField::Vsync => own.vsync ^= true,
            OptionField::Rumble => own.rumble ^= true,
            OptionField::ReducedMotion => own.reduced_motion ^= true,
            OptionField::Shake => own.shake ^= true,
            OptionField::ColourBlind => own.colour_blind ^= true,
            OptionField::Assist => own.assist ^= true,
            OptionField::Scale => own.scale.nudge(way),
            OptionField::Volume => own.volume.nudge(way),
            OptionField::Music => own.music.nudge(way),
            OptionField::Effects => own.effects.nudge(way),
            OptionField::DeadZone => own.dead_zone.insert(dead_zone).nudge(way),
            OptionField::Handicap(team) => own.handicaps[team.index()].nudge(way),
        });
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    pads: Res<Pads>,
    mut options: ResMut<Options>,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Options(OptionsIntent::Turn(page)) => options.page = page,
            Intent::Options(OptionsIntent::Adjust(knob, way)) => {
                options.adjust(knob, way, &live.content)
            }
            Intent::Options(OptionsIntent::Rebind(hand, button)) => {
                options.rebinding = Some((hand, button, REBIND_SECONDS))
            }
            Intent::Options(OptionsIntent::Invert(axis)) => {
                let pad = pads.latest().and_then(|pad| pads.name(pad));
                options.change(|own| {
                    pad.into_iter().for_each(|pad| own.bindings.toggle_inverted(pad, axis))
                })
            }
            Intent::Options(OptionsIntent::ResetBindings) => {
                options.change(|own| own.bindings = default())
            }
            _ => {}
        }
    }
}

/// Binds the awaited key or pad button. It reads presses even when not waiting, so that the one
/// that began the wait is never taken for the answer.
fn capture(
    time: Res<Time<Real>>,
    mut keys: MessageReader<KeyboardInput>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Res<Pads>,
    mut options: ResMut<Options>,
) {
    let key = keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
        .last()
        .map(|key| key.key_code);
    let press = buttons.read().filter(|change| change.state.is_pressed()).last();
    let Some((hand, button, seconds)) = options.rebinding else { return };
    let mut bindings = options.bindings.clone();
    let is_bound = match hand {
        Some(hand) => key.is_some_and(|key| bindings.bind_key(hand, button, key)),
        None => press.is_some_and(|press| {
            pads.name(press.entity)
                .is_some_and(|pad| bindings.bind_pad_button(pad, button, press.button))
        }),
    };
    let is_over = is_bound
        || seconds <= 0.0
        || key == Some(KeyCode::Escape)
        || press.is_some_and(|press| press.button == GamepadButton::Start);
    options.rebinding = (!is_over).then_some((hand, button, seconds - time.delta_secs()));
    options.change(|own| own.bindings = bindings);
}

fn share_with_input(
    options: Res<Options>,
    live: Res<LiveContent>,
    mut bindings: ResMut<Bindings>,
    mut dead_zone: ResMut<DeadZone>,
    mut queues: ResMut<ButtonQueues>,
) {
    dead_zone.0 = options.dead_zone(&live.content).share();
    // A key that is down would never come up under its old meaning.
    if *bindings != options.bindings {
        (*bindings, *queues) = (options.bindings.clone(), default());
    }
}

fn keep_key_names(names: Res<KeyNames>, mut options: ResMut<Options>) {
    options.change(|own| own.key_names.clone_from(&names));
}

fn share_language(options: Res<Options>, mut live: ResMut<LiveContent>) {
    live.speak(options.spoken());
}
