//! The card manager: a list to search, a form, and what the form makes.

mod browser;
mod preview;

use std::collections::BTreeMap;

use super::{
    WorkshopUi,
    context::{GAP, scrolling},
    entry::{self, Selection},
    widgets::note,
};
use crate::{replay::Game, session::modes::workshop::EntryKind};
use browser::Browser;
use preview::Preview;

const BROWSER_WIDTH: f32 = 490.0;

#[derive(Default)]
pub(super) struct Page {
    browser: Browser,
    preview: Preview,
    /// The id of the selected entry of each sort. With none, the first is shown.
    selected: BTreeMap<EntryKind, String>,
}

impl Page {
    pub fn select(&mut self, sort: EntryKind, id: &str) {
        self.selected.insert(sort, id.to_owned());
        self.browser.reveal(sort);
    }

    pub fn selected_card(&self) -> Option<&str> {
        self.selected.get(&EntryKind::Card).map(String::as_str)
    }

    pub fn draw(&mut self, workshop_ui: &WorkshopUi) -> Option<Game> {
        let stage = workshop_ui.stage();
        let (left, middle) = stage.split_left_right_at_x(stage.left() + BROWSER_WIDTH);
        let sort = self.browser.sort();
        let first = || workshop_ui.drafts.index().entries().iter().find(|entry| entry.sort == sort);
        let selected = self
            .selected
            .get(&sort)
            .map_or_else(first, |id| Selection { sort, id: id.clone() }.find(workshop_ui));
        if let Some(clicked) =
            self.browser.draw(&mut workshop_ui.pane("browser", left), workshop_ui, selected)
        {
            self.selected.insert(clicked.sort, clicked.id.clone());
        }

        let form = &mut workshop_ui.pane("form", middle.with_min_x(middle.left() + GAP));
        let side = &mut workshop_ui.pane("preview", workshop_ui.side());
        let Some(entry) = selected else {
            note(form, &workshop_ui.text.get("cards-choose"));
            return None;
        };
        entry::draw_heading(form, workshop_ui, entry);
        scrolling(form, &entry.id, |ui| entry::draw_form(ui, workshop_ui, entry));
        self.preview.draw(side, workshop_ui, entry);
        None
    }
}
