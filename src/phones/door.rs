//! Who is let in. Every request passes through [`check`].

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::content::{Content, Language};
use crate::net::Secret;

/// What the game and the server's thread share.
#[derive(Clone)]
pub(super) struct Door(Arc<Mutex<GuestList>>);

pub(super) struct GuestList {
    /// The secret on the screen, which lets a new phone in.
    pub code: Secret,
    /// The secret of each phone that is in.
    pub passes: Vec<Secret>,
    pub content: Arc<Content>,
}

impl Door {
    pub fn new(content: Arc<Content>) -> Self {
        Self(Arc::new(Mutex::new(GuestList { code: Secret::fresh(), passes: Vec::new(), content })))
    }

    pub fn list(&self) -> MutexGuard<'_, GuestList> {
        self.0.lock().expect("nothing panics while it holds the list")
    }
}

/// The address that a connection was made to.
#[derive(Clone, Copy)]
pub(super) struct Called(pub SocketAddr);

/// Refuses a request unless it has a secret, and was meant for us by a page of our own.
pub(super) async fn check(
    State(door): State<Door>,
    Extension(Called(address)): Extension<Called>,
    mut request: Request,
    next: Next,
) -> Response {
    let host = text_of(request.headers(), header::HOST).unwrap_or_default().to_owned();
    let secret = request.uri().path().split('/').nth(1).and_then(Secret::parse).filter(|secret| {
        let list = door.list();
        list.code == *secret || list.passes.contains(secret)
    });
    let is_ours = names(&host, address) && has_own_origin(request.headers(), &host);
    let (mut response, socket) = match secret.filter(|_| is_ours) {
        Some(secret) => {
            request.extensions_mut().insert(secret);
            // Safari before 15.4 does not count a page's own socket as 'self'. No policy can name an IPv6 address.
            let socket = if host.starts_with('[') { String::new() } else { format!("ws://{host}") };
            (next.run(request).await, socket)
        }
        None => (refusal(&door, request.headers()), String::new()),
    };
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let policy =
            format!("default-src 'self'; connect-src 'self' {socket}; frame-ancestors 'none'");
        let headers = [
            (header::CONTENT_SECURITY_POLICY, &*policy),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::CONNECTION, "close"),
        ];
        for (name, value) in headers {
            response.headers_mut().extend(HeaderValue::from_str(value).map(|value| (name, value)));
        }
    }
    response
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Only the number will do, since any website can point a name of its own at our address.
fn names(host: &str, address: SocketAddr) -> bool {
    let named: Result<SocketAddr, _> = host.parse().or_else(|_| format!("{host}:80").parse());
    named.is_ok_and(|named| {
        named.ip().to_canonical() == address.ip().to_canonical() && named.port() == address.port()
    })
}

/// A browser always says whose page opens a socket, and need not for anything else.
fn has_own_origin(headers: &HeaderMap, host: &str) -> bool {
    match headers.get(header::ORIGIN) {
        Some(origin) => origin.as_bytes().strip_prefix(b"http://") == Some(host.as_bytes()),
        None => !headers.contains_key(header::UPGRADE),
    }
}

/// Most often this meets somebody with an old code, so it tells them what to do.
fn refusal(door: &Door, headers: &HeaderMap) -> Response {
    let accepted = text_of(headers, header::ACCEPT_LANGUAGE).unwrap_or_default();
    let locales = fluent_langneg::parse_accepted_languages(accepted);
    let language = Language::among(locales.iter().map(ToString::to_string));
    let text = door.list().content.text.speaking(language).get("phone-wrong-code");
    (StatusCode::FORBIDDEN, text).into_response()
}
