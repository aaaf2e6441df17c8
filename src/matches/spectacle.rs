//! A Spectacle together with its bots. The window and `simulate` both step this.

use crate::{
    bots::arena::{ArenaBot, Tactic},
    content::{Content, SpectacleTuning},
    replay::{InputLog, SpectacleLog},
    sim::arena::{RunnerCommand, RunnerSetup, Spectacle},
};

pub struct SpectacleMatch {
    spectacle: Spectacle,
    bots: Vec<Option<ArenaBot>>,
    seed: u64,
    script: Option<SpectacleLog>,
}

impl SpectacleMatch {
    /// A player with no tactic is a person.
    pub fn new(tuning: SpectacleTuning, cast: &[(RunnerSetup, Option<Tactic>)], seed: u64) -> Self {
        let entries: Vec<RunnerSetup> = cast.iter().map(|&(entry, _)| entry).collect();
        let mut spectacle_match = Self {
            spectacle: Spectacle::new(tuning, &entries, seed),
            bots: vec![None; cast.len()],
            seed,
            script: None,
        };
        for (seat, tactic) in
            cast.iter().enumerate().filter_map(|(seat, &(_, tactic))| Some((seat, tactic?)))
        {
            spectacle_match.seat_bot(seat, tactic);
        }
        spectacle_match
    }

    /// Notes each tick in `script`, which must be a new one for this game.
    #[must_use]
    pub fn with_log(self, script: Option<SpectacleLog>) -> Self {
        Self { script, ..self }
    }

    /// The game so far, after which no more is noted.
    pub fn take_log(&mut self) -> Option<InputLog> {
        let mut script = self.script.take()?;
        script.cues.check(self.spectacle.checksum());
        Some(InputLog::Spectacle(script))
    }

    pub fn spectacle(&self) -> &Spectacle {
        &self.spectacle
    }

    /// Gives a person's seat to a bot.
    pub fn seat_bot(&mut self, seat: usize, tactic: Tactic) {
        // Inverted, so that the bots' rolls do not foretell the arena's.
        self.bots[seat].get_or_insert_with(|| {
            ArenaBot::new(tactic, (!self.seed).rotate_left(8) ^ seat as u64)
        });
    }

    /// Plays one tick. `person` gives the stride of a seat that has no bot.
    pub fn step(&mut self, person: impl Fn(usize) -> RunnerCommand) {
        let strides = self.bots.iter_mut().enumerate().map(|(seat, bot)| match bot {
            Some(bot) => bot.stride(seat, &self.spectacle),
            None => person(seat),
        });
        let strides: Vec<RunnerCommand> = strides.collect();
        self.spectacle.step(&strides);
        if let Some(script) = &mut self.script {
            script.cues.tick(strides, || self.spectacle.checksum());
        }
    }

    pub fn retune(&mut self, content: &Content) {
        if *self.spectacle.tuning() != content.arena.spectacle {
            self.spectacle.retune(content.arena.spectacle);
            self.script.iter_mut().for_each(|script| script.cues.reload(content.arena_files()));
        }
    }
}
