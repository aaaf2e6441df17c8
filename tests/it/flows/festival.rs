//! Whole Festivals through the real screens.

use std::{collections::BTreeSet, fs};

use bevy::prelude::*;
use circenses::{
    content::{EventKind, Format},
    input::{Device, Hand},
    replay::Game,
    seats::{SeatId, TeamId},
    session::{
        Intent, Screen,
        games::{
            duel::{DuelView, Inspectable, TableIntent},
            spectacle::SpectacleView,
        },
        modes::{
            festival::{FestivalIntent, LiveFestival},
            lobby::Gathering,
        },
        play::Seating,
    },
    sim::{
        duel::{Player, Verdict},
        festival::Next,
    },
    storage::{DeckChoice, FestivalRecord, FestivalStore, SavedSeat},
};

use crate::{
    festival::{FORMAT_1 as SAVED_IN_FORMAT_1, FORMAT_2},
    support::{headless::Headless, *},
};

const SAVE: &str = "user/festivals/festival-1.ron";

/// At the title, with everything short. `FULL_FESTIVAL=1` keeps the real lengths.
fn title(files: &[(&str, &str)]) -> Headless {
    let short = [
        (
            "assets/festival.ron",
            "(format: 2, kitchen_seconds: 20, duel_seconds: 12, turn_seconds: 4)",
        ),
        ("assets/arena.ron", "(format: 2, spectacle: (rounds: 2))"),
    ];
    let short = if std::env::var_os("FULL_FESTIVAL").is_some() { &[] } else { &short[..] };
    let mut game = Headless::title(&[short, files].concat());
    game.set_frame_rate(8);
    game
}

/// The keyboard's halves and then pads join, as many as there are `teams`, which say each one's.
fn gather(teams: &[u8]) -> Headless {
    let mut game = title(&[]);
    game.walk_and_choose(None, Intent::Gather(Gathering::Festival));
    let hands = [Hand::Left, Hand::Right].map(Device::Keyboard).into_iter().take(teams.len() / 2);
    let mut devices: Vec<Device> = hands.collect();
    devices.resize_with(teams.len(), || Device::Pad(game.plug_in()));
    devices.iter().for_each(|&device| confirm(&mut game, device));
    for (seat, &team) in SeatId::all().zip(teams) {
        game.app.world_mut().resource_mut::<Seating>().set_team(seat, TeamId(team));
    }
    devices.iter().for_each(|&device| confirm(&mut game, device));
    assert_eq!(game.screen(), Screen::Festival);
    game
}

pub(super) fn confirm(game: &mut Headless, device: Device) {
    match device {
        Device::Keyboard(Hand::Left) => game.tap(&[KeyCode::KeyE]),
        Device::Keyboard(Hand::Right) => game.tap(&[KeyCode::Comma]),
        Device::Pad(pad) => game.press(pad, &[GamepadButton::South]),
        Device::Phone(_) | Device::Remote(_) => {
            unreachable!("these Festivals are by keys and pads")
        }
    }
}

fn devices(game: &Headless) -> Vec<Device> {
    game.seating().people().filter_map(|(_, person)| person.device).collect()
}

fn record(game: &Headless) -> &FestivalRecord {
    &game.get::<LiveFestival>().record
}

fn next(game: &Headless) -> Next {
    record(game).festival.next()
}

fn on_disk(game: &Headless) -> Option<FestivalRecord> {
    FestivalStore::open(&game.data.path().join("user")).latest.map(|saved| saved.record)
}

/// Picks an event if one is to be picked, and begins its next match.
fn begin_match(game: &mut Headless) {
    game.seconds(1.0);
    if let Next::Pick(team) = next(game) {
        let picker = game.seating().people_of(team).find_map(|(_, person)| person.device).unwrap();
        confirm(game, picker);
        confirm(game, picker);
        assert_eq!(game.screen(), Screen::Festival, "a second press does not skip the card");
        game.seconds(1.0);
    }
    confirm(game, devices(game)[0]);
    assert!(game.screen().game().is_some());
}

/// Everybody presses confirm until the board is back, and so they summon, cast and shove.
fn finish_match(game: &mut Headless) {
    for device in devices(game).into_iter().cycle() {
        confirm(game, device);
        if game.screen() == Screen::Festival {
            return game.frames(2);
        }
    }
}

/// Another run of the game, with nothing but the save, in which the pads have taken their seats again.
fn killed_and_resumed(game: Headless) -> Headless {
    let (file, people) =
        (fs::read_to_string(game.data.path().join(SAVE)).unwrap(), devices(&game).len());
    drop(game);
    let mut game = title(&[(SAVE, &file)]);
    game.walk_and_choose(None, FestivalIntent::Resume.into());
    while game.seating().vacancy().is_some() {
        assert!(game.shows("press a button on a free gamepad"));
        let pad = game.plug_in();
        game.press(pad, &[GamepadButton::South]);
    }
    assert_eq!(devices(&game).len(), people);
    game
}

