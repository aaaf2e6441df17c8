//! Many matches at once, with a progress bar, and their replays if those are asked for.

use std::{fs, path::PathBuf};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Failure;
use crate::{
    content::{Content, FolderError, Keyword, write_atomically},
    replay::{EXTENSION, Replay, Script},
};

pub(super) const MAX_MATCHES: u32 = 1_000_000;

#[derive(Args)]
pub(super) struct Batch {
    /// How many matches to play; in a tournament, for each seating
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=i64::from(MAX_MATCHES)))]
    pub matches: u32,
    /// The first match's seed; match i takes this plus i
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many to play at once; the results do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Write a replay of each match to this folder, which is created if need be
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

impl Batch {
    /// Plays a match for each seed.
    pub fn run<T: Send>(
        &self,
        play: impl Fn(u64) -> Result<T, Failure> + Sync,
    ) -> Result<Vec<T>, Failure> {
        self.run_numbered(self.matches, |_, seed| play(seed))
    }

    /// Plays `count` matches, each with its number and its seed. The progress bar shows only on a terminal.
    pub fn run_numbered<T: Send>(
        &self,
        count: u32,
        play: impl Fn(usize, u64) -> Result<T, Failure> + Sync,
    ) -> Result<Vec<T>, Failure> {
        if let Some(path) = self.record.clone() {
            fs::create_dir_all(&path).map_err(|source| FolderError::Write { path, source })?;
        }
        let jobs = self.jobs.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
        let bar = ProgressBar::new(count.into()).with_style(style.expect("the template is valid"));
        bar.tick();
        // Small pieces of work, so that no job is left with a long run of slow matches.
        let numbers = (0..count).into_par_iter().with_max_len(1 + count as usize / 1024);
        let results =
            numbers.map(|number| play(number as usize, self.seed.wrapping_add(number.into())));
        let results = pool.install(|| results.inspect(|_| bar.inc(1)).collect());
        bar.finish_and_clear();
        results
    }

    pub fn is_recording(&self) -> bool {
        self.record.is_some()
    }

    /// Writes a match's replay, if replays are asked for. Its name ends in the file's checksum, so that it replaces no other match.
    pub fn record(
        &self,
        script: impl FnOnce() -> Option<Script>,
        seed: u64,
        content: &Content,
    ) -> Result<(), Failure> {
        let Some((folder, script)) =
            self.record.as_ref().and_then(|folder| Some((folder, script()?)))
        else {
            return Ok(());
        };
        let replay = Replay::make(&script, content)
            .map_err(|error| Failure::Replay(format!("the match of seed {seed}"), error))?;
        let bytes = replay.to_bytes();
        let checksum =
            u32::from_le_bytes(*bytes.last_chunk().expect("a replay ends in its checksum"));
        let path = folder
            .join(format!("{}-{seed}-{checksum:08x}.{EXTENSION}", replay.summary.game.name()));
        Ok(write_atomically(&path, &bytes).map_err(|source| FolderError::Write { path, source })?)
    }
}
