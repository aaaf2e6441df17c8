//! This machine's end of its connections, and all that it may reach out to.

use std::{
    fmt, io,
    net::SocketAddr,
    str::FromStr,
    thread::{self, JoinHandle},
    time::Duration,
};

use iroh::{
    Endpoint, NetReportConfig, RelayMode, RelayUrl,
    dns::DnsResolver,
    endpoint::{QuicTransportConfig, presets},
};
use serde::{Deserialize, Serialize};
use tokio::{runtime, select, sync::oneshot, time::timeout};

/// It stays the same in every version. The first message says which version is calling.
pub(super) const ALPN: &[u8] = b"circenses";
/// How long last words are given to arrive.
const PARTING: Duration = Duration::from_secs(2);

/// The server that introduces machines to each other, and carries for those that cannot meet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Relay {
    /// Those that iroh's makers run.
    #[default]
    Public,
    None,
    At(RelayUrl),
}

impl FromStr for Relay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_web = |url: &RelayUrl| ["http", "https"].contains(&url.scheme());
        match text.trim().to_lowercase().as_str() {
            "public" => Ok(Self::Public),
            "none" => Ok(Self::None),
            _ => text.trim().parse().ok().filter(is_web).map(Self::At).ok_or_else(|| {
                "expected `none`, `public`, or an address such as https://relay.example.org".into()
            }),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Public => f.write_str("public"),
            Self::None => f.write_str("none"),
            Self::At(url) => url.fmt(f),
        }
    }
}

impl TryFrom<String> for Relay {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.to_string()
    }
}

/// Where other machines can reach this one directly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listen {
    #[default]
    Anywhere,
    At(SocketAddr),
    /// All goes through the relay, and nobody else learns this machine's address.
    Nowhere,
}

impl Listen {
    pub fn is_loopback(self) -> bool {
        matches!(self, Self::At(address) if address.ip().is_loopback())
    }
}

impl FromStr for Listen {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::Nowhere);
        }
        let address = text.parse().map(Self::At);
        address.map_err(|_| "expected `none`, or an address and a port such as 0.0.0.0:7531".into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub listen: Listen,
    pub relay: Relay,
}

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("with no relay and no address, nobody could be reached")]
    NoWay,
    #[error("cannot listen: {0}")]
    Bind(String),
    #[error(transparent)]
    System(#[from] io::Error),
}

impl Reach {
    /// It asks no router for a port, publishes nothing, and uses no resolver but the system's.
    async fn bind(&self) -> Result<Endpoint, NetError> {
        let transport = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(1_u8.into())
            .max_concurrent_uni_streams(0_u8.into())
            .datagram_receive_buffer_size(Some(256 * 1024))
            // A datagram that has to wait is out of date.
            .datagram_send_buffer_size(4 * 1024);
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        let builder = Endpoint::builder(presets::Minimal)
            .transport_config(transport.build())
            .net_report_config(probes)
            .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
            .relay_mode(match &self.relay {
                Relay::Public => RelayMode::Default,
                Relay::None => RelayMode::Disabled,
                Relay::At(url) => RelayMode::custom([url.clone()]),
            });
        let builder = match self.listen {
            Listen::Anywhere => builder,
            Listen::Nowhere if self.relay == Relay::None => return Err(NetError::NoWay),
            Listen::Nowhere => builder.clear_ip_transports(),
            Listen::At(address) => {
                builder.clear_ip_transports().bind_addr(address).map_err(causes)?
            }
        };
        builder.bind().await.map_err(causes)
    }
}

fn causes(error: impl std::error::Error) -> NetError {
    let first: &dyn std::error::Error = &error;
    let deepest = std::iter::successors(Some(first), |error| error.source()).last();
    NetError::Bind(deepest.unwrap_or(first).to_string())
}

/// The thread that an endpoint runs on. Dropping this closes the endpoint.
pub(super) struct Station {
    pub endpoint: Endpoint,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Station {
    /// `work` is given the endpoint, and a sender to pass to each task that should have time for its last words.
    pub fn open<F: Future<Output = ()>>(
        reach: &Reach,
        work: impl FnOnce(Endpoint, Parting) -> F + Send + 'static,
    ) -> Result<Self, NetError> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let (endpoint, (stop, stopped)) = (runtime.block_on(reach.bind())?, oneshot::channel());
        let own = endpoint.clone();
        let thread = thread::Builder::new().name("network".into()).spawn(move || {
            runtime.block_on(async {
                let (parting, mut parted) = tokio::sync::mpsc::channel(1);
                select! { () = work(own.clone(), parting) => {}, _ = stopped => {} }
                timeout(PARTING, parted.recv()).await.ok();
                timeout(PARTING / 4, own.close()).await.ok();
            });
            runtime.shutdown_background();
        })?;
        Ok(Self { endpoint, stop: Some(stop), thread: Some(thread) })
    }

    /// Closes it, and returns the thread, which ends once the last words have gone out.
    pub fn close(&mut self) -> Option<JoinHandle<()>> {
        self.stop = None;
        self.thread.take()
    }
}

/// A [`Station`] waits a little for all of these to be dropped before it closes.
pub(super) type Parting = tokio::sync::mpsc::Sender<()>;
