//! The host's side: its door, its guests, their seats, and what they are told.

mod contest;
mod door;
mod feeds;
mod guest;
mod reports;
mod requests;
mod seats;
mod steps;

use std::{
    io::{self, Write},
    thread::JoinHandle,
    time::Duration,
};

use bevy::{prelude::*, window::ExitSystems};

pub use contest::Contest;

use super::{
    Machines, OnlineIntent, OnlineMenu, OnlineSetup, Trouble, menu::computer_name,
    protocol::Farewell,
};
use crate::{
    net::{Announcement, Invitation, Link, Listener, MachineId, Relay, Secret},
    session::{
        Chosen, Intent, Modal, Options, Screen, SessionSystems,
        modes::{duel_lobby::DuelLobby, lobby::Lobby},
    },
};
use guest::Guest;

pub(super) fn plugin(app: &mut App) {
    let is_hosting = resource_exists::<Host>;
    let close_at_exit = |world: &mut World| drop(Host::close(world).map(JoinHandle::join));
    app.add_plugins((
        contest::plugin,
        door::plugin,
        reports::plugin,
        requests::plugin,
        seats::plugin,
        steps::plugin,
    ))
    .add_systems(First, hide_seeds.run_if(is_hosting))
    .add_systems(
        Update,
        (apply, invite).chain().in_set(SessionSystems::Apply).distributive_run_if(is_hosting),
    )
    .add_systems(Last, close_at_exit.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// It exists while this machine lets guests in.
#[derive(Resource)]
pub struct Host {
    listener: Listener,
    _announcement: Option<Announcement>,
    secret: Secret,
    /// Machines that have called and not yet said who they are, each with when it called.
    callers: Vec<(Link, Duration)>,
    /// Machines that have been removed, or have broken a limit.
    barred: Vec<MachineId>,
    /// `None` until this machine's address is known.
    invitation: Option<Invitation>,
    pub relay: Relay,
    /// The version of the last machine that was turned away for having another.
    pub other_version: Option<String>,
}

impl Host {
    pub(super) fn open(world: &mut World) {
        let setup = world.resource::<OnlineSetup>().clone();
        let reach = setup.reach(world.resource::<Options>());
        let listener = match Listener::open(&reach) {
            Ok(listener) => listener,
            Err(error) => {
                world.resource_mut::<OnlineMenu>().trouble =
                    Some(Trouble::Network(error.to_string()));
                return world.resource_mut::<NextState<Screen>>().set(Screen::Online);
            }
        };
        let announce = || Announcement::start(&listener, computer_name());
        world.insert_resource(Self {
            _announcement: setup.uses_nearby().then(announce).flatten(),
            listener,
            secret: Secret::fresh(),
            callers: Vec::new(),
            barred: Vec::new(),
            invitation: None,
            relay: reach.relay,
            other_version: None,
        });
        world.resource_mut::<OnlineMenu>().trouble = None;
        (*world.resource_mut::<NextState<Screen>>()).set_if_neq(Screen::Lobby);
        if !setup.is_headless {
            world.resource_mut::<NextState<Modal>>().set(Modal::Guests);
        }
    }

    /// Sends every guest home. Returns the thread that ends once they have been told.
    fn close(world: &mut World) -> Option<JoinHandle<()>> {
        let host = world.remove_resource::<Self>()?;
        let mut guests = world.query::<(Entity, &mut Guest)>();
        let leaving = guests.iter_mut(world).map(|(entity, mut guest)| {
            guest.say_farewell(Farewell::Closed);
            entity
        });
        leaving.collect::<Vec<_>>().into_iter().for_each(|guest| _ = world.despawn(guest));
        world.insert_resource(Machines::default());
        host.listener.close()
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// Whether it should have a relay and could not reach one, so that only guests with a direct way can come.
    pub fn lacks_relay(&self) -> bool {
        self.relay != Relay::None && self.invitation().is_some_and(|own| own.relay().is_none())
    }
}

/// No match's seed follows from another's while there are guests, who could have seen a replay of that.
fn hide_seeds(
    setup: Res<OnlineSetup>,
    mut lobby: ResMut<Lobby>,
    mut duel_lobby: ResMut<DuelLobby>,
) {
    let seed = || setup.fixed_seed.unwrap_or_else(rand::random);
    (lobby.seed, duel_lobby.seed) = (seed(), seed());
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    mut host: ResMut<Host>,
    mut guests: Query<&mut Guest>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Online(OnlineIntent::Admit(entity))
                if let Ok(mut guest) = guests.get_mut(entity) =>
            {
                guest.is_admitted = true
            }
            Intent::Online(OnlineIntent::Remove(entity))
                if let Ok(mut guest) = guests.get_mut(entity) =>
            {
                // Whoever only knocked never had the secret.
                if guest.is_admitted {
                    host.secret = Secret::fresh();
                }
                host.bar(guest.machine);
                guest.say_farewell(Farewell::Removed);
                commands.entity(entity).despawn();
            }
            Intent::Online(OnlineIntent::ChangeInvitation) => host.secret = Secret::fresh(),
            Intent::Online(OnlineIntent::Stop) => {
                commands.queue(|world: &mut World| drop(Host::close(world)));
                commands.set_state(Modal::None);
            }
            _ => {}
        }
    }
}

/// Keeps the invitation up to date. The terminal is told of the first, and of any that ends the one before.
fn invite(mut host: ResMut<Host>) {
    let Some(address) = host.listener.address() else { return };
    let invitation = Invitation { address, secret: Some(host.secret) };
    if host.invitation().is_none_or(|old| old.secret != invitation.secret) {
        writeln!(io::stderr(), "Invitation: {invitation}").ok();
    }
    host.invitation = Some(invitation);
}
