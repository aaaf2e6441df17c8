//! The binary's commands that need no window.

use std::{collections::HashSet, fs, path::Path};

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::{Value, json};

use crate::support::*;

/// The binary, in `data`, with the words of `line` as its arguments.
pub fn circenses(data: &Path, line: &str) -> Command {
    let mut command = cargo_bin_cmd!("circenses");
    command
        .current_dir(data)
        .env("CIRCENSES_DATA", data)
        .env("XDG_DATA_HOME", data)
        .args(line.split_whitespace());
    command
}

pub fn json_of(mut command: Command, exit_code: i32) -> Value {
    serde_json::from_slice(&command.arg("--json").assert().code(exit_code).get_output().stdout)
        .unwrap()
}

pub fn stderr_of(mut command: Command, exit_code: i32) -> String {
    String::from_utf8(command.assert().code(exit_code).get_output().stderr.clone()).unwrap()
}

#[test]
fn four_normal_teams_all_serve_on_classic_whatever_the_number_of_jobs() {
    let data = data_folder(&[]);
    let simulate = |more: &str| {
        let line =
            format!("simulate kitchen --map classic --bots normal,normal,normal,normal {more}");
        let report = json_of(circenses(data.path(), &line), 0);
        assert!(report["ticks_per_second"].as_f64().unwrap() > 0.0);
        report["matches"].as_array().unwrap().clone()
    };
    let matches = simulate("--matches 4 --jobs 1");
    for (seed, outcome) in matches.iter().enumerate() {
        assert_eq!((&outcome["seed"], &outcome["ticks"]), (&json!(seed), &json!(36_000)));
        let served = outcome["served"].as_array().unwrap();
        assert!(
            served.len() == 4 && served.iter().all(|count| count.as_u64().unwrap() >= 5),
            "{outcome}"
        );
        assert!(outcome["longest_stall_s"].is_number());
    }
    assert_eq!(matches.iter().map(|outcome| &outcome["checksum"]).collect::<HashSet<_>>().len(), 4);
    assert_eq!(simulate("--matches 3 --jobs 3 --seed 1"), matches[1..]);
}

#[test]
fn simulate_takes_fewer_teams_and_another_length() {
    let data = data_folder(&[]);
    let report = json_of(
        circenses(data.path(), "simulate kitchen --map forum --bots idle,random --seconds 2"),
        0,
    );
    assert_eq!(
        (&report["matches"][0]["ticks"], &report["matches"][0]["scores"]),
        (&json!(120), &json!([0, 0]))
    );
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    let data = data_folder(&[]);
    for (line, cause) in [
        ("simulate kitchen --map clasic", "did you mean `classic`?"),
        ("simulate kitchen --bots norml", "normal"),
        ("simulate kitchen --bots idle,idle,idle,idle,idle", "up to 4"),
        ("simulate kitchen --seconds 7201", "7200"),
        ("simulate kitchen --talents runner,cook", "one for each of the 4 teams"),
        ("simulate kitchen --matches 0", "--matches"),
        ("play kitchen --humans 9", "--humans"),
        ("play kitchen --map ../forum", "unknown map"),
        ("cook", "unrecognized"),
    ] {
        assert!(stderr_of(circenses(data.path(), line), 2).contains(cause), "{line}");
    }
}

#[test]
fn check_lists_the_content_with_the_data_folder_over_it() {
    let data = data_folder(&[("maps/corridor.ron", CORRIDOR)]);
    let report = json_of(circenses(data.path(), "check"), 0);
    let maps = report["maps"].as_array().unwrap();
    assert!(["classic", "corridor", "forum"].iter().all(|id| maps.contains(&json!(id))));
    let cards = report["cards"].as_object().unwrap();
    assert_eq!(cards["centurion"], json!({"type": "character", "rarity": "rare"}));
    assert_eq!(
        report["counts"],
        json!({"maps": maps.len(), "recipes": 31, "cards": cards.len(), "decks": 5})
    );
    assert_eq!(
        (&report["errors"], &report["decks"]),
        (&json!([]), &json!(["feast", "legion", "menagerie", "night", "senate"]))
    );
}

