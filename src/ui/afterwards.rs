//! The buttons under any event's results.

use super::kit::{Canvas, Focus, Menu};
use crate::session::{Intent, Screen};

/// What leads to a rematch, and to the set-up. With neither, it is a Festival, and the only way is on.
pub(super) fn menu(canvas: &Canvas, focus: &mut Focus, again: Option<(Intent, Intent)>) {
    let Some((rematch, set_up)) = again else {
        let mut menu = Menu::new(canvas, focus, Intent::Open(Screen::Festival));
        let middle = canvas.area(490.0, 643.0, 300.0, 60.0);
        menu.button(middle, &canvas.text.get("festival-go-on"), Intent::Open(Screen::Festival));
        return menu.finish();
    };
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
