use bevy::prelude::{GamepadButton::*, *};
use circenses::{
    bots::BotLevel,
    seats::SeatId,
    session::{Screen, games::kitchen::KitchenView, play::Seat},
    sim::kitchen::KitchenEvent,
    view::kitchen::MatchEntity,
};

use crate::support::{TUNING, edited, headless::Headless};

#[test]
fn three_presses_of_enter_start_a_match_against_three_bot_teams() {
    let mut game = Headless::title(&[]);
    game.tap(&[KeyCode::Enter; 3]);

    assert_eq!(game.screen(), Screen::Kitchen);
    assert_eq!(game.get::<KitchenView>().rules().map.id, "forum");
    assert_eq!(game.seating().people().count(), 1);
    assert_eq!(game.seating().bots().len(), 7);
    assert_eq!(game.frame().scores.len(), 4);
}

#[test]
fn a_gamepad_alone_cooks_a_dish_in_two_steps_wins_and_has_a_clean_rematch() {
    let tuning = edited(TUNING, r#"default_map: "forum""#, r#"default_map: "corridor""#);
    // A bot that walked would kick up dust, which counts among the props.
    let mut game = Headless::open(&[(TUNING, &tuning)], Screen::Title, |_, seating| {
        SeatId::all().for_each(|chef| seating[chef] = Seat::Bot(BotLevel::Idle));
    });
    game.set_frame_rate(20);
    let pad = game.plug_in();
    game.press(pad, &[South; 3]);
    game.wait_for_the_start();
    let (opening, props) = (game.frame().clone(), game.count::<MatchEntity>());

    game.press(pad, &[DPadLeft, South]);
    assert_eq!(game.held(0), Some("milk"));
    game.press(pad, &[DPadRight, West]);
    game.push_stick(pad, Vec2::X, 1.2);
    game.press(pad, &[West, DPadUp, South, DPadRight, South]);
    game.seconds(10.0);
    game.press(pad, &[South]);
    assert_eq!(game.held(0), Some("cream"));
    game.press(pad, &[South, West]);
    game.seconds(10.0);
    game.press(pad, &[South]);
    assert_eq!(game.held(0), Some("strawberry_sundae"));
    game.press(pad, &[DPadDown, South]);

    assert!(
        game.events()
            .iter()
            .any(|event| matches!(event, KitchenEvent::Threw { chef: SeatId(0), .. }))
    );
    assert_eq!(game.frame().scores[0].points, 60);
    assert!(game.shows("+60"));

    game.set_frame_rate(10);
    game.seconds(30.0);
    assert_eq!(game.screen(), Screen::Results);
    assert!(game.shows("Neptune wins!") && game.shows("One dish served"));
    assert!(
        game.shows("Legionary: a throw of 5 cells, on target")
            && game.shows("Legionary: 2 pots lit")
    );
    assert_eq!(game.count::<MatchEntity>(), 0);

    game.set_frame_rate(20);
    game.press(pad, &[South]);
    game.wait_for_the_start();
    let frame = game.frame();
    assert_eq!(
        (&frame.scores, &frame.stoves, &frame.lying),
        (&opening.scores, &opening.stoves, &opening.lying)
    );
    assert_eq!((frame.clock, frame.chefs[0]), (opening.clock, opening.chefs[0]));
    assert_eq!(game.count::<MatchEntity>(), props);
}
