//! The Festival's rules and its saves, below its screens.

use std::{collections::BTreeSet, sync::Arc};

use circenses::{
    content::{Content, EventKind, Format, Keyword},
    matches::FestivalMatches,
    people::Character,
    seats::{SeatId, TeamId},
    sim::{
        duel::Player,
        festival::{Bet, Event, Festival, Next, Pairing},
        kitchen::Score,
    },
    storage::{DeckChoice, FestivalRecord, FestivalStore, SavedSeat},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    cli::{circenses, json_of},
    content::refuses,
    support::*,
};

pub const FORMAT_1: &str = include_str!("../data/festival-format-1.ron");
pub const FORMAT_2: &str = include_str!("../data/festival-format-2.ron");

fn opened(text: &str) -> FestivalRecord {
    let store = FestivalStore::open(data_folder(&[("festivals/festival-1.ron", text)]).path());
    store.latest.unwrap_or_else(|| panic!("{:?}", store.faults)).record
}

fn laurels(festival: &Festival) -> Vec<i32> {
    festival.teams().map(|team| festival.laurels(team)).collect()
}

fn begun(content: &Content, sizes: &[usize], length: u32, seed: u64) -> Festival {
    Festival::new(seed, length, SeatId::deal(sizes).unwrap(), "forum".into(), &content.festival)
}

/// Ends the present match with these `scores`, by team.
fn settle(festival: &mut Festival, content: &Content, scores: [i32; 4]) {
    match festival.next() {
        Next::Kitchen => {
            let scores = TeamId::all().map(|team| Score {
                team,
                points: scores[team.index()],
                served: 0,
                streak: 0,
            });
            festival.close_kitchen(&scores.collect::<Vec<_>>(), &Default::default(), content);
        }
        Next::Duel(pairing) => {
            let [home, away] =
                pairing.teams().map(|team| team.map_or(0, |team| scores[team.index()]));
            festival.close_duel(
                pairing,
                Some(if home >= away { Player::A } else { Player::B }),
                &[],
            );
        }
        Next::Arena => {
            let favours: Vec<_> =
                festival.seats.iter().map(|&seat| (seat, scores[seat.team().index()])).collect();
            festival.close_arena(&favours, &content.festival);
        }
        next => panic!("{next:?} is no match"),
    }
}

fn pick(festival: &mut Festival, content: &Content, id: &str) {
    let rules = content.festival.events.iter().find(|rules| rules.id == id).unwrap();
    festival.pick(Event::new(rules, Some("forum".into())), &content.festival);
}

