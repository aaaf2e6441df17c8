//! Legal decks, fitted decks, and decks on disk.

use std::fs;

use circenses::{
    content::{
        Content,
        duel::{DeckList, Flaw, Rarity, Setting},
    },
    storage::DeckStore,
};

use super::{deck, set};
use crate::support::*;

#[test]
fn a_ready_made_deck_fits_any_size_that_the_set_can_fill() {
    for (id, list) in &set().decks {
        let usual = deck(id, &set().settings);
        assert_eq!(usual.cards.len() + 1, list.size(), "only the Divine card is left out of {id}");
        assert!(
            deck(id, &set().settings.with(Setting::AllowDivine, 1))
                .cards
                .iter()
                .any(|&card| set()[card].rarity == Rarity::Divine)
        );
        for size in [1, 2, 7, 29, 31, 60, 120] {
            let fitted = deck(
                id,
                &set()
                    .settings
                    .with(Setting::DeckSize, size)
                    .with(Setting::PlacesPerPlayer, size % 7),
            );
            let (smaller, larger) = if size < 30 { (&fitted, &usual) } else { (&usual, &fitted) };
            assert!(smaller.cards.iter().all(|card| larger.cards.contains(card)), "{id} at {size}");
        }
    }
}

#[test]
fn an_illegal_deck_has_every_reason_named() {
    let card = |id| set().card(id).unwrap();
    let cards = [
        ("gossip", 3),
        ("jupiter", 1),
        ("atlantis", 1),
        ("forum", 1),
        ("scribe", 2),
        ("lictor", 1),
    ];
    let list = DeckList {
        cards: cards.map(|(id, copies)| (id.into(), copies)).into(),
        places: vec!["bar".into()],
        ..Default::default()
    };
    let flaws = list.resolve(set(), &set().settings.with(Setting::DeckSize, 6)).unwrap_err();
    let expected = [
        Flaw::Gone("atlantis".into()),
        Flaw::Misplaced(card("forum")),
        Flaw::Copies { card: card("gossip"), most: 2 },
        Flaw::Divine(card("jupiter")),
        Flaw::Size { found: 9, wanted: 6 },
        Flaw::Characters { found: 4, most: 3 },
        Flaw::Places { found: 1, wanted: 3 },
    ];
    assert_eq!(flaws, expected);
    assert!(
        DeckList::default()
            .resolve(set(), &set().settings)
            .unwrap_err()
            .contains(&Flaw::NoCharacter)
    );
}

#[test]
fn a_flagged_card_stays_out_of_decks_unless_a_setting_lets_it_in() {
    let path = "cards/characters.ron";
    let set = Content::load(files(&[(
        path,
        &edited(path, r#"id: "cutpurse","#, r#"id: "cutpurse", is_wip: true,"#),
    )]))
    .unwrap()
    .cards;
    let (cutpurse, lenient) =
        (set.card("cutpurse").unwrap(), set.settings.with(Setting::AllowFlagged, 1));
    assert!(
        !set.decks["night"]
            .fitted(&set, &set.settings)
            .resolve(&set, &set.settings)
            .unwrap()
            .cards
            .contains(&cutpurse)
    );
    assert_eq!(
        set.decks["night"].fitted(&set, &lenient).resolve(&set, &set.settings),
        Err(vec![Flaw::Flagged(cutpurse)])
    );
}

#[test]
fn a_deck_saved_in_format_1_opens() {
    let home = data_folder(&[("decks/deck-1.ron", include_str!("../../data/deck-format-1.ron"))]);
    let list = &DeckStore::open(home.path()).decks[0].list;
    assert_eq!(
        (&*list.name, list.size(), &*list.places),
        ("Les \"Oies\" 鹅", 3, &["bar".to_owned()][..])
    );
}

#[test]
fn a_name_is_only_ever_text() {
    let home = data_folder(&[]);
    let list = DeckList { name: "../../\"); \\ con: 鹅".into(), ..set().decks["night"].clone() };
    let path = DeckStore::open(home.path()).save(&list, None).unwrap();
    assert_eq!(path, home.path().join("decks/deck-1.ron"));
    assert_eq!(DeckStore::open(home.path()).decks[0].list, list);
}

#[test]
fn a_file_that_cannot_be_read_or_has_changed_is_never_overwritten() {
    let newer = "(format: 2, name: \"Later\", sideboard: [])";
    let home =
        data_folder(&[("decks/deck-1.ron", newer), ("decks/deck-2.ron", "(format: 1, name:")]);
    let mut deck_store = DeckStore::open(home.path());
    assert_eq!(deck_store.faults.len(), 2);
    assert!(deck_store.faults.iter().any(|fault| fault.message.contains("newer version")));

    let mine = deck_store.save(&set().decks["night"], None).unwrap();
    let opened = deck_store.get(&mine).cloned();
    assert_eq!(deck_store.save(&set().decks["feast"], opened.as_ref()).unwrap(), mine);
    // The file now holds another deck than the one that was opened.
    assert_ne!(deck_store.save(&set().decks["legion"], opened.as_ref()).unwrap(), mine);
    assert_eq!(deck_store.decks.len(), 2);
    assert_eq!(fs::read_to_string(home.path().join("decks/deck-1.ron")).unwrap(), newer);
}
