//! Names, and the file that keeps them.

use std::fs;

use circenses::{
    people::{Character, Name},
    storage::{Figures, MOST_PROFILES, Profile, ProfileStore},
};

use crate::support::*;

pub const PROFILES: &str = include_str!("../data/profiles-format-1.ron");

fn won(name: &str) -> Profile {
    Profile { name: Name::new(name), character: Character::Gaul, figures: Figures::game(true) }
}

#[test]
fn a_name_is_one_short_line() {
    for (typed, kept) in [
        ("  Maya \n Lee ", "Maya Lee"),
        ("Maximus Decimus", "Maximus Deci"),
        ("Aurelianus X II", "Aurelianus X"),
        ("a\u{1b}[2J\u{202e}b", "a[2Jb"),
        ("\u{200b} \u{301}", ""),
        ("😀😀😀😀😀😀😀😀😀😀😀😀😀", "😀😀😀😀😀😀😀😀😀😀😀😀"),
    ] {
        assert_eq!(&*Name::new(typed), kept);
    }
}

#[test]
fn format_1_opens_however_it_was_saved() {
    for text in [PROFILES.to_owned(), format!("\u{feff}{}", PROFILES.replace('\n', "\r\n"))] {
        let store = ProfileStore::open(data_folder(&[("profiles.ron", &text)]).path());
        let figures = Figures { games: 31, wins: 12, crowns: 2, dishes: 85, kills: 9 };
        assert_eq!(
            store.profiles[0],
            Profile { name: Name::new("Zoë"), character: Character::Goose, figures }
        );
        assert_eq!((&*store.profiles[1].name, store.profiles.len()), ("小明", 2));
    }
}

#[test]
fn two_copies_add_to_each_others_figures_and_a_name_is_never_a_path() {
    let folder = data_folder(&[("profiles.ron", PROFILES)]);
    let [mut one, mut other] = [(); 2].map(|()| ProfileStore::open(folder.path()));
    one.add(&[won("ZOË"), won("")]);
    other.add(&[won("zoë"), won("../\"{$x}),")]);
    one.forget(Name::new("小明"));

    let kept = ProfileStore::open(folder.path()).profiles;
    let summary: Vec<_> = kept.iter().map(|each| (&*each.name, each.figures.wins)).collect();
    assert_eq!(summary, [("../\"{$x}),", 1), ("zoë", 14)]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "the file and the lock");
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_left_alone() {
    let crowd = format!(
        "(format: 1, profiles: [{}])",
        "(name: \"a\", character: Lion),".repeat(MOST_PROFILES + 1)
    );
    for (text, cause) in [
        (replaced(PROFILES, "format: 1", "format: 2"), "newer version"),
        (replaced(PROFILES, "Goose", "Gose"), "profiles.ron:4:"),
        (replaced(PROFILES, "Zoë", "Zoë of the Aventine"), "at most 12 characters"),
        (crowd, "the limit is 500"),
    ] {
        let folder = data_folder(&[("profiles.ron", &text)]);
        let mut store = ProfileStore::open(folder.path());
        store.add(&[won("Maya")]);
        let fault = store.fault.unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
        assert_eq!(fs::read_to_string(folder.path().join("profiles.ron")).unwrap(), text);
    }
}

#[test]
fn at_the_limit_only_a_new_name_is_refused() {
    let entries: String = (0..MOST_PROFILES)
        .map(|number| format!("(name: \"{number}\", character: Lion),"))
        .collect();
    let folder = data_folder(&[("profiles.ron", &format!("(format: 1, profiles: [{entries}])"))]);
    let mut store = ProfileStore::open(folder.path());
    store.add(&[won("Maya"), won("7")]);
    assert!(store.fault.unwrap().message.contains("the limit is 500"));
    let kept = ProfileStore::open(folder.path()).profiles;
    assert_eq!((kept.len(), kept[0]), (MOST_PROFILES, won("7")));
}
