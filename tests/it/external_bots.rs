//! Programs that play a team, well and badly.

use std::{
    fs,
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use circenses::{
    bots::external::{Program, TimeoutPolicy},
    matches::KitchenMatch,
    seats::SeatId,
    sim::kitchen::ChefCommands,
};
use serde_json::{Value, json};

use crate::{cli::*, support::*};

const EXAMPLE: &str = concat!("run:python3 '", env!("CARGO_MANIFEST_DIR"), "/bots/example.py'");
const GREETS: &str = r#"read hello; echo '{"protocol": 1}'"#;

fn simulate(data: &Path, bots: &str, more: &str) -> Vec<Value> {
    let mut command = circenses(data, &format!("simulate kitchen {more}"));
    command.args(["--bots", bots]);
    json_of(command, 0)["matches"].as_array().unwrap().clone()
}

/// A shell script against an easy team, for half a minute.
fn play_script(script: &str) -> (Value, tempfile::TempDir) {
    let data = data_folder(&[("my bot.sh", script)]);
    (simulate(data.path(), "easy,run:sh 'my bot.sh'", "--seconds 30").remove(0), data)
}

fn cause_of(script: &str) -> String {
    let (outcome, _) = play_script(script);
    assert_eq!((&outcome["ticks"], &outcome["scores"][1]), (&json!(1800), &json!(0)), "{script}");
    let failure = &outcome["failures"][0];
    assert_eq!((&failure["team"], &failure["command"]), (&json!(1), &json!("sh 'my bot.sh'")));
    failure["cause"].as_str().unwrap().to_owned()
}

/// Waits for the processes whose ids are in that file to be gone, or to be corpses that nobody has reaped.
fn assert_gone(ids: &Path) {
    let ids = fs::read_to_string(ids).unwrap();
    let is_alive = |id: &str| {
        fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    let give_up_at = Instant::now() + Duration::from_secs(30);
    assert_eq!(ids.split_whitespace().count(), 2);
    while ids.split_whitespace().any(is_alive) {
        assert!(Instant::now() < give_up_at, "{ids} still run");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn the_example_serves_dishes_and_its_matches_repeat() {
    let data = data_folder(&[]);
    for map in ["forum", "classic"] {
        let play = |jobs: u8| {
            simulate(
                data.path(),
                &format!("{EXAMPLE},random"),
                &format!("--map {map} --seconds 120 --matches 2 --jobs {jobs}"),
            )
        };
        let matches = play(1);
        for outcome in &matches {
            assert!(
                outcome["served"][0].as_u64() >= Some(1) && outcome["failures"] == json!([]),
                "{outcome}"
            );
        }
        assert_eq!(matches, play(2));
    }
}

#[test]
fn a_program_is_greeted_shown_only_what_its_chefs_see_and_told_the_end() {
    let script = format!(
        r#"printf '\357\273\277'; {GREETS}; echo "$hello" > hello; read turn; echo "$turn" > first
        printf '{{"tick": 0, "hold": 12, "commands": [{{"chef": 2, "walk": "South-West"}}]}}\r\n'
        read turn; echo "$turn" > second; echo '{{"tick": 12, "hold": 600, "commands": null}}'; read end; echo "$end" > end"#
    );
    let data = data_folder(&[("bot.sh", &script)]);
    let outcome =
        simulate(data.path(), "idle,run:sh bot.sh", "--map classic --seconds 5").remove(0);
    assert_eq!(outcome["failures"], json!([]));
    let [hello, first, second, end] = ["hello", "first", "second", "end"].map(|name| {
        serde_json::from_slice::<Value>(&fs::read(data.path().join(name)).unwrap()).unwrap()
    });

    assert_eq!(
        [&hello["protocol"], &hello["team"], &hello["chefs"]],
        [&json!(1), &json!(1), &json!([2, 3])]
    );
    assert_eq!(hello["map"]["rows"][8].as_str().unwrap()[36..41], *"TSTST");
    let flour = json!({"makes": "flour", "from": ["wheat"], "cook_ticks": 600, "points": null});
    assert!(hello["recipes"].as_array().unwrap().contains(&flour));

    let ids: Vec<_> = first["chefs"].as_array().unwrap().iter().map(|chef| &chef["id"]).collect();
    assert_eq!(ids, [2, 3]);
    assert_eq!(first["stoves"].as_array().unwrap().len(), 3);
    assert_eq!(
        [&first["chefs"][0]["cell"], &second["chefs"][0]["cell"]],
        [&json!([37, 10]), &json!([36, 11])]
    );
    assert_eq!([&second["tick"], &end["type"]], [&json!(12), &json!("end")]);
}

#[test]
fn a_program_that_misbehaves_is_stopped_and_named_with_the_cause() {
    let answers = |answer: &str| format!("{GREETS}; read turn; echo '{answer}'; cat > /dev/null");
    let command = |fields: &str| answers(&format!(r#"{{"tick": 0, "commands": [{{{fields}}}]}}"#));
    for (script, cause) in [
        ("exit 3".to_owned(), "it exited (exit status: 3)"),
        ("no-such-program 2> /dev/null".into(), "it exited (exit status: 127)"),
        (format!("{GREETS}; read turn"), "it exited (exit status: 0)"),
        ("exec cat /dev/zero".into(), "it flooded: a line passed the limit"),
        (
            format!(r#"{GREETS}; exec yes '{{"tick": 0}}'"#),
            "it flooded: it answered tick 0 more than once",
        ),
        (
            "exec yes hello".into(),
            "it talked nonsense: expected value at line 1 column 1, in `hello`",
        ),
        (r"printf '\377\033[2J\n'".into(), "in `\u{FFFD} [2J`"),
        (r#"echo '{"protocol": 2}'"#.into(), "it speaks protocol 2, and the game 1"),
        (answers(""), "each line must be one whole answer, in ``"),
        (answers("{"), "each line must be one whole answer, in `{`"),
        (answers(r#"{"tick": 7}"#), "it answered tick 7 when asked about tick 0"),
        (answers(r#"{"tick": 0, "hold": 0}"#), "`hold` is 0"),
        (answers(r#"{"tick": 0, "comands": []}"#), "unknown field `comands`"),
        (answers("thinking..."), "(print your own messages to standard error)"),
        (answers("42"), "(print your own messages to standard error)"),
        (answers(r#"{"tick": 0, "hold": 2.5}"#), "expected a whole number, found 2.5"),
        (
            command(r#""chef": 2, "walk": "up""#),
            "unknown direction `up`; expected `north`, `north_east`",
        ),
        (command(r#""chef": 0"#), "chef 0 is not its own"),
        (command(r#""chef": 2}, {"chef": 2"#), "chef 2 has two commands"),
        (
            command(r#""chef": 2, "walk": "nort""#),
            "unknown direction `nort`; did you mean `north`?",
        ),
        (command(r#""chef": 2, "action": "throw_food""#), "a throw needs a `distance`"),
    ] {
        let found = cause_of(&script);
        assert!(found.contains(cause), "{script}: {found}");
    }
}

#[test]
fn wild_numbers_do_no_harm() {
    let wild = r#"[{"chef": 2, "action": "throw_item", "distance": -1e300},
        {"chef": 3, "action": "use_item", "offset": [2147483647, -2147483648]}]"#
        .replace('\n', "");
    let script = format!(
        r#"{GREETS}; for tick in 0 600 1200; do read turn; echo '{{"tick": '$tick', "hold": 600, "commands": {wild}}}'; done"#
    );
    assert_eq!(play_script(&script).0["failures"], json!([]));
}

#[test]
fn a_program_that_hangs_is_stopped_with_all_that_it_started() {
    let data = data_folder(&[("bot.sh", "trap '' TERM HUP; sleep 600 & echo $$ $! > ids; wait")]);
    let outcome =
        simulate(data.path(), "easy,run:sh bot.sh", "--seconds 30 --bot-timeout 0.3").remove(0);
    assert!(outcome["failures"][0]["cause"].as_str().unwrap().starts_with("it hung"));
    assert_eq!(outcome["ticks"], 1800);
    assert_gone(&data.path().join("ids"));
}

#[test]
fn no_program_outlives_a_game_that_is_killed() {
    let data = data_folder(&[("bot.sh", "sleep 600 & echo $$ $! > ids.new; mv ids.new ids; wait")]);
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_circenses"))
        .args(["simulate", "kitchen", "--bots", "run:sh bot.sh"])
        .current_dir(data.path())
        .env("CIRCENSES_DATA", data.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !data.path().join("ids").exists() {
        assert_eq!(game.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    game.kill().unwrap();
    game.wait().unwrap();
    assert_gone(&data.path().join("ids"));
}

#[test]
fn in_real_time_a_late_program_misses_turns_and_then_plays_on() {
    let data = data_folder(&[]);
    let go = data.path().join("go");
    let answer = r#"{"tick": '$tick', "hold": 600, "commands": [{"chef": 0, "walk": "east"}]}"#;
    let command = format!(
        r#"{GREETS}; read turn; until [ -e '{}' ]; do sleep 0.01; done
        tick=$(echo "$turn" | sed 's/.*"tick":\([0-9]*\).*/\1/'); echo '{answer}'; cat > /dev/null"#,
        go.display()
    );
    let program = Program { command, chefs: vec![SeatId(0)], timeout: Duration::from_secs(600) };
    let mut kitchen_match = KitchenMatch::new(setup(&rules("forum", &[]), 7200, 0), Vec::new())
        .with_programs(vec![program], TimeoutPolicy::RealTime);
    let start = kitchen_match.frame().chefs[0].body.position;
    (0..100).for_each(|_| drop(kitchen_match.step(ChefCommands::default())));
    assert_eq!(
        (kitchen_match.frame().clock.now, kitchen_match.frame().chefs[0].body.position),
        (100, start)
    );

    fs::write(go, "").unwrap();
    while kitchen_match.frame().chefs[0].body.position == start {
        assert_eq!(kitchen_match.failures().next(), None);
        kitchen_match.step(ChefCommands::default());
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_comma_in_quotes_belongs_to_the_command() {
    let data = data_folder(&[]);
    let outcome = simulate(data.path(), r#"run:echo "a,b" 'c,d', Idle"#, "--seconds 1").remove(0);
    assert!(outcome["failures"][0]["cause"].as_str().unwrap().contains("in `a,b c,d`"));
    assert_eq!(outcome["scores"], json!([0, 0]));
    for (bots, cause) in
        [("run:", "needs a command"), ("run:'a,easy", "never closed"), ("hrad", "`hard`")]
    {
        assert!(
            stderr_of(circenses(data.path(), &format!("simulate kitchen --bots {bots}")), 2)
                .contains(cause)
        );
    }
}

/// Works for `$1` seconds of processor time, or sleeps for `$2`, before its answer to `$3`.
const SLOW: &str = r#"
import json, sys, time
work, sleep, slow_at = float(sys.argv[1]), float(sys.argv[2]), sys.argv[3]
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == slow_at:
        until = time.process_time() + work
        while time.process_time() < until:
            pass
        time.sleep(sleep)
    if message["type"] == "hello":
        print('{"protocol": 1}', flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"tick": message["tick"], "hold": 600.0}), flush=True)
    else:
        time.sleep(0.2)
        print("good game", flush=True)
        open("ended", "w")
"#;

fn causes(arguments: &str, more: &str) -> Vec<Value> {
    let data = data_folder(&[("slow.py", SLOW)]);
    let matches = simulate(
        data.path(),
        &format!("run:python3 slow.py {arguments}"),
        &format!("--seconds 1 {more}"),
    );
    matches.iter().map(|outcome| outcome["failures"][0]["cause"].clone()).collect()
}

#[test]
fn a_program_is_charged_only_its_own_time_however_many_run_at_once() {
    // Together they need three times the limit on every core.
    let jobs = 8 * thread::available_parallelism().unwrap().get().min(4);
    let crowded = format!("--bot-timeout 1 --matches {jobs} --jobs {jobs}");
    assert_eq!(causes("0.4 0 turn", &crowded), vec![Value::Null; jobs]);

    for arguments in ["60 0 turn", "0 60 turn"] {
        for jobs in [1, 2] {
            let found =
                causes(arguments, &format!("--bot-timeout 0.5 --matches {jobs} --jobs {jobs}"));
            assert!(
                found.iter().all(|cause| cause.as_str().unwrap().contains("for 0.5 s")),
                "{found:?}"
            );
        }
    }
}

#[test]
fn a_program_has_thirty_seconds_to_start() {
    assert_eq!(causes("0 6 hello", ""), [Value::Null]);
    assert!(causes("0 60 hello", "--bot-timeout 0.25")[0].as_str().unwrap().contains("for 1.5 s"));
}

#[test]
fn a_path_may_have_an_apostrophe_and_a_program_may_print_as_it_ends() {
    let data = data_folder(&[("o'brien/l'été.py", SLOW), ("o'brien/bot.py", SLOW)]);
    let bots = "run:python3 o'brien/bot.py 0 0 -,run:python3 o'brien/l'été.py 0 0 -,run:python3 o'brien/bot.py 0 0 -";
    let outcome = simulate(data.path(), bots, "--seconds 1").remove(0);
    assert_eq!((&outcome["failures"], &outcome["scores"]), (&json!([]), &json!([0, 0, 0])));
    assert!(data.path().join("ended").exists());
}

#[test]
fn the_example_knows_only_seven_signs_and_still_serves_on_every_party_map() {
    let data = data_folder(&[("bot.sh", r#"read hello; echo "$hello" > hello"#)]);
    for map in circenses::content::Content::built_in().lobby_maps().filter(|map| map.is_party) {
        let outcome =
            simulate(data.path(), EXAMPLE, &format!("--map {} --seconds 150 --seed 1", map.id))
                .remove(0);
        assert!(
            outcome["served"][0].as_u64() >= Some(1) && outcome["failures"] == json!([]),
            "{}: {outcome}",
            map.id
        );

        simulate(
            data.path(),
            "idle,run:sh bot.sh",
            &format!("--map {} --seconds 1 --team-size 3,5", map.id),
        );
        let hello: Value =
            serde_json::from_slice(&fs::read(data.path().join("hello")).unwrap()).unwrap();
        let rows = hello["map"]["rows"].as_array().unwrap().iter();
        assert!(
            rows.flat_map(|row| row.as_str().unwrap().chars()).all(|sign| ".#TFSB@".contains(sign))
        );
        assert_eq!([&hello["team"], &hello["chefs"]], [&json!(1), &json!([2, 3, 5, 6, 7])]);
    }
}

#[test]
fn team_sizes_that_do_not_fit_are_refused_and_the_rest_are_played() {
    let data = data_folder(&[]);
    let teams = |more: &str| {
        let command = circenses(data.path(), &format!("simulate kitchen --seconds 1 {more}"));
        json_of(command, 0)["matches"][0]["scores"].as_array().unwrap().len()
    };
    assert_eq!(
        ["", "--team-size 4", "--team-size 8", "--team-size 1,2,5"].map(teams),
        [4, 2, 1, 3]
    );
    for (more, cause) in [
        ("--bots easy,easy,easy --team-size 3", "8 seats; found 9 chefs"),
        ("--bots easy --team-size 1,2", "one for each of the 1 teams"),
    ] {
        let output = circenses(data.path(), &format!("simulate kitchen {more}")).output().unwrap();
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
