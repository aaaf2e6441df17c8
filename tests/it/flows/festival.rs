//! Whole Festivals through the real screens.

use std::{collections::BTreeSet, fs};

use bevy::prelude::*;
use circenses::{
    replay::Game,
    seats::{SeatId, TeamId},
    session::{
        Intent, Screen,
        games::{
            duel::{DuelView, Inspectable, TableIntent},
            spectacle::SpectacleView,
        },
        modes::{
            duel_lobby::SetupIntent,
            festival::{Festival, FestivalIntent, NextEvent},
            lobby::Gathering,
        },
        play::{Seat, Seating},
    },
    sim::duel::{Player, Verdict},
    storage::{FestivalRecord, FestivalStore, SavedSeat},
};

use crate::support::{headless::Headless, *};

const SAVE: &str = "user/festivals/festival-1.ron";
const SAVED_IN_FORMAT_1: &str = include_str!("../../data/festival-format-1.ron");

/// At the title, with everything short.
fn title(files: &[(&str, &str)]) -> Headless {
    let festival = edited("assets/festival.ron", "kitchen_seconds: 240", "kitchen_seconds: 45");
    let festival = replaced(
        &replaced(&festival, "duel_seconds: 170", "duel_seconds: 12"),
        "turn_seconds: 35",
        "turn_seconds: 4",
    );
    let arena = built_in("assets/arena.ron").replace("rounds: 10", "rounds: 2");
    let mut game = Headless::title(
        &[&[("assets/festival.ron", &*festival), ("assets/arena.ron", &arena)], files].concat(),
    );
    game.set_frame_rate(10);
    game
}

/// With the keyboard in the first team, and a pad in the second.
fn gather(teams: usize) -> (Headless, Entity) {
    let mut game = title(&[]);
    let pad = game.plug_in();
    game.walk_and_choose(None, Intent::Gather(Gathering::Festival));
    game.tap(&[KeyCode::KeyE]);
    game.press(pad, &[GamepadButton::South]);
    game.app.world_mut().resource_mut::<Seating>().swap(SeatId(1), SeatId(2));
    (teams..4).for_each(|_| game.click(Intent::CycleTeams));
    game.press(pad, &[GamepadButton::South]);
    game.click(Intent::Ready);
    assert_eq!(game.screen(), Screen::Festival);
    (game, pad)
}

fn record(game: &Headless) -> &FestivalRecord {
    &game.get::<Festival>().record
}

fn on_disk(game: &Headless) -> Option<FestivalRecord> {
    FestivalStore::open(&game.data.path().join("user")).latest.map(|saved| saved.record)
}

/// From the board, through the next event, to the board. People press confirm, and so summon and cast.
fn play_event(game: &mut Headless, pad: Entity) {
    game.press(pad, &[GamepadButton::South]);
    assert_ne!(game.screen(), Screen::Festival);
    while game.screen() != Screen::Festival {
        game.tap(&[KeyCode::KeyE]);
        if game.screen() != Screen::Festival {
            game.press(pad, &[GamepadButton::South]);
        }
    }
    game.frames(2);
}

#[test]
fn two_three_and_four_teams_play_to_the_crowning() {
    for teams in 2..=4 {
        let (mut game, pad) = gather(teams);
        let seating = game.seating().filled();
        let mut events = Vec::new();
        while game.get::<Festival>().next() != NextEvent::Crowning {
            events.push(game.get::<Festival>().next());
            play_event(&mut game, pad);
            assert_eq!(
                on_disk(&game).as_ref(),
                Some(record(&game)),
                "it is saved after {events:?}"
            );
        }
        assert!(
            matches!(events[..], [NextEvent::Kitchen, NextEvent::Duel(_), .., NextEvent::Arena]),
            "{events:?}"
        );
        assert_eq!(
            (record(&game).teams.len(), &game.get::<SpectacleView>().seats),
            (teams, &seating)
        );
        assert!(
            record(&game)
                .teams
                .iter()
                .all(|standing| standing.events().iter().all(Option::is_some))
        );
        let kitchen_laurels: u32 =
            record(&game).teams.iter().map(|standing| standing.kitchen.unwrap().laurels).sum();
        assert_eq!(kitchen_laurels as usize, teams * (teams - 1));
        assert!(game.shows("Hail, "));

        game.tap(&[KeyCode::Enter]);
        assert!(
            game.screen() == Screen::Title && on_disk(&game).is_none() && !game.shows("Continue")
        );
    }
}

#[test]
fn killed_between_two_events_it_resumes_with_the_same_laurels_and_seats() {
    let (mut game, pad) = gather(4);
    play_event(&mut game, pad);
    let (before, file) =
        (record(&game).clone(), fs::read_to_string(game.data.path().join(SAVE)).unwrap());
    assert!(
        before.teams.iter().any(|standing| standing.laurels() > 0 && !standing.dishes.is_empty())
    );
    drop(game);

    let mut game = title(&[(SAVE, &file)]);
    game.walk_and_choose(None, FestivalIntent::Resume.into());
    assert!(record(&game) == &before && game.shows("Player 2: press a button"));
    let pad = game.plug_in();
    game.press(pad, &[GamepadButton::South]);
    assert!(
        game.seating().vacancy().is_none()
            && matches!(game.seating()[SeatId(2)], Seat::Person(person) if person.number == 2)
    );
    play_event(&mut game, pad);
    let files = fs::read_dir(game.data.path().join("user/festivals")).unwrap().flatten();
    assert_eq!(files.filter(|file| file.path().extension().is_some()).count(), 1);
}

