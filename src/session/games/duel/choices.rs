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
    Hurry,
    Concede,
}

pub(super) fn apply(
    mut chosen: MessageReader<Chosen>,
    mut view: ResMut<DuelView>,
    mut live: ResMut<Live<LiveDuel>>,
    seating: Res<Seating>,
    mut phase: ResMut<NextState<Pause>>,
) {
    for choice in chosen.read() {
        let Intent::Table(intent) = choice.intent else { continue };
        view.last_device = choice.by;
        match intent {
            TableIntent::Inspect(spot) => view.inspected = Some((spot, 0)),
            TableIntent::TurnSheet => {
                view.inspected = view.inspected.map(|(spot, page)| (spot, page + 1))
            }
            TableIntent::Cancel if view.inspected.is_some() => view.inspected = None,
            TableIntent::Cancel => view.reach = PendingMove::Idle,
            TableIntent::LiftCurtain => {
                view.lift_curtain(choice.by.unwrap_or(Device::Keyboard(Hand::Left)))
            }
            TableIntent::Hurry => view.is_hurried = !view.is_hurried || view.people() > 0,
            TableIntent::Concede => match conceder(&view, choice.by, &seating) {
                Some(player) if view.conceding == Some(player) => {
                    live.concede(&mut view, player);
                    phase.set(Pause::Running);
                }
                asker => view.conceding = asker,
            },
            _ if view.is_viewers_move() => {
                view.finish_showing();
                view.refusal =
                    make_move(&mut live, &mut view, intent).err().map(|refusal| (refusal, 0.0));
            }
            _ => {}
        }
    }
}

/// Between teams, a device can give up for its own team alone.
fn conceder(view: &DuelView, by: Option<Device>, seating: &Seating) -> Option<Player> {
    let (Some(play), Some(device)) = (&view.team_play, by) else { return view.conceder() };
    let team = seating.owner(device)?.0.team();
    Player::BOTH.into_iter().find(|player| play.teams[player.index()] == Some(team))
}

fn make_move(live: &mut LiveDuel, view: &mut DuelView, intent: TableIntent) -> Result<(), Refusal> {
    let duel = view.duel();
    match (intent, view.reach) {
        (TableIntent::Act(action), _) => return live.act(view, action),
        (TableIntent::OpenCharacter(lane), _) if duel.side(view.viewer).in_lane(lane).is_some() => {
            view.reach = PendingMove::Character(lane);
        }
        (TableIntent::Use(source), _) => {
            source.check(duel)?;
            let x = source.largest_x(duel);
            let is_open = x > 0
                || source.takes_lane(duel)
                || source.takes_target(duel)
                || matches!(source, MoveSource::Object(_));
            (view.reach, view.last_source) = (PendingMove::Holding { source, x }, Some(source));
            if !is_open {
                live.act(view, source.action(None, 0))?;
            }
        }
        (TableIntent::ChangeX(by), PendingMove::Holding { source, x }) if x > 0 => {
            view.reach = PendingMove::Holding {
                source,
                x: (x + i32::from(by)).clamp(1, source.largest_x(duel)),
            };
        }
        _ => {}
    }
    Ok(())
}
