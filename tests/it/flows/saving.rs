//! Nothing that is typed in the Workshop, or beside it, is lost.

use std::{fs, thread, time::Duration};

use bevy::{input::keyboard::Key, prelude::*, window::WindowCloseRequested};
use circenses::session::{
    LiveContent, Screen, SessionSystems,
    modes::workshop::{Request, Workshop},
};

use crate::support::{TUNING, built_in, edited, headless::Headless, save};

fn with_speed(speed: u8) -> String {
    edited(TUNING, "speed: 5,", &format!("speed: {speed},"))
}

pub fn speed_alone(speed: u8) -> String {
    format!("(\n    format: 2,\n    chefs: (speed: {speed}),\n)\n")
}

fn with_speed_changed(files: &[(&str, &str)]) -> Headless {
    let mut game = Headless::workshop(files);
    game.click_on("5 cells/s");
    game.enter("7");
    game
}

fn read(game: &Headless, path: &str) -> Option<String> {
    fs::read_to_string(game.data.path().join(path)).ok()
}

#[test]
fn the_first_edit_saves_that_value_alone_and_a_reset_takes_the_file_away() {
    let mut game = Headless::workshop(&[]);
    game.command(KeyCode::KeyS, "s");
    assert!(!game.data.path().join("assets").exists());

    game.click_on("5 cells/s");
    game.enter("7");
    game.click_on("Save");
    assert_eq!(read(&game, TUNING), Some(speed_alone(7)));
    assert_eq!(fs::read_dir(game.data.path().join("assets")).unwrap().count(), 1);

    game.until("the folder was read again", |game| {
        game.get::<LiveContent>().files.get(TUNING).is_some()
    });
    assert!(game.shows("Kitchen •") && !game.shows("Reloaded"));
    game.click_on("was 5");
    game.click_on("Save");
    assert_eq!((read(&game, TUNING), game.shows("•")), (None, false));
}

#[test]
fn a_file_as_windows_saves_it_stays_that_way() {
    let windows = |text: String| format!("\u{FEFF}{}", text.replace('\n', " \r\n"));
    let mut game = with_speed_changed(&[("assets/kitchen.RON", &windows(built_in(TUNING)))]);
    game.click_on("Save");
    assert_eq!(read(&game, "assets/kitchen.RON"), Some(windows(with_speed(7))));
}

#[test]
fn if_the_file_changed_meanwhile_both_versions_are_kept() {
    for (answer, used, kept) in [("Mine", 7, 9), ("The one on disk", 9, 7)] {
        let mut game = with_speed_changed(&[]);
        save(game.data.path(), TUNING, speed_alone(9));
        game.click_on("Save");
        assert_eq!(read(&game, TUNING), Some(speed_alone(9)));
        game.click_on(answer);
        assert_eq!(
            [TUNING, "assets/kitchen.ron-1.bak"].map(|path| read(&game, path)),
            [used, kept].map(|speed| Some(speed_alone(speed)))
        );
        assert!(game.shows(&format!("{used} cells/s")), "{answer}: {:?}", game.words());
        assert_eq!(game.get::<Workshop>().drafts.unsaved().len(), 0);
    }
}

#[test]
fn what_was_read_just_before_a_save_does_not_take_it_back() {
    let mut game = with_speed_changed(&[]);
    let root = game.data.path().to_owned();
    let (path, words) = ("assets/text/en.ftl", "pause-heading = Intermission\n");
    // The folder is read in the very frame of the save: too late for that frame, too soon for the save.
    let change_another_file = move || {
        save(&root, path, words);
        thread::sleep(Duration::from_secs(1));
    };
    game.app
        .add_systems(Update, change_another_file.run_if(run_once).in_set(SessionSystems::Choose));
    game.send(Request::Save);
    game.until("both changes were read", |game| {
        let drafts = &game.get::<Workshop>().drafts;
        assert!(drafts.files().get(TUNING) == Some(speed_alone(7).as_bytes()), "it was taken back");
        drafts.files().get(path) == Some(words.as_bytes())
            && game.get::<LiveContent>().files == *drafts.files()
    });
    assert!(game.get::<Workshop>().drafts.can_undo());
}

#[test]
fn an_edit_in_a_text_editor_shows_in_the_workshop() {
    let mut game = Headless::workshop(&[]);
    save(game.data.path(), TUNING, with_speed(9));
    game.until("the new speed shows", |game| game.shows("9 cells/s"));
    assert!(game.shows("Reloaded assets/kitchen.ron"));
    save(game.data.path(), TUNING, "(format: 2, chefs: (");
    game.until("the fault shows", |game| game.shows("assets/kitchen.ron:1:"));
}

#[test]
fn leaving_or_closing_with_unsaved_work_asks_first() {
    let mut game = with_speed_changed(&[]);
    game.stroke(KeyCode::Escape, Key::Escape);
    game.settle();
    game.click_on("Cancel");
    game.send(WindowCloseRequested { window: game.window });
    game.settle();
    assert!(game.shows("Save before you go?") && game.app.should_exit().is_none());
    game.click_on("Cancel");

    game.click_on("Leave");
    game.click_on("Save and leave");
    assert_eq!((game.screen(), read(&game, TUNING)), (Screen::Title, Some(speed_alone(7))));
    game.send(WindowCloseRequested { window: game.window });
    game.frames(1);
    assert!(game.app.should_exit().is_some());
}

#[test]
fn a_save_that_fails_is_told_and_loses_nothing() {
    let mut game = with_speed_changed(&[(TUNING, &built_in(TUNING))]);
    let path = game.data.path().join(TUNING);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    game.click_on("Leave");
    game.click_on("Save and leave");
    assert!(game.shows("assets/kitchen.ron is as it was") && game.shows("7 cells/s"));
    assert_eq!(read(&game, TUNING), Some(built_in(TUNING)));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let mut game =
        Headless::workshop(&[("elsewhere.txt", &with_speed(6)), ("assets/note.txt", "")]);
    std::os::unix::fs::symlink("../elsewhere.txt", game.data.path().join(TUNING)).unwrap();
    game.until("the link was read", |game| game.shows("6 cells/s"));
    game.click_on("6 cells/s");
    game.enter("7");
    game.click_on("Save");
    assert_eq!(read(&game, "elsewhere.txt"), Some(with_speed(7)));
}

#[test]
fn a_file_from_a_newer_version_is_named_and_cannot_be_edited() {
    let newer = edited(TUNING, "format: 1", "format: 3");
    let mut game = Headless::workshop(&[(TUNING, &newer)]);
    assert!(game.shows("from a newer version") && !game.shows("5 cells/s"));
    game.command(KeyCode::KeyS, "s");
    assert_eq!(read(&game, TUNING), Some(newer));
}

#[test]
fn a_pad_is_not_trapped() {
    let mut game = Headless::workshop(&[]);
    let pad = game.plug_in();
    game.press(pad, &[GamepadButton::South, GamepadButton::East]);
    game.frames(4);
    assert_eq!(game.screen(), Screen::Title);
}
