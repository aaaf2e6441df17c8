//! Every number on a slider, beside a match that follows it.

use bevy_egui::egui::Ui;

use super::{
    WorkshopUi,
    context::scrolling,
    widgets::{chips, menu, note},
};
use crate::{
    content::{document::Address, paths, schema},
    replay::Game,
    session::modes::{demo::DemoKitchen, workshop::Request},
};

/// Each sheet's file and label. `paths::MAPS` stands for the running match's map.
const SHEETS: [(&str, &str); 9] = [
    (paths::KITCHEN, "sheet-kitchen"),
    (paths::MAPS, "sheet-map"),
    (paths::ITEMS, "sheet-items"),
    (paths::TALENTS, "sheet-talents"),
    (paths::RECIPES, "sheet-hot-pot"),
    (paths::BOTS, "sheet-bots"),
    (paths::ARENA, "sheet-arena"),
    (paths::DUEL, "sheet-duel"),
    (paths::FESTIVAL, "sheet-festival"),
];

#[derive(Default)]
pub(super) struct Page {
    sheet: usize,
}

impl Page {
    /// Opens the sheet for `file`, and returns whether there is one.
    pub fn select(&mut self, file: &str) -> bool {
        SHEETS.iter().position(|&(path, _)| path == file).map(|sheet| self.sheet = sheet).is_some()
    }

    pub fn draw(&mut self, workshop_ui: &WorkshopUi) -> Option<Game> {
        let ui = &mut workshop_ui.pane("tuning", workshop_ui.side());
        chips(
            ui,
            &mut self.sheet,
            SHEETS.iter().enumerate().map(|(sheet, (file, label))| {
                (sheet, workshop_ui.marked(workshop_ui.text.get(label), &Address::of(file)))
            }),
        );
        let file = SHEETS[self.sheet].0;
        if file != paths::ARENA {
            draw_match_controls(ui, workshop_ui);
        }
        ui.separator();
        scrolling(ui, file, |ui| match (file, &workshop_ui.demo.venue) {
            (paths::MAPS, DemoKitchen::Map(id)) => {
                note(ui, &workshop_ui.text.get("sheet-map-help"));
                workshop_ui.form(
                    ui,
                    &schema::MAP,
                    &Address::of(&paths::map(id)),
                    &["menu", "legend", "grid"],
                );
            }
            (paths::MAPS, DemoKitchen::TestKitchen(_)) => {
                note(ui, &workshop_ui.text.get("sheet-map-none"))
            }
            (paths::RECIPES, _) => draw_sheet(ui, workshop_ui, &Address::of(file).field("hot_pot")),
            _ => draw_sheet(ui, workshop_ui, &Address::of(file)),
        });
        Some(if file == paths::ARENA { Game::Spectacle } else { Game::Kitchen })
    }
}

fn draw_sheet(ui: &mut Ui, workshop_ui: &WorkshopUi, address: &Address) {
    match workshop_ui.drafts.get(address) {
        Some(part) => workshop_ui.dials(ui, address, part),
        None => workshop_ui.faults_within(ui, &Address::of(&address.file)),
    }
}

/// Draws the menus for where the bots play, and how fast.
pub(super) fn draw_match_controls(ui: &mut Ui, workshop_ui: &WorkshopUi) {
    let (text, demo) = (workshop_ui.text, workshop_ui.demo);
    ui.horizontal_wrapped(|ui| {
        let venue = match &demo.venue {
            DemoKitchen::Map(id) => text.title("map", id),
            DemoKitchen::TestKitchen(_) => text.get("rehearsal-test-kitchen"),
        };
        let maps = workshop_ui
            .content
            .maps
            .keys()
            .map(|id| (DemoKitchen::Map(id.clone()), text.title("map", id)));
        let picked = menu(ui, &venue, maps);
        let speed = |speed: u8| text.format("rehearsal-speed", [("speed", speed.into())]);
        if let Some(speed) =
            menu(ui, &speed(demo.speed), [0, 1, 2, 4, 8].map(|option| (option, speed(option))))
        {
            workshop_ui.ask(Request::SetSpeed(speed));
        }
        if let Some(venue) =
            workshop_ui.button(ui, "rehearsal-restart").then(|| demo.venue.clone()).or(picked)
        {
            workshop_ui.ask(Request::Demo(venue));
        }
    });
}