fn thirty_minutes(teams: &[u8]) {
    let (mut game, mut seconds) = (gather(teams), 0.0);
    let (seats, people) = (game.seating().filled(), game.seating().participants());
    while next(&game) != Next::Crowning {
        begin_match(&mut game);
        let before = record(&game).clone();
        game = killed_and_resumed(game);
        assert_eq!(
            (record(&game), &game.seating().filled(), &game.seating().participants()),
            (&before, &seats, &people)
        );
        begin_match(&mut game);
        finish_match(&mut game);
        assert_eq!(on_disk(&game).as_ref(), Some(record(&game)));
        seconds += game.get::<Time<Real>>().elapsed_secs();
    }
    let festival = &record(&game).festival;
    let kinds: BTreeSet<_> = festival.rounds.iter().map(|round| round.event.kind).collect();
    println!("{} people played for {:.1} minutes", teams.len(), seconds / 60.0);
    assert_eq!(
        (festival.rounds.len(), kinds.len(), festival.round().event.kind),
        (8, 3, EventKind::Arena)
    );
    assert!(game.shows("Hail, ") && game.get::<SpectacleView>().seats == seats);
    for (seat, person) in game.seating().people() {
        assert_eq!(person.wins, u32::from(festival.ranking().contains(&(1, seat.team()))));
    }
    game.click(Intent::Open(Screen::Title));
    assert!(on_disk(&game).is_none() && !game.shows("Continue"));
}

#[test]
fn two_people_play_thirty_minutes_and_resume_after_a_kill_at_each_event() {
    thirty_minutes(&[0, 1]);
}

#[test]
fn five_people_play_thirty_minutes_and_resume_after_a_kill_at_each_event() {
    thirty_minutes(&[0, 0, 0, 1, 1]);
}

#[test]
fn eight_people_play_thirty_minutes_and_resume_after_a_kill_at_each_event() {
    thirty_minutes(&[0, 0, 1, 1, 2, 2, 3, 3]);
}

fn resumed(file: &str) -> (Headless, Entity) {
    let mut game = title(&[(SAVE, file)]);
    game.click(FestivalIntent::Resume.into());
    let pad = game.plug_in();
    game.press(pad, &[GamepadButton::South]);
    game.seconds(1.0);
    (game, pad)
}

#[test]
fn only_the_last_team_picks_and_the_others_plead() {
    let (mut game, pad) = resumed(FORMAT_2);
    assert!(game.shows("Last place picks: Zoë"));
    game.press(pad, &[GamepadButton::DPadLeft, GamepadButton::South]);
    game.tap(&[KeyCode::Comma]);
    let festival = game.get::<LiveFestival>();
    assert_eq!(festival.pleas, [(2, 1), (3, 0)].into());
    let wanted = festival.offers[2].clone();
    game.tap(&[KeyCode::KeyD, KeyCode::KeyE]);
    assert_eq!(on_disk(&game).unwrap().festival.round().event, wanted);
    assert!(game.shows("Event 3") && game.shows("Move"));
}

