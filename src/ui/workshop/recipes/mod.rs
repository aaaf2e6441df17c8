//! The recipes: a graph of them, a form for one, and a kitchen to see it cooked in.

mod graph;

use bevy_egui::egui::Ui;

use super::{
    Dialog, WorkshopUi,
    context::{Cached, scrolling},
    dialogs::Naming,
    entry::{self, Selection},
    tuning::draw_match_controls,
    widgets::{chips, note},
};
use crate::{
    content::{
        Keyword,
        document::{Address, Change, quoted},
        duel::Kind,
        paths, schema,
    },
    replay::Game,
    session::modes::{
        demo::DemoKitchen,
        workshop::{Entry, EntryKind, Request},
    },
};
use graph::Graph;

#[derive(Default)]
pub(super) struct Page {
    /// The selected food. `None` shows the hot pot.
    selection: Option<Selection>,
    is_watching: bool,
    graph: Cached<u64, Graph>,
}

impl Page {
    pub fn select(&mut self, sort: EntryKind, id: &str) {
        (self.selection, self.is_watching) = (Some(Selection { sort, id: id.to_owned() }), false);
    }

    pub fn draw(&mut self, workshop_ui: &WorkshopUi) -> Option<Game> {
        let (text, selected) = (
            workshop_ui.text,
            self.selection.as_ref().and_then(|selection| selection.find(workshop_ui)),
        );
        if !self.is_watching {
            let graph =
                self.graph.get(workshop_ui.drafts.revision(), || Graph::of(workshop_ui.drafts));
            if let Some(clicked) = graph.draw(
                &mut workshop_ui.pane("graph", workshop_ui.stage()),
                workshop_ui,
                selected,
            ) {
                self.selection = clicked;
            }
        }

        let ui = &mut workshop_ui.pane("recipes", workshop_ui.side());
        ui.horizontal_wrapped(|ui| {
            for sort in EntryKind::OF_FOOD {
                if ui
                    .button(
                        text.format(
                            "workshop-new",
                            [("what", text.title("sort", sort.name()).into())],
                        ),
                    )
                    .clicked()
                {
                    workshop_ui.open(Dialog::naming(Naming::New(sort, Kind::Character)));
                }
            }
        });
        chips(
            ui,
            &mut self.is_watching,
            [(false, text.get("recipes-graph")), (true, text.get("recipes-kitchen"))],
        );
        if self.is_watching {
            draw_match_controls(ui, workshop_ui);
        }
        ui.separator();
        scrolling(ui, selected.map_or("hot_pot", |entry| &entry.id), |ui| match selected {
            Some(entry) => {
                entry::draw_heading(ui, workshop_ui, entry);
                entry::draw_form(ui, workshop_ui, entry);
                if entry.sort == EntryKind::Dish {
                    self.draw_orders(ui, workshop_ui, entry);
                }
            }
            None => {
                workshop_ui.heading(ui, &text.title("food", "hot_pot"));
                workshop_ui.form(
                    ui,
                    &schema::HOT_POT,
                    &Address::of(paths::RECIPES).field("hot_pot"),
                    &[],
                );
            }
        });
        self.is_watching.then_some(Game::Kitchen)
    }

    fn draw_orders(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi, dish: &Entry) {
        ui.separator();
        let is_sound = workshop_ui.workshop.validation.is_in_play(paths::RECIPES);
        if workshop_ui.main_button(ui, is_sound, "recipes-cook") {
            workshop_ui.ask(Request::Demo(DemoKitchen::TestKitchen(dish.id.clone())));
            self.is_watching = true;
        }
        note(ui, &workshop_ui.text.get("recipes-cook-help"));
        let can_supply = workshop_ui.demo.can_supply(&dish.id);
        if workshop_ui.button_if(ui, is_sound && can_supply, "recipes-order") {
            workshop_ui.ask(Request::Order(dish.id.clone()));
            self.is_watching = true;
        }
        note(
            ui,
            &workshop_ui.text.get(if can_supply {
                "recipes-order-help"
            } else {
                "recipes-order-unsupplied"
            }),
        );
        let food = workshop_ui.content.cookbook.find(&dish.id);
        let maps = workshop_ui
            .content
            .maps
            .values()
            .filter(|map| food.is_some_and(|food| map.menu.contains(&food)));
        let maps: Vec<String> = maps.map(|map| workshop_ui.text.title("map", &map.id)).collect();
        note(
            ui,
            &workshop_ui.text.format(
                "recipes-menus",
                [("count", maps.len().into()), ("maps", maps.join(", ").into())],
            ),
        );
        let others = || {
            let lacking = workshop_ui
                .content
                .maps
                .values()
                .filter(|map| food.is_none_or(|food| !map.menu.contains(&food)));
            lacking.map(|map| (map.id.clone(), workshop_ui.text.title("map", &map.id))).collect()
        };
        if let Some(map) =
            workshop_ui.search_menu(ui, &workshop_ui.text.get("recipes-add-to-menu"), others)
        {
            workshop_ui.change(
                &Address::of(&paths::map(&map)).field("menu"),
                Change::Push(quoted(&dish.id)),
            );
        }
    }
}
