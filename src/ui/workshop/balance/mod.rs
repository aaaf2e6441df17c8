//! The balance lab: what to play, and what came of it.

mod card;
mod differences;
mod heat;
mod plots;

use bevy_egui::egui::{Grid, ProgressBar, Rect, Ui, Vec2, vec2};

use super::{
    WorkshopUi,
    context::GAP,
    widgets::{chips, complaint, field, menu, note},
};
use crate::{
    bots::BotLevel,
    content::{Keyword, NumberRange, duel::Kind, schema::Wanted},
    matches::CardTrial,
    replay::Game,
    session::modes::workshop::{
        Request,
        lab::{Facet, Plan, Results, Subject},
    },
    view::{Art, palette},
};

const MOST_MATCHES: u32 = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Study {
    Duels,
    Kitchen,
    Card,
}

pub(super) struct Page {
    study: Study,
    /// The id of the card to judge.
    card: Option<String>,
    /// The card that was last open in the card manager. Opening another makes that the one to judge.
    opened: Option<String>,
    /// The id of the deck that takes the card. `None` is each in turn.
    deck: Option<String>,
    /// The id of the map to play on. `None` uses the default map.
    map: Option<String>,
    level: BotLevel,
    /// How many matches to play in each [`Study`].
    matches: [u32; 3],
    seed: u32,
    /// The search text. Cards whose name has it are plotted first.
    query: String,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            study: Study::Duels,
            card: None,
            opened: None,
            deck: None,
            map: None,
            level: BotLevel::Normal,
            matches: [2_000, 100, CardTrial::PAIRS],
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
        if card.is_some() && self.opened.as_deref() != card {
            self.opened = card.map(str::to_owned);
            self.card.clone_from(&self.opened);
        }
        let plan = self.draw_plan(ui, workshop_ui);
        ui.separator();
        if self.study != Study::Card {
            draw_baseline(ui, workshop_ui, &plan);
        }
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
        let (played, summary, reading) = match &results.judgement {
            Some(judgement) => (judgement.pairs, "balance-paired", "balance-card-reading"),
            None if results.before.is_some() => {
                (results.after.matches as usize, "balance-compared", "balance-reading")
            }
            None => (results.after.matches as usize, "balance-played", "balance-reading"),
        };
        let values = [("played", played.into()), ("seed", results.plan.seed.to_string().into())];
        ui.label(text.format(summary, values));
        note(ui, &text.get(reading));
        if workshop_ui.button(ui, "balance-export") {
            workshop_ui.ask(Request::Export);
        }
        match &results.judgement {
            Some(judgement) => card::draw(workshop_ui, judgement),
            None => self.draw_results(workshop_ui, results, card),
        }
        None
    }

    fn draw_plan(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi) -> Plan {
        let text = workshop_ui.text;
        let studies = [
            (Study::Duels, "title-duel"),
            (Study::Kitchen, "title-kitchen"),
            (Study::Card, "balance-card"),
        ];
        chips(ui, &mut self.study, studies.map(|(study, label)| (study, text.get(label))));
        let grid = Grid::new("plan").min_col_width(120.0).show(ui, |ui| {
            let (subject, help) = match self.study {
                Study::Duels => (Subject::Duels, "balance-duel-help"),
                Study::Kitchen => (self.choose_map(ui, workshop_ui), "balance-kitchen-help"),
                Study::Card => (self.choose_card(ui, workshop_ui), "balance-card-help"),
            };
            let matches = &mut self.matches[self.study as usize];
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
            (Plan { subject, level: self.level, matches: *matches, seed: self.seed }, help)
        });
        let (plan, help) = grid.inner;
        note(ui, &text.get(help));
        plan
    }

    fn choose_map(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi) -> Subject {
        let (text, content) = (workshop_ui.text, workshop_ui.content);
        let map = &content.map_or_default(self.map.as_deref().unwrap_or_default()).id;
        ui.label(text.get("sort-map"));
        let maps = content.maps.keys().map(|id| (id, text.title("map", id)));
        let map = menu(ui, &text.title("map", map), maps).unwrap_or(map);
        ui.end_row();
        Subject::Kitchen(self.map.insert(map.clone()).clone())
    }

    fn choose_card(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi) -> Subject {
        let (text, set) = (workshop_ui.text, &workshop_ui.content.cards);
        let ids = || {
            set.cards()
                .filter(|(_, card)| card.kind != Kind::Relic)
                .map(|(_, card)| card.id.clone())
        };
        let known = self
            .card
            .clone()
            .filter(|id| set.known_card(id).is_some_and(|card| set[card].kind != Kind::Relic));
        let card = known.or_else(|| ids().next()).unwrap_or_default();
        ui.label(text.get("sort-card"));
        let name = |id: &str| workshop_ui.name_of(Wanted::Card, id);
        let cards = || ids().map(|id| (id.clone(), name(&id))).collect();
        let picked = workshop_ui.search_menu(ui, &plots::shortened(&name(&card)), cards);
        self.card = picked.or(self.card.take());
        ui.end_row();

        self.deck.take_if(|id| !set.decks.contains_key(id));
        ui.label(text.get("sort-deck"));
        let label = |deck: Option<&String>| match deck {
            Some(id) => workshop_ui.content.wording().deck(id),
            None => text.get("balance-every-deck"),
        };
        let decks = [None].into_iter().chain(set.decks.keys().map(Some));
        if let Some(deck) = menu(ui, &label(self.deck.as_ref()), decks.map(|id| (id, label(id)))) {
            self.deck = deck.cloned();
        }
        ui.end_row();
        Subject::Card { card, deck: self.deck.clone() }
    }

    fn draw_results(&mut self, workshop_ui: &WorkshopUi, results: &Results, card: Option<&str>) {
        let is_kitchen = results.plan.is_kitchen();
        let cell = |column, row, rows| cell(workshop_ui, column, row, vec2(1.0, rows));
        let pane = |heading, rect| titled(workshop_ui, heading, rect);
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

/// Says whether the `plan` has anything earlier to be compared with, and offers to change that.
fn draw_baseline(ui: &mut Ui, workshop_ui: &WorkshopUi, plan: &Plan) {
    let (lab, content) = (&workshop_ui.workshop.lab, workshop_ui.content);
    let help = if lab.would_compare(plan, content) { "balance-compares" } else { "balance-alone" };
    note(ui, &workshop_ui.text.get(help));
    if workshop_ui.button_if(ui, content.files() != lab.baseline.files(), "balance-rebase") {
        workshop_ui.ask(Request::SetBaseline);
    }
    ui.separator();
}

/// A part of the stage, which has three columns and two rows. Its `size` is in those.
fn cell(workshop_ui: &WorkshopUi, column: f32, row: f32, size: Vec2) -> Rect {
    let (stage, gap) = (workshop_ui.stage(), Vec2::splat(GAP));
    let step = (stage.size() + gap) / vec2(3.0, 2.0);
    Rect::from_min_size(stage.min + step * vec2(column, row), step * size - gap)
}

/// A pane that begins with the message `heading`.
fn titled(workshop_ui: &WorkshopUi, heading: &str, rect: Rect) -> Ui {
    let mut ui = workshop_ui.pane(heading, rect);
    ui.label(workshop_ui.text.get(heading));
    ui
}
