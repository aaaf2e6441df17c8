//! The real binary on each side, directly and through a relay alone.

use std::{
    io::{BufRead, BufReader, Read},
    net::{Ipv4Addr, SocketAddr},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use circenses::net::Invitation;
use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    cli::{circenses, stderr_of},
    support::{CORRIDOR, data_folder},
};

const PATIENCE: Duration = Duration::from_secs(120);
pub const DIRECT: &str = "--listen 127.0.0.1:0 --relay none";
/// A kitchen in which any seed gives a dish, a Festival of three short events, and duels that one blow ends.
const SHORT_GAMES: [(&str, &str); 4] = [
    ("maps/corridor.ron", CORRIDOR),
    (
        "assets/festival.ron",
        "(format: 2, lengths: {15: 3}, kitchen_seconds: 10, duel_seconds: 10, turn_seconds: 5)",
    ),
    (
        "assets/arena.ron",
        "(format: 2, spectacle: (rounds: 1, countdown_seconds: 2, reveal_seconds: 1))",
    ),
    ("cards/settings.ron", "(format: 2, base_health: 5, base_loss_per_fall: 5)"),
];

/// One machine: a process with a home of its own.
pub struct Machine {
    child: Child,
    lines: Receiver<String>,
    pub home: TempDir,
}

impl Machine {
    pub fn start(files: &[(&str, &str)], line: &str) -> Self {
        Self::start_in(&[], files, &line.split_whitespace().collect::<Vec<_>>())
    }

    /// `wrapper` is a command that runs it, such as one that enters a namespace.
    pub fn start_in(wrapper: &[&str], files: &[(&str, &str)], arguments: &[&str]) -> Self {
        let (home, words) = (
            data_folder(files),
            [wrapper, &[env!("CARGO_BIN_EXE_circenses"), "--json"], arguments].concat(),
        );
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .env("CIRCENSES_DATA", home.path())
            .env("XDG_DATA_HOME", home.path().join("user"));
        let mut child = command
            .env_remove("DISPLAY")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let ((say, lines), errors) =
            (mpsc::channel(), BufReader::new(child.stderr.take().unwrap()));
        thread::spawn(move || {
            errors.lines().map_while(Result::ok).try_for_each(|line| say.send(line))
        });
        Self { child, lines, home }
    }

    /// The next line of its standard error that has these `words`.
    pub fn says(&self, words: &str) -> String {
        let mut others = Vec::new();
        loop {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) if line.contains(words) => return line,
                Ok(line) => others.push(line),
                Err(_) => panic!("it never said `{words}`, only {others:#?}"),
            }
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.says("Invitation: ").strip_prefix("Invitation: ").unwrap().parse().unwrap()
    }

    /// What it has printed by the time that it ends well.
    pub fn scores(&mut self) -> Vec<i64> {
        let mut text = String::new();
        self.child.stdout.take().unwrap().read_to_string(&mut text).unwrap();
        assert!(
            self.child.wait().unwrap().success(),
            "{:#?}",
            self.lines.try_iter().collect::<Vec<_>>()
        );
        let report: Value = serde_json::from_str(&text).unwrap();
        serde_json::from_value(report["scores"].clone()).unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// A relay with no TLS, which lasts as long as this does.
pub struct OwnRelay {
    pub url: String,
    _running: (Server, tokio::runtime::Runtime),
}

impl OwnRelay {
    pub fn at(address: Ipv4Addr) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(SocketAddr::from((address, 0))));
        let server = runtime.block_on(Server::spawn(config)).unwrap();
        Self { url: format!("http://{}", server.http_addr().unwrap()), _running: (server, runtime) }
    }
}

