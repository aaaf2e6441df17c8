//! Replay files: making, reading, verifying and keeping them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use circenses::{
    bots::BotLevel,
    content::{Content, Talent},
    matches::KitchenMatch,
    replay::{Game, KitchenLog, Recording, Replay, ReplayError, Track},
    sim::kitchen::{ChefCommands, Setup},
    storage::{RECENT_REPLAYS, ReplayStore},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

use crate::{cli::*, support::*};

const GAMES: [&str; 4] = ["kitchen", "duel", "classic", "spectacle"];

/// Recorded in format 1. Every later version must open them.
pub fn sample(game: &str) -> PathBuf {
    sample_of(game, 1)
}

pub fn sample_of(game: &str, format: u8) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/{game}-format-{format}.replay"))
}

fn recorded(setup: Setup, level: BotLevel) -> KitchenMatch {
    let log = KitchenLog::new(&setup, Vec::new());
    all_bots(setup, level).with_log(Some(log))
}

fn replay_of(mut kitchen_match: KitchenMatch) -> Replay {
    let replay = Replay::make(&kitchen_match.take_log().unwrap(), &Content::built_in()).unwrap();
    Replay::from_bytes(&replay.to_bytes()).unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_ten_minute_film_is_small_and_shows_every_third_frame_and_every_event() {
    let rules = rules("classic", &[]);
    let mut kitchen_match =
        recorded(Setup { talents: [Talent::Lucky; 8], ..setup(&rules, 600, 1) }, BotLevel::Hard);
    let (mut frames, mut events) = (Vec::new(), Vec::new());
    while !kitchen_match.frame().clock.is_over() {
        events.extend(kitchen_match.step(ChefCommands::default()));
        frames.extend(
            kitchen_match
                .frame()
                .clock
                .now
                .is_multiple_of(33)
                .then(|| kitchen_match.frame().clone()),
        );
    }
    let replay = replay_of(kitchen_match);
    assert!(replay.to_bytes().len() < 2_000_000);
    replay.verify(&rules.content).unwrap();

    let Ok(Recording::Kitchen(film)) = replay.open(&rules.content) else { panic!() };
    for frame in frames.iter().rev() {
        assert_eq!(&film.at(frame.clock.now.into()).later, frame);
    }
    assert!(frames.iter().any(|frame| !frame.traps.is_empty()));
    assert_eq!(film.events(0.0, 36_000.0).collect::<Vec<_>>(), events);
    let between = film.at(301.0);
    assert_eq!(
        (between.earlier.clock.now, between.later.clock.now, between.blend),
        (300, 303, 1.0 / 3.0)
    );
}

#[test]
fn an_edit_in_play_is_part_of_the_replay_which_outlives_its_content() {
    let garum = edited(RECIPES, r#""wheat", "rice""#, r#""garum", "wheat", "rice""#);
    let (map, tuning) = (built_in(FORUM), edited(TUNING, "speed: 5,", "speed: 9,"));
    let before = rules("mine", &[("maps/mine.ron", &map)]);
    let after = rules("mine", &[("maps/mine.ron", &map), (RECIPES, &garum), (TUNING, &tuning)]);
    let mut kitchen_match = recorded(setup(&before, 20, 0), BotLevel::Normal);
    (0..400).for_each(|_| drop(kitchen_match.step(ChefCommands::default())));
    kitchen_match.reload(after);
    kitchen_match.play_out();
    let last = kitchen_match.frame().clone();

    let (replay, content) = (replay_of(kitchen_match), Content::built_in());
    replay.verify(&content).unwrap();
    let Ok(Recording::Kitchen(film)) = replay.open(&content) else { panic!() };
    let knows_garum = |time| film.at(time).rules.content.cookbook.find("garum").is_some();
    assert_eq!([0.0, 399.0, 402.0].map(knows_garum), [false, false, true]);
    assert_eq!(film.at(1200.0).later, last);
}

#[test]
fn simulate_records_each_match_of_each_event_and_each_verifies_under_other_content() {
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
    let card = r#"(format: 1, cards: [(id: "mine", name: "Mine", type: Character, rarity: Common, properties: (health: 9), image: "cards/mine.svg")])"#;
    let data = data_folder(&[("cards/mine.ron", card), ("cards/mine.svg", picture)]);
    let other = data_folder(&[(TUNING, "broken")]);
    for (line, game) in [
        ("kitchen --seconds 20", "kitchen"),
        ("cards", "duel"),
        ("gladiator --at 1,1", "classic"),
        ("spectacle", "spectacle"),
    ] {
        for _ in 0..2 {
            json_of(
                circenses(data.path(), &format!("simulate {line} --matches 2 --record new/{game}")),
                0,
            );
        }
        let files = files_in(&data.path().join("new").join(game));
        assert_eq!(files.len(), 2);
        for file in files {
            let mut verify = circenses(other.path(), "replay --verify");
            verify.arg(&file);
            let report = json_of(verify, 0);
            assert_eq!([&report["result"], &report["game"]], [&json!("verified"), &json!(game)]);
            Replay::read(&file).unwrap().open(&Content::built_in()).unwrap();
        }
    }
}

#[test]
fn a_simultaneous_duel_verifies_too() {
    let data = data_folder(&[("both.ron", "(resolution: simultaneous)")]);
    json_of(circenses(data.path(), "simulate cards --config both.ron --record out"), 0);
    let (replay, content) =
        (Replay::read(&files_in(&data.path().join("out"))[0]).unwrap(), Content::built_in());
    replay.verify(&content).unwrap();
    let Ok(Recording::Duel(film)) = replay.open(&content) else { panic!() };
    assert!(film.frame(film.frame_count() - 1).1.verdict().is_some());
}

/// If one of these diverges, the rules have changed, and their `RULES_VERSION` must go up.
#[test]
fn replays_of_the_first_format_still_open_and_do_not_diverge() {
    let content = Content::built_in();
    for game in GAMES {
        let replay = Replay::read(&sample(game)).unwrap();
        replay.open(&content).unwrap();
        let verdict = replay.verify(&content);
        assert!(
            matches!(verdict, Ok(()) | Err(ReplayError::OtherRules { .. })),
            "{game}: {verdict:?}"
        );
    }
}

#[test]
fn a_file_that_is_cut_or_altered_anywhere_is_refused() {
    let bytes = fs::read(sample("classic")).unwrap();
    for at in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[at] ^= 1 << (at % 8);
        assert!(
            Replay::from_bytes(&altered).is_err() && Replay::from_bytes(&bytes[..at]).is_err(),
            "at {at}"
        );
    }
    assert!(Replay::from_bytes(&[&bytes[..], b"\n"].concat()).is_err());
}

#[test]
fn each_kind_of_bad_file_has_its_own_answer_and_exits_1() {
    let data = data_folder(&[]);
    let (bytes, replay) =
        (fs::read(sample("kitchen")).unwrap(), Replay::read(&sample("kitchen")).unwrap());
    let changed = |change: &dyn Fn(&mut Replay)| {
        let mut replay = replay.clone();
        change(&mut replay);
        replay.to_bytes()
    };
    let other_checksum = |replay: &mut Replay| {
        let mut log = replay.log.unpack().unwrap();
        // The last cue is a checksum, and after it come the held commands and the count of ticks.
        let at = log.len() - 45;
        (at..log.len())
            .find(|&at| log[at..at + 5].iter().all(|byte| *byte >= 0x80))
            .map(|at| log[at + 1] ^= 1)
            .unwrap();
        replay.log = Track::pack(replay.log.version, &log).unwrap();
    };
    for (bytes, result, cause) in [
        (bytes[..bytes.len() / 2].to_vec(), "unreadable", "cut short or altered"),
        (b"(format: 1)".to_vec(), "unreadable", "not a replay"),
        (Vec::new(), "unreadable", "not a replay"),
        ([&bytes[..16], &[3], &bytes[17..]].concat(), "unreadable", "newer version"),
        (changed(&|replay| replay.film.version = 0), "unreadable", "cut short or altered"),
        (changed(&|replay| replay.film.version += 2), "unreadable", "newer version"),
        (changed(&|replay| replay.log.version = 0), "other_rules", "recorded under older rules"),
        (changed(&|replay| replay.summary.scores[0].1 += 1), "diverged", "not what its film shows"),
        (changed(&other_checksum), "diverged", "differs by tick"),
    ] {
        save(data.path(), "bad.replay", bytes);
        assert_eq!(
            json_of(circenses(data.path(), "replay bad.replay --verify"), 1)["result"],
            result
        );
        let message = stderr_of(circenses(data.path(), "replay bad.replay --verify"), 1);
        assert!(message.contains("bad.replay") && message.contains(cause), "{message}");
    }
    save(data.path(), "cut.replay", &bytes[..999]);
    assert!(stderr_of(circenses(data.path(), "replay cut.replay"), 1).contains("cut short"));

    save(data.path(), "huge.replay", &bytes);
    fs::File::options()
        .write(true)
        .open(data.path().join("huge.replay"))
        .unwrap()
        .set_len(600 << 20)
        .unwrap();
    assert!(
        stderr_of(circenses(data.path(), "replay huge.replay --verify"), 1).contains("512 MiB")
    );
}

/// A sample with a few bytes of one track changed, near its end where the match itself is, and its checksum made good.
pub fn forgery(game: &str, seed: u64, track: fn(&mut Replay) -> &mut Track) -> Replay {
    let (mut replay, mut dice) = (
        Replay::read(&sample_of(game, 1 + seed as u8 % 2)).unwrap(),
        Xoshiro256PlusPlus::seed_from_u64(seed),
    );
    let track = track(&mut replay);
    let mut bytes = track.unpack().unwrap();
    for _ in 0..dice.random_range(1..4) {
        let at = bytes.len() - dice.random_range(1..bytes.len().min(600));
        bytes[at] = if dice.random() { dice.random() } else { bytes[at].wrapping_add(9) };
    }
    *track = Track::pack(track.version, &bytes).unwrap();
    replay
}

#[test]
fn a_forged_script_never_verifies_as_another_match_and_never_panics() {
    let content = Content::built_in();
    for game in GAMES {
        let refused = (0..25).filter(|&seed| {
            forgery(game, seed, |replay| &mut replay.log).verify(&content).is_err()
        });
        assert!(refused.count() >= 5, "{game}");
        assert!(
            (0..5).any(|seed| forgery(game, seed, |replay| &mut replay.film)
                .verify(&content)
                .is_err())
        );
    }
}

#[test]
fn the_shelf_prunes_only_its_own_oldest_recent_replays() {
    let home = data_folder(&[("replays/recent/match-1.replay", "from a newer version")]);
    let (store, replay) =
        (ReplayStore::new(home.path()), Replay::read(&sample("classic")).unwrap());
    let recent = home.path().join("replays/recent");
    fs::copy(sample("duel"), recent.join("final.replay")).unwrap();
    store.add(&replay).unwrap();
    let kept = store.toggle_kept(&recent.join("match-2.replay")).unwrap();
    (0..RECENT_REPLAYS + 5).for_each(|_| _ = store.add(&replay).unwrap());

    let list = store.list();
    assert_eq!(list.len(), RECENT_REPLAYS + 3);
    assert!(
        list[0].path.ends_with("match-27.replay")
            && list[0].summary.as_ref().unwrap().game == Game::Classic
    );
    assert_eq!(
        list.iter().filter(|each| each.is_kept).map(|each| &each.path).collect::<Vec<_>>(),
        [&kept]
    );
    let is_there = |name: &str| recent.join(format!("{name}.replay")).exists();
    assert_eq!(["match-1", "final", "match-7", "match-8"].map(is_there), [true, true, false, true]);

    fs::copy(sample("duel"), recent.join("match-2.replay")).unwrap();
    store.toggle_kept(&recent.join("match-2.replay")).unwrap();
    assert_eq!(fs::read(kept).unwrap(), replay.to_bytes());
}

#[test]
fn a_replays_cards_keep_the_meaning_that_they_were_played_with() {
    let content = Content::built_in();
    let rules_of = |path: &Path| {
        let replay = Replay::read(path).unwrap();
        replay.verify(&content).unwrap();
        let Ok(Recording::Duel(film)) = replay.open(&content) else { panic!() };
        let set = film.frame(0).1.set().clone();
        set[set.card("gambler").unwrap()]
            .passives
            .iter()
            .map(|rule| (rule.test, rule.synergy.len()))
            .collect::<Vec<_>>()
    };
    use circenses::content::duel::Test::Chance;
    let first = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/duel-grammar-1.replay");
    assert_eq!(rules_of(&first), [(Some(Chance(1)), 0), (None, 1)]);

    // The game that shows it does not have this translation.
    let cards = r#"(format: 1, cards: [(id: "gambler", type: Character, rarity: Common, properties: (health: 30), spells: ["jab"],
        passive_effect: ["damageModifier:self:+50:Lucky:IF(chance,equal,90)", "synergyEffect:self:+5:Entraide:SYNERGY:SOIR,DAY"])])"#;
    let data = data_folder(&[("cards/own.ron", cards), ("assets/text/fr.ftl", "tag-night = SOIR")]);
    json_of(circenses(data.path(), "simulate cards --record out"), 0);
    assert_eq!(
        rules_of(&files_in(&data.path().join("out"))[0]),
        [(Some(Chance(90)), 0), (None, 2)]
    );
}
