//! Printing a report, for people or for programs.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

use super::Failure;
use crate::content::Fault;

#[derive(Clone, Copy)]
pub(super) struct Output {
    pub json: bool,
}

impl Output {
    /// The failure for `faults` in a file that was named. With `--json`, they are printed too.
    pub fn refuse(self, faults: Vec<Fault>) -> Failure {
        let printed = self.json.then(|| self.print(&serde_json::json!({ "errors": faults })));
        printed.and_then(Result::err).map_or(Failure::Settings(faults), Failure::from)
    }

    pub fn print(self, report: &(impl Serialize + Display)) -> io::Result<()> {
        let text =
            if self.json { serde_json::to_string_pretty(report)? } else { report.to_string() };
        write((text + "\n").as_bytes())
    }
}

/// Writes to standard output. A pipe closed by its reader, such as `head`, is not an error.
pub(super) fn write(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub(super) fn remark(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}
