//! The buttons under any event's results.

use super::kit::{Canvas, Focus, Menu};
use crate::session::{Intent, Screen};

/// What leads to a rematch, and to the set-up. With neither, it is a Festival, and the only way is on.
pub(super) fn menu(canvas: &Canvas, focus: &mut Focus, again: Option<(Intent, Intent)>) {
    let middle = canvas.area(490.0, 643.0, 300.0, 60.0);
    let Some((rematch, set_up)) = again else {
        let mut menu = Menu::new(canvas, focus, Intent::Open(Screen::Festival));
        menu.button(middle, &canvas.text.get("festival-go-on"), Intent::Open(Screen::Festival));
        return menu.finish();
    };
    let mut menu = Menu::new(canvas, focus, rematch).with_back(set_up);
    menu.button(canvas.area(236.0, 648.0, 230.0, 50.0), &canvas.text.get("to-lobby"), set_up);
    menu.button(middle, &canvas.text.get("results-rematch"), rematch);
    menu.button(
        canvas.area(814.0, 648.0, 230.0, 50.0),
        &canvas.text.get("to-title"),
        Intent::Open(Screen::Title),
    );
    menu.finish();
}
