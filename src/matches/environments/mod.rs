//! Many kitchen matches at once, stepped by a learning program's choices. The Python package is a thin skin on this.

mod shard;

use std::{sync::Arc, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{
    bots::{
        BotLevel,
        policy::{self, OBSERVATION_BYTES},
    },
    content::{MAX_MATCH_SECONDS, TICKS_PER_SECOND, Ticks},
    replay::{InputLog, Replay, ReplayError},
    seats::{SEATS, SeatId, TEAMS},
    sim::kitchen::{Clock, Rules, Setup},
};
use shard::Shard;

const MOST_ENVIRONMENTS: usize = 1 << 18;
const MOST_THREADS: usize = 1024;
const LONGEST_STEP: Ticks = 10 * TICKS_PER_SECOND;
/// The most matches in one `World`. That many stay in a processor's cache from one tick to the next.
const LARGEST_SHARD: usize = 64;

/// What [`Environments`] are to play. Its numbers are checked, so they may be a user's own.
pub struct Training {
    pub rules: Rules,
    /// The number of chefs in each team. `None` fills the map with pairs.
    pub teams: Option<Vec<i64>>,
    /// The seats that built-in bots play, by number.
    pub bots: Vec<(i64, BotLevel)>,
    /// `None` uses the map's length.
    pub seconds: Option<i64>,
    pub ticks_per_step: i64,
    pub count: i64,
    pub threads: i64,
    pub seed: u64,
    pub is_recorded: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum TrainingError {
    /// A caller's mistake, in words.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

/// What every match shares.
struct Plan {
    /// That of the first match. Match `i` has this seed plus `i`.
    setup: Setup,
    bots: Vec<(SeatId, BotLevel)>,
    /// The chefs that the caller plays, by seat.
    agents: Vec<SeatId>,
    ticks_per_step: Ticks,
    is_recorded: bool,
}

/// Matches that begin and end together. Each array has a row for each match, and in that a place for each agent.
pub struct Environments {
    plan: Plan,
    shards: Vec<Shard>,
    shard_size: usize,
    count: usize,
    /// The threads besides the caller's.
    helpers: Option<ThreadPool>,
}

impl Environments {
    pub fn new(training: Training) -> Result<Self, TrainingError> {
        let count = within("num_envs", training.count, MOST_ENVIRONMENTS)?;
        let threads = within("threads", training.threads, MOST_THREADS)?.min(count);
        let plan = Plan::new(training)?;
        let shards_a_thread = count.div_ceil(threads * LARGEST_SHARD);
        let shard_size = count.div_ceil(threads * shards_a_thread);
        let firsts = (0..count).step_by(shard_size);
        let helpers =
            (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        Ok(Self {
            shards: firsts
                .map(|first| Shard::new(&plan, first, shard_size.min(count - first)))
                .collect(),
            count,
            helpers: helpers.transpose()?,
            shard_size,
            plan,
        })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn agents(&self) -> &[SeatId] {
        &self.plan.agents
    }

    pub fn rules(&self) -> &Rules {
        &self.plan.setup.rules
    }

    pub fn clock(&self) -> Clock {
        self.shards[0].clock()
    }

    /// Begins new matches: with seeds from this one up, or else the next that have not been played.
    pub fn reset(&mut self, seed: Option<u64>, observations: &mut [u8]) {
        let played = if self.clock().now > 0 { self.count() as u64 } else { 0 };
        self.plan.setup.seed = seed.unwrap_or(self.plan.setup.seed.wrapping_add(played));
        let (plan, parts) = (&self.plan, self.shard_size * self.plan.agents.len());
        let mut jobs: Vec<_> = self
            .shards
            .iter_mut()
            .zip(observations.chunks_mut(parts * OBSERVATION_BYTES))
            .collect();
        share_out(self.helpers.as_ref(), &mut jobs, |(shard, observations)| {
            shard.restart(plan, observations)
        });
    }

    /// Plays a step, unless a choice is out of range. A reward is the points that the agent's team has gained.
    pub fn step(
        &mut self,
        choices: &[i64],
        observations: &mut [u8],
        rewards: &mut [f32],
    ) -> Result<(), TrainingError> {
        let (plan, size) = (&self.plan, self.shard_size);
        if self.clock().is_over() {
            return Err(TrainingError::Usage("the episode is over; call `reset`".into()));
        }
        let (least, most) = choices
            .iter()
            .fold((0, 0), |(least, most), &choice| (choice.min(least), choice.max(most)));
        policy::choice(least).and(policy::choice(most)).map_err(TrainingError::Usage)?;
        let parts = size * plan.agents.len();
        let results =
            observations.chunks_mut(parts * OBSERVATION_BYTES).zip(rewards.chunks_mut(parts));
        let mut jobs: Vec<_> =
            self.shards.iter_mut().zip(choices.chunks(parts)).zip(results).collect();
        share_out(
            self.helpers.as_ref(),
            &mut jobs,
            |((shard, choices), (observations, rewards))| {
                shard.play(plan, choices);
                shard.report(plan, observations, rewards);
            },
        );
        Ok(())
    }

    /// The replay of one match so far. Before its first step, it is that of the match before.
    pub fn replay(&mut self, index: i64) -> Result<Replay, TrainingError> {
        let usage = |message: String| TrainingError::Usage(message);
        let last = self.count() - 1;
        let index = usize::try_from(index)
            .ok()
            .filter(|&index| index <= last)
            .ok_or_else(|| usage(format!("`env` is from 0 to {last}; found {index}")))?;
        if !self.plan.is_recorded {
            return Err(usage("nothing is recorded without `record=True`".into()));
        }
        let log = self.shards[index / self.shard_size].log(index % self.shard_size);
        let log = log.ok_or_else(|| usage("no step has been played".into()))?;
        Ok(Replay::make(&InputLog::Kitchen(log), &self.rules().content)?)
    }
}

/// Does all the `jobs`. Each thread has the same share each time, so that its matches stay in its own cache.
fn share_out<T: Send>(helpers: Option<&ThreadPool>, jobs: &mut [T], work: impl Fn(&mut T) + Sync) {
    let Some(helpers) = helpers else { return jobs.iter_mut().for_each(work) };
    let (work, share) = (&work, jobs.len().div_ceil(helpers.current_num_threads() + 1));
    let ((own, others), tokens) = (jobs.split_at_mut(share), Arc::new(()));
    helpers.in_place_scope(|scope| {
        for jobs in others.chunks_mut(share) {
            let token = tokens.clone();
            scope.spawn(move |_| {
                jobs.iter_mut().for_each(work);
                drop(token);
            });
        }
        own.iter_mut().for_each(work);
        // The others end at about the same time, and going to sleep would take longer than waiting.
        while Arc::strong_count(&tokens) > 1 {
            thread::yield_now();
        }
    });
}

/// A `number` that must be from 1 to `most`.
fn within(name: &str, number: i64, most: usize) -> Result<usize, TrainingError> {
    let checked = usize::try_from(number).ok().filter(|number| (1..=most).contains(number));
    checked.ok_or_else(|| {
        TrainingError::Usage(format!("`{name}` is from 1 to {most}; found {number}"))
    })
}

impl Plan {
    fn new(training: Training) -> Result<Self, TrainingError> {
        let Training { rules, seed, is_recorded, .. } = training;
        let chefs =
            training.teams.map_or_else(|| Ok(rules.map.pairs()), |sizes| seats(&sizes, &rules))?;
        let seat = |(number, level): (i64, BotLevel)| {
            let found = chefs.iter().find(|chef| chef.index() as i64 == number);
            let seats = || Vec::from_iter(chefs.iter().map(|chef| chef.index()));
            let unknown = || {
                TrainingError::Usage(format!(
                    "`bots` names the seat {number}; the seats are {:?}",
                    seats()
                ))
            };
            found.map(|&chef| (chef, level)).ok_or_else(unknown)
        };
        let mut bots = training.bots.into_iter().map(seat).collect::<Result<Vec<_>, _>>()?;
        bots.sort_unstable();
        let agents: Vec<SeatId> =
            chefs.iter().copied().filter(|&chef| bots.iter().all(|bot| bot.0 != chef)).collect();
        if agents.is_empty() {
            return Err(TrainingError::Usage("`bots` leaves no seat to play".into()));
        }
        let seconds =
            training.seconds.map(|seconds| within("seconds", seconds, MAX_MATCH_SECONDS as usize));
        let length = seconds
            .transpose()?
            .map_or(rules.map.pace.match_length, |seconds| seconds as Ticks * TICKS_PER_SECOND);
        Ok(Self {
            setup: Setup { rules, chefs, talents: Default::default(), length, seed },
            ticks_per_step: within(
                "ticks_per_step",
                training.ticks_per_step,
                LONGEST_STEP as usize,
            )? as Ticks,
            bots,
            agents,
            is_recorded,
        })
    }
}

/// The seats of teams of those `sizes`, if they fit the map.
fn seats(sizes: &[i64], rules: &Rules) -> Result<Vec<SeatId>, TrainingError> {
    within("len(teams)", sizes.len() as i64, TEAMS)?;
    let sizes =
        sizes.iter().map(|&size| within("teams", size, SEATS)).collect::<Result<Vec<_>, _>>()?;
    rules.map.seats(&sizes).map_err(TrainingError::Usage)
}
