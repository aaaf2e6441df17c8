//! The buttons under any game's results.

use bevy_egui::egui::Rect;

use super::kit::{Canvas, Focus, Layout, Menu, Size};
use crate::{
    replay::Game,
    session::{Intent, Screen, play::Purpose},
};

/// The id of the label for a button that opens `screen`.
pub(super) fn label_of(screen: Screen) -> &'static str {
    match screen {
        Screen::Festival => "festival-go-on",
        Screen::Road => "to-road",
        Screen::Feast => "to-feast",
        Screen::Cursus => "to-cursus",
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
            open(Screen::Lobby),
            open(Screen::Replays),
            open(Screen::Title),
        ],
    }
}

/// The page above the buttons, and their row.
pub(super) fn split(canvas: &Canvas) -> [Rect; 2] {
    let [gap, row] = [Size::GAP, Size::MAIN_BUTTON].map(|size| Size::fixed(canvas.adapt(size)));
    let [above, row, _] = canvas.page_area().rows(gap, [Size::FILL, row, Size::SMALL_GAP]);
    [above, row]
}

/// The part of the page that the buttons leave for the results.
pub(super) fn room_above(canvas: &Canvas) -> Rect {
    split(canvas)[0]
}

pub(super) fn menu(canvas: &Canvas, focus: &mut Focus, game: Game, purpose: Purpose) {
    let (entries, [_, row]) = (entries(game, purpose), split(canvas));
    let (label, usual) = entries[0];
    let mut menu = Menu::new(canvas, focus, usual);
    let mut place = row.narrowed(Size::MAIN_BUTTON_WIDTH);
    if let others @ [(_, set_up), ..] = &entries[1..] {
        let (other, main) = (Size::BUTTON_WIDTH, Size::MAIN_BUTTON_WIDTH);
        let [first, second, third, fourth] =
            row.columns(Size::WIDE_GAP, [other, main, other, other]);
        let places = [first, third, fourth].map(|place| place.shortened(Size::BUTTON));
        menu = menu.with_back(*set_up);
        menu.buttons(places, others.iter().copied());
        place = second;
    }
    menu.button(place, &canvas.text.get(label), usual);
    menu.finish();
}
