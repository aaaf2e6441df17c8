//! What `simulate` prints and leaves behind when something around it goes wrong.

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{cli::*, support::*};

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_recording_that_fails_is_named_after_the_scores_and_leaves_nothing() {
    let data = data_folder(&[]);
    let (line, out) = ("simulate cards --matches 3 --record out --json", data.path().join("out"));
    circenses(data.path(), line).assert().success();
    let names = names_in(&out);
    let blocked = out.join(names.iter().find(|name| name.starts_with("duel-1-")).unwrap());
    fs::remove_file(&blocked).unwrap();
    fs::create_dir(&blocked).unwrap();

    let output = circenses(data.path(), line).assert().code(1).get_output().clone();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["matches"].as_array().unwrap().len(), 3);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("matches with no replay: 1. That of seed 1: cannot write"), "{said}");
    assert_eq!(names_in(&out).len(), 3);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_prints_the_matches_that_are_over_and_leaves_only_whole_replays() {
    let data = data_folder(&[]);
    let out = data.path().join("out");
    let mut run = Command::new(env!("CARGO_BIN_EXE_circenses"))
        .args(
            "simulate gladiator --at 1,1 --matches 1000000 --jobs 4 --record out --json".split(' '),
        )
        .current_dir(data.path())
        .env("CIRCENSES_DATA", data.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while names_in(&out).len() < 20 {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", run.id())]).status().unwrap();
    let output = run.wait_with_output().unwrap();

    assert_eq!(output.status.code(), Some(130));
    let played =
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["matches"].as_u64().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        played >= 10 && said.contains(&format!("interrupted, with {played} of 1000000")),
        "{said}"
    );
    for name in names_in(&out) {
        circenses::replay::Replay::read(&out.join(&name)).expect(&name);
        assert!(name.ends_with(".replay"));
    }
}

#[test]
fn a_reader_that_has_gone_is_no_error() {
    let data = data_folder(&[]);
    for (line, code) in
        [("completions bash", 0), ("check", 0), ("simulate kitchen --map nowhere", 2)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_circenses"));
        command.args(line.split(' ')).env("CIRCENSES_DATA", data.path());
        let status = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(code), "{line}");
    }
}
