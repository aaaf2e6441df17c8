//! The balance lab: what to play, and what came of it.

mod heat;
mod plots;

use bevy_egui::egui::{Grid, ProgressBar, Rect, Ui, vec2};

use super::{
    WorkshopUi,
    context::GAP,
    widgets::{chips, complaint, field, menu, note},
};
use crate::{
    bots::BotLevel,
    content::{Keyword, NumberRange},
    replay::Game,
    session::modes::workshop::{
        Request,
        lab::{Facet, Plan, Results},
    },
    view::{Art, palette},
};

const MOST_MATCHES: u32 = 100_000;

pub(super) struct Page {
    is_kitchen: bool,
    /// The id of the map to play on. `None` uses the default map.
    map: Option<String>,
    level: BotLevel,
    /// How many matches to play: duels, then kitchen matches.
    matches: [u32; 2],
    seed: u32,
    /// The search text. Cards whose name has it are plotted first.
    query: String,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            is_kitchen: false,
            map: None,
            level: BotLevel::Normal,
            matches: [2_000, 100],
            seed: 0,
            query: String::new(),
        }
    }
}

impl Page {
    /// Draws the page. `card` is the id of the card that is open in the card manager.
    pub fn draw(&mut self, workshop_ui: &WorkshopUi, card: Option<&str>) -> Option<Game> {
        let (text, lab) = (workshop_ui.text, &workshop_ui.workshop.lab);
        let ui = &mut workshop_ui.pane("balance", workshop_ui.side());
        let plan = self.draw_plan(ui, workshop_ui);
        ui.separator();
        note(
            ui,
            &text.get(if lab.would_compare(&plan, workshop_ui.content) {
                "balance-compares"
            } else {
                "balance-alone"
            }),
        );
        if workshop_ui.button_if(
            ui,
            workshop_ui.content.files() != lab.baseline.files(),
            "balance-rebase",
        ) {
            workshop_ui.ask(Request::SetBaseline);
        }
        ui.separator();
        if let Some((played, matches)) = lab.progress() {
            let label = text.format(
                "balance-progress",
                [("played", played.into()), ("matches", matches.into())],
            );
            ui.add(
                ProgressBar::new(played as f32 / matches as f32).text(label).fill(palette::LAUREL),
            );
            if workshop_ui.button(ui, "balance-cancel") {
                workshop_ui.ask(Request::CancelStudy);
            }
        } else if workshop_ui.main_button(ui, true, "balance-run") {
            workshop_ui.ask(Request::Study(plan));
        }
        if !workshop_ui.workshop.validation.findings.is_empty() {
            complaint(ui, &text.get("balance-faults"));
        }

        let Some(results) = &lab.results else {
            workshop_ui.pane("results", workshop_ui.stage()).vertical_centered(|ui| {
                ui.set_max_width(720.0);
                ui.add_space(180.0);
                workshop_ui.picture(ui, Art::new("scenery/emperor", 220));
                workshop_ui.heading(ui, &text.get("balance-heading"));
                ui.label(text.get("balance-introduction"));
            });
            return None;
        };
        ui.separator();
        let values = [
            ("played", results.after.matches.into()),
            ("seed", results.plan.seed.to_string().into()),
        ];
        ui.label(text.format(
            if results.before.is_some() { "balance-compared" } else { "balance-played" },
            values,
        ));
        note(ui, &text.get("balance-reading"));
        if workshop_ui.button(ui, "balance-export") {
            workshop_ui.ask(Request::Export);
        }
        self.draw_results(workshop_ui, results, card);
        None
    }

