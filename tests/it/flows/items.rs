use bevy::{input::ButtonState, prelude::KeyCode::*};
use circenses::{
    content::{Cell, Item, Talent},
    seats::SeatId,
    session::{
        Screen,
        play::{Seat, Seating},
    },
    sim::kitchen::Thing,
    view::kitchen::MatchEntity,
};

use crate::support::{CORRIDOR, edited, headless::Headless, replaced};

/// Alone in the corridor and Lucky, just after the first gift, which can only be `item`.
fn given(item: Item) -> Headless {
    let weights =
        Item::ALL.map(|each| format!("\"{}\": {}", each.name(), u8::from(each == item))).join(",");
    let map = replaced(CORRIDOR, "menu:", &format!("item_weights: {{{weights}}}, menu:"));
    let map = replaced(&map, "match_seconds: 50", "item_every_seconds: 7200");
    let talents = edited("assets/talents.ron", "lucky_item_seconds: 25", "lucky_item_seconds: 6");
    let mut game = Headless::open(
        &[("maps/gift.ron", &map), ("assets/talents.ron", &talents)],
        Screen::Kitchen,
        |lobby, seating| {
            (lobby.map, *seating, lobby.talents[0]) =
                ("gift".into(), Seating::with_people(1), Talent::Lucky);
            SeatId::all().skip(1).for_each(|chef| seating[chef] = Seat::Nobody);
        },
    );
    game.set_frame_rate(10);
    game.seconds(6.0);
    game.set_frame_rate(30);
    assert_eq!(game.chef(0).hands.item, Some(item));
    game
}

fn lying(game: &Headless) -> Vec<(Thing, Cell)> {
    game.frame().lying.iter().map(|lying| (lying.thing, lying.cell)).collect()
}

#[test]
fn a_tap_uses_an_item_and_a_hold_throws_it() {
    let mut game = given(Item::SpeedBuff);
    game.tap(&[KeyQ]);
    assert!(game.chef(0).speed_buff_until.is_some());

    let mut game = given(Item::SpeedBuff);
    game.tap(&[KeyD]);
    game.hold(KeyQ, 0.5);
    game.seconds(1.0);
    assert_eq!(game.chef(0).speed_buff_until, None);
    assert_eq!(lying(&game), [(Thing::Item(Item::SpeedBuff), Cell::new(5, 1))]);
}

#[test]
fn a_passive_item_is_put_down_and_one_underfoot_is_picked_up_before_food_is_put_down() {
    let mut game = given(Item::TigerShoes);
    game.tap(&[KeyA, KeyE, KeyW, KeyQ]);
    assert_eq!(lying(&game), [(Thing::Item(Item::TigerShoes), Cell::new(2, 1))]);
    game.tap(&[KeyE]);
    assert_eq!((game.held(0), game.chef(0).hands.item), (Some("milk"), Some(Item::TigerShoes)));
}

#[test]
fn a_condiment_goes_on_the_faced_stove() {
    let mut game = given(Item::Condiment);
    game.hold(KeyD, 1.0);
    assert!(game.shows("Make it hot pot"));
    game.tap(&[KeyQ]);
    assert!(game.frame().is_seasoned(Cell::new(7, 1)));
}

#[test]
fn a_space_gates_marker_is_steered_and_cancelled_or_confirmed() {
    let mut game = given(Item::SpaceGate);
    let start = game.chef(0).body;
    // The marker opens on the wall ahead, where there is no jumping to.
    game.tap(&[KeyQ, KeyQ, KeyS, KeyF]);
    assert_eq!((game.chef(0).body, game.chef(0).hands.item), (start, Some(Item::SpaceGate)));

    game.tap(&[KeyQ, KeyS, KeyD]);
    assert!(game.shows("Jump"));
    game.key(KeyQ, ButtonState::Pressed);
    game.seconds(0.1);
    assert_eq!((game.chef(0).body.cell(), game.chef(0).hands.item), (Cell::new(3, 3), None));
}

#[test]
fn a_hidden_trap_is_not_drawn() {
    let mut game = given(Item::Mine);
    game.seconds(1.0);
    let props = game.count::<MatchEntity>();
    game.tap(&[KeyQ]);
    assert_eq!((game.frame().traps.len(), game.count::<MatchEntity>()), (1, props));
}

#[test]
fn an_item_underfoot_does_not_keep_a_stove_from_being_lit() {
    let mut game = given(Item::Breastplate);
    game.tap(&[KeyA, KeyE]);
    game.hold(KeyD, 1.0);
    game.tap(&[KeyE, KeyW, KeyQ, KeyD, KeyF]);
    assert_eq!(lying(&game), [(Thing::Item(Item::Breastplate), Cell::new(6, 1))]);
    assert!(game.frame().stove(Cell::new(7, 1)).unwrap().pot.is_some());
}
