use bevy::{input::ButtonState, prelude::*};
use circenses::{
    bots::{BotLevel, duel::DuelBot},
    content::{CELL, Cell},
    session::{
        Chosen, Intent, LiveContent, Options, Screen,
        games::duel::{DuelView, MoveSource, TableIntent},
        modes::lessons::{Course, Lesson, LessonIntent},
    },
    sim::duel::{Action, Player},
};

use crate::support::{RECIPES, TUNING, edited, headless::Headless};
use KeyCode::{
    KeyA as A, KeyD as D, KeyE as GRAB, KeyF as COOK, KeyQ as ITEM, KeyS as S, KeyW as W,
};

fn in_lesson(course: Course, files: &[(&str, &str)]) -> Headless {
    let mut game = Headless::title(files);
    assert!(game.shows("New here?"));
    game.walk_and_choose(None, Intent::Open(Screen::LessonMenu));
    game.walk_and_choose(None, LessonIntent::Take(course).into());
    game.frames(4);
    game
}

/// By way of the third row, which is clear, and then presses the `keys`.
fn at(game: &mut Headless, x: i32, y: i32, keys: &[KeyCode]) {
    for (axis, cell, [less, more]) in
        [(1, Cell::new(0, 3), [W, S]), (0, Cell::new(x, 0), [A, D]), (1, Cell::new(0, y), [W, S])]
    {
        let gap = |game: &Headless| cell.centre()[axis] - game.chef(0).body.position[axis];
        let (key, way) = (if gap(game) < 0 { less } else { more }, gap(game).signum());
        game.key(key, ButtonState::Pressed);
        for _ in 0..200 {
            if gap(game) * way > CELL / 6 {
                game.frames(1);
            }
        }
        game.key(key, ButtonState::Released);
        game.frames(2);
    }
    game.tap(keys);
}

fn step(game: &Headless) -> usize {
    game.get::<Lesson>().step
}