/// Plays each game with two guests, all at once, and returns how the guests say that they were linked.
fn play_each_game(network: &str) -> Vec<String> {
    let games = [
        "--map corridor --seconds 35",
        "--game duel",
        "--game festival --minutes 15 --rivals none",
    ];
    let mut tables: Vec<[Machine; 3]> = Vec::new();
    for game in games {
        let host =
            Machine::start(&SHORT_GAMES, &format!("host --headless --guests 2 {game} {network}"));
        let join = format!("join {} --bot hard {network}", host.invitation());
        tables.push([host, Machine::start(&[], &join), Machine::start(&[], &join)]);
    }
    let mut links = Vec::new();
    for (machines, game) in tables.iter_mut().zip(games) {
        let [host, first, second] = machines.each_mut().map(Machine::scores);
        assert!(
            host == first && host == second && host.iter().any(|&score| score > 0),
            "{game}: {host:?}, {first:?}, {second:?}"
        );
        links.extend(machines[1..].iter().map(|guest| guest.says("Link: ")));
    }
    links
}

#[test]
fn a_kitchen_a_duel_and_a_festival_end_alike_on_every_side() {
    assert!(play_each_game(DIRECT).iter().all(|link| link.contains("direct")));
}

#[test]
fn and_so_they_do_through_a_relay_alone() {
    let relay = OwnRelay::at(Ipv4Addr::LOCALHOST);
    assert!(
        play_each_game(&format!("--listen none --relay {}", relay.url))
            .iter()
            .all(|link| link.contains("relayed"))
    );
}

#[cfg(unix)]
#[test]
fn a_program_plays_from_another_machine_and_its_guest_keeps_a_replay() {
    let mut host = Machine::start(
        &SHORT_GAMES,
        &format!("host --headless --guests 1 --map corridor --seconds 35 --rivals none {DIRECT}"),
    );
    let (invitation, bot) = (
        host.invitation().to_string(),
        format!("run:python3 '{}/bots/example.py'", env!("CARGO_MANIFEST_DIR")),
    );
    let mut guest = Machine::start_in(&[], &[], &["join", &invitation, "--bot", &bot]);
    let scores = guest.scores();
    assert!(scores == host.scores() && scores.len() == 1 && scores[0] > 0, "{scores:?}");
    let files = walkdir::WalkDir::new(guest.home.path()).into_iter().flatten();
    assert_eq!(
        files.filter(|file| file.path().extension().is_some_and(|end| end == "replay")).count(),
        1
    );
}

#[cfg(unix)]
#[test]
fn an_open_lobby_starts_for_its_first_guest_and_says_goodbye_when_it_is_stopped() {
    let host = Machine::start(&[], &format!("host --headless --seconds 1 {DIRECT}"));
    let mut guest = Machine::start(&[], &format!("join {} --bot easy", host.invitation()));
    (0..2).for_each(|_| drop(guest.says("Link: ")));
    assert!(Command::new("kill").arg(host.id().to_string()).status().unwrap().success());
    assert!(guest.child.wait().unwrap().success());
}

#[test]
fn bad_usage_is_refused_before_anything_listens() {
    let home = data_folder(&[]);
    for (line, words) in [
        ("join hello --bot easy", "begins with `circenses`"),
        ("join circensesabc --bot easy", "cut short"),
        ("host --guests 2 --listen 127.0.0.1:0", "--headless"),
        ("host --headless --listen 127.0.0.1:0 --map nowhere", "nowhere"),
        ("host --headless --listen 127.0.0.1:0 --relay example", "https://"),
        ("host --headless --listen 7531", "0.0.0.0:7531"),
    ] {
        let errors = stderr_of(circenses(home.path(), line), 2);
        assert!(errors.contains(words), "{line}: {errors}");
    }
    let errors = stderr_of(circenses(home.path(), "host --headless --listen none --relay none"), 1);
    assert!(errors.contains("no relay and no address"), "{errors}");
}

#[cfg(target_os = "linux")]
#[test]
fn settings_that_cannot_be_read_do_not_fall_back_on_a_public_relay() {
    let files = [("user/circenses/settings.ron", "(format: 1,\nrelay: \"nonee\")")];
    let mut host = Machine::start(&files, "host --headless --listen 127.0.0.1:0");
    host.says("settings.ron:2");
    assert_eq!(host.child.wait().unwrap().code(), Some(1));
}
