//! Bots in any language: a program that plays one team, over its standard input and output.
//! `docs/bots.md` is the protocol.

mod answer;
mod command_line;
mod greeting;
mod process;
mod stopwatch;
mod turn;

use std::{
    fmt,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::policy::Observer;
use crate::{
    content::Ticks,
    seats::{SeatId, TeamId},
    sim::kitchen::{ChefCommand, ChefCommands, Frame, Rules},
};
pub use command_line::split_list;
use process::Process;

/// The version of the protocol.
const PROTOCOL: u32 = 1;
/// How long a program may take over a turn, by default.
pub const USUAL_TIMEOUT: Duration = Duration::from_secs(5);
/// How many times its turn's timeout a program may take to start up and answer `hello`.
const GREETING_FACTOR: u32 = 6;
/// How long a match in real time waits for an answer.
const MOMENT: Duration = Duration::from_micros(1_500);
const MAX_LINE_BYTES: u64 = 1024 * 1024;

/// How long a tick waits for a program's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeoutPolicy {
    /// Waits until the answer comes, so that results repeat.
    Lockstep,
    /// Waits only a moment. A late program misses that turn, and its answer counts when it comes.
    RealTime,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it exited ({0})")]
    Exited(String),
    #[error("it closed its output")]
    ClosedOutput,
    #[error("it hung: no answer came for {} s (is it slow, or is its output not flushed?)", .0.as_secs_f32())]
    Hung(Duration),
    #[error("it flooded: a line passed the limit of {MAX_LINE_BYTES} bytes (1 MiB)")]
    LongLine,
    #[error("it flooded: it answered tick {0} more than once")]
    SpareAnswer(Ticks),
    #[error("it talked nonsense: {0}")]
    Nonsense(String),
}

/// Why a program was stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    pub team: TeamId,
    pub command: String,
    pub tick: Ticks,
    pub cause: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { team, command, tick, cause } = self;
        write!(
            f,
            "the bot of team {} (run:{command}) was stopped at tick {tick}: {cause}",
            team.0 + 1
        )
    }
}

/// An external bot's command line, and the chefs that it plays: at least one, all of one team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub command: String,
    pub chefs: Vec<SeatId>,
    /// How long the program may take over a turn, not counting time spent waiting for a processor.
    pub timeout: Duration,
}

#[derive(Clone, Copy)]
enum Question {
    Greeting,
    Turn(Ticks),
}

/// A program that plays a team, or did until it failed.
/// Dropping this ends the program and all that it started.
pub struct ExternalBot {
    pub program: Program,
    process: Result<Process, Failure>,
    /// The question that the program has yet to answer, and when it was asked.
    open: Option<(Question, Instant)>,
    answered: Option<Ticks>,
    /// The walks that the program last ordered. Its chefs keep to them until it is asked again.
    walks: ChefCommands,
    ask_at: Ticks,
    /// `None` unless the program has asked for observations.
    observer: Option<Observer>,
}

impl ExternalBot {
    /// Starts the program, and greets it.
    pub fn start(program: Program, frame: &Frame, rules: &Rules, seed: u64) -> Self {
        let mut process = Process::start(&program.command)
            .map_err(|error| program.failure(Cause::NotStarted(error.to_string()), frame));
        if let Ok(process) = &mut process {
            process.ask(greeting::greeting(&program.chefs, frame, rules, seed).to_string());
        }
        let open = Some((Question::Greeting, Instant::now()));
        Self {
            program,
            process,
            open,
            answered: None,
            walks: ChefCommands::default(),
            ask_at: 0,
            observer: None,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.process.as_ref().err()
    }

    /// Sends the program its chefs' view of `frame` if a turn is due, so it can think meanwhile.
    pub fn show(&mut self, frame: &Frame, rules: &Rules) {
        let (Ok(process), now) = (&mut self.process, frame.clock.now) else { return };
        if frame.clock.is_over() {
            process.send_last(turn::end(frame));
        } else if self.open.is_none() && now >= self.ask_at {
            process.ask(turn::turn(frame, &self.program.chefs, rules, self.observer.as_mut()));
            self.open = Some((Question::Turn(now), Instant::now()));
        }
    }

    /// Fills in the commands of the program's chefs for the tick after `frame`.
    pub fn command(
        &mut self,
        frame: &Frame,
        rules: &Rules,
        timeout_policy: TimeoutPolicy,
        commands: &mut ChefCommands,
    ) {
        let own = self.listen(frame, rules, timeout_policy).unwrap_or_else(|cause| {
            self.process = Err(self.program.failure(cause, frame));
            ChefCommands::default()
        });
        for &chef in &self.program.chefs {
            commands[chef] = own[chef];
        }
    }

    fn listen(
        &mut self,
        frame: &Frame,
        rules: &Rules,
        timeout_policy: TimeoutPolicy,
    ) -> Result<ChefCommands, Cause> {
        let Ok(process) = &mut self.process else { return Ok(ChefCommands::default()) };
        let Some((question, asked_at)) = self.open else { return Ok(self.walks) };
        let limit = match question {
            Question::Greeting => GREETING_FACTOR * self.program.timeout,
            Question::Turn(_) => self.program.timeout,
        };
        let line = loop {
            let wait = match timeout_policy {
                TimeoutPolicy::Lockstep => stopwatch::INTERVAL,
                TimeoutPolicy::RealTime => MOMENT.saturating_sub(asked_at.elapsed()),
            };
            match process.answer(wait, limit)? {
                Some(line) => break line,
                None if timeout_policy == TimeoutPolicy::RealTime => {
                    return Ok(ChefCommands::default());
                }
                None => {}
            }
        };
        self.open = None;
        let Question::Turn(tick) = question else {
            self.observer = answer::read_greeting(&line)?.then(Observer::default);
            self.show(frame, rules);
            return self.listen(frame, rules, timeout_policy);
        };
        let (commands, hold) =
            answer::read_turn(&line, tick, self.answered.replace(tick), &self.program.chefs)?;
        for &chef in &self.program.chefs {
            self.walks[chef] = ChefCommand { walk: commands[chef].walk, ..Default::default() };
        }
        self.ask_at = frame.clock.now + hold;
        Ok(commands)
    }

    /// Gives the program a second to save its work and exit by itself, after the match.
    pub fn linger(&mut self) {
        if let Ok(process) = &mut self.process {
            process.exit_within(Duration::from_secs(1));
        }
    }
}

impl Program {
    fn failure(&self, cause: Cause, frame: &Frame) -> Failure {
        let (team, command) = (self.chefs[0].team(), self.command.clone());
        Failure { team, command, tick: frame.clock.now, cause: cause.to_string() }
    }
}
