//! The Spectacle on a guest. Its own runners are foreseen, and the rest are shown as they were.

use bevy::{math::DVec2, prelude::*};

use super::{
    Autopilot, Visit,
    follower::{self, Follower, MOST_FILM_BYTES},
    pending::Pending,
    playhead::{Between, Playhead, SMOOTHING},
};
use crate::{
    content::{Format, Ticks},
    feed::{
        FeedError,
        arena::{SpectacleReader, SpectacleWriter},
        ensure,
    },
    input::ButtonQueues,
    replay::{Game, Summary},
    seats::SEATS,
    session::{
        games::spectacle::{SpectacleView, runner_command},
        modes::online::protocol::{Feed, Report, Step, Steps},
        play::{Pause, Seating},
    },
    sim::arena::{RoundPhase, RunnerCommand, Spectacle, SpectacleFrame},
};

pub(super) fn plugin(app: &mut App) {
    let is_running = follower::is_on::<SpectacleFollower>.and_then(in_state(Pause::Running));
    app.add_plugins(follower::show::<SpectacleFollower>)
        .add_systems(FixedUpdate, tick.run_if(is_running));
}

#[derive(Resource)]
pub(super) struct SpectacleFollower {
    reader: SpectacleReader,
    film: SpectacleWriter,
    playhead: Playhead<SpectacleFrame>,
    /// Each tick leaves each runner's drift, which no frame shows.
    pending: Pending<[DVec2; SEATS]>,
    /// The host's latest frame, with the pending commands played on it.
    foreseen: Spectacle,
    is_stale: bool,
    /// How far from its foreseen place each own runner is still shown.
    offsets: [DVec2; SEATS],
    prelude: Ticks,
    format: Option<Format>,
}

impl Follower for SpectacleFollower {
    const GAME: Game = Game::Spectacle;
    type View = SpectacleView;

    fn view(&mut self) -> SpectacleView {
        let latest = self.showing(self.playhead.latest().clone());
        self.view_between(&latest.clone(), latest)
    }

    fn into_film(self) -> Option<(Summary, Vec<u8>)> {
        let latest = self.showing(self.playhead.latest().clone());
        Some((
            Summary::of_spectacle(&latest, self.reader.seats.iter().copied()),
            self.film.finish(),
        ))
    }
}

impl SpectacleFollower {
    pub fn heed(report: Report, world: &mut World) -> Result<(), FeedError> {
        let Report::Spectacle { feed, prelude, format } = report else {
            return Err(FeedError::Damaged);
        };
        if let Some(mut own) = world.get_resource_mut::<Self>() {
            own.prelude = prelude;
            return own.read(&feed);
        }
        let (mut reader, first) = SpectacleReader::new(&feed.bytes)?;
        let frame = reader.read(first)?;
        let foreseen = Spectacle::showing(reader.rules.clone(), frame.clone());
        let mut film = SpectacleWriter::new(&reader.files, &reader.seats, &Vec::new());
        film.push(reader.now, &foreseen);
        let (playhead, pending, offsets) = (Playhead::new(reader.now, frame), default(), default());
        Self {
            reader,
            film,
            playhead,
            pending,
            foreseen,
            is_stale: false,
            offsets,
            prelude,
            format,
        }
        .begin(world);
        Ok(())
    }

    fn read(&mut self, feed: &Feed) -> Result<(), FeedError> {
        let (mut update, before) = (&feed.bytes[..], self.reader.now);
        if feed.is_first {
            let (reader, first) = SpectacleReader::new(update)?;
            ensure(reader.seats == self.reader.seats)?;
            (self.reader, self.pending, update) = (reader, default(), first);
        }
        let frame = self.reader.read(update)?;
        ensure(self.reader.now >= before)?;
        if self.film.size() < MOST_FILM_BYTES {
            self.film.push(self.reader.now, &self.showing(frame.clone()));
        }
        self.playhead.push(self.reader.now, frame);
        self.pending.confirm(feed.walked);
        self.is_stale = true;
        Ok(())
    }

    fn showing(&self, frame: SpectacleFrame) -> Spectacle {
        Spectacle::showing(self.reader.rules.clone(), frame)
    }

