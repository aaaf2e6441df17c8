//! Does what the duel's screen asks for.

use bevy::prelude::*;

use super::{DuelView, Inspectable, MoveSource, PendingMove, live::LiveDuel};
use crate::{
    input::{Device, Hand},
    session::{
        Chosen, Intent,
        play::{Live, Pause, Seating},
    },
    sim::duel::{Action, Player, Refusal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableIntent {
    /// Makes the move, or begins it if there is more to choose.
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
    /// Moves the hand of a side whose phones are asleep to the screen, until one wakes.
    TakeOver,
    Hurry,
    Concede,
}

pub(super) fn apply(
    mut chosen: MessageReader<Chosen>,
    mut view: ResMut<DuelView>,
    mut live: Option<ResMut<Live<LiveDuel>>>,
    seating: Res<Seating>,
    mut phase: ResMut<NextState<Pause>>,
) {
    for choice in chosen.read() {
        let Intent::Table(intent) = choice.intent else { continue };
        let phone = choice.by.filter(|device| device.is_phone());
        view.last_device = choice.by;
        match intent {
            TableIntent::LiftCurtain => {
                view.lift_curtain(choice.by.unwrap_or(Device::Keyboard(Hand::Left)))
            }
            TableIntent::TakeOver => view
                .sleeper(&seating)
                .into_iter()
                .for_each(|player| view.taken_over[player.index()] = true),
            TableIntent::Hurry => view.is_hurried = !view.is_hurried || view.people() > 0,
            TableIntent::Concede => match (conceder(&view, choice.by, &seating), &mut live) {
                (_, None) => {}
                (Some(player), Some(live)) if view.conceding == Some(player) => {
                    live.concede(&mut view, player);
                    phase.set(Pause::Running);
                }
                (asker, _) => view.conceding = asker,
            },
            _ if let Some(device) = phone => {
                if let Some(player) = seating.owner(device).and_then(|(seat, _)| view.side_of(seat))
                {
                    view.choose_on_phone(device, player, intent);
                }
            }
            TableIntent::Inspect(spot) => view.inspected = Some((spot, 0)),
            TableIntent::TurnSheet => {
                view.inspected = view.inspected.map(|(spot, page)| (spot, page + 1))
            }
            TableIntent::Cancel if view.inspected.is_some() => view.inspected = None,
            TableIntent::Cancel => view.reach = PendingMove::Idle,
            _ if view.is_viewers_move() => {
                view.finish_showing();
                view.refusal = make_move(&mut view, intent).err().map(|refusal| (refusal, 0.0));
            }
            _ => {}
        }
    }
    live.iter_mut().for_each(|live| live.hand_in(&mut view));
}

/// A device with its own screen can give up for its own side alone, and so can any device between teams.
fn conceder(view: &DuelView, by: Option<Device>, seating: &Seating) -> Option<Player> {
    match by.filter(|device| device.has_own_screen() || view.team_play.is_some()) {
        Some(device) => view.side_of(seating.owner(device)?.0),
        None => view.conceder(),
    }
}

fn make_move(view: &mut DuelView, intent: TableIntent) -> Result<(), Refusal> {
    let (reach, action) = view.reach.after(intent, view.duel())?;
    view.reach = reach;
    if let TableIntent::Use(source) = intent {
        view.last_source = Some(source);
    }
    let Some(action) = action else { return Ok(()) };
    view.duel().check(action).map(|_| view.ask(view.viewer, action))
}
