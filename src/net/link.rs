//! One connection, and the game's end of it.

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::{
    select,
    sync::{
        mpsc::{self, error::TrySendError},
        oneshot,
    },
    time::{Instant, MissedTickBehavior, interval, sleep, timeout},
};

use super::{Allowance, MachineId, Rate, Receiver, Sender, endpoint::Parting};

/// A machine that has not been heard for this long is cut off.
pub const SILENCE: Duration = Duration::from_secs(2);
const BEAT: Duration = Duration::from_millis(250);
/// Once this many messages wait for the game, or to be sent, the link is dropped.
const BACKLOG: usize = 512;

/// What the other side may send. Past either, it is dropped.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub message_bytes: usize,
    /// Each copy of a message counts.
    pub packets: Rate,
}

/// How a link is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub round_trip: Duration,
    pub is_relayed: bool,
    /// The bytes that have come in and gone out, with QUIC's own.
    pub bytes: [u64; 2],
    /// Whether the other side broke a limit, or sent nonsense.
    pub was_abused: bool,
}

/// Carries messages both ways, once and in order. None of this waits. Dropping it sends what is left, and closes.
pub struct Link {
    pub machine: MachineId,
    incoming: mpsc::Receiver<Vec<u8>>,
    outgoing: mpsc::Sender<Arc<[u8]>>,
    /// Ends the connection at once, when it is sent.
    abort: Option<oneshot::Sender<()>>,
    route: Arc<Mutex<Route>>,
}

impl Link {
    pub(super) fn start(
        connection: Connection,
        (send, receive): (SendStream, RecvStream),
        limits: Limits,
        parting: Parting,
    ) -> Self {
        let ((pass_on, incoming), (outgoing, to_send)) =
            (mpsc::channel(BACKLOG), mpsc::channel(BACKLOG));
        let ((abort, aborted), route) = (oneshot::channel(), Arc::<Mutex<Route>>::default());
        let (machine, noted) = (connection.remote_id(), route.clone());
        tokio::spawn(async move {
            let inbox = Mutex::new(Inbox {
                receiver: Receiver::new(limits.message_bytes),
                allowance: Allowance::new(limits.packets),
                heard_at: Instant::now(),
                pass_on,
            });
            select! {
                Ok(()) = aborted => {}
                _ = write(&connection, send, to_send) => {}
                end = read_stream(receive, limits, &inbox) => lock(&noted).was_abused = end == End::Abuse,
                end = read_datagrams(&connection, &inbox) => lock(&noted).was_abused = end == End::Abuse,
                () = beat(&connection, &inbox, &noted) => {}
            }
            connection.close(0_u8.into(), &[]);
            drop(parting);
        });
        Self { machine, incoming, outgoing, abort: Some(abort), route }
    }

    pub fn receive(&mut self) -> Option<Vec<u8>> {
        self.incoming.try_recv().ok()
    }

    /// A link that is too far behind is dropped, since no message may be left out.
    pub fn send(&mut self, message: impl Into<Arc<[u8]>>) {
        if self.abort.is_some()
            && self.outgoing.try_send(message.into()).is_err()
            && let Some(abort) = self.abort.take()
        {
            abort.send(()).ok();
        }
    }

    /// Whether the connection has gone, and all that it brought has been taken.
    pub fn is_over(&self) -> bool {
        self.incoming.is_closed() && self.incoming.is_empty()
    }

    pub fn route(&self) -> Route {
        *lock(&self.route)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics while it holds this")
}

#[derive(PartialEq)]
enum End {
    Closed,
    Abuse,
}

struct Inbox {
    receiver: Receiver,
    allowance: Allowance,
    heard_at: Instant,
    pass_on: mpsc::Sender<Vec<u8>>,
}

impl Inbox {
    fn take_in(
        &mut self,
        read: impl FnOnce(&mut Receiver) -> Option<Vec<Vec<u8>>>,
    ) -> Result<(), End> {
        self.heard_at = Instant::now();
        let messages = self.allowance.spend().then(|| read(&mut self.receiver)).flatten();
        for message in messages.ok_or(End::Abuse)? {
            // A game that has let go of its end may still have last words to send.
            if let Err(TrySendError::Full(_)) = self.pass_on.try_send(message) {
                return Err(End::Closed);
            }
        }
        Ok(())
    }
}

async fn write(
    connection: &Connection,
    mut stream: SendStream,
    mut messages: mpsc::Receiver<Arc<[u8]>>,
) -> Option<()> {
    let mut sender = Sender::default();
    while let Some(message) = messages.recv().await {
        let (streamed, datagram) = sender.send(&message);
        datagram.map(|datagram| connection.send_datagram(datagram.into()));
        stream.write_all(&u32::try_from(streamed.len()).ok()?.to_le_bytes()).await.ok()?;
        stream.write_all(&streamed).await.ok()?;
    }
    stream.finish().ok()?;
    // The other side closes once it has read to the end.
    timeout(SILENCE, connection.closed()).await.ok().map(drop)
}

async fn read_stream(mut stream: RecvStream, limits: Limits, inbox: &Mutex<Inbox>) -> End {
    loop {
        let mut length = [0; 4];
        if stream.read_exact(&mut length).await.is_err() {
            return End::Closed;
        }
        let length = u32::from_le_bytes(length) as usize;
        if length > limits.message_bytes + 1 {
            return End::Abuse;
        }
        let mut bytes = vec![0; length];
        if stream.read_exact(&mut bytes).await.is_err() {
            return End::Closed;
        }
        if let Err(end) = lock(inbox).take_in(|receiver| receiver.read_streamed(&bytes)) {
            return end;
        }
    }
}

async fn read_datagrams(connection: &Connection, inbox: &Mutex<Inbox>) -> End {
    while let Ok(bytes) = connection.read_datagram().await {
        let is_beat = bytes.is_empty();
        let read = |receiver: &mut Receiver| {
            if is_beat { Some(Vec::new()) } else { receiver.read_datagram(&bytes) }
        };
        if let Err(end) = lock(inbox).take_in(read) {
            return end;
        }
    }
    // The stream may still hold the last words.
    sleep(BEAT).await;
    End::Closed
}

/// Says that this side is still there, and returns once the other is not.
async fn beat(connection: &Connection, inbox: &Mutex<Inbox>, route: &Mutex<Route>) {
    let mut beats = interval(BEAT);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while lock(inbox).heard_at.elapsed() < SILENCE {
        connection.send_datagram(Vec::new().into()).ok();
        note_route(connection, &mut lock(route));
        beats.tick().await;
    }
}

fn note_route(connection: &Connection, route: &mut Route) {
    let (paths, stats) = (connection.paths(), connection.stats());
    if let Some(path) = paths.iter().find(|path| path.is_selected()) {
        (route.round_trip, route.is_relayed) = (path.rtt(), path.is_relay());
    }
    route.bytes = [stats.udp_rx.bytes, stats.udp_tx.bytes];
}
