//! The card manager: a list to search, a form, and what the form makes.

mod browser;
mod preview;

use super::{
    WorkshopUi,
    context::{GAP, scrolling},
    entry::{self, Selection},
    pictures::dropped_file,
    widgets::note,
};
use crate::{
    replay::Game,
    session::modes::workshop::{EntryKind, Request},
};
use browser::Browser;
use preview::Preview;

const BROWSER_WIDTH: f32 = 490.0;

#[derive(Default)]
pub(super) struct Page {
    browser: Browser,
    preview: Preview,
    /// The selected entry. `None` shows the first card.
    selection: Option<Selection>,
}

impl Page {
    pub fn select(&mut self, sort: EntryKind, id: &str) {
        self.selection = Some(Selection { sort, id: id.to_owned() });
        self.browser.reveal(sort);
    }

    pub fn selected_card(&self) -> Option<&str> {
        self.selection
            .as_ref()
            .filter(|selection| selection.sort == EntryKind::Card)
            .map(|selection| &*selection.id)
    }

    pub fn draw(&mut self, workshop_ui: &WorkshopUi) -> Option<Game> {
        let stage = workshop_ui.stage();
        let (left, middle) = stage.split_left_right_at_x(stage.left() + BROWSER_WIDTH);
        let first = || {
            workshop_ui.drafts.index().entries().iter().find(|entry| entry.sort == EntryKind::Card)
        };
        let selected =
            self.selection.as_ref().map_or_else(first, |selection| selection.find(workshop_ui));
        if let Some(clicked) =
            self.browser.draw(&mut workshop_ui.pane("browser", left), workshop_ui, selected)
        {
            self.selection = Some(Selection::of(clicked));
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
        if let Some(file) = dropped_file(form).filter(|_| entry.sort == EntryKind::Card) {
            workshop_ui.ask(Request::Import(
                file,
                entry.address.field("image"),
                workshop_ui.gesture,
            ));
        }
        None
    }
}
