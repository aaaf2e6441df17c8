//! Passing on to the host what is chosen on a guest's screens.

use bevy::prelude::*;

use super::Visit;
use crate::{
    input::{Device, Hand},
    session::{
        Chosen, Intent, Screen, SessionSystems,
        modes::{
            lobby::NameDrafts,
            online::{Choice, OnlineIntent, protocol::Request},
        },
        play::{Pause, Seating},
    },
};

pub(super) fn plugin(app: &mut App) {
    let pass_on = (share_pause.run_if(state_changed::<Pause>), choose)
        .chain()
        .run_if(resource_exists::<Visit>);
    app.add_systems(Update, pass_on.after(SessionSystems::Choose).before(SessionSystems::Apply));
}

impl Visit {
    /// Asks for `intent` in the name of whoever holds `device`, or else of the first here who has a seat.
    fn choose(&mut self, intent: Intent, device: Option<Device>, seating: &Seating) {
        let person =
            device.and_then(|device| seating.owner(device)).or(seating.people_here().next());
        let slot = person.and_then(|(_, person)| self.party.slot(person.device?));
        if let Some(choice) =
            Choice::of(intent).filter(|_| self.rights().is_some_and(|own| own.are_for(intent)))
        {
            self.ask(&Request::Choose(slot, choice));
        }
    }
}

fn choose(
    mut chosen: MessageReader<Chosen>,
    (seating, drafts, screen): (Res<Seating>, Res<NameDrafts>, Res<State<Screen>>),
    mut visit: ResMut<Visit>,
    mut commands: Commands,
) {
    for &Chosen { intent, by } in chosen.read() {
        let device = by.unwrap_or(Device::Keyboard(Hand::Left));
        match (intent, seating.owner(device)) {
            (Intent::Open(Screen::Title) | Intent::Online(OnlineIntent::Stop), _) => {
                visit.is_leaving = true
            }
            (Intent::Open(next @ (Screen::More | Screen::Lobby)), _)
                if matches!(**screen, Screen::More | Screen::Lobby) =>
            {
                commands.set_state(next)
            }
            (Intent::Leave, _) if drafts.written_with(device, &seating).is_some() => {}
            (Intent::Leave, Some((_, person))) if person.is_ready => {
                visit.choose(Intent::Ready, by, &seating)
            }
            (Intent::Leave, Some((_, person))) => {
                person.device.into_iter().for_each(|own| visit.party.remove(own))
            }
            (Intent::Leave, None) if visit.party.slot(device).is_some() => {
                visit.party.remove(device)
            }
            (Intent::Leave, None) if visit.party.is_empty() => visit.is_leaving = true,
            // The mouse makes everybody here ready.
            (Intent::Ready, _) if by.is_none() => {
                for (_, person) in seating.people_here().filter(|(_, person)| !person.is_ready) {
                    visit.choose(intent, person.device, &seating);
                }
            }
            (Intent::Ready, None) | (Intent::Pause(_), _) => {}
            _ => visit.choose(intent, by, &seating),
        }
    }
}

/// The pause menu opens here at once. It stops the match for everybody if somebody here has a seat.
fn share_pause(pause: Res<State<Pause>>, seating: Res<Seating>, mut visit: ResMut<Visit>) {
    let wanted = if **pause == Pause::Running { Pause::Running } else { Pause::Paused };
    if visit.rights().is_some_and(|rights| rights.is_paused == (wanted == Pause::Running)) {
        visit.choose(Intent::Pause(wanted), None, &seating);
    }
}
