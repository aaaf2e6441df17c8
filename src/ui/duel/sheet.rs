//! The detail sheet: a card if there is one, and rows of detail on as many pages as they need.

use bevy_egui::egui::{Rect, vec2};

use super::{badges, face::Face};
use crate::{
    content::duel::Gloss,
    input::{Button, Device},
    session::Intent,
    ui::kit::{Canvas, Focus, Menu, TextStyle},
    view::palette::{self, INK, MARBLE, QUIET},
};

const WIDTH: f32 = 620.0;
const BAND: f32 = 56.0;
const TALLEST: f32 = 610.0;
const TEXT: TextStyle = TextStyle::new(15.0, QUIET).left().within(WIDTH - 90.0).rows(8).tight();

fn height_of(row: &Gloss, canvas: &Canvas) -> f32 {
    (32.0 + if row.text.is_empty() { 0.0 } else { canvas.measure(&row.text, TEXT).y }).max(42.0)
}

pub(in crate::ui) struct DetailSheet<'a> {
    pub title: String,
    pub face: Option<Face<'a>>,
    pub rows: Vec<Gloss>,
}

impl DetailSheet<'_> {
    /// Draws one `page`, wrapping past the last. `more` turns the page, and `close` shuts it,
    /// for those `devices` if it is not for all.
    pub fn draw(
        &self,
        canvas: &Canvas,
        focus: &mut Focus,
        page: usize,
        [more, close]: [Intent; 2],
        devices: Option<Vec<Device>>,
    ) {
        canvas.veil();
        let pages = self.pages(canvas);
        let rows = &pages[page % pages.len()];
        let needed = BAND + 24.0 + rows.iter().map(|(_, height)| height).sum::<f32>();
        let height = if pages.len() > 1 { TALLEST } else { needed.max(200.0) };
        let left = if self.face.is_some() { 484.0 } else { 330.0 };
        let panel = canvas.area(left, 328.0 - height / 2.0, WIDTH, height);
        if let Some(face) = self.face {
            face.draw(canvas, Rect::from_center_size(canvas.at(312.0, 328.0), Face::SIZE * 1.8));
        }
        let band = canvas.banded_panel(panel, BAND, palette::PURPLE);
        canvas.write(
            &self.title,
            TextStyle::new(26.0, MARBLE).outlined().within(WIDTH - 40.0),
            band.center(),
        );

        let mut corner = band.left_bottom() + vec2(66.0, 10.0);
        for &(row, height) in rows {
            badges::thumbnail(canvas, &row.icon, 34.0, corner + vec2(-30.0, 19.0));
            let heading = if row.text.is_empty() { 19.0 } else { 11.0 };
            canvas.write(
                &row.heading,
                TextStyle::new(16.0, INK).left().within(WIDTH - 90.0),
                corner + vec2(0.0, heading),
            );
            canvas.write(&row.text, TEXT, corner + vec2(0.0, 7.0 + height / 2.0));
            corner.y += height;
        }

        let mut menu = Menu::new(canvas, focus, if pages.len() > 1 { more } else { close })
            .with_back(close)
            .only_for(devices);
        menu.shortcut(Button::Cook, close);
        let button = |x: f32| {
            Rect::from_center_size(panel.center_bottom() + vec2(x, 42.0), vec2(220.0, 50.0))
        };
        if pages.len() > 1 {
            let label = canvas.text.format(
                "sheet-page",
                [("page", (page % pages.len() + 1).into()), ("pages", pages.len().into())],
            );
            menu.button(button(-120.0), &label, more);
        }
        menu.button(
            button(if pages.len() > 1 { 120.0 } else { 0.0 }),
            &canvas.text.get("back"),
            close,
        );
        menu.finish();
    }

    /// Splits the rows into pages, each row with its height.
    fn pages(&self, canvas: &Canvas) -> Vec<Vec<(&Gloss, f32)>> {
        let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0.0);
        for row in &self.rows {
            let height = height_of(row, canvas);
            if used + height > TALLEST - BAND - 20.0 {
                pages.push(std::mem::take(&mut page));
                used = 0.0;
            }
            page.push((row, height));
            used += height;
        }
        pages.push(page);
        pages
    }
}
