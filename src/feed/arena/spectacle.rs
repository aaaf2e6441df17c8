//! A Spectacle's feed.

use std::sync::Arc;

use minicbor::Decoder;

use super::wire;
use crate::{
    content::{ArenaTuning, Files, SpectacleRules, Ticks},
    feed::{
        Edit, FeedError, Mirror, People, are_distinct_seats, ensure,
        mirror::FileList,
        timeline::{Editions, Timeline, Update},
        write,
    },
    seats::SeatId,
    sim::arena::{Spectacle, SpectacleFrame},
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
            &wire::Header {
                seats: seats.iter().map(Mirror::of).collect(),
                people: Mirror::of(people),
            },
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
        let (header, start): (wire::Header, _) = (decoder.decode()?, decoder.position());
        let (seats, people): (Vec<SeatId>, People) =
            (header.seats.restore(), header.people.restore());
        ensure(
            are_distinct_seats(seats.iter().copied())
                && are_distinct_seats(people.iter().map(|&(seat, _)| seat)),
        )?;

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
