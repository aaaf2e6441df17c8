//! A running program, spoken to a line at a time. Nothing that it does can block the match.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::ChildWrapper;

use super::{
    Cause, MAX_LINE_BYTES, command_line,
    stopwatch::{INTERVAL, Stopwatch},
};

pub(super) struct Process {
    child: Box<dyn ChildWrapper>,
    _group: platform::Group,
    /// The lines to send, each with whether it needs an answer.
    /// Dropping this closes the program's input.
    questions: Option<Sender<(String, bool)>>,
    /// The program's answers. The mutex is only there so that a Bevy resource can hold them.
    answers: Mutex<Receiver<Vec<u8>>>,
    asked_at: Instant,
    /// Times an overdue answer. It starts only then, so that a quick program does not pay for it.
    stopwatch: Option<Stopwatch>,
}

impl Process {
    /// Runs `command` in the system's shell.
    /// It shares our standard error, for its author's messages.
    pub fn start(command: &str) -> io::Result<Self> {
        let mut shell = platform::shell(&command_line::for_shell(command));
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut child, group) = platform::spawn(shell)?;
        let (input, output) =
            child.stdin().take().zip(child.stdout().take()).expect("both are piped");
        let ((questions, to_send), (to_return, answers)) = (mpsc::channel(), mpsc::channel());
        let process = Self {
            child,
            _group: group,
            questions: Some(questions),
            answers: answers.into(),
            asked_at: Instant::now(),
            stopwatch: None,
        };
        thread::Builder::new().spawn(move || relay(input, output, &to_send, &to_return))?;
        Ok(process)
    }

    pub fn ask(&mut self, line: String) {
        (self.asked_at, self.stopwatch) = (Instant::now(), None);
        // If the relay has ended, `answer` says why.
        self.questions.as_ref().map(|questions| questions.send((line, true)));
    }

    /// Sends a last line, and closes the program's input.
    pub fn send_last(&mut self, line: String) {
        self.questions.take().map(|questions| questions.send((line, false)));
    }

    /// The answer to the last question, if it comes within `wait`.
    /// The program counts as hung once its [`Stopwatch`] passes `limit`.
    pub fn answer(&mut self, wait: Duration, limit: Duration) -> Result<Option<Vec<u8>>, Cause> {
        let exited = |status: ExitStatus| Cause::Exited(status.to_string());
        match self.answers.get_mut().expect("it is never locked").recv_timeout(wait) {
            Ok(line) if line.len() as u64 > MAX_LINE_BYTES => Err(Cause::LongLine),
            Ok(line) => Ok(Some(line)),
            // The program may have exited while a child of its own keeps the output open.
            Err(RecvTimeoutError::Timeout) if self.has_taken(limit) => {
                Err(self.status().map_or(Cause::Hung(limit), exited))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            // A program's output closes just before it can be seen to have exited.
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.exit_within(INTERVAL).map_or(Cause::ClosedOutput, exited))
            }
        }
    }

    /// Waits for the program to exit, for at most `time` by its [`Stopwatch`].
    pub fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        (self.asked_at, self.stopwatch) = (Instant::now(), None);
        while self.status().is_none() && !self.has_taken(time) {
            thread::sleep(Duration::from_millis(1));
        }
        self.stopwatch = None;
        self.status()
    }

    fn has_taken(&mut self, time: Duration) -> bool {
        let start = || Stopwatch::start(self.child.id());
        self.asked_at.elapsed() >= INTERVAL
            && self.stopwatch.get_or_insert_with(start).elapsed() >= time
    }

    /// The shell's exit status, if it has exited. Its children may still be running.
    fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

/// Passes questions to the program and answers back.
/// It reads only what was asked for, so a flood backs up in the program's own pipe.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: &Receiver<(String, bool)>,
    answers: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for (question, is_answered) in questions {
        // Ignore a failed write: a program that has gone is better explained by its last output.
        input.write_all((question + "\n").as_bytes()).ok();
        if !is_answered {
            // Read what the program prints as it ends, so that it does not meet a broken pipe.
            drop(input);
            io::copy(&mut output.take(MAX_LINE_BYTES), &mut io::sink()).ok();
            return;
        }
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(MAX_LINE_BYTES + 1);
        if limited.read_until(b'\n', &mut line).unwrap_or(0) == 0 {
            return;
        }
        line.pop_if(|last| *last == b'\n');
        answers.send(line).ok();
    }
}

#[cfg(unix)]
mod platform {
    use std::{os::unix::process::CommandExt, process::Child};

    use super::{ChildWrapper, Command, Stdio, io};

    /// A process group, led by a shell that kills it once its input closes. That happens when this
    /// is dropped, and also when the game ends in any way at all.
    pub struct Group(Child);

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]);
        shell
    }

    pub fn spawn(mut command: Command) -> io::Result<(Box<dyn ChildWrapper>, Group)> {
        let mut warden = shell("trap '' HUP INT TERM; read line; kill -s KILL 0");
        let group =
            Group(warden.stdin(Stdio::piped()).stdout(Stdio::null()).process_group(0).spawn()?);
        Ok((Box::new(command.process_group(group.0.id() as i32).spawn()?), group))
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // `wait` closes the shell's input first, which makes it kill the group.
            self.0.wait().ok();
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::{io::IsTerminal, os::windows::process::CommandExt};

    use process_wrap::std::{CommandWrap, CreationFlags, JobObject, KillOnDrop};

    use super::{ChildWrapper, Command, io};

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// Empty on Windows: the child's job object is killed by the system however the game ends.
    pub struct Group;

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\""));
        shell
    }

    pub fn spawn(command: Command) -> io::Result<(Box<dyn ChildWrapper>, Group)> {
        // A game with no console must not open one for each bot.
        let flags = CreationFlags(if io::stderr().is_terminal() { 0 } else { CREATE_NO_WINDOW });
        Ok((
            CommandWrap::from(command).wrap(flags).wrap(KillOnDrop).wrap(JobObject).spawn()?,
            Group,
        ))
    }
}