    fn draw_plan(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi) -> Plan {
        let text = workshop_ui.text;
        chips(
            ui,
            &mut self.is_kitchen,
            [(false, text.get("title-duel")), (true, text.get("title-kitchen"))],
        );
        let mut map =
            workshop_ui.content.map_or_default(self.map.as_deref().unwrap_or_default()).id.clone();
        let matches = &mut self.matches[usize::from(self.is_kitchen)];
        Grid::new("plan").min_col_width(120.0).show(ui, |ui| {
            if self.is_kitchen {
                ui.label(text.get("sort-map"));
                let maps =
                    workshop_ui.content.maps.keys().map(|id| (id.clone(), text.title("map", id)));
                map = menu(ui, &text.title("map", &map), maps).unwrap_or(map.clone());
                ui.end_row();
            }
            ui.label(text.get("balance-bots"));
            let label = |level: BotLevel| text.title("bot", level.name());
            let levels = [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard]
                .map(|level| (level, label(level)));
            self.level = menu(ui, &label(self.level), levels).unwrap_or(self.level);
            for (label, number, range) in [
                ("balance-matches", &mut *matches, 1..=MOST_MATCHES),
                ("balance-seed", &mut self.seed, 0..=u32::MAX),
            ] {
                ui.end_row();
                ui.label(text.get(label));
                let mut typed = f64::from(*number);
                workshop_ui.number_field(ui, &mut typed, &NumberRange::whole(range), |field| {
                    field.speed(0.25).max_decimals(0)
                });
                *number = typed.round() as u32;
            }
        });
        note(
            ui,
            &text.get(if self.is_kitchen { "balance-kitchen-help" } else { "balance-duel-help" }),
        );
        self.map = Some(map);
        Plan {
            map: self.map.clone().filter(|_| self.is_kitchen),
            level: self.level,
            matches: *matches,
            seed: self.seed,
        }
    }

    fn draw_results(&mut self, workshop_ui: &WorkshopUi, results: &Results, card: Option<&str>) {
        let (stage, is_kitchen) = (workshop_ui.stage(), results.plan.map.is_some());
        let cell = |column: f32, row: f32, rows: f32| {
            let step = (stage.size() + vec2(GAP, GAP)) / vec2(3.0, 2.0);
            Rect::from_min_size(
                stage.min + step * vec2(column, row),
                step * vec2(1.0, rows) - vec2(GAP, GAP),
            )
        };
        let pane = |heading: &str, rect: Rect| {
            let mut ui = workshop_ui.pane(heading, rect);
            ui.label(workshop_ui.text.get(heading));
            ui
        };
        let (heading, facet, [scores, lengths]) = match is_kitchen {
            true => ("plot-talent", Facet::Talent, ["plot-points", "plot-waits"]),
            false => ("plot-deck", Facet::Deck, ["plot-base", "plot-turns"]),
        };
        plots::shares(&mut pane(heading, cell(0.0, 0.0, 1.0)), workshop_ui, results, facet, |_| {
            false
        });
        plots::shares(
            &mut pane("plot-seat", cell(0.0, 1.0, 1.0)),
            workshop_ui,
            results,
            Facet::Seat,
            |_| false,
        );
        plots::histogram(
            &mut pane(scores, cell(1.0, 0.0, 1.0)),
            workshop_ui,
            results,
            |findings| &findings.scores,
        );
        plots::histogram(
            &mut pane(lengths, cell(1.0, 1.0, 1.0)),
            workshop_ui,
            results,
            |findings| &findings.lengths,
        );
        let ui = &mut pane(if is_kitchen { "plot-heat" } else { "plot-card" }, cell(2.0, 0.0, 2.0));
        if is_kitchen {
            return heat::draw(ui, workshop_ui, results);
        }
        ui.add(field(&mut self.query).hint_text(workshop_ui.text.get("workshop-search")));
        let query = self.query.trim().to_lowercase();
        let is_sought =
            |id: &str| plots::label(workshop_ui, Facet::Card, id).to_lowercase().contains(&query);
        plots::shares(ui, workshop_ui, results, Facet::Card, |id| {
            if query.is_empty() { Some(id) == card } else { is_sought(id) }
        });
    }
}
