//! Both ways of playing the arena, through the real screens.

use bevy::{math::DVec2, prelude::*};
use circenses::{
    bots::BotLevel,
    seats::SeatId,
    session::{
        Intent, Screen,
        games::{
            classic::{ClassicIntent, ClassicPhase, ClassicView},
            spectacle::SpectacleView,
        },
        modes::lobby::Gathering,
        play::{Pause, Seat, Seating},
    },
    sim::arena::RoundPhase,
};

use crate::support::{headless::Headless, *};

fn classic(people: usize) -> Headless {
    Headless::launch(&[], |game| {
        (game.first_screen, game.lobby.seed) = (Screen::Classic, 4);
        game.seating = Seating::taking_turns(people, BotLevel::Easy);
    })
}

fn spots(game: &Headless) -> Vec<DVec2> {
    game.get::<ClassicView>().game().rounds().iter().map(|round| round.spot).collect()
}

#[test]
fn a_spot_comes_from_the_keys_a_stick_the_mouse_or_typing() {
    let mut game = classic(1);
    game.tap(&[KeyCode::KeyD, KeyCode::KeyD, KeyCode::ArrowUp, KeyCode::Enter]);
    assert_eq!(spots(&game), [DVec2::new(2.7, 2.6)]);

    let mut game = classic(1);
    let pad = game.plug_in();
    game.push_stick(pad, Vec2::new(-1.0, -1.0), 2.0);
    game.press(pad, &[GamepadButton::South]);
    assert_eq!(spots(&game), [DVec2::ZERO]);

    let mut game = classic(1);
    game.tap(&[KeyCode::KeyD]);
    game.click(ClassicIntent::Click.into());
    assert_eq!(spots(&game), [DVec2::splat(2.5)]);

    for (first, second) in [("1.25 4", ""), ("1,25;4,0", ""), ("1,25", "4")] {
        let mut game = classic(1);
        for text in [first, second].into_iter().filter(|text| !text.is_empty()) {
            game.type_text(text);
            game.tap(&[KeyCode::Enter]);
        }
        assert_eq!(spots(&game), [DVec2::new(1.25, 4.0)], "{first}");
    }
}

#[test]
fn a_number_may_begin_with_its_point_or_comma() {
    for text in [".5 3", ",5 3"] {
        let mut game = classic(1);
        game.type_text(text);
        game.tap(&[KeyCode::Enter]);
        assert_eq!(spots(&game), [DVec2::new(0.5, 3.0)]);
    }
}

#[test]
fn a_bad_spot_is_refused_with_the_reason_and_costs_no_round() {
    let mut game = classic(1);
    for (text, reason) in [("7 1", "7 is outside the arena"), ("1e", "“1e” is not a number")] {
        game.type_text(text);
        game.tap(&[KeyCode::Enter]);
        assert!(game.shows(reason) && spots(&game).is_empty(), "{:?}", game.words());
    }
    game.type_text("3");
    game.tap(&[KeyCode::Enter]);
    assert_eq!(spots(&game), [DVec2::new(3.0, 1.0)]);
}

#[test]
fn a_round_is_a_scene_that_keeps_its_outcome_to_the_end() {
    let mut game = classic(1);
    game.tap(&[KeyCode::Enter]);
    assert!(game.shows("Where is he?") && game.get::<ClassicView>().rounds_shown().is_empty());
    game.seconds(2.0);
    assert!(
        matches!(game.get::<ClassicView>().scene, ClassicPhase::Outcome(_))
            && game.shows("his 2 m reach")
    );
}

#[test]
fn eight_people_take_turns_and_are_ranked() {
    let mut game = Headless::title(&[]);
    let pad = game.plug_in();
    game.walk_and_choose(Some(pad), Intent::Open(Screen::Arena));
    game.walk_and_choose(Some(pad), Intent::Gather(Gathering::Classic));
    game.press(pad, &[GamepadButton::South]);
    (0..7).for_each(|_| game.walk_and_choose(Some(pad), Intent::AddGuest));
    game.walk_and_choose(Some(pad), Intent::Ready);
    let mut order = Vec::new();
    while game.screen() == Screen::Classic {
        order.push(game.get::<ClassicView>().player);
        game.press(pad, &[GamepadButton::South; 4]);
    }
    assert_eq!(order[..8], [0, 1, 2, 3, 4, 5, 6, 7]);
    assert!(game.get::<ClassicView>().games.iter().all(|each| each.is_over()));
    assert!(
        ["Vestal", "1st", "Victims", "Survivors", "in round"].iter().all(|words| game.shows(words))
    );

    game.press(pad, &[GamepadButton::South]);
    assert!(game.get::<ClassicView>().games.iter().all(|each| each.rounds().is_empty()));
}

#[test]
fn in_spectacle_each_device_runs_its_own_player_and_an_edit_shows_at_once() {
    let mut game = Headless::title(&[]);
    let pad = game.plug_in();
    game.click(Intent::Open(Screen::Arena));
    game.click(Intent::Gather(Gathering::Spectacle));
    game.tap(&[KeyCode::KeyE]);
    game.press(pad, &[GamepadButton::South; 2]);
    game.tap(&[KeyCode::KeyE]);
    game.seconds(3.0);
    game.hold(KeyCode::KeyW, 0.2);
    game.push_stick(pad, Vec2::NEG_X, 0.2);
    game.press(pad, &[GamepadButton::South]);
    let runners = game.get::<SpectacleView>().spectacle().runners();
    assert_eq!(
        [0, 1].map(|seat| (runners[seat].facing, runners[seat].winded_for > 0)),
        [(DVec2::Y, false), (DVec2::NEG_X, true)]
    );

    game.unplug(pad);
    assert!(game.phase() == Pause::Paused && game.shows("Nonna has no gamepad"));
    game.tap(&[KeyCode::Enter]);
    assert!(game.phase() == Pause::Running && matches!(game.seating()[SeatId(1)], Seat::Bot(_)));

    let short = edited(
        "assets/arena.ron",
        "rounds: 10,\n        attack_chance: 0.55",
        "rounds: 1,\n        attack_chance: 0.55",
    );
    save(game.data.path(), "assets/arena.ron", short);
    game.until("the edit shows", |game| {
        game.get::<SpectacleView>().spectacle().tuning().ring.rounds == 1
    });
    game.race_until("it is over", |game| {
        game.get::<SpectacleView>().spectacle().act() == RoundPhase::Over
    });
    assert!(game.screen() == Screen::SpectacleResults && game.shows("Favour"));
}
