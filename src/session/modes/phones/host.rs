//! The host's side of phones: whether the game listens, on which network, and with what code.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use bevy::prelude::*;

use super::Phone;
use crate::{
    phones::{Network, Server},
    session::{Chosen, Intent, LiveContent, Modal, SessionSystems},
};

/// It is the same every evening if it is free, so that one rule in a firewall lasts.
const USUAL_PORT: u16 = 7530;
/// After this long with no phone, something is probably in the way.
const LONG_WAIT: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PhoneHost>()
        .add_systems(Startup, open.run_if(|setup: Res<PhoneSetup>| setup.address.is_some()))
        .add_systems(OnEnter(Modal::Phones), open)
        .add_systems(Update, (apply, keep_up).chain().in_set(SessionSystems::Apply));
}

#[derive(Resource, Clone)]
pub struct PhoneSetup {
    /// Where to listen from the start. With `None`, nothing listens until somebody asks.
    pub address: Option<SocketAddr>,
    /// Lists the networks to choose from, likeliest first.
    pub networks: fn() -> io::Result<Vec<Network>>,
    /// How long a phone may be silent before its buttons are let go.
    pub release_after: Duration,
    /// And before it drops out. A page that is reloaded is back sooner.
    pub drop_after: Duration,
}

impl Default for PhoneSetup {
    fn default() -> Self {
        Self {
            address: None,
            networks: Network::of_system,
            release_after: Duration::from_millis(800),
            drop_after: Duration::from_secs(2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostIntent {
    NextNetwork,
    ChangeCode,
    /// Sends a phone away, and changes the code so that it stays away.
    Remove(Entity),
    /// Sends every phone away, and stops listening.
    Stop,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("this computer is on no network")]
    NoNetwork,
    #[error(transparent)]
    System(#[from] io::Error),
}

#[derive(Resource, Default)]
pub struct PhoneHost {
    pub(super) server: Option<Server>,
    /// A network that has been tried stays open, for the phones that came by it.
    listening: Vec<SocketAddr>,
    pub networks: Vec<Network>,
    /// The address that the code on the screen leads to.
    shown: Option<SocketAddr>,
    url: Option<String>,
    pub trouble: Option<Trouble>,
    /// How long the code has been up with no phone in.
    waited: Duration,
}

impl PhoneHost {
    /// What a phone must open to join.
    pub fn url(&self) -> Option<&str> {
        self.url.as_deref()
    }

    pub fn network(&self) -> Option<&Network> {
        self.networks.iter().find(|network| Some(network.address) == self.shown.map(|own| own.ip()))
    }

    pub fn has_waited_long(&self) -> bool {
        self.waited > LONG_WAIT
    }

    /// Looks at the networks again, and shows the one that is `steps` on from the present one.
    fn turn(&mut self, steps: usize, setup: &PhoneSetup, live: &LiveContent) {
        self.trouble = self.try_to_turn(steps, setup, live).err();
        if let Some(trouble) = &self.trouble {
            warn!("phones cannot join: {trouble}");
        }
    }

    fn try_to_turn(
        &mut self,
        steps: usize,
        setup: &PhoneSetup,
        live: &LiveContent,
    ) -> Result<(), Trouble> {
        let alone = |address| vec![Network { name: String::new(), address }];
        self.networks = match setup.address.map(|address| address.ip()) {
            Some(address) if !address.is_unspecified() => alone(address),
            _ => (setup.networks)()?,
        };
        if self.networks.is_empty() && setup.address.is_some() {
            self.networks = alone(Ipv4Addr::LOCALHOST.into());
        }
        let present = self.networks.iter().position(|network| Some(network) == self.network());
        let next = self.networks.iter().cycle().nth(present.map_or(0, |index| index + steps));
        let Some(&Network { address, .. }) = next else {
            self.shown = None;
            return Err(Trouble::NoNetwork);
        };

        let server = match &mut self.server {
            Some(server) => server,
            none => none.insert(Server::start(live.content.clone())?),
        };
        let open =
            self.listening.iter().find(|own| own.ip() == address || own.ip().is_unspecified());
        let port = match open {
            Some(open) => open.port(),
            None => {
                let bound = match setup.address {
                    Some(chosen) => server.listen(chosen)?,
                    None => server
                        .listen((address, USUAL_PORT).into())
                        .or_else(|_| server.listen((address, 0).into()))?,
                };
                self.listening.push(bound);
                bound.port()
            }
        };
        self.shown = Some((address, port).into());
        Ok(())
    }
}

fn open(setup: Res<PhoneSetup>, live: Res<LiveContent>, mut host: ResMut<PhoneHost>) {
    host.turn(0, &setup, &live);
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    (setup, live): (Res<PhoneSetup>, Res<LiveContent>),
    mut host: ResMut<PhoneHost>,
    phones: Query<(Entity, &Phone)>,
    mut commands: Commands,
) {
    for choice in chosen.read() {
        let Intent::Host(intent) = choice.intent else { continue };
        for (entity, phone) in &phones {
            if [HostIntent::Remove(entity), HostIntent::Stop].contains(&intent) {
                phone.say_farewell("phone-removed", &live);
                commands.entity(entity).despawn();
            }
        }
        match intent {
            HostIntent::NextNetwork => host.turn(1, &setup, &live),
            HostIntent::ChangeCode | HostIntent::Remove(_) => {
                host.server.iter().for_each(Server::change_code)
            }
            HostIntent::Stop => {
                *host = default();
                commands.set_state(Modal::None);
            }
        }
    }
}

/// Tells the server who is in, and the terminal what the code is.
fn keep_up(
    time: Res<Time<Real>>,
    live: Res<LiveContent>,
    phones: Query<&Phone>,
    mut host: ResMut<PhoneHost>,
) {
    let Some(server) = &host.server else { return };
    server.update(phones.iter().map(Phone::pass).collect(), live.content.clone());
    let url = host.shown.map(|address| format!("http://{address}/{}/", server.code()));
    if let Some(new) = url.as_ref().filter(|_| url != host.url) {
        writeln!(io::stderr(), "Phones: {new}").ok();
    }
    host.waited =
        if phones.is_empty() && url.is_some() { host.waited + time.delta() } else { default() };
    host.url = url;
}
