//! `circenses replay`

use std::{
    fmt,
    path::{Path, PathBuf},
};

use clap::Args;
use serde::Serialize;

use super::{Failure, Output};
use crate::{
    content::{Content, Keyword},
    replay::{Replay, ReplayError},
};

#[derive(Args)]
pub(super) struct Options {
    /// A replay, of any event
    pub file: PathBuf,
    /// Simulate it again with no window, and compare
    #[arg(long)]
    pub verify: bool,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    game: Option<&'static str>,
    scores: Vec<i32>,
    error: Option<String>,
}

/// Simulates a replay again and compares. A replay carries its content, so no data folder is read.
pub(super) fn verify(Options { file, .. }: &Options, output: Output) -> Result<(), Failure> {
    let replay = Replay::read(file);
    let summary = replay.as_ref().ok().map(|replay| replay.summary.clone());
    let verdict = replay.and_then(|replay| replay.verify(&Content::built_in()));
    let report = Report {
        result: match verdict {
            Ok(()) => "verified",
            Err(ReplayError::OtherRules { .. }) => "other_rules",
            Err(ReplayError::FilmOnly) => "film_only",
            Err(ReplayError::Diverged(_)) => "diverged",
            Err(_) => "unreadable",
        },
        game: summary.as_ref().map(|summary| summary.game.name()),
        scores: summary
            .iter()
            .flat_map(|summary| &summary.scores)
            .map(|&(_, score)| score)
            .collect(),
        error: verdict.as_ref().err().map(ToString::to_string),
    };
    if output.json || verdict.is_ok() {
        output.print(&report)?;
    }
    verdict.map_err(|error| failure(file, error))
}

pub(super) fn failure(file: &Path, error: ReplayError) -> Failure {
    Failure::Replay(file.display().to_string(), error)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, scores) = (self.game.unwrap_or_default(), &self.scores);
        write!(f, "Verified: the {game} plays out as it was recorded, with the scores {scores:?}.")
    }
}
