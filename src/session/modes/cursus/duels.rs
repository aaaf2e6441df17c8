//! A run's duels: dealing one or taking it up again, saving each move, and what it leaves.

use bevy::prelude::*;

use super::Climb;
use crate::{
    matches::{DuelMatch, base_after, cursus_duel},
    replay::{Game, Move},
    session::{
        LiveContent, Screen,
        games::duel::DuelView,
        play::{AddPlanner, MatchEnded, MatchPlan, Purpose},
    },
    storage::{SavedDuel, SavedRun},
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = resource_equals(Purpose::Cursus)
        .and_then(in_state(Screen::Duel))
        .and_then(resource_exists::<DuelView>);
    app.add_planner(Game::Duel, Purpose::Cursus, plan)
        .add_systems(PostUpdate, follow.run_if(is_playing));
}

/// A duel that was left goes on where it was, unless its cards have changed since.
fn plan(live: Res<LiveContent>, mut climb: ResMut<Climb>) -> Option<MatchPlan> {
    let (content, SavedRun { cursus, duel }) = (&*live.content, climb.store.run()?);
    let Some(fresh) = cursus_duel(cursus, None, content) else {
        // A rival who has left the content has given way.
        climb.change(|run| run.close_duel(Some(run.base), content));
        return None;
    };
    let rival = cursus.rival(content).map(|rival| rival.id.clone());
    let resumed = duel.as_ref().and_then(|saved| resumed(fresh.clone(), saved));
    if resumed.is_none() {
        climb.change(|_| {});
    }
    let duel_match = resumed.unwrap_or(fresh);
    Some(MatchPlan::Duel { duel_match: duel_match.into(), team_play: None, betting: None, rival })
}

fn resumed(mut duel_match: DuelMatch, saved: &SavedDuel) -> Option<DuelMatch> {
    saved.actions.iter().try_for_each(|&action| duel_match.make(Move::Act(action), None)).ok()?;
    (duel_match.duel.checksum() == saved.checksum).then_some(duel_match)
}

fn follow(
    (live, mut view): (Res<LiveContent>, ResMut<DuelView>),
    mut ended: MessageReader<MatchEnded>,
    mut climb: ResMut<Climb>,
) {
    let actions = std::mem::take(&mut view.actions);
    if ended.read().any(|ending| matches!(ending, MatchEnded::Duel { .. })) {
        climb.change(|run| run.close_duel(base_after(view.duel()), &live.content));
    } else if let Some(mut run) = climb.store.run().filter(|_| !actions.is_empty()).cloned() {
        let duel = run.duel.get_or_insert_default();
        duel.actions.extend(actions);
        duel.checksum = view.duel().checksum();
        climb.store.save(Some(run));
    }
}
