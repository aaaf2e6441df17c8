//! Which tune plays, and how fast.

use bevy::prelude::*;

use crate::{
    content::{TICKS_PER_SECOND, Ticks, Tune},
    replay::Game,
    session::{
        Screen, SessionSystems,
        games::{
            classic::ClassicView, duel::DuelView, kitchen::KitchenView, spectacle::SpectacleView,
        },
        play::Pause,
    },
    sim::duel::Player,
};

/// The music's speed near the end of a match: a whole tone up.
const HURRIED: f32 = 1.122;
const KITCHENS_END: Ticks = 30 * TICKS_PER_SECOND;
const LAST_ROUNDS: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playlist>().add_systems(Update, choose.in_set(SessionSystems::Show));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Playlist {
    pub tune: Option<Tune>,
    pub speed: f32,
    pub volume: f32,
    pub has_crowd: bool,
}

fn choose(
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Pause>>>,
    (game, table): (Option<Res<KitchenView>>, Option<Res<DuelView>>),
    (show, turns): (Option<Res<SpectacleView>>, Option<Res<ClassicView>>),
    mut playlist: ResMut<Playlist>,
) {
    let is_late = |played: u32, rounds: u32| played + LAST_ROUNDS >= rounds;
    let (tune, is_ending) = match screen.game() {
        _ if matches!(**screen, Screen::Workshop(_)) => (None, false),
        None => (Some(Tune::Menu), false),
        Some(Game::Kitchen) => (
            Some(Tune::Kitchen),
            game.is_some_and(|game| game.frame().clock.left() <= KITCHENS_END),
        ),
        Some(Game::Duel) => {
            let is_tottering = |table: &DuelView, player: Player| {
                4 * table.shown().side(player).base <= table.shown().base_limit(player)
            };
            (
                Some(Tune::Duel),
                table.is_some_and(|table| {
                    Player::BOTH.into_iter().any(|player| is_tottering(&table, player))
                }),
            )
        }
        Some(Game::Spectacle) => (
            Some(Tune::Arena),
            show.is_some_and(|show| {
                is_late(
                    show.spectacle().round().saturating_sub(1),
                    show.spectacle().tuning().ring.rounds,
                )
            }),
        ),
        Some(Game::Classic) => (
            Some(Tune::Arena),
            turns.is_some_and(|turns| {
                is_late(turns.rounds_shown().len() as u32, turns.game().ring().rounds)
            }),
        ),
    };
    let is_paused = phase.is_some_and(|phase| **phase != Pause::Running);
    *playlist = Playlist {
        tune,
        speed: if is_ending { HURRIED } else { 1.0 },
        volume: if is_paused { 0.4 } else { 1.0 },
        has_crowd: matches!(tune, Some(Tune::Kitchen | Tune::Arena)),
    };
}
