use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::{GamepadButton::*, KeyCode::*, *},
    time::TimeUpdateStrategy,
    window::WindowFocused,
};
use circenses::{
    input::Device,
    seats::SeatId,
    session::{
        Intent, Screen,
        play::{Pause, Seat},
    },
    sim::kitchen::KitchenEvent,
};

use crate::support::headless::Headless;

fn facings(game: &Headless) -> Vec<IVec2> {
    game.frame().chefs.iter().map(|chef| chef.body.facing.vector()).collect()
}

#[test]
fn eight_pads_each_drive_one_chef() {
    let (mut game, pads) = Headless::with_pads("forum", 8);
    for (seat, &pad) in pads.iter().enumerate() {
        let mut expected = facings(&game);
        expected[seat] = IVec2::NEG_X;
        game.press(pad, &[DPadLeft]);
        assert_eq!(facings(&game), expected);
    }
}

#[test]
fn two_people_share_a_keyboard() {
    let mut game = Headless::kitchen("forum", 2);
    game.tap(&[KeyW]);
    assert_eq!(facings(&game)[..2], [IVec2::NEG_Y, IVec2::Y]);
    game.tap(&[ArrowRight]);
    assert_eq!(facings(&game)[..2], [IVec2::NEG_Y, IVec2::X]);
}

#[test]
fn somebody_alone_at_the_keyboard_may_use_either_half() {
    let mut game = Headless::kitchen("corridor", 1);
    game.tap(&[ArrowLeft, KeyE]);
    assert_eq!(game.held(0), Some("milk"));
}

#[test]
fn a_resting_stick_and_a_pad_that_nobody_holds_move_nothing() {
    let (mut game, pads) = Headless::with_pads("forum", 1);
    let (before, stray) = (game.chef(0), game.plug_in());
    game.push_stick(pads[0], Vec2::splat(0.15), 0.5);
    game.push_stick(stray, Vec2::X, 0.5);
    game.press(stray, &[South, Start]);
    assert_eq!(game.chef(0), before);
    assert_eq!((game.phase(), game.seating().people().count()), (Pause::Running, 1));
}

#[test]
fn a_stick_does_not_join_the_lobby() {
    let mut game = Headless::title(&[]);
    let pad = game.plug_in();
    game.tap(&[Enter]);
    game.push_stick(pad, Vec2::ONE, 0.3);
    assert_eq!(game.seating().people().count(), 0);
}

#[test]
fn a_pad_that_drops_out_pauses_and_the_next_to_press_takes_its_seat() {
    let (mut game, pads) = Headless::with_pads("forum", 2);
    game.unplug(pads[1]);
    assert_eq!(game.phase(), Pause::Paused);
    assert!(game.shows("Nonna has no gamepad"));

    let returned = game.plug_in();
    game.press(returned, &[South]);
    assert_eq!(game.seating().person(SeatId(1)).unwrap().device, Some(Device::Pad(returned)));
    assert_eq!(game.phase(), Pause::Paused);
    game.press(returned, &[South, DPadLeft]);
    assert_eq!(facings(&game)[1], IVec2::NEG_X);
}

#[test]
fn a_bot_takes_a_dropped_seat_if_play_goes_on() {
    let (mut game, pads) = Headless::with_pads("forum", 2);
    game.unplug(pads[1]);
    let before = game.chef(1).body.position;
    game.press(pads[0], &[South]);
    game.seconds(1.0);
    assert_eq!(game.seating()[SeatId(1)], Seat::STAND_IN);
    assert_ne!(game.chef(1).body.position, before);
}

#[test]
fn a_tap_shorter_than_a_tick_acts_exactly_once_at_any_frame_rate() {
    for frames_per_second in [30, 240] {
        let mut game = Headless::kitchen("corridor", 1);
        game.set_frame_rate(frames_per_second);
        game.tap(&[KeyA, KeyE, KeyD, KeyE]);
        let acts: Vec<_> = game
            .events()
            .iter()
            .filter_map(|event| match event {
                KitchenEvent::Took { chef: SeatId(0), .. } => Some("took"),
                KitchenEvent::Put { chef: SeatId(0), .. } => Some("put"),
                _ => None,
            })
            .collect();
        assert_eq!(acts, ["took", "put"], "at {frames_per_second} frames a second");
    }
}

#[test]
fn the_press_that_closes_a_menu_does_not_also_act_in_the_match() {
    let mut game = Headless::kitchen("corridor", 1);
    game.tap(&[KeyA, Escape]);
    game.hold(KeyE, 0.5);
    assert_eq!((game.phase(), game.held(0)), (Pause::Running, None));
    game.tap(&[KeyE]);
    assert_eq!(game.held(0), Some("milk"));
}

#[test]
fn a_prompt_names_the_letter_on_a_key_once_it_has_been_pressed() {
    let mut game = Headless::kitchen("forum", 1);
    let shows_key = |game: &Headless, letter: &str| game.words().iter().any(|word| word == letter);
    assert!(shows_key(&game, "W"));
    game.labelled_key(KeyW, Key::Character("z".into()), ButtonState::Pressed);
    game.frames(3);
    assert!(shows_key(&game, "Z") && !shows_key(&game, "W"));
    assert_eq!(facings(&game)[0], IVec2::NEG_Y);
}

#[test]
fn losing_focus_pauses_but_opening_without_it_does_not() {
    let mut game = Headless::kitchen("forum", 1);
    for (focused, phase) in
        [(false, Pause::Running), (true, Pause::Running), (false, Pause::Paused)]
    {
        let window = game.window;
        game.send(WindowFocused { window, focused });
        game.frames(3);
        assert_eq!(game.phase(), phase);
    }
}

#[test]
fn the_match_does_not_race_to_catch_up_after_a_stall() {
    let mut game = Headless::kitchen("forum", 1);
    let before = game.frame().clock.now;
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(60)));
    game.frames(1);
    assert!((1..=8).contains(&(game.frame().clock.now - before)));
}

#[test]
fn any_entity_with_a_pad_component_can_join_play_and_drop_out() {
    use circenses::input::{Button, ButtonEdge, Pad};
    let mut game = Headless::open(&[], Screen::Lobby, |lobby, _| lobby.map = "corridor".into());
    let lyre = Pad { name: "Lyre".into() };
    let lyre = game.app.world_mut().spawn(lyre).id();
    let tap = |game: &mut Headless, button| {
        for is_press in [true, false] {
            game.send(ButtonEdge { device: Device::Pad(lyre), button, is_press });
            game.frames(3);
        }
    };
    tap(&mut game, Button::Grab);
    assert!(game.seating().has_joined(Device::Pad(lyre)) && game.shows("Gamepad"));

    game.click(Intent::Ready);
    game.seconds(3.5);
    tap(&mut game, Button::Left);
    tap(&mut game, Button::Grab);
    assert_eq!(game.held(0), Some("milk"));

    game.app.world_mut().despawn(lyre);
    game.frames(3);
    assert!(game.phase() == Pause::Paused && game.seating().vacancy().is_some());
}
