//! Large buttons with a picture, for the choices that lead somewhere.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::{Layout, Menu, Size, TextStyle};
use crate::{session::Intent, view::palette::INK};

const GAP: Size = Size::between(12.0, 22.0);
const NAME_ROW: Size = Size::between(26.0, 38.0);
const NAME_SIZE: Size = Size::between(22.0, 28.0);
const ABOUT: Size = Size::between(84.0, 104.0);
/// The side of a picture beside the main one, as a share of that.
const SMALL_PICTURE: f32 = 0.56;

#[derive(Clone, Copy)]
pub struct Tile {
    pub intent: Intent,
    /// The main picture, and then up to two smaller ones to stand at its sides.
    pub pictures: &'static [&'static str],
    /// The colour behind them.
    pub colour: Color32,
    /// The Fluent message of its name.
    pub name: &'static str,
    /// The Fluent message that says what it leads to.
    pub about: &'static str,
}

impl Menu<'_> {
    /// A row of tiles that show only their pictures and names.
    pub fn tiles(&mut self, row: Rect, tiles: &[Tile]) {
        for (place, tile) in row.equal_columns(GAP, Size::FILL, tiles.len()).iter().zip(tiles) {
            let face = self.widget(*place, tile.intent).shrink2(vec2(11.0, 4.0));
            self.picture_and_name(face.with_min_y(face.top() + 7.0), tile);
        }
    }

    /// A row of tiles that also say what they lead to.
    pub fn described_tiles(&mut self, row: Rect, tiles: &[Tile]) {
        for (place, tile) in row.equal_columns(GAP, Size::FILL, tiles.len()).iter().zip(tiles) {
            let face = self.widget(*place, tile.intent).padded();
            let about = Size::fixed(self.canvas.adapt(ABOUT));
            let [above, words] = face.rows(Size::SMALL_GAP, [Size::FILL, about]);
            self.canvas.paragraph(
                &self.canvas.text.get(tile.about),
                TextStyle::BODY.tight(),
                words,
            );
            self.picture_and_name(above, tile);
        }
    }

    fn picture_and_name(&self, rect: Rect, tile: &Tile) {
        let canvas = self.canvas;
        let name = Size::fixed(canvas.adapt(NAME_ROW));
        let [well, name] = rect.rows(Size::SMALL_GAP, [Size::FILL, name]);
        canvas.well(well, tile.colour);
        let style = TextStyle::new(canvas.adapt(NAME_SIZE).round(), INK);
        canvas.label(&canvas.text.get(tile.name), style, name);

        let Some((&main, others)) = tile.pictures.split_first() else { return };
        let inside = well.shrink(4.0);
        let side = inside.height().min(inside.width() * if others.is_empty() { 0.9 } else { 0.7 });
        let is_lively = self.is_pointed_at(|own| own == tile.intent);
        let hop = |phase: f32| if is_lively { 3.0 * canvas.wave(5.0, phase) } else { 0.0 };
        let place = Rect::from_center_size(inside.center(), Vec2::splat(side));
        canvas.icon_in(main, place.translate(vec2(0.0, hop(0.0))));
        let small = side * SMALL_PICTURE;
        let reach = ((inside.width() - small) / 2.0).min(side * 0.72);
        for (&picture, way) in others.iter().zip([-1.0, 1.0]) {
            let offset = vec2(way * reach, (side - small) / 2.0 + hop(2.0 * way));
            canvas.icon_in(
                picture,
                Rect::from_center_size(place.center() + offset, Vec2::splat(small)),
            );
        }
    }
}
