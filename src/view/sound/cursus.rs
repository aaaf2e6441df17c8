//! What the Cursus sounds like between its duels: whatever the run gains or loses.

use bevy::prelude::*;

use super::SoundPlayer;
use crate::{
    content::Sound,
    session::{Screen, SessionSystems, modes::cursus::Climb},
    sim::cursus::{Cursus, Stage},
};

pub(super) fn plugin(app: &mut App) {
    let follow = follow.run_if(in_state(Screen::Cursus).and_then(resource_changed::<Climb>));
    app.add_systems(Update, follow.in_set(SessionSystems::Show));
}

fn follow(climb: Res<Climb>, mut heard: Local<Option<Cursus>>, mut sounds: SoundPlayer) {
    let before = std::mem::replace(&mut *heard, climb.run().cloned());
    let Some((before, now)) = before.as_ref().zip(climb.run()) else { return };
    let has_become = |stage: Stage| now.stage == stage && before.stage != stage;
    let cues = [
        (climb.is_refused, Sound::Refusal),
        (now.coins != before.coins, Sound::Coins),
        (now.deck.len() > before.deck.len(), Sound::Card),
        (now.deck.len() < before.deck.len(), Sound::Bin),
        (now.relics.len() > before.relics.len(), Sound::Sparkle),
        (now.base > before.base, Sound::Heal),
        (now.act > before.act, Sound::Trumpet),
        (has_become(Stage::Won), Sound::Fanfare),
        (has_become(Stage::Lost), Sound::Gasp),
    ];
    cues.into_iter().filter(|&(is_due, _)| is_due).for_each(|(_, sound)| sounds.play(sound));
}
