//! Reads a scenario: cases of set-up, commands and expected results. See `docs/scenarios.md`.

pub mod arena;
pub mod duel;
pub mod kitchen;

use serde::Deserialize;

use super::{
    Content, Fault, keywords,
    read::{literal::Literal, source::Source},
};

keywords! {
    enum EventName: "event" {
        Kitchen = "kitchen",
        Duel = "duel" | "cards",
        Classic = "classic" | "gladiator",
        Spectacle = "spectacle",
    }
}

pub enum Scenario {
    Kitchen(Vec<kitchen::Case>),
    Duel(Vec<duel::Case>),
    Arena(Vec<arena::Case>),
}

/// A step, with its line and column.
pub type Placed<Step> = ((usize, usize), Step);

/// The scenario in `bytes`, whose faults are reported under `path`.
pub fn read_scenario(path: &str, bytes: &[u8], content: &Content) -> Result<Scenario, Vec<Fault>> {
    #[derive(Deserialize)]
    #[serde(bound(deserialize = "'de: 'a"))]
    struct Header<'a> {
        format: Literal<'a>,
        event: Option<Literal<'a>>,
        cases: Option<Vec<Literal<'a>>>,
    }

    let mut faults = Vec::new();
    let scenario = Source::new(path, bytes).check(&mut faults, |source| {
        let header: Header = source.parse()?;
        if header.cases.is_some_and(|cases| cases.is_empty()) {
            source.fault(header.format.text(), "a scenario needs at least one case");
        }
        match header.event.map_or(Some(EventName::Kitchen), |event| source.keyword(event))? {
            EventName::Kitchen => kitchen::read(source, content).map(Scenario::Kitchen),
            EventName::Duel => duel::read(source, content).map(Scenario::Duel),
            event @ (EventName::Classic | EventName::Spectacle) => {
                arena::read(source, event == EventName::Spectacle).map(Scenario::Arena)
            }
        }
    });
    scenario.ok_or(faults)
}

/// Reads the steps of the case called `name`. At least one of them must be able to fail.
fn read_steps<'a, Step: Deserialize<'a>>(
    source: &'a Source,
    name: Literal,
    steps: &[Literal<'a>],
    expects: impl Fn(&Step) -> bool,
) -> Option<Vec<Placed<Step>>> {
    let steps: Vec<_> = steps
        .iter()
        .map(|&step| Some((source.locate(step.text()), source.nested(step)?)))
        .collect();
    let steps: Vec<Placed<Step>> = steps.into_iter().collect::<Option<_>>()?;
    if !steps.iter().any(|(_, step)| expects(step)) {
        source.fault(name.text(), "this case expects nothing, so it could not fail");
    }
    Some(steps)
}
