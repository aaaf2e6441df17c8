//! Matches are saved by themselves, and watched through the real screens.

use std::fs;

use bevy::prelude::{GamepadButton::*, *};
use circenses::{
    bots::BotLevel,
    content::{Content, Talent},
    replay::{Game, KitchenLog, Replay},
    seats::SeatId,
    session::{
        Intent, Screen,
        games::{
            classic::{ClassicIntent, ClassicView},
            duel::{DuelView, TableIntent},
            kitchen::KitchenView,
            spectacle::SpectacleView,
        },
        modes::replays::{Playback, ReplayListIntent, ViewerIntent},
        play::{Pause, ReplaySaver, Seating},
    },
    sim::kitchen::Setup,
    view::kitchen::{MatchEntity, Pane},
};

use crate::{
    replays::{forgery, sample},
    support::{headless::Headless, *},
};

fn finish_saving(game: &mut Headless) {
    game.race_until("saving ended", |game| !game.get::<ReplaySaver>().is_saving());
}

pub fn saved(game: &mut Headless) -> Vec<Replay> {
    finish_saving(game);
    let replays = game
        .get::<ReplaySaver>()
        .store
        .list()
        .into_iter()
        .map(|each| Replay::read(&each.path).unwrap());
    replays.inspect(|replay| replay.verify(&Content::built_in()).unwrap()).collect()
}

pub fn go_to(game: &mut Headless, screen: Screen) {
    game.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    game.frames(3);
}

pub fn watch_latest(game: &mut Headless) {
    finish_saving(game);
    go_to(game, Screen::Replays);
    game.click(ReplayListIntent::Watch(0).into());
}

fn seconds_in(game: &Headless) -> f64 {
    game.get::<Playback>().time / 60.0
}

fn skip_to_end(game: &mut Headless) {
    while !game.get::<Playback>().is_at_end() {
        game.click(ViewerIntent::Skip(60).into());
    }
}

