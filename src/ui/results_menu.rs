//! The buttons under any game's results.

use super::kit::{Canvas, Focus, Menu};
use crate::{
    replay::Game,
    session::{Intent, Screen, play::Purpose},
};

/// The id of the label for a button that opens `screen`.
pub(super) fn label_of(screen: Screen) -> &'static str {
    match screen {
        Screen::Festival => "festival-go-on",
        Screen::LessonMenu => "to-lessons",
        Screen::Workshop(_) => "to-workshop",
        Screen::Replays => "title-replays",
        Screen::Title => "to-title",
        _ => "to-lobby",
    }
}

/// Where a finished match leads. The first entry is the usual choice: a rematch, or the only way on.
pub(super) fn entries(game: Game, purpose: Purpose) -> Vec<(&'static str, Intent)> {
    let open = |screen: Screen| (label_of(screen), Intent::Open(screen));
    match purpose.next_screen() {
        Some(screen) => vec![open(screen)],
        None => vec![
            ("results-rematch", Intent::Open(Screen::playing(game))),
            open(Screen::set_up_of(game)),
            open(Screen::Replays),
            open(Screen::Title),
        ],
    }
}

pub(super) fn menu(canvas: &Canvas, focus: &mut Focus, game: Game, purpose: Purpose) {
    let entries = entries(game, purpose);
    let (label, usual) = entries[0];
    let mut menu = Menu::new(canvas, focus, usual);
    if let Some(&(_, set_up)) = entries.get(1) {
        menu = menu.with_back(set_up);
    }
    for (x, &(label, intent)) in [146.0, 700.0, 926.0].into_iter().zip(&entries[1..]) {
        menu.button(canvas.area(x, 648.0, 208.0, 50.0), &canvas.text.get(label), intent);
    }
    let x = if entries.len() > 1 { 377.0 } else { 490.0 };
    menu.button(canvas.area(x, 643.0, 300.0, 60.0), &canvas.text.get(label), usual);
    menu.finish();
}
