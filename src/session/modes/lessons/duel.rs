//! The guided duel: an easy rival with a small base.

use bevy::prelude::*;

use super::Lesson;
use crate::{
    bots::BotLevel,
    content::{Content, DuelGoal, duel::Setting},
    matches::{Contender, DuelMatch},
    replay::Game,
    session::{
        LiveContent, SessionSystems,
        games::duel::DuelView,
        modes::duel_lobby::DuelLobby,
        play::{AddPlanner, MatchPlan, Purpose},
    },
    sim::duel::{Event, Player},
};

/// The cards that are dealt besides the gifts. A beginner should not have much to read.
const OPENING_HAND: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_planner(Game::Duel, Purpose::Lesson, plan).add_systems(
        Update,
        follow
            .after(SessionSystems::Apply)
            .run_if(resource_exists::<Lesson>.and_then(resource_exists::<DuelView>)),
    );
}

fn plan(
    live: Res<LiveContent>,
    mut lesson: ResMut<Lesson>,
    mut lobby: ResMut<DuelLobby>,
) -> Option<MatchPlan> {
    lesson.step = 0;
    duel_match(&live.content, lobby.take_seed()).map(MatchPlan::from)
}

fn duel_match(content: &Content, seed: u64) -> Option<DuelMatch> {
    let (set, lesson) = (&content.cards, &content.lessons.duel);
    let [own, rivals] = lesson
        .decks
        .each_ref()
        .map(|id| set.decks.get(id)?.fitted(set, &set.settings).resolve(set, &set.settings).ok());
    let contenders = [
        Contender { deck: own?, bot: None },
        Contender { deck: rivals?, bot: Some(BotLevel::Easy) },
    ];
    let mut duel_match = DuelMatch::arranged(
        set,
        set.settings.with(Setting::OpeningHand, OPENING_HAND),
        &contenders,
        lesson.gifts.clone(),
        seed,
    )?;
    for (player, base) in Player::BOTH.into_iter().zip(lesson.bases) {
        duel_match.duel.staging().side(player).base = base;
    }
    Some(duel_match)
}

/// `since` is where the log was as the step began. A card that was used before it was asked for
/// counts, since there may be no other, but a turn can always be ended again.
fn is_met(goal: DuelGoal, table: &DuelView, since: usize) -> bool {
    let has_happened = table.log().iter().enumerate().any(|(number, entry)| match entry.event {
        Event::Summoned { piece, .. } => goal == DuelGoal::Summon && piece.owner == Player::A,
        Event::Cast { player, caster: Some(_), .. } => {
            goal == DuelGoal::Cast && player == Player::A
        }
        Event::Played { player, .. } => goal == DuelGoal::Play && player == Player::A,
        Event::TurnBegan(player) => {
            goal == DuelGoal::EndTurn && player == Some(Player::B) && number >= since
        }
        _ => false,
    });
    has_happened || (goal == DuelGoal::Inspect && table.is_being_inspected())
}

fn follow(
    live: Res<LiveContent>,
    table: Res<DuelView>,
    mut lesson: ResMut<Lesson>,
    mut begun: Local<(usize, usize)>,
) {
    let (steps, (step, since)) = (&live.content.lessons.duel.steps, &mut *begun);
    if std::mem::replace(step, lesson.step) != lesson.step || table.is_added() {
        *since = table.log().len();
    }
    if table.verdict().is_some_and(|verdict| verdict.winner() == Some(Player::A)) {
        lesson.step = steps.len();
    } else if steps.get(lesson.step).is_some_and(|step| is_met(step.until, &table, *since)) {
        lesson.step += 1;
    }
}
