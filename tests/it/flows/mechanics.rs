//! The mechanics, dashing, pointing and sides, as people meet them on keys, pads and the mouse.

use bevy::prelude::{GamepadButton, KeyCode::*};
use circenses::{
    content::{CELL, Sound},
    input::{Bindings, Button, Hand},
    seats::{SeatId, TeamId},
    session::{
        Intent, Screen,
        games::kitchen::KitchenView,
        modes::lobby::{Gathering, SeatIntent, Sitter},
        play::{Seat, Seating},
    },
};

use crate::support::{headless::Headless, replaced};

const NOOK: &str = r##"(format: 1, party: true, menu: ["moretum"], pace: (opening_orders: 1),
    legend: {".": Floor, "#": Wall, "K": Board, "S": Stove, "@": ServingPoint, "1": Start(1), "L": Lever(1), "=": Gangplank(1),
        "q": FoodPoint(["cheese"]), "h": FoodPoint(["herbs"])},
    grid: ["#K######", "q1h#####", "#....=.S", "#@L#####"])"##;

fn alone_in(map: &str) -> Headless {
    Headless::open(&[("maps/nook.ron", map)], Screen::Kitchen, |lobby, seating| {
        (lobby.map, *seating) = ("nook".into(), Seating::with_people(1));
        seating[SeatId(1)] = Seat::Nobody;
    })
}

fn says(game: &Headless, words: &str) -> bool {
    game.words().iter().any(|own| own == words)
}

#[test]
fn holding_cook_chops_and_grab_pulls_a_lever() {
    let mut game = alone_in(NOOK);
    game.tap(&[KeyA, KeyE, KeyW, KeyE, KeyD, KeyE, KeyW, KeyE]);
    assert!(says(&game, "Hold to chop"), "{:?}", game.words());
    game.hold(KeyF, 2.0);
    game.seconds(3.0);
    assert!(game.heard().contains(&Sound::Chop) && !game.heard().contains(&Sound::Cooked));
    game.hold(KeyF, 3.2);
    game.tap(&[KeyE]);
    assert_eq!(game.held(0), Some("moretum"));

    game.hold(KeyS, 0.3);
    game.tap(&[KeyE]);
    game.hold(KeyD, 0.15);
    game.tap(&[KeyS]);
    assert!(game.frame().scores[0].served == 1 && says(&game, "Pull"), "{:?}", game.words());
    game.tap(&[KeyE]);
    assert!(game.heard().contains(&Sound::Lever));
}

#[test]
fn the_fourth_button_dashes_on_keys_and_on_a_pad_but_not_in_the_contest() {
    let (mut game, pads) = Headless::with_pads("forum", 1);
    let before = game.chef(0).body.position;
    game.push_stick(pads[0], bevy::math::Vec2::NEG_X, 0.05);
    game.press(pads[0], &[GamepadButton::RightTrigger]);
    game.seconds(0.3);
    assert!(
        before.x - game.chef(0).body.position.x > 2 * CELL && game.heard().contains(&Sound::Dash)
    );

    for (map, dashes) in [("forum", true), ("classic", false)] {
        let mut game = Headless::kitchen(map, 2);
        game.tap(&[KeyR, KeyM]);
        assert_eq!(
            (game.frame().mechanics.dashes.len(), says(&game, "Dash")),
            (2 * usize::from(dashes), dashes)
        );
        assert!(["E", ",", "."].iter().all(|key| says(&game, key)), "{:?}", game.words());
    }
}

#[test]
fn a_person_points_at_each_dish_in_turn_and_the_bot_takes_it_up() {
    let mut game = Headless::kitchen("forum", 1);
    let pointed =
        |game: &Headless| game.get::<KitchenView>().pointed_at(SeatId(0)).map(|order| order.dish);
    let mut dishes: Vec<_> = Vec::new();
    game.seconds(0.2);
    for order in &game.frame().orders {
        dishes.extend((!dishes.contains(&order.dish)).then_some(order.dish));
    }
    for dish in dishes.iter().copied().map(Some).chain([None]) {
        game.tap(&[KeyT]);
        assert_eq!(pointed(&game), dish);
    }

    let second = game.frame().orders[1].dish;
    game.drag(&[bevy_egui::egui::pos2(300.0, 60.0)]);
    assert_eq!(pointed(&game), Some(second));
    game.until("the bot is on it", |game| {
        game.get::<KitchenView>().working_on(SeatId(1)) == Some(second)
    });
}

#[test]
fn the_lobby_makes_sides_of_any_size_and_says_when_a_map_takes_fewer() {
    let teams = |game: &Headless| {
        TeamId::all()
            .map(|team| game.frame().chefs.iter().filter(|chef| chef.id.team() == team).count())
            .collect::<Vec<_>>()
    };
    let gathered = |map: &'static str| {
        let mut game = Headless::open(
            &[("maps/nook.ron", &replaced(NOOK, "#....", "#1..."))],
            Screen::Title,
            |lobby, _| lobby.map = map.into(),
        );
        game.click(Intent::Gather(Gathering::Kitchen));
        game.click(Intent::Join);
        game
    };
    for (sides, expected) in [(1, [4, 4, 0, 0]), (2, [8, 0, 0, 0]), (0, [3, 2, 2, 1])] {
        let mut game = gathered("forum");
        game.click_under_more(&vec![Intent::CycleSides; sides]);
        if sides == 0 {
            game.click_over_seat(SeatIntent::Team(Sitter::Seat(7), 1));
        }
        game.click(Intent::Ready);
        game.wait_for_the_start();
        assert_eq!(teams(&game), expected);
    }

    let mut game = gathered("nook");
    game.change_team(1);
    game.click(Intent::Ready);
    assert!(
        game.screen() == Screen::Lobby && says(&game, "This map takes only the first team"),
        "{:?}",
        game.words()
    );
    game.change_team(3);
    game.click(Intent::Ready);
    game.wait_for_the_start();
    assert_eq!(teams(&game), [2, 0, 0, 0]);
}

#[test]
fn bindings_that_use_the_usual_keys_of_dash_and_point_keep_them() {
    let written = r#"(left: (KeyW, KeyA, KeyS, KeyD, KeyR, KeyG, KeyQ), right: (KeyI, KeyJ, KeyK, KeyL, Comma, Period, Slash),
        pads: {"Pad": (RightTrigger, West, North, East)})"#;
    let bindings: Bindings = ron::from_str(written).unwrap();
    let keys = |hand| {
        [Button::Grab, Button::Dash, Button::Point]
            .map(|button| bindings.key(hand, button).unwrap())
    };
    assert_eq!([keys(Hand::Left), keys(Hand::Right)], [[KeyR, KeyC, KeyT], [Comma, KeyM, KeyV]]);
    assert_eq!(bindings.pad_button(Some("Pad"), Button::Dash), Some(GamepadButton::LeftTrigger));
    assert_eq!(ron::from_str(&ron::to_string(&bindings).unwrap()), Ok(bindings));
}
