//! A Spectacle together with its bots. The window and `simulate` both step this.

use crate::{
    bots::arena::{Challenger, Tactic},
    content::{Content, SpectacleTuning},
    replay::{Script, arena::SpectacleScript},
    sim::gladiator::{Entry, Spectacle, Stride},
};

pub struct Troupe {
    spectacle: Spectacle,
    bots: Vec<Option<Challenger>>,
    seed: u64,
    script: Option<SpectacleScript>,
}

impl Troupe {
    /// A player with no tactic is a person.
    pub fn new(tuning: SpectacleTuning, cast: &[(Entry, Option<Tactic>)], seed: u64) -> Self {
        let entries: Vec<Entry> = cast.iter().map(|&(entry, _)| entry).collect();
        let mut troupe = Self {
            spectacle: Spectacle::new(tuning, &entries, seed),
            bots: vec![None; cast.len()],
            seed,
            script: None,
        };
        for (seat, tactic) in
            cast.iter().enumerate().filter_map(|(seat, &(_, tactic))| Some((seat, tactic?)))
        {
            troupe.seat_bot(seat, tactic);
        }
        troupe
    }

    /// Notes each tick in `script`, which must be a new one for this game.
    #[must_use]
    pub fn with_script(self, script: Option<SpectacleScript>) -> Self {
        Self { script, ..self }
    }

    /// One that is only looked at.
    pub(super) fn showing(spectacle: Spectacle) -> Self {
        Self { spectacle, bots: Vec::new(), seed: 0, script: None }
    }

    /// The game so far, after which no more is noted.
    pub fn take_script(&mut self) -> Option<Script> {
        let mut script = self.script.take()?;
        script.cues.check(self.spectacle.checksum());
        Some(Script::Spectacle(script))
    }

    pub fn spectacle(&self) -> &Spectacle {
        &self.spectacle
    }

    /// Gives a person's seat to a bot.
    pub fn seat_bot(&mut self, seat: usize, tactic: Tactic) {
        // Inverted, so that the bots' rolls do not foretell the arena's.
        self.bots[seat].get_or_insert_with(|| {
            Challenger::new(tactic, (!self.seed).rotate_left(8) ^ seat as u64)
        });
    }

    /// Plays one tick. `person` gives the stride of a seat that has no bot.
    pub fn step(&mut self, person: impl Fn(usize) -> Stride) {
        let strides = self.bots.iter_mut().enumerate().map(|(seat, bot)| match bot {
            Some(bot) => bot.stride(seat, &self.spectacle),
            None => person(seat),
        });
        let strides: Vec<Stride> = strides.collect();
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
