//! Many matches at once, with a progress bar, and their replays if those are asked for.

use std::{
    fs, io,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process,
    sync::{Mutex, MutexGuard, PoisonError, RwLock, mpsc},
    thread,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Failure;
use crate::{
    content::{Content, FolderError, Keyword, write_atomically},
    replay::{EXTENSION, InputLog, Replay},
};

pub(super) const MAX_MATCHES: u32 = 1_000_000;

#[derive(Args)]
pub(super) struct Batch {
    /// How many matches to play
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
    /// Each seed whose replay could not be written, and why.
    #[arg(skip)]
    unrecorded: Mutex<Vec<(u64, String)>>,
    /// Every write of a replay shares it, so whoever holds it alone knows that no file is half made.
    #[arg(skip)]
    writing: RwLock<()>,
}

impl Batch {
    /// Plays a match for each seed, and gives the results to `report` in order.
    pub fn run<T: Send>(
        &self,
        play: impl Fn(u64) -> T + Sync,
        report: impl FnOnce(Vec<T>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.run_numbered(self.matches, |_, seed| play(seed), report)
    }

    /// Plays `count` matches, each with its number and seed, and gives the results to `report`. If
    /// interrupted, it reports the finished matches and ends the process.
    pub fn run_numbered<T: Send>(
        &self,
        count: u32,
        play: impl Fn(usize, u64) -> T + Sync,
        report: impl FnOnce(Vec<T>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if let Some(path) = self.record.clone() {
            fs::create_dir_all(&path).map_err(|source| FolderError::Write { path, source })?;
        }
        let jobs = self.jobs.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        // The progress bar shows only on a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
        let bar = ProgressBar::new(count.into()).with_style(style.expect("the template is valid"));
        bar.tick();
        let results: Vec<Mutex<Option<T>>> = (0..count).map(|_| Mutex::default()).collect();
        let play_all = || {
            // Small pieces of work, so that no job is left with a long run of slow matches.
            let slots = results.par_iter().enumerate().with_max_len(1 + count as usize / 1024);
            slots.for_each(|(number, slot)| {
                let result = play(number, self.seed.wrapping_add(number as u64));
                *lock(slot) = Some(result);
                bar.inc(1);
            });
        };

        let (done, ending) = mpsc::channel();
        let interrupted = done.clone();
        ctrlc::set_handler(move || _ = interrupted.send(None))?;
        thread::scope(|scope| {
            scope.spawn(|| {
                done.send(Some(panic::catch_unwind(AssertUnwindSafe(|| pool.install(play_all)))))
                    .ok()
            });
            let ending = ending.recv().ok().flatten();
            let _no_writes = self.writing.write();
            bar.finish_and_clear();
            let finished: Vec<T> = results.iter().filter_map(|slot| lock(slot).take()).collect();
            match ending {
                Some(Ok(())) => report(finished).map_err(Failure::from).and(self.recordings()),
                Some(Err(cause)) => panic::resume_unwind(cause),
                None => {
                    let failure = Failure::Interrupted { finished: finished.len(), count };
                    if !finished.is_empty() {
                        report(finished).ok();
                    }
                    self.recordings().map_err(|unrecorded| unrecorded.announce()).ok();
                    // The matches that are under way would keep this scope from ending.
                    process::exit(failure.announce().into())
                }
            }
        })
    }

    pub fn is_recording(&self) -> bool {
        self.record.is_some()
    }

    /// Writes a match's replay, if replays are asked for. Its name ends in the file's checksum, so
    /// that it replaces no other match. A failure is reported after the results.
    pub fn record(&self, log: impl FnOnce() -> Option<InputLog>, seed: u64, content: &Content) {
        let Some((folder, log)) = self.record.as_ref().and_then(|folder| Some((folder, log()?)))
        else {
            return;
        };
        let write = |replay: Replay| {
            let bytes = replay.to_bytes();
            let checksum =
                u32::from_le_bytes(*bytes.last_chunk().expect("a replay ends in its checksum"));
            let game = replay.summary.game.name();
            let path = folder.join(format!("{game}-{seed}-{checksum:08x}.{EXTENSION}"));
            let _writing = self.writing.read();
            write_atomically(&path, &bytes)
                .map_err(|source| FolderError::Write { path, source }.to_string())
        };
        let made = Replay::make(&log, content).map_err(|error| error.to_string());
        if let Err(cause) = made.and_then(write) {
            lock(&self.unrecorded).push((seed, cause));
        }
    }

    fn recordings(&self) -> Result<(), Failure> {
        let unrecorded = lock(&self.unrecorded);
        let count = unrecorded.len();
        let first = unrecorded.iter().min().cloned();
        first.map_or(Ok(()), |(seed, cause)| Err(Failure::Unrecorded { count, seed, cause }))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
