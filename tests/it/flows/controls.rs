use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use circenses::{
    content::Cell,
    session::{Screen, play::Seating},
    sim::kitchen::KitchenEvent,
    view::{Art, kitchen::world_to_cell},
};

use crate::support::{CORRIDOR, headless::Headless, replaced};

/// Two people, in the corridor map with some of its text replaced. The first has taken milk.
fn holding_milk(edits: &[(&str, &str)]) -> Headless {
    let legend =
        replaced(&replaced(CORRIDOR, "@T##", "@###"), r#""S": Stove,"#, r#""S": Stove, "B": Bin,"#);
    let map = edits.iter().fold(legend, |map, (from, to)| replaced(&map, from, to));
    let mut game = Headless::open(&[("maps/test.ron", &map)], Screen::Kitchen, |lobby, seating| {
        lobby.map = "test".into();
        *seating = Seating::with_people(2);
    });
    game.tap(&[KeyA, KeyE]);
    assert_eq!(game.held(0), Some("milk"));
    game
}

fn piles(game: &Headless) -> Vec<Cell> {
    game.frame().lying.iter().map(|lying| lying.cell).collect()
}

fn highlighted(game: &mut Headless) -> Vec<Cell> {
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&Art, &Transform, &Visibility)>();
    let frames = sprites.iter(world).filter(|&(art, _, shown)| {
        *art == Art::new("effect/target", 76) && shown != Visibility::Hidden
    });
    frames.map(|(_, transform, _)| world_to_cell(transform.translation.truncate())).collect()
}

fn after_tapped_throw(edits: &[(&str, &str)]) -> Headless {
    let mut game = holding_milk(edits);
    game.tap(&[KeyD, KeyF]);
    game.seconds(1.2);
    game
}

#[test]
fn a_tapped_throw_prefers_a_teammate_then_a_stove_then_a_table_then_full_range() {
    let game = after_tapped_throw(&[("#m1....S##", "#m1.TS1.##"), ("#1.2", "#..2")]);
    assert_eq!(game.held(1), Some("milk"));

    let game = after_tapped_throw(&[("#m1....S##", "#m1.T..S##"), ("######@###", "###.#.@###")]);
    assert_eq!(piles(&game), [Cell::new(7, 1)]);

    let game = after_tapped_throw(&[("#m1....S##", "#m1....T##")]);
    assert_eq!(piles(&game), [Cell::new(7, 1)]);

    // Six cells to the wall, and four back.
    let game = after_tapped_throw(&[("#m1....S##", "#m1......#")]);
    assert_eq!(piles(&game), [Cell::new(4, 1)]);
}

#[test]
fn a_held_throw_stands_turns_and_grows() {
    let mut game = holding_milk(&[]);
    game.key(KeyF, ButtonState::Pressed);
    game.seconds(0.3);
    let stood_at = game.chef(0).body.position;
    game.key(KeyD, ButtonState::Pressed);
    game.seconds(0.15);
    assert_eq!(game.chef(0).body.position, stood_at);

    game.key(KeyF, ButtonState::Released);
    game.key(KeyD, ButtonState::Released);
    game.seconds(1.0);
    assert_eq!(piles(&game), [Cell::new(5, 1)]);
}

#[test]
fn between_two_counters_the_highlighted_one_is_acted_on() {
    let edits = [("######s###", "###T##s###"), ("######@###", "###T##@###")];
    for (key, table) in [(KeyW, Cell::new(3, 0)), (KeyS, Cell::new(3, 2))] {
        let mut game = holding_milk(&edits);
        game.hold(KeyD, 0.2);
        game.tap(&[key]);
        assert!(game.shows("Put down") && game.shows("Throw"));
        assert_eq!(highlighted(&mut game), [table]);
        game.tap(&[KeyE]);
        assert_eq!(piles(&game), [table]);
    }
}

#[test]
fn a_table_beside_a_chef_is_preferred_to_the_floor_ahead_but_a_bin_is_not() {
    for (row, expected) in [("###T##s###", Cell::new(3, 0)), ("###B##s###", Cell::new(3, 1))] {
        let mut game = holding_milk(&[("######s###", row)]);
        game.tap(&[KeyD, KeyE]);
        assert_eq!(piles(&game), [expected]);
    }
}

#[test]
fn emptying_an_unfinished_pot_takes_a_held_press() {
    let mut game = holding_milk(&[]);
    game.hold(KeyD, 1.0);
    game.tap(&[KeyE, KeyF, KeyE]);
    assert!(game.shows("Hold to tip out"));
    assert_eq!(game.held(0), None);
    game.hold(KeyE, 0.7);
    assert_eq!(game.held(0), Some("dark_dish"));
}

#[test]
fn a_dish_that_nobody_ordered_stays_in_hand_and_the_label_says_why() {
    let mut game = holding_milk(&[]);
    game.hold(KeyD, 1.0);
    game.tap(&[KeyS, KeyE]);
    assert!(game.shows("Nobody ordered this"));
    assert_eq!(game.held(0), Some("milk"));
    assert!(!game.events().iter().any(|event| matches!(event, KitchenEvent::Put { .. })));
}

#[test]
fn a_pots_state_is_told_in_words_as_well_as_colour() {
    let mut game = holding_milk(&[]);
    game.hold(KeyD, 1.0);
    game.tap(&[KeyE, KeyF]);
    game.set_frame_rate(10);
    for (wait, word) in [(3.5, "7s"), (7.0, "Ready"), (3.0, "Hurry!"), (2.0, "Burnt")] {
        game.seconds(wait);
        assert!(game.words().iter().any(|shown| shown == word), "{word}");
    }
}

#[test]
fn a_tapped_throw_banks_into_a_stove() {
    let mut game = holding_milk(&[
        ("######@###", "#......@##"),
        ("#........#", "#######..#"),
        ("#m1....S##", "#m1.S...##"),
    ]);
    for (keys, state) in
        [([KeyD, KeyS, KeyF], ButtonState::Pressed), ([KeyF, KeyD, KeyS], ButtonState::Released)]
    {
        keys.into_iter().for_each(|key| game.key(key, state));
    }
    game.seconds(1.2);
    assert_eq!(piles(&game), [Cell::new(4, 1)]);
}
