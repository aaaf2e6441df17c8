//! What is behind the door: the page's files, its pictures and its socket.

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{StatusCode, header},
    middleware,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use tokio::sync::{Semaphore, mpsc};
use tower_http::compression::CompressionLayer;

use super::{
    Line,
    door::{self, Door},
    limits::{MESSAGE_BYTES, SOCKETS},
    line,
};
use crate::net::Secret;

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Each file's name, type and text.
const FILES: [(&str, &str, &str); 6] = [
    ("", "text/html; charset=utf-8", include_str!("../../phone/page/index.html")),
    ("style.css", "text/css; charset=utf-8", include_str!("../../phone/page/style.css")),
    ("main.js", SCRIPT, include_str!("../../phone/page/main.js")),
    ("line.js", SCRIPT, include_str!("../../phone/page/line.js")),
    ("screen.js", SCRIPT, include_str!("../../phone/page/screen.js")),
    ("touch.js", SCRIPT, include_str!("../../phone/page/touch.js")),
];
/// The longer side of a picture that is sent as pixels.
const PICTURE_SIDE: u32 = 256;

/// What the page asks for, to get the picture called `name`. Each of the `dyes` replaces one `#RRGGBB` by another.
pub fn art_address(name: &str, dyes: &[(String, String)]) -> String {
    let colours: Vec<&str> = dyes.iter().flat_map(|(from, to)| [&**from, to]).collect();
    format!("{}:{name}", colours.concat().replace('#', ""))
}

fn read_art_address(address: &str) -> Option<(&str, Vec<(String, String)>)> {
    let (digits, name) = address.split_once(':')?;
    let dyes = match digits.len() {
        0 => Vec::new(),
        12 if digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
            vec![(format!("#{}", &digits[..6]), format!("#{}", &digits[6..]))]
        }
        _ => return None,
    };
    Some((name, dyes))
}

pub(super) fn router(door: Door, arrivals: mpsc::Sender<Line>) -> Router {
    let sockets = Arc::new(Semaphore::new(SOCKETS));
    let open = async move |Extension(secret): Extension<Secret>, upgrade: WebSocketUpgrade| {
        let Ok(permit) = sockets.try_acquire_owned() else {
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        };
        let limited = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
        limited.read_buffer_size(MESSAGE_BYTES).on_upgrade(async move |socket| {
            line::carry(socket, secret, arrivals).await;
            drop(permit);
        })
    };
    let add_slash =
        async |Extension(secret): Extension<Secret>| Redirect::to(&format!("/{secret}/"));
    let files = FILES.into_iter().fold(Router::new(), |router, (name, kind, text)| {
        let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-store")];
        router.route(&format!("/{{secret}}/{name}"), get((headers, text)))
    });
    files
        .route("/{secret}", get(add_slash))
        .route("/{secret}/art/{address}", get(picture))
        .layer(CompressionLayer::new())
        .route("/{secret}/socket", get(open))
        .fallback(StatusCode::NOT_FOUND)
        .layer(middleware::from_fn_with_state(door.clone(), door::check))
        .with_state(door)
}

/// A name is looked up among the content's pictures, and is never a path.
async fn picture(
    State(door): State<Door>,
    Path((_, address)): Path<(String, String)>,
) -> Result<Response, StatusCode> {
    let (name, dyes) = read_art_address(&address).ok_or(StatusCode::NOT_FOUND)?;
    let picture = door.list().content.sprites.get(name).clone();
    let file = tokio::task::spawn_blocking(move || picture.for_browsers(PICTURE_SIDE, &dyes));
    let (kind, bytes) = file.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=3600")];
    Ok((headers, bytes).into_response())
}
