//! Typing: input methods, paste and the caret on every screen, and numbers in the Workshop.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{Event, vec2},
    input::EguiInputEvent,
};
use circenses::{
    seats::TeamId,
    session::{
        Intent, Screen,
        games::classic::ClassicView,
        modes::{
            lobby::{CommandDraft, Lobby},
            workshop::Workshop,
        },
    },
};

use circenses::session::play::Seating;

use crate::support::{FORUM, TUNING, built_in, headless::Headless};

impl Headless {
    fn compose(&mut self, text: &str) {
        let window = self.window;
        self.send(Ime::Preedit { window, value: "e".into(), cursor: Some((1, 1)) });
        self.frames(2);
        self.send(Ime::Preedit { window, value: String::new(), cursor: None });
        self.send(Ime::Commit { window, value: text.into() });
        self.frames(2);
    }

    /// The keys, and then what bevy_egui sends for them when there is a clipboard.
    fn paste(&mut self, text: &str) {
        self.command(KeyCode::KeyV, "v");
        let world = self.app.world_mut();
        let context = world.query_filtered::<Entity, With<EguiContext>>().single(world).unwrap();
        self.send(EguiInputEvent { context, event: Event::Text(text.into()) });
        self.frames(3);
    }

    fn draft(&self, path: &str) -> String {
        String::from_utf8_lossy(self.get::<Workshop>().drafts.merged().get(path).unwrap()).into()
    }
}

#[test]
fn a_field_takes_an_input_method_a_paste_and_the_caret_keys() {
    let mut game = Headless::open(&[], Screen::More, |_, _| ());
    game.click(Intent::EditCommand(TeamId(1)));
    game.paste("echo .py");
    (0..3).for_each(|_| game.stroke(KeyCode::ArrowLeft, Key::ArrowLeft));
    game.compose("鹅ê");
    assert_eq!(game.get::<CommandDraft>().text, "echo 鹅ê.py");

    // The last letter and Enter come in one frame.
    game.stroke(KeyCode::End, Key::End);
    game.send_text("c");
    game.tap(&[KeyCode::Enter]);
    game.frames(2);
    assert_eq!((game.screen(), &*game.get::<Lobby>().commands[1]), (Screen::Lobby, "echo 鹅ê.pyc"));
}

#[test]
fn the_key_that_opens_a_field_is_not_typed_into_it() {
    let mut game = Headless::title(&[]);
    game.tap(&[KeyCode::Enter, KeyCode::Enter]);
    game.tap(&[KeyCode::ArrowUp; 3]);
    // This is the space bar, which confirms.
    game.type_text("x");
    game.type_text("Maya");
    game.tap(&[KeyCode::Enter]);
    assert_eq!(&*game.seating().numbered(1).unwrap().1.name, "Maya");
}

#[test]
fn a_spot_can_be_pasted_whole() {
    let mut game =
        Headless::open(&[], Screen::Classic, |_, seating| *seating = Seating::with_people(1));
    game.paste("2,5; 3");
    assert_eq!(game.get::<ClassicView>().typist.as_ref().unwrap().fields, ["2,5", "3"]);
}

#[test]
fn a_number_that_cannot_be_taken_as_it_is_typed_changes_nothing_and_says_why() {
    let mut game = Headless::workshop(&[]);
    for (typed, reason) in [
        ("1,200", "is ambiguous"),
        ("7x", "is not a number"),
        ("7%", "without a % sign"),
        ("5000", "Type a number from"),
    ] {
        game.click_on("5 cells/s");
        game.enter(typed);
        assert!(
            game.shows(reason) && game.draft(TUNING) == built_in(TUNING),
            "{typed}: {:?}",
            game.words()
        );
    }
    game.click_on("5 cells/s");
    game.enter("6,5");
    assert!(game.draft(TUNING).contains("speed: 6.5,") && !game.shows("Type a number"));
}

#[test]
fn a_maps_width_dragged_to_its_least_and_back_leaves_it_as_it_was() {
    let mut game = Headless::workshop(&[]);
    game.click_on("Maps");
    let original = built_in(FORUM);
    let row = original.lines().skip_while(|line| !line.contains("grid:")).nth(1).unwrap();
    let width = row.split('"').nth(1).unwrap().chars().count();
    let start = game.place_of(&width.to_string()).center();
    game.move_mouse(start);
    game.mouse_button(bevy::input::ButtonState::Pressed);
    for step in [-10.0, -150.0, -400.0] {
        game.move_mouse(start + vec2(step, 0.0));
    }
    game.settle();
    assert!(game.draft(FORUM).len() < original.len() - 50);
    let is_back = (0..400).any(|step| {
        game.move_mouse(start + vec2(5.0 * step as f32 - 400.0, 0.0));
        game.draft(FORUM).len() >= original.len()
    });
    assert!(is_back);
    assert_eq!(game.draft(FORUM), original);
}
