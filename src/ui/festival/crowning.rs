//! The end of a Festival: the emperor hails its winners.

use bevy_egui::egui::{Rect, vec2};

use super::Board;
use crate::{
    content::Text,
    seats::TeamId,
    sim::festival::Festival,
    ui::kit::{Canvas, Layout, Size, TextStyle, side_in},
    view::{
        Art, Pose,
        palette::{self, MARBLE},
    },
};

const PETALS: u8 = 72;

fn winners(festival: &Festival) -> Vec<TeamId> {
    festival.ranking().into_iter().filter(|&(place, _)| place == 1).map(|(_, team)| team).collect()
}

pub(in crate::ui) fn crowned_text(text: &Text, festival: &Festival) -> String {
    let names = text.series(winners(festival).into_iter().map(|team| text.team_name(team)));
    text.format("festival-crowned", [("teams", names.unwrap_or_default().into())])
}

pub(super) fn draw(board: &Board, rect: Rect) {
    let Board { canvas, festival, seating, .. } = *board;
    let [band, stage] = canvas.card(rect, Size::BAND, palette::PURPLE);
    let winners = winners(festival);
    canvas.band_title(&crowned_text(canvas.text, festival), palette::GOLD, band);
    canvas.painter.rect_filled(stage, 0, palette::PASTELS[0]);
    let rays = stage.width().ceil() as u32;
    canvas.cropped_picture(
        Art::new("effect/rays", rays).with_height(rays * 3 / 4),
        stage.center(),
        stage,
    );

    let [emperor, floor] =
        stage.padded().columns(Size::WIDE_GAP, [Size::between(200.0, 300.0), Size::FILL]);
    let width = side_in(emperor);
    canvas.picture(Art::new("arena/box", width).with_height(width * 57 / 70), emperor.center());
    let seats: Vec<_> =
        festival.seats.iter().copied().filter(|seat| winners.contains(&seat.team())).collect();
    let [_, row, names] = floor.rows(
        Size::NO_GAP,
        [Size::between(40.0, 60.0), Size::between(120.0, 210.0), Size::between(28.0, 36.0)],
    );
    for (index, (&seat, spot)) in seats.iter().zip(row.grid(seats.len(), seats.len())).enumerate() {
        let name = Rect::from_x_y_ranges(spot.x_range().shrink(8.0), names.y_range());
        canvas.label(
            &canvas.text.seat_name(seat, seating),
            TextStyle::new(28.0, MARBLE).outlined(),
            name,
        );
        let spot = spot.translate(vec2(0.0, -10.0 * canvas.wave(6.0, index as f32).abs()));
        canvas.portrait(seat, seating, Pose::Cheer, spot);
        canvas.icon_in(
            "icon/crown",
            spot.scale_from_center(0.4).translate(vec2(0.0, -0.6 * spot.height())),
        );
    }
    draw_petals(canvas, stage);
}

fn draw_petals(canvas: &Canvas, stage: Rect) {
    let colours = [MARBLE, palette::RED, palette::LAUREL, palette::CHARISMA];
    for petal in 0..PETALS {
        let (phase, seconds) =
            (f32::from(petal), canvas.painter.ctx().input(|input| input.time) as f32);
        let fall = (0.17 * seconds + phase * 0.57).fract();
        let centre = stage.lerp_inside(vec2(0.03 + 0.94 * (phase * 0.755).fract(), fall))
            + vec2(8.0 * canvas.wave(2.0, phase), 0.0);
        canvas.painter.circle_filled(centre, 4.0, colours[usize::from(petal) % colours.len()]);
    }
}
