//! [`WorkshopUi`], which every part of the Workshop draws from and sends its requests through.

use std::cell::RefCell;

use bevy_egui::egui::{Id, Key, LayerId, Rect, ScrollArea, Ui, UiBuilder};

use super::Dialog;
use crate::{
    content::{
        Content, Text,
        document::{Address, Change},
    },
    session::LiveContent,
    session::modes::{
        demo::DemoMatch,
        workshop::{Drafts, Edit, Request, Workshop},
    },
    storage::PackStore,
    ui::kit::Canvas,
    view::palette,
};

/// The gap between panes, in points.
pub(super) const GAP: f32 = 8.0;
const PADDING: f32 = 16.0;

pub(super) struct WorkshopUi<'a> {
    pub canvas: Canvas<'a>,
    pub text: &'a Text,
    /// The content in play, which is the last valid draft.
    pub content: &'a Content,
    pub workshop: &'a Workshop,
    pub drafts: &'a Drafts,
    pub demo: &'a DemoMatch,
    pub live: &'a LiveContent,
    pub packs: &'a PackStore,
    pub gesture: u64,
    /// Whether the key that tries the open page's work was just pressed.
    pub is_tried: bool,
    requests: RefCell<Vec<Request>>,
    dialog: RefCell<Option<Dialog>>,
}

impl<'a> WorkshopUi<'a> {
    /// The context for one frame. `is_free` is false while a dialog is open.
    pub fn new(
        canvas: Canvas<'a>,
        (workshop, demo): (&'a Workshop, &'a DemoMatch),
        (live, packs): (&'a LiveContent, &'a PackStore),
        gesture: u64,
        is_free: bool,
    ) -> Self {
        Self {
            text: canvas.text,
            content: canvas.content,
            drafts: &workshop.drafts,
            is_tried: is_free && canvas.painter.ctx().input(|input| input.key_pressed(Key::F5)),
            canvas,
            workshop,
            demo,
            live,
            packs,
            gesture,
            requests: RefCell::default(),
            dialog: RefCell::default(),
        }
    }

    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }

    pub fn edit(&self, edit: Edit) {
        self.ask(Request::Edit(edit, self.gesture));
    }

    pub fn change(&self, address: &Address, change: Change) {
        self.edit(Edit::at(address.clone(), change));
    }

    pub fn set(&self, address: &Address, ron: impl ToString) {
        self.change(address, Change::Set(ron.to_string()));
    }

    pub fn open(&self, dialog: Dialog) {
        self.dialog.replace(Some(dialog));
    }

    pub fn take_dialog(&self) -> Option<Dialog> {
        self.dialog.take()
    }

    pub fn into_requests(self) -> Vec<Request> {
        self.requests.into_inner()
    }

    /// The large part of the window, where a match may be playing.
    pub fn stage(&self) -> Rect {
        self.canvas.screen().shrink(GAP)
    }

    /// The column at the right of the window.
    pub fn side(&self) -> Rect {
        let window = self.canvas.window;
        self.stage().with_min_x(self.canvas.screen().right()).with_max_x(window.right() - GAP)
    }

    /// A `Ui` for widgets in `rect`, with no panel behind them.
    pub fn area(&self, id: &str, rect: Rect) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(self.canvas.painter.ctx().clone(), Id::new(id), builder);
        ui.set_clip_rect(rect.expand(4.0));
        ui
    }

    /// A `Ui` for widgets on a marble panel, which it draws.
    pub fn pane(&self, id: &str, rect: Rect) -> Ui {
        self.canvas.panel(rect, palette::MARBLE);
        self.area(id, rect.shrink(PADDING))
    }

    /// A canvas that paints where `ui` does.
    pub fn canvas_in(&self, ui: &Ui) -> Canvas<'a> {
        let mut canvas = self.canvas.clone();
        canvas.painter = ui.painter().clone();
        canvas
    }
}

/// Draws `contents` in a scroll area that fills the room left. Each `page` keeps its own place.
pub(super) fn scrolling(ui: &mut Ui, page: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, contents);
}

/// Something slow to work out, kept until its key changes.
pub(super) struct Cached<K, V>(Option<(K, V)>);

impl<K, V> Default for Cached<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Cached<K, V> {
    pub fn get(&mut self, key: K, work_out: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(own, _)| *own != key);
        &self.0.get_or_insert_with(|| (key, work_out())).1
    }
}
