//! `circenses simulate feast`

use std::{fmt, fs, path::PathBuf, sync::Mutex, time::Instant};

use clap::Args;
use serde::Serialize;

use super::{Batch, road::PartyOptions};
use crate::{
    cli::{Failure, Output, check},
    content::{Content, DataFolder, FolderError, Talent, write_atomically},
    matches::{bots_score, party_of, proven_feast},
    seats::SEATS,
    sim::feast::Feast,
};

#[derive(Args)]
#[command(mut_arg("record", |record| record.hide(true)))]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    party: PartyOptions,
    /// Stop a run after this many courses
    #[arg(long, value_name = "N", default_value_t = 100)]
    courses: usize,
    /// Write each run's first kitchen to this folder, as a map. A file that is there is left alone
    #[arg(long, value_name = "DIR")]
    maps: Option<PathBuf>,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Report {
    matches: Vec<Outcome>,
}

#[derive(Serialize)]
struct Outcome {
    seed: u64,
    /// `None` if the seed gave no kitchen that could be proved.
    place: Option<String>,
    seconds_to_make: f64,
    /// How many courses reached their target.
    courses: usize,
    scores: Vec<i32>,
    targets: Vec<i32>,
    decrees: Vec<String>,
}

pub(super) fn run(folder: &DataFolder, options: Options, output: Output) -> Result<(), Failure> {
    if options.batch.is_recording() {
        return Err(Failure::Usage("a Feast has no replay, so it takes no --record".into()));
    }
    let (content, unwritten) = (&check::valid_content(folder, output)?, Mutex::new(Ok(())));
    let play = |seed: u64| {
        let began = Instant::now();
        let feast = proven_feast(seed, content);
        let mut outcome = Outcome {
            seed,
            place: feast.as_ref().map(|feast| feast.look().to_owned()),
            seconds_to_make: began.elapsed().as_secs_f64(),
            courses: 0,
            scores: Vec::new(),
            targets: Vec::new(),
            decrees: Vec::new(),
        };
        if let Some(feast) = feast {
            if let Err(error) = options.write_map(&feast, content) {
                *unwritten.lock().expect("nothing panics while it holds this") = Err(error);
            }
            options.play_on(feast, content, &mut outcome);
        }
        outcome
    };
    options.batch.run(play, |matches| output.print(&Report { matches }))?;
    Ok(unwritten.into_inner().expect("nothing panics while it holds this")?)
}

impl Options {
    fn write_map(&self, feast: &Feast, content: &Content) -> Result<(), FolderError> {
        let Some(folder) = &self.maps else { return Ok(()) };
        let path = folder.join(format!("feast_{}.ron", feast.seed));
        let write = |()| {
            if path.exists() {
                Ok(())
            } else {
                write_atomically(&path, feast.map_text(content).as_bytes())
            }
        };
        fs::create_dir_all(folder)
            .and_then(write)
            .map_err(|source| FolderError::Write { path: path.clone(), source })
    }

    /// Bots take the first decree on offer.
    fn play_on(&self, mut feast: Feast, content: &Content, outcome: &mut Outcome) {
        let chefs = party_of(self.party.chefs.into());
        while let Some(rules) = feast.rules(content).filter(|_| feast.course() <= self.courses) {
            let target = feast.target(chefs.len(), content);
            let score = bots_score(
                feast.setup(rules, chefs.clone(), [Talent::None; SEATS]),
                self.party.bots,
            );
            outcome.scores.push(score);
            outcome.targets.push(target);
            outcome.decrees = feast.decrees.iter().map(|decree| decree.id.clone()).collect();
            if score < target {
                return;
            }
            feast.scores.push(score);
            outcome.courses += 1;
            feast = feast.offers(content).into_iter().next().unwrap_or(feast);
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:>8}  {:<12} {:>7}  decrees", "seed", "place", "courses")?;
        for Outcome { seed, place, courses, decrees, .. } in &self.matches {
            writeln!(
                f,
                "{seed:>8}  {:<12} {courses:>7}  {}",
                place.as_deref().unwrap_or("none"),
                decrees.join(", ")
            )?;
        }
        let courses: usize = self.matches.iter().map(|run| run.courses).sum();
        write!(f, "{:.1} courses a run.", courses as f64 / self.matches.len() as f64)
    }
}
