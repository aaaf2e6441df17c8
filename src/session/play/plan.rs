//! All that passes between a mode and a game.

use bevy::prelude::*;

use super::{Purpose, TeamPlay, is_in_charge};
use crate::{
    bots::external::Program,
    content::Format,
    matches::DuelMatch,
    replay::Game,
    seats::{SeatId, TEAMS},
    session::Screen,
    sim::{
        arena::TwistChoice,
        duel::Player,
        festival::{Bet, ServedDishes},
        kitchen::{Score, Setup},
    },
    storage::Figures,
};

/// The match that a mode wants, for those in the [`Seating`](super::Seating).
#[derive(Resource)]
pub(in crate::session) enum MatchPlan {
    Kitchen(KitchenPlan),
    Duel {
        duel_match: Box<DuelMatch>,
        team_play: Option<TeamPlay>,
        betting: Option<Betting>,
        /// The id of the Cursus rival whom the bot stands for.
        rival: Option<String>,
    },
    /// With no people, a bot plays.
    Classic {
        seed: u64,
    },
    Spectacle {
        helmets: [u32; TEAMS],
        twists: TwistChoice,
        /// How the teams are scored. With `None`, everybody plays for themselves.
        format: Option<Format>,
        seed: u64,
    },
}

pub(in crate::session) struct KitchenPlan {
    pub setup: Setup,
    pub programs: Vec<Program>,
    pub counts_down: bool,
    /// How many bots get a pane on a large map, when no person plays.
    pub followed: usize,
    /// In a co-operative match, the scores to reach, lowest first.
    pub goals: Vec<i32>,
}

impl KitchenPlan {
    /// A match that people have gathered for, with no program in it.
    pub fn of(setup: Setup) -> Self {
        Self { setup, programs: Vec::new(), counts_down: true, followed: 1, goals: Vec::new() }
    }
}

/// What those outside a duel may bet on it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Betting {
    pub most: u32,
    /// The last turn in which a bet may be changed.
    pub last_turn: u32,
    /// The bets so far.
    pub bets: Vec<Bet>,
}

impl MatchPlan {
    pub(super) fn rival(&self) -> Option<String> {
        if let Self::Duel { rival, .. } = self { rival.clone() } else { None }
    }
}

impl From<DuelMatch> for MatchPlan {
    fn from(duel_match: DuelMatch) -> Self {
        Self::Duel { duel_match: duel_match.into(), team_play: None, betting: None, rival: None }
    }
}

/// The outcome of a match that was played to its end. It is written once.
#[derive(Message)]
pub(in crate::session) enum MatchEnded {
    Kitchen {
        scores: Vec<Score>,
        dishes: ServedDishes,
        chefs: usize,
        /// Whether any person so much as picked something up.
        had_people: bool,
    },
    Duel {
        winner: Option<Player>,
        bets: Vec<Bet>,
    },
    Classic,
    Spectacle {
        favours: Vec<(SeatId, i32)>,
    },
}

/// What a match, or a whole Festival, adds to the figures of those in these seats.
#[derive(Message)]
pub(in crate::session) struct Credited(pub Vec<(SeatId, Figures)>);

/// After this set in a game screen's `OnEnter`, there is a [`MatchPlan`] if one could be made.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct WritePlan;

pub(in crate::session) trait AddPlanner {
    /// Has `planner` plan every match of `game` for that `purpose`, restarts and rematches too.
    /// If it gives `None`, the players are sent back to where they came from.
    fn add_planner<M>(
        &mut self,
        game: Game,
        purpose: Purpose,
        planner: impl IntoSystem<(), Option<MatchPlan>, M>,
    ) -> &mut Self;
}

impl AddPlanner for App {
    fn add_planner<M>(
        &mut self,
        game: Game,
        purpose: Purpose,
        planner: impl IntoSystem<(), Option<MatchPlan>, M>,
    ) -> &mut Self {
        let write = planner
            .pipe(submit)
            .in_set(WritePlan)
            .run_if(resource_equals(purpose).and_then(is_in_charge));
        self.add_systems(OnEnter(Screen::playing(game)), write)
    }
}

fn submit(In(plan): In<Option<MatchPlan>>, mut commands: Commands) {
    if let Some(plan) = plan {
        commands.insert_resource(plan);
    }
}
