//! `simulate cards` and `rule`.

use std::path::Path;

use serde_json::{Value, json};

use super::set;
use crate::{
    cli::{circenses, json_of, stderr_of},
    support::*,
};

fn simulate(data: &Path, options: &str) -> Vec<Value> {
    json_of(circenses(data, &format!("simulate cards {options}")), 0)["matches"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn duels_repeat_whatever_the_number_of_jobs() {
    let data = data_folder(&[]);
    let matches =
        simulate(data.path(), "--decks night,legion --bots hard,easy --matches 3 --jobs 1");
    for (seed, outcome) in matches.iter().enumerate() {
        assert_eq!((&outcome["seed"], &outcome["winner"]), (&json!(seed), &json!(0)));
        assert!(outcome["first"].as_u64().unwrap() <= 1 && outcome["turns"].as_u64().unwrap() > 5);
    }
    assert_ne!(matches[0]["checksum"], matches[1]["checksum"]);
    assert_eq!(
        simulate(
            data.path(),
            "--decks night,legion --bots hard,easy --matches 2 --jobs 2 --seed 1"
        ),
        matches[1..]
    );
}

#[test]
fn a_config_file_changes_the_duel_and_simultaneous_seats_mirror() {
    let data = data_folder(&[
        ("short.json", r#"{"turn_limit": 3, "deck_size": 12}"#),
        ("once.ron", "(resolution: simultaneous)"),
    ]);
    let short = &simulate(data.path(), "--config short.json")[0];
    assert_eq!((&short["winner"], &short["turns"]), (&json!(null), &json!(3)));

    let one = simulate(
        data.path(),
        "--config once.ron --matches 20 --decks feast,senate --bots normal,normal",
    );
    let other = simulate(
        data.path(),
        "--config once.ron --matches 20 --decks senate,feast --bots normal,normal",
    );
    for (one, other) in one.iter().zip(&other) {
        assert_eq!(one["winner"].as_u64().map(|seat| 1 - seat), other["winner"].as_u64());
        assert_eq!((&one["turns"], &one["first"]), (&other["turns"], &json!(null)));
    }
}

#[test]
fn bad_settings_are_bad_data_and_bad_options_are_bad_usage() {
    let data = data_folder(&[("bad.json", r#"{"pv_base_initial": 0}"#)]);
    for (line, code, cause) in [
        ("simulate cards --config bad.json", 1, "bad.json:1:21: `pv_base_initial`"),
        ("play cards --config bad.json", 1, "`pv_base_initial`"),
        ("simulate cards --config nowhere.ron", 1, "nowhere.ron"),
        ("simulate cards --decks nihgt,legion", 2, "did you mean `night`?"),
        ("simulate cards --decks night", 2, "two values"),
        ("simulate cards --bots easy,easy,easy", 2, "two values"),
        ("play cards --humans 3", 2, "--humans"),
    ] {
        let message = stderr_of(circenses(data.path(), line), code);
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_players_own_deck_is_played_as_it_is_or_named_with_the_reason() {
    let mine = circenses::content::duel::DeckList {
        name: "Mine".into(),
        ..set().decks["night"].fitted(set(), &set().settings)
    };
    let data =
        data_folder(&[("circenses/decks/a.ron", &mine.to_ron()), ("small.ron", "(deck_size: 20)")]);
    assert_eq!(
        simulate(data.path(), "--decks mine,legion"),
        simulate(data.path(), "--decks night,legion")
    );
    let message = stderr_of(
        circenses(data.path(), "simulate cards --decks Mine,legion --config small.ron"),
        1,
    );
    assert!(
        message.contains("“Mine” cannot be played. It has 30 cards, and needs 20."),
        "{message}"
    );
}

#[test]
fn rule_explains_a_rule_or_points_at_its_mistake() {
    let data = data_folder(&[]);
    let rule = |text: &str| {
        let mut command = circenses(data.path(), "rule");
        command.arg(text);
        command
    };
    let report = json_of(
        rule("damageModifier:tagged(FRAGILE):+20%:Plus fort:IF(healthPercentage,less,50)"),
        0,
    );
    let expected = json!({"effect": "damageModifier", "target": "tagged", "tag": "FRAGILE", "value": 20, "percent": true,
        "description": "Plus fort", "condition": {"type": "healthPercentage", "comparison": "less", "value": 50}});
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&report[field], value));
    let report = json_of(rule("healthModifier:self:-2.5:x"), 0);
    assert_eq!(
        [&report["tag"], &report["condition"], &report["value"]],
        [&json!(null), &json!(null), &json!(-2.5)]
    );
    let words = rule("healthModifier:self:5:x:IF(chance,greater,75)").output().unwrap().stdout;
    assert!(String::from_utf8(words).unwrap().starts_with("Heals 5 a turn (25% chance)."));

    for (text, column) in
        [("healthModifier:slef:5:x", 15), ("healthModifier:self:?:x", 20), ("healthModifier", 14)]
    {
        let message = stderr_of(rule(text), 1);
        let mut lines = message.lines().skip_while(|line| !line.contains(text));
        let start = lines.next().unwrap().find(text).unwrap();
        assert_eq!(lines.next().unwrap().find('^'), Some(start + column), "{message}");
        assert_eq!(json_of(rule(text), 1)["errors"][0]["column"], column + 1);
    }
}

#[test]
fn a_decks_name_may_have_a_comma() {
    let (set, settings) = (super::set(), super::set().settings);
    let mut own = set.decks["night"].fitted(set, &settings);
    own.name = "Veni, vidi".into();
    let data = data_folder(&[("circenses/decks/deck-1.ron", &own.to_ron())]);
    let play = |decks: &[&str]| {
        let mut command = circenses(data.path(), "simulate cards");
        decks.iter().for_each(|decks| _ = command.args(["--decks", decks]));
        json_of(command, 0)["matches"].clone()
    };
    assert_eq!(play(&["Veni, vidi,legion"]), play(&["night,legion"]));
    assert_eq!(play(&["legion", "veni, vidi"]), play(&["legion,night"]));
}

#[test]
fn a_duels_figures_count_casts_repeats_and_empty_decks() {
    let data = data_folder(&[("spam.ron", "(repeat_cost: 0, deck_size: 8)")]);
    let totals = |options: &str| {
        let duels = simulate(data.path(), &format!("--matches 10 {options}"));
        let count = |figure: &Value| figure.as_u64().or(figure.as_bool().map(u64::from)).unwrap();
        ["casts", "repeats", "ran_out"]
            .map(|field| duels.iter().map(|duel| count(&duel[field])).sum::<u64>())
    };
    let [casts, repeats, ran_out] = totals("");
    assert!(0 < repeats && 3 * repeats < casts && ran_out < 5);
    let [casts, repeats, ran_out] = totals("--config spam.ron --habits one_trick,one_trick");
    assert!(2 * repeats > casts && ran_out == 10);
}
