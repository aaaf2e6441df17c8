//! A kitchen match with no window, as `simulate kitchen` and `tournament` play it.

use std::{sync::Arc, time::Duration};

use clap::{Args, value_parser};
use serde::Serialize;

use super::{
    Failure,
    batch::Batch,
    chosen_map,
    lineup::{Contestant, Entrant, TeamSizes},
};
use crate::{
    bots::external::{self, Program, TimeoutPolicy, USUAL_TIMEOUT},
    content::{Content, MAX_MATCH_SECONDS, Map, Preset, TICKS_PER_SECOND, Ticks},
    matches::KitchenMatch,
    replay::KitchenLog,
    seats::{SeatId, TeamId},
    sim::kitchen::{Rules, Setup},
};

#[derive(Args)]
pub(super) struct MatchOptions {
    /// A map's id, as `check` lists it [default: the lobby's first]
    #[arg(long, value_name = "M")]
    map: Option<String>,
    /// The talents' numbers
    #[arg(long, value_name = "P", ignore_case = true, default_value = "balanced")]
    preset: Preset,
    /// The length of a match, up to two hours [default: the map's]
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=i64::from(MAX_MATCH_SECONDS)))]
    seconds: Option<u32>,
    #[command(flatten)]
    sizes: TeamSizes,
    #[command(flatten)]
    timeout: BotTimeout,
}

#[derive(Args)]
pub(super) struct BotTimeout {
    /// The seconds that a program may take over a turn; it has six times as long to start
    #[arg(long, value_name = "S", default_value_t = USUAL_TIMEOUT.as_secs_f64(), value_parser = timeout)]
    bot_timeout: f64,
}

impl BotTimeout {
    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64(self.bot_timeout)
    }
}

fn timeout(text: &str) -> Result<f64, String> {
    let range = 0.1..=f64::from(MAX_MATCH_SECONDS);
    let seconds = text.parse().ok().filter(|seconds| range.contains(seconds));
    seconds.ok_or_else(|| format!("expected {} to {} seconds", range.start(), range.end()))
}

pub(super) struct MatchConfig {
    rules: Rules,
    pub length: Ticks,
    timeout: Duration,
    pub sizes: TeamSizes,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    pub seed: u64,
    ticks: Ticks,
    /// The match's checksum, in hexadecimal, since many JSON readers round a 64-bit number.
    pub checksum: String,
    pub scores: Vec<i32>,
    pub served: Vec<u32>,
    pub longest_stall_s: f64,
    pub longest_drought_s: f64,
    /// The share of their time for which the bots had nothing to do.
    pub waiting_share: f64,
    pub failures: Vec<external::Failure>,
}

impl MatchOptions {
    pub fn resolve(&self, content: Arc<Content>) -> Result<MatchConfig, Failure> {
        let map = chosen_map(&content, self.map.as_deref())?.clone();
        let length =
            self.seconds.map_or(map.pace.match_length, |seconds| seconds * TICKS_PER_SECOND);
        let rules = Rules { preset: self.preset, ..Rules::new(content, map) };
        Ok(MatchConfig {
            rules,
            length,
            timeout: self.timeout.duration(),
            sizes: self.sizes.clone(),
        })
    }
}

impl MatchConfig {
    pub fn map(&self) -> &Map {
        &self.rules.map
    }

    /// Plays one match to its end, with the `teams` in those `seats`.
    pub fn play(
        &self,
        teams: &[(TeamId, &Entrant)],
        seats: &[SeatId],
        seed: u64,
        batch: &Batch,
    ) -> Outcome {
        let (rules, length) = (self.rules.clone(), self.length);
        let mut setup =
            Setup { rules, chefs: seats.to_vec(), talents: Default::default(), length, seed };
        let (mut bots, mut programs) = (Vec::new(), Vec::new());
        for &(team, Entrant { contestant, talent }) in teams {
            let chefs = || seats.iter().copied().filter(|chef| chef.team() == team);
            chefs().for_each(|chef| setup.talents[chef.index()] = *talent);
            match contestant {
                Contestant::Bot(level) => bots.extend(chefs().map(|chef| (chef, *level))),
                Contestant::Program(command) => programs.push(Program {
                    command: command.clone(),
                    chefs: chefs().collect(),
                    timeout: self.timeout,
                }),
            }
        }
        let log = batch.is_recording().then(|| KitchenLog::new(&setup, Vec::new()));
        let mut kitchen_match = KitchenMatch::new(setup, bots)
            .with_programs(programs, TimeoutPolicy::Lockstep)
            .with_log(log);
        kitchen_match.play_out();
        batch.record(|| kitchen_match.take_log(), seed, &self.rules.content);

        let checksum = format!("{:016x}", kitchen_match.checksum());
        let frame = kitchen_match.frame();
        Outcome {
            seed,
            ticks: frame.clock.now,
            checksum,
            scores: frame.scores.iter().map(|score| score.points).collect(),
            served: frame.scores.iter().map(|score| score.served).collect(),
            longest_stall_s: f64::from(kitchen_match.longest_stall()) / f64::from(TICKS_PER_SECOND),
            longest_drought_s: f64::from(kitchen_match.longest_drought())
                / f64::from(TICKS_PER_SECOND),
            waiting_share: (kitchen_match.waiting_share() * 1e3).round() / 1e3,
            failures: kitchen_match.failures().cloned().collect(),
        }
    }
}
