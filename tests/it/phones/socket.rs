//! A phone that is only a socket, and so can also say what no page would.

use std::{
    io::ErrorKind,
    net::TcpStream,
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::{Duration, Instant},
};

use circenses::{
    input::Button,
    phones::{Hello, Request},
};
use rand::{Rng, RngExt, seq::IteratorRandom};
use serde_json::Value;
use tungstenite::{Error, Message, WebSocket, client::IntoClientRequest};

use super::{Found, Handset, all_parts};

/// The address and the path of a URL.
pub fn split(url: &str) -> (&str, &str) {
    let rest = url.strip_prefix("http://").unwrap();
    rest.split_at(rest.find('/').unwrap())
}

/// The socket of the page at `url`, if the server lets it open.
pub fn open(url: &str) -> Option<WebSocket<TcpStream>> {
    let (address, path) = split(url);
    let mut request = format!("ws://{address}{path}socket").into_client_request().unwrap();
    request.headers_mut().insert("Origin", format!("http://{address}").parse().unwrap());
    let stream = TcpStream::connect(address).ok()?;
    stream.set_nodelay(true).unwrap();
    tungstenite::client(request, stream).ok().map(|(socket, _)| socket)
}

pub struct SocketPhone {
    state: Arc<Mutex<State>>,
    address: String,
}

pub struct State {
    socket: WebSocket<TcpStream>,
    held: Vec<Button>,
    show: Value,
    /// Everything that it has been sent.
    pub heard: Vec<String>,
    pub is_closed: bool,
    /// Asleep, it says nothing, and does not close.
    pub is_asleep: bool,
}

impl State {
    fn send(&mut self, request: &Request) {
        self.socket.send(Message::text(serde_json::to_string(request).unwrap())).ok();
    }

    fn listen(&mut self) {
        while !self.is_closed {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    let reply: Value = serde_json::from_str(&text).unwrap();
                    if let Some(show) = reply.get("show") {
                        self.show = show.clone();
                    }
                    self.heard.push(text.to_string());
                }
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                _ => self.is_closed = true,
            }
        }
    }
}

impl SocketPhone {
    pub fn new(url: &str) -> Self {
        Self::greeting(url, Hello::default())
    }

    pub fn greeting(url: &str, hello: Hello) -> Self {
        let socket = open(url).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        let mut state = State {
            socket,
            held: Vec::new(),
            show: Value::Null,
            heard: Vec::new(),
            is_closed: false,
            is_asleep: false,
        };
        state.send(&Request::Hello(hello));
        let state = Arc::new(Mutex::new(state));
        let (shared, mut beat_at) = (Arc::downgrade(&state), Instant::now());
        thread::spawn(move || {
            while let Some(state) = shared.upgrade() {
                let mut own = state.lock().unwrap();
                own.listen();
                if beat_at.elapsed() > Duration::from_millis(250) && !own.is_asleep {
                    let held = Request::Hold(own.held.clone());
                    own.send(&held);
                    beat_at = Instant::now();
                }
                drop(own);
                drop(state);
                thread::sleep(Duration::from_millis(4));
            }
        });
        Self { state, address: split(url).0.to_owned() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn pass(&self) -> String {
        self.state().show["pass"].as_str().unwrap().to_owned()
    }

    /// Where a reload would go.
    pub fn own_url(&self) -> String {
        format!("http://{}/{}/", self.address, self.pass())
    }

    pub fn send(&self, request: &Request) {
        self.state().send(request);
    }

    pub fn send_raw(&self, message: Message) {
        self.state().socket.send(message).ok();
    }

    pub fn hold(&self, buttons: &[Button]) {
        let mut state = self.state();
        state.held = buttons.to_vec();
        state.send(&Request::Hold(buttons.to_vec()));
    }

    /// Now and then it taps whatever is on its screen, holds any buttons, or falls asleep.
    pub fn fumble(&self, dice: &mut impl Rng) {
        let buttons = [
            Button::Up,
            Button::Down,
            Button::Left,
            Button::Right,
            Button::Grab,
            Button::Cook,
            Button::Item,
            Button::Dash,
        ];
        match dice.random_range(0..100) {
            0..4 => {
                let taps = all_parts(&self.root()).into_iter().filter(Found::can_tap);
                taps.choose(dice).inspect(|found| self.touch(found));
            }
            4..12 => self
                .hold(&buttons.into_iter().filter(|_| dice.random_bool(0.2)).collect::<Vec<_>>()),
            12 => self.state().is_asleep = dice.random_bool(0.3),
            _ => {}
        }
    }

    pub fn has_heard(&self, text: &str) -> bool {
        self.state().heard.iter().any(|message| message.contains(text))
    }
}

impl Handset for SocketPhone {
    fn root(&self) -> Value {
        self.state().show["root"].clone()
    }

    fn touch(&self, found: &Found) {
        self.send(&Request::Choose(found.part["on"]["tap"].as_u64().unwrap() as u32));
    }

    fn type_name(&self, name: &str) {
        self.send(&Request::Name(name.into()));
    }
}
