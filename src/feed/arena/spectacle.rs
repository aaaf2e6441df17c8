//! A Spectacle's feed.

use std::sync::Arc;

use bevy::math::DVec2;
use minicbor::Decoder;

use super::wire;
use crate::{
    content::{ArenaTuning, Files, SpectacleRules, Ticks},
    feed::{
        Edit, FeedError, MAX_TICKS, Mirror, People, are_distinct_seats, ensure,
        mirror::FileList,
        timeline::{Editions, Timeline, Update},
        write,
    },
    seats::SeatId,
    sim::arena::{Runner, Spectacle, SpectacleFrame},
};

pub struct SpectacleWriter {
    /// The last frame, and its time.
    last: (Ticks, wire::Frame),
    /// The numbers that the next update is to bring.
    files: Option<FileList>,
    bytes: Vec<u8>,
}

impl SpectacleWriter {
    pub fn new(files: &Files, seats: &[SeatId], people: &People) -> Self {
        let mut bytes = Vec::new();
        write(
            &wire::Header { seats: seats.iter().map(u8::of).collect(), people: Mirror::of(people) },
            &mut bytes,
        );
        Self { last: Default::default(), files: Some(Mirror::of(files)), bytes }
    }

    /// They apply from the next frame on.
    pub fn change_numbers(&mut self, files: &Files) {
        self.files = Some(Mirror::of(files));
    }

    pub fn push(&mut self, now: Ticks, spectacle: &Spectacle) {
        self.push_wire(now, Mirror::of(&spectacle.frame()));
    }

    /// The feed since this was last called, with a frame added. Places are rounded to 4 mm, which packs far smaller.
    pub fn next_update(&mut self, now: Ticks, spectacle: &Spectacle) -> Vec<u8> {
        let mut frame = wire::Frame::of(&spectacle.frame());
        let round =
            |point: &mut [f64; 2]| *point = point.map(|along| (along * 256.0).round() / 256.0);
        for runner in &mut frame.runners {
            [&mut runner.at, &mut runner.facing].into_iter().for_each(round);
        }
        self.push_wire(now, frame);
        std::mem::take(&mut self.bytes)
    }

    pub(crate) fn push_wire(&mut self, now: Ticks, frame: wire::Frame) {
        let (then, last) = &self.last;
        let update = wire::Update {
            ticks: now.wrapping_sub(*then),
            tells: Edit::between(&last.tells, &frame.tells),
            runners: Edit::between(&last.runners, &frame.runners),
            round: frame.round,
            phase: frame.act.clone(),
            phase_ticks: frame.ticks,
            files: self.files.take(),
            twist: frame.twist.clone(),
        };
        write(&update, &mut self.bytes);
        self.last = (now, frame);
    }

    /// How many bytes it has so far.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

impl Update for wire::Update {
    type State = wire::Frame;

    fn ticks(&self) -> Ticks {
        self.ticks
    }

    fn apply(&self, frame: &mut wire::Frame) -> Option<()> {
        (frame.round, frame.act, frame.ticks) = (self.round, self.phase.clone(), self.phase_ticks);
        frame.twist.clone_from(&self.twist);
        Edit::apply(&self.tells, &mut frame.tells)?;
        Edit::apply(&self.runners, &mut frame.runners)
    }

    fn entries(frame: &wire::Frame) -> usize {
        frame.tells.len() + frame.runners.len()
    }
}

pub struct SpectacleRecording {
    pub seats: Vec<SeatId>,
    pub people: People,
    editions: Editions<Arc<SpectacleRules>>,
    timeline: Timeline<wire::Update>,
}

impl SpectacleRecording {
    pub fn read(bytes: Vec<u8>) -> Result<Self, FeedError> {
        let mut decoder = Decoder::new(&bytes);
        let ((seats, people), start) = (read_header(&mut decoder)?, decoder.position());

        let mut editions = Vec::new();
        let timeline = Timeline::read(bytes, start, |index, _, update: &wire::Update, frame| {
            if let Some(files) = &update.files {
                editions.push((index, ArenaTuning::load(&files.restore())?.spectacle));
            }
            let frame: SpectacleFrame = frame.restore();
            ensure(!editions.is_empty() && frame.is_sound(seats.len()))
        })?;
        Ok(Self { seats, people, editions: Editions(editions), timeline })
    }

    pub fn length(&self) -> Ticks {
        self.timeline.end()
    }

    /// The two frames that `time`, in ticks, falls between, and how far it is from the first to the second.
    pub fn at(&self, time: f64) -> ([Spectacle; 2], f32) {
        let (indices, blend) = self.timeline.around(time);
        let show = |index: usize| {
            Spectacle::showing(
                self.editions.of(index).1.clone(),
                self.timeline.state(index).restore(),
            )
        };
        (indices.map(show), blend)
    }
}

fn read_header(decoder: &mut Decoder) -> Result<(Vec<SeatId>, People), FeedError> {
    let header: wire::Header = decoder.decode()?;
    let (seats, people): (Vec<SeatId>, People) = (header.seats.restore(), header.people.restore());
    let people_seats = people.iter().map(|&(seat, _)| seat);
    ensure(are_distinct_seats(seats.iter().copied()) && are_distinct_seats(people_seats))?;
    Ok((seats, people))
}

/// A Spectacle's feed as it comes, an update at a time.
pub struct SpectacleReader {
    pub seats: Vec<SeatId>,
    pub files: Files,
    pub rules: Arc<SpectacleRules>,
    /// The time of the latest frame.
    pub now: Ticks,
    state: wire::Frame,
}

impl SpectacleReader {
    /// Reads the header at the start of `bytes`. Also returns the first update, which is still to be read.
    pub fn new(bytes: &[u8]) -> Result<(Self, &[u8]), FeedError> {
        let mut decoder = Decoder::new(bytes);
        let ((seats, _), first) = (read_header(&mut decoder)?, &bytes[decoder.position()..]);
        let update: wire::Update = minicbor::decode(first)?;
        let files: Files =
            update.files.filter(|_| !seats.is_empty()).ok_or(FeedError::Damaged)?.restore();
        let rules = ArenaTuning::load(&files)?.spectacle;
        Ok((Self { seats, files, rules, now: 0, state: wire::Frame::default() }, first))
    }

    pub fn read(&mut self, bytes: &[u8]) -> Result<SpectacleFrame, FeedError> {
        let update: wire::Update = minicbor::decode(bytes)?;
        self.now = self.now.saturating_add(update.ticks);
        ensure(self.now <= MAX_TICKS && update.apply(&mut self.state).is_some())?;
        let frame: SpectacleFrame = self.state.restore();
        let is_unit = |way: DVec2| way.length() <= 2.0;
        let can_run = |runner: &Runner| {
            is_unit(runner.facing) && runner.lunge.is_none_or(|own| is_unit(own.way))
        };
        let is_modest = frame.ticks <= MAX_TICKS && frame.tells.len() <= MAX_TICKS as usize;
        ensure(frame.is_sound(self.seats.len()) && is_modest && frame.runners.iter().all(can_run))?;
        Ok(frame)
    }
}
