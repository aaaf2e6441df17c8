use std::fs;

use bevy::prelude::*;
use circenses::{
    content::CELL,
    session::{LiveContent, Screen, games::kitchen::KitchenView, play::Pause},
    view::Art,
};

use crate::support::{
    CORRIDOR, RECIPES, TUNING, data_folder, edited, headless::Headless, replaced, save,
};

fn speed(game: &Headless) -> i32 {
    game.get::<KitchenView>().rules().content.tuning.chefs.speed * 60 / CELL
}

fn with_speed(speed: &str) -> String {
    edited(TUNING, "speed: 5,", &format!("speed: {speed},"))
}

/// Paused, so that the match cannot end while a test waits for the file system.
fn paused_in_corridor() -> Headless {
    let mut game = Headless::kitchen("corridor", 1);
    game.tap(&[KeyCode::KeyA, KeyCode::KeyE, KeyCode::Escape]);
    game
}

#[test]
fn a_new_speed_takes_hold_in_the_running_match() {
    let mut game = paused_in_corridor();
    let before = game.frame().clone();
    save(game.data.path(), TUNING, with_speed("2"));
    game.until("the speed changed", |game| speed(game) == 2);
    assert!(game.shows("Reloaded assets/kitchen.ron"));
    assert_eq!((game.frame().clock, game.held(0)), (before.clock, Some("milk")));

    game.tap(&[KeyCode::Escape]);
    game.hold(KeyCode::KeyD, 1.0);
    let walked = game.chef(0).body.position.x - before.chefs[0].body.position.x;
    assert!((walked - 2 * CELL).abs() <= CELL / 10, "walked {walked}");
}

