use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
    window::WindowResized,
};
use circenses::{
    bots::BotLevel,
    content::Talent,
    seats::SeatId,
    session::{
        Intent, Screen,
        games::kitchen::KitchenView,
        modes::lobby::{Gathering, Lobby, SeatIntent, Sitter},
        play::{Pause, Seat},
    },
    ui::kit::Focus,
    view::kitchen::Pane,
};

use crate::support::headless::Headless;

#[test]
fn the_mouse_alone_sets_up_and_starts_a_match() {
    let mut game = Headless::title(&[]);
    game.click(Intent::Gather(Gathering::Kitchen));
    game.click(Intent::Join);
    game.change_team(2);
    game.click(SeatIntent::Press(Sitter::Seat(2)).into());
    game.click(Intent::TurnMap(-1));
    game.click(Intent::Ready);

    assert_eq!(game.screen(), Screen::Kitchen);
    assert!(game.seating().person(SeatId(4)).is_some());
    assert_eq!(game.seating()[SeatId(2)], Seat::Bot(BotLevel::Normal));
    assert_eq!(game.get::<Lobby>().map, "corridor");
}

#[test]
fn a_team_of_nobody_is_not_in_the_match() {
    let mut game = Headless::title(&[]);
    game.tap(&[Enter, Enter]);
    for seat in [6, 7].repeat(5) {
        game.click(SeatIntent::Press(Sitter::Seat(seat)).into());
    }
    game.click(Intent::Ready);
    assert_eq!((game.frame().chefs.len(), game.frame().scores.len()), (6, 3));
}

#[test]
fn each_person_has_a_cursor_and_the_match_waits_for_all() {
    let mut game = Headless::title(&[]);
    game.tap(&[Enter, KeyE, Comma, KeyE]);
    assert!(game.shows("Ready 1/2"));

    // Only the second person's cursor moves, up to their team, which goes round to the last.
    game.tap(&[ArrowUp, ArrowUp, ArrowLeft, ArrowDown, ArrowDown]);
    assert_eq!(game.seating().person(SeatId(6)).map(|person| person.number), Some(2));
    assert_eq!(game.screen(), Screen::Lobby);
    game.tap(&[Comma]);
    assert_eq!(game.screen(), Screen::Kitchen);
}

