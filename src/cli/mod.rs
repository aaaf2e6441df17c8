//! The command line.

mod batch;
mod check;
#[cfg(feature = "window")]
mod desktop;
mod duel;
mod export;
mod import;
mod kitchen;
mod lab;
mod lineup;
#[cfg(feature = "window")]
mod online;
mod output;
mod pack;
#[cfg(feature = "window")]
mod play;
mod replay;
mod rule;
mod scenario;
mod simulate;
mod tournament;

use std::{io, path::PathBuf, process::ExitCode, sync::Arc};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::{
    content::{
        self, Campaign, Content, DataFolder, Fault, FolderError, Map, PackPlaces,
        duel::rule::RuleError, unknown_word,
    },
    replay::ReplayError,
};
use output::Output;

/// Bread & Circuses: a couch party game in a cartoon Rome. With no command, it opens the game.
#[derive(Parser)]
#[command(
    name = "circenses",
    version,
    after_help = "Exit codes: 0 fine, 1 bad data or another failure, 2 bad usage, 130 interrupted."
)]
struct Arguments {
    /// A folder whose assets/, maps/ and cards/ lie over the built-in content and the packs
    #[arg(long, global = true, value_name = "DIR", env = "CIRCENSES_DATA")]
    data: Option<PathBuf>,
    /// A pack to lay over the installed ones: a zip file or a folder. It can be repeated
    #[arg(long, global = true, value_name = "PATH")]
    pack: Vec<PathBuf>,
    /// Print one JSON document instead of a table
    #[arg(long, global = true)]
    json: bool,
    /// Close the window after this many seconds, and print how long its frames and ticks took
    #[arg(long, value_name = "S")]
    #[cfg(feature = "window")]
    stopwatch: Option<u16>,
    /// Let phones join from the start, at an address such as 0.0.0.0:7530. Port 0 picks a free one
    #[arg(long, global = true, value_name = "ADDRESS:PORT")]
    #[cfg(feature = "window")]
    phones: Option<std::net::SocketAddr>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a match
    #[command(subcommand)]
    #[cfg(feature = "window")]
    Play(play::Event),
    /// Open a game that others can join from their own machines
    #[cfg(feature = "window")]
    Host(online::HostOptions),
    /// Join a game on another machine
    #[cfg(feature = "window")]
    Join(online::JoinOptions),
    /// Check all content, and list what is wrong with it
    Check,
    /// Write the built-in content to a folder, overwriting nothing
    Export {
        /// The folder to write to; it is created if need be
        dir: PathBuf,
    },
    /// Make, install, list and remove packs of content
    #[command(subcommand)]
    Pack(pack::Command),
    /// Bring content in from another program
    #[command(subcommand)]
    Import(import::Subject),
    /// Play matches between bots, with no window
    #[command(subcommand)]
    Simulate(simulate::Event),
    /// Play kitchen bots against each other, in every pairing and seat
    Tournament(tournament::Options),
    /// Judge one card, by playing the same duels with it and without it
    Lab(lab::Options),
    /// Watch a replay, or verify it
    Replay(replay::Options),
    /// Parse one rule of the card duel, and explain it
    Rule {
        /// Effect:Target:Value:Description, and optionally :IF(type,comparison,value)
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
    /// Print the completions for a shell
    Completions { shell: Shell },
    /// Run files of set-up, timed commands and expected results
    Scenario {
        /// Scenario files, in RON
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("faults in the content: {0}")]
    Content(usize),
    #[error("{}", .0.iter().map(check::quoted).collect::<Vec<_>>().join("\nerror: "))]
    Settings(Vec<Fault>),
    #[error("{0}")]
    Import(import::Refusal),
    #[error("the deck “{0}” cannot be played. {1}")]
    Deck(String, String),
    #[error("no ready-made deck can be played, so there is no rival")]
    NoRival,
    #[error(
        "`{0}` can have no stars: eight chefs do not fit in one team, or bots score too little there"
    )]
    NoStars(String),
    #[error("{0}")]
    Rule(RuleError),
    #[error("{0}: {1}")]
    Replay(String, ReplayError),
    #[error("scenarios that failed: {0}")]
    Scenarios(usize),
    #[error(transparent)]
    Folder(#[from] FolderError),
    #[cfg(feature = "window")]
    #[error(transparent)]
    Window(#[from] crate::app::NoWindow),
    #[cfg(feature = "window")]
    #[error("the game stopped with an error")]
    Game,
    #[cfg(feature = "window")]
    #[error("cannot listen for phones at {0}: {1}")]
    Phones(std::net::SocketAddr, io::Error),
    #[cfg(feature = "window")]
    #[error(transparent)]
    Online(#[from] crate::session::modes::online::Trouble),
    #[cfg(feature = "window")]
    #[error("the host has been out of reach for {0} s")]
    HostLost(u64),
    #[cfg(feature = "window")]
    #[error("interrupted")]
    Stopped,
    #[error(transparent)]
    Pack(#[from] crate::storage::PackError),
    #[error("cannot start the worker threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("cannot listen for an interruption: {0}")]
    Signals(#[from] ctrlc::Error),
    #[error("interrupted, with {finished} of {count} matches played")]
    Interrupted { finished: usize, count: u32 },
    #[error("matches with no replay: {count}. That of seed {seed}: {cause}")]
    Unrecorded { count: usize, seed: u64, cause: String },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Prints the error, and returns its exit code.
    fn announce(&self) -> u8 {
        output::remark(format_args!("error: {self}"));
        match self {
            Self::Usage(_) => 2,
            Self::Interrupted { .. } => 130,
            #[cfg(feature = "window")]
            Self::Stopped => 130,
            _ => 1,
        }
    }
}

pub fn run() -> ExitCode {
    let mut arguments = Arguments::parse();
    arguments.pack = all_packs();
    dispatch(arguments).map_or_else(|failure| failure.announce().into(), |()| ExitCode::SUCCESS)
}

/// Every `--pack`. Of a global option, clap keeps only the values after the last subcommand that
/// has any, so here each level of the command line is given an option of its own.
fn all_packs() -> Vec<PathBuf> {
    fn with_option(command: clap::Command, option: &clap::Arg) -> clap::Command {
        command.mut_subcommands(|inner| with_option(inner.arg(option), option))
    }
    let command = Arguments::command().mut_arg("pack", |option| option.global(false));
    let option = command.get_arguments().find(|option| option.get_id() == "pack").cloned();
    let matches = with_option(command, &option.expect("it was just changed")).get_matches();
    let levels = std::iter::successors(Some(&matches), |level| Some(level.subcommand()?.1));
    levels.flat_map(|level| level.get_many("pack").into_iter().flatten().cloned()).collect()
}

fn dispatch(arguments: Arguments) -> Result<(), Failure> {
    let output = Output { json: arguments.json };
    let folder = || data_folder(arguments.data, arguments.pack);
    match arguments.command {
        Some(Command::Check) => check::run(&folder()?, output),
        Some(Command::Export { dir }) => export::run(&dir, output),
        Some(Command::Pack(command)) => pack::run(folder()?, command, output),
        Some(Command::Import(subject)) => import::run(&folder()?, subject, output),
        Some(Command::Simulate(event)) => simulate::run(&folder()?, event, output),
        Some(Command::Tournament(options)) => tournament::run(&folder()?, options, output),
        Some(Command::Lab(options)) => lab::run(&folder()?, options, output),
        Some(Command::Replay(options)) if options.verify => replay::verify(&options, output),
        Some(Command::Completions { shell }) => {
            // `generate` would panic if it wrote straight to a closed pipe.
            let mut log = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "circenses", &mut log);
            Ok(output::write(&log)?)
        }
        Some(Command::Rule { text }) => rule::run(&folder()?, &text, output),
        Some(Command::Scenario { files }) => scenario::run(&folder()?, &files, output),
        #[cfg(feature = "window")]
        Some(Command::Host(options)) if options.headless => {
            online::host(folder()?, options, output)
        }
        #[cfg(feature = "window")]
        Some(Command::Join(options)) if options.bot.is_some() => {
            online::join(folder()?, options, output)
        }
        #[cfg(feature = "window")]
        command => {
            desktop::launch(|| play::run(folder()?, command, arguments.stopwatch, arguments.phones))
        }
        #[cfg(not(feature = "window"))]
        None | Some(Command::Replay(_)) => {
            Err(Failure::Usage("this build has no window; `--help` lists what it can do".into()))
        }
    }
}

/// The data folder, over the installed packs and then the `chosen` ones.
fn data_folder(root: Option<PathBuf>, chosen: Vec<PathBuf>) -> Result<DataFolder, FolderError> {
    if let Some(missing) = chosen.iter().find(|path| !path.exists()) {
        return Err(FolderError::NoPack(missing.clone()));
    }
    let mut folder = DataFolder::locate(root)?;
    folder.packs = PackPlaces {
        chosen,
        ..content::user_folder().map(|own| PackPlaces::of_user(&own)).unwrap_or_default()
    };
    Ok(folder)
}

/// The map that `--map` names, or the default one.
fn chosen_map<'a>(content: &'a Content, id: Option<&str>) -> Result<&'a Arc<Map>, Failure> {
    let id = id.unwrap_or(&content.tuning.default_map);
    let unknown =
        || Failure::Usage(unknown_word("map", id, content.maps.keys().map(String::as_str)));
    content.maps.get(id).ok_or_else(unknown)
}

/// The campaign that `--campaign` names, or the first.
fn chosen_campaign<'a>(content: &'a Content, id: Option<&str>) -> Result<&'a Campaign, Failure> {
    let ids = content.campaigns.iter().map(|campaign| campaign.id.as_str());
    let found = content.campaigns.iter().find(|campaign| id.is_none_or(|id| id == campaign.id));
    found.ok_or_else(|| {
        Failure::Usage(
            id.map_or("there is no campaign".into(), |id| unknown_word("campaign", id, ids)),
        )
    })
}

fn user_folder() -> Result<PathBuf, FolderError> {
    content::user_folder().ok_or(FolderError::NoHome)
}
