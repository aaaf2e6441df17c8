//! Plays scenarios: the rule book's tests, which designers can write too.

mod arena;
mod duel;
mod kitchen;

use std::{fmt::Debug, sync::Arc};

use crate::content::{
    Content, Fault,
    scenario::{Placed, Scenario, read_scenario},
};

/// Runs the scenario in `bytes`, and returns its own faults, or else each case's first failure.
pub fn run(path: &str, bytes: &[u8], content: &Arc<Content>) -> Vec<Fault> {
    let failures: Vec<Placed<String>> = match read_scenario(path, bytes, content) {
        Ok(Scenario::Kitchen(cases)) => {
            cases.iter().filter_map(|case| kitchen::first_failure(case, content)).collect()
        }
        Ok(Scenario::Duel(cases)) => cases.iter().filter_map(duel::first_failure).collect(),
        Ok(Scenario::Arena(cases)) => {
            cases.iter().filter_map(|case| arena::first_failure(case, &content.arena)).collect()
        }
        Err(faults) => return faults,
    };
    failures
        .into_iter()
        .map(|((line, column), message)| Fault {
            file: path.to_owned(),
            line,
            column,
            message,
            quote: None,
        })
        .collect()
}

/// What was `found`, as text, if it is not what was `expected`.
fn differs<T: PartialEq + Debug>(expected: &T, found: T) -> Option<String> {
    (*expected != found).then(|| format!("{found:?}"))
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
