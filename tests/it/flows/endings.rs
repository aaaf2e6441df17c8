//! Work survives any ending of the game.

use std::{fs, path::Path};

use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler},
};
use circenses::{
    content::{Content, DataFolder, Library, PackPlaces},
    replay::{Game, Replay},
    session::{
        Intent, Modal, Screen,
        modes::workshop::{RecoveryIntent, Workshop},
        play::Seating,
    },
    storage::ReplayStore,
};

use crate::support::{TUNING, edited, headless::Headless, save};

/// Another run of the game, on the same folders.
pub fn start_again(data: &Path) -> Headless {
    Headless::launch(&[], |game| {
        game.folder = DataFolder::locate(Some(data.into())).unwrap();
        game.folder.packs = PackPlaces::of_user(&data.join("user"));
        (game.library, game.user_folder) = (Library::open(&game.folder), data.join("user"));
    })
}

fn with_speed_changed() -> Headless {
    let mut game = Headless::workshop(&[]);
    game.click_on("5 cells/s");
    game.enter("7");
    game
}

/// As bevy_winit does when macOS quits the app: there is no further frame.
fn quit_at_once(game: &mut Headless) {
    game.app.world_mut().clear_all();
}

fn draft_folders(data: &Path) -> usize {
    let entries = fs::read_dir(data.join("user/drafts")).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().is_dir()).count()
}

#[test]
fn unsaved_edits_are_offered_back_until_they_are_saved_or_thrown_away() {
    let mut first = with_speed_changed();
    let data = first.data.path().to_owned();
    first.until("the draft was kept", |_| draft_folders(&data) == 1);
    assert!(
        !start_again(&data).shows("Your edits are still here"),
        "a copy that runs keeps its own"
    );
    quit_at_once(&mut first);
    assert!(!data.join(TUNING).exists());
    assert!(
        !Headless::launch(&[], |game| game.user_folder = data.join("user")).shows("Your edits"),
        "they are another folder's"
    );

    let mut second = start_again(&data);
    assert!(second.shows("Your edits are still here") && second.shows(TUNING));
    second.tap(&[KeyCode::Escape]);
    assert!(!second.shows("Your edits are still here"));
    let pad = second.plug_in();
    second.walk_and_choose(Some(pad), Intent::Cover(Modal::Recovery));
    second.walk_and_choose(Some(pad), RecoveryIntent::Restore.into());
    second.settle();
    assert!(second.shows("7 cells/s") && second.shows("was 5"));
    second.click_on("7 cells/s");
    second.enter("8");
    quit_at_once(&mut second);

    let mut third = start_again(&data);
    third.tap(&[KeyCode::Enter]);
    third.settle();
    third.click_on("Save");
    assert_eq!(fs::read_to_string(data.join(TUNING)).unwrap(), super::saving::speed_alone(8));
    quit_at_once(&mut third);
    assert!(draft_folders(&data) == 0 && !start_again(&data).shows("Your edits"));
}

#[test]
fn edits_that_are_given_up_are_not_offered() {
    let mut game = with_speed_changed();
    let data = game.data.path().to_owned();
    game.click_on("Leave");
    game.click_on("Leave without saving");
    assert_eq!((game.screen(), draft_folders(&data)), (Screen::Title, 0));

    let mut game = with_speed_changed();
    quit_at_once(&mut game);
    let mut next = start_again(game.data.path());
    next.click(RecoveryIntent::Discard.into());
    assert!(draft_folders(game.data.path()) == 0 && !next.shows("Unsaved edits"));
}

#[test]
fn a_restored_edit_asks_before_it_replaces_a_file_that_has_changed_since() {
    let mut game = with_speed_changed();
    quit_at_once(&mut game);
    let theirs = edited(TUNING, "speed: 5,", "speed: 3,");
    save(game.data.path(), TUNING, &theirs);
    let mut next = start_again(game.data.path());
    next.click(RecoveryIntent::Restore.into());
    next.settle();
    next.click_on("Save");
    assert!(next.get::<Workshop>().question.is_some());
    assert_eq!(fs::read_to_string(game.data.path().join(TUNING)).unwrap(), theirs);
}

#[test]
fn drafts_of_the_first_format_open_and_can_name_no_other_file() {
    for (path, is_offered) in [("cards/settings.ron", true), ("cards/../../settings.ron", false)] {
        let data = crate::support::data_folder(&[(
            "user/drafts/session-1.drafts/1.draft",
            "(format: 1, base_health: 77)",
        )]);
        let root = ron::to_string(&data.path().canonicalize().unwrap()).unwrap();
        let index = include_str!("../../data/drafts-format-1.ron")
            .replace("\"DATA\"", &root)
            .replace("cards/settings.ron", path);
        save(data.path(), "user/drafts/session-1.drafts/index.ron", index);
        let mut game = start_again(data.path());
        assert_eq!(
            [game.shows("Your edits are still here"), game.shows("cannot be read")],
            [is_offered, !is_offered]
        );
        if is_offered {
            game.click(RecoveryIntent::Restore.into());
            assert_eq!(
                game.get::<Workshop>().drafts.files().get(path),
                Some(&b"(format: 1, base_health: 77)"[..])
            );
        }
    }
}

#[test]
fn a_match_of_any_game_leaves_its_replay_when_the_app_is_quit_with_no_further_frame() {
    for (screen, kind) in [
        (Screen::Kitchen, Game::Kitchen),
        (Screen::Duel, Game::Duel),
        (Screen::Classic, Game::Classic),
        (Screen::Spectacle, Game::Spectacle),
    ] {
        let mut game = Headless::launch(&[], |game| {
            (game.first_screen, game.seating) = (screen, Seating::with_people(0));
        });
        game.set_frame_rate(5);
        match kind {
            Game::Duel => game.race_until("the duel is under way", |game| {
                game.get::<circenses::session::games::duel::DuelView>().duel().turn() > 2
            }),
            Game::Classic => game.seconds(4.0),
            Game::Kitchen | Game::Spectacle => game.seconds(30.0),
        }
        quit_at_once(&mut game);
        let replays = ReplayStore::new(&game.data.path().join("user")).list();
        let [only] = &replays[..] else { panic!("{kind:?}: {replays:?}") };
        let replay = Replay::read(&only.path).unwrap();
        assert_eq!(replay.summary.game, kind);
        replay.verify(&Content::built_in()).unwrap();
    }
}

#[test]
fn an_error_of_the_renderer_is_reported_in_its_own_words_with_the_replay() {
    let mut game = Headless::kitchen("corridor", 1);
    game.seconds(2.0);
    let error = RenderError {
        ty: ErrorType::DeviceLost,
        description: "the adapter fell off".into(),
        source: None,
    };
    let handle = game.get::<RenderErrorHandler>().0;
    // It is told again in every frame that follows.
    (0..2).for_each(|_| _ = handle(&error, game.app.world_mut(), &mut World::new()));
    assert!(game.app.should_exit().is_some_and(|exit| exit.is_error()));
    let crashes = game.data.path().join("user/crashes");
    assert!(
        fs::read_to_string(crashes.join("crash-1.txt"))
            .unwrap()
            .contains("DeviceLost): the adapter fell off")
    );
    assert_eq!(Replay::read(&crashes.join("crash-1.replay")).unwrap().summary.length, 2);
    assert!(!crashes.join("crash-2.txt").exists());
}
