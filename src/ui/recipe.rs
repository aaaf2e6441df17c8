//! A recipe as a row of icons, with each cooked part shown inside the steps that make it.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::kit::{Canvas, TextStyle};
use crate::{
    content::{Cookbook, FoodId, Item, Map, Tile},
    view::{Art, palette},
};

const ARROW: f32 = 6.0;
const PADDING: f32 = 1.0;
const GAP: f32 = 2.0;
const MOST_STEPS: u8 = 3;

/// Draws a hot pot's recipe: a Condiment, how many kinds it takes, and the map's kinds, which
/// overlap if they must.
pub(super) fn draw_hot_pot(canvas: &Canvas, map: &Map, start: Pos2, width: f32, icon: f32) {
    let book = &canvas.content.cookbook;
    canvas.painter.rect_filled(
        Rect::from_center_size(start + vec2(width / 2.0, 0.0), vec2(width, icon + 4.0)),
        7,
        palette::WELL,
    );
    canvas.picture(Art::item(Item::Condiment, icon as u32), start + vec2(icon / 2.0, 0.0));
    let needs = canvas.text.format("hot-pot-needs", [("count", book.hot_pot.fewest_kinds.into())]);
    let left = canvas
        .write(&needs, TextStyle::new(12.0, palette::INK).left(), start + vec2(icon, 0.0))
        .right()
        + 2.0;
    let parts: Vec<FoodId> = map.hot_pot_parts(book).collect();
    let step = icon.min((start.x + width - left - icon) / (parts.len().max(2) - 1) as f32);
    for (index, &part) in parts.iter().enumerate() {
        canvas.food(part, icon as u32, Pos2::new(left + icon / 2.0 + step * index as f32, start.y));
    }
}

#[derive(Clone, Copy)]
pub(super) struct RecipeRow<'a> {
    book: &'a Cookbook,
    food: FoodId,
    icon: f32,
    /// How many steps back a cooked part is traced.
    steps: u8,
}

impl<'a> RecipeRow<'a> {
    pub fn new(book: &'a Cookbook, food: FoodId, icon: f32) -> Self {
        Self { book, food, icon, steps: MOST_STEPS }
    }

    pub fn width(&self) -> f32 {
        self.parts_width() + if self.is_chopped(self.food) { self.icon + GAP } else { 0.0 }
    }

    fn is_chopped(&self, food: FoodId) -> bool {
        self.book.station(food) == Tile::Board
    }

    fn parts_width(&self) -> f32 {
        let parts = self.book.parts(self.food).iter();
        parts
            .map(|&part| self.part_width(part, self.steps).max(self.icon + 2.0 * PADDING) + GAP)
            .sum::<f32>()
            - GAP
    }

    /// Fits the row to `width`: shrinks icons to `smallest_icon`, drops steps, then shrinks more.
    pub fn squeezed(mut self, width: f32, smallest_icon: f32) -> Self {
        while self.width() > width && self.icon > 8.0 {
            if self.icon > smallest_icon || self.steps == 0 {
                self.icon -= 1.0;
            } else {
                self.steps -= 1;
            }
        }
        self
    }

    /// Draws the row rightwards from `start`. What is chopped, and not cooked, is marked with a board or a knife.
    pub fn draw(&self, canvas: &Canvas, mut start: Pos2) {
        for &part in self.book.parts(self.food) {
            let width = self.part_width(part, self.steps);
            let margin = ((self.icon + 2.0 * PADDING - width) / 2.0).max(0.0);
            self.well(canvas, start, width + 2.0 * margin, 0);
            self.draw_part(canvas, part, self.steps, start + vec2(margin, 0.0));
            start.x += width + 2.0 * margin + GAP;
        }
        if self.is_chopped(self.food) {
            canvas.icon(Tile::Board.art(), self.icon as u32, start + vec2(self.icon / 2.0, 0.0));
        }
    }

    fn traced(&self, food: FoodId, steps: u8) -> &[FoodId] {
        if steps == 0 { &[] } else { self.book.parts(food) }
    }

    fn part_width(&self, food: FoodId, steps: u8) -> f32 {
        match self.traced(food, steps) {
            [] => self.icon,
            parts => {
                let before: f32 = parts.iter().map(|&part| self.part_width(part, steps - 1)).sum();
                before + ARROW + self.icon + 2.0 * PADDING
            }
        }
    }

    fn draw_part(&self, canvas: &Canvas, food: FoodId, steps: u8, mut start: Pos2) {
        let parts = self.traced(food, steps);
        if !parts.is_empty() {
            self.well(canvas, start, self.part_width(food, steps), 1 + self.steps - steps);
            start.x += PADDING;
            for &part in parts {
                self.draw_part(canvas, part, steps - 1, start);
                start.x += self.part_width(part, steps - 1);
            }
            start.x += ARROW;
            canvas.pointer(start, vec2(ARROW - 1.0, 0.0), palette::INK);
        }
        canvas.food(food, self.icon as u32, start + vec2(self.icon / 2.0, 0.0));
        if self.is_chopped(food) {
            canvas.icon("fixture/knife", self.icon as u32, start + vec2(0.0, -0.35 * self.icon));
        }
    }

    /// Draws the background of a step. The deeper the step, the darker it is.
    fn well(&self, canvas: &Canvas, start: Pos2, width: f32, depth: u8) {
        let rect =
            Rect::from_center_size(start + vec2(width / 2.0, 0.0), vec2(width, self.icon + 4.0));
        canvas.painter.rect_filled(
            rect,
            7,
            palette::WELL.lerp_to_gamma(palette::MASONRY, f32::from(depth) * 0.33),
        );
    }
}
