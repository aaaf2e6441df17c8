//! A duel's scenario. It may define cards of its own, beside those of the game.

use std::sync::Arc;

use serde::Deserialize;

use super::{Placed, read_steps};
use crate::content::{
    Content,
    duel::{
        AlterationFields, CardFields, CardId, CardSet, Definitions, Kind, Setting, Settings,
        SpellFields, TagFields, read_settings, rule::Grammar,
    },
    read::{literal::Literal, source::Source},
};

const MOST_RUNS: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Who {
    A,
    B,
}

/// A lane's number. Lanes count from 1, as do spells and slots.
pub type Lane = usize;

/// One step of a duel scenario. Moves are made by the player whose turn it is.
#[derive(Clone, Debug, Deserialize)]
pub enum DuelStep {
    Put(Who, String),
    PutIn(Who, Lane, String),
    Hand(Who, Vec<String>),
    Deck(Who, Vec<String>),
    SetHealth(Who, Lane, u32),
    SetBase(Who, u32),
    SetMotivation(Who, u32),
    SetCharisma(Who, u32),
    Afflict(Who, Lane, String),
    FirstTurn,

    Aim(Who, Lane),
    AimAtBase(Who),
    Spend(i32),
    Summon(String, Lane),
    Play(String),
    Cast(Lane, usize),
    Move(Lane, Lane),
    Sell(usize),
    EndTurn,
    /// Ends two turns.
    Round,
    Concede(Who),

    Refused(String, Box<DuelStep>),
    Expect(Fact),
    /// Expects the fact to hold in between these two percentages of the case's runs.
    Sometimes(u32, u32, Fact),
}

#[derive(Clone, Debug, Deserialize)]
pub enum Fact {
    Health(Who, Lane, i32),
    MaxHealth(Who, Lane, i32),
    Lane(Who, Lane, String),
    Stacks(Who, Lane, String, i32),
    Tagged(Who, Lane, String, bool),
    Base(Who, i32),
    Motivation(Who, i32),
    Charisma(Who, i32),
    HandSize(Who, usize),
    InPlay(Who, String, bool),
    Place(String),
    ChainsCut(usize),
    Result(String),
}

pub struct Case {
    pub name: String,
    pub set: Arc<CardSet>,
    pub settings: Settings,
    pub places: Vec<CardId>,
    pub seed: u64,
    /// How many times the case is played, each time with the next seed.
    pub runs: u32,
    pub steps: Vec<Placed<DuelStep>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct ScenarioFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    #[serde(rename = "event")]
    _event: Literal<'a>,
    settings: Option<Literal<'a>>,
    #[serde(default)]
    tags: Vec<TagFields<'a>>,
    #[serde(default)]
    alterations: Vec<AlterationFields<'a>>,
    #[serde(default)]
    spells: Vec<SpellFields<'a>>,
    #[serde(default)]
    cards: Vec<CardFields<'a>>,
    cases: Vec<CaseFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct CaseFields<'a> {
    name: Literal<'a>,
    settings: Option<Literal<'a>>,
    #[serde(default)]
    places: Vec<Literal<'a>>,
    #[serde(default)]
    seed: u64,
    runs: Option<Literal<'a>>,
    steps: Vec<Literal<'a>>,
}

pub(super) fn read(source: &Source, content: &Content) -> Option<Vec<Case>> {
    let ScenarioFile { settings, tags, alterations, spells, cards, cases, .. } = source.parse()?;
    let own = [(source, Definitions { tags, alterations, spells, cards })];
    let set = Arc::new(CardSet::clone(&content.cards).extended(
        &own,
        &content.sprites,
        Grammar::default(),
    )?);
    // A repeat costs no more unless a scenario says so, as in the original rules.
    let shared = changed(source, set.settings.with(Setting::RepeatCost, 0), settings)?;
    Some(cases.iter().filter_map(|case| case.resolve(source, &set, shared)).collect())
}

fn changed(source: &Source, settings: Settings, changes: Option<Literal>) -> Option<Settings> {
    changes.map_or(Some(settings), |changes| {
        Some(read_settings(source, source.nested(changes)?, settings)?.0)
    })
}

impl CaseFields<'_> {
    fn resolve(&self, source: &Source, set: &Arc<CardSet>, shared: Settings) -> Option<Case> {
        let place = |&literal: &Literal| {
            let name = source.name(literal)?;
            let is_place = |card: CardId| {
                (set[card].kind == Kind::Place)
                    .then_some(card)
                    .ok_or(format!("`{name}` is not a place"))
            };
            set.card(&name)
                .and_then(is_place)
                .map_err(|message| source.fault(literal.text(), message))
                .ok()
        };
        let expects = |step: &DuelStep| {
            matches!(step, DuelStep::Expect(_) | DuelStep::Refused(..) | DuelStep::Sometimes(..))
        };
        Some(Case {
            name: source.string(self.name)?,
            set: set.clone(),
            settings: changed(source, shared, self.settings)?,
            places: self.places.iter().filter_map(place).collect(),
            seed: self.seed,
            runs: self.runs.map_or(1, |runs| source.count(runs, 1..=MOST_RUNS)),
            steps: read_steps(source, self.name, &self.steps, expects)?,
        })
    }
}
