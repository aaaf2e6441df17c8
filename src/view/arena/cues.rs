//! Notices what has just happened in a Spectacle, for its sounds and its effects.

use bevy::prelude::*;

use super::Animate;
use crate::{
    content::{TICKS_PER_SECOND, Ticks},
    replay::Game,
    session::{games::spectacle::SpectacleView, showing},
    sim::arena::{Fate, Gladiator, RoundPhase, Tell},
};

/// The most tells in one frame that are noticed. Any more means that a replay has jumped.
const MOST_TELLS_AT_ONCE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ArenaCue>()
        .add_systems(Update, notice.in_set(Animate).run_if(showing(Game::Spectacle)));
}

/// A number in one of these is a runner's index.
#[derive(Message, Clone, Copy, Debug)]
pub enum ArenaCue {
    /// The seconds left before the first round.
    Count(Ticks),
    Announced,
    Tell(Tell),
    Dashed(usize),
    Knocked(usize),
    /// A runner has picked up a coin, or been bitten.
    Paid(usize, i32),
    Revealed(Gladiator),
    Fate(usize, Fate),
}

#[derive(Default)]
struct Seen {
    count: Ticks,
    tells: usize,
    is_announced: bool,
    is_revealed: bool,
    runners: Vec<SeenRunner>,
}

struct SeenRunner {
    is_dashing: bool,
    is_reeling: bool,
    favour: i32,
    fate: Option<Fate>,
}

fn notice(view: If<Res<SpectacleView>>, mut seen: Local<Seen>, mut cues: MessageWriter<ArenaCue>) {
    let (spectacle, revealed) = (view.spectacle(), view.spectacle().revealed());
    let runners = spectacle.runners().iter().enumerate().map(|(index, runner)| SeenRunner {
        is_dashing: runner.is_dashing(),
        is_reeling: runner.is_reeling(),
        favour: runner.favour,
        fate: view.shown_fate(index).map(|(fate, _)| fate),
    });
    let now = Seen {
        count: view.prelude.div_ceil(TICKS_PER_SECOND),
        tells: spectacle.tells().len(),
        is_announced: spectacle.act() == RoundPhase::Announcement && view.prelude == 0,
        is_revealed: !revealed.is_empty(),
        runners: runners.collect(),
    };
    cues.write_batch((now.count != seen.count).then_some(ArenaCue::Count(now.count)));
    cues.write_batch((now.is_announced && !seen.is_announced).then_some(ArenaCue::Announced));
    let tells = spectacle.tells().iter().skip(seen.tells).take(MOST_TELLS_AT_ONCE);
    cues.write_batch(tells.map(|&(_, tell)| ArenaCue::Tell(tell)));
    cues.write_batch(revealed.into_iter().filter(|_| !seen.is_revealed).map(ArenaCue::Revealed));
    let is_running = spectacle.act() == RoundPhase::Countdown && spectacle.ticks() > 0;
    for (index, (now, before)) in now.runners.iter().zip(&seen.runners).enumerate() {
        let news = [
            (now.is_dashing && !before.is_dashing).then_some(ArenaCue::Dashed(index)),
            (now.is_reeling && !before.is_reeling).then_some(ArenaCue::Knocked(index)),
            (is_running && now.favour != before.favour)
                .then(|| ArenaCue::Paid(index, now.favour - before.favour)),
            now.fate.filter(|_| before.fate.is_none()).map(|fate| ArenaCue::Fate(index, fate)),
        ];
        cues.write_batch(news.into_iter().flatten());
    }
    *seen = now;
}
