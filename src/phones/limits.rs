//! What a client may ask of the server. Past any of these, it is dropped.

use std::{collections::HashMap, net::IpAddr, sync::Arc, time::Duration};

use crate::net::{Allowance, Rate};

pub const MESSAGE_BYTES: usize = 1024;
/// The size of a request's line and headers together.
pub const HEADER_BYTES: usize = 16 * 1024;
/// Messages on one socket.
pub const MESSAGES: Rate = Rate { at_once: 240.0, a_second: 120.0 };
/// Requests from one address. Each takes a connection of its own.
pub const REQUESTS: Rate = Rate { at_once: 600.0, a_second: 100.0 };
/// Requests that are being answered, for one address.
pub const CONNECTIONS_EACH: usize = 64;
pub const CONNECTIONS: usize = 128;
pub const SOCKETS: usize = 32;
/// Phones that the game knows at one time, whether or not they are awake.
pub const PHONES: usize = 16;
/// How long a client may take to say anything, or to take what it is sent.
pub const SILENCE: Duration = Duration::from_secs(10);

/// Counts as one connection for as long as it is kept.
pub(super) type Ticket = Arc<()>;

/// The addresses that have called lately.
#[derive(Default)]
pub(super) struct Callers(HashMap<IpAddr, (Ticket, Allowance)>);

impl Callers {
    pub fn admit(&mut self, address: IpAddr) -> Option<Ticket> {
        let open = |ticket: &Ticket| Arc::strong_count(ticket) - 1;
        self.0.retain(|_, (ticket, rest)| open(ticket) > 0 || !rest.is_whole());
        let total: usize = self.0.values().map(|(ticket, _)| open(ticket)).sum();
        let (ticket, allowance) =
            self.0.entry(address).or_insert_with(|| (Ticket::default(), Allowance::new(REQUESTS)));
        (total < CONNECTIONS && open(ticket) < CONNECTIONS_EACH && allowance.spend())
            .then(|| ticket.clone())
    }
}
