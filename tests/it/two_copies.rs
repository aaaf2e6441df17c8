//! Two copies of the game never undo or overwrite each other's saves.

use std::{collections::BTreeSet, env, fs, path::Path, process::Command};

use bevy::prelude::KeyCode;
use circenses::{
    content::{Language, duel::DeckList},
    input::{Button, Hand},
    replay::Replay,
    storage::{
        Crashes, DeckStore, FestivalRecord, FestivalStore, Preferences, PreferencesFile,
        ReplayStore,
    },
};

use crate::{replays::sample, support::*};

const SAVES_EACH: usize = 100;
const FESTIVAL: &str = include_str!("../data/festival-format-2.ron");

fn deck(name: String) -> DeckList {
    DeckList {
        name,
        description: String::new(),
        cards: vec![("scribe".into(), 1)],
        places: Vec::new(),
    }
}

fn festival(seed: u64) -> FestivalRecord {
    let mut record: FestivalRecord = ron::from_str(FESTIVAL).unwrap();
    record.festival.seed = seed;
    record
}

fn save_as_copy(user: &Path, copy: usize) {
    let (store, file, archive) =
        (ReplayStore::new(user), PreferencesFile::new(user), FestivalStore::open(user));
    let (mut decks, mut own) = (DeckStore::open(user), Preferences::default());
    let mut replay = Replay::read(&sample("classic")).unwrap();
    for number in (0..SAVES_EACH).map(|index| copy * SAVES_EACH + index) {
        replay.summary.length = number as u32;
        store.toggle_kept(&store.add(&replay).unwrap()).unwrap();
        decks.save(&deck(number.to_string()), None).unwrap();
        archive.save(&festival(number as u64), None).unwrap();
        Crashes::new(user).add(&number.to_string()).unwrap();
        let before = own.clone();
        own.bindings.toggle_inverted(&number.to_string(), circenses::input::Axis::Vertical);
        file.save_changes(&before, &own).unwrap();
    }
}

/// It starts itself twice, and each of those is one copy.
#[test]
fn two_hundred_saves_of_each_kind_from_two_processes_lose_none() {
    if let (Some(user), Ok(copy)) = (env::var_os("SAVE_IN"), env::var("SAVE_AS")) {
        return save_as_copy(Path::new(&user), copy.parse().unwrap());
    }
    let folder = data_folder(&[]);
    let user = folder.path();
    let copies = ["0", "1"].map(|copy| {
        let mut again = Command::new(env::current_exe().unwrap());
        again.arg("two_hundred_saves").env("SAVE_IN", user).env("SAVE_AS", copy);
        again.stdout(std::process::Stdio::null()).spawn().unwrap()
    });
    assert!(copies.map(|mut copy| copy.wait().unwrap().success()) == [true; 2]);

    let all: BTreeSet<usize> = (0..2 * SAVES_EACH).collect();
    let texts = |folder: &str, extension: &'static str| {
        let paths = fs::read_dir(user.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        let own = paths.filter(move |path| path.extension().is_some_and(|own| own == extension));
        own.map(|path| fs::read_to_string(path).unwrap())
    };
    let replays =
        ReplayStore::new(user).list().into_iter().map(|each| each.summary.unwrap().length as usize);
    let decks = DeckStore::open(user).decks.into_iter().map(|deck| deck.list.name.parse().unwrap());
    let festivals = texts("festivals", "ron")
        .map(|text| ron::from_str::<FestivalRecord>(&text).unwrap().festival.seed as usize);
    let crashes = texts("crashes", "txt").map(|text| text.parse().unwrap());
    let found: [BTreeSet<usize>; 4] =
        [replays.collect(), decks.collect(), festivals.collect(), crashes.collect()];
    assert_eq!(found, [(); 4].map(|()| all.clone()));
    let bindings = PreferencesFile::new(user).read().unwrap().bindings;
    assert!(
        all.iter()
            .all(|number| bindings
                .is_inverted(&number.to_string(), circenses::input::Axis::Vertical))
    );
}

#[test]
fn each_copy_saves_only_the_settings_that_it_changed() {
    let folder = data_folder(&[]);
    let (file, usual) = (PreferencesFile::new(folder.path()), Preferences::default());
    let save = |change: &dyn Fn(&mut Preferences)| {
        let mut own = usual.clone();
        change(&mut own);
        file.save_changes(&usual, &own).unwrap();
        file.read().unwrap()
    };
    save(&|own| own.language = Some(Language::French));
    save(&|own| own.handicaps[0].nudge(1));
    save(&|own| own.handicaps[3].nudge(-1));
    save(&|own| _ = own.bindings.bind_key(Hand::Left, Button::Grab, KeyCode::KeyR));
    let stored = save(&|own| _ = own.bindings.bind_key(Hand::Right, Button::Cook, KeyCode::KeyM));
    assert_eq!(stored.language, Some(Language::French));
    assert_eq!(stored.handicaps.map(|percent| percent.get()), [125, 100, 100, 75]);
    assert_eq!(stored.bindings.key(Hand::Left, Button::Grab), Some(KeyCode::KeyR));

    let stored = save(&|own| _ = own.bindings.bind_key(Hand::Left, Button::Item, KeyCode::KeyR));
    let keys =
        [Button::Item, Button::Grab].map(|button| stored.bindings.key(Hand::Left, button).unwrap());
    assert_eq!((keys, stored.language), ([KeyCode::KeyR, KeyCode::KeyE], Some(Language::French)));
}

#[test]
fn what_another_copy_has_changed_is_neither_replaced_nor_deleted() {
    let folder = data_folder(&[("festivals/festival-1.ron", FESTIVAL)]);
    let archive = FestivalStore::open(folder.path());
    let resumed = archive.latest.clone().unwrap();
    let [first, second] = ["forum", "baths"].map(|map| {
        let mut record = resumed.record.clone();
        record.festival.rounds[0].event.map = Some(format!("{map} again"));
        archive.save(&record, Some(&resumed)).unwrap()
    });
    archive.discard(&resumed).unwrap();
    assert!(first.path == resumed.path && second.path != first.path);
    assert!(fs::read_to_string(&first.path).unwrap().contains("forum again"));

    let mut decks = DeckStore::open(folder.path());
    decks.save(&deck("Mine".into()), None).unwrap();
    let stale = decks.decks[0].clone();
    DeckStore::open(folder.path()).save(&deck("Theirs".into()), Some(&stale)).unwrap();
    assert!(decks.delete(&stale).is_err());
    assert_eq!(decks.decks[0].list.name, "Theirs");
}
