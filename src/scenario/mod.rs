//! Plays scenarios: the rule book's tests, which designers can write too.

mod facts;
mod stage;

use std::sync::Arc;

use crate::content::{Content, Fault, scenario::read_scenario};
use stage::Stage;

/// Everything that is wrong with the scenario in `bytes`: its own faults, or each case's first failure.
pub fn run(path: &str, bytes: &[u8], content: &Arc<Content>) -> Vec<Fault> {
    let cases = match read_scenario(path, bytes, content) {
        Ok(cases) => cases,
        Err(faults) => return faults,
    };
    let failures = cases.iter().filter_map(|case| {
        let mut stage = Stage::new(case, content);
        case.steps.iter().find_map(|&((line, column), ref step)| {
            let cause = stage.perform(step).err()?;
            let message = format!("{}: {}, {cause}", case.name, stage.time());
            Some(Fault { file: path.to_owned(), line, column, message })
        })
    });
    failures.collect()
}
