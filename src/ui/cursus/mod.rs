//! The Cursus Honorum, between its duels.

mod bar;
mod deck;
mod ending;
mod houses;
mod map;
mod offers;
mod subjects;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Menu},
};
use crate::{
    input::Button,
    session::{
        Intent, Screen,
        modes::cursus::{Climb, CursusIntent, Subject},
    },
    sim::cursus::Stage,
};

const TITLE: Intent = Intent::Open(Screen::Title);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Cursus)),
    );
}

/// What every part of the screen draws from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    canvas: &'a Canvas<'a>,
    climb: &'a Climb,
    /// What the cursor is on.
    pointed: Option<Subject>,
}

impl Scene<'_> {
    /// The room between the bar, the side panel and the prompts.
    fn stage(self) -> Rect {
        self.canvas.area(14.0, 84.0, 960.0, 578.0)
    }

    /// Declares a `subject` that is drawn at `rect`, and frames it if it is pointed at.
    fn zone(self, menu: &mut Menu, rect: Rect, radius: u8, subject: Subject) {
        menu.zone(rect, CursusIntent::Pick(subject));
        if self.pointed == Some(subject) {
            self.canvas.halo(rect, radius);
        }
    }
}

fn draw(mut canvas_param: CanvasParam, climb: Res<Climb>, mut focus: ResMut<Focus>) {
    let (canvas, device) = (canvas_param.canvas(), focus.device);
    let pointed = match focus.pointed_at() {
        Some(Intent::Cursus(CursusIntent::Pick(subject))) => Some(subject),
        _ => None,
    };
    let scene = Scene { canvas: &canvas, climb: &climb, pointed };
    let home = match (climb.run(), climb.deck) {
        (None, _) => CursusIntent::Pick(Subject::House(0)),
        (Some(run), Some(open)) => deck::home(scene, run, open),
        (Some(run), None) => match run.stage {
            Stage::Map | Stage::Duel => CursusIntent::Pick(map::home(run)),
            Stage::Offers(_) => CursusIntent::Pick(Subject::Offer(0)),
            Stage::Won | Stage::Lost => CursusIntent::GiveUp,
        },
    };

    // Beneath a sheet the screen is drawn as ever, but its widgets go nowhere.
    let mut unused = Focus::default();
    let beneath = if climb.inspected.is_some() { &mut unused } else { &mut *focus };
    let back = if climb.deck.is_some() { CursusIntent::Close.into() } else { TITLE };
    let mut menu = Menu::new(&canvas, beneath, home).with_back(back);
    bar::draw(scene, &mut menu, back);
    match (climb.run(), climb.deck) {
        (None, _) => houses::draw(scene, &mut menu),
        (Some(run), Some(open)) => deck::draw(scene, &mut menu, run, open),
        (Some(run), None) if run.is_over() => ending::draw(scene, &mut menu, run),
        (Some(run), None) => match run.spread() {
            Some(spread) => offers::draw(scene, &mut menu, run, spread),
            None => map::draw(scene, &mut menu, run),
        },
    }
    subjects::draw_panel(scene, canvas.area(988.0, 84.0, 278.0, 578.0));
    let mut prompts = vec![(Button::Confirm, "prompt-choose"), (Button::Cook, "prompt-inspect")];
    pointed.inspect(|&subject| menu.shortcut(Button::Cook, CursusIntent::Inspect(subject)));
    if climb.run().is_some() && climb.deck.is_none() {
        menu.shortcut(Button::Item, CursusIntent::ShowDeck);
        prompts.push((Button::Item, "cursus-your-deck"));
    }
    prompts
        .push((Button::Back, if climb.deck.is_some() { "back" } else { "cursus-save-and-leave" }));
    menu.finish();
    match &climb.store.fault {
        Some(fault) => {
            let notice =
                canvas.text.format("cursus-unsaved", [("fault", fault.to_string().into())]);
            canvas.notice(&notice, canvas.area(14.0, 668.0, 1252.0, 46.0))
        }
        None => canvas.device_prompts(device, &prompts, canvas.at(640.0, 693.0)),
    }
    if let Some((subject, page)) = climb.inspected {
        let intents = [CursusIntent::TurnPage(1).into(), CursusIntent::Close.into()];
        subjects::sheet(scene, subject).draw(&canvas, &mut focus, page, intents, None);
    }
}
