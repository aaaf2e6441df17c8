//! The input log of a Spectacle, and recording the game from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    ReplayError, Summary,
    cues::{Cues, Replayable, TICKS_A_FRAME},
};
use crate::{
    content::{ArenaTuning, Files, SpectacleRules, Ticks},
    feed::{FeedError, People, are_distinct_seats, arena::SpectacleWriter, ensure},
    seats::{SEATS, SeatId},
    sim::arena::{RunnerCommand, RunnerSetup, Spectacle, TwistChoice},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct SpectacleLog {
    files: Files,
    seed: u64,
    /// Who each runner is.
    runners: Vec<(SeatId, RunnerSetup)>,
    people: People,
    pub cues: Cues<RunnerCommand>,
    /// It is stored after the rest, since older logs end before it.
    #[serde(skip)]
    twists: TwistChoice,
}

impl SpectacleLog {
    pub fn new(
        files: Files,
        seed: u64,
        runners: Vec<(SeatId, RunnerSetup)>,
        twists: TwistChoice,
        people: People,
    ) -> Self {
        Self { files, seed, runners, people, cues: Cues::new(), twists }
    }

    pub(super) fn encode(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_stdvec(&(self, &self.twists))
    }

    pub(super) fn decode(bytes: &[u8]) -> postcard::Result<Self> {
        match postcard::take_from_bytes(bytes)? {
            (log, []) => Ok(log),
            (log, rest) => Ok(Self { twists: postcard::from_bytes(rest)?, ..log }),
        }
    }

    pub(super) fn record(&self) -> Result<(Summary, Vec<u8>), ReplayError> {
        let (seats, setups): (Vec<SeatId>, Vec<RunnerSetup>) = self.runners.iter().copied().unzip();
        ensure(are_distinct_seats(seats.iter().copied()))?;
        let spectacle =
            Spectacle::new(rules(&self.files)?, self.twists.clone(), &setups, self.seed);
        let mut writer = SpectacleWriter::new(&self.files, &seats, &self.people);
        writer.push(0, &spectacle);
        let mut recorder = Recorder { spectacle, now: 0, writer };
        self.cues.play(&mut recorder)?;
        let Recorder { spectacle, now, mut writer } = recorder;
        writer.push(now, &spectacle);

        let summary = Summary::of_spectacle(&spectacle, seats.iter().copied());
        Ok((summary, writer.finish()))
    }
}

fn rules(files: &Files) -> Result<Arc<SpectacleRules>, FeedError> {
    Ok(ArenaTuning::load(files)?.spectacle)
}

struct Recorder {
    spectacle: Spectacle,
    now: Ticks,
    writer: SpectacleWriter,
}

impl Replayable<RunnerCommand> for Recorder {
    fn tick(&mut self, inputs: &[RunnerCommand; SEATS]) -> Result<(), ReplayError> {
        self.spectacle.step(inputs);
        self.now += 1;
        if self.now.is_multiple_of(TICKS_A_FRAME) {
            self.writer.push(self.now, &self.spectacle);
        }
        Ok(())
    }

    fn reload(&mut self, files: &Files) -> Result<(), ReplayError> {
        self.spectacle.retune(rules(files)?);
        self.writer.change_numbers(files);
        Ok(())
    }

    fn checksum(&mut self) -> u64 {
        self.spectacle.checksum()
    }

    fn frame_checksum(&mut self) -> u64 {
        self.spectacle.frame_checksum()
    }
}
