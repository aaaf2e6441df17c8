//! Starts a duel, runs it, and does what its screen asks for.

use bevy::prelude::*;

use super::{DuelView, Inspectable, MoveSource, PendingMove};
use crate::{
    input::{Device, Hand},
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems, TurnPhase,
        modes::{
            duel_lobby::{Decks, DuelLobby},
            festival::Festival,
            lobby::Lobby,
        },
        play::{Seating, Trial, recording, save_replay},
    },
    sim::duel::{Action, Player, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    let run =
        (free_dropped_pad, apply_choices, advance.run_if(in_state(TurnPhase::Playing))).chain();
    let is_on = in_state(Screen::Duel).and_then(resource_exists::<DuelView>);
    app.add_plugins(recording::<DuelView>(Screen::Duel))
        .add_systems(
            OnEnter(Screen::Duel),
            start.run_if(not(resource_exists::<Festival>.or_else(resource_exists::<Trial>))),
        )
        .add_systems(OnExit(Screen::Duel), clear_table.after(save_replay::<DuelView>))
        .add_systems(Update, run.in_set(SessionSystems::Apply).run_if(is_on));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableIntent {
    /// Uses it, or takes it up if there is more to choose.
    Use(MoveSource),
    /// Lays out the spells of the viewer's character in this lane.
    OpenCharacter(usize),
    Act(Action),
    ChangeX(i8),
    Inspect(Inspectable),
    TurnSheet,
    /// Closes a sheet, or puts down what is held.
    Cancel,
    LiftCurtain,
    Hurry,
    Concede,
}

fn start(
    live: Res<LiveContent>,
    decks: Res<Decks>,
    mut lobby: ResMut<DuelLobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    // An edit since the last duel may have made a deck illegal, and the lobby says why.
    let Some(duel_match) = lobby.duel_match(&live.content, &decks) else {
        return screen.set(Screen::DuelLobby);
    };
    let seed = lobby.take_seed();
    debug!("duel started with seed {seed}");
    commands.insert_resource(DuelView::new(duel_match));
}

fn clear_table(mut commands: Commands) {
    commands.remove_resource::<DuelView>();
}

fn advance(time: Res<Time>, mut table: ResMut<DuelView>) {
    let was_over = table.verdict().is_some();
    table.advance(time.delta_secs());
    if let Some(verdict) = table.verdict().filter(|_| !was_over) {
        debug!("duel over: {verdict:?}");
    }
}

fn free_dropped_pad(pads: Query<(), With<Gamepad>>, mut table: ResMut<DuelView>) {
    table.holder.take_if(|device| matches!(*device, Device::Pad(pad) if !pads.contains(pad)));
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    mut table: ResMut<DuelView>,
    lobby: Res<Lobby>,
    mut phase: ResMut<NextState<TurnPhase>>,
) {
    for choice in chosen.read() {
        let Intent::Table(intent) = choice.intent else { continue };
        table.last_device = choice.by;
        match intent {
            TableIntent::Inspect(spot) => table.inspected = Some((spot, 0)),
            TableIntent::TurnSheet => {
                table.inspected = table.inspected.map(|(spot, page)| (spot, page + 1))
            }
            TableIntent::Cancel if table.inspected.is_some() => table.inspected = None,
            TableIntent::Cancel => table.reach = PendingMove::Idle,
            TableIntent::LiftCurtain => {
                table.lift_curtain(choice.by.unwrap_or(Device::Keyboard(Hand::Left)))
            }
            TableIntent::Hurry => table.is_hurried = !table.is_hurried || table.people() > 0,
            TableIntent::Concede => match conceder(&table, choice.by, &lobby.seating) {
                Some(player) if table.conceding == Some(player) => {
                    table.concede(player);
                    phase.set(TurnPhase::Playing);
                }
                asker => table.conceding = asker,
            },
            _ if table.is_viewers_move() => {
                table.finish_showing();
                table.refusal = make_move(&mut table, intent).err().map(|refusal| (refusal, 0.0));
            }
            _ => {}
        }
    }
}

/// Between teams, a device can give up for its own team alone.
fn conceder(table: &DuelView, by: Option<Device>, seating: &Seating) -> Option<Player> {
    let (Some(play), Some(device)) = (&table.team_play, by) else { return table.conceder() };
    let team = seating.owner(device)?.0.team();
    Player::BOTH.into_iter().find(|player| play.teams[player.index()] == Some(team))
}

fn make_move(table: &mut DuelView, intent: TableIntent) -> Result<(), Refusal> {
    let duel = table.duel();
    match (intent, table.reach) {
        (TableIntent::Act(action), _) => return table.act(action),
        (TableIntent::OpenCharacter(lane), _)
            if duel.side(table.viewer).in_lane(lane).is_some() =>
        {
            table.reach = PendingMove::Character(lane);
        }
        (TableIntent::Use(source), _) => {
            source.check(duel)?;
            let x = source.largest_x(duel);
            let is_open = x > 0
                || source.takes_lane(duel)
                || source.takes_target(duel)
                || matches!(source, MoveSource::Object(_));
            (table.reach, table.last_source) = (PendingMove::Holding { source, x }, Some(source));
            if !is_open {
                table.act(source.action(None, 0))?;
            }
        }
        (TableIntent::ChangeX(by), PendingMove::Holding { source, x }) if x > 0 => {
            table.reach = PendingMove::Holding {
                source,
                x: (x + i32::from(by)).clamp(1, source.largest_x(duel)),
            };
        }
        _ => {}
    }
    Ok(())
}
