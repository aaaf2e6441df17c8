//! All that passes between a mode and a game.

use bevy::prelude::*;

use super::{Purpose, TeamPlay};
use crate::{
    bots::external::Program,
    matches::DuelMatch,
    replay::Game,
    seats::{SeatId, TEAMS},
    session::Screen,
    sim::{
        duel::Player,
        kitchen::{Score, Setup},
    },
};

/// The match that a mode wants, for those in the [`Seating`](super::Seating).
#[derive(Resource)]
pub(in crate::session) enum MatchPlan {
    Kitchen(KitchenPlan),
    Duel {
        duel_match: Box<DuelMatch>,
        team_play: Option<TeamPlay>,
    },
    /// With no people, a bot plays.
    Classic {
        people: usize,
        seed: u64,
    },
    Spectacle {
        helmets: [u32; TEAMS],
        seed: u64,
    },
}

pub(in crate::session) struct KitchenPlan {
    pub setup: Setup,
    pub programs: Vec<Program>,
    pub counts_down: bool,
    /// How many bots get a pane on a large map, when no person plays.
    pub followed: usize,
}

impl From<DuelMatch> for MatchPlan {
    fn from(duel_match: DuelMatch) -> Self {
        Self::Duel { duel_match: duel_match.into(), team_play: None }
    }
}

/// The outcome of a match that was played to its end. It is written once.
#[derive(Message)]
pub(in crate::session) enum MatchEnded {
    Kitchen {
        scores: Vec<Score>,
        /// The dishes that each team served, by name, with how many of each.
        dishes: [Vec<(String, u32)>; TEAMS],
    },
    Duel {
        winner: Option<Player>,
    },
    Classic,
    Spectacle {
        favours: Vec<(SeatId, i32)>,
    },
}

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
        let write = planner.pipe(submit).in_set(WritePlan).run_if(resource_equals(purpose));
        self.add_systems(OnEnter(Screen::playing(game)), write)
    }
}

fn submit(In(plan): In<Option<MatchPlan>>, mut commands: Commands) {
    if let Some(plan) = plan {
        commands.insert_resource(plan);
    }
}