#[test]
fn the_kitchens_lesson_is_finished_by_doing_what_it_says_whatever_the_players_own_content() {
    let (recipes, tuning) = (
        edited(RECIPES, r#"from: ["tomato", "egg"]"#, r#"from: ["tomato", "egg", "pork"]"#),
        edited(TUNING, "speed: 5", "speed: 0.1"),
    );
    let (island, baths) = (
        edited("maps/island.ron", r#", "tomato_and_egg""#, ""),
        edited("maps/baths.ron", r#""tomato_and_egg", "#, ""),
    );
    let game = &mut in_lesson(
        Course::Kitchen,
        &[
            (RECIPES, &recipes),
            (TUNING, &tuning),
            ("maps/island.ron", &island),
            ("maps/baths.ron", &baths),
        ],
    );
    let moves: [(i32, i32, &[KeyCode], f32, &str); 14] = [
        (5, 3, &[], 0.0, "Take a tomato"),
        (2, 2, &[A, GRAB], 0.0, "Carry it"),
        (8, 2, &[D, GRAB], 0.0, "fetch an egg"),
        (2, 4, &[A, GRAB], 0.0, "fetch an egg"),
        (8, 2, &[D, GRAB], 0.0, "light the stove"),
        (8, 2, &[D, COOK], 30.0, "take the dish"),
        (8, 2, &[D, GRAB], 0.0, "serve it"),
        (12, 1, &[W, GRAB], 0.0, "throw it"),
        (2, 2, &[A, GRAB, D, COOK], 1.0, "Fries need ketchup"),
        (8, 2, &[D, COOK], 10.0, "with a potato"),
        (14, 3, &[D, GRAB], 0.0, "with a potato"),
        (8, 2, &[D, GRAB, GRAB, COOK], 15.0, "Serve the fries"),
        (8, 2, &[D, GRAB], 0.0, "Serve the fries"),
        (12, 1, &[W, GRAB], 0.0, "pick it up"),
    ];
    for (x, y, keys, wait, advice) in moves {
        at(game, x, y, keys);
        game.seconds(wait);
        assert!(game.shows(advice), "step {}: {advice}: {:?}", step(game), game.words());
    }
    at(game, 6, 4, &[GRAB, ITEM]);
    game.seconds(3.0);
    assert!(game.screen() == Screen::LessonMenu && game.shows("The emperor is pleased!"));
    assert_eq!(
        (game.get::<LiveContent>().content.tuning.chefs.speed, game.get::<Options>().assist),
        (CELL / 600, false)
    );

    game.tap(&[KeyCode::Enter]);
    assert_eq!(game.screen(), Screen::Lobby);
    assert!(!game.data.path().join("user/replays").exists());
}

#[test]
fn after_a_wrong_mix_the_coach_explains_and_starts_the_dish_again_and_a_step_can_be_skipped() {
    let game = &mut in_lesson(Course::Kitchen, &[]);
    game.tap(&[KeyCode::Escape]);
    game.walk_and_choose(None, LessonIntent::Skip.into());
    at(game, 2, 2, &[A, GRAB]);
    at(game, 8, 2, &[D, GRAB, COOK]);
    assert!(step(game) == 3 && game.shows("A wrong mix!"));
    game.hold(GRAB, 1.0);
    assert!(game.shows("Drop it in the bin"));
    at(game, 14, 1, &[D, GRAB]);
    assert!(step(game) == 1 && game.shows("Take a tomato"));
}

#[test]
fn the_coach_sees_a_wrong_throw_before_it_is_lit_and_is_not_misled_by_food_that_lies_about() {
    let game = &mut in_lesson(Course::Kitchen, &[]);
    for _ in 0..7 {
        game.tap(&[KeyCode::Escape]);
        game.walk_and_choose(None, LessonIntent::Skip.into());
    }
    at(game, 2, 2, &[A, GRAB]);
    at(game, 2, 3, &[A, GRAB]);
    at(game, 14, 3, &[D, GRAB]);
    at(game, 13, 2, &[A, COOK]);
    game.seconds(1.0);
    assert!(step(game) == 7 && game.shows("does not belong"), "{:?}", game.words());
    at(game, 10, 2, &[A, GRAB]);
    at(game, 14, 1, &[D, GRAB]);
    at(game, 2, 2, &[A, GRAB, D, COOK]);
    game.seconds(1.0);
    at(game, 8, 2, &[D, GRAB]);
    assert!(step(game) == 8 && game.frame().lying.len() == 1);
    at(game, 14, 1, &[D, GRAB]);
    assert!(step(game) == 7 && game.shows("throw it"));
}

#[test]
fn a_pad_that_is_picked_up_takes_a_lesson_over() {
    let game = &mut in_lesson(Course::Kitchen, &[]);
    let (pad, start) = (game.plug_in(), game.chef(0).body.position);
    game.push_stick(pad, Vec2::NEG_X, 0.5);
    assert!(game.chef(0).body.position.x < start.x - CELL && !game.words().contains(&"W".into()));
    game.tap(&[D]);
    assert!(game.words().contains(&"W".into()));
}

#[test]
fn the_guided_duel_follows_a_learner_from_the_first_summons_to_the_win() {
    let game = &mut in_lesson(Course::Duel, &[]);
    let our_move = |game: &mut Headless| {
        game.race_until("it is our move", |game| {
            game.get::<DuelView>().is_viewers_move() && game.get::<DuelView>().beat().is_none()
        })
    };
    let use_card = |game: &mut Headless, id: &str| {
        let duel = game.get::<DuelView>().duel();
        let card =
            duel.side(Player::A).hand.iter().position(|&card| duel.set()[card].id == id).unwrap();
        game.click(TableIntent::Use(MoveSource::Card(card)).into());
        game.tap(&[KeyCode::Enter]);
        our_move(game);
    };
    our_move(game);
    assert!(game.shows("choose a character"));
    use_card(game, "raw_recruit");
    assert!(game.shows("Inspect any card"));
    game.tap(&[COOK, KeyCode::Escape]);
    assert!(game.shows("End yours"));
    game.click(TableIntent::Act(Action::EndTurn).into());
    our_move(game);
    assert!(game.shows("one of its spells"));
    let mut learner = DuelBot::new(BotLevel::Normal, 0);
    while game.get::<DuelView>().duel().verdict().is_none() {
        let action = learner.choose(game.get::<DuelView>().duel().sight().unwrap());
        game.send(Chosen { intent: TableIntent::Act(action).into(), by: None });
        game.frames(1);
        game.race_until("it is our move, or over", |game| {
            game.get::<DuelView>().is_viewers_move() || game.get::<DuelView>().verdict().is_some()
        });
    }
    game.seconds(3.0);
    assert!(game.shows("The emperor is pleased!"));
    assert_eq!(game.screen(), Screen::LessonMenu);
}

#[test]
fn the_guided_duel_skips_no_step_and_gives_no_advice_in_the_rivals_turn() {
    let game = &mut in_lesson(Course::Duel, &[]);
    let is_ours = |game: &Headless| {
        game.get::<DuelView>().is_viewers_move() && game.get::<DuelView>().beat().is_none()
    };
    game.race_until("it is our move", is_ours);
    let actions = game.get::<DuelView>().duel().legal_actions();
    let summon = *actions.iter().find(|action| matches!(action, Action::Summon { .. })).unwrap();
    for action in [summon, Action::EndTurn] {
        game.send(Chosen { intent: TableIntent::Act(action).into(), by: None });
        game.frames(4);
    }
    game.race_until("it is the rival's turn", |game| {
        game.get::<DuelView>().shown().actor() == Some(Player::B)
    });
    assert!(game.shows("Your turn is coming") && !game.shows("Inspect any card"));
    game.race_until("it is our move", is_ours);
    assert!(game.shows("Inspect any card"));
    game.tap(&[COOK, KeyCode::Escape]);
    assert!(game.shows("End yours"));
}
