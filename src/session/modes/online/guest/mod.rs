//! The guest's side: calling the host, and showing what it tells.

mod autopilot;
mod choosing;
mod classic;
mod duel;
mod follower;
mod kitchen;
mod listening;
mod mirror;
mod party;
mod pending;
mod playhead;
mod spectacle;

use std::{thread::JoinHandle, time::Duration};

use bevy::{prelude::*, window::ExitSystems};

pub use autopilot::Autopilot;
pub use kitchen::Corrections;

use super::{
    Machines, OnlineMenu, OnlineSetup, Rights, Scene, Trouble,
    protocol::{Request, encode},
};
use crate::{
    net::{Dialer, Invitation, Link, Route},
    session::{
        LiveContent, Modal, Options, Screen,
        play::{HandInLogs, Visiting},
    },
};
use mirror::Home;
use party::Party;

pub(super) fn plugin(app: &mut App) {
    let leave_at_exit = |world: &mut World| drop(Visit::end(world, None).map(JoinHandle::join));
    app.add_plugins((
        autopilot::plugin,
        choosing::plugin,
        classic::plugin,
        duel::plugin,
        kitchen::plugin,
        listening::plugin,
        party::plugin,
        spectacle::plugin,
    ))
    .add_systems(
        Last,
        leave_at_exit.in_set(HandInLogs).after(ExitSystems).run_if(on_message::<AppExit>),
    );
}

/// How far a guest has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Calling,
    /// The host is being asked to let it in.
    Knocking,
    /// The host's content is on its way.
    Loading,
    In,
}

/// It exists while this machine is a guest, or is trying to be.
#[derive(Resource)]
pub struct Visit {
    dialer: Dialer,
    invitation: Invitation,
    link: Option<Link>,
    /// Whether the host has said its version on this link.
    is_greeted: bool,
    pub stage: Stage,
    /// It leaves at the start of the next frame, since this one's screen still draws what the host has lent.
    is_leaving: bool,
    /// How long it has had no link.
    unlinked_for: Duration,
    /// The id of the pack that is in play, and whether the host knows that.
    pack: Option<(u64, bool)>,
    scene: Option<Scene>,
    party: Party,
    home: Home,
    /// How many ticks' steps have been sent.
    walked: u32,
    pub corrections: Corrections,
}

impl Visit {
    pub(super) fn begin(world: &mut World, invitation: Invitation) {
        let reach = world.resource::<OnlineSetup>().reach(world.resource::<Options>());
        let dialer = match Dialer::open(reach, &invitation) {
            Ok(dialer) => dialer,
            Err(error) => return show_trouble(world, Some(Trouble::Network(error.to_string()))),
        };
        let visit = Self {
            dialer,
            invitation,
            link: None,
            is_greeted: false,
            stage: Stage::Calling,
            is_leaving: false,
            unlinked_for: Duration::ZERO,
            pack: None,
            scene: None,
            party: default(),
            home: Home::set_aside(world),
            walked: 0,
            corrections: default(),
        };
        world.insert_resource(visit);
        world.insert_resource(Visiting);
        world.resource_mut::<OnlineMenu>().trouble = None;
        world.resource_mut::<NextState<Screen>>().set(Screen::Waiting);
    }

    /// Leaves, and keeps a replay of any match. Returns the thread that ends once the host has been told.
    fn end(world: &mut World, trouble: Option<Trouble>) -> Option<JoinHandle<()>> {
        let mut visit = world.remove_resource::<Self>()?;
        visit.ask(&Request::Leave);
        follower::close_all(world);
        visit.home.restore(world);
        world.remove_resource::<Visiting>();
        world.insert_resource(Machines::default());
        world.resource_mut::<LiveContent>().preview(None);
        (*world.resource_mut::<NextState<Modal>>()).set_if_neq(Modal::None);
        show_trouble(world, trouble);
        visit.dialer.close()
    }

    fn ask(&mut self, request: &Request) {
        self.link.iter_mut().for_each(|link| link.send(encode(request)));
    }

    /// How long it has been cut off from a host that it had reached.
    pub fn cut_off_for(&self) -> Option<Duration> {
        (self.link.is_none() && self.stage != Stage::Calling).then_some(self.unlinked_for)
    }

    pub fn route(&self) -> Option<Route> {
        self.link.as_ref().map(Link::route)
    }

    pub fn rights(&self) -> Option<Rights> {
        self.scene.as_ref().map(|scene| scene.rights)
    }

    /// Whether anybody here has asked for a seat.
    pub fn has_party(&self) -> bool {
        !self.party.is_empty()
    }
}

/// Goes to where the `trouble` is shown, or with none to the title.
fn show_trouble(world: &mut World, trouble: Option<Trouble>) {
    let screen = if trouble.is_some() { Screen::Join } else { Screen::Title };
    world.resource_mut::<OnlineMenu>().trouble = trouble;
    world.resource_mut::<NextState<Screen>>().set(screen);
}
