//! A kitchen match with no window, as `simulate kitchen` and `tournament` play it.

use std::sync::Arc;

use clap::{Args, value_parser};
use serde::Serialize;

use super::{
    Failure,
    batch::Batch,
    chosen_map,
    lineup::{Contestant, Entrant},
};
use crate::{
    bots::outside::{self, Patience, Program},
    content::{Content, MAX_MATCH_SECONDS, Preset, TICKS_PER_SECOND, Ticks},
    replay::kitchen::KitchenScript,
    session::Contest,
    sim::kitchen::{Rules, Setup, TeamId},
};

#[derive(Args)]
pub(super) struct TermsOptions {
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// The talents' numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "balanced")]
    preset: Preset,
    /// The length of a match, up to two hours [default: the map's]
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MATCH_SECONDS)))]
    seconds: Option<u32>,
}

pub(super) struct Terms {
    rules: Rules,
    pub length: Ticks,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    pub seed: u64,
    ticks: Ticks,
    /// In hexadecimal, since many JSON readers round a 64-bit number.
    pub checksum: String,
    pub scores: Vec<i32>,
    pub served: Vec<u32>,
    pub longest_stall_s: f64,
    pub failures: Vec<outside::Failure>,
}

impl TermsOptions {
    pub fn resolve(&self, content: Arc<Content>) -> Result<Terms, Failure> {
        let map = chosen_map(&content, self.map.as_deref())?.clone();
        let length =
            self.seconds.map_or(map.pace.match_length, |seconds| seconds * TICKS_PER_SECOND);
        Ok(Terms { rules: Rules { preset: self.preset, ..Rules::new(content, map) }, length })
    }
}

impl Terms {
    /// `teams` are in order.
    pub fn play(
        &self,
        teams: &[(TeamId, &Entrant)],
        seed: u64,
        batch: &Batch,
    ) -> Result<Outcome, Failure> {
        let (rules, length) = (self.rules.clone(), self.length);
        let mut setup =
            Setup { rules, chefs: Vec::new(), talents: Default::default(), length, seed };
        let (mut bots, mut programs) = (Vec::new(), Vec::new());
        for &(team, Entrant { contestant, talent }) in teams {
            setup.chefs.extend(team.chefs());
            team.chefs().for_each(|chef| setup.talents[chef.index()] = *talent);
            match contestant {
                Contestant::Bot(level) => bots.extend(team.chefs().map(|chef| (chef, *level))),
                Contestant::Program(command) => programs
                    .push(Program { command: command.clone(), chefs: team.chefs().collect() }),
            }
        }
        let script = batch.is_recording().then(|| KitchenScript::new(&setup, Vec::new()));
        let mut contest = Contest::new(setup, bots)
            .with_programs(programs, Patience::Lockstep)
            .with_script(script);
        contest.play_out();
        batch.record(|| contest.take_script(), seed, &self.rules.content)?;

        let checksum = format!("{:016x}", contest.checksum());
        let frame = contest.frame();
        Ok(Outcome {
            seed,
            ticks: frame.clock.now,
            checksum,
            scores: frame.scores.iter().map(|score| score.points).collect(),
            served: frame.scores.iter().map(|score| score.served).collect(),
            longest_stall_s: f64::from(contest.longest_stall()) / f64::from(TICKS_PER_SECOND),
            failures: contest.failures().cloned().collect(),
        })
    }
}
