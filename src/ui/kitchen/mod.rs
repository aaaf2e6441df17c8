//! What is drawn over and around the kitchen while a match is on.

mod aiming;
mod chefs;
mod controls;
pub(super) mod failures;
mod goals;
mod minimap;
mod offers;
mod pops;
mod sidebar;
mod stoves;
mod surround;
mod tickets;
mod traps;

use bevy::prelude::{App, IntoScheduleConfigs, Vec2, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Pos2, Rect, pos2},
};

pub(super) use chefs::chef_tag;
pub(super) use sidebar::team_card;

pub(super) use offers::offered;

use super::{UiLayer, kit::Canvas};
use crate::{
    content::{Cell, TICKS_PER_SECOND, Ticks},
    replay::Game,
    session::{Screen, showing},
    view::kitchen::{Pane, ShownKitchen, cell_to_world},
};

/// Two corners of a chef's figure, from the middle of their square, in world units.
const FIGURE: [Vec2; 2] = [Vec2::new(-22.0, -22.0), Vec2::new(22.0, 54.0)];

/// The opacity of a label or a timer that cannot get out of a person's way.
const SEE_THROUGH: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    let over_the_board = (
        surround::draw_fog,
        traps::draw.run_if(in_state(Screen::Replay(Game::Kitchen))),
        stoves::draw,
        chefs::draw,
        aiming::draw,
        surround::draw_navigation,
        offers::draw.run_if(in_state(Screen::Kitchen)),
        pops::draw,
    );
    let whistle = pops::draw_start_and_end.run_if(in_state(Screen::Kitchen));
    let hud = (over_the_board.chain(), tickets::draw, sidebar::draw, whistle, failures::draw);
    app.add_plugins(pops::plugin).add_systems(
        EguiPrimaryContextPass,
        hud.chain().in_set(UiLayer::Screen).run_if(showing(Game::Kitchen)),
    );
}

/// Formats ticks as minutes and seconds. It rounds up, so that 0:00 means that time is up.
pub(super) fn clock_text(ticks: Ticks) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn seconds_text(canvas: &Canvas, ticks: Ticks) -> String {
    canvas.text.format("seconds", [("count", ticks.div_ceil(TICKS_PER_SECOND).into())])
}

/// Draws on the part of the window that a pane covers, at places in its world.
struct Overlay<'a> {
    canvas: Canvas<'a>,
    pane: &'a Pane,
    rect: Rect,
}

impl<'a> Overlay<'a> {
    fn all(
        canvas: &Canvas<'a>,
        panes: impl IntoIterator<Item = &'a Pane>,
    ) -> impl Iterator<Item = Self> {
        panes.into_iter().filter(|pane| !pane.rect.is_empty()).map(|pane| {
            let rect = Rect::from_min_max(point(pane.rect.min), point(pane.rect.max));
            Self { canvas: canvas.clipped(rect), pane, rect }
        })
    }

    fn at(&self, world: Vec2) -> Pos2 {
        point(self.pane.project(world))
    }

    /// The nearest place to `centre` at which something of `size` is inside the pane, if it can be.
    fn fit(&self, centre: Pos2, size: egui::Vec2) -> Pos2 {
        let room = self.rect.shrink2(size / 2.0);
        centre.min(room.max).max(room.min)
    }

    /// The room that each person's chef takes in the pane.
    fn people(&self, shown: &ShownKitchen) -> Vec<Rect> {
        let chefs =
            shown.context.seating().people_here().filter_map(|(id, _)| shown.frame().chef(id));
        let figure =
            |at: Vec2| Rect::from_two_pos(self.at(at + FIGURE[0]), self.at(at + FIGURE[1]));
        chefs.map(|chef| figure(shown.position(chef))).collect()
    }

    /// The first of the `places` for something that hides none of the `people`, and a canvas to draw
    /// it on. If every place would, it is the first one, and what is drawn there can be seen through.
    fn clear_of<T: Copy>(
        &self,
        people: &[Rect],
        places: &[T],
        room: impl Fn(T) -> Rect,
    ) -> (T, Canvas<'a>) {
        let is_clear = |place: &&T| people.iter().all(|person| !person.intersects(room(**place)));
        match places.iter().find(is_clear) {
            Some(&place) => (place, self.canvas.faded(1.0)),
            None => (places[0], self.canvas.faded(SEE_THROUGH)),
        }
    }

    /// Whether a cell is in sight, and near enough to the pane for marks on it to show.
    fn shows(&self, cell: Cell) -> bool {
        self.pane.sight.covers(cell)
            && self.rect.expand(80.0).contains(self.at(cell_to_world(cell)))
    }
}

fn point(Vec2 { x, y }: Vec2) -> Pos2 {
    pos2(x, y)
}