    fn view_between(&self, earlier: &Spectacle, later: Spectacle) -> SpectacleView {
        let mut view = SpectacleView::between(self.reader.seats.clone(), earlier, later);
        (view.prelude, view.format) = (self.prelude, self.format);
        view
    }

    /// Plays the pending commands again, from the host's latest frame.
    fn reconcile(&mut self) {
        let mut start = self.playhead.latest().clone();
        start
            .runners
            .iter_mut()
            .zip(self.pending.confirmed)
            .for_each(|(runner, drift)| runner.drift = drift);
        let start = self.showing(start);
        let old = std::mem::replace(&mut self.foreseen, start);
        for (steps, left) in self.pending.ticks() {
            *left = foresee(&mut self.foreseen, steps, &self.reader);
        }
        let pairs = old.runners().iter().zip(self.foreseen.runners());
        for (offset, (was, is)) in self.offsets.iter_mut().zip(pairs) {
            *offset = if old.round() == self.foreseen.round() {
                *offset + was.at - is.at
            } else {
                DVec2::ZERO
            };
        }
    }

    /// The playhead's frame, with the runners at these places in the list as they are foreseen.
    fn shown(&self, own: &[usize]) -> Spectacle {
        let Between { earlier, later, blend, ticks_past_earlier } = self.playhead.between();
        let mut frame = earlier.clone();
        if (earlier.round, earlier.act) == (later.round, later.act) {
            frame.ticks += ticks_past_earlier;
            for (runner, next) in frame.runners.iter_mut().zip(&later.runners) {
                runner.at = runner.at.lerp(next.at, blend.into());
            }
        }
        let is_running = frame.act == RoundPhase::Countdown && frame.round == self.foreseen.round();
        for &index in own.iter().filter(|_| is_running) {
            let (runner, foreseen) = (&mut frame.runners[index], &self.foreseen.runners()[index]);
            (runner.at, runner.facing) = (foreseen.at + self.offsets[index], foreseen.facing);
            (runner.is_moving, runner.lunge, runner.winded_for) =
                (foreseen.is_moving, foreseen.lunge, foreseen.winded_for);
        }
        self.showing(frame)
    }
}

/// Plays one tick, in which others stand still, and returns each runner's drift.
fn foresee(spectacle: &mut Spectacle, steps: &Steps, reader: &SpectacleReader) -> [DVec2; SEATS] {
    let command = |seat| {
        steps.iter().find(|&(own, _)| own == seat).map_or(default(), |(_, step)| step.runner())
    };
    spectacle.foresee(&reader.seats.iter().map(command).collect::<Vec<RunnerCommand>>());
    std::array::from_fn(|index| {
        spectacle.runners().get(index).map_or(DVec2::ZERO, |runner| runner.drift)
    })
}

fn tick(
    (seating, mut queues): (Res<Seating>, ResMut<ButtonQueues>),
    (follower, mut view): (ResMut<SpectacleFollower>, ResMut<SpectacleView>),
    (mut visit, mut autopilot): (ResMut<Visit>, Option<ResMut<Autopilot>>),
) {
    let (follower, buttons) = (follower.into_inner(), seating.buttons(&mut queues));
    let own: Vec<usize> =
        (0..view.seats.len()).filter(|&index| seating.is_here(view.seats[index])).collect();
    if std::mem::take(&mut follower.is_stale) {
        follower.reconcile();
    }
    if follower.prelude == 0
        && follower.pending.has_room()
        && visit.link.is_some()
        && !own.is_empty()
    {
        let step = |&index: &usize| {
            let seat = view.seats[index];
            let piloted = autopilot.as_mut().map(|pilot| pilot.run(index, &follower.foreseen));
            (
                seat,
                Step::of_runner(piloted.unwrap_or_else(|| runner_command(buttons[seat.index()]))),
            )
        };
        let steps: Steps = own.iter().map(step).collect();
        let drifts = foresee(&mut follower.foreseen, &steps, &follower.reader);
        follower.pending.add(steps, None, drifts, &mut visit);
    }
    follower.playhead.advance();
    follower.offsets.iter_mut().for_each(|offset| *offset *= f64::from(SMOOTHING));
    *view = follower.view_between(view.spectacle(), follower.shown(&own));
}
