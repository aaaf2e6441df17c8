//! Who gets in, and what happens to a client that breaks a limit.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use circenses::{
    input::{Button, Device},
    net::Secret,
    phones::{Hello, Request, limits},
    replay::Game,
    seats::{SeatId, TeamId},
    session::{
        Intent, Modal, Screen,
        games::duel::TableIntent,
        modes::{
            lobby::{SeatIntent, Sitter},
            phones::{HostIntent, is_for_guests},
        },
        play::Pause,
    },
};
use tungstenite::Message;

use super::{
    Handset, PATIENCE, lobby,
    seats::{in_a_kitchen, seated},
    socket::{self, SocketPhone, split},
};
use crate::support::headless::Headless;

const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

/// The whole answer, or for a socket only its start. It is empty if the connection is dropped.
fn get(address: &str, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (connect(address), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n").ok();
    stream
        .take(if headers.contains(UPGRADE) { 12 } else { u64::MAX })
        .read_to_end(&mut answer)
        .ok();
    String::from_utf8_lossy(&answer).into()
}

fn status(answer: &str) -> &str {
    answer.get(9..12).unwrap_or_default()
}

/// The match runs on, and its player is still heard.
fn assert_unnoticed(game: &mut Headless, player: &SocketPhone) {
    let before = game.frame().clock.now;
    game.hold_on(player, &[Button::Dash]);
    game.hold_on(player, &[]);
    game.frames(3);
    assert!(game.phase() == Pause::Running && game.frame().clock.now > before);
}

#[test]
fn only_the_right_secret_host_and_origin_get_in() {
    let game = lobby(&[], |_| ());
    let url = game.url();
    let (address, path) = split(&url);
    let secret = path.trim_matches('/');
    assert!(Secret::parse(secret).is_some() && secret.len() == 32);
    assert!(!lobby(&[], |_| ()).url().contains(secret));

    let (host, origin) = (format!("Host: {address}\r\n"), format!("Origin: http://{address}\r\n"));
    let page = get(address, path, &host);
    assert!(
        status(&page) == "200"
            && page.contains("default-src 'self'")
            && page.contains("no-referrer")
    );
    assert_eq!(
        status(&get(address, &format!("{path}socket"), &format!("{host}{origin}{UPGRADE}"))),
        "101"
    );

    let near = format!("/{}{}/", &secret[..31], if secret.ends_with('0') { 1 } else { 0 });
    for wrong in [
        "/".into(),
        near,
        format!("/{}/", &secret[..31]),
        format!("/0{secret}/"),
        format!("/x{path}"),
    ] {
        for end in ["", "main.js", "art/:icon%2Fcoin"] {
            assert_eq!(
                status(&get(address, &format!("{wrong}{end}"), &host)),
                "403",
                "{wrong}{end}"
            );
        }
        assert_eq!(
            status(&get(address, &format!("{wrong}socket"), &format!("{host}{origin}{UPGRADE}"))),
            "403"
        );
    }
    let port = address.split_once(':').unwrap().1;
    for name in [
        format!("rebound.invalid:{port}"),
        format!("localhost:{port}"),
        "127.0.0.1".into(),
        "127.0.0.1:1".into(),
    ] {
        let headers = format!("Host: {name}\r\nOrigin: http://{name}\r\n");
        assert_eq!(status(&get(address, path, &headers)), "403", "{name}");
        assert_eq!(
            status(&get(address, &format!("{path}socket"), &format!("{headers}{UPGRADE}"))),
            "403"
        );
    }
    assert_eq!(status(&get(address, path, "")), "403");
    let others = [
        "null".into(),
        "http://other.invalid".into(),
        format!("https://{address}"),
        format!("http://{address}.invalid"),
    ];
    for origin in
        others.map(|origin| format!("Origin: {origin}\r\n")).into_iter().chain([String::new()])
    {
        assert_eq!(
            status(&get(address, &format!("{path}socket"), &format!("{host}{origin}{UPGRADE}"))),
            "403",
            "{origin}"
        );
    }
    assert!(
        get(address, "/", &format!("{host}Accept-Language: de, pt-BR;q=0.8\r\n"))
            .contains("Este código já não serve")
    );
}

#[test]
fn a_pictures_name_is_no_path_and_a_users_drawing_goes_as_pixels() {
    let own = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- private --><rect width="9" height="9"/></svg>"#;
    let game = lobby(&[("assets/sprites/food/tomato.svg", own)], |_| ());
    let url = game.url();
    let (address, path) = split(&url);
    let art =
        |name: &str| get(address, &format!("{path}art/{name}"), &format!("Host: {address}\r\n"));
    let body = |name: &str| art(name).split_once("\r\n\r\n").unwrap().1.to_owned();
    assert!(
        art(":food%2Ftomato").contains("image/png")
            && !art(":food%2Ftomato").contains("private -->")
    );
    assert!(
        body("1C62D1ABCDEF:goose%2Fdown").contains("#ABCDEF")
            && !body(":goose%2Fdown").contains("#ABCDEF")
    );
    assert_eq!(body(":..%2F..%2Fmaps%2Fcorridor.ron"), body(":icon%2Fplaceholder"));
    assert_eq!(status(&art("1C62D1%22%3E%3Cab%3E:goose%2Fdown")), "404");
}

#[test]
fn the_list_lets_no_guest_reach_a_program_a_file_a_setting_or_the_exit() {
    let screens = [
        Screen::Workshop(None),
        Screen::Workshop(Some(Game::Duel)),
        Screen::More,
        Screen::BotCommand,
        Screen::Extras,
        Screen::Packs,
    ];
    let more = [
        Screen::Replays,
        Screen::Replay(Game::Duel),
        Screen::Profiles,
        Screen::DeckBuilder,
        Screen::DuelRules,
    ];
    let others = [
        Intent::Quit,
        Intent::Cover(Modal::Options),
        Intent::Cover(Modal::Phones),
        Intent::EditCommand(TeamId(1)),
        Intent::EnterCommand,
        Intent::SeatProgram,
        Intent::Forget(0),
        HostIntent::ChangeCode.into(),
        TableIntent::TakeOver.into(),
        SeatIntent::Press(Sitter::Person(2)).into(),
    ];
    for intent in screens.into_iter().chain(more).map(Intent::Open).chain(others) {
        assert!(!is_for_guests(intent), "{intent:?}");
    }
    assert!(is_for_guests(Intent::Open(Screen::Kitchen)));
}

#[test]
fn a_new_code_keeps_strangers_out_and_a_removed_phone_stays_out() {
    let mut game = lobby(&[], |_| ());
    let (old, phones) = (game.url(), seated(&mut game, 2));
    game.click(Intent::Cover(Modal::Phones));
    game.click(HostIntent::ChangeCode.into());
    let second = game.url();
    assert!(second != old && socket::open(&old).is_none());
    let reloaded = SocketPhone::new(&phones[0].own_url());
    game.wait_for(&reloaded, "Guest 1");
    game.until("the old tab is told", |_| phones[0].has_heard("another tab"));

    let Some(Device::Phone(unwanted)) = game.seating().person(SeatId(1)).unwrap().device else {
        unreachable!()
    };
    game.click(HostIntent::Remove(unwanted).into());
    game.until("it is sent away", |_| phones[1].state().is_closed);
    assert!(phones[1].has_heard("shown you the door"));
    assert!([phones[1].own_url(), second].iter().all(|url| socket::open(url).is_none()));
    assert_eq!(
        Vec::from_iter(game.seating().people().map(|(_, person)| person.name.to_string())),
        ["Guest 1"]
    );
}

#[test]
fn a_huge_malformed_or_flooding_client_is_dropped_and_the_match_does_not_notice() {
    let (mut game, phones) = in_a_kitchen(1);
    let huge = serde_json::to_string(&Request::Name("x".repeat(limits::MESSAGE_BYTES))).unwrap();
    let malformed = [
        "",
        "{",
        "null",
        r#"{"quit":true}"#,
        r#"{"choose":-1}"#,
        r#"{"hold":["sudo"]}"#,
        &"[".repeat(900),
        &huge,
    ];
    let messages = malformed.map(Message::text).into_iter().chain([Message::binary(vec![0; 9])]);
    let flood = vec![Message::text(r#"{"hold":[]}"#); 5_000];
    for messages in messages
        .map(|message| vec![message])
        .chain([flood, vec![Message::Ping(Vec::new().into()); 5_000]])
    {
        let client = SocketPhone::new(&game.url());
        game.wait_for(&client, "Join the feast!");
        // It keeps its heartbeat up, so that silence is not what closes it.
        messages.into_iter().for_each(|message| client.send_raw(message));
        game.stand_still_until("it is dropped", |_| client.state().is_closed);
        assert_unnoticed(&mut game, &phones[0]);
    }

    let url = game.url();
    let (address, path) = split(&url);
    let long = format!("Host: {address}\r\nCookie: {}\r\n", "x".repeat(limits::HEADER_BYTES));
    assert!(["431", ""].contains(&status(&get(address, path, &long))));
    assert_unnoticed(&mut game, &phones[0]);
}

#[test]
fn silent_connections_and_sockets_are_counted_and_closed() {
    let (mut game, phones) = in_a_kitchen(1);
    let url = game.url();
    let (address, path) = split(&url);
    let host = format!("Host: {address}\r\n");
    let mut sockets: Vec<_> = (0..limits::SOCKETS + 4).filter_map(|_| socket::open(&url)).collect();
    assert_eq!(sockets.len(), limits::SOCKETS - 1);
    let mut silent: Vec<_> = (0..limits::CONNECTIONS_EACH).map(|_| connect(address)).collect();
    assert_eq!(get(address, path, &host), "");
    assert_unnoticed(&mut game, &phones[0]);

    // The game must go on listening to its player meanwhile.
    let closing = std::thread::spawn(move || {
        silent.iter_mut().all(|stream| stream.read_to_end(&mut Vec::new()).is_ok())
            && sockets.iter_mut().all(|socket| socket.read().is_err())
    });
    game.stand_still_until("they are closed", |_| closing.is_finished());
    assert!(closing.join().unwrap());
    assert_eq!(status(&get(address, path, &host)), "200");
    assert_unnoticed(&mut game, &phones[0]);
}

#[test]
fn a_flood_of_requests_or_of_phones_meets_its_limit() {
    let mut game = lobby(&[], |_| ());
    let url = game.url();
    let phones: Vec<_> = (0..limits::PHONES).map(|_| SocketPhone::new(&url)).collect();
    phones.iter().for_each(|phone| game.wait_for(phone, "Join the feast!"));
    let extra = SocketPhone::greeting(
        &url,
        Hello { languages: vec!["zh-Hans-CN".into()], earlier_pass: None },
    );
    game.until("it is turned away", |_| extra.has_heard("太多"));

    let (address, _) = split(&url);
    assert!((0..20_000).any(|_| get(address, "/", "").is_empty()));
}

#[test]
fn a_name_stays_one_short_line_of_text() {
    let mut game = lobby(&[], |_| ());
    let phone = SocketPhone::new(&game.url());
    game.wait_for(&phone, "Join the feast!");
    phone.type_name("\u{202E}{ $x }\n\"<b>../and much more");
    game.tap_on(&phone, "I’m in!");
    game.wait_for(&phone, "{ $x } \"<b>.");
    assert!(game.shows("{ $x } \"<b>."));
}
