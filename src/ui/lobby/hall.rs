//! The hall that the lobby stands in: the crowd, the frieze, the wall and the floor.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};

use crate::{
    ui::kit::{Canvas, Layout, Size},
    view::{Art, palette},
};

const RIBBON_WIDTH: Size = Size::fixed(600.0);
/// The width of one tile of the frieze, for a height of 1.
const FRIEZE_ASPECT: f32 = 8.0;

/// Draws the hall across the whole screen, by the lobby's rows. Returns the room on its ribbon.
pub(super) fn draw(canvas: &Canvas, [header, frieze, arches, plates, foot]: [Rect; 5]) -> Rect {
    let screen = canvas.screen().expand(1.0);
    let side = header.height() * 0.5;
    for (row, dimness) in [(1.0, 0.55), (0.0, 0.2)] {
        let dim = palette::MARBLE.lerp_to_gamma(palette::BACKDROP, dimness);
        for seat in 0..=(screen.width() / (0.85 * side)) as i32 {
            let bob = 2.5 * canvas.wave(3.0, seat as f32 * 1.7 + row);
            let centre = pos2(
                (seat as f32 + 0.5 * row) * 0.85 * side,
                header.bottom() - side * (0.35 + 0.4 * row) + bob,
            );
            canvas.tinted_picture(
                Art::spectator(seat + seat / 4 + row as i32, side as u32),
                centre,
                dim,
            );
        }
    }
    canvas.icon(
        "scenery/emperor",
        (1.7 * side) as u32,
        header.right_bottom() - vec2(1.8, 0.7) * side,
    );
    let across = |row: Rect, fill: Color32| {
        canvas.painter.rect_filled(Rect::from_x_y_ranges(screen.x_range(), row.y_range()), 0, fill)
    };
    across(frieze.union(arches), palette::MASONRY);
    across(plates, palette::PURPLE);
    across(foot.with_max_y(screen.bottom()), palette::DARK_PANEL);
    canvas.painter.hline(screen.x_range(), foot.top(), (3.0, palette::GOLD));
    let tile = (vec2(FRIEZE_ASPECT, 1.0) * frieze.height()).round();
    for step in 0..=(screen.width() / tile.x) as u16 {
        let centre = pos2((f32::from(step) + 0.5) * tile.x, frieze.center().y);
        canvas.picture(Art::new("lobby/frieze", tile.x as u32).with_height(tile.y as u32), centre);
    }
    let ribbon = header.narrowed(RIBBON_WIDTH).shrink2(vec2(0.0, 0.07 * header.height()));
    canvas.picture(
        Art::new("lobby/ribbon", ribbon.width() as u32).with_height(ribbon.height() as u32),
        ribbon.center(),
    );
    ribbon.scale_from_center2(vec2(0.76, 0.74)).translate(vec2(0.0, -0.03 * ribbon.height()))
}
