//! A player's whole folder from the first release, opened by the whole app.

use std::{collections::BTreeSet, fs, path::Path};

use circenses::{
    content::{CELL, Files, Keyword, Language},
    replay::Game,
    session::{
        Chosen, Intent, LiveContent, Options, Screen,
        modes::{
            duel_lobby::Decks,
            festival::{FestivalIntent, LiveFestival},
            replays::ReplayListIntent,
        },
    },
};

use crate::{
    old_folders::exported,
    support::{headless::Headless, *},
};

/// Where the first release kept each of its samples.
const SAVED: [(&str, &str); 9] = [
    ("settings.ron", "settings-format-1.ron"),
    ("decks/deck-1.ron", "deck-format-1.ron"),
    ("festivals/festival-1.ron", "festival-format-1.ron"),
    ("maps/old.ron", "map-format-1.ron"),
    ("cards/old.ron", "cards-format-1.ron"),
    ("replays/kept/match-1.replay", "kitchen-format-1.replay"),
    ("replays/recent/match-2.replay", "duel-format-1.replay"),
    ("replays/recent/match-3.replay", "classic-format-1.replay"),
    ("replays/recent/match-4.replay", "spectacle-format-1.replay"),
];

fn old_folder() -> Files {
    let edits =
        [(TUNING, "speed: 5", "speed: 7"), ("cards/characters.ron", "health: 22", "health: 44")];
    let mut files = exported(&edits, &[]);
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    for (path, sample) in SAVED {
        files.insert(path, fs::read(samples.join(sample)).unwrap());
    }
    files
}

fn open(game: &mut Headless, screen: Screen) {
    game.send(Chosen { intent: Intent::Open(screen), by: None });
    game.frames(4);
}

#[test]
fn settings_decks_festivals_replays_and_edited_content_all_open_and_none_is_rewritten() {
    let (files, home) = (old_folder(), data_folder(&[]));
    files.iter().for_each(|(path, bytes)| save(home.path(), path, bytes));
    let mut game = Headless::installed(home);

    let (live, options) = (game.get::<LiveContent>(), game.get::<Options>());
    assert_eq!((&live.faults[..], &live.warnings[..], &options.fault), (&[][..], &[][..], &None));
    assert_eq!((options.language, options.music.get()), (Some(Language::French), 30));
    let (content, cards) = (&live.content, &live.content.cards);
    assert_eq!(content.tuning.chefs.speed, 7 * CELL / 60);
    assert_eq!(cards[cards.card("raw_recruit").unwrap()].health, 44);
    assert!(cards.card("plumber").is_ok() && content.maps.contains_key("old"));
    assert!(content.maps.contains_key("pompeii"), "it gains what was added later");
    assert_eq!(game.get::<Decks>().decks[0].list.name, "Les \"Oies\" 鹅");

    let mut watched = BTreeSet::new();
    for index in 0..Game::ALL.len() {
        open(&mut game, Screen::Replays);
        game.click(ReplayListIntent::Watch(index).into());
        game.until("it plays", |game| matches!(game.screen(), Screen::Replay(_)));
        game.seconds(1.0);
        watched.insert(game.screen().game().unwrap().name());
    }
    assert_eq!(watched.len(), Game::ALL.len());
    for (path, bytes) in files.iter() {
        assert!(fs::read(game.data.path().join(path)).unwrap() == bytes, "{path} was rewritten");
    }

    open(&mut game, Screen::Title);
    game.click(FestivalIntent::Resume.into());
    let festival = &game.get::<LiveFestival>().record.festival;
    assert_eq!((game.screen(), festival.seed, festival.dishes[0].len()), (Screen::Festival, 7, 3));
}
