//! What the duel sounds like: each event, as it is shown.

use bevy::prelude::*;

use super::SoundPlayer;
use crate::{
    content::Sound,
    session::{
        SessionSystems,
        games::duel::{DuelView, Reaction},
    },
    sim::duel::{Event, Mark, Origin},
};

/// The most events in one frame that get sounds. Any more means that they are being skipped.
const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow, hear_stands).in_set(SessionSystems::Show).run_if(resource_exists::<DuelView>),
    );
}

fn hear_stands(mut reactions: MessageReader<Reaction>, mut sounds: SoundPlayer) {
    for reaction in reactions.read() {
        sounds.play_at(if reaction.is_cheer { Sound::Cheer } else { Sound::Honk }, 0.5);
    }
}

fn sound_of(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Gained { origin: Origin::Income, .. } => return None,
        Event::Redrew(_) | Event::Drew(_) | Event::Played { .. } => Sound::Card,
        Event::TurnBegan(_) | Event::PlansRevealed => Sound::Gong,
        Event::Overflowed(_) | Event::Expired { .. } => Sound::Bin,
        Event::Summoned { .. } => Sound::Summon,
        Event::Cast { .. } | Event::Missed { .. } => Sound::Throw,
        Event::Triggered { .. } | Event::Tagged { .. } => Sound::Sparkle,
        Event::Moved { .. } => Sound::Put,
        Event::Sold { .. } | Event::Gained { by: 0.., .. } => Sound::Coins,
        Event::Hurt { lost: 0, .. } | Event::Resisted { .. } => Sound::Clang,
        Event::Hurt { mark: Mark::Base(_), .. } => Sound::Blast,
        Event::Hurt { .. } => Sound::Hit,
        Event::Healed { .. } => Sound::Heal,
        Event::Afflicted { .. } | Event::Disarmed { .. } | Event::Gained { .. } => Sound::Hex,
        Event::Fell { .. } => Sound::Fall,
        Event::PlaceChanged(_) => Sound::Portal,
        Event::ChainCut => Sound::Refusal,
    })
}

#[derive(Default)]
struct Heard {
    entries: usize,
    is_refused: bool,
    is_over: bool,
}

fn follow(table: Res<DuelView>, mut heard: Local<Heard>, mut sounds: SoundPlayer) {
    let now = Heard {
        entries: table.log().len(),
        is_refused: table.refusal.is_some(),
        is_over: table.verdict().is_some(),
    };
    let fresh = table
        .log()
        .get(heard.entries..)
        .filter(|fresh| fresh.len() <= MOST_AT_ONCE)
        .unwrap_or_default();
    for entry in fresh {
        sound_of(&entry.event).inspect(|&sound| sounds.play(sound));
        if let Event::Hurt { mark, lost: 1.., .. } = entry.event {
            sounds.rumble(table.last_device, if matches!(mark, Mark::Base(_)) { 0.6 } else { 0.3 });
        }
    }
    if now.is_refused && !heard.is_refused {
        sounds.play(Sound::Refusal);
    }
    if now.is_over && !heard.is_over {
        sounds.play(Sound::Fanfare);
        sounds.play(Sound::Cheer);
    }
    *heard = now;
}
