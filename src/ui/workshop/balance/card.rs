//! The trial of one card: its face and verdict, and the differences that it makes.

use bevy_egui::egui::{Color32, Frame, Rect, RichText, Sense, Ui, vec2};

use super::{cell, differences, titled};
use crate::{
    content::Keyword,
    matches::{Judgement, Measure, Ruling},
    ui::{
        duel::Face,
        workshop::{WorkshopUi, context::scrolling, widgets::note},
    },
    view::palette,
};

const FACE_SCALE: f32 = 1.9;

pub(super) fn draw(workshop_ui: &WorkshopUi, judgement: &Judgement) {
    let cell = |column, row, size| cell(workshop_ui, column, row, size);
    let ui = &mut workshop_ui.pane("verdict", cell(0.0, 0.0, vec2(1.0, 2.0)));
    scrolling(ui, "verdict", |ui| draw_verdict(ui, workshop_ui, judgement));

    let ui = &mut titled(workshop_ui, "plot-change", cell(1.0, 0.0, vec2(2.0, 1.0)));
    let height = ui.available_height() / Measure::ALL.len() as f32;
    for &measure in Measure::ALL {
        differences::measure(ui, workshop_ui, judgement, measure, height);
    }

    let by_deck =
        [("plot-change-deck", &judgement.decks), ("plot-change-rival", &judgement.rivals)];
    // One deck's wins are the whole trial's, which are plotted above.
    let shown = &by_deck[usize::from(judgement.decks.len() == 1)..];
    let width = 2.0 / shown.len() as f32;
    for (column, (heading, decks)) in shown.iter().enumerate() {
        let rect = cell(1.0 + column as f32, 1.0, vec2(width, 1.0));
        let ui = &mut titled(workshop_ui, heading, rect);
        scrolling(ui, heading, |ui| differences::by_deck(ui, workshop_ui, judgement, decks));
    }
}

fn draw_verdict(ui: &mut Ui, workshop_ui: &WorkshopUi, judgement: &Judgement) {
    let (text, set) = (workshop_ui.text, &workshop_ui.content.cards);
    if let Some(card) = set.known_card(&judgement.card) {
        let size = Face::SIZE * FACE_SCALE;
        let (room, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), size.y + 28.0), Sense::hover());
        Face::printed(workshop_ui.content.wording(), card, &set.settings)
            .draw(&workshop_ui.canvas_in(ui), Rect::from_center_size(room.center(), size));
    }
    let banner = Frame::new().fill(colour(judgement.ruling())).stroke((3.0, palette::INK));
    banner.corner_radius(12).inner_margin(12).show(ui, |ui| {
        let verdict = RichText::new(judgement.verdict(text)).heading().color(palette::MARBLE);
        ui.vertical_centered(|ui| ui.label(verdict));
    });
    ui.add_space(6.0);
    ui.label(judgement.reason(text));
    ui.separator();
    note(ui, &judgement.method(text));
}

fn colour(ruling: Ruling) -> Color32 {
    match ruling {
        Ruling::Fair => palette::DEEP_LAUREL,
        Ruling::Unsure => palette::QUIET,
        Ruling::Idle | Ruling::Weak => palette::PURPLE,
        Ruling::Lopsided => palette::ROOF,
        Ruling::Strong | Ruling::Warping => palette::DEEP_RED,
    }
}