#[test]
fn teams_choose_their_decks_and_whoever_is_not_duelling_bets_and_heckles() {
    let unplayed = "results: (None, None, None, None),\n                bets: (0, 0, 0, 0)";
    let (start, end) =
        (FORMAT_2.find("results: (Some((score: -1").unwrap(), FORMAT_2.find("-2, 1)").unwrap() + 6);
    let (mut game, pad) = resumed(&[&FORMAT_2[..start], unplayed, &FORMAT_2[end..]].concat());
    assert_eq!(record(&game).festival.round().event.format, Format::Challenge);
    game.send(circenses::session::Chosen {
        intent: FestivalIntent::TurnDeck(TeamId(0), -1).into(),
        by: Some(Device::Pad(pad)),
    });
    game.walk_and_choose(None, FestivalIntent::GoOn.into());
    assert_eq!(
        record(&game).decks[0],
        Some(DeckChoice::ReadyMade("night".into())),
        "it is not Sol's to turn"
    );
    let mut game = killed_and_resumed(game);
    game.click(FestivalIntent::TurnDeck(TeamId(0), 1).into());
    game.click(FestivalIntent::GoOn.into());
    let (duel, Device::Pad(pad)) = (game.get::<DuelView>().duel(), devices(&game)[2]) else {
        panic!()
    };
    let senate = &duel.set().decks["senate"];
    assert!(
        duel.side(Player::A)
            .deck
            .iter()
            .all(|&card| senate.cards.iter().any(|(id, _)| *id == duel.set()[card].id))
    );

    game.press(pad, &[GamepadButton::DPadRight; 3]);
    let bet = |game: &Headless| {
        game.get::<DuelView>()
            .audience
            .as_ref()
            .unwrap()
            .bet_of(SeatId(4))
            .map(|bet| (bet.on, bet.laurels))
    };
    assert_eq!(bet(&game), Some((Player::B, 2)));
    game.click(TableIntent::Inspect(Inspectable::Log).into());
    game.press(pad, &[GamepadButton::South, GamepadButton::West]);
    assert!(game.get::<DuelView>().inspected.is_some(), "a watcher cannot close a sheet");
    game.click(TableIntent::Cancel.into());
    while game.get::<DuelView>().verdict().is_none() {
        game.seconds(1.0);
        game.key(KeyCode::KeyR, bevy::input::ButtonState::Pressed);
        game.key(KeyCode::KeyR, bevy::input::ButtonState::Released);
        game.tap(&[KeyCode::KeyL]);
        game.press(pad, &[GamepadButton::West]);
        let view = game.get::<DuelView>();
        let thrown = view.audience.as_ref().unwrap().reactions.iter().filter(|each| each.age < 1.0);
        let thrown: Vec<_> = thrown.map(|each| (each.by.0, each.at, each.is_cheer)).collect();
        assert_eq!(thrown, [(0, Player::A, true), (2, Player::A, false), (4, Player::A, false)]);
        assert!(view.inspected.is_none(), "a watcher's buttons do not reach the table");
        if view.duel().turn() > 2 {
            game.press(pad, &[GamepadButton::DPadLeft]);
        }
    }
    assert_eq!(bet(&game), Some((Player::B, 2)), "bets had closed");

    game.seconds(1.2);
    game.press(pad, &[GamepadButton::South]);
    assert_eq!(game.screen(), Screen::Duel, "a watcher's rose does not skip the verdict");
    game.click(Intent::Open(Screen::Festival));
    let round = &record(&game).festival.rounds[1];
    assert_eq!(round.bets[2], 2 * round.results[1].unwrap().score);
}

#[test]
fn dishes_become_cards_hands_are_open_and_a_duel_won_gives_helmets() {
    let mut game = title(&[(SAVE, SAVED_IN_FORMAT_1)]);
    game.click(FestivalIntent::Resume.into());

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
    assert_eq!(on_disk(&game).unwrap().festival.laurels(TeamId(0)), 5);

    let mut game = title(&[(SAVE, SAVED_IN_FORMAT_1)]);
    game.click(FestivalIntent::Resume.into());
    game.click(FestivalIntent::GoOn.into());
    let loser = game.get::<DuelView>().conceder().unwrap();
    game.tap(&[KeyCode::Escape]);
    (0..2).for_each(|_| game.click(TableIntent::Concede.into()));
    game.tap(&[KeyCode::Enter]);
    assert!(
        record(&game).festival.rounds[1].results[2].is_some(),
        "the odd team of bots has met the emperor's"
    );
    if let Next::Pick(_) = next(&game) {
        game.click(FestivalIntent::Pick(0).into());
    }
    game.click(FestivalIntent::GoOn.into());
    let helmets: Vec<_> = game
        .get::<SpectacleView>()
        .spectacle()
        .runners()
        .iter()
        .map(|runner| runner.helmets)
        .collect();
    // Vulcan gets one either way: for its win, or for being four laurels behind.
    assert_eq!(helmets[..4], if loser == Player::A { [0, 0, 1, 1] } else { [1, 1, 1, 1] });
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
    assert!(clock(&game) == before && game.shows("Nonna has no gamepad"));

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
        (replaced(FORMAT_2, "away: Some((1))", "away: Some((9))"), "not those of its seats"),
        (replaced(FORMAT_2, "length: 8", "length: 1"), "more than its length"),
        (
            replaced(SAVED_IN_FORMAT_1, "arena: None", "arena: Some((score: 1, laurels: 1))"),
            "out of order",
        ),
    ] {
        let mut game = title(&[(SAVE, &damaged)]);
        assert!(game.shows(cause) && !game.shows("Continue"), "{cause}");
        if cause == "newer version" {
            game.click(Intent::Gather(Gathering::Festival));
            game.tap(&[KeyCode::Enter; 2]);
            begin_match(&mut game);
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
            &[Intent::Gather(Gathering::Duel), Intent::Join, Intent::Ready],
            &[
                Intent::Open(Screen::Arena),
                Intent::Gather(Gathering::Classic),
                Intent::Join,
                Intent::Ready,
            ],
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
    let mut game = gather(&[0, 1]);
    while record(&game)
        .festival
        .rounds
        .iter()
        .all(|round| round.event.kind != EventKind::Arena || !round.is_over())
        || record(&game).festival.rounds.len() < 5
    {
        begin_match(&mut game);
        finish_match(&mut game);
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
