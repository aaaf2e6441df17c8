//! The Workshop's screens. They only read the drafts, and ask for changes with a [`Request`].

mod balance;
mod bar;
mod cards;
mod context;
mod dialogs;
mod entry;
mod form;
mod layer;
mod looks;
mod maps;
mod number_field;
mod recipes;
mod tuning;
mod widgets;

use bevy::prelude::{
    App, IntoScheduleConfigs, Local, MessageReader, MessageWriter, Res, State, Update,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, Event, Key, Modifiers, Popup},
};

use super::{UiLayer, kit::CanvasParam};
use crate::{
    content::{document::Address, keywords, paths},
    input::{Button, ButtonEdge},
    replay::Game,
    session::{
        LiveContent, Screen, SessionSystems, in_workshop,
        modes::{
            demo::DemoMatch,
            packs::PackList,
            workshop::{EntryKind, Index, Request, Workshop},
        },
    },
};
use context::WorkshopUi;
use dialogs::Dialog;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiLayer::Menu).run_if(in_workshop))
        .add_systems(Update, let_pads_leave.in_set(SessionSystems::Choose));
}

keywords! {
    #[derive(Default)]
    enum Tab: "tab" {
        #[default]
        Tuning = "tuning",
        Maps = "maps",
        Recipes = "recipes",
        Cards = "cards",
        Balance = "balance",
        Pack = "pack",
    }
}

/// What is open, chosen and typed. None of it is the designer's work.
#[derive(Default)]
struct View {
    tab: Tab,
    tuning: tuning::Page,
    maps: maps::Page,
    recipes: recipes::Page,
    cards: cards::Page,
    balance: balance::Page,
    layer: layer::Page,
    dialog: Option<Dialog>,
    /// The number of the present gesture. It goes up with each press that could begin another edit.
    gesture: u64,
    /// Whether Escape had something to close, as of the last frame.
    is_busy: bool,
}

impl View {
    fn show_entry(&mut self, sort: EntryKind, id: &str) {
        if sort.is_food() {
            self.tab = Tab::Recipes;
            self.recipes.select(sort, id);
        } else {
            self.tab = Tab::Cards;
            self.cards.select(sort, id);
        }
    }

    /// Opens the page where the value at `address` is edited.
    fn show(&mut self, address: &Address, index: &Index) {
        if let Some(entry) = index.holding(address) {
            self.show_entry(entry.sort, &entry.id);
        } else if let Some(id) = paths::id_in(paths::MAPS, &address.file) {
            self.tab = Tab::Maps;
            self.maps.select(id);
        } else if self.tuning.select(&address.file) {
            self.tab = Tab::Tuning;
        }
    }
}

fn draw(
    mut canvas_param: CanvasParam,
    (workshop, demo): (Res<Workshop>, Res<DemoMatch>),
    (live, packs): (Res<LiveContent>, Res<PackList>),
    screen: Res<State<Screen>>,
    mut view: Local<View>,
    mut requests: MessageWriter<Request>,
) {
    let canvas = canvas_param.canvas();
    let context = canvas.painter.ctx().clone();
    view.gesture += u64::from(begins_gesture(&context));
    let is_free = view.dialog.is_none() && workshop.question.is_none();
    let workshop_ui =
        WorkshopUi::new(canvas, (&workshop, &demo), (&live, &packs.store), view.gesture, is_free);
    if is_free {
        read_shortcuts(&context, &workshop_ui, view.is_busy);
    }

    let view = &mut *view;
    let beside: Option<Game> = match view.tab {
        Tab::Tuning => view.tuning.draw(&workshop_ui),
        Tab::Recipes => view.recipes.draw(&workshop_ui),
        Tab::Maps => view.maps.draw(&workshop_ui),
        Tab::Cards => view.cards.draw(&workshop_ui),
        Tab::Balance => view.balance.draw(&workshop_ui, view.cards.selected_card()),
        Tab::Pack => {
            let clicked = view.layer.draw(&workshop_ui);
            clicked.inspect(|address| view.show(address, workshop_ui.drafts.index()));
            None
        }
    };
    bar::draw(&workshop_ui, view);
    view.dialog = view.dialog.take().or_else(|| workshop_ui.take_dialog());
    dialogs::draw(&workshop_ui, view);

    if **screen != Screen::Workshop(beside) {
        workshop_ui.ask(Request::Show(beside));
    }
    view.is_busy = !is_free
        || Popup::is_any_open(&context)
        || context.memory(|memory| memory.focused().is_some());
    requests.write_batch(workshop_ui.into_requests());
}

fn begins_gesture(context: &Context) -> bool {
    let begins = |event: &Event| {
        matches!(
            event,
            Event::PointerButton { pressed: true, .. }
                | Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. }
        )
    };
    context.input(|input| input.events.iter().any(begins))
}

/// Handles the shortcuts before any text field can see them, so that there is one history of edits.
fn read_shortcuts(context: &Context, workshop_ui: &WorkshopUi, is_busy: bool) {
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Request::Redo),
        (Modifiers::COMMAND, Key::Y, Request::Redo),
        (Modifiers::COMMAND, Key::Z, Request::Undo),
        (Modifiers::COMMAND, Key::S, Request::Save),
    ];
    let leave = (!is_busy).then_some((Modifiers::NONE, Key::Escape, Request::Leave));
    for (modifiers, key, request) in shortcuts.into_iter().chain(leave) {
        if context.input_mut(|input| input.consume_key(modifiers, key)) {
            workshop_ui.ask(request);
        }
    }
}

/// Lets a pad's Back button leave. A pad can do nothing else here, and must not be trapped.
fn let_pads_leave(
    screen: Res<State<Screen>>,
    mut edges: MessageReader<ButtonEdge>,
    mut requests: MessageWriter<Request>,
) {
    let backs = edges
        .read()
        .filter(|edge| edge.is_press && edge.button == Button::Back && !edge.device.is_keyboard());
    if backs.count() > 0 && in_workshop(screen) {
        requests.write(Request::Leave);
    }
}
