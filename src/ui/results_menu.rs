//! The buttons under any event's results.

use super::kit::{Canvas, Focus, Menu};
use crate::session::{Intent, Screen};

/// The label of the way `back` from a trial.
pub(super) fn way_back(back: Screen) -> (&'static str, Screen) {
    (if back == Screen::LessonMenu { "to-lessons" } else { "to-workshop" }, back)
}

/// Where a game leads.
#[derive(Clone, Copy)]
pub(super) enum Sequel {
    /// What asks for a rematch, and for the set-up.
    Again(Intent, Intent),
    Festival,
    Back(Screen),
}

pub(super) fn menu(canvas: &Canvas, focus: &mut Focus, sequel: Sequel) {
    let (label, screen) = match sequel {
        Sequel::Again(rematch, set_up) => return again(canvas, focus, rematch, set_up),
        Sequel::Festival => ("festival-go-on", Screen::Festival),
        Sequel::Back(back) => way_back(back),
    };
    let mut menu = Menu::new(canvas, focus, Intent::Open(screen));
    menu.button(
        canvas.area(490.0, 643.0, 300.0, 60.0),
        &canvas.text.get(label),
        Intent::Open(screen),
    );
    menu.finish();
}

fn again(canvas: &Canvas, focus: &mut Focus, rematch: Intent, set_up: Intent) {
    let mut menu = Menu::new(canvas, focus, rematch).with_back(set_up);
    let others = [
        (146.0, "to-lobby", set_up),
        (700.0, "title-replays", Intent::Open(Screen::Replays)),
        (926.0, "to-title", Intent::Open(Screen::Title)),
    ];
    for (x, label, intent) in others {
        menu.button(canvas.area(x, 648.0, 208.0, 50.0), &canvas.text.get(label), intent);
    }
    menu.button(
        canvas.area(377.0, 643.0, 300.0, 60.0),
        &canvas.text.get("results-rematch"),
        rematch,
    );
    menu.finish();
}
