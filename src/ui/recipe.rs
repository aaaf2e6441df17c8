//! A recipe as a row of icons, with each cooked part shown inside the steps that make it.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::kit::Canvas;
use crate::{
    content::{Cookbook, FoodId},
    view::palette,
};

const ARROW: f32 = 6.0;
const PADDING: f32 = 1.0;
const GAP: f32 = 2.0;
const MOST_STEPS: u8 = 3;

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
        let parts = self.book.parts(self.food).iter();
        parts
            .map(|&part| self.part_width(part, self.steps).max(self.icon + 2.0 * PADDING) + GAP)
            .sum::<f32>()
            - GAP
    }

    /// Gives up size down to `smallest_icon`, then steps, and only then more size.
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

    /// Draws rightwards from `start`.
    pub fn draw(&self, canvas: &Canvas, mut start: Pos2) {
        for &part in self.book.parts(self.food) {
            let width = self.part_width(part, self.steps);
            let margin = ((self.icon + 2.0 * PADDING - width) / 2.0).max(0.0);
            self.well(canvas, start, width + 2.0 * margin, 0);
            self.draw_part(canvas, part, self.steps, start + vec2(margin, 0.0));
            start.x += width + 2.0 * margin + GAP;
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
    }

    /// The deeper a step is, the darker.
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
