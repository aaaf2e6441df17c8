//! The server's thread, and the addresses that it listens at.

use std::{
    io,
    net::{self, SocketAddr},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::{self, Handle},
    sync::{mpsc, oneshot},
    time::{sleep, timeout},
};

use super::{
    Line,
    door::{Called, Door},
    limits::{Callers, HEADER_BYTES, SILENCE, SOCKETS},
    page,
};
use crate::content::Content;
use crate::net::Secret;

/// The rest after a failure to accept, which would most likely fail again at once.
const REST: Duration = Duration::from_millis(100);

/// Dropping it closes every port and socket.
pub struct Server {
    door: Door,
    router: Router,
    callers: Arc<Mutex<Callers>>,
    arrivals: mpsc::Receiver<Line>,
    runtime: Handle,
    _keeps_running: oneshot::Sender<()>,
}

impl Server {
    /// A server with a fresh code, which listens nowhere yet.
    pub fn start(content: Arc<Content>) -> io::Result<Self> {
        let runtime =
            runtime::Builder::new_current_thread().max_blocking_threads(1).enable_all().build()?;
        let (handle, door) = (runtime.handle().clone(), Door::new(content));
        let ((_keeps_running, end), (arrive, arrivals)) =
            (oneshot::channel(), mpsc::channel(SOCKETS));
        thread::Builder::new().name("phones".into()).spawn(move || runtime.block_on(end))?;
        let (router, callers) = (page::router(door.clone(), arrive), Arc::default());
        Ok(Self { door, router, callers, arrivals, runtime: handle, _keeps_running })
    }

    /// Listens at `address` too. Returns that, with the port that a 0 came to.
    pub fn listen(&self, address: SocketAddr) -> io::Result<SocketAddr> {
        let listener = net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let _context = self.runtime.enter();
        let listener = TcpListener::from_std(listener)?;
        let bound = listener.local_addr()?;
        self.runtime.spawn(accept(listener, self.router.clone(), self.callers.clone()));
        Ok(bound)
    }

    pub fn next_arrival(&mut self) -> Option<Line> {
        self.arrivals.try_recv().ok()
    }

    pub fn code(&self) -> Secret {
        self.door.list().code
    }

    /// The old code lets nobody in any more. Phones that are in have their passes.
    pub fn change_code(&self) {
        self.door.list().code = Secret::fresh();
    }

    /// Sets whose passes are honoured, and where pictures and words come from.
    pub fn update(&self, passes: Vec<Secret>, content: Arc<Content>) {
        let mut list = self.door.list();
        (list.passes, list.content) = (passes, content);
    }
}

async fn accept(listener: TcpListener, router: Router, callers: Arc<Mutex<Callers>>) {
    loop {
        let Ok((stream, caller)) = listener.accept().await else {
            sleep(REST).await;
            continue;
        };
        if let Some(ticket) = callers.lock().expect("counting does not panic").admit(caller.ip()) {
            let router = router.clone();
            tokio::spawn(async move {
                answer(stream, router).await;
                drop(ticket);
            });
        }
    }
}

/// Answers one request. A socket that it opens lives on by itself.
async fn answer(stream: TcpStream, router: Router) -> Option<()> {
    // Otherwise a small message may wait 40 ms for the last to be acknowledged.
    stream.set_nodelay(true).ok()?;
    let router = router.layer(Extension(Called(stream.local_addr().ok()?)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENCE)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    timeout(2 * SILENCE, connection.with_upgrades()).await.ok()?.ok()
}
