//! Seeded slips in every shipped RON file. `MISTAKES=1000 cargo test mistakes` makes every possible one.

use std::{ops::Range, sync::Arc};

use circenses::{
    bots::{BotLevel, arena::Tactic},
    content::{Content, Fault, Files, Talent},
    matches::{Contender, DuelMatch, SpectacleMatch, climb},
    sim::{
        arena::{Classic, RunnerSetup},
        cursus::Cursus,
        kitchen::{Rules, Setup},
    },
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::support::*;

/// The words of `text` outside its strings and comments that `is_wanted`, which is also shown what follows each.
fn words(text: &str, is_wanted: fn(&str, &str) -> bool) -> Vec<Range<usize>> {
    let is_in_word = |sign: char| sign.is_ascii_alphanumeric() || "_.-".contains(sign);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(sign) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = match sign {
            '/' => rest.find('\n').unwrap(),
            '"' => rest[1..].find('"').unwrap() + 2,
            _ if is_in_word(sign) => rest.find(|sign| !is_in_word(sign)).unwrap(),
            _ => sign.len_utf8(),
        };
        found.extend(
            (is_in_word(sign) && is_wanted(&rest[..length], &rest[length..]))
                .then_some(at..at + length),
        );
        at += length;
    }
    found
}

/// Calls `check` with a few of those words in each file, and a way to load the content with one of them replaced.
fn in_each_file(
    is_wanted: fn(&str, &str) -> bool,
    check: impl Fn(&str, usize, &str, &dyn Fn(&str) -> Result<Content, Vec<Fault>>),
) {
    // Drawings take most of the time of a load, so each is a blank.
    let mut plain = Files::built_in();
    for (path, _) in Files::built_in().iter().filter(|(path, _)| path.ends_with(".svg")) {
        plain.insert(path, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#);
    }
    Content::load(plain.clone()).unwrap();
    let count = std::env::var("MISTAKES").map_or(3, |count| count.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for (path, _) in plain.iter().filter(|(path, _)| path.ends_with(".ron")) {
        let text = built_in(path);
        let words = words(&text, is_wanted);
        assert!(!words.is_empty(), "{path}");
        for span in words.sample(&mut dice, count) {
            let line = text[..span.start].matches('\n').count() + 1;
            check(path, line, &text[span.clone()], &|word| {
                println!("{path}:{line}: {word}");
                let mut files = plain.clone();
                files.insert(path, [&text[..span.start], word, &text[span.end..]].concat());
                Content::load(files)
            });
        }
    }
}

#[test]
fn a_misspelt_field_is_named_at_its_line() {
    in_each_file(
        |word, rest| rest.starts_with(':') && word.starts_with(char::is_alphabetic),
        |path, line, field, load| {
            let slip = format!("{}q{}", &field[..1], &field[1..]);
            let faults = load(&slip).err().unwrap_or_default();
            let names_it = |fault: &Fault| {
                (&*fault.file, fault.line) == (path, line)
                    && fault.message.contains(&slip)
                    && fault.quote.as_ref().unwrap().source_line.contains(&slip)
            };
            assert!(faults.iter().any(names_it), "{path}:{line}: {slip}: {faults:?}");
        },
    );
}

#[test]
fn a_number_made_zero_negative_or_huge_is_refused_or_else_plays() {
    in_each_file(
        |word, _| word.parse::<f64>().is_ok(),
        |path, _, _, load| {
            for number in ["0", "-7", "100", "7200", "1000000", "99999999999999999999"] {
                match load(number) {
                    Ok(content) => play(path, Arc::new(content)),
                    Err(faults) => assert!(!faults.is_empty()),
                }
            }
        },
    );
}

/// A little of the event that the file belongs to.
fn play(path: &str, content: Arc<Content>) {
    if path.starts_with("cards/") || path.ends_with("festival.ron") {
        let set = &content.cards;
        let settings =
            if path.starts_with("cards/") { set.settings } else { content.festival.duel };
        for list in set.decks.values() {
            let deck = list.fitted(set, &settings).resolve(set, &settings).unwrap();
            let contender = Contender { deck, bot: Some(BotLevel::Random) };
            let mut duel_match =
                DuelMatch::new(set.clone(), settings, &[contender.clone(), contender], 0);
            duel_match.play_out();
            assert!(duel_match.duel.verdict().is_some());
        }
    } else if path.ends_with("cursus.ron") {
        for house in &content.cursus.houses {
            let mut run = Cursus::new(0, house, 0, &content);
            climb(&mut run, BotLevel::Random, &content, |_, _| ());
            assert!(run.is_over() && run.is_sound());
        }
    } else if path.ends_with("arena.ron") {
        let mut spectacle_match = SpectacleMatch::new(
            &content,
            Default::default(),
            &[(RunnerSetup::default(), Some(Tactic::Reader)); 4],
            0,
        );
        (0..1200).for_each(|_| spectacle_match.step(|_| Default::default()));
        assert!(spectacle_match.spectacle().runners().iter().all(|runner| runner.at.is_finite()));
        assert!(Classic::new(content.arena.classic, 0).play(Default::default()).unwrap().is_some());
    } else {
        let id = path.strip_prefix("maps/").map_or("banquet", |file| file.trim_end_matches(".ron"));
        let rules = Rules::new(content.clone(), content.maps[id].clone());
        let talents = std::array::from_fn(|seat| Talent::ALL[1 + seat % 5]);
        let levels = [BotLevel::Hard, BotLevel::Normal, BotLevel::Easy, BotLevel::Hard];
        let mut kitchen_match =
            crate::ladder::teams(Setup { talents, ..setup(&rules, 45, 0) }, levels);
        kitchen_match.play_out();
        assert_eq!(kitchen_match.frame().clock.now, 45 * 60);
    }
}