#[test]
fn dishes_become_cards_hands_are_open_and_a_duel_won_gives_helmets() {
    let mut game = title(&[(SAVE, SAVED_IN_FORMAT_1)]);
    game.click(FestivalIntent::Resume.into());
    assert_eq!(
        record(&game).teams.iter().map(|standing| standing.laurels()).collect::<Vec<_>>(),
        [4, 2, 0]
    );
    game.click(FestivalIntent::GoOn.into());
    game.race_until("a team may move", |game| game.get::<DuelView>().is_viewers_move());
    let duel = game.get::<DuelView>().duel();
    let names: Vec<_> =
        duel.side(Player::A).hand.iter().map(|&card| &*duel.set()[card].name).collect();
    assert!(names.contains(&"Barbecue") && game.get::<DuelView>().curtain().is_none(), "{names:?}");

    // Nobody touches anything, so that the clock ends each turn and then the duel.
    game.race_until("time is up", |game| game.get::<DuelView>().verdict().is_some());
    let table = game.get::<DuelView>();
    assert_eq!((table.verdict(), table.duel().turn() % 2), (Some(Verdict::OutOfTurns), 0));
    assert_eq!(on_disk(&game).unwrap().teams[0].laurels(), 5);

    let mut game = title(&[(SAVE, SAVED_IN_FORMAT_1)]);
    game.click(FestivalIntent::Resume.into());
    game.click(FestivalIntent::GoOn.into());
    let loser = game.get::<DuelView>().conceder().unwrap();
    game.tap(&[KeyCode::Escape]);
    (0..2).for_each(|_| game.click(TableIntent::Concede.into()));
    game.tap(&[KeyCode::Enter]);
    assert!(
        game.get::<Festival>().standing(TeamId(2)).duel.is_some(),
        "the odd team of bots has met the emperor's"
    );
    game.click(FestivalIntent::GoOn.into());
    let helmets: Vec<_> = game
        .get::<SpectacleView>()
        .spectacle()
        .runners()
        .iter()
        .map(|runner| runner.helmets)
        .collect();
    assert_eq!(helmets[..4], if loser == Player::A { [0, 0, 1, 1] } else { [1, 1, 0, 0] });
}

/// In the saved Festival's duel, once the first team may move.
fn saved_duel(file: &str) -> Headless {
    let mut game = title(&[(SAVE, file)]);
    game.click(FestivalIntent::Resume.into());
    game.click(FestivalIntent::GoOn.into());
    game.seconds(1.5);
    game
}

#[test]
fn a_team_moves_and_concedes_for_itself_alone_and_a_sheet_stops_no_turn() {
    let mut game = saved_duel(SAVED_IN_FORMAT_1);
    let first = game.get::<DuelView>().viewer;
    let [own, rivals] =
        [first, first.rival()].map(|player| [KeyCode::KeyQ, KeyCode::Slash][player.index()]);
    game.tap(&[rivals]);
    assert_eq!(game.get::<DuelView>().duel().actor(), Some(first));
    game.tap(&[own]);
    game.click(TableIntent::Inspect(Inspectable::Log).into());
    game.seconds(2.0);
    assert!(game.get::<DuelView>().inspected.is_some() && game.get::<DuelView>().is_viewers_move());

    let (down, confirm) =
        [(KeyCode::KeyS, KeyCode::KeyE), (KeyCode::ArrowDown, KeyCode::Comma)][first.index()];
    game.tap(&[KeyCode::Escape, KeyCode::Escape, down, confirm, confirm]);
    assert_eq!(game.get::<DuelView>().verdict(), Some(Verdict::Conceded { winner: first.rival() }));
}

#[test]
fn a_duel_waits_for_a_missing_pad_until_a_bot_takes_its_seat_for_good() {
    let mut game = saved_duel(&replaced(SAVED_IN_FORMAT_1, "RightHand(2)", "Pad(2)"));
    let clock = |game: &Headless| game.get::<DuelView>().team_play.as_ref().unwrap().seconds_left;
    let before = clock(&game);
    game.seconds(1.0);
    assert!(clock(&game) == before && game.shows("Player 2"));

    game.tap(&[KeyCode::Enter]);
    assert!(game.get::<DuelView>().bot(Player::B).is_some());
    game.race_until("the duel is over", |game| game.get::<DuelView>().verdict().is_some());
    assert_eq!(on_disk(&game).unwrap().seats[2], SavedSeat::EasyBot);
}

