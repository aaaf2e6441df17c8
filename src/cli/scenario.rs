//! `circenses scenario`

use std::{fmt, path::PathBuf};

use serde::Serialize;

use super::{Failure, Output, check};
use crate::{
    content::{DataFolder, Fault, read_limited},
    scenario,
};

/// The results of a run. `passed` and `failed` count files.
#[derive(Default, Serialize)]
struct Report {
    passed: usize,
    failed: usize,
    failures: Vec<Fault>,
}

pub(super) fn run(folder: &DataFolder, files: &[PathBuf], output: Output) -> Result<(), Failure> {
    let content = check::valid_content(folder, output)?;
    let mut report = Report::default();
    for file in files {
        let path = file.display().to_string();
        let failures = match read_limited(file) {
            Ok(bytes) => scenario::run(&path, &bytes, &content),
            Err(error) => vec![Fault::in_file(&path, error)],
        };
        *if failures.is_empty() { &mut report.passed } else { &mut report.failed } += 1;
        report.failures.extend(failures);
    }
    output.print(&report)?;
    if report.failed == 0 { Ok(()) } else { Err(Failure::Scenarios(report.failed)) }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for failure in &self.failures {
            writeln!(f, "{failure}")?;
        }
        write!(f, "{} passed, {} failed", self.passed, self.failed)
    }
}
