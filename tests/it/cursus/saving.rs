//! `cursus.ron`.

use std::fs;

use circenses::{
    sim::{
        cursus::{Cursus, Gift, Occasion, Price, Stage},
        duel::Action,
    },
    storage::{CursusStore, SavedRun},
};

use super::{SAMPLE, new_run};
use crate::support::*;

fn saved(cursus: Cursus) -> Option<SavedRun> {
    Some(SavedRun { cursus, duel: None })
}

#[test]
fn format_1_opens_whole_and_survives_being_saved_again() {
    let folder = data_folder(&[("cursus.ron", SAMPLE)]);
    let mut store = CursusStore::open(folder.path());
    assert_eq!(store.fault, None);
    assert_eq!(["soldiers", "schemers", "tamers"].map(|id| store.ranks_won_by(id)), [1, 2, 0]);
    let SavedRun { cursus: run, duel } = store.run().unwrap().clone();
    assert_eq!((run.seed, &*run.house, run.rank, run.act), (7, "soldiers", 1, 1));
    assert_eq!((run.base, run.base_limit, run.coins, run.duels_won), (61, 112, 85, 4));
    assert_eq!((run.deck.len(), &*run.relics[1], &*run.path), (5, "parrot", &[0, 0][..]));
    assert_eq!(run.map[2][0].rival.as_deref(), Some("brutus"));
    let spread = run.spread().unwrap();
    assert!(spread.occasion == Occasion::Market && spread.offers[0].is_taken);
    assert_eq!(spread.offers[2].gift, Gift::Relic("sundial".into()));
    assert_eq!(spread.offers[2].price, Price::Health(12));
    let moves = duel.as_ref().unwrap();
    assert_eq!((moves.actions.len(), moves.checksum), (8, 12_345));
    assert_eq!(moves.actions[2], Action::Summon { card: 0, lane: 1 });

    let whole = SavedRun { cursus: run, duel };
    store.save(Some(whole.clone()));
    let again = CursusStore::open(folder.path());
    assert_eq!((again.run(), again.ranks_won()), (Some(&whole), 2));
}

#[test]
fn a_win_opens_the_next_rank_for_good() {
    let folder = data_folder(&[]);
    let mut store = CursusStore::open(folder.path());
    store.save(saved(Cursus { stage: Stage::Lost, ..new_run(0) }));
    assert_eq!(store.ranks_won(), 0);
    store.save(saved(Cursus { stage: Stage::Won, ..new_run(0) }));
    store.save(None);
    let store = CursusStore::open(folder.path());
    assert_eq!((store.run(), store.ranks_won(), store.fault.clone()), (None, 1, None));
}

#[test]
fn a_file_that_cannot_be_played_is_named_and_left_as_it_is() {
    for (from, to, cause) in [
        ("format: 1", "format: 2", "newer"),
        ("coins: 85", "coins: many", "cursus.ron:15:"),
        ("path: [0, 0]", "path: [0, 7]", "no run can have"),
        ("next: [0, 1]", "next: [0, 9]", "no run can have"),
        ("base: 61", "base: 0", "no run can have"),
    ] {
        let text = replaced(SAMPLE, from, to);
        let folder = data_folder(&[("cursus.ron", &text)]);
        let mut store = CursusStore::open(folder.path());
        assert_eq!(store.run(), None);
        store.save(saved(new_run(1)));
        let fault = store.fault.as_ref().unwrap().to_string();
        assert!(fault.contains(cause) && store.run().is_some(), "{fault}");
        assert_eq!(fs::read_to_string(folder.path().join("cursus.ron")).unwrap(), text);
    }
}

#[test]
fn a_second_copy_of_the_game_loses_neither_a_run_nor_a_win() {
    let folder = data_folder(&[]);
    let [mut one, mut other, mut idle] = [(); 3].map(|()| CursusStore::open(folder.path()));
    one.save(saved(new_run(1)));
    other.save(saved(Cursus { stage: Stage::Won, ..new_run(2) }));
    assert!(other.fault.unwrap().to_string().contains("another copy"));
    idle.refresh();
    assert_eq!((idle.run().cloned(), idle.ranks_won()), (saved(new_run(1)), 1));
}
