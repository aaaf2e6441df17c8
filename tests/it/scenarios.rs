//! Runs the rule book in `tests/scenarios/`, and tries the runner itself.

use std::path::Path;

use serde_json::json;
use walkdir::WalkDir;

use crate::{
    cli::{circenses, json_of},
    support::data_folder,
};

#[test]
fn the_rule_book_holds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scenarios");
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files: Vec<_> = entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect();
    assert!(files.len() > 40);

    let data = data_folder(&[]);
    let output = circenses(data.path(), "scenario").args(&files).output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        format!("{} passed, 0 failed\n", files.len())
    );
    assert!(output.status.success());
}

/// The first failure of a scenario with these steps, which are on its third line.
fn failure_of(steps: &str) -> String {
    let scenario =
        format!("(format: 1, room: [\"aS.\"], cases: [(\nname: \"Lunch\", steps: [\n{steps}\n])])");
    let data = data_folder(&[("lunch.ron", &scenario)]);
    let report = json_of(circenses(data.path(), "scenario lunch.ron"), 1);
    assert_eq!((&report["passed"], &report["failed"]), (&json!(0), &json!(1)));
    let failure = &report["failures"][0];
    format!("{}:{}: {}", failure["line"], failure["column"], failure["message"].as_str().unwrap())
}

#[test]
fn a_failure_says_what_was_expected_and_what_was_found_when() {
    assert_eq!(
        failure_of(r#"Hold(A, "egg"), Wait(1.5), Expect(Food(A, "beef"))"#),
        r#"3:28: Lunch: at 1.50 s (tick 90), expected Food(A, "beef"), found "egg""#
    );
}

#[test]
fn a_mistake_in_a_scenario_is_named_at_its_step() {
    for (steps, cause) in [
        ("Ligth(A, East)", "3:1: unknown word `Ligth`; did you mean `Light`?"),
        (r#"Hold(A, "eg")"#, "did you mean `egg`?"),
        ("Stop(C)", "C is not in the room"),
        (r#"Lay("egg", (7, 0))"#, "(7, 0) is outside the room"),
        ("Stand(A, (1.5, 0.5))", "no room to stand"),
        ("Stand(A, (NaN, 1e30))", "no room to stand"),
        ("Wait(-1)", "a wait is 0 to 7200 seconds"),
        ("Wait(1), UntilTick(5)", "tick 5 has passed"),
        (r#"Order("egg")"#, "`egg` is no dish"),
    ] {
        let failure = failure_of(&format!("{steps}, Expect(Over(false))"));
        assert!(failure.contains(cause), "{failure}");
    }
    assert!(failure_of("Wait(1)").contains("expects nothing"));
}

#[test]
fn a_scenario_that_cannot_be_read_fails() {
    let data = data_folder(&[]);
    assert_eq!(
        json_of(circenses(data.path(), "scenario nowhere.ron"), 1)["failures"][0]["file"],
        "nowhere.ron"
    );
}