#[test]
fn back_steps_out_of_the_seat_and_then_out_of_the_lobby() {
    let mut game = Headless::title(&[]);
    game.tap(&[Enter, Enter, Escape]);
    assert_eq!((game.screen(), game.seating().people().count()), (Screen::Lobby, 0));
    game.tap(&[Escape]);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn the_pause_menu_stops_the_clock_and_holds_every_recipe_of_the_map() {
    let mut game = Headless::kitchen("classic", 1);
    game.tap(&[Escape]);
    let paused_at = game.frame().clock;
    game.tap(&[KeyS, Enter]);
    assert_eq!(game.phase(), Pause::RecipeBook);
    assert!(game.shows("Pork on rice") && !game.shows("Cooked rice"));
    game.tap(&[KeyD, Enter]);
    assert!(game.shows("Cooked rice") && game.shows("Page 2 of 3"));
    game.tap(&[Enter]);
    assert!(game.shows("Tiger sandals") && game.shows("Run 40% faster"));
    assert_eq!(game.frame().clock, paused_at);

    game.tap(&[Escape, Escape]);
    game.seconds(0.2);
    assert!(game.frame().clock.now > paused_at.now);
}

#[test]
fn starting_again_from_the_pause_menu_begins_a_new_match() {
    let mut game = Headless::kitchen("forum", 1);
    game.seconds(3.0);
    game.tap(&[Escape]);
    game.click(Intent::Restart);
    assert_eq!(game.phase(), Pause::Running);
    assert!((1..30).contains(&game.frame().clock.now));
    assert_eq!(game.count::<Pane>(), 1);
}

#[test]
fn the_kitchen_stays_inside_a_window_of_any_size() {
    let mut game = Headless::kitchen("classic", 2);
    for (width, height, scale_factor) in
        [(1024, 600, 1.0), (3840, 2160, 2.0), (0, 0, 1.0), (700, 1200, 1.0)]
    {
        let window = game.window;
        let mut state = game.app.world_mut().get_mut::<Window>(window).unwrap();
        state.resolution.set_scale_factor(scale_factor);
        state.resolution.set_physical_resolution(width, height);
        let size = state.size();
        game.send(WindowResized { window, width: size.x, height: size.y });
        game.frames(3);

        let world = game.app.world_mut();
        for camera in world.query_filtered::<&Camera, With<Pane>>().iter(world) {
            assert_eq!(camera.is_active, width > 0);
            let viewport = camera.viewport.as_ref().unwrap();
            let corner = viewport.physical_position + viewport.physical_size;
            assert!(!camera.is_active || corner.cmple(UVec2::new(width, height)).all());
        }
    }
}

#[test]
fn a_minimised_or_tiny_window_draws_no_more_than_an_ordinary_one() {
    let mut game = Headless::open(&[], Screen::Lobby, |_, _| ());
    let usual = game.shapes();
    for (width, height) in [(3840.0, 2160.0), (0.0, 0.0), (3840.0, 2160.0), (32.0, 18.0)] {
        game.resize(width, height);
        for _ in 0..3 {
            game.frames(1);
            assert!((1..2 * usual).contains(&game.shapes()), "{width}: {}", game.shapes());
        }
    }
}

#[test]
fn the_lobby_sets_talents_length_teams_and_house_rules() {
    let mut game = Headless::title(&[]);
    game.tap(&[Enter, Enter]);
    game.click_over_seat(SeatIntent::Talent(Sitter::Person(1), 1));
    assert!(game.shows("Runner: runs 20% faster."));
    game.change_team(1);
    game.click_under_more(&[Intent::CycleLength, Intent::CycleTeams, Intent::ToggleHouseRules]);
    game.click(Intent::Ready);
    assert_eq!([game.chef(0).talent, game.chef(2).talent], [Talent::None, Talent::Runner]);
    assert_eq!((game.frame().clock.length, game.frame().scores.len()), (4 * 60 * 60, 3));
    assert!(!game.get::<KitchenView>().rules().has_house_rules);
}

#[test]
fn fewer_teams_never_sends_a_person_home_and_wraps_round_to_four() {
    let mut game = Headless::title(&[]);
    game.tap(&[Enter]);
    game.click(Intent::Join);
    game.change_team(3);
    game.click(Intent::Open(Screen::More));
    for expected in [&[0, 1, 3][..], &[0, 3], &[3], &[0, 1, 2, 3]] {
        game.click(Intent::CycleTeams);
        assert_eq!(game.seating().teams().map(|team| team.0).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn every_widget_of_the_lobby_can_be_reached_with_the_directions() {
    let mut game = Headless::title(&[]);
    game.tap(&[Enter, Enter]);
    let focus = game.get::<Focus>();
    let (mut reached, mut tried) = (vec![focus.pointed_at().unwrap()], 0);
    while let Some(&from) = reached.get(tried) {
        for direction in circenses::input::Button::DIRECTIONS {
            reached.extend(
                focus.neighbour(from, direction).filter(|intent| !reached.contains(intent)),
            );
        }
        tried += 1;
    }
    // A plate for each seat, the person's three rows, two pairs of arrows, phones, More and Start.
    assert_eq!(reached.len(), 8 + 3 + 4 + 3);
    assert_eq!(
        Vec::from_iter(focus.widgets().filter(|each| !reached.contains(each))),
        [Intent::Open(Screen::Title)]
    );
}

#[test]
fn the_match_behind_the_title_follows_from_the_seed() {
    let [first, same, other] = [1, 1, 2].map(|seed| {
        let mut game = Headless::launch(&[], |game| game.lobby.seed = seed);
        game.seconds(5.0);
        game.frame().clone()
    });
    assert!(first == same && first != other);
}

#[test]
fn a_click_on_a_menu_that_a_key_has_just_closed_does_not_reach_the_next_screen() {
    let mut game = Headless::title(&[]);
    game.hover(Intent::Open(Screen::Arena));
    game.mouse_button(ButtonState::Pressed);
    game.tap(&[ArrowLeft]);
    game.key(Enter, ButtonState::Pressed);
    game.mouse_button(ButtonState::Released);
    game.frames(4);
    assert_eq!((game.screen(), game.get::<Lobby>().gathering), (Screen::Lobby, Gathering::Duel));
}
