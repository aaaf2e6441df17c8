//! Spectacle.

use serde::{Deserialize, Serialize};

use crate::{
    content::{ArenaTuning, Files, SpectacleTuning, Ticks},
    replay::{
        Game, People, ReplayError, Summary, are_distinct_seats,
        cues::{Cues, Replayable},
        ensure,
        reel::{Editions, Reel, TICKS_A_SHOT},
    },
    seats::{SEATS, SeatId},
    sim::arena::{RoundPhase, RunnerCommand, RunnerSetup, Spectacle, SpectacleFrame},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct SpectacleLog {
    files: Files,
    seed: u64,
    /// Who each runner is.
    runners: Vec<(SeatId, RunnerSetup)>,
    people: People,
    pub cues: Cues<RunnerCommand>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    seats: Vec<SeatId>,
    people: People,
    editions: Editions<Files>,
    reel: Reel<SpectacleFrame>,
}

impl SpectacleLog {
    pub fn new(
        files: Files,
        seed: u64,
        runners: Vec<(SeatId, RunnerSetup)>,
        people: People,
    ) -> Self {
        Self { files, seed, runners, people, cues: Cues::new() }
    }

    pub(in crate::replay) fn shoot(&self) -> Result<(Summary, Vec<u8>), ReplayError> {
        let (seats, entries): (Vec<SeatId>, Vec<RunnerSetup>) =
            self.runners.iter().copied().unzip();
        ensure(are_distinct_seats(seats.iter().copied()))?;
        let spectacle = Spectacle::new(tuning(&self.files)?, &entries, self.seed);
        let editions = Editions(vec![(0, self.files.clone())]);
        let stored = Stored { seats, people: self.people.clone(), editions, reel: Reel::new() };
        let mut set = Set { spectacle, now: 0, stored };
        set.shoot()?;
        self.cues.play(&mut set)?;
        set.shoot()?;

        let Set { spectacle, stored, .. } = set;
        let scores = stored.seats.iter().zip(spectacle.runners());
        let summary = Summary {
            game: Game::Spectacle,
            map: None,
            length: spectacle.round(),
            is_finished: spectacle.act() == RoundPhase::Over,
            scores: scores.map(|(seat, runner)| (seat.team(), runner.favour)).collect(),
        };
        Ok((summary, postcard::to_stdvec(&stored)?))
    }
}

fn tuning(files: &Files) -> Result<SpectacleTuning, ReplayError> {
    Ok(ArenaTuning::load(files)?.spectacle)
}

struct Set {
    spectacle: Spectacle,
    now: Ticks,
    stored: Stored,
}

impl Set {
    fn shoot(&mut self) -> Result<(), ReplayError> {
        self.stored.reel.push(self.now, &self.spectacle.frame())
    }
}

impl Replayable<RunnerCommand> for Set {
    fn tick(&mut self, inputs: &[RunnerCommand; SEATS]) -> Result<(), ReplayError> {
        self.spectacle.step(inputs);
        self.now += 1;
        if self.now.is_multiple_of(TICKS_A_SHOT) { self.shoot() } else { Ok(()) }
    }

    fn reload(&mut self, files: &Files) -> Result<(), ReplayError> {
        self.spectacle.retune(tuning(files)?);
        self.stored.editions.0.push((self.stored.reel.len(), files.clone()));
        Ok(())
    }

    fn checksum(&mut self) -> u64 {
        self.spectacle.checksum()
    }
}

pub struct SpectacleRecording {
    pub seats: Vec<SeatId>,
    pub people: People,
    editions: Editions<SpectacleTuning>,
    reel: Reel<SpectacleFrame>,
}

impl SpectacleRecording {
    pub(in crate::replay) fn load(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Stored { seats, people, editions, reel } = postcard::from_bytes(bytes)?;
        ensure(are_distinct_seats(seats.iter().copied()))?;
        ensure(are_distinct_seats(people.iter().map(|&(chef, _)| chef)))?;
        reel.check(|_, frame| frame.is_sound(seats.len()))?;
        Ok(Self { editions: editions.load(tuning)?, seats, people, reel })
    }

    pub fn length(&self) -> Ticks {
        self.reel.end()
    }

    /// The two moments that `time`, in ticks, falls between, and how far it is from the first to the second.
    pub fn still(&self, time: f64) -> ([Spectacle; 2], f32) {
        let (earlier, later, blend) = self.reel.around(time);
        let show =
            |index: usize| Spectacle::showing(self.editions.of(index).1, self.reel.shot(index));
        ([earlier, later].map(show), blend)
    }
}
