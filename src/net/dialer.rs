//! The guest's side: calling the host, again whenever the link is lost.

use std::{
    net::{Ipv4Addr, Ipv6Addr},
    sync::Arc,
    thread::JoinHandle,
    time::Duration,
};

use iroh::{Endpoint, EndpointAddr, endpoint::Connection};
use tokio::{
    select,
    sync::{Notify, mpsc},
    task::JoinSet,
    time::{MissedTickBehavior, interval, timeout},
};

use super::{
    Invitation, Link, Listen, NetError, Rate, Reach, Relay,
    endpoint::{ALPN, Station},
    link::Limits,
};
use crate::content::MAX_PACK_BYTES;

/// The largest message is the host's content.
const HOST_LIMITS: Limits = Limits {
    message_bytes: MAX_PACK_BYTES as usize + 4 * 1024 * 1024,
    packets: Rate { at_once: 4_000.0, a_second: 1_000.0 },
};
/// QUIC waits ever longer for a link that is down. A fresh call this often finds it as soon as it is back.
const CALL_EVERY: Duration = Duration::from_millis(400);
const CALL_TIME: Duration = Duration::from_secs(4);

/// Dropping it closes the port.
pub struct Dialer {
    station: Station,
    links: mpsc::Receiver<Link>,
    wanted: Arc<Notify>,
}

impl Reach {
    /// What a guest needs of it for this `invitation`: no public relay but the host's own, and for a host
    /// on this computer, no other network.
    pub fn towards(mut self, invitation: &Invitation) -> Self {
        if self.relay == Relay::Public {
            self.relay = invitation.relay().cloned().map_or(Relay::None, Relay::At);
        }
        if self.listen == Listen::Anywhere && invitation.is_loopback() {
            let has_ipv4 = invitation.address.ip_addrs().any(|address| address.is_ipv4());
            let own = if has_ipv4 {
                (Ipv4Addr::LOCALHOST, 0).into()
            } else {
                (Ipv6Addr::LOCALHOST, 0).into()
            };
            self.listen = Listen::At(own);
        }
        self
    }
}

impl Dialer {
    /// Begins to call.
    pub fn open(reach: Reach, invitation: &Invitation) -> Result<Self, NetError> {
        let (reach, mut address) = (reach.towards(invitation), invitation.address.clone());
        address.addrs.retain(|way| {
            if way.is_relay() {
                reach.relay != Relay::None
            } else {
                reach.listen != Listen::Nowhere
            }
        });
        if address.is_empty() {
            return Err(NetError::NoWay);
        }
        let ((connected, links), wanted) = (mpsc::channel(1), Arc::new(Notify::new()));
        let asked = wanted.clone();
        let station = Station::open(&reach, |endpoint, parting| async move {
            loop {
                let connection = call(&endpoint, &address).await;
                if let Ok(streams) = connection.open_bi().await {
                    let link = Link::start(connection, streams, HOST_LIMITS, parting.clone());
                    connected.send(link).await.ok();
                    asked.notified().await;
                }
            }
        })?;
        Ok(Self { station, links, wanted })
    }

    pub fn next_link(&mut self) -> Option<Link> {
        self.links.try_recv().ok()
    }

    /// Calls again. The host knows this machine by its key, whatever its address is by now.
    pub fn call_again(&self) {
        self.wanted.notify_one();
    }

    /// Returns the thread, which ends once the last words have gone out.
    pub fn close(mut self) -> Option<JoinHandle<()>> {
        self.station.close()
    }
}

async fn call(endpoint: &Endpoint, address: &EndpointAddr) -> Connection {
    let (mut calls, mut ticks) = (JoinSet::new(), interval(CALL_EVERY));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        select! {
            _ = ticks.tick() => {
                let (endpoint, address) = (endpoint.clone(), address.clone());
                calls.spawn(async move { timeout(CALL_TIME, endpoint.connect(address, ALPN)).await });
            }
            Some(ended) = calls.join_next() => if let Ok(Ok(Ok(connection))) = ended {
                return connection;
            }
        }
    }
}
