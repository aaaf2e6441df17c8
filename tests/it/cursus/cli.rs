//! `simulate cursus`.

use std::fs;

use serde_json::json;

use crate::{
    cli::{circenses, json_of, stderr_of},
    support::*,
};

#[test]
fn runs_repeat_whatever_the_number_of_jobs_and_their_duels_replay() {
    let data = data_folder(&[]);
    let simulate = |more: &str| {
        let report = json_of(circenses(data.path(), &format!("simulate cursus {more}")), 0);
        report["matches"].as_array().unwrap().clone()
    };
    let runs = simulate("--matches 3 --jobs 1");
    for run in &runs {
        let duels = run["duels"].as_array().unwrap();
        assert_eq!(duels[0]["base"][0], json!(100));
        assert_eq!(run["won"], json!(duels.last().unwrap()["base"][1].as_i64().unwrap() > 0));
    }
    assert_ne!(runs[0]["house"], runs[1]["house"]);
    assert_eq!(simulate("--matches 2 --jobs 2 --seed 1"), runs[1..]);

    simulate("--record films");
    let films: Vec<_> = fs::read_dir(data.path().join("films")).unwrap().collect();
    assert_eq!(films.len(), runs[0]["duels"].as_array().unwrap().len());
    for film in films {
        circenses(data.path(), "replay --verify").arg(film.unwrap().path()).assert().success();
    }
}

#[test]
fn bad_options_are_bad_usage() {
    let data = data_folder(&[]);
    for (line, cause) in [
        ("simulate cursus --house soldier", "did you mean `soldiers`?"),
        ("simulate cursus --rank 9", "from 1 to 4"),
        ("simulate cards --habits steady,wreckless", "did you mean `reckless`?"),
        ("lab parrot", "is a relic"),
    ] {
        let message = stderr_of(circenses(data.path(), line), 2);
        assert!(message.contains(cause), "{line}: {message}");
    }
}