#[test]
fn the_last_team_always_has_three_fresh_events_to_pick_from_and_the_runner_up_can_always_win() {
    let (content, mut dice) = (Content::built_in(), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut seen = BTreeSet::new();
    for seed in 0..90 {
        let sizes = [&[2, 2, 2, 2][..], &[1, 1], &[5, 3], &[3, 1, 4], &[7, 1]][seed % 5];
        let (_, length) = content.festival.lengths[seed % 3];
        let mut festival = begun(&content, sizes, length, seed as u64);
        while !festival.is_at_final() {
            let Next::Pick(picker) = festival.next() else {
                settle(&mut festival, &content, [(); 4].map(|()| dice.random_range(0..50)));
                continue;
            };
            let offers = festival.offers(&content);
            assert_eq!(Some(&festival.laurels(picker)), laurels(&festival).iter().min());
            assert_eq!(
                offers.iter().map(|event| &event.id).collect::<BTreeSet<_>>().len(),
                3,
                "{offers:?}"
            );
            assert!(offers.iter().all(|event| event.kind != festival.round().event.kind));
            let is_fresh = |event: &Event| {
                event.map.is_none()
                    || festival.rounds.iter().all(|round| round.event.map != event.map)
            };
            assert!(offers.iter().all(is_fresh));
            seen.extend(offers.iter().map(|event| event.id.clone()));
            festival.pick(offers.choose(&mut dice).unwrap().clone(), &content.festival);
            assert_eq!(festival.flaw(), None);
        }
        let (order, mut scores) = (festival.order(), [0; 4]);
        (scores[order[0].index()], scores[order[1].index()]) = (-9, 9);
        let mut upset = festival.clone();
        settle(&mut upset, &content, scores);
        assert_eq!((upset.next(), upset.rounds.len() as u32), (Next::Crowning, length));
        assert_ne!(upset.order()[0], order[0], "{:?}", laurels(&festival));
    }
    assert_eq!(seen.len(), content.festival.events.len());
    assert!(seen.iter().all(|id| content.text.contains(&format!("event-{id}-about"))));
}

#[test]
fn allies_share_a_colour_and_a_score_and_a_small_side_earns_more() {
    let content = Arc::new(Content::built_in());
    let mut festival = begun(&content, &[1, 2, 2, 1], 8, 0);
    settle(&mut festival, &content, [40, 30, 20, 10]);
    pick(&mut festival, &content, "bedfellows");
    let setup = FestivalMatches { festival: &festival, content: &content }
        .kitchen(Default::default(), Default::default())
        .unwrap();
    let sides: Vec<_> = setup.chefs.iter().map(|chef| chef.team().0).collect();
    assert_eq!((sides, setup.rules.aids.percents), (vec![0, 1, 1, 1, 1, 0], [150, 100, 100, 100]));
    settle(&mut festival, &content, [10, 99, 0, 0]);
    assert_eq!(laurels(&festival), [9, 6 + 6, 3 + 6, 0]);
}

#[test]
fn bets_pay_evens_and_never_leave_a_debt() {
    let content = Content::built_in();
    let mut festival = begun(&content, &[2; 4], 8, 0);
    settle(&mut festival, &content, [40, 30, 20, 10]);
    pick(&mut festival, &content, "challenge");
    let pairing = Pairing { home: TeamId(3), away: Some(TeamId(0)) };
    assert_eq!(festival.next(), Next::Duel(pairing));
    let bet = |seat, on, laurels| Bet { seat: SeatId(seat), on, laurels };
    let bets = [
        bet(0, Player::A, 2),
        bet(2, Player::A, 2),
        bet(3, Player::B, 1),
        bet(4, Player::B, 2),
        bet(5, Player::B, 2),
    ];
    let mut drawn = festival.clone();
    drawn.close_duel(pairing, None, &bets);
    assert_eq!(laurels(&drawn), [9 + 3, 6, 3, 3]);
    festival.close_duel(pairing, Some(Player::A), &bets);
    assert_eq!(laurels(&festival), [9, 6 + 1, 0, 7]);

    pick(&mut festival, &content, "champions");
    assert_eq!(
        TeamId::all().map(|team| festival.helmets(team, &content.festival)).collect::<Vec<_>>(),
        [0, 0, 0, 1]
    );
    let favours: Vec<_> = SeatId::all().zip([9, -30, 8, 8, 1, 1, 0, 0]).collect();
    festival.close_arena(&favours, &content.festival);
    assert_eq!(
        TeamId::all().map(|team| festival.round().pay(team)).collect::<Vec<_>>(),
        [6, 4, 2, 0]
    );
}

#[test]
fn format_1_opens_at_every_point_that_it_was_saved() {
    let record = opened(FORMAT_1);
    let (festival, ladder) = (&record.festival, Pairing { home: TeamId(0), away: Some(TeamId(1)) });
    assert_eq!(
        (laurels(festival), festival.next(), festival.seed),
        (vec![4, 2, 0], Next::Duel(ladder), 7)
    );
    assert_eq!(
        (festival.dishes[0].len(), festival.rounds[0].event.map.as_deref()),
        (3, Some("forum"))
    );
    assert_eq!((record.seats[2], record.talents[4].name()), (SavedSeat::RightHand(2), "cook"));

    let won = "duel: Some((score: 1, laurels: 2))";
    let half = opened(&FORMAT_1.replacen("duel: None", won, 2)).festival;
    assert_eq!(half.next(), Next::Duel(Pairing { home: TeamId(2), away: None }));
    let duelled = FORMAT_1.replace("duel: None", won);
    assert!(opened(&duelled).festival.is_final_next());
    let over =
        opened(&duelled.replace("arena: None", "arena: Some((score: 5, laurels: 7))")).festival;
    assert_eq!((over.next(), laurels(&over)), (Next::Crowning, vec![13, 11, 9]));
}

#[test]
fn format_2_opens() {
    let record = opened(FORMAT_2);
    let festival = &record.festival;
    assert_eq!((laurels(festival), festival.next()), (vec![0, 16, 4, 4], Next::Pick(TeamId(0))));
    assert_eq!(
        (festival.seats[5].team(), festival.round().event.format),
        (TeamId(1), Format::Challenge)
    );
    assert_eq!((&*record.people[0].name, record.people[2].character), ("Zoë", Character::Vestal));
    assert_eq!(record.decks[0], Some(DeckChoice::ReadyMade("night".into())));
}

#[test]
fn bots_play_whole_festivals_from_the_command_line() {
    let data = data_folder(&[("assets/festival.ron", "(format: 2, kitchen_seconds: 60)")]);
    let line = "simulate festival --bots normal,idle,normal --minutes 15 --matches 4";
    let [report, again] =
        [1, 2].map(|jobs| json_of(circenses(data.path(), &format!("{line} --jobs {jobs}")), 0));
    assert_eq!(report, again);
    for each in report["matches"].as_array().unwrap() {
        let laurels: Vec<i64> =
            each["laurels"].as_array().unwrap().iter().map(|own| own.as_i64().unwrap()).collect();
        let paid = EventKind::ALL
            .iter()
            .map(|kind| each["laurels_by_kind"][kind.name()].as_i64().unwrap());
        assert_eq!(paid.sum::<i64>(), laurels.iter().sum::<i64>());
        assert_eq!(Some(&laurels[each["winner"].as_u64().unwrap() as usize]), laurels.iter().max());
        assert!(
            each["winner"] != 1
                && each["leader_before_final"] != 1
                && each["events"].as_array().unwrap().len() == 4
        );
    }
}

#[test]
fn impossible_events_are_refused() {
    let file = "assets/festival.ron";
    refuses(
        file,
        "(kind: Duel, sides: Challenge)",
        "(kind: Arena, sides: Challenge)",
        "only for an event of the kind `duel`",
    );
    refuses(file, "[\"oil\",", "[\"oill\",", "did you mean `oil`?");
    refuses(file, "{15: 4,", "{15: 1,", "expected 2 to 100");
}

#[test]
fn a_built_in_event_that_other_settings_rule_out_is_left_out() {
    let library = library(&[("cards/settings.ron", "(format: 1, deck_size: 5)")]);
    let ids: Vec<_> = library.content.festival.events.iter().map(|event| &*event.id).collect();
    assert!(
        library.faults.is_empty() && ids.contains(&"straw") && !ids.contains(&"bribes"),
        "{:?}",
        library.faults
    );
}

#[test]
fn in_the_final_those_behind_get_helmets_or_of_two_teams_the_leader() {
    let content = Content::built_in();
    for (sizes, expected) in
        [(&[2, 2, 2, 2][..], (3, vec![0, 1, 2, 3])), (&[4, 4], (3, vec![1, 0]))]
    {
        let mut festival = begun(&content, sizes, 2, 0);
        settle(&mut festival, &content, [40, 30, 20, 10]);
        pick(&mut festival, &content, "games");
        let helmets = festival.teams().map(|team| festival.helmets(team, &content.festival));
        assert_eq!((festival.round().stake, helmets.collect()), expected);
    }
}
