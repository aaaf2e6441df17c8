//! One event of a Festival: what it is, who meets whom, and what it has paid.

use serde::{Deserialize, Serialize};

use crate::{
    content::{EventKind, EventRules, FestivalTuning, Format},
    seats::{TEAMS, TeamId},
};

/// An event as it is offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Event {
    pub id: String,
    pub kind: EventKind,
    pub format: Format,
    /// A kitchen's map.
    pub map: Option<String>,
}

impl Event {
    pub fn new(rules: &EventRules, map: Option<String>) -> Self {
        Self { id: rules.id.clone(), kind: rules.kind, format: rules.format, map }
    }

    /// Its rules, or the usual ones of its kind if it has been taken out of the content.
    pub fn rules<'a>(&self, tuning: &'a FestivalTuning) -> &'a EventRules {
        let own = tuning.events.iter().find(|rules| rules.id == self.id && rules.kind == self.kind);
        own.unwrap_or(tuning.usual_event(self.kind))
    }
}

/// An event that has been picked, with its results so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub event: Event,
    /// The laurels for each team that a team beats.
    pub stake: u32,
    /// Who meets whom in duels, or who cooks with whom in alliances.
    pub pairings: Vec<Pairing>,
    pub results: [Option<Earned>; TEAMS],
    /// The laurels that each team has won or lost by betting.
    pub bets: [i32; TEAMS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    pub home: TeamId,
    /// In a duel with no rival, the emperor sends a bot.
    pub away: Option<TeamId>,
}

impl Pairing {
    pub fn teams(self) -> [Option<TeamId>; 2] {
        [Some(self.home), self.away]
    }

    pub fn has(self, team: TeamId) -> bool {
        self.teams().contains(&Some(team))
    }

    /// Pairs neighbours in `order`: the first with the second, and the third with the fourth.
    pub fn ladder(order: &[TeamId]) -> Vec<Self> {
        order.chunks(2).map(|pair| Self { home: pair[0], away: pair.get(1).copied() }).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Earned {
    /// Points in a kitchen, tenths of favour in the arena, and 1, 0 or -1 for a duel.
    pub score: i32,
    pub laurels: u32,
}

impl Round {
    /// What it has paid a team, bets included.
    pub fn pay(&self, team: TeamId) -> i32 {
        self.results[team.index()].map_or(0, |earned| earned.laurels as i32)
            + self.bets[team.index()]
    }

    /// The duels that are still to be played.
    pub fn duels_left(&self) -> impl Iterator<Item = Pairing> {
        let is_left = |pairing: &Pairing| {
            self.event.kind == EventKind::Duel && self.results[pairing.home.index()].is_none()
        };
        self.pairings.iter().copied().filter(is_left)
    }

    pub fn is_over(&self) -> bool {
        match self.event.kind {
            EventKind::Duel => self.duels_left().next().is_none(),
            _ => self.results.iter().any(Option::is_some),
        }
    }

    /// The team in whose colours `team` plays.
    pub fn side(&self, team: TeamId) -> TeamId {
        let is_own =
            |pairing: &&Pairing| self.event.format == Format::Alliances && pairing.has(team);
        self.pairings.iter().find(is_own).map_or(team, |pairing| pairing.home)
    }
}