#[test]
fn a_damaged_save_is_reported_and_left_untouched() {
    for (damaged, cause) in [
        (SAVED_IN_FORMAT_1[..300].to_owned(), "festival-1.ron:"),
        (replaced(SAVED_IN_FORMAT_1, "format: 1", "format: 9"), "newer version"),
        (replaced(SAVED_IN_FORMAT_1, "team: (2)", "team: (7)"), "not those of its seats"),
        (
            replaced(SAVED_IN_FORMAT_1, "arena: None", "arena: Some((score: 1, laurels: 1))"),
            "out of order",
        ),
    ] {
        let mut game = title(&[(SAVE, &damaged)]);
        assert!(game.shows(cause) && !game.shows("Continue"), "{cause}");
        if cause == "newer version" {
            game.click(Intent::Gather(Gathering::Festival));
            game.tap(&[KeyCode::Enter; 3]);
            game.race_until("the kitchen closes", |game| game.screen() == Screen::Results);
            assert!(on_disk(&game).is_some());
        }
        assert_eq!(fs::read_to_string(game.data.path().join(SAVE)).unwrap(), damaged);
    }
}

#[test]
fn going_round_the_three_events_ten_times_leaves_no_entity_behind() {
    let mut game = title(&[]);
    let mut counts = Vec::new();
    for _ in 0..=10 {
        let routes: [&[Intent]; 4] = [
            &[Intent::Gather(Gathering::Kitchen), Intent::Join, Intent::Ready],
            &[Intent::Open(Screen::DuelRules), SetupIntent::Start.into()],
            &[Intent::Open(Screen::Arena), Intent::Open(Screen::Classic)],
            &[
                Intent::Open(Screen::Arena),
                Intent::Gather(Gathering::Spectacle),
                Intent::Join,
                Intent::Ready,
            ],
        ];
        for route in routes {
            route.iter().for_each(|&intent| game.click(intent));
            game.seconds(1.0);
            game.tap(&[KeyCode::Escape, KeyCode::ArrowDown]);
            game.click(Intent::Open(Screen::Title));
        }
        // The bots' match behind the title is another each time.
        game.click(Intent::Open(Screen::LessonMenu));
        counts.push(game.app.world().entities().count_spawned());
        game.click(Intent::Open(Screen::Title));
    }
    // The first time round makes the resources, which are entities too.
    assert_eq!(counts, [counts[0]; 11]);
}

#[test]
fn each_event_leaves_a_replay_that_verifies() {
    let (mut game, pad) = gather(3);
    while game.get::<Festival>().next() != NextEvent::Crowning {
        play_event(&mut game, pad);
    }
    let games: BTreeSet<_> =
        super::replays::saved(&mut game).iter().map(|replay| replay.summary.game).collect();
    assert_eq!(games, [Game::Kitchen, Game::Duel, Game::Spectacle].into());
}

#[test]
fn the_clock_shows_whatever_is_held_or_open() {
    let mut game = saved_duel(SAVED_IN_FORMAT_1);
    let shows_clock = |game: &Headless| {
        game.words().iter().any(|words| words.contains(" s · ") && words.ends_with("left"))
    };
    let duel = game.get::<DuelView>().duel();
    let mut cards = (0..duel.side(game.get::<DuelView>().viewer).hand.len())
        .map(circenses::session::games::duel::MoveSource::Card);
    let character = cards.find(|card| card.takes_lane(duel) && card.check(duel).is_ok()).unwrap();
    game.click(TableIntent::Use(character).into());
    assert!(game.shows("Cancel") && shows_clock(&game));
    game.click(TableIntent::Cancel.into());
    game.click(TableIntent::Inspect(Inspectable::Log).into());
    assert!(shows_clock(&game));
}

#[test]
fn the_verdict_and_the_list_of_replays_say_how_level_bases_were_decided() {
    use circenses::{
        session::{Chosen, modes::replays::ReplayList},
        sim::duel::Action,
    };
    for is_conceded in [true, false] {
        let mut game = saved_duel(SAVED_IN_FORMAT_1);
        let first = game.get::<DuelView>().viewer;
        if is_conceded {
            game.tap(&[KeyCode::Escape]);
            (0..2).for_each(|_| game.click(TableIntent::Concede.into()));
        } else {
            let actions = game.get::<DuelView>().duel().legal_actions();
            let summon =
                *actions.iter().find(|action| matches!(action, Action::Summon { .. })).unwrap();
            game.send(Chosen { intent: TableIntent::Act(summon).into(), by: None });
            game.race_until("time is up", |game| game.get::<DuelView>().verdict().is_some());
            assert!(
                game.shows("the healthier characters win") && game.shows("Characters’ health: 0")
            );
        }
        for screen in [Screen::Title, Screen::Replays] {
            game.send(Chosen { intent: Intent::Open(screen), by: None });
            game.frames(3);
        }
        let how = if is_conceded { "Conceded" } else { "Level bases. Characters’ health: " };
        game.until("the verdict was read", |game| game.shows(how));
        let browser = game.get::<ReplayList>();
        let winner = browser.ending(&browser.on_page()[0]).unwrap().verdict.winner();
        assert_eq!(winner, Some(if is_conceded { first.rival() } else { first }));
    }
}
