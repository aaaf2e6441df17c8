//! One phone's socket, and the game's end of it.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::{
    select,
    sync::{mpsc, watch},
    time::{Instant, interval, sleep_until, timeout},
};

use super::{
    Hello, Reply, Request,
    limits::{MESSAGES, SILENCE},
};
use crate::net::{Allowance, Secret};

const BEAT: Duration = Duration::from_secs(1);
/// Once this many requests wait for the game, the socket is left unread.
const BACKLOG: usize = 64;

/// A phone that has been let in. None of this waits, and dropping it closes the socket.
pub struct Line {
    /// The code or the pass that it came with.
    pub secret: Secret,
    pub hello: Hello,
    requests: mpsc::Receiver<Request>,
    replies: watch::Sender<Reply>,
}

impl Line {
    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.try_recv().ok()
    }

    /// Whether the socket has gone, and all that it said has been taken.
    pub fn is_over(&self) -> bool {
        self.requests.is_closed() && self.requests.is_empty()
    }

    /// Sends `reply`, unless it is the same as the last.
    pub fn send(&self, reply: Reply) {
        if *self.replies.borrow() != reply {
            self.replies.send_replace(reply);
        }
    }
}

/// Carries messages both ways, until either end leaves or the phone breaks a limit.
pub(super) async fn carry(
    mut socket: WebSocket,
    secret: Secret,
    arrivals: mpsc::Sender<Line>,
) -> Option<()> {
    let Request::Hello(hello) = read(timeout(SILENCE, socket.recv()).await.ok()??.ok()?)? else {
        return None;
    };
    let (pass_on, requests) = mpsc::channel(BACKLOG);
    let (replies, mut latest) = watch::channel(Reply::Beat {});
    arrivals.try_send(Line { secret, hello, requests, replies }).ok()?;

    let (mut allowance, mut beats) = (Allowance::new(MESSAGES), interval(BEAT));
    let mut heard_at = Instant::now();
    loop {
        let reply = select! {
            message = socket.recv() => {
                let message = message?.ok().filter(|_| allowance.spend())?;
                // Some browsers ping by themselves, even while their page sleeps.
                if !matches!(message, Message::Ping(_) | Message::Pong(_)) {
                    pass_on.send(read(message)?).await.ok()?;
                    heard_at = Instant::now();
                }
                continue;
            }
            change = latest.changed() => change.map(|()| write(&latest.borrow_and_update())).ok()?,
            _ = beats.tick() => write(&Reply::Beat {}),
            () = sleep_until(heard_at + SILENCE) => return None,
        };
        timeout(SILENCE, socket.send(reply)).await.ok()?.ok()?;
    }
}

fn read(message: Message) -> Option<Request> {
    match message {
        Message::Text(text) => Request::read(&text),
        _ => None,
    }
}

fn write(reply: &Reply) -> Message {
    Message::text(serde_json::to_string(reply).expect("a reply is plain data"))
}
