//! The host's side: waiting for calls.

use std::{sync::Arc, thread::JoinHandle, time::Duration};

use iroh::{Endpoint, EndpointAddr, TransportAddr, Watcher, endpoint::Incoming};
use tokio::{
    sync::{Semaphore, mpsc, watch},
    time::timeout,
};

use super::{
    Allowance, Link, Listen, NetError, Rate, Reach, Relay,
    endpoint::{ALPN, Parting, Station},
    link::Limits,
};

/// A guest sends 30 messages a second, each twice, and may have some saved up after a stall.
const GUEST_LIMITS: Limits =
    Limits { message_bytes: 1024, packets: Rate { at_once: 600.0, a_second: 240.0 } };
const CALLS: Rate = Rate { at_once: 64.0, a_second: 32.0 };
/// Calls that have not got as far as their first word.
const HANDSHAKES: usize = 64;
const HANDSHAKE_TIME: Duration = Duration::from_secs(5);
/// How long the relay may take to answer, before guests are invited without it.
const RELAY_TIME: Duration = Duration::from_secs(6);

/// Dropping it closes the port.
pub struct Listener {
    station: Station,
    arrivals: mpsc::Receiver<Link>,
    address: watch::Receiver<Option<EndpointAddr>>,
}

impl Listener {
    pub fn open(reach: &Reach) -> Result<Self, NetError> {
        let ((arrive, arrivals), (found, address)) =
            (mpsc::channel(HANDSHAKES), watch::channel(None));
        let own = reach.clone();
        let station = Station::open(reach, |endpoint, parting| async move {
            endpoint.set_alpns(vec![ALPN.into()]);
            tokio::join!(follow_address(&endpoint, own, found), accept(&endpoint, arrive, parting));
        })?;
        Ok(Self { station, arrivals, address })
    }

    /// Where guests can find it. `None` until that is known.
    pub fn address(&self) -> Option<EndpointAddr> {
        self.address.borrow().clone()
    }

    /// The port at which it listens on IPv4, if it does.
    pub(super) fn port(&self) -> Option<u16> {
        let sockets = self.station.endpoint.bound_sockets();
        sockets.iter().find(|socket| socket.is_ipv4()).map(|socket| socket.port())
    }

    pub(super) fn id(&self) -> iroh::EndpointId {
        self.station.endpoint.id()
    }

    pub fn next_arrival(&mut self) -> Option<Link> {
        self.arrivals.try_recv().ok()
    }

    /// Returns the thread, which ends once the last words have gone out.
    pub fn close(mut self) -> Option<JoinHandle<()>> {
        self.station.close()
    }
}

async fn follow_address(
    endpoint: &Endpoint,
    reach: Reach,
    found: watch::Sender<Option<EndpointAddr>>,
) {
    if reach.relay != Relay::None {
        timeout(RELAY_TIME, endpoint.online()).await.ok();
    }
    let mut addresses = endpoint.watch_addr();
    loop {
        let mut address = addresses.get();
        if matches!(reach.listen, Listen::At(own) if !own.ip().is_unspecified()) {
            address.addrs.extend(endpoint.bound_sockets().into_iter().map(TransportAddr::Ip));
        }
        found.send_replace(Some(address).filter(|address| !address.is_empty()));
        if addresses.updated().await.is_err() {
            return;
        }
    }
}

async fn accept(endpoint: &Endpoint, arrivals: mpsc::Sender<Link>, parting: Parting) {
    let (mut calls, handshakes) = (Allowance::new(CALLS), Arc::new(Semaphore::new(HANDSHAKES)));
    while let Some(incoming) = endpoint.accept().await {
        let Some(permit) = handshakes.clone().try_acquire_owned().ok().filter(|_| calls.spend())
        else {
            incoming.ignore();
            continue;
        };
        let (arrivals, parting) = (arrivals.clone(), parting.downgrade());
        tokio::spawn(async move {
            let _permit = permit;
            let link = timeout(HANDSHAKE_TIME, answer(incoming, parting)).await.ok()??;
            arrivals.try_send(link).ok()
        });
    }
}

async fn answer(incoming: Incoming, parting: mpsc::WeakSender<()>) -> Option<Link> {
    let connection = incoming.await.ok()?;
    let streams = connection.accept_bi().await.ok()?;
    Some(Link::start(connection, streams, GUEST_LIMITS, parting.upgrade()?))
}
