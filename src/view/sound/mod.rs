//! Sound and rumble. Like the rest of the view, they only follow the game, and reveal nothing that
//! is not on screen.

mod arena;
mod cursus;
mod duel;
mod kitchen;
mod music;
mod online;
pub mod output;
mod speaker;
pub mod synthesis;

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

pub use music::Playlist;
pub use speaker::speaker;

use crate::{
    content::Sound,
    input::Device,
    seats::SeatId,
    session::{
        Chosen, Intent, MatchContext, Modal, Options, Screen, SessionSystems,
        games::duel::TableIntent, modes::phones::PhoneIntent, options::OptionsIntent,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_plugins((
            kitchen::plugin,
            duel::plugin,
            arena::plugin,
            cursus::plugin,
            music::plugin,
            online::plugin,
        ))
        .add_systems(Update, answer_menus.in_set(SessionSystems::Show));
    for screen in
        [Screen::Results, Screen::ClassicResults, Screen::SpectacleResults, Screen::Festival]
    {
        app.add_systems(OnEnter(screen), |mut sounds: SoundPlayer| {
            [Sound::Fanfare, Sound::Cheer].into_iter().for_each(|sound| sounds.play(sound))
        });
    }
}

/// A sound to be played now.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    /// The volume from 0 to 1, before the player's volume settings.
    pub volume: f32,
}

#[derive(SystemParam)]
pub struct SoundPlayer<'w> {
    cues: MessageWriter<'w, PlaySound>,
    rumbles: MessageWriter<'w, GamepadRumbleRequest>,
    options: Res<'w, Options>,
    context: MatchContext<'w>,
}

impl SoundPlayer<'_> {
    pub fn play(&mut self, sound: Sound) {
        self.play_at(sound, 1.0);
    }

    fn play_at(&mut self, sound: Sound, volume: f32) {
        self.cues.write(PlaySound { sound, volume });
    }

    /// Rumbles a pad with a `strength` from 0 to 1. A stronger rumble also lasts longer.
    fn rumble(&mut self, device: Option<Device>, strength: f32) {
        if let Some(Device::Pad(gamepad)) = device.filter(|_| self.options.rumble) {
            // bevy_gilrs sends the weak motor's share to the strong one, and gives it no length.
            let intensity = GamepadRumbleIntensity::strong_motor(strength);
            self.rumbles.write(GamepadRumbleRequest::Add {
                gamepad,
                intensity,
                duration: Duration::from_secs_f32(0.05 + 0.35 * strength),
            });
        }
    }

    fn rumble_seat(&mut self, chef: SeatId, strength: f32) {
        self.rumble(self.context.seating().person(chef).and_then(|person| person.device), strength);
    }
}

fn answer_menus(mut chosen: MessageReader<Chosen>, mut sounds: SoundPlayer) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Options(OptionsIntent::Wait) | Intent::Phone(PhoneIntent::Become(_)) => {}
            // Leafing through a secret hand is nobody else's business.
            Intent::Table(TableIntent::Inspect(_)) if choice.by.is_some_and(Device::is_phone) => {}
            Intent::Leave | Intent::Open(Screen::Title) | Intent::Cover(Modal::None) => {
                sounds.play(Sound::Back)
            }
            Intent::Table(_) | Intent::Viewer(_) => sounds.play(Sound::Point),
            _ => sounds.play(Sound::Confirm),
        }
        if choice.intent == Intent::Join {
            sounds.rumble(choice.by, 0.4);
        }
    }
}
