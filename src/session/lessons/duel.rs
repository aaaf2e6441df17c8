//! The guided duel: an easy rival with a small base.

use bevy::prelude::*;

use super::Lesson;
use crate::{
    bots::BotLevel,
    content::{Content, DuelGoal, cards::Setting},
    session::{
        LiveContent, Screen, Step,
        duel::{Bout, Contender, DuelLobby, Table},
    },
    sim::cards::{Event, Player},
};

/// Before the gifts. A beginner should not have much to read.
const OPENING_HAND: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Duel), start.run_if(resource_exists::<Lesson>)).add_systems(
        Update,
        follow
            .after(Step::Apply)
            .run_if(resource_exists::<Lesson>.and_then(resource_exists::<Table>)),
    );
}

fn start(
    live: Res<LiveContent>,
    mut lesson: ResMut<Lesson>,
    mut lobby: ResMut<DuelLobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    lesson.step = 0;
    match bout(&live.content, lobby.take_seed()) {
        Some(bout) => commands.insert_resource(Table::new(bout)),
        None => screen.set(Screen::Lessons),
    }
}

fn bout(content: &Content, seed: u64) -> Option<Bout> {
    let (set, lesson) = (&content.cards, &content.lessons.duel);
    let [own, rivals] = lesson
        .decks
        .each_ref()
        .map(|id| set.decks.get(id)?.fitted(set, &set.settings).resolve(set, &set.settings).ok());
    let contenders = [
        Contender { deck: own?, bot: None },
        Contender { deck: rivals?, bot: Some(BotLevel::Easy) },
    ];
    let mut bout = Bout::arranged(
        set,
        set.settings.with(Setting::OpeningHand, OPENING_HAND),
        &contenders,
        lesson.gifts.clone(),
        seed,
    )?;
    for (player, base) in Player::BOTH.into_iter().zip(lesson.bases) {
        bout.duel.staging().side(player).base = base;
    }
    Some(bout)
}

fn is_met(goal: DuelGoal, table: &Table) -> bool {
    let has_happened = table.log().iter().any(|entry| match entry.event {
        Event::Summoned { piece, .. } => goal == DuelGoal::Summon && piece.owner == Player::A,
        Event::Cast { player, caster: Some(_), .. } => {
            goal == DuelGoal::Cast && player == Player::A
        }
        Event::Played { player, .. } => goal == DuelGoal::Play && player == Player::A,
        // Nobody is kept waiting for a mere look at a card.
        Event::TurnBegan(player) => {
            matches!(goal, DuelGoal::EndTurn | DuelGoal::Inspect) && player == Some(Player::B)
        }
        _ => false,
    });
    has_happened || (goal == DuelGoal::Inspect && table.inspected.is_some())
}

fn follow(live: Res<LiveContent>, table: Res<Table>, mut lesson: ResMut<Lesson>) {
    let steps = &live.content.lessons.duel.steps;
    if table.verdict().is_some_and(|verdict| verdict.winner() == Some(Player::A)) {
        lesson.step = steps.len();
    } else if steps.get(lesson.step).is_some_and(|step| is_met(step.until, &table)) {
        lesson.step += 1;
    }
}
