//! A Spectacle together with its bots. The window and `simulate` both step this.

use crate::{
    bots::arena::{ArenaBot, Tactic},
    content::Content,
    replay::{InputLog, SpectacleLog},
    sim::arena::{RoundPhase, RunnerCommand, RunnerSetup, Spectacle, TwistChoice},
};

pub struct SpectacleMatch {
    spectacle: Spectacle,
    bots: Vec<Option<ArenaBot>>,
    seed: u64,
    log: Option<SpectacleLog>,
}

impl SpectacleMatch {
    /// A player with no tactic is a person.
    pub fn new(
        content: &Content,
        twists: TwistChoice,
        cast: &[(RunnerSetup, Option<Tactic>)],
        seed: u64,
    ) -> Self {
        let entries: Vec<RunnerSetup> = cast.iter().map(|&(entry, _)| entry).collect();
        let mut spectacle_match = Self {
            spectacle: Spectacle::new(content.arena.spectacle.clone(), twists, &entries, seed),
            bots: vec![None; cast.len()],
            seed,
            log: None,
        };
        for (seat, tactic) in
            cast.iter().enumerate().filter_map(|(seat, &(_, tactic))| Some((seat, tactic?)))
        {
            spectacle_match.seat_bot(seat, tactic);
        }
        spectacle_match
    }

    /// Notes each tick in `log`, which must be a new one for this game.
    #[must_use]
    pub fn with_log(self, log: Option<SpectacleLog>) -> Self {
        Self { log, ..self }
    }

    /// The game so far, after which no more is noted.
    pub fn take_log(&mut self) -> Option<InputLog> {
        let mut log = self.log.take()?;
        log.cues.check(self.spectacle.checksum());
        Some(InputLog::Spectacle(log))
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

    pub fn seat_person(&mut self, seat: usize) {
        self.bots[seat] = None;
    }

    /// Plays one tick. `person` gives the stride of a seat that has no bot.
    pub fn step(&mut self, person: impl Fn(usize) -> RunnerCommand) {
        let commands = self.bots.iter_mut().enumerate().map(|(seat, bot)| match bot {
            Some(bot) => bot.command(seat, &self.spectacle),
            None => person(seat),
        });
        let commands: Vec<RunnerCommand> = commands.collect();
        self.spectacle.step(&commands);
        if let Some(log) = &mut self.log {
            log.cues.tick(commands, || self.spectacle.checksum());
        }
    }

    /// Plays to the end, with nobody in the seats that have no bot.
    pub fn play_out(&mut self) {
        while self.spectacle.act() != RoundPhase::Over {
            self.step(|_| RunnerCommand::default());
        }
    }

    pub fn retune(&mut self, content: &Content) {
        if *self.spectacle.rules() != content.arena.spectacle {
            self.spectacle.retune(content.arena.spectacle.clone());
            self.log.iter_mut().for_each(|log| log.cues.reload(content.arena_files()));
        }
    }
}
