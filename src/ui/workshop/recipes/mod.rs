//! The recipes: a graph of them, a form for one, and a kitchen to see it cooked in.

mod graph;

use bevy_egui::egui::Ui;

use super::{
    Bench, Dialog,
    bench::{Cached, scrolling},
    dialogs::Naming,
    entry::{self, Selection},
    tuning::draw_match_controls,
    widgets::{chips, note},
};
use crate::{
    content::{Keyword, cards::Kind, document::Address, paths, schema},
    replay::Game,
    session::{
        Venue,
        workshop::{Entry, Request, Sort},
    },
};
use graph::Graph;

#[derive(Default)]
pub(super) struct Page {
    /// With none, the hot pot is shown.
    selection: Option<Selection>,
    is_watching: bool,
    graph: Cached<u64, Graph>,
}

impl Page {
    pub fn select(&mut self, sort: Sort, id: &str) {
        (self.selection, self.is_watching) = (Some(Selection { sort, id: id.to_owned() }), false);
    }

    pub fn draw(&mut self, bench: &Bench) -> Option<Game> {
        let (text, selected) =
            (bench.text, self.selection.as_ref().and_then(|selection| selection.find(bench)));
        if !self.is_watching {
            let graph = self.graph.get(bench.desk.revision(), || Graph::of(bench.desk));
            if let Some(clicked) =
                graph.draw(&mut bench.pane("graph", bench.stage()), bench, selected)
            {
                self.selection = clicked;
            }
        }

        let ui = &mut bench.pane("recipes", bench.side());
        ui.horizontal_wrapped(|ui| {
            for sort in Sort::OF_FOOD {
                if ui
                    .button(
                        text.format(
                            "workshop-new",
                            [("what", text.title("sort", sort.name()).into())],
                        ),
                    )
                    .clicked()
                {
                    bench.open(Dialog::naming(Naming::New(sort, Kind::Character)));
                }
            }
        });
        chips(
            ui,
            &mut self.is_watching,
            [(false, text.get("recipes-graph")), (true, text.get("recipes-kitchen"))],
        );
        if self.is_watching {
            draw_match_controls(ui, bench);
        }
        ui.separator();
        scrolling(ui, "recipe", |ui| match selected {
            Some(entry) => {
                entry::draw_heading(ui, bench, entry);
                entry::draw_form(ui, bench, entry);
                if entry.sort == Sort::Dish {
                    self.draw_orders(ui, bench, entry);
                }
            }
            None => {
                bench.heading(ui, &text.title("food", "hot_pot"));
                bench.form(
                    ui,
                    &schema::HOT_POT,
                    &Address::of(paths::RECIPES).field("hot_pot"),
                    &[],
                );
            }
        });
        self.is_watching.then_some(Game::Kitchen)
    }

    fn draw_orders(&mut self, ui: &mut Ui, bench: &Bench, dish: &Entry) {
        ui.separator();
        let is_sound = bench.workshop.proof.is_in_play(paths::RECIPES);
        if bench.main_button(ui, is_sound, "recipes-cook") {
            bench.ask(Request::Rehearse(Venue::TestKitchen(dish.id.clone())));
            self.is_watching = true;
        }
        note(ui, &bench.text.get("recipes-cook-help"));
        let can_supply = bench.rehearsal.can_supply(&dish.id);
        if bench.button_if(ui, is_sound && can_supply, "recipes-order") {
            bench.ask(Request::Order(dish.id.clone()));
            self.is_watching = true;
        }
        note(
            ui,
            &bench.text.get(if can_supply {
                "recipes-order-help"
            } else {
                "recipes-order-unsupplied"
            }),
        );
        let food = bench.content.cookbook.find(&dish.id);
        let maps = bench
            .content
            .maps
            .values()
            .filter(|map| food.is_some_and(|food| map.menu.contains(&food)));
        let maps: Vec<String> = maps.map(|map| bench.text.title("map", &map.id)).collect();
        note(
            ui,
            &bench.text.format(
                "recipes-menus",
                [("count", maps.len().into()), ("maps", maps.join(", ").into())],
            ),
        );
    }
}
