//! An arena's scenario, of Classic or of Spectacle.

use serde::Deserialize;

use super::{Placed, kitchen::Who, read_steps};
use crate::{
    content::read::{literal::Literal, source::Source},
    seats::SEATS,
};

/// A position in metres, from the bottom left.
pub type Spot = (f64, f64);

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Mood {
    Attacking,
    Resting,
}

#[derive(Clone, Debug, Deserialize)]
pub enum ArenaStep {
    /// Sets the gladiator's spot and mood for this round. Without it, the seed decides.
    Hide(Spot, Mood),
    Expect(Fact),

    // Classic
    Choose(Spot),
    Type(String),
    /// Expects a typed spot to be refused, with a reason that contains the second text.
    Refused(String, String),

    // Spectacle
    Stand(Who, Spot),
    Run(Who, Spot),
    Shove(Who),
    Wait(f64),
    Reveal,
    NextRound,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Fact {
    Over(bool),
    Rounds(u32),
    Outcome(String),
    Victims(u32),
    Survivors(u32),
    Favour(Who, i32),
    Position(Who, Spot),
}

pub struct Case {
    pub name: String,
    /// The helmets of each player of Spectacle. With no players, it is Classic.
    pub helmets: Vec<u32>,
    pub seed: u64,
    pub steps: Vec<Placed<ArenaStep>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ScenarioFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    #[serde(rename = "event")]
    _event: Literal<'a>,
    cases: Vec<CaseFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct CaseFields<'a> {
    name: Literal<'a>,
    players: Option<Literal<'a>>,
    #[serde(default)]
    helmets: Vec<Who>,
    #[serde(default)]
    seed: u64,
    steps: Vec<Literal<'a>>,
}

pub(super) fn read(source: &Source, is_spectacle: bool) -> Option<Vec<Case>> {
    let file: ScenarioFile = source.parse()?;
    let case = |case: &CaseFields| {
        let allowed = if is_spectacle { 1..=SEATS as u32 } else { 0..=0 };
        let players = case.players.map_or(*allowed.start(), |count| {
            source.about("players", || source.count(count, allowed))
        });
        if let Some(who) = case.helmets.iter().find(|&&who| who as u32 >= players) {
            source.fault(
                case.name.text(),
                format!("{who:?} has a helmet, but is not among the `players`"),
            );
        }
        Some(Case {
            name: source.string(case.name)?,
            helmets: (0..players)
                .map(|seat| case.helmets.iter().filter(|&&who| who as u32 == seat).count() as u32)
                .collect(),
            seed: case.seed,
            steps: read_steps(source, case.name, &case.steps, |step| {
                matches!(step, ArenaStep::Expect(_) | ArenaStep::Refused(..))
            })?,
        })
    };
    Some(file.cases.iter().filter_map(case).collect())
}
