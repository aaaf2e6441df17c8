//! Watching a replay: where it has got to, how fast it runs, and through whose eyes.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::source::ViewSource;
use crate::{
    content::{Content, Keyword, TICKS_PER_SECOND},
    replay::{Game, Replay, ReplayError},
    seats::SeatId,
    session::{
        Chosen, Intent, Screen, SessionSystems,
        play::{ReplaySaver, Seating},
    },
    sim::duel::Player,
};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

pub(super) fn plugin(app: &mut App) {
    for &game in Game::ALL {
        app.add_systems(OnExit(Screen::Replay(game)), close);
    }
    app.add_systems(
        Update,
        (apply_choices, advance)
            .chain()
            .in_set(SessionSystems::Apply)
            .in_set(AdvancePlayback)
            .run_if(is_watching),
    );
}

/// Moves a [`Playback`] to this frame's moment.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::session) struct AdvancePlayback;

pub(in crate::session) fn is_watching(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Replay(_))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerIntent {
    /// Pauses or plays. At the end, it starts again.
    TogglePause,
    /// Jumps by this many seconds.
    Skip(i16),
    /// Jumps to this many ten-thousandths of the way.
    Seek(u16),
    CycleSpeed,
    CycleSubject,
    ToggleSight,
    ToggleKept,
}

#[derive(Resource, Clone)]
pub struct Playback {
    pub(super) source: Arc<ViewSource>,
    pub game: Game,
    pub path: PathBuf,
    pub seating: Seating,
    /// The id of the Cursus rival whom a duel's bot stood for.
    pub(super) rival: Option<String>,
    /// The moment that is shown, in ticks like `length`.
    pub time: f64,
    pub length: f64,
    /// Where the last frame was, unless it has been wound since.
    pub(in crate::session) played_from: f64,
    pub is_paused: bool,
    speed: usize,
    /// In a kitchen, the chef who is followed. With none, the whole map is shown.
    pub subject: Option<SeatId>,
    /// Whether everything is shown, or only what the subject sees.
    sees_all: bool,
    /// In a duel, whose hand is shown.
    pub side: Player,
    /// Why the replay could not be kept.
    pub error: Option<String>,
    pub(in crate::session) blend: f32,
    /// A kitchen replay's own content, by which its foods are numbered.
    pub content: Option<Arc<Content>>,
}

impl Playback {
    pub fn open(path: &Path, content: &Content) -> Result<Self, ReplayError> {
        let replay = Replay::read(path)?;
        let source = ViewSource::new(replay.open(content)?);
        let seating = source.seating(&replay.summary.people);
        Ok(Self {
            game: replay.summary.game,
            path: path.to_owned(),
            time: 0.0,
            length: source.length(),
            played_from: 0.0,
            is_paused: false,
            speed: 0,
            subject: lead(&seating).filter(|_| source.limits_sight()),
            sees_all: true,
            side: source.first_side(),
            error: None,
            blend: 1.0,
            content: None,
            seating,
            rival: replay.summary.rival,
            source: Arc::new(source),
        })
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn is_through_eyes(&self) -> bool {
        self.subject.is_some() && !self.sees_all
    }

    pub fn is_at_end(&self) -> bool {
        self.time >= self.length
    }

    fn seek(&mut self, time: f64) {
        self.time = time.clamp(0.0, self.length);
    }

    /// Follows the next chef, or after the last, nobody.
    fn cycle_subject(&mut self) {
        self.subject = self.seating.filled().into_iter().find(|&chef| Some(chef) > self.subject);
        self.side = self.side.rival();
    }
}

/// The first person's chef, or else the first bot's.
fn lead(seating: &Seating) -> Option<SeatId> {
    seating.in_order().first().map(|&(chef, _)| chef).or(seating.filled().first().copied())
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    saver: Res<ReplaySaver>,
    mut playback: ResMut<Playback>,
) {
    let playback = &mut *playback;
    for choice in chosen.read() {
        let Intent::Viewer(intent) = choice.intent else { continue };
        match intent {
            ViewerIntent::TogglePause if playback.is_at_end() => {
                (playback.time, playback.is_paused) = (0.0, false)
            }
            ViewerIntent::TogglePause => playback.is_paused ^= true,
            ViewerIntent::Skip(seconds) => {
                playback.seek(playback.time + f64::from(seconds) * f64::from(TICKS_PER_SECOND))
            }
            ViewerIntent::Seek(part) => playback.seek(playback.length * f64::from(part) / 1e4),
            ViewerIntent::CycleSpeed => playback.speed = (playback.speed + 1) % SPEEDS.len(),
            ViewerIntent::CycleSubject => playback.cycle_subject(),
            ViewerIntent::ToggleSight => {
                playback.sees_all = playback.is_through_eyes();
                playback.subject = playback.subject.or(lead(&playback.seating));
            }
            ViewerIntent::ToggleKept => match saver.store.toggle_kept(&playback.path) {
                Ok(path) => (playback.path, playback.error) = (path, None),
                Err(error) => playback.error = Some(error.to_string()),
            },
        }
    }
}

/// The app's virtual time runs at the replay's pace, so that every effect keeps step with it.
fn advance(mut time: ResMut<Time<Virtual>>, mut playback: ResMut<Playback>) {
    playback.played_from = playback.time;
    if !playback.is_paused {
        let next = playback.time + time.delta_secs_f64() * f64::from(TICKS_PER_SECOND);
        playback.seek(next);
    }
    time.set_relative_speed(if playback.is_paused { 0.0 } else { playback.speed() });
}

fn close(mut time: ResMut<Time<Virtual>>, mut commands: Commands) {
    time.set_relative_speed(1.0);
    commands.remove_resource::<Playback>();
}
