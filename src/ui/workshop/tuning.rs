//! Every number on a slider, beside a match that follows it.

use bevy_egui::egui::Ui;

use super::{
    Bench,
    bench::{Cached, scrolling},
    widgets::{chips, menu, note},
};
use crate::{
    content::{
        document::{Address, Document},
        paths, schema,
    },
    replay::Game,
    session::{Venue, workshop::Request},
};

/// The running match's own map stands for itself.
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
    /// The sheet's file before its edits, by the desk's revision and the sheet.
    saved: Cached<(u64, usize), Option<Document>>,
}

impl Page {
    /// It says whether that file is tuned here.
    pub fn select(&mut self, file: &str) -> bool {
        SHEETS.iter().position(|&(path, _)| path == file).map(|sheet| self.sheet = sheet).is_some()
    }

    pub fn draw(&mut self, bench: &Bench) -> Option<Game> {
        let ui = &mut bench.pane("tuning", bench.side());
        chips(
            ui,
            &mut self.sheet,
            SHEETS.iter().enumerate().map(|(sheet, (_, label))| (sheet, bench.text.get(label))),
        );
        let file = SHEETS[self.sheet].0;
        if file != paths::ARENA {
            draw_match_controls(ui, bench);
        }
        ui.separator();
        let base = bench.desk.unsaved().find(|&(path, _)| path == file).and_then(|(_, base)| base);
        let saved = base.and_then(|base| {
            self.saved.get((bench.desk.revision(), self.sheet), || Document::parse(base)).as_ref()
        });
        scrolling(ui, file, |ui| match (file, &bench.rehearsal.venue) {
            (paths::MAPS, Venue::Map(id)) => {
                note(ui, &bench.text.get("sheet-map-help"));
                bench.form(
                    ui,
                    &schema::MAP,
                    &Address::of(&paths::map(id)),
                    &["menu", "legend", "grid"],
                );
            }
            (paths::MAPS, Venue::TestKitchen(_)) => note(ui, &bench.text.get("sheet-map-none")),
            (paths::RECIPES, _) => {
                draw_sheet(ui, bench, &Address::of(file).field("hot_pot"), saved)
            }
            _ => draw_sheet(ui, bench, &Address::of(file), saved),
        });
        Some(if file == paths::ARENA { Game::Spectacle } else { Game::Kitchen })
    }
}

fn draw_sheet(ui: &mut Ui, bench: &Bench, address: &Address, saved: Option<&Document>) {
    match bench.desk.get(address) {
        Some(part) => bench.dials(ui, address, part, saved),
        None => bench.faults_within(ui, &Address::of(&address.file)),
    }
}

/// Where the bots play, and how fast.
pub(super) fn draw_match_controls(ui: &mut Ui, bench: &Bench) {
    let (text, rehearsal) = (bench.text, bench.rehearsal);
    ui.horizontal_wrapped(|ui| {
        let venue = match &rehearsal.venue {
            Venue::Map(id) => text.title("map", id),
            Venue::TestKitchen(_) => text.get("rehearsal-test-kitchen"),
        };
        let maps =
            bench.content.maps.keys().map(|id| (Venue::Map(id.clone()), text.title("map", id)));
        let picked = menu(ui, &venue, maps);
        let speed = |speed: u8| text.format("rehearsal-speed", [("speed", speed.into())]);
        if let Some(speed) =
            menu(ui, &speed(rehearsal.speed), [0, 1, 2, 4, 8].map(|option| (option, speed(option))))
        {
            bench.ask(Request::SetSpeed(speed));
        }
        if let Some(venue) =
            bench.button(ui, "rehearsal-restart").then(|| rehearsal.venue.clone()).or(picked)
        {
            bench.ask(Request::Rehearse(venue));
        }
    });
}
