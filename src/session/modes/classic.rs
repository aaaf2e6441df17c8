//! Setting up the next games of Classic.

use bevy::prelude::*;

use crate::{
    replay::Game,
    seats::SEATS,
    session::{
        Chosen, Intent, Screen, SessionSystems,
        games::classic::ClassicIntent,
        play::{AddPlanner, MatchPlan, Purpose},
    },
};

/// Needs a [`ClassicSetup`].
pub(super) fn plugin(app: &mut App) {
    app.add_planner(Game::Classic, Purpose::Own, plan)
        .add_systems(OnEnter(Screen::Arena), |mut setup: ResMut<ClassicSetup>| {
            setup.people = setup.people.max(1)
        })
        .add_systems(Update, count_people.in_set(SessionSystems::Apply));
}

#[derive(Resource, Clone, Debug)]
pub struct ClassicSetup {
    /// With no people, a bot plays.
    pub people: usize,
    /// Each game takes this seed, and leaves the next.
    pub seed: u64,
}

fn count_people(mut chosen: MessageReader<Chosen>, mut setup: ResMut<ClassicSetup>) {
    for choice in chosen.read() {
        if let Intent::Classic(ClassicIntent::Count(by)) = choice.intent {
            setup.people = setup.people.saturating_add_signed(by.into()).clamp(1, SEATS);
        }
    }
}

fn plan(mut setup: ResMut<ClassicSetup>) -> Option<MatchPlan> {
    let ClassicSetup { people, seed } = *setup;
    setup.seed = seed.wrapping_add(people.max(1) as u64);
    Some(MatchPlan::Classic { people, seed })
}