#[test]
fn foods_keep_their_names_when_the_recipes_are_renumbered() {
    let mut game = paused_in_corridor();
    save(
        game.data.path(),
        RECIPES,
        edited(RECIPES, r#""wheat", "rice""#, r#""garum", "wheat", "rice""#),
    );
    game.until("garum is known", |game| {
        game.get::<KitchenView>().rules().content.cookbook.find("garum").is_some()
    });
    assert_eq!(game.held(0), Some("milk"));
    assert!(game.shows("Strawberry sundae"));
}

#[test]
fn a_changed_sprite_is_drawn_afresh() {
    fn milk_is_red(game: &Headless) -> bool {
        let world = game.app.world();
        let live = game.get::<LiveContent>();
        let milk = Art::food(live.content.cookbook.find("milk").unwrap(), 40, &live.content);
        let mut sprites = world.try_query::<(&Art, &Sprite)>().unwrap();
        let (_, sprite) = sprites.iter(world).find(|(art, _)| **art == milk).unwrap();
        let image = game.get::<Assets<Image>>().get(&sprite.image).unwrap();
        image.data.as_ref().unwrap().chunks(4).all(|pixel| pixel == [255, 0, 0, 255])
    }
    let mut game = paused_in_corridor();
    assert!(!milk_is_red(&game));
    let square = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="red"/></svg>"#;
    save(game.data.path(), "assets/sprites/food/milk.svg", square);
    game.until("the milk is red", milk_is_red);
}

#[test]
fn a_changed_map_restarts_the_match() {
    let mut game = paused_in_corridor();
    save(game.data.path(), "maps/corridor.ron", replaced(CORRIDOR, "#m1....S##", "#m.1...S##"));
    game.until("the match restarted", |game| game.frame().clock.now == 0);
    assert_eq!((game.chef(0).body.cell().x, game.held(0)), (3, None));
    assert_eq!(game.phase(), Pause::Paused);
}

#[test]
fn a_broken_file_raises_a_banner_and_the_last_good_content_plays_on() {
    let mut game = paused_in_corridor();
    save(game.data.path(), TUNING, with_speed("7"));
    game.until("the speed changed", |game| speed(game) == 7);

    save(game.data.path(), TUNING, with_speed("fast"));
    game.until("a banner shows", |game| {
        game.shows("assets/kitchen.ron:10:16: expected a number, found 'fast'")
    });
    assert_eq!(speed(&game), 7);

    // It holds no other file back.
    save(game.data.path(), "assets/text/en.ftl", "pause-heading = Intermission\n");
    game.until("the new text shows", |game| game.shows("Intermission"));
    assert!(game.shows("kitchen.ron:10") && game.shows("Resume"));
    assert_eq!(speed(&game), 7);

    save(game.data.path(), TUNING, with_speed("8"));
    game.until("the speed changed", |game| speed(game) == 8);
    assert!(!game.shows("kitchen.ron:"));
}

#[test]
fn a_file_that_is_broken_at_start_up_does_not_stop_the_game() {
    let mut game = Headless::title(&[(RECIPES, "(format: 1")]);
    assert!(game.shows("assets/recipes.ron:1:"));
    assert!(game.get::<LiveContent>().content.maps.contains_key("corridor"));
    game.tap(&[KeyCode::Enter; 3]);
    assert_eq!(game.screen(), Screen::Kitchen);
}

#[test]
fn saves_by_renaming_or_by_truncating_first_leave_no_error() {
    let mut game = paused_in_corridor();
    let root = game.data.path().to_owned();
    save(&root, "assets/kitchen.ron.tmp", with_speed("6"));
    fs::rename(root.join("assets/kitchen.ron.tmp"), root.join(TUNING)).unwrap();
    game.until("the speed changed", |game| speed(game) == 6);

    save(&root, TUNING, "");
    save(&root, TUNING, with_speed("9"));
    game.until("the speed changed", |game| speed(game) == 9);
    assert_eq!(game.get::<LiveContent>().faults, []);

    fs::remove_file(root.join(TUNING)).unwrap();
    game.until("the built-in speed is back", |game| speed(game) == 5);
}

#[cfg(unix)]
#[test]
fn an_edit_to_the_file_that_a_link_leads_to_is_seen() {
    let elsewhere = data_folder(&[("settings.ron", "(format: 1, base_health: 11)")]);
    let mut game = Headless::title(&[("cards/.keep", "")]);
    std::os::unix::fs::symlink(
        elsewhere.path().join("settings.ron"),
        game.data.path().join("cards/settings.ron"),
    )
    .unwrap();
    let health = |game: &Headless| {
        game.get::<LiveContent>().content.cards.settings
            [circenses::content::duel::Setting::BaseHealth]
    };
    game.until("the link was read", |game| health(game) == 11);
    save(elsewhere.path(), "settings.ron", "(format: 1, base_health: 22)");
    game.until("its target was read again", |game| health(game) == 22);
}

#[test]
fn a_folder_that_cannot_be_watched_says_so() {
    let parent = data_folder(&[("data/.keep", "")]);
    let root = parent.path().join("data");
    let game = Headless::launch(&[], |game| {
        game.folder = circenses::content::DataFolder::locate(Some(root.clone())).unwrap();
        std::fs::remove_dir_all(&root).unwrap();
        std::fs::write(&root, "").unwrap();
    });
    assert!(game.shows("edits here will need a restart"));
}

#[test]
fn a_misplaced_file_is_named_in_the_game_until_it_is_moved() {
    let mut game = Headless::title(&[]);
    save(game.data.path(), "map/.keep", "");
    game.seconds(0.5);
    save(game.data.path(), "map/pier.ron", CORRIDOR);
    game.until("it was named", |game| game.shows("map/pier.ron") && game.shows("'maps/pier.ron'"));
    std::fs::rename(game.data.path().join("map/pier.ron"), game.data.path().join("maps/pier.ron"))
        .unwrap();
    game.until("it was read", |game| {
        !game.shows("pier.ron") && game.get::<LiveContent>().content.maps.contains_key("pier")
    });
    assert!(
        Headless::workshop(&[("kitchen.ron", "()")]).shows("it belongs at 'assets/kitchen.ron'")
    );
}

#[test]
fn the_banner_covers_nothing() {
    for screen in [circenses::session::Screen::Title, circenses::session::Screen::Duel] {
        let mut game = Headless::open(&[(TUNING, "(")], screen, |_, _| ());
        game.seconds(2.0);
        let (_, banner) =
            game.placed_words().find(|(words, _)| words.contains("A file has a fault")).unwrap();
        let focus = game.get::<circenses::ui::kit::Focus>();
        let bottoms: Vec<f32> =
            focus.widgets().map(|intent| focus.rect_of(intent).unwrap().bottom()).collect();
        assert!(
            bottoms.len() > 3 && bottoms.iter().all(|&bottom| bottom < banner.top()),
            "{screen:?}"
        );
    }
}
