//! Games on the local network, by multicast DNS. What is announced holds no secret.

use iroh::{EndpointAddr, TransportAddr};
use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::{Invitation, Listener};
use crate::people::Name;

const SERVICE: &str = "_circenses._udp.local.";
/// More are not listed.
const MOST_GAMES: usize = 16;

/// Stops its thread and closes its port when it is dropped.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Tells the local network of a game, for as long as it is kept.
pub struct Announcement {
    daemon: Daemon,
    service: String,
}

impl Announcement {
    /// `None` if the network cannot be told. Invitations work all the same.
    pub fn start(listener: &Listener, name: Name) -> Option<Self> {
        let (key, label) = (listener.id().to_string(), listener.id().fmt_short().to_string());
        let (host, facts) = (format!("{label}.local."), [("key", &*key), ("name", &*name)]);
        let service =
            ServiceInfo::new(SERVICE, &label, &host, (), listener.port()?, &facts[..]).ok()?;
        let own = Self {
            daemon: Daemon(ServiceDaemon::new().ok()?),
            service: service.get_fullname().into(),
        };
        own.daemon.0.register(service.enable_addr_auto()).ok().map(|()| own)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        self.daemon.0.unregister(&self.service).ok();
    }
}

#[derive(Clone, Debug)]
pub struct NearbyGame {
    pub name: Name,
    pub invitation: Invitation,
    service: String,
}

/// Lists the games on the local network, for as long as it is kept.
pub struct Search {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    pub games: Vec<NearbyGame>,
}

impl Search {
    pub fn start() -> Option<Self> {
        let daemon = Daemon(ServiceDaemon::new().ok()?);
        Some(Self { events: daemon.0.browse(SERVICE).ok()?, _daemon: daemon, games: Vec::new() })
    }

    pub fn update(&mut self) {
        for event in self.events.try_iter().take(MOST_GAMES) {
            match event {
                ServiceEvent::ServiceResolved(service) if let Some(game) = describe(&service) => {
                    match self.games.iter().position(|known| known.service == game.service) {
                        Some(index) => self.games[index] = game,
                        None => self.games.extend((self.games.len() < MOST_GAMES).then_some(game)),
                    }
                }
                ServiceEvent::ServiceRemoved(_, service) => {
                    self.games.retain(|game| game.service != service)
                }
                _ => {}
            }
        }
    }
}

fn describe(service: &ResolvedService) -> Option<NearbyGame> {
    let key = service.get_property_val_str("key")?.parse().ok()?;
    let addresses =
        service.addresses.iter().map(|own| own.to_ip_addr()).filter(|own| own.is_ipv4());
    let ways = addresses.map(|own| TransportAddr::Ip((own, service.port).into()));
    let address =
        Some(EndpointAddr::from_parts(key, ways)).filter(|address| !address.is_empty())?;
    Some(NearbyGame {
        name: Name::new(service.get_property_val_str("name")?),
        invitation: Invitation { address, secret: None },
        service: service.fullname.clone(),
    })
}
