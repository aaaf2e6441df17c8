//! Seeded mutations of real input. `FUZZ_SECONDS=600 cargo test fuzz` goes on for ten minutes a reader.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use circenses::{
    bots::BotLevel,
    content::{
        Content, Files, Language,
        document::Document,
        duel::rule::{Condition, Rule},
    },
    net::Secret,
    people::Name,
    phones::Request,
    replay::{Replay, Track},
    session::modes::workshop::{Drafts, MapDraft, WalkTimes},
    sim::kitchen::Rules,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{replays::sample_of, support::*};

const PIECES: [&str; 36] = [
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ":",
    "\"",
    "'",
    "\\",
    "/*",
    "*/",
    "//",
    "\n",
    "\r",
    "r#\"",
    "#",
    "%",
    "-",
    ".",
    "0",
    "1",
    "4",
    "99999999999999999999",
    "1e400",
    "NaN",
    "Some(",
    "None",
    "IF(",
    "：",
    "火",
    "\u{301}",
    "\u{FEFF}",
    "\\u{0}",
    " ",
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], dice: &mut Xoshiro256PlusPlus) {
    let mut span = |bytes: &[u8]| {
        let start = dice.random_range(0..=bytes.len());
        start..bytes.len().min(start + [0, 1, 1, 1, 2, 4, 12, 60].choose(dice).unwrap())
    };
    let (gone, taken) = (span(bytes), span(donor));
    let new = match dice.random_range(0..6) {
        0 => Vec::new(),
        1 => gone.clone().map(|_| dice.random()).collect(),
        2 => gone.clone().map(|_| *[0, 1, 2, 0x7F, 0x80, 0xFF].choose(dice).unwrap()).collect(),
        3 => PIECES.choose(dice).unwrap().as_bytes().into(),
        _ => donor[taken].into(),
    };
    bytes.splice(gone, new);
}

/// `read` says whether it took the input. Some of those that it took are mutated further.
fn fuzz(seeds: Vec<Vec<u8>>, rounds: u64, read: impl Fn(usize, &[u8]) -> bool) {
    let until = std::env::var("FUZZ_SECONDS")
        .ok()
        .map(|seconds| Instant::now() + Duration::from_secs(seconds.parse().unwrap()));
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(
        std::env::var("FUZZ_SEED").map_or(0, |seed| seed.parse().unwrap()),
    );
    let mut corpus: Vec<(usize, Vec<u8>)> =
        seeds.iter().cloned().enumerate().chain(seeds.iter().cloned().enumerate()).collect();
    let (mut tried, mut taken) = (0, 0);
    while until.map_or(tried < rounds, |until| Instant::now() < until) {
        let (origin, mut bytes) = corpus.choose(&mut dice).unwrap().clone();
        for _ in 0..*[1, 1, 1, 2, 4].choose(&mut dice).unwrap() {
            mutate(&mut bytes, seeds.choose(&mut dice).unwrap(), &mut dice);
        }
        let is_taken =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(origin, &bytes)));
        tried += 1;
        if is_taken.unwrap_or_else(|_| {
            panic!("input {tried}, from seed {origin}: {:.4000}", bytes.escape_ascii().to_string())
        }) {
            (corpus[seeds.len() + origin].1, taken) = (bytes, taken + 1);
        }
    }
    println!("{tried} inputs, of which {taken} were taken");
    assert!(0 < taken && taken < tried);
}

#[test]
fn the_rule_parser_takes_anything_and_what_it_reads_can_be_written_back() {
    let content = Content::built_in();
    let passives = content.cards.cards().flat_map(|(_, card)| &card.passives);
    fuzz(
        passives.map(|passive| passive.written.to_string().into()).collect(),
        20_000,
        |_, bytes| {
            let text = String::from_utf8_lossy(bytes);
            _ = Condition::parse(text.split_once("IF").map_or(&text, |(_, condition)| condition));
            match Rule::parse(&text) {
                Ok(rule) => {
                    assert!(!content.wording().rule(&rule, None).is_empty());
                    assert_eq!(Rule::parse(&rule.to_string()), Ok(rule));
                    true
                }
                Err(error) => {
                    assert!(error.span.start <= text.chars().count() && !error.message.is_empty());
                    false
                }
            }
        },
    );
}

