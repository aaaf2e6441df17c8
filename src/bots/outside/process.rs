//! A running program, spoken to a line at a time. Nothing that it does can block the match.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Cause, MAX_LINE_BYTES};

pub(super) struct Process {
    child: Child,
    _group: platform::Group,
    /// Each line, with whether it is to be answered. Dropping this closes the program's input.
    questions: Option<Sender<(String, bool)>>,
    /// The mutex only lets a Bevy resource hold it.
    answers: Mutex<Receiver<Vec<u8>>>,
}

impl Process {
    /// Runs `command` in the system's shell. Its standard error is ours, for its author's messages.
    pub fn start(command: &str) -> io::Result<Self> {
        let (mut shell, group) = platform::shell(command)?;
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((questions, to_send), (to_return, answers)) = (mpsc::channel(), mpsc::channel());
        let process =
            Self { child, _group: group, questions: Some(questions), answers: answers.into() };
        thread::Builder::new().spawn(move || relay(input, output, &to_send, &to_return))?;
        Ok(process)
    }

    pub fn ask(&self, line: String) {
        // If the relay has ended, `answer` says why.
        self.questions.as_ref().map(|questions| questions.send((line, true)));
    }

    /// Sends a last line, and closes the program's input.
    pub fn take_leave(&mut self, line: String) {
        self.questions.take().map(|questions| questions.send((line, false)));
    }

    /// The answer to the last question, if it comes by the `deadline`.
    pub fn answer(&mut self, deadline: Instant) -> Result<Option<Vec<u8>>, Cause> {
        let answers = self.answers.get_mut().expect("it is never locked");
        match answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) if line.len() as u64 > MAX_LINE_BYTES => Err(Cause::LongLine),
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            // A program's output closes just before it can be seen to have exited.
            Err(RecvTimeoutError::Disconnected) => Err(self
                .exit_within(Duration::from_millis(250))
                .map_or(Cause::ClosedOutput, |status| Cause::Exited(status.to_string()))),
        }
    }

    /// Why no answer has come. Something that it started may be keeping its output open.
    pub fn silence(&mut self) -> Cause {
        self.exit_within(Duration::ZERO)
            .map_or(Cause::Hung, |status| Cause::Exited(status.to_string()))
    }

    pub fn exit_within(&mut self, time: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + time;
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        platform::kill(&mut self.child).and_then(|()| self.child.wait()).ok();
    }
}

/// Reads only what was asked for, so a flood backs up in the program's own pipe.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    questions: &Receiver<(String, bool)>,
    answers: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for (question, is_answered) in questions {
        // A program that has gone is better explained by what it wrote last.
        input.write_all((question + "\n").as_bytes()).ok();
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(MAX_LINE_BYTES + 1);
        if is_answered && limited.read_until(b'\n', &mut line).unwrap_or(0) == 0 {
            return;
        }
        line.pop_if(|last| *last == b'\n');
        answers.send(line).ok();
    }
}

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;

    use super::{Child, Command, Stdio, io};

    /// A process group, led by a shell that kills it once its input closes. That happens when this
    /// is dropped, and also when the game ends in any way at all.
    pub struct Group(Child);

    pub fn shell(command: &str) -> io::Result<(Command, Group)> {
        let warden = Command::new("sh")
            .args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .process_group(0)
            .spawn()?;
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).process_group(warden.id() as i32);
        Ok((shell, Group(warden)))
    }

    pub fn kill(child: &mut Child) -> io::Result<()> {
        child.kill()
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // This closes its input first.
            self.0.wait().ok();
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::os::windows::process::CommandExt;

    use super::{Child, Command, io};

    pub struct Group;

    pub fn shell(command: &str) -> io::Result<(Command, Group)> {
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\""));
        Ok((shell, Group))
    }

    pub fn kill(child: &mut Child) -> io::Result<()> {
        Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output()?;
        child.kill()
    }
}
