//! `circenses tournament`

use serde_json::{Value, json};

use crate::{cli::*, support::*};

fn tournament(line: &str) -> Value {
    let data = data_folder(&[]);
    json_of(circenses(data.path(), &format!("tournament {line}")), 0)
}

fn near(value: &Value, expected: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < 0.001
}

#[test]
fn every_pair_meets_in_every_two_corners_whatever_the_number_of_jobs() {
    let report = tournament("--bots idle,hard,idle --seconds 45 --jobs 1");
    assert_eq!(report, tournament("--bots idle,hard,idle --seconds 45 --jobs 2"));
    assert_eq!(report["matches"], 3 * 12);

    let hard = &report["entrants"][1];
    assert_eq!(
        [&hard["bot"], &hard["matches"], &hard["wins"]["mean"]],
        [&json!("hard"), &json!(24), &json!(1.0)]
    );
    // Wilson's interval for 24 of 24, and for 6 of 12.
    assert!(near(&hard["wins"]["low"], 0.862) && near(&hard["wins"]["high"], 1.0));
    let ties = &report["pairs"][1];
    assert_eq!([&ties["entrants"], &ties["matches"]], [&json!([0, 2]), &json!(12)]);
    assert!(near(&ties["ahead"]["mean"], 0.5) && near(&ties["ahead"]["low"], 0.2538));
    let [low, mean, high] =
        ["low", "mean", "high"].map(|end| hard["points"][end].as_f64().unwrap());
    assert!(0.0 < low && low < mean && mean < high);
}

#[test]
fn four_of_five_talents_meet_in_every_order() {
    let report = tournament(
        "--bots idle,idle,idle,idle,idle --talents runner,cook,lucky,none,strongman --teams 4 --seconds 1",
    );
    assert_eq!([&report["matches"], &report["entrants"][2]["matches"]], [120, 96]);
    assert_eq!(report["entrants"][2]["talent"], "lucky");
}

#[test]
fn its_table_names_a_program_that_failed() {
    let data = data_folder(&[]);
    let output =
        circenses(data.path(), "tournament --bots run:exit,idle --seconds 1").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && table.contains("1. run:exit was stopped in 12 of"),
        "{table}"
    );
}

#[test]
fn too_few_entrants_or_too_many_matches_are_bad_usage() {
    let data = data_folder(&[]);
    for (line, cause) in [
        ("--bots hard", "at least 2"),
        ("--teams 4", "at least 4"),
        ("--matches 1000000", "the limit is"),
    ] {
        assert!(
            stderr_of(circenses(data.path(), &format!("tournament {line}")), 2).contains(cause),
            "{line}"
        );
    }
}