#[test]
fn the_map_reader_takes_anything_and_what_it_reads_can_be_edited_and_played() {
    let content = Arc::new(Content::built_in());
    let base = Arc::new(circenses::content::Base::built_in().only(|_| false));
    fuzz(
        content.maps.keys().map(|id| built_in(&format!("maps/{id}.ron")).into()).collect(),
        1_500,
        |_, bytes| {
            let mut files = Files::default();
            files.insert("maps/x.ron", bytes);
            let draft = MapDraft::of(&Drafts::new(base.clone(), files), "x")
                .inspect(|draft| _ = WalkTimes::of(draft, 500));
            match content.read_map("x", bytes) {
                Ok(map) => {
                    assert_eq!(draft.unwrap().size(), map.layout.size());
                    play_out(&mut all_bots(
                        setup(&Rules::new(content.clone(), map.into()), 2, 0),
                        BotLevel::Hard,
                    ));
                    true
                }
                Err(faults) => {
                    assert!(
                        !faults.is_empty()
                            && faults.iter().all(|fault| fault.line >= 1 && fault.column >= 1)
                    );
                    Document::parse(bytes).inspect(|document| {
                        _ = document.steps_at(faults[0].line, faults[0].column)
                    });
                    false
                }
            }
        },
    );
}

/// A checksum would stop nearly every mutation of the file, so its tracks are mutated and packed again.
#[test]
fn the_replay_reader_takes_anything() {
    let content = Content::built_in();
    let replays = ["kitchen", "duel", "classic", "spectacle"]
        .into_iter()
        .flat_map(|game| [1, 2].map(|format| Replay::read(&sample_of(game, format)).unwrap()))
        .collect::<Vec<_>>();
    let seeds = replays.iter().flat_map(|replay| {
        [replay.to_bytes(), replay.film.unpack().unwrap(), replay.log.unpack().unwrap()]
    });
    fuzz(seeds.collect(), 60, |origin, bytes| {
        let mut replay = replays[origin / 3].clone();
        match origin % 3 {
            0 => Replay::from_bytes(bytes).is_ok(),
            1 => {
                replay.film = Track::pack(replay.film.version, bytes).unwrap();
                replay.open(&content).is_ok()
            }
            _ => {
                replay.log = Track::pack(replay.log.version, bytes).unwrap();
                replay.verify(&content).is_ok()
            }
        }
    });
}

#[test]
fn the_reader_of_phones_messages_takes_anything_and_what_it_reads_can_be_written_back() {
    let seeds = [
        r#"{"hello":{"languages":["pt-BR","zh-Hans"],"earlier_pass":"0123456789abcdef0123456789abcdef"}}"#,
        r#"{"hold":["up","left","grab"]}"#,
        r#"{"choose":4294967295}"#,
        r#"{"name":"Zoë <b>\ud83c\udf45"}"#,
    ];
    fuzz(seeds.map(Vec::from).into(), 50_000, |_, bytes| {
        let Some(request) = Request::read(&String::from_utf8_lossy(bytes)) else { return false };
        assert_eq!(
            serde_json::from_value::<Request>(serde_json::to_value(&request).unwrap()).unwrap(),
            request
        );
        match request {
            Request::Name(text) => assert!(Name::new(&text).chars().count() <= Name::LONGEST),
            Request::Hello(hello) => {
                Language::among(hello.languages);
                let pass = hello.earlier_pass.unwrap_or_default();
                assert!(Secret::parse(&pass).is_none_or(|secret| secret.to_string() == pass));
            }
            Request::Hold(_) | Request::Choose(_) => {}
        }
        true
    });
}
