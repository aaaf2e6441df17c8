//! A few lines of story, which the emperor and the party's donkey say in turn.

use bevy_egui::egui::vec2;

use crate::{
    content::Leg,
    people::Character,
    seats::TeamId,
    session::{Intent, Screen, modes::together::RoadIntent},
    ui::kit::{Canvas, Focus, Layout, Menu, Size, TextStyle, side_in},
    view::{Pose, palette},
};

const HEIGHT: Size = Size::fixed(520.0);
const LINE: Size = Size::between(44.0, 104.0);
const MOST_LINES: usize = 6;

/// The story with this `id` is a message, with a row for each line.
pub(super) fn draw(canvas: &Canvas, focus: &mut Focus, id: &str, leg: Leg) {
    let (text, story) = (canvas.text, canvas.text.get(id));
    let title = if id.ends_with("ending") {
        text.get("road-the-end")
    } else {
        text.title("stop", &leg.stop.id)
    };
    let [_, inside] = canvas.titled_card(canvas.sheet(Size::DIALOG_WIDTH, HEIGHT), &title);
    let [above, button] = inside.rows(Size::GAP, [Size::FILL, Size::LARGE_BUTTON]);
    let lines: Vec<&str> = story.lines().take(MOST_LINES).collect();
    for (index, (line, row)) in
        lines.iter().zip(above.equal_rows(Size::GAP, LINE, lines.len())).enumerate()
    {
        let [left, bubble, right] = row.columns(
            Size::WIDE_GAP,
            [Size::fixed(row.height()), Size::FILL, Size::fixed(row.height())],
        );
        let (fill, tip, way) = if index % 2 == 0 {
            canvas.icon_in("scenery/emperor", left);
            (palette::PASTELS[1], bubble.left_center(), -9.0)
        } else {
            canvas.figure(
                Some(Character::Donkey),
                Pose::Front,
                TeamId(0),
                side_in(right),
                right.center(),
            );
            (palette::WELL, bubble.right_center(), 9.0)
        };
        canvas.well(bubble.shrink2(vec2(0.0, 0.08 * row.height())), fill);
        canvas.pointer(tip + vec2(way, 0.0), vec2(way, 0.0), fill);
        canvas.paragraph(
            line,
            TextStyle::NAME.tight(),
            bubble.shrink2(vec2(14.0, 0.1 * row.height())),
        );
    }
    let mut menu =
        Menu::new(canvas, focus, RoadIntent::Cook).with_back(Intent::Open(Screen::Lobby));
    menu.button(
        button.narrowed(Size::MAIN_BUTTON_WIDTH),
        &text.get("road-onwards"),
        RoadIntent::Cook,
    );
    menu.finish();
}