#[test]
fn a_broken_file_is_named_with_its_line_and_exits_with_1() {
    let data = data_folder(&[(TUNING, &edited(TUNING, "speed: 5", "sped: 5"))]);
    let error = json!({"file": TUNING, "line": 10, "column": 9, "message": "unknown field `sped`; did you mean `speed`?", "source_line": "        sped: 5,"});
    for line in ["check", "simulate kitchen"] {
        assert_eq!(json_of(circenses(data.path(), line), 1)["errors"], json!([error]));
    }
}

#[test]
fn a_data_folder_that_is_not_there_is_an_error() {
    let data = data_folder(&[]);
    assert!(
        stderr_of(circenses(data.path(), "--data nowhere check"), 1)
            .contains("nowhere does not exist")
    );
}

#[test]
fn export_writes_content_that_checks_and_overwrites_nothing() {
    let data = data_folder(&[("out/maps/forum.ron", CORRIDOR)]);
    let report = json_of(circenses(data.path(), "export out"), 0);
    assert_eq!(report["kept"], json!([FORUM]));
    let read = |path| fs::read_to_string(data.path().join("out").join(path)).unwrap();
    assert_eq!(
        (read(FORUM), read(RECIPES)),
        (CORRIDOR.into(), edited(RECIPES, "format: 1,", "format: 1, edition: 2,"))
    );
    circenses(data.path(), "--data out check").assert().success();
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_says_so_in_one_line() {
    let data = data_folder(&[]);
    for line in ["", "play kitchen"] {
        let mut command = circenses(data.path(), line);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        let stderr = stderr_of(command, 1);
        assert!(stderr.contains("no display") && stderr.lines().count() == 1, "{stderr}");
    }
}

#[test]
fn talents_change_a_match() {
    let data = data_folder(&[]);
    let checksum = |talents: &str| {
        let line = format!("simulate kitchen --seconds 5 --bots normal,normal {talents}");
        json_of(circenses(data.path(), &line), 0)["matches"][0]["checksum"].clone()
    };
    assert_eq!(checksum(""), checksum("--talents none,none"));
    assert_ne!(checksum(""), checksum("--talents none,runner"));
}

#[test]
fn check_shows_each_faults_line_and_marks_its_column() {
    let wide =
        edited(RECIPES, r#"(id: "flour", from: ["wheat"]"#, "(id: \"面粉\",\tfrom: [\"weat\"]");
    let long = edited(TUNING, "speed: 5,", &format!("{}speed: -5,", " ".repeat(5000)));
    let data = data_folder(&[(RECIPES, &wide), (TUNING, &long)]);
    let table =
        String::from_utf8(circenses(data.path(), "check").output().unwrap().stdout).unwrap();
    let marked = format!(
        "{0}(id: \"面粉\", from: [\"weat\"], cook_seconds: 10),\n       | {0}{1}^\n",
        " ".repeat(8),
        " ".repeat(20)
    );
    assert!(table.contains(&marked) && table.contains("speed: -5,\n"), "{table}");
    assert!(table.lines().all(|line| line.len() < 200));
    let errors = json_of(circenses(data.path(), "check"), 1)["errors"].take();
    assert!(errors[0]["source_line"].as_str().unwrap().ends_with("speed: -5,"));
}

#[test]
fn it_tells_its_version_and_writes_completions() {
    let says = |arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_circenses"))
            .args(arguments)
            .assert()
            .success()
            .get_output()
            .stdout
            .clone();
        String::from_utf8(output).unwrap()
    };
    assert_eq!(says(&["--version"]), concat!("circenses ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(
        ["bash", "zsh", "fish", "powershell"]
            .iter()
            .all(|shell| says(&["completions", shell]).contains("tournament"))
    );
}
