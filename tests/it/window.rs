//! The real binary in a real window, on a virtual display with no sound card or gamepad.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::support::*;

/// Only a hang takes this long. The test follows the game's log, and never the clock.
const PATIENCE: Duration = Duration::from_secs(180);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// From anywhere on the title, since the idle mouse may have moved the cursor.
const TO_THE_WORKSHOP: &str = "Down Down Down Left Left Left Left Right Right Return Return";

struct Display {
    name: String,
    _server: Process,
}

impl Display {
    fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped());
        let mut server = Process(xvfb.spawn().expect("Xvfb is missing; scripts/test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    fn game(&self, data: &tempfile::TempDir) -> Command {
        let mut game = Command::new(env!("CARGO_BIN_EXE_circenses"));
        game.env("CIRCENSES_DATA", data.path())
            .env("XDG_DATA_HOME", data.path())
            .env("LANGUAGE", "en")
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY");
        game
    }

    fn xdotool(&self, line: &str) -> bool {
        let mut xdotool = Command::new("xdotool");
        xdotool.env("DISPLAY", &self.name).args(line.split(' ')).output().unwrap().status.success()
    }
}

struct Player {
    log: Receiver<String>,
    _game: Process,
    display: Display,
}

impl Player {
    fn open(data: &tempfile::TempDir, arguments: &[&str]) -> Self {
        let display = Display::start();
        let game = display
            .game(data)
            .args(arguments)
            .env("RUST_LOG", "warn,circenses=debug")
            .stderr(Stdio::piped())
            .spawn();
        let mut game = Process(game.unwrap());
        let (lines, log) = mpsc::channel();
        let stderr = BufReader::new(game.0.stderr.take().unwrap());
        thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });

        // A small window is quicker to draw in software.
        let give_up_at = Instant::now() + PATIENCE;
        while !display
            .xdotool("search --onlyvisible --name Circuses windowsize 640 360 windowfocus")
        {
            assert!(
                game.0.try_wait().unwrap().is_none() && Instant::now() < give_up_at,
                "no window: {:?}",
                Vec::from_iter(log.try_iter())
            );
            thread::sleep(Duration::from_millis(100));
        }
        Self { log, _game: game, display }
    }

    /// Taps `keys`, and waits for the log to say `expected`.
    fn press(&self, keys: &str, expected: &str) -> String {
        assert!(self.display.xdotool(&format!("key {keys}")));
        self.wait_for(expected)
    }

    fn wait_for(&self, expected: &str) -> String {
        self.next_with(expected, PATIENCE)
            .unwrap_or_else(|| panic!("the game never logged `{expected}`"))
    }

    fn next_with(&self, expected: &str, timeout_policy: Duration) -> Option<String> {
        let give_up_at = Instant::now() + timeout_policy;
        let lines = std::iter::from_fn(|| {
            self.log.recv_timeout(give_up_at.checked_duration_since(Instant::now())?).ok()
        });
        lines.inspect(|line| println!("{line}")).find(|line| line.contains(expected))
    }
}

#[test]
fn keys_alone_fetch_throw_cook_twice_serve_and_ask_for_a_rematch() {
    let tuning = edited(TUNING, r#"default_map: "forum""#, r#"default_map: "corridor""#);
    let tuning = replaced(&tuning, "burning: 1.5", "burning: 100");
    let recipes = built_in(RECIPES).replace("cook_seconds: 10", "cook_seconds: 2");
    let map = replaced(CORRIDOR, "match_seconds: 50", "match_seconds: 20");
    let data = data_folder(&[(TUNING, &tuning), (RECIPES, &recipes), ("maps/corridor.ron", &map)]);
    let player = Player::open(&data, &[]);

    player.press("Return Return Return", "match started on corridor");
    player.press("a e", "Took { chef: SeatId(0)");
    player.press("d f", "Landed");
    player.display.xdotool("keydown d");
    let mut tries = (0..100).map(|_| player.display.xdotool("key f"));
    assert!(tries.any(|_| player.next_with("Lit", Duration::from_millis(300)).is_some()));
    player.display.xdotool("keyup d");
    player.wait_for("Cooked");
    player.press("w e", "Took { chef: SeatId(0)");
    player.press("d e", "Emptied");
    player.press("e f", "portions: 2");
    player.wait_for("Cooked");
    player.press("e s e", "Served { chef: SeatId(0)");
    assert!(player.wait_for("match over").contains("team: TeamId(0), points: 60, served: 1"));

    player.press("Return", "match started on corridor");
    player.press("a e", "Took { chef: SeatId(0)");
}

#[test]
fn two_people_pass_the_keyboard_until_a_base_falls() {
    let data = data_folder(&[("cards/settings.ron", "(format: 1, base_health: 1, deck_size: 5)")]);
    let player = Player::open(&data, &["play", "cards", "--humans", "2"]);
    player.wait_for("duel started");
    let mut tries = (0..200).map(|_| player.display.xdotool("key Return"));
    assert!(
        tries.any(|_| player.next_with("duel over: Won", Duration::from_millis(500)).is_some())
    );
}

#[test]
fn with_no_graphics_adapter_the_game_says_so() {
    let (display, data) = (Display::start(), data_folder(&[]));
    let no_driver = data.path().join("none.json");
    let output = display
        .game(&data)
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_DRIVER_FILES", no_driver)
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        stderr.lines().last().unwrap().contains("no graphics adapter")
            && !stderr.contains("panicked"),
        "{stderr}"
    );
}

#[test]
fn edits_outlive_a_killed_game() {
    let data = data_folder(&[]);
    let player = Player::open(&data, &[]);
    player.press(TO_THE_WORKSHOP, "workshop opened");
    let drafts = data.path().join("circenses/drafts/session-1.drafts");
    // The first slider, in a window of 640 × 360.
    let mut tries =
        (0..200).map(|_| player.display.xdotool("search --name Circuses mousemove --window %1 600 106 sleep 0.3 mousedown 1 sleep 0.2 mouseup 1 sleep 0.3"));
    assert!(tries.any(|_| drafts.join("index.ron").exists()));
    drop(player);

    let player = Player::open(&data, &[]);
    player.press("Return", "workshop opened with 1 unsaved");
    let mut tries = (0..200)
        .map(|_| player.display.xdotool("keydown ctrl sleep 0.3 key s sleep 0.3 keyup ctrl"));
    assert!(tries.any(|_| data.path().join(TUNING).exists()));
    assert_ne!(std::fs::read_to_string(data.path().join(TUNING)).unwrap(), built_in(TUNING));
}