#[test]
fn a_match_that_was_edited_in_play_is_saved_and_a_pad_alone_watches_and_keeps_it() {
    let mut game = Headless::kitchen("corridor", 1);
    game.set_frame_rate(10);
    game.tap(&[KeyCode::KeyA, KeyCode::KeyE, KeyCode::Escape]);
    save(
        game.data.path(),
        RECIPES,
        edited(RECIPES, r#""wheat", "rice""#, r#""garum", "wheat", "rice""#),
    );
    game.until("garum is known", |game| {
        game.get::<KitchenView>().rules().content.cookbook.find("garum").is_some()
    });
    game.tap(&[KeyCode::Escape]);
    game.race_until("the match ended", |game| game.screen() == Screen::Results);
    let last = game.frame().clone();
    assert!(saved(&mut game)[0].summary.is_finished);

    for path in [RECIPES, "maps/corridor.ron"] {
        fs::remove_file(game.data.path().join(path)).unwrap();
    }
    let pad = game.plug_in();
    game.walk_and_choose(Some(pad), Intent::Open(Screen::Title));
    game.walk_and_choose(Some(pad), Intent::Open(Screen::Extras));
    game.walk_and_choose(Some(pad), Intent::Open(Screen::Replays));
    assert!(game.shows("Kitchen: Corridor") && game.shows("Just now"));
    game.press(pad, &[South]);
    assert_eq!(game.screen(), Screen::Replay(Game::Kitchen));
    game.seconds(2.0);
    assert!(game.held(0) == Some("milk") && game.shows("Strawberry sundae") && game.shows("YOU"));

    game.press(pad, &[South]);
    let paused_at = seconds_in(&game);
    game.seconds(1.0);
    game.press(pad, &[DPadUp, DPadUp, DPadDown]);
    assert!((seconds_in(&game) - paused_at - 10.0).abs() < 1e-6);
    game.press(pad, &[DPadRight, DPadRight, DPadRight, South, South, Start]);
    let before = seconds_in(&game);
    game.seconds(2.0);
    assert!((seconds_in(&game) - before - 8.0).abs() < 0.01 && game.shows("×4"));
    game.race_until("it ended", |game| game.get::<Playback>().is_at_end());
    assert_eq!(game.frame(), &last);

    game.press(pad, &[DPadRight, DPadRight, DPadRight, South, East]);
    assert!(game.screen() == Screen::Replays && game.shows("Kept"));
    assert!(game.data.path().join("user/replays/kept/match-1.replay").exists());
    assert_eq!(
        (game.count::<MatchEntity>(), game.get::<Time<Virtual>>().relative_speed()),
        (0, 1.0)
    );
}

#[test]
fn the_viewer_shows_everything_or_any_chefs_sight() {
    let rules = rules("classic", &[]);
    let setup = Setup { talents: [Talent::Lucky; 8], ..setup(&rules, 20, 0) };
    let script = KitchenLog::new(&setup, Vec::new());
    let mut kitchen_match = all_bots(setup, BotLevel::Normal).with_log(Some(script));
    kitchen_match.play_out();
    let mut game = Headless::title(&[]);
    game.get::<ReplaySaver>()
        .store
        .add(&Replay::make(&kitchen_match.take_log().unwrap(), &rules.content).unwrap())
        .unwrap();
    watch_latest(&mut game);

    let mut after = |intent: ViewerIntent| {
        game.click(intent.into());
        let world = game.app.world_mut();
        let role = world.query::<&Pane>().single(world).unwrap().role.clone();
        (role.follows.map(|chef| chef.0), role.eyes)
    };
    assert_eq!(after(ViewerIntent::CycleSubject), (Some(1), vec![]));
    assert_eq!(after(ViewerIntent::ToggleSight), (Some(1), vec![SeatId(1)]));
    for chef in 2..8 {
        assert_eq!(after(ViewerIntent::CycleSubject), (Some(chef), vec![SeatId(chef)]));
    }
    assert_eq!(after(ViewerIntent::CycleSubject), (None, vec![]));
}

#[test]
fn a_match_that_is_restarted_or_closed_is_saved_unless_it_had_barely_begun() {
    let mut game = Headless::kitchen("forum", 1);
    game.set_frame_rate(10);
    for seconds in [1.0, 11.0] {
        game.seconds(seconds);
        game.tap(&[KeyCode::Escape]);
        game.click(Intent::Restart);
    }
    game.seconds(13.0);
    game.send(AppExit::Success);
    game.frames(1);
    assert!(!game.get::<ReplaySaver>().is_saving());
    let lengths: Vec<_> = saved(&mut game)
        .iter()
        .map(|replay| (replay.summary.length, replay.summary.is_finished))
        .collect();
    assert_eq!(lengths, [(13, false), (11, false)]);
}

#[test]
fn a_conceded_duel_is_watched_from_either_side_to_its_verdict() {
    let mut game =
        Headless::open(&[], Screen::Duel, |_, seating| *seating = Seating::with_people(1));
    game.race_until("it is our move", |game| game.get::<DuelView>().is_viewers_move());
    game.tap(&[KeyCode::Enter]);
    game.click(Intent::Pause(Pause::Paused));
    (0..2).for_each(|_| game.click(TableIntent::Concede.into()));
    assert_eq!(saved(&mut game).len(), 1);

    watch_latest(&mut game);
    let hand_shows = |game: &Headless| {
        let table = game.get::<DuelView>();
        let card = table.shown().side(table.viewer).hand[0];
        game.shows(&table.shown().set()[card].name).then_some(table.viewer.index())
    };
    assert_eq!(hand_shows(&game), Some(0));
    game.click(ViewerIntent::CycleSubject.into());
    assert_eq!(hand_shows(&game), Some(1));
    skip_to_end(&mut game);
    assert!(game.shows("wins!"), "{:?}", game.words());
    assert_eq!(saved(&mut game).len(), 1);
}

#[test]
fn both_of_the_arenas_games_are_saved_and_end_as_they_did() {
    let arena = built_in("assets/arena.ron").replace("rounds: 10", "rounds: 2");
    let mut game = Headless::launch(&[("assets/arena.ron", &arena)], |game| {
        (game.first_screen, game.seating) = (Screen::Classic, Seating::with_people(2));
    });
    game.set_frame_rate(10);
    while game.screen() == Screen::Classic {
        game.send(circenses::session::Chosen { intent: ClassicIntent::Confirm.into(), by: None });
        game.frames(2);
    }
    let rounds = |game: &Headless| {
        game.get::<ClassicView>().games.iter().map(|own| own.rounds().to_vec()).collect::<Vec<_>>()
    };
    let played = rounds(&game);
    saved(&mut game);
    watch_latest(&mut game);
    assert_ne!(rounds(&game), played);
    skip_to_end(&mut game);
    assert_eq!(rounds(&game), played);

    go_to(&mut game, Screen::Spectacle);
    game.hold(KeyCode::KeyD, 4.0);
    game.race_until("it ended", |game| game.screen() == Screen::SpectacleResults);
    let runners = game.get::<SpectacleView>().spectacle().runners().to_vec();
    assert_eq!(saved(&mut game).len(), 2);
    watch_latest(&mut game);
    assert_ne!(game.get::<SpectacleView>().spectacle().runners(), runners);
    skip_to_end(&mut game);
    assert_eq!(game.get::<SpectacleView>().spectacle().runners(), runners);
}

#[test]
fn a_damaged_replay_and_a_folder_that_cannot_be_written_are_told_of() {
    let mut game = Headless::title(&[]);
    let bytes = fs::read(sample("duel")).unwrap();
    save(game.data.path(), "user/replays/kept/cut.replay", &bytes[..2000]);
    watch_latest(&mut game);
    assert!(game.screen() == Screen::Replays && game.shows("cut short or altered"));

    save(game.data.path(), "user/replays/recent", "a file");
    go_to(&mut game, Screen::Title);
    go_to(&mut game, Screen::Kitchen);
    game.set_frame_rate(10);
    game.seconds(11.0);
    go_to(&mut game, Screen::Title);
    finish_saving(&mut game);
    assert!(game.shows("could not be saved"));
}

/// `FORGERIES=2000 cargo test forged_film` tries more.
#[test]
fn a_forged_film_is_refused_or_else_drawn_without_a_panic() {
    let mut game = Headless::title(&[]);
    let (path, content) = (game.data.path().join("forged.replay"), Content::built_in());
    let (mut refused, mut drawn) = (0, 0);
    for name in ["kitchen", "duel", "classic", "spectacle"] {
        for seed in 0..std::env::var("FORGERIES").map_or(15, |count| count.parse().unwrap()) {
            fs::write(&path, forgery(name, seed, |replay| &mut replay.film).to_bytes()).unwrap();
            let Ok(mut playback) = Playback::open(&path, &content) else {
                refused += 1;
                continue;
            };
            playback.time = (playback.length - 12.0).max(0.0);
            let screen = Screen::Replay(playback.game);
            game.app.insert_resource(playback);
            go_to(&mut game, screen);
            game.frames(5);
            go_to(&mut game, Screen::Replays);
            drawn += 1;
        }
    }
    assert!(refused > 0 && drawn > 0);
}
